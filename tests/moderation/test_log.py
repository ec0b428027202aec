import pytest

from tests.moderation.support import LOG, classic_win, do, listed, report_name, settle
from tests.support import text


def test_it_names_a_games_player_even_once_both_are_deleted(mod, ada):
    game = classic_win(ada)
    do(mod, "void", game, reason="a solver")
    assert f"{game.public_id} ada Voided: a solver mod" in text(mod.get(LOG))
    do(mod, "delete", ada.player)
    assert f"Game {game.public_id} ada Voided: a solver mod" in text(mod.get(LOG))


def test_it_is_in_the_readers_language_whatever_the_writers(root, mod, ada, bo):
    mod.cookies["django_language"] = "zh-hans"
    do(mod, "void", classic_win(ada))
    settle(mod, report_name(bo, ada.player), "void")
    english, chinese = (text(browser.get(LOG)) for browser in (root, mod))
    for words in ("Bulls & Cows", "Reported username", "Renamed"):
        assert (words in english, words in chinese) == (True, False)


@pytest.mark.parametrize(
    ("term", "found"),
    [
        ("ADA", ["Renamed", "Voided"]),
        ("eve", ["Renamed", "Voided"]),
        ("mod", ["Banned", "Renamed", "Voided", "Made a moderator"]),
        ("spam", ["Banned"]),
        ("http://example.org/games/{id}/review/", ["Voided"]),
        ("100%", []),
    ],
)
def test_it_can_be_searched(mod, ada, bo, term, found):
    game = classic_win(ada)
    do(mod, "void", game)
    do(mod, "rename", ada.player, username="eve")
    do(mod, "ban", bo.player, reason="Sent spam")
    assert [entry.action for entry in listed(mod, LOG, q=term.format(id=game.public_id))] == found
