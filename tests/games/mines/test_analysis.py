import re
from functools import partial
from html import unescape
from random import Random
from types import SimpleNamespace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils.http import MAX_URL_LENGTH

from common import queues
from games.mines.analysis.address import Address
from games.mines.rules import Position
from games.models import GameSession
from tests.cases import ENDINGS
from tests.common.test_queues import queued, visitor
from tests.games.mines.boards import LARGEST, after, opens, random_layout, scattered
from tests.support import alert, form_of, text

PAGE, JSON = "/mines/analysis/", "/mines/analysis.json"
ONE_TWO_ONE = {"position": "#####/11211/00000", "mines": 2}
ENDING = {"position": "/".join(ENDINGS[0]["view"]), "mines": ENDINGS[0]["mines"]}


def link(response, words):
    """The address of the first link whose markup has these words."""
    found = next(each for each in re.findall(r"<a .*?</a>", response.text, re.DOTALL) if words in each)
    return unescape(re.search(r'href="([^"#]+)', found)[1])


def view_of(response):
    position = response.context["board"].position
    return "/".join(position.grid.split(position.view))


def press(browser, page, cell, brush=""):
    action, fields = form_of(page, 'name="brush"')
    return browser.get(action, fields | {"cell": cell, "brush": brush}, follow=True)


@pytest.mark.parametrize("case", ENDINGS[::5], ids=lambda case: case["kind"])
def test_an_ending_is_exported_with_each_clicks_chance(guest, case):
    found = guest.get(JSON, {"position": "\n".join(case["view"]), "mines": case["mines"]}).json()
    cells = {tuple(each["cell"]): (each["risk"], each["win_chance"]) for each in found["cells"]}
    expected = {(r, c): (mined / case["layouts"], wins / case["layouts"]) for r, c, mined, wins in case["cells"]}
    assert len(cells) == "".join(case["view"]).count("#")
    assert cells == dict.fromkeys(cells, (1, 0)) | expected
    assert (found["exact"], found["steps"]) == (True, [])
    assert found["win_chance"] == expected[tuple(found["best"])][1] == max(wins for _, wins in expected.values())


def test_a_safe_cell_is_exported_with_its_proof_whatever_the_flags_say(guest):
    found = guest.get(JSON, ONE_TWO_ONE).json()
    assert (found["best"] in found["steps"][-1]["safe"], found["win_chance"]) == (True, 1)
    assert guest.get(JSON, ONE_TWO_ONE | {"position": "F#F##/11211/00000"}).json()["cells"] == found["cells"]


def test_early_in_a_game_no_chance_of_winning_is_claimed(guest):
    fields = {"position": "1########" + "/#########" * 8, "mines": 10}
    found = guest.get(JSON, fields).json()
    assert (found["exact"], found["win_chance"]) == (False, None)
    assert {each["win_chance"] for each in found["cells"]} == {None}
    assert "This is an estimate" in text(guest.get(PAGE, fields))


def test_a_won_position_has_no_best_click(guest):
    fields = {"position": "1#/11", "mines": 1}
    cells = [{"cell": [0, 1], "risk": 1, "win_chance": 0}]
    assert guest.get(JSON, fields).json() == {"best": None, "exact": True, "win_chance": 1, "steps": [], "cells": cells}
    assert "this game is won" in text(guest.get(PAGE, fields))


def test_the_page_says_why_the_best_click_is_best_and_compares_any_other(guest):
    page = guest.get(PAGE, ENDING)
    assert "Riskier, but whatever it shows settles the rest. Your chance of winning is 71.4%." in text(page)
    assert "row 9, column 3: hidden, 14.3%, chance of winning: 57.1%" in page.text
    assert "A click there has a 57.1% chance of winning. The best click has 71.4%." in text(press(guest, page, "8,2"))


def test_any_certain_cell_shows_its_proof(guest):
    page = guest.get(PAGE, ONE_TWO_ONE)
    assert "which is safe. Your chance of winning is 100%." in text(page)
    for cell, words in (("0,0", "That cell is safe. Here is why."), ("0,1", "That cell is a mine. Here is why.")):
        asked = press(guest, page, cell)
        assert (words in text(asked), 'class="stack panels"' in asked.text) == (True, True)


def test_painting_and_saying_what_a_click_showed_are_taken_back_in_turn(guest):
    start = guest.get(PAGE, {"position": "###/###", "mines": 2})
    painted = press(guest, start, "0,0", brush="1")
    assert (view_of(painted), painted.context["brush"]) == ("1##/###", "1")
    assert view_of(press(guest, painted, "0,0", brush="1")) == "1##/###"
    shown = guest.get(link(press(guest, painted, "0,2"), "swatch n2"))
    assert view_of(shown) == "1#2/###"
    back = guest.get(link(shown, "Take back"))
    assert view_of(back) == "1##/###"
    first = guest.get(link(back, "Take back"))
    assert (view_of(first), "Take back" in text(first)) == ("###/###", False)


def test_an_empty_board_of_any_size_can_be_started(guest):
    assert view_of(guest.get(PAGE, {"rows": 2, "cols": 3, "mines": 1}, follow=True)) == "###/###"
    assert guest.get(PAGE, {"rows": 51, "cols": 3, "mines": 1}).status_code == 400


