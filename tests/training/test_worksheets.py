import os
import re
import subprocess
import sys
from random import Random
from unittest import mock

import pytest

from accounts import cookies
from common import queues
from games.bulls.rules import read_position, score
from games.mines.questions import read_position as read_board
from games.mines.solver.risk import risks
from tests.support import Browser, alert, text
from training import registry
from training.drills.positions import DIFFICULTIES, logic_patterns, make_position
from training.worksheets import sheets, views


def sheet(browser, game_key="bulls", **fields):
    return browser.get(f"/worksheets/{game_key}/", {"count": 2, "seed": 7, **fields})


def papers(response):
    """The sheet, and then its key if it has one."""
    return re.findall(r'<section class="paper".*?</section>', response.text, re.DOTALL)


def drills(game_key, pattern="", difficulty="easy", how_many=2):
    return sheets.positions(game_key, pattern=pattern, difficulty=difficulty, seed="7", how_many=how_many)


@pytest.mark.parametrize("key", registry.TRAINERS)
def test_the_same_seed_gives_the_same_sheet_with_or_without_its_key(guest, ada, key):
    (plain,) = papers(sheet(guest, key, count=4))
    sheets._position.cache_clear()
    again, answers = papers(sheet(ada, key, count=4, answers="on"))
    assert again == plain
    assert plain.count('class="drill-picture"') == answers.count('class="reasoning"') == 4


def test_another_process_makes_the_same_sheet():
    program = (
        "import django; django.setup(); from training.worksheets.sheets import positions; "
        "print([positions(key, pattern='', difficulty='hard', seed='7', how_many=2) for key in ('bulls', 'mines')])"
    )
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": "5"}, text=True
    )
    assert printed.strip() == str([drills(key, difficulty="hard") for key in ("bulls", "mines")])


def test_a_sheet_without_a_seed_gets_one_that_makes_it_again(guest):
    for first in (guest.get("/worksheets/bulls/", {"count": 2}), sheet(guest, new="on")):
        seed = re.search(r'name="seed" value="(\d{6})"', first.text)[1]
        assert f"seed={seed}" in first.text  # for the other language
        assert papers(sheet(guest, seed=seed)) == papers(first)
    assert papers(sheet(guest, seed=8)) != papers(sheet(guest))


@pytest.mark.parametrize("pattern", logic_patterns("mines"))
def test_a_board_has_a_safe_cell_that_its_key_proves(pattern):
    (drill,), trainer = drills("mines", pattern, how_many=1), registry.TRAINERS["mines"]
    position = read_board(**drill.position)
    safe = [list(position.grid.place(cell)) for cell, risk in sorted(risks(position).items()) if risk == 0]
    assert (drill.pattern, drill.solution["safe"]) == (pattern, safe)
    assert trainer.solved_picture(drill, {})["cells"].count("is-safe") == len(safe) > 0
    assert "is-safe" not in trainer.picture(drill)["cells"]
    assert "safe" in trainer.reasoning(drill)[-1].text


@pytest.mark.parametrize("pattern", logic_patterns("bulls"))
def test_the_key_reasons_its_way_to_the_one_number(pattern):
    (drill,), trainer = drills("bulls", pattern, how_many=1), registry.TRAINERS["bulls"]
    secret, steps = drill.solution["secret"], trainer.reasoning(drill)
    assert all(score(secret, guess) == answer for guess, answer in read_position(drill.position)[1])
    assert trainer.pattern_names[pattern] in [step.title for step in steps]
    assert "".join(trainer.picture(drill)["places"]) == ""
    assert "".join(steps[-1].picture["places"]) == secret
    assert all((digit in secret) == (mark == "in") for step in steps for digit, mark in step.picture["digits"] if mark)


@pytest.mark.parametrize("key", registry.TRAINERS)
def test_the_three_mixes_cover_every_pattern_of_logic(key):
    with mock.patch.object(registry.TRAINERS[key], "make", lambda rng, difficulty, pattern: pattern):
        mixed = {
            make_position(key, "", each, index=index, rng=Random()) for each in DIFFICULTIES for index in range(12)
        }
    assert mixed == set(logic_patterns(key))


def test_a_sheet_does_not_repeat_a_position():
    one, other = drills("bulls")
    with mock.patch.object(sheets, "_position", side_effect=[one, one, other]):
        assert drills("bulls") == [one, other]


@pytest.mark.parametrize(
    "fields", [{"count": 0}, {"count": 37}, {"pattern": "guessing"}, {"pattern": "none"}, {"seed": "1" * 31}]
)
def test_a_choice_past_the_limits_is_refused_before_any_work(guest, fields):
    with mock.patch.object(views, "positions") as positions:
        response = sheet(guest, "mines", **fields)
    assert (response.status_code, papers(response), positions.called) == (400, [], False)
    assert alert(response)


def test_making_one_waits_in_the_queue(guest):
    with mock.patch.object(queues.SOLVING, "run", side_effect=queues.Busy):
        assert sheet(guest, seed="never made").status_code == 503


def test_one_browser_cannot_use_up_its_schools_worksheets(guest):
    sheet(guest)
    limit = views.WORKSHEETS.per_browser
    limit.spend(guest.cookies[cookies.BROWSER].value, limit.most - 1)
    assert "limit of 120 worksheets" in text(sheet(guest))
    assert sheet(Browser()).status_code == 200


def test_only_the_key_has_the_number_that_would_lead_a_pupil_to_it(guest):
    assert ["481516" in paper for paper in papers(sheet(guest, seed=481516, answers="on"))] == [False, True]
