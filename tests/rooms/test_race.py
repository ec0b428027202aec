import pytest

from games.mines.solver.hint import hint
from games.models import GameSession
from leaderboard.models import Standing
from rooms.models import AWAY, COUNTDOWN, MOST_ROUNDS, Round
from tests.rooms.support import act, column, game_of, join, look, open_room, post, solve, state
from tests.support import JSON, alert, text


@pytest.fixture
def mines_room(ada, bo, clock):
    room = open_room(ada, game="mines", level="intermediate")
    act(bo, room, "join")
    return room


def open_safe_cell(browser, game):
    game.refresh_from_db()
    step = hint(game.board.position)
    assert step.risk == 0
    browser.click(game, "{},{}".format(*game.board.grid.place(step.cell)))


def test_all_get_one_no_guess_board_with_one_opening_on_one_clock(mines_room, ada, bo, clock):
    clock.start(ada, mines_room)
    clock.wait(seconds=3)
    games = game_of(ada, mines_room), game_of(bo, mines_room)
    first, second = ada.export(games[0]), bo.export(games[1])
    assert games[0].board.mines == games[1].board.mines
    assert first | {"id": ""} == second | {"id": ""}
    assert (first["no_guess"], first["elapsed_ms"], first["mode"], first["ranked"]) == (True, 3000, "room", False)
    assert "0" in "".join(first["view"])


def test_nobody_gets_the_puzzle_before_the_countdown_ends(mines_room, ada, clock):
    act(ada, mines_room, "start")
    clock.wait(COUNTDOWN, milliseconds=-1)
    now = state(ada, mines_room)
    assert (now["status"], now["my_game"], now["starts_in"]) == ("countdown", None, 1)
    game = ada.player.games.get()
    assert (set("".join(ada.export(game)["view"])), ada.export(game)["start"]) == ({"#"}, None)
    assert f'data-marks="{"#" * 256}"' in ada.see(game).text
    assert set(ada.move(game, JSON, turn=7, cell="0,0").json()["marks"]) == {"#"}
    assert "Wait for the countdown" in alert(ada.click(game, "0,0"))
    assert set(column(ada, mines_room, "progress").values()) == {0}
    ada.act(game, "give-up")
    assert set("".join(ada.export(game)["view"])) == {"#"}


def test_the_round_starts_once_two_or_more_are_all_ready(room, ada, bo):
    mia = join(room, "mia")
    act(ada, room, "ready"), act(bo, room, "ready"), act(bo, room, "ready", undo="on"), act(mia, room, "ready")
    assert state(ada, room)["status"] == "lobby"
    act(bo, room, "leave")
    assert (state(ada, room)["status"], Round.objects.get().entries.count()) == ("countdown", 2)


def test_one_player_who_is_ready_waits(ada):
    room = open_room(ada)
    assert state(act(ada, room, "ready"), room)["status"] == "lobby"


def test_someone_who_is_away_is_not_waited_for_and_is_let_in_on_their_return(room, ada, bo, clock):
    mia = join(room, "mia")
    clock.wait(AWAY, seconds=1)
    clock.all_ready(room, ada, bo)
    assert column(ada, room, "status") == {"ada": "playing", "bo": "playing", "mia": "waiting"}
    assert game_of(mia, room).started_at == game_of(ada, room).started_at


def test_someone_on_the_join_form_when_the_round_starts_is_let_in_on_the_shared_clock(room, ada, guest, clock):
    look(guest, room)
    clock.start(ada, room)
    clock.wait(seconds=20)
    game = game_of(act(guest, room, "join", nickname="mia"), room)
    assert guest.export(game)["elapsed_ms"] == 20_000


def test_leaving_and_joining_again_gives_no_second_try(race, bo):
    game = game_of(bo, race)
    act(act(bo, race, "leave"), race, "join")
    assert (game_of(bo, race), game_of(bo, race).status) == (game, "gave_up")


def test_progress_starts_at_nothing_and_moves(mines_room, ada, bo, clock):
    clock.start(ada, mines_room)
    game, seen = game_of(ada, mines_room), [0]
    for _ in range(6):
        open_safe_cell(ada, game)
        seen.append(column(bo, mines_room, "progress")["ada"])
    assert seen == sorted(seen)
    assert 0 < seen[-1] < 1
    assert column(bo, mines_room, "progress")["bo"] == 0


