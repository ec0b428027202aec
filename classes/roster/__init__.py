"""Reading a class list as teachers keep it. Nothing here imports Django."""
