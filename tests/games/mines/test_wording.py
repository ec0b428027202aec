import re
from random import Random

import pytest
from django.utils import translation

from games.mines.grid import Grid
from games.mines.panels import panels
from games.mines.solver.hint import examine
from games.mines.solver.risk import risks
from games.mines.solver.steps import Pattern
from games.mines.wording import PATTERN_NAMES, step_text
from tests.games.mines.boards import hard_positions, position_of
from tests.games.mines.solver.examples import position_in
from tests.games.mines.solver.test_patterns import steps_in

LETTER = re.compile(r"\b[BCD]\b", re.ASCII)
SHARED = "Number A needs one mine. It must be in the dotted cells, and they touch B too. That is all that B needs, so"


@pytest.mark.parametrize(
    ("picture", "mines_left", "words"),
    [
        ("***/*5*", None, "This 5 touches only 5 closed cells, so they are all mines."),
        ("F*/2.", None, "This 2 needs one more mine, and has only one cell left for it."),
        ("Fss/.1.", None, "This 1 already touches its mine, so its other cells are safe."),
        ("##s/11.", None, SHARED),
        ("##s/22./F..", None, f"The 2 at B already touches a mine, so it counts as a 1. {SHARED}"),
        ("s##*/.12.", None, "B needs 2 mines, but the dotted cells can hold only 1, because of A. So B's other cell"),
        ("s*s*s/.121.", None, "so its two mines face the 1s."),
        ("s##*/.13#/..1#/...s", None, "C needs 3 mines. It can share at most 1 with A, and at most 1 with B."),
        ("*##s/.22#/..2#/...*", None, "at least 1 of its mines with C, and B at least 1. That is all that C needs."),
        ("##s/1..", 1, "1 mine is left to find. The outlined number needs 1. That leaves none"),
    ],
)
def test_a_step_is_told_from_its_own_numbers(picture, mines_left, words):
    (step,) = steps_in(picture, mines_left)
    assert words in step_text(position_in(picture), step)


def test_a_case_shows_what_is_supposed_what_follows_and_what_fails():
    position = position_of(["#2#2#", "##1##", "12###", "01###"], 5)
    supposed, *following, failed = panels(position, examine(position, 13).steps)
    assert "try a case. Suppose that the cell marked ? is a mine." in supposed.text
    assert {panel.title for panel in following} == {"If so…"}
    assert failed.text.startswith("5 mines are left to find. But this case")
    assert failed.text.endswith("So the cell marked ? is safe.")


def test_every_pattern_has_a_name():
    assert set(PATTERN_NAMES) == set(Pattern)


@pytest.fixture(scope="module")
def chains():
    positions = hard_positions(Grid(6, 12), 17, 12, Random(4))
    certain = [(position, cell) for position in positions for cell, risk in risks(position).items() if risk in (0, 1)]
    return dict.fromkeys((position, examine(position, cell).steps) for position, cell in certain)


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_every_chain_met_in_play_can_be_told_and_drawn_with_the_letters_that_it_uses(chains, language):
    with translation.override(language):
        for position, steps in chains:
            for panel in panels(position, steps):
                drawn = panel.picture.cells
                assert drawn.count("proof") >= len(panel.marks) > 0
                assert ("?" in panel.text) <= ("supposed" in drawn)
                assert all(f"letter-{letter.lower()}" in drawn for letter in LETTER.findall(panel.text))
