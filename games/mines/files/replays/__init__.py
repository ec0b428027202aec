"""Replay files: a whole game as other Minesweeper programs record it."""
