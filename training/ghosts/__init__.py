"""Racing a finished game: its puzzle is played again, beside the progress that its player made."""
