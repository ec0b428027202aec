"""That a late move costs no more than an early one, and the sizes of a reply and of the expert page."""

import gzip
import re
import time
from statistics import median

from django.conf import settings
from django.db import connection

from accounts.models import User
from benchmarks.inprocess import Caller, opened_game, safe_cells, scratch_site
from benchmarks.report import figure, heading


def run() -> None:
    with scratch_site():
        heading(f"A signed-in expert move, in process on {connection.vendor} (median CPU time)")
        caller = Caller(User.objects.create_user("player"), time.process_time)
        _late_move(caller)
        _sizes(caller)


def _late_move(caller: Caller) -> None:
    old = caller.start("mines", level="custom", rows=16, cols=30, mines=100)
    new = caller.start("mines", level="custom", rows=16, cols=30, mines=100)
    for game in (old, new):
        caller.click(game, game.board.grid.centre)
    flags = {game: game.board.mines.index("*") for game in (old, new)}
    while old.turn < 1000:
        caller.click(old, flags[old], action="flag")
    rounds = [[caller.click(game, flags[game], action="flag").ms for game in (new, old)] for _ in range(100)]
    early, late = map(median, zip(*rounds, strict=True))
    figure("Moves 1,000 to 1,100 / moves 1 to 100", late / early, "×")


def _sizes(caller: Caller) -> None:
    game = opened_game(caller)
    lone = (cell for cell in safe_cells(game) if game.board.layout and game.board.layout.number(cell))
    figure("Reply to a move that opens one cell", len(caller.click(game, next(lone)).body), "bytes", at_most=500)

    page = caller.get(game.get_absolute_url()).body
    names = re.findall(r'"/static/([^"]+)"', gzip.decompress(page).decode())
    files = {name: len(gzip.compress((settings.STATIC_ROOT / name).read_bytes())) for name in names}
    figure(f"Page and its {len(files)} files, gzipped", (len(page) + sum(files.values())) / 1000, "KB", at_most=50)
