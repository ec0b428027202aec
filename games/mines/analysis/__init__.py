"""The analysis board, on which any position can be painted or pasted."""
