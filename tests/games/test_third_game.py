import subprocess
import sys

from tests.hosting.server import ROOT, Site

CONTRACTS = ["tests/games/test_contract.py", "tests/training/test_contract.py", "tests/rooms/rivals/test_contract.py"]


def test_a_game_that_is_one_folder_and_one_line_passes_the_contract(tmp_path):
    options = ["--ds", "tests.games.coin.settings", "-p", "no:cacheprovider", "-k", "coin", "-v"]
    with Site(tmp_path) as site:  # for a database of its own
        run = subprocess.run(
            [sys.executable, "-m", "pytest", *options, "tests/games/coin/playing.py", *CONTRACTS],
            cwd=ROOT,
            env=site.env,
            capture_output=True,
            text=True,
        )
    assert run.returncode == 0, run.stdout + run.stderr
    assert "test_a_ranked_level_can_be_won_ranked_reviewed_and_played_again[coin-once] PASSED" in run.stdout
    assert "test_its_first_lesson_is_offered_and_can_be_finished[coin] PASSED" in run.stdout
    assert "test_a_drill_is_asked_rated_and_explained[True-coin] PASSED" in run.stdout
    assert "test_a_rival_is_offered_and_raced_to_the_end[coin] PASSED" in run.stdout
