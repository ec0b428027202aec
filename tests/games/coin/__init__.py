"""A third game, which exists only to show what adding one takes: call the side that a coin fell on."""
