"""The solver's steps in words. Where a step reads two or three numbers, the board letters them in the same order."""

from string import ascii_uppercase

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from common.sentences import joined
from games.mines.rules import FLAG, HIDDEN, Position
from games.mines.solver.clues import Clue
from games.mines.solver.patterns import fewest_shared
from games.mines.solver.steps import Case, Pattern, Step

PATTERN_NAMES = {
    Pattern.ALL_MINES: gettext_lazy("All mines"),
    Pattern.ALL_SAFE: gettext_lazy("All safe"),
    Pattern.ONE_ONE: gettext_lazy("The 1-1 pattern"),
    Pattern.ONE_TWO: gettext_lazy("The 1-2 pattern"),
    Pattern.ONE_TWO_ONE: gettext_lazy("The 1-2-1 pattern"),
    Pattern.ONE_TWO_TWO_ONE: gettext_lazy("The 1-2-2-1 pattern"),
    Pattern.REDUCED_ONE_ONE: gettext_lazy("A reduced 1-1"),
    Pattern.REDUCED_ONE_TWO: gettext_lazy("A reduced 1-2"),
    Pattern.REDUCED_ONE_TWO_ONE: gettext_lazy("A reduced 1-2-1"),
    Pattern.HOLE: gettext_lazy("A hole"),
    Pattern.TRIANGLE: gettext_lazy("A triangle"),
    Pattern.COUNTING: gettext_lazy("Counting mines"),
    Pattern.ONE_THREE_ONE: gettext_lazy("The 1-3-1 corner"),
    Pattern.TWO_TWO_TWO: gettext_lazy("The 2-2-2 corner"),
    Pattern.CHAIN: gettext_lazy("A chain"),
    Pattern.COMBINATIONS: gettext_lazy("Combinations"),
    Pattern.CASES: gettext_lazy("Trying a case"),
}
ROWS = (Pattern.ONE_TWO_ONE, Pattern.REDUCED_ONE_TWO_ONE, Pattern.ONE_TWO_TWO_ONE)


def letters(step: Step) -> dict[int, str]:
    """The letter that names each number of a step, by its cell. Empty if the step's words use no letters."""
    if step.case or step.by_total or step.pattern in (Pattern.ALL_MINES, Pattern.ALL_SAFE):
        return {}
    return {clue.origin: letter for clue, letter in zip(step.clues, ascii_uppercase, strict=False)}


def step_text(position: Position, step: Step) -> str:
    if step.case:
        return joined(supposition(step), failure(position, step, step.case))
    if step.mines_left is not None:
        return _counting(step, step.mines_left)
    if not letters(step):
        return _single(position, step)
    describe = _row if step.pattern in ROWS else _pair if len(step.clues) == 2 else _triple
    reductions = (_reduction(position, clue, letters(step)[clue.origin]) for clue in step.clues)
    return joined(*reductions, *describe(step))


def supposition(step: Step) -> str:
    return joined(
        _("No simple pattern helps here, so try a case."),
        _("Suppose that the cell marked ? is a mine.") if step.safe else _("Suppose that the cell marked ? is safe."),
    )


def failure(position: Position, step: Step, case: Case) -> str:
    if case.mines_needed is not None and step.mines_left is not None:
        trouble = _missed_total(case.mines_needed, step.mines_left)
    else:
        trouble = _missed_numbers(position, case.broken)
    return joined(trouble, _("So the cell marked ? is safe.") if step.safe else _("So the cell marked ? is a mine."))


def _single(position: Position, step: Step) -> str:
    if len(step.clues) > 1:
        return _("Each outlined number touches only as many closed cells as it says. So those cells are all mines.")
    number, cells = int(position.view[step.clues[0].origin]), len(step.cells)
    if not number:
        return _("This empty cell touches no mine, so all the cells around it are safe.")
    if step.safe:
        return ngettext(
            "This %(number)d already touches its mine, so its other cells are safe.",
            "This %(number)d already touches all its mines, so its other cells are safe.",
            number,
        ) % {"number": number}
    if cells == number == _closed_around(position, step.clues[0]):
        return ngettext(
            "This %(number)d touches only one closed cell, so that cell is a mine.",
            "This %(number)d touches only %(number)d closed cells, so they are all mines.",
            number,
        ) % {"number": number}
    return ngettext(
        "This %(number)d needs one more mine, and has only one cell left for it.",
        "This %(number)d needs %(cells)d more mines, and has only %(cells)d cells left for them.",
        cells,
    ) % {"number": number, "cells": cells}


