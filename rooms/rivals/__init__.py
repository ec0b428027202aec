"""Racing the computer. How a rival plays is up to each game: see `games.rivals`."""
