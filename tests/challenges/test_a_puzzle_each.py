"""A random event draws a puzzle for each player, so nothing that one player sees helps another."""

import pytest

from challenges import daily
from challenges.models import Challenge
from games.models import GameSession
from games.registry import GAME_TYPES
from tests.challenges.test_attempts import ranks
from tests.classes import support as classes
from tests.support import Browser, alert, sign_in, text

LONG_SECRET = {"level": "custom", "length": 10, "max_guesses": 6, "leading_zero": "on"}


def at_the_daily(game_key, players, **fields):
    return [player.reach(GameSession, f"/daily/{game_key}/") for player in players]


def at_a_challenge(game_key, players, **fields):
    challenge = Browser.of("maker").challenge(game_key, **fields)
    return [player.attempt(challenge) for player in players]


def at_an_assignment(game_key, players, **fields):
    teacher = Browser.of("maker")
    school_class = classes.make_class(teacher)
    assignment = classes.assign(teacher, school_class, game=game_key, **fields)
    return [classes.play(classes.join(teacher, school_class, player), assignment) for player in players]


every_event = pytest.mark.parametrize("begin", [at_the_daily, at_a_challenge, at_an_assignment])


@pytest.fixture
def four(db):
    return [Browser.of(name) for name in ("ada", "bo", "cy", "di")]


@every_event
def test_each_player_has_their_own_secret(four, begin):
    assert len({game.code.secret for game in begin("bulls", four, level="classic")}) > 1


@every_event
def test_each_player_has_their_own_no_guess_board_of_the_events_3bv(four, begin):
    games = begin("mines", four, level="intermediate")
    entry = getattr(games[0], "entry", None)
    event = entry.challenge if entry else games[0].assignment_entry.assignment
    assert len({game.board.mines for game in games}) == 4
    assert {game.level for game in games} == {"intermediate-no-guess"}
    assert all(abs(game.board.layout.bbbv() - event.spec["bbbv"]) <= 1 for game in games)


@every_event
@pytest.mark.parametrize("game_key", ["bulls", "mines"])
def test_whoever_has_finished_sees_their_answer_and_review_at_once(ada, begin, game_key):
    [game] = begin(game_key, [ada], level=GAME_TYPES[game_key].default_level.name)
    export = ada.export(ada.lose(game))
    assert export.get("secret") or export.get("layout")
    assert ada.see(game, "review/").status_code == 200


def test_a_finished_attempt_is_open_to_others_and_the_page_has_no_answer(teacher, ada, guest):
    challenge = teacher.challenge("bulls", **LONG_SECRET)
    attempt = ada.win(ada.attempt(challenge))
    assert guest.export(attempt)["secret"] == attempt.code.secret
    teacher.post(f"{challenge.get_absolute_url()}close/")
    assert "Show the answer" not in text(teacher.get(challenge.get_absolute_url()))
    assert ada.attempt(challenge).code.secret != attempt.code.secret


@pytest.mark.parametrize("game_key", ["bulls", "mines"])
def test_a_guest_plays_the_daily_once_and_is_not_ranked(guest, game_key):
    assert "Start my attempt" in text(guest.get("/daily/"))
    [attempt] = at_the_daily(game_key, [guest])
    assert at_the_daily(game_key, [guest]) == [guest.win(attempt)]
    assert "A guest's attempt in this browser: Won" in text(guest.get("/daily/"))
    assert ranks(guest, attempt.entry.challenge) == []


def test_recording_a_guests_attempt_leaves_the_players_own_ranked(ada, guest):
    own, guests = at_the_daily("bulls", [ada, guest])
    ada.win(own)
    guest.win(guests, guesses=2)
    sign_in(guest)
    guest.post("/games/keep/")
    assert ranks(ada, own.entry.challenge) == [(1, "ada")]
    assert at_the_daily("bulls", [ada]) == [own]


def test_the_list_of_challenges_shows_the_players_own_attempt_and_not_a_recorded_guests(teacher, ada, guest):
    challenge = teacher.challenge("bulls", "classic", allow_guests="on")
    own = ada.win(ada.attempt(challenge))
    guest.lose(guest.attempt(challenge))
    sign_in(guest)
    guest.post("/games/keep/")
    assert [row.attempt for row in ada.get("/challenges/").context["challenges"]] == [own]


def test_a_board_that_is_not_found_costs_no_attempt(teacher, ada, monkeypatch):
    challenge = teacher.challenge("mines", "beginner")
    monkeypatch.setattr("games.mines.generator.NEAR_STATES", 0)
    assert "try again" in alert(ada.post(f"{challenge.get_absolute_url()}play/"))
    assert not challenge.attempts.exists()


def test_a_daily_that_had_one_answer_at_the_upgrade_finishes_as_it_began(ada, bo, guest):
    today = daily.todays(GAME_TYPES["bulls"])
    Challenge.objects.update(spec=today.spec | {"secret": "9753"}, one_answer=True, allow_guests=False)
    won, open_still = at_the_daily("bulls", [ada, bo])
    assert ada.export(ada.win(won))["secret"] == open_still.code.secret == "9753"
    assert bo.see(won, "export.json").status_code == 403
    assert guest.post("/daily/bulls/").url.startswith("/accounts/login/")