def _closed_around(position: Position, clue: Clue) -> int:
    return sum(position.view[cell] in (HIDDEN, FLAG) for cell in position.grid.neighbours[clue.origin])


def _reduction(position: Position, clue: Clue, letter: str) -> str:
    number = int(position.view[clue.origin])
    found = number - clue.mines
    if not found:
        return ""
    return ngettext(
        "The %(number)d at %(letter)s already touches a mine, so it counts as a %(left)d.",
        "The %(number)d at %(letter)s already touches %(found)d mines, so it counts as a %(left)d.",
        found,
    ) % {"number": number, "letter": letter, "found": found, "left": clue.mines}


def _pair(step: Step) -> list[str]:
    first, second = step.clues
    if not step.mines:
        shared = ngettext(
            "Number A needs one mine. It must be in the dotted cells, and they touch B too.",
            "Number A needs %(mines)d mines. They must be in the dotted cells, and those touch B too.",
            first.mines,
        )
        return [shared % {"mines": first.mines}, _("That is all that B needs, so B's other cells are safe.")]
    return [
        _("Number B needs %(mines)d mines, but the dotted cells can hold only %(most)d, because of A.")
        % {"mines": second.mines, "most": first.mines},
        _rest_are_mines("B", len(step.mines)),
        _("The dotted cells then hold all that A needs, so A's other cells are safe.") if step.safe else "",
    ]


def _row(step: Step) -> list[str]:
    if step.pattern is Pattern.ONE_TWO_TWO_ONE:
        where = _("Each 2 can share only one mine with the 1 beside it, so its other mine faces the other 2.")
    else:
        where = _("The 2 can share only one mine with each 1, so its two mines face the 1s.")
    return [where, _("These two mines are all that the numbers need, so their other cells are safe.")]


def _triple(step: Step) -> list[str]:
    first, second, middle = step.clues
    if step.mines <= middle.cells and step.safe.isdisjoint(middle.cells):
        return [
            _("Number C needs %(mines)d mines. It can share at most %(first)d with A, and at most %(second)d with B.")
            % {"mines": middle.mines, "first": first.mines, "second": second.mines},
            _rest_are_mines("C", len(step.mines)) if step.mines else "",
            _("All the mines of A and B must touch C, so their other cells are safe.") if step.safe else "",
        ]
    return [
        _("Number A must share at least %(first)d of its mines with C, and B at least %(second)d.")
        % {"first": fewest_shared(first, middle), "second": fewest_shared(second, middle)},
        _("That is all that C needs."),
        _("So C's other cells are safe.") if step.safe else "",
        _("Numbers A and B can share no more, so their other cells are mines.") if step.mines else "",
    ]


def _rest_are_mines(letter: str, count: int) -> str:
    words = ngettext("So %(letter)s's other cell is a mine.", "So %(letter)s's other cells are mines.", count)
    return words % {"letter": letter}


def _counting(step: Step, left: int) -> str:
    if not left:
        return _("Every mine has been found, so all the other closed cells are safe.")
    if not step.clues:
        return joined(_mines_left(left), _("There are no more cells than that to hold them, so each is a mine."))
    needed = sum(clue.mines for clue in step.clues)
    return joined(
        _mines_left(left),
        ngettext(
            "The outlined number needs %(needed)d.",
            "The outlined numbers share no cell, and together need %(needed)d.",
            len(step.clues),
        )
        % {"needed": needed},
        _("That leaves none for the rest of the board, which is safe.")
        if step.safe
        else _("That leaves one for each cell in the rest of the board."),
    )


def _mines_left(left: int) -> str:
    return ngettext("%(left)d mine is left to find.", "%(left)d mines are left to find.", left) % {"left": left}


def _missed_total(needed: range, left: int) -> str:
    if left < needed.start:
        trouble = _("But this case would take at least %(count)d.") % {"count": needed.start}
    elif left >= needed.stop:
        trouble = _("But this case has room for only %(count)d.") % {"count": needed.stop - 1}
    else:
        trouble = _("But no way to finish this case takes exactly that many.")
    return joined(_mines_left(left), trouble)


def _missed_numbers(position: Position, broken: tuple[Clue, ...]) -> str:
    number = {"number": position.view[broken[0].origin]}
    if broken[0].mines < 0:
        return _("But then the outlined %(number)s would touch too many mines.") % number
    if broken[0].mines > len(broken[0].cells):
        return _("But then the outlined %(number)s would have no room for all its mines.") % number
    return _("But then there is no way to give every outlined number just the mines that it needs.")
