"""How long a large site takes to upgrade from 1.0.0, to back up and to restore."""

import gzip
import json
import os
from collections.abc import Iterable, Iterator
from datetime import timedelta
from itertools import islice
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from benchmarks.boards import winning_clicks
from benchmarks.builds import UPGRADE_GAMES
from benchmarks.inprocess import scratch_site
from benchmarks.report import figure, heading, timed
from games.mines.grid import Grid
from games.mines.layout import Layout
from puzzlesite.backup import databases, schema
from puzzlesite.backup.archive import Table
from puzzlesite.database import migrate

GAMES = int(os.environ[UPGRADE_GAMES])
PLAYERS = GAMES // 10
RELEASE = Path(__file__).parents[1] / "tests" / "hosting" / "backup" / "samples" / "1.0.0.backup"
BOARDS = 1000
Row = dict[str, Any]


def run() -> None:
    with scratch_site():
        heading(f"{GAMES:,} games stored by 1.0.0, half of each type, on {connection.vendor} (wall time)")
        database, backup = databases.current(), settings.DATA_DIR / "site.backup"
        with database.schema_transaction(locked_table=""):
            schema.rebuild(json.loads(gzip.decompress(RELEASE.read_bytes()).splitlines()[1])["migrations"])
            with database.loading(schema.models()):
                _populate(Random(1))
        upgrade = timed(lambda: migrate(back_up=False))
        saving = timed(lambda: call_command("backup", backup, verbosity=0))
        with database.schema_transaction(locked_table=""):
            schema.rebuild([])
        restoring = timed(lambda: call_command("restore", backup, verbosity=0))
        figure("Upgrade", upgrade / 1000, "s")
        figure("Backup", saving / 1000, "s")
        figure("Restore", restoring / 1000, "s")
        figure("Upgrade / restore", upgrade / restoring, "×")
        figure("The backup's size", backup.stat().st_size / 1e6, "MB")


def _populate(rng: Random) -> None:
    boards = [_won_board(rng) for _ in range(BOARDS)]
    bulls, mines = range(1, GAMES, 2), range(2, GAMES + 1, 2)
    names = ({"id": pk, "username": f"player{pk}", "username_key": f"player{pk}"} for pk in range(1, PLAYERS + 1))
    _insert("accounts_user", (name | {"date_joined": timezone.now().isoformat()} for name in names))
    _insert("games_gamesession", _games(rng, [len(cells) for _, cells in boards]))
    code = {"length": 4, "max_guesses": 10, "leading_zero": True, "secret": "1234"}
    _insert("games_code", ({"game_id": pk, **code} for pk in bulls))
    guesses = [{"number": 1, "digits": "5678", "a": 0, "b": 0}, {"number": 2, "digits": "1234", "a": 4, "b": 0}]
    _insert("games_guess", ({"game_id": pk, **guess} for pk in bulls for guess in guesses))
    _insert("games_board", ({"game_id": pk, **boards[pk // 2 % BOARDS][0]} for pk in mines))
    _insert(
        "games_move",
        (
            {"game_id": pk, "number": number, "action": "open", "cell": cell, "at_ms": 1000 * number}
            for pk in mines
            for number, cell in enumerate(boards[pk // 2 % BOARDS][1], 1)
        ),
    )


def _won_board(rng: Random) -> tuple[Row, list[int]]:
    """A beginner board, and the cells whose opening won it."""
    layout = Layout.from_mines(Grid(9, 9), rng.sample(range(81), 10))
    cells, positions = zip(*winning_clicks(layout, sorted(range(81), key=layout.number)), strict=True)
    return {"rows": 9, "cols": 9, "mine_count": 10, "mines": layout.marks, "view": positions[-1].view}, list(cells)


def _games(rng: Random, turns: list[int]) -> Iterator[Row]:
    now = timezone.now()
    for pk in range(1, GAMES + 1):
        ended, elapsed_ms = now - timedelta(days=28 * rng.random()), rng.randint(60_000, 400_000)
        bulls = {"game": "bulls", "level": "classic", "turn": 2, "score": 2}
        mines = {"game": "mines", "level": "beginner", "turn": turns[pk // 2 % BOARDS], "score": elapsed_ms}
        yield (bulls if pk % 2 else mines) | {
            "id": pk,
            "public_id": "".join(rng.choices(ascii_lowercase, k=16)),
            "player_id": rng.randint(1, PLAYERS),
            "status": "won",
            **dict.fromkeys(("created_at", "started_at", "ended_at"), ended.isoformat()),
            "ended_on": ended.date(),
            "elapsed_ms": elapsed_ms,
        }


def _insert(table: str, rows: Iterable[Row]) -> None:
    """Insert rows into a table as 1.0.0 had it. Rows without an id are numbered."""
    model = schema.models()[table]
    defaults = {str(field.column): field.get_default() for field in model._meta.concrete_fields}
    values = (
        [row.get(column, number if column == "id" else default) for column, default in defaults.items()]
        for number, row in enumerate(rows, 1)
    )
    batches = iter(lambda: list(islice(values, databases.BATCH_ROWS)), [])
    databases.current().insert(model, Table(table, list(defaults), 0), batches)
