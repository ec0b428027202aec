from random import Random
from statistics import median

import pytest

from games.bulls.rules import Setup, read_position
from games.bulls.solver.candidates import fitting
from games.bulls.solver.drills import drill_from, make_drill
from games.bulls.solver.steps import Pattern, solve
from tests.games.bulls.solver.brute import clues_for


def assert_sound(drill):
    setup, clues = read_position(drill.position)
    assert fitting(setup, clues).listed() == (drill.solution["secret"],)
    assert drill.solution["secret"] not in [clue.guess for clue in clues]
    assert all(fitting(setup, clues[:index] + clues[index + 1 :]).count > 1 for index in range(len(clues)))


@pytest.mark.parametrize("difficulty", range(400, 2401, 400))
def test_one_code_fits_every_answer_is_needed_and_the_difficulty_is_near(difficulty):
    drills = [make_drill(Random(seed), difficulty) for seed in range(9)]
    for drill in drills:
        assert_sound(drill)
    assert median(abs(drill.difficulty - difficulty) for drill in drills) <= 100


@pytest.mark.parametrize("pattern", Pattern)
@pytest.mark.parametrize("difficulty", [400, 2400])
def test_a_chosen_pattern_is_in_the_proof(pattern, difficulty):
    drill = make_drill(Random(difficulty), difficulty, pattern)
    assert_sound(drill)
    assert drill.pattern == pattern
    assert pattern in [step.pattern for step in solve(*read_position(drill.position))]


def test_a_position_from_a_game_keeps_only_the_answers_that_it_needs():
    drill = drill_from(Setup(3, 10), clues_for("123", "456", "789", "231", "132", "213", "145"))
    assert_sound(drill)
    assert len(drill.position["guesses"]) < 6


def test_a_position_with_several_codes_left_is_no_drill():
    assert drill_from(Setup(3, 10), clues_for("123", "231")) is None
