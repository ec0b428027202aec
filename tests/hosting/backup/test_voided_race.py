"""A race whose winner was voided before rooms followed rulings."""

import shutil

from rooms.models import Round
from tests.hosting.backup.make_sample import SAMPLES
from tests.hosting.backup.support import command, rewrite, rows_of


def void_the_winner(manifest, batches):
    def change(table, row_id, **values):
        columns, rows = rows_of(table, manifest, batches)
        row = next(row for row in rows if row[columns.index("id")] == row_id)
        for name, value in values.items():
            row[columns.index(name)] = value
        return dict(zip(columns, row, strict=True))

    winner = change("rooms_entry", 1, status="won", rank=1, points=3)
    change("rooms_entry", 2, status="won", rank=2, points=2)
    change("rooms_entry", 3, rank=3, points=0)
    change("games_gamesession", winner["game_id"], ruling="voided")


def test_the_upgrade_moves_its_points(key_file, tmp_path):
    backup = tmp_path / "voided.backup"
    shutil.copy(SAMPLES / "1.1.0.backup", backup)
    rewrite(backup, void_the_winner)
    command("restore", backup)
    results = Round.objects.get(room__format="race").entries.order_by("pk").values_list("voided", "rank", "points")
    assert list(results) == [(True, 3, 0), (False, 1, 3), (False, 2, 1)]
