"""Checking an explanation from its own stated premises, by trying every way to place the mines."""

from itertools import combinations

from tests.games.mines.boards import closed


def placements(position, origins, mines, safe):
    """Each set of mines, among the unsettled cells beside some numbers, that makes those numbers right."""
    hidden = set(closed(position))
    clues = [(hidden.intersection(position.grid.neighbours[at]), int(position.view[at])) for at in origins]

    def extend(mined, decided, waiting):
        if not waiting:
            yield mined - mines
            return
        cells, need = min(waiting, key=lambda clue: len(clue[0] - decided))
        rest = [clue for clue in waiting if clue[0] is not cells]
        if (missing := need - len(cells & mined)) >= 0:
            for more in combinations(cells - decided, missing):
                yield from extend(mined | set(more), decided | cells, rest)

    return extend(set(mines), mines | safe, clues)


def can_be(position, step, cell, *, mined, mines, safe):
    """Whether the step's numbers, and the total if it names it, allow the cell to be a mine, or to be safe."""
    origins = [clue.origin for clue in step.clues]
    mines, safe = (mines | {cell}, safe) if mined else (mines, safe | {cell})
    touched = {other for origin in origins for other in position.grid.neighbours[origin]}
    free = len(set(closed(position)) - touched - mines - safe)
    return any(
        not step.by_total or 0 <= position.mine_count - len(mines) - len(placed) <= free
        for placed in placements(position, origins, mines, safe)
    )


def check_steps(position, steps, mines=frozenset(), safe=frozenset()):
    for step in steps:
        assert step.cells
        assert step.cells <= set(closed(position))
        assert step.mines_left in (None, position.mine_count - len(mines))
        for clue in step.clues:  # the words quote these counts
            around = set(closed(position)).intersection(position.grid.neighbours[clue.origin])
            assert around - clue.cells <= mines | safe
            assert clue.mines == int(position.view[clue.origin]) - len((around - clue.cells) & mines)
        for cell in step.cells - mines - safe:
            assert not can_be(position, step, cell, mined=cell in step.safe, mines=mines, safe=safe)
        if step.case:
            _check_case(position, step, mines | step.safe, safe | step.mines)
        mines, safe = mines | step.mines, safe | step.safe
        assert mines.isdisjoint(safe)
    return mines, safe


def _check_case(position, step, mines, safe):
    case = step.case
    found = len(mines) - len(step.safe)
    mines, safe = check_steps(position, case.steps, mines, safe)
    origins = [clue.origin for clue in case.broken]
    counts = {len(mines) - found + len(placed) for placed in placements(position, origins, mines, safe)}
    if case.mines_needed is None:
        assert not counts
        return
    touched = {other for origin in origins for other in position.grid.neighbours[origin]}
    free = len(set(closed(position)) - touched - mines - safe)
    assert case.mines_needed == range(min(counts), max(counts) + free + 1)
