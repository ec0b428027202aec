import pytest

from games.mines import clicks
from games.mines.models import Move
from games.models import GameSession
from tests.support import JSON, age, alert, text


@pytest.fixture
def game(guest):
    return guest.start("mines", layout="..*.\n....")


def test_the_export_holds_the_view_and_the_moves_but_not_the_mines(guest, game):
    guest.click(game, "0,0")
    age(game, 9)
    guest.click(game, "0,2", action="flag")
    export = guest.export(game)
    assert export.items() >= {"rows": 2, "cols": 4, "mines": 1, "no_guess": False, "turn": 2}.items()
    assert export.items() >= {"view": ["01F#", "01##"], "layout": None, "bbbv": None}.items()
    moves = [(move["action"], move["cell"], move["at_ms"] >= 9000) for move in export["moves"]]
    assert moves == [("open", [0, 0], False), ("flag", [0, 2], True)]
    assert [guest.see(game, part).status_code for part in ("board.txt", "board.mbf", "review/frame/")] == [404] * 3


def test_a_page_in_play_is_the_same_wherever_the_mines_are(guest):
    pages = [guest.see(guest.start("mines", layout=layout)) for layout in ("*...\n....", "....\n...*")]
    first, second = (page.text[page.text.index("<table") : page.text.index("</table>")] for page in pages)
    assert first == second


def test_a_flag_before_the_first_click_lays_no_mines_and_starts_no_clock(guest):
    game = guest.start("mines", "beginner")
    guest.click(game, "4,4", action="flag")
    guest.click(game, "4,4")
    assert (game.turn, game.started_at, game.board.mines) == (1, None, "")
    guest.click(game, "0,0")
    assert (game.board.view[0], game.board.view[40], game.clock_runs) == ("0", "F", True)


@pytest.mark.parametrize(("level", "floor"), [("beginner", 2), ("intermediate", 30), ("expert", 100)])
def test_a_ranked_board_is_dealt_with_its_3bv_floor(guest, monkeypatch, level, floor):
    deal, floors = clicks.deal, []
    monkeypatch.setattr(clicks, "deal", lambda *args, **kw: floors.append(kw["min_bbbv"]) or deal(*args, **kw))
    guest.click(guest.start("mines", level), "0,0")
    assert floors == [floor]


def test_clicks_in_one_request_apply_in_order_until_the_game_ends(guest, game):
    reply = guest.move(game, JSON, cell=["0,0", "0,0", "0,2", "0,2"], action=["open", "open", "flag", "open"]).json()
    assert (reply["turn"], reply["changes"]) == (2, {"0": "0", "1": "1", "2": "F", "4": "0", "5": "1"})
    guest.move(game, cell=["0,1", "1,2", "0,2"], action=["open", "open", "flag"])
    assert (game.status, game.turn, game.board.view) == ("won", 4, "01F10111")


def test_a_loss_shows_every_mine_the_one_that_was_hit_and_the_wrong_flags(guest):
    game = guest.start("mines", layout="*.*\n..*")
    guest.click(game, "0,1", "1,2", action="flag")
    guest.click(game, "0,0")
    page = guest.see(game).text
    for label in ("1, column 1: the mine that was hit", "1, column 2: wrong flag", "1, column 3: mine"):
        assert f'aria-label="row {label}"' in page
    assert guest.export(game).items() >= {"view": ["*F#", "##F"], "layout": ["*.*", "..*"], "bbbv": 3}.items()


def test_a_win_in_one_click_has_no_pace(guest):
    game = guest.start("mines", layout="\n".join(["*" + "." * 49] + ["." * 50] * 49))
    guest.click(game, "49,49")
    assert "Time 0.000 s 3BV/s – 3BV 1" in text(guest.see(game))


def test_flag_mode_and_the_place_on_the_board_survive_a_move_without_scripts(guest, game):
    page = guest.get(guest.click(game, "1,3", action="flag").url).text
    assert 'value="flag" checked' in page
    assert '<button autofocus name="cell" value="1,3"' in page


@pytest.mark.parametrize(
    ("cells", "actions", "cause"),
    [
        (["0,0", "2,0"], ["open"] * 2, "not on the board"),
        (["-1,0"], ["open"], "not on the board"),
        (["0,0"], ["dig"], "open or flag"),
        (["0,0", "0,1"], ["open"], "open or flag"),
        (["0,0"] * 101, ["flag"] * 101, "at most 100"),
    ],
)
def test_a_bad_click_refuses_the_whole_request(guest, game, cells, actions, cause):
    assert cause in alert(guest.move(game, cell=cells, action=actions))
    assert (game.turn, Move.objects.count()) == (0, 0)


def test_a_game_holds_ten_thousand_moves(guest, game):
    GameSession.objects.update(turn=9999)
    assert guest.click(game, "0,0", action="flag").status_code == 302
    assert "10,000 moves" in alert(guest.click(game, "0,0", action="flag"))
    assert guest.act(game, "give-up").status_code == 302