@pytest.mark.parametrize(
    ("position", "mines", "cause", "at_fault"),
    [
        ("##/#4", 3, "The 4 at row 2, column 2 is too high: it touches 3 closed cells.", [[1, 1]]),
        ("###/03#", 3, "These numbers cannot all be right: row 2, column 1; row 2, column 2.", [[1, 0], [1, 1]]),
        ("2#/##", 1, "Too few mines: the total is 1, but the numbers need at least 2.", []),
        ("##/##", 5, "Too many mines: the total is 5, but there is room for only 4.", []),
    ],
)
def test_a_position_that_no_layout_fits_gets_the_cause_and_can_be_mended(guest, position, mines, cause, at_fault):
    page, data = (guest.get(path, {"position": position, "mines": mines}) for path in (PAGE, JSON))
    assert (page.status_code, alert(page), view_of(page)) == (400, cause, position)
    assert page.text.count("proof clue broken") == len(at_fault)
    assert (data.status_code, data.json()["error"], data.json()["at_fault"]) == (400, cause, at_fault)


def test_text_that_cannot_be_read_stays_in_its_field(guest):
    page = guest.get(PAGE, {"position": "#x\n<b>", "mines": 1})
    assert (page.status_code, "#x\n&lt;b&gt;</textarea>" in page.text) == (400, True)
    assert "Row 1, column 2 has “x”" in alert(page)


def test_a_position_that_is_too_hard_says_so(guest):
    rng = Random(2)
    layout = random_layout(LARGEST, 600, rng)
    position = after(layout, opens(*scattered(layout, 800, rng)))
    reply = guest.get(JSON, Address(position).fields)
    assert (reply.status_code, reply.json()["cause"]) == (400, "too_hard")


def test_the_largest_position_and_its_steps_back_fit_an_address_that_outlasts_a_change_of_language(guest):
    address = Address(Position(LARGEST, 500, "".join(Random(1).choices("#F012345678", k=LARGEST.size))))
    for cell in range(300):
        address = address.painted({cell: "#"})
    assert len(address.url()) < MAX_URL_LENGTH
    page = guest.get(address.url())
    assert page.context["board"].position == address.position
    assert guest.get(link(page, "Take back")).context["board"].position == address.taken_back().position
    assert "cut short" in alert(guest.get(PAGE, {"packed": address.fields["packed"][:-8], "mines": 500}))
    here = unescape(re.search(r'id="here"[^>]* value="([^"]+)', page.text)[1])
    assert guest.post(reverse("set_language"), {"language": "zh-hans", "next": here})["Location"] == address.url()


def test_one_visitors_flood_leaves_room_for_another_and_keeps_out_of_the_queue_for_hints(guest, monkeypatch):
    monkeypatch.setattr(queues, "REVIEWING", queues.SolverQueue(width=2, room=3))
    monkeypatch.setattr(queues, "SOLVING", queues.SolverQueue(width=1, room=0))
    # The flood's jobs wait on an event, which a solver's process could not be sent.
    flooded = SimpleNamespace(**vars(queues.REVIEWING), run=partial(queues.FairQueue.run, queues.REVIEWING))
    with queued(flooded, [visitor("greedy")] * 3) as (_begun, refused):
        assert guest.get(PAGE, ONE_TWO_ONE | {"cell": "0,1"}).status_code == 200
    assert refused == [2]


def test_it_reads_nothing_of_a_game_in_play(ada):
    before = ada.get(JSON, ONE_TWO_ONE).json()
    game = ada.start("mines", layout=".*.*.\n.....\n.....")
    ada.click(game, "2,0")
    queues.REVIEWING.cache.clear()
    with CaptureQueriesContext(connection) as queries:
        assert ada.get(JSON, ONE_TWO_ONE | {"game": game.public_id}).json() == before
        assert ada.get(PAGE, ONE_TWO_ONE | {"game": game.public_id}).status_code == 200
    assert not [query for query in queries if re.search('"(games|mines)_', query["sql"])]


@pytest.mark.parametrize("start", ["solo", "challenge", "daily"])
def test_no_page_of_a_game_in_play_links_to_it_but_learn_does(ada, bo, start):
    game = {
        "solo": lambda: ada.start("mines", "expert"),
        "challenge": lambda: ada.attempt(bo.challenge("mines", "expert")),
        "daily": lambda: ada.reach(GameSession, "/daily/mines/"),
    }[start]()
    ada.click(game, "{},{}".format(*ada.export(game)["start"] or (3, 3)))
    assert ada.export(game)["status"] == "playing"
    assert not [part for part in ("", "review/", "review/frame/") if PAGE in ada.see(game, part).text]
    assert PAGE in ada.get(reverse("lessons:index")).text


def test_every_position_of_a_review_is_one_tap_away(guest):
    game = guest.start("mines", layout=".*.*.\n.....\n.....")
    guest.click(game, "2,0")
    guest.click(game, "0,3", action="flag")
    guest.click(game, "0,1")
    views = [view_of(guest.get(link(guest.see(game, f"review/?step={step}"), "Analyse"))) for step in range(4)]
    assert views == ["#####/#####/#####", "#####/11211/00000", "###F#/11211/00000", "###F#/11211/00000"]
