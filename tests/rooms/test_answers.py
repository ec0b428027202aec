"""Who gets which puzzle in a race, and who may see its answer."""

import pytest

from rooms.models import Round
from tests.rooms.support import act, game_of, join, look, miss, open_room, solve
from tests.support import alert

ROOM_PAGES = ("", "screen/", "state.json", "live.json", "panel/", "results.csv")
GAME_PAGES = ("", "export.json", "review/", "review.json")
SECRET = "9075318642"


def tells(page, secret):
    return secret in page.text or " ".join(secret) in page.text


def test_each_racer_draws_a_secret_of_their_own_and_so_does_a_latecomer(ada, bo, clock):
    room = open_room(ada, level="custom", length=10, max_guesses=9, leading_zero="on")
    clock.all_ready(room, ada, act(bo, room, "join"))
    racers = ada, bo, join(room, "mia"), join(room, "cy")
    assert len({game_of(racer, room).code.secret for racer in racers}) == 4


@pytest.mark.parametrize("finish", [solve, lambda browser, game: browser.act(game, "give-up")])
def test_a_racer_who_has_finished_sees_their_own_answer_and_review_at_once(race, bo, finish):
    game = game_of(bo, race)
    miss(bo, game), finish(bo, game)
    assert bo.export(game)["secret"] == game.code.secret
    assert f"/games/{game.public_id}/review/" in bo.see(game).text
    assert bo.see(game, "review/").status_code == 200


def test_a_round_with_a_secret_each_has_no_one_answer_to_show(race, ada, bo):
    games = game_of(ada, race), game_of(bo, race)
    act(ada, race, "end")
    for page in look(ada, race), look(ada, race, "screen/"):
        assert "Show the answer" not in page.text
        assert all(f"/games/{game.public_id}/review/" in page.text for game in games)


def test_a_set_secret_is_seen_by_its_winner_once_and_by_nobody_else_until_the_end(ada, bo, guest, clock):
    room = open_room(ada, level="custom", length=10, max_guesses=3, secret=SECRET)
    mia, _ = join(room, "mia"), act(bo, room, "join")
    clock.start(ada, room)
    cy = join(room, "cy")
    games = won, lost, playing = [game_of(racer, room) for racer in (bo, mia, cy)]
    assert {game.code.secret for game in games} == {SECRET}
    assert tells(bo.get(solve(bo, won).url), SECRET)
    mia.lose(lost), miss(cy, playing)
    for browser in (ada, bo, mia, cy, guest):
        pages = [look(browser, room, part) for part in ROOM_PAGES]
        pages += [browser.see(game, part) for game in games for part in GAME_PAGES]
        assert not any(tells(page, SECRET) for page in pages)
    assert [bo.see(game, "export.json").status_code for game in (lost, playing)] == [403, 404]
    assert "no hints" in alert(cy.act(playing, "hint"))
    act(ada, room, "end")
    assert tells(look(ada, room, "screen/"), SECRET)
    for game in games:
        assert f"/games/{game.public_id}/review/" in look(ada, room, "screen/").text
        assert ada.see(game, "review/").status_code == 200


def test_a_minesweeper_race_has_one_board_that_is_hidden_until_the_end(ada, bo, clock):
    room = open_room(ada, game="mines", level="intermediate")
    clock.all_ready(room, ada, act(bo, room, "join"))
    late, lost = game_of(join(room, "mia"), room), game_of(bo, room)
    assert late.board.mines == lost.board.mines
    bo.lose(lost)
    assert [browser.see(lost, "review/").status_code for browser in (ada, bo)] == [403, 403]
    act(ada, room, "end")
    assert (bo.see(lost, "review/").status_code, "Show the answer" in look(bo, room).text) == (200, True)


def test_a_round_that_began_with_one_random_secret_finishes_with_it(race, ada, bo):
    """An earlier release stored its rounds like this."""
    game = game_of(bo, race)
    Round.objects.update(puzzle_each=False, spec=race.spec | {"secret": game.code.secret})
    bo.act(game, "give-up")
    assert bo.see(game, "review/").status_code == 403
    assert game_of(join(race, "mia"), race).code.secret == game.code.secret
    assert tells(look(act(ada, race, "end"), race), game.code.secret)
