from itertools import islice
from random import Random

import pytest

from games.mines.solver.hint import hint
from games.mines.solver.moments import BOARD, moments
from games.mines.solver.steps import Pattern, main_pattern


def test_a_moment_shows_the_numbers_of_its_mines():
    for moment in islice(moments(Random(1), plain=True, stuck=False), 50):
        layout = BOARD.layout(moment.mines)
        shown = {cell: mark for cell, mark in enumerate(moment.position.view) if mark.isdigit()}
        assert len(shown) == moment.opened.bit_count()
        assert all(not layout.is_mine(cell) and mark == str(layout.number(cell)) for cell, mark in shown.items())


@pytest.mark.parametrize("pattern", [Pattern.ONE_TWO_TWO_ONE, Pattern.ONE_THREE_ONE, Pattern.COUNTING, Pattern.CASES])
def test_few_moments_are_worth_a_hint_for_a_rare_pattern_and_some_of_those_have_it(pattern):
    played = list(islice(moments(Random(1), plain=False, stuck=pattern is not Pattern.ONE_TWO_TWO_ONE), 600))
    likely = [moment for moment in played if moment.may_show(pattern)]
    assert len(likely) < len(played) / 4
    hints = (hint(moment.position) for moment in likely)
    assert any(found.steps and main_pattern(found.steps) is pattern for found in hints)
