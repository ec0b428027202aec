"""Pages of positions to print, with a key."""
