"""Each game's path from the rules to expert, and its medals. A game lists them in its own `path.py`."""
