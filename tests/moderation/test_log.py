import pytest

from moderation.models import LogEntry
from tests.moderation.support import LOG, classic_win, do, listed, report_name, settle
from tests.rooms.support import act, look, open_room
from tests.support import text
from tests.training.support import answer, start_drill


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


def test_a_room_is_logged_by_its_code_whatever_its_name(root, mod, ada):
    room = open_room(ada)
    act(ada, room, "name", name="Rude words")
    mod.cookies["django_language"] = "zh-hans"
    do(mod, "clear", room)
    assert "Rude" not in look(ada, room).text
    do(mod, "close", room)
    room.delete()
    assert [str(entry) for entry in listed(root, LOG, q=room.code)] == [
        "Room closed: a good reason",
        "Name cleared: Rude words · a good reason",
    ]
    assert f"Room {room.code} ada Room closed" in text(root.get(LOG))


def test_a_drill_rating_is_logged_in_english(mod, ada):
    attempt = start_drill(ada, "bulls")
    answer(ada, attempt, right=True)
    mod.cookies["django_language"] = "zh-hans"
    do(mod, "take-off", attempt.learner)
    assert LogEntry.objects.latest("pk").subject_name.startswith("Bulls & Cows")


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