def test_winners_rank_as_on_best_and_the_others_by_how_far_they_got(ada, clock):
    room = open_room(ada, level="custom", length=4, max_guesses=9, secret="1234", watch_only="on")
    lines = {
        "quick": ["5678", "1243", "1234"],
        "few": ["5678", "1234"],
        "later": ["5678", "1234"],
        "near": ["1235", "5678"],
        "far": ["5671"],
        "twin": ["5672"],
    }
    players = {name: join(room, name) for name in lines}
    clock.start(ada, room)
    for name, browser in players.items():
        for guess in lines[name]:
            clock.wait(seconds=1)
            browser.move(game_of(browser, room), guess=guess)
    assert set(column(ada, room, "rank").values()) == {None}
    act(ada, room, "end")
    assert column(ada, room, "rank") == {"few": 1, "later": 2, "quick": 3, "near": 4, "far": 5, "twin": 5}
    assert column(ada, room, "points") == {"few": 6, "later": 5, "quick": 4, "near": 2, "far": 0, "twin": 0}
    assert all("few wins!" in text(look(ada, room, part)) for part in ("", "screen/"))


def test_the_round_ends_when_all_are_done(race, ada, bo, django_capture_on_commit_callbacks):
    games = game_of(ada, race), game_of(bo, race)
    solve(ada, games[0])
    with django_capture_on_commit_callbacks(execute=True):
        bo.act(games[1], "give-up")
    assert Round.objects.get().ended_at


def test_the_round_ends_at_its_limit_however_late_anyone_looks(race, ada, bo, clock):
    game = game_of(bo, race)
    bo.move(game, guess=game.code.secret[::-1])
    clock.wait(hours=5)
    solve(bo, game)
    assert (game.status, game.turn, game.elapsed_ms) == ("gave_up", 1, 600_000)
    assert column(ada, race, "status") == {"ada": "stopped", "bo": "stopped"}
    assert "Nobody solved it. bo got furthest." in text(look(ada, race))


def test_nobody_stands_on_the_podium_for_doing_nothing(race, ada):
    page = look(act(ada, race, "end"), race)
    assert ("Nobody won this round." in page.text, 'class="podium"' in page.text) == (True, False)


def test_whoever_sets_the_answer_watches_and_it_is_used_once(ada, bo, clock):
    room = open_room(ada, level="custom", length=3, max_guesses=9, secret="987")
    assert "You set the answer, so you watch this round" in text(look(ada, room))
    assert "Nobody is here to play" in alert(post(ada, room, "start"))
    act(act(act(bo, room, "join"), room, "ready"), room, "ready")
    act(act(ada, room, "leave"), room, "join")
    clock.start(ada, room)
    assert (state(ada, room)["my_game"], game_of(bo, room).code.secret) == (None, "987")
    solve(bo, game_of(bo, room))
    clock.all_ready(room, ada, bo)
    assert game_of(ada, room).level == "classic"


def test_rounds_add_up_across_games_and_the_same_link_works_tomorrow(race, ada, bo, clock):
    solve(ada, game_of(ada, race))
    act(ada, race, "end")
    clock.wait(days=1)
    assert column(ada, race, "points") == {"ada": 2, "bo": 0}
    act(ada, race, "settings", game="mines", level="beginner")
    clock.all_ready(race, bo, ada)
    bo.win(game_of(bo, race), seconds=0), ada.lose(game_of(ada, race))
    assert (state(ada, race)["round"], column(ada, race, "rank")) == (2, {"ada": 2, "bo": 1})
    assert column(ada, race, "points") == {"ada": 2, "bo": 2}
    assert not Standing.objects.exists()


def test_buttons_from_an_old_tab_leave_the_next_round_alone(race, ada, bo, clock):
    act(ada, race, "start"), act(bo, race, "ready"), act(ada, race, "end", round=1), act(ada, race, "start", round=0)
    assert (state(ada, race)["status"], column(ada, race, "ready")["bo"]) == ("finished", False)
    clock.start(ada, race)
    act(ada, race, "end", round=1)
    assert (state(ada, race)["status"], GameSession.objects.count()) == ("playing", 4)


def test_a_room_has_a_last_round(race, ada):
    act(ada, race, "end")
    Round.objects.update(number=MOST_ROUNDS)
    assert all("Open a new room" in alert(post(ada, race, action)) for action in ("start", "ready"))


def test_a_race_cannot_be_paused_or_left_by_restart(mines_room, ada, clock):
    clock.start(ada, mines_room)
    game = game_of(ada, mines_room)
    ada.act(game, "pause"), ada.start("mines", "intermediate", no_guess="on", replacing=game.public_id)
    assert (ada.export(game)["status"], ada.export(game)["paused"]) == ("playing", False)
