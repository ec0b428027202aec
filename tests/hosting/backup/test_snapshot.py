from concurrent.futures import ThreadPoolExecutor

from django.db import connection

from puzzlesite.backup import databases, saving
from tests.hosting.backup.support import command, everything, remove_players
from tests.support import Browser


def test_a_backup_is_of_one_moment_and_keeps_no_player_waiting(key_file, tmp_path, monkeypatch):
    ada = Browser.of("ada")
    game = ada.start("bulls", length=3, max_guesses=100, secret="987")
    ada.move(game, guess="123")
    guesses = (f"{first}{second}0" for first in "12345" for second in "6789")

    def play():
        try:
            return ada.move(game, guess=next(guesses)).status_code
        finally:
            connection.close()

    # Every time that the backup reports progress, it stands still until another connection has made a move.
    before, answers = everything(), []
    monkeypatch.setattr(databases, "BATCH_ROWS", 1)
    with ThreadPoolExecutor(1) as player:
        saving.back_up(path=tmp_path / "site.backup", report=lambda _: answers.append(player.submit(play).result(30)))
    assert (answers, game.turn) == ([302] * 20, 21)

    remove_players()
    command("restore", tmp_path / "site.backup")
    assert everything() == before
