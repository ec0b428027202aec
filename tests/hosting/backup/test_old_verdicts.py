"""The studied games of 1.1.0, whose verdicts went by the lowest risk."""

import json
import shutil

from accounts.models import User
from tests.hosting.backup.make_sample import SAMPLES
from tests.hosting.backup.released import opened
from tests.hosting.backup.support import command, rewrite, rows_of
from tests.hosting.backup.test_samples import returning
from tests.hosting.server import wait_for
from tests.support import Browser, text
from tests.training.support import answer
from training.insights.services import study_game
from training.models import Attempt, Mistake, StudiedGame

FIGURES = ("game", "counted", "ending", "moves", "mistakes")
# The ids of the sample's mistakes. The one from an imported game is open as a drill.
FROM_A_GAME, OPEN, FROM_A_DRILL = 1, 4, 5


def test_they_are_hidden_until_they_come_out_as_a_first_study_would(key_file, settings):
    with opened(SAMPLES / "1.1.0.backup", key_file, settings):
        ming = returning(str(User.objects.get(username="小明").pk))
        Mistake.objects.filter(pk=FROM_A_GAME).update(streak=2)
        kept = Mistake.objects.filter(pk__in=[FROM_A_GAME, OPEN, FROM_A_DRILL]).order_by("pk")
        before = list(kept.values())
        download = json.loads(ming.get("/players/小明/games.json").getvalue())
        assert (download["verdicts"], [each["game_id"] for each in download["mistakes"]]) == ([], [None])

        games = list(StudiedGame.objects.values_list("game", flat=True))
        for game in games:
            study_game(game)
        assert list(kept.values()) == before
        again = set(StudiedGame.objects.current().values_list(*FIGURES))
        StudiedGame.objects.all().delete()
        for game in games:
            study_game(game)
        assert (again, len(again)) == (set(StudiedGame.objects.values_list(*FIGURES)), 4)


def test_a_server_studies_them_again_without_a_visit(other_site):
    other_site.run("restore", SAMPLES / "1.1.0.backup")
    outdated = "SELECT COUNT(*) FROM training_studiedgame WHERE version IS NULL"
    assert other_site.sql(outdated) == [(4,)]
    other_site.serve("--workers", "2")
    wait_for(lambda: other_site.sql(outdated) == [(0,)], "the games to be studied")


def blame_another_click(manifest, batches):
    columns, rows = rows_of("training_mistake", manifest, batches)
    row = next(row for row in rows if row[columns.index("id")] == OPEN)
    drill = json.loads(row[columns.index("drill")])
    row[columns.index("drill")] = json.dumps(drill | {"position": {"view": ["##", "11", "00"], "mines": 1}})


def test_a_mistake_that_is_one_no_longer_does_not_come_back_even_from_an_open_drill(key_file, tmp_path):
    backup = tmp_path / "blamed.backup"
    shutil.copy(SAMPLES / "1.1.0.backup", backup)
    rewrite(backup, blame_another_click)
    command("restore", backup)
    ming, attempt = Browser(), Attempt.objects.get(status="open")
    ming.force_login(attempt.learner.player, "accounts.backends.PlayerBackend")
    assert "A position from a game of yours" in text(ming.get(attempt.get_absolute_url()))

    ming.post("/insights/")
    mistakes = set(Mistake.objects.values_list("pk", flat=True))
    assert OPEN not in mistakes
    page = text(answer(ming, attempt, right=False))
    assert ("Not this time" in page, "will come back" in page) == (True, False)
    assert set(Mistake.objects.values_list("pk", flat=True)) == mistakes
