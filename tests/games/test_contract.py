"""What every game type must do."""

import json
import re

import pytest
from django.template.loader import render_to_string

from games.models import GameSession
from games.puzzles import CUSTOM
from games.registry import GAME_TYPES
from tests.support import Browser, alert, text

LEVELS = [
    (game_type, level) for game_type in GAME_TYPES.values() for level in game_type.levels.values() if level.ranked
]
every_game = pytest.mark.parametrize("game_type", GAME_TYPES.values(), ids=list(GAME_TYPES))


@pytest.mark.parametrize(
    ("game_type", "level"), LEVELS, ids=[f"{game_type.key}-{level.key}" for game_type, level in LEVELS]
)
def test_a_ranked_level_can_be_won_ranked_reviewed_and_played_again(ada, game_type, level):
    game = ada.start(game_type.key, level.name, **level.checkboxes)
    assert game.level == level.key
    assert ada.see(game).status_code == 200

    ada.win(game)

    assert ada.export(game).items() >= {"game": game_type.key, "level": level.name, "ranked": True}.items()
    assert "Your rank: 1" in text(ada.get(f"/leaderboard/{game_type.key}/{level.name}/", level.checkboxes))
    assert ada.see(game, "review/").status_code == 200
    assert ada.see(game, "review.json").json()["moves"]
    settings = ada.see(game).context["visible"].settings()
    assert ada.reach(GameSession, f"/{game_type.key}/new/", settings).level == level.key


@every_game
@pytest.mark.parametrize("ending", ["lose", "give-up"])
def test_every_ending_offers_a_new_game_a_review_and_home(guest, game_type, ending):
    game = guest.start(game_type.key, game_type.default_level.name)
    guest.lose(game) if ending == "lose" else guest.act(game, "give-up")
    assert re.search("New game Review Home|Review see the move that decided it New game Home", text(guest.see(game)))
    assert guest.see(game, "review/").status_code == 200


@every_game
def test_a_move_that_says_nothing_is_refused_and_costs_nothing(guest, game_type):
    game = guest.start(game_type.key, game_type.default_level.name)
    response = guest.move(game)
    assert (response.status_code, game.turn) == (400, 0)
    assert alert(response)


@every_game
def test_it_plays_in_chinese_too(guest, game_type):
    guest.cookies["django_language"] = "zh-hans"
    game = guest.win(guest.start(game_type.key, game_type.default_level.name))
    assert "再来一局 复盘 首页" in text(guest.see(game))
    assert "返回对局" in text(guest.see(game, "review/"))


@every_game
def test_a_hint_shows_and_marks_the_game(guest, game_type):
    game = guest.start(game_type.key, game_type.default_level.name)
    guest.act(game, "hint")
    assert game.hinted
    assert 'id="hint"' in guest.see(game).text


@every_game
def test_a_drawn_puzzle_keeps_its_answer_which_can_be_shown(game_type):
    drawn = game_type.draw(game_type.for_event(game_type.puzzle(game_type.default_level)))
    assert all(game_type.draw(drawn) == drawn for _ in range(20))
    context = {"answer": game_type.answer(drawn.spec)}
    assert render_to_string(f"games/{game_type.key}/answer.html", context).strip()


@every_game
def test_a_game_without_its_moves_shows_nothing_of_them(ada, game_type):
    first, second = (ada.win(ada.start(game_type.key, game_type.default_level.name)) for _ in range(2))
    exports = [game_type.visible(game.state, with_moves=False, with_answer=False).export() for game in (first, second)]
    assert exports[0] == exports[1]


@every_game
def test_it_has_its_pages_a_custom_level_and_a_daily_that_can_be_stored(ada, game_type):
    assert game_type.levels["custom"] == CUSTOM
    spec = game_type.for_event(game_type.puzzle(game_type.daily_level)).spec
    assert json.loads(json.dumps(spec)) == spec
    new = f"/{game_type.key}/new/"
    for url in ("/", "/daily/", new, f"{new}?challenge=on", "/players/ada/?show=charts"):
        assert str(game_type.title) in text(ada.get(url))


@every_game
def test_a_result_is_in_history_and_downloads_and_before_moderators(ada, game_type):
    game = ada.win(ada.start(game_type.key, game_type.default_level.name))
    assert game.get_absolute_url() in ada.get("/players/ada/").text
    assert game.public_id in ada.get("/players/ada/games.csv").getvalue().decode()
    root = Browser.of("root", is_staff=True, is_superuser=True)
    assert str(game_type.title) in text(root.get(f"/admin/games/gamesession/{game.pk}/change/"))
