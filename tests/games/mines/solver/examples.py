"""One small position for each pattern. `.` is an open cell that says nothing, and `*` and `s` are what follows."""

from games.mines.grid import Grid
from games.mines.rules import HIDDEN, Position

# The picture, and the mines that are left if the pattern needs them. `F` is a mine that is known already.
EXAMPLES = [
    ("all-mines", "***/.3.", None),
    ("all-safe", "Fss/.1.", None),
    ("1-1", "##s/11.", None),
    ("1-1", "##s/11s/..s", None),
    ("1-2", "##*/12.", None),
    ("1-2", "##*/14*/..*", None),
    ("1-2", "s##*/.12.", None),
    ("1-2", "s##*/.14*/...*", None),
    ("1-2-1", "s*s*s/.121.", None),
    ("1-2-2-1", "ss**ss/.1221.", None),
    ("1-1R", "##s/22./F..", None),
    ("1-2R", "s##*/.23./.F..", None),
    ("1-2-1R", "s*s*s/.232./..F..", None),
    ("hole", "sss/#1#/.1.", None),
    ("triangle", ".##s/.11s/..#s", None),
    ("1-3-1", "s##*/.13#/..1#/...s", None),
    ("2-2-2", "*##s/.22#/..2#/...*", None),
    ("counting", "##s/1..", 1),
]


def cells_marked(picture, mark):
    return {cell for cell, each in enumerate(picture.replace("/", "")) if each == mark}


def position_in(picture, mines_left=None):
    rows = picture.split("/")
    view = "".join(HIDDEN if mark in "*s" else mark for mark in "".join(rows))
    return Position(Grid(len(rows), len(rows[0])), mines_left or len(view), view)


def turns(picture):
    """All eight ways to turn and mirror it."""
    rows = picture.split("/")
    for _ in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield "/".join(rows)
        yield "/".join(reversed(rows))
