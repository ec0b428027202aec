"""Minesweeper's analysis board, and the review of an exact ending."""

from games.mines.analysis.address import Address
from games.mines.grid import Grid
from games.mines.rules import Position
from tests.examples.example import get
from tests.support import Browser

PAGE = "/mines/analysis/"


def examples():
    guest = Browser()
    safe = {"position": "F####/11211/00000", "mines": 2}
    yield get(guest, PAGE)
    yield get(guest, PAGE, **safe, undo="0_H", cell="0,1")
    yield get(guest, PAGE, **safe, cell="0,2", brush="2")
    yield get(guest, PAGE, **safe, cell="0,2", mark="2")
    yield get(guest, PAGE, position="1###/####", mines=2)
    yield get(guest, PAGE, status=400, position="###/03#", mines=3)
    yield get(guest, PAGE, status=400, position="#x", mines=3)
    yield get(guest, PAGE, rows=3, cols=4, mines=2)
    yield get(guest, "/mines/analysis.json", **safe)
    yield get(guest, "/mines/analysis.json", **Address(Position.untouched(Grid(25, 25), 0)).fields)

    game = guest.start("mines", layout=".*..\n...*")
    guest.click(game, "0,0", "1,0", "1,3")
    yield get(guest, f"{game.get_absolute_url()}review/", step=1)
