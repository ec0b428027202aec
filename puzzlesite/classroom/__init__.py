"""What `puzzlesite classroom` adds to `serve`: a page with the pupils' address, and one start at a time."""
