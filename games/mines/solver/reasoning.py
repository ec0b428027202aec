"""Reasoning as a person does: the simplest pattern that helps, and again, remembering why each cell is known."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from games.mines.rules import Position
from games.mines.solver import patterns
from games.mines.solver.budget import Budget
from games.mines.solver.clues import Clue, ClueGraph, closed_cells, read
from games.mines.solver.steps import Pattern, Step

SINGLE_COST, PAIR_COST, TRIPLE_COST = 1, 50, 100  # for each clue
STEP_COST = 20
COUNTED_CLUES = 40  # with more in sight, nobody counts mines
SEPARATE_STEPS = 4  # more all-mines steps than this at the start of a chain are told as one


class _Reason(NamedTuple):
    round: int
    step: Step
    premises: frozenset[int]  # the cells that the step takes as settled


class Reasoning:
    def __init__(self, position: Position, budget: Budget) -> None:
        self.position = position
        self.budget = budget
        self.unknown = closed_cells(position)
        self.mines: set[int] = set()
        self.safe: set[int] = set()
        self.clues: dict[int, Clue] = {}  # those that still say something about unknown cells
        self._round = 0
        self._reasons: dict[int, list[_Reason]] = {}  # for each settled cell, from the round that settled it
        self._chains: dict[Step, tuple[Step, ...]] = {}
        self._read_around(self.unknown)

    @property
    def mines_left(self) -> int:
        return self.position.mine_count - len(self.mines)

    def advance(self) -> bool:
        """Take every step of the simplest kind that there is. False if no pattern helps."""
        return self.read_singles() or any(map(self.take, self._harder_steps()))

    def read_singles(self) -> bool:
        self.budget.spend(SINGLE_COST * len(self.clues))
        return self.take([self._in_full(step) for step in patterns.singles(self.clues.values())])

    def take(self, steps: list[Step]) -> bool:
        """Learn from steps that each follow from what is known so far."""
        settled = {cell for step in steps for cell in step.cells} & self.unknown
        if not settled:
            return False
        self.budget.spend(STEP_COST * len(steps))
        self._round += 1
        for reason in [_Reason(self._round, step, self._premises(step)) for step in steps]:
            for cell in reason.step.cells & settled:
                self._reasons.setdefault(cell, []).append(reason)
        self.mines.update(*(step.mines for step in steps))
        self.safe.update(*(step.safe for step in steps))
        self.unknown -= settled
        self._read_around(settled)
        return True

    def chain(self, cell: int) -> tuple[Step, ...]:
        """The steps that a settled cell rests on, ending with the one that settles it."""
        last = self._best_reason(cell, {cell})
        if last.step not in self._chains:
            self._chains[last.step] = _shortened([*self._steps_to(last.premises), last.step])
        return self._chains[last.step]

    def _steps_to(self, cells: Iterable[int]) -> list[Step]:
        needed, steps = set(cells), []
        while needed:
            self.budget.spend(STEP_COST + len(needed))
            latest = max(needed, key=lambda cell: (self._reasons[cell][0].round, cell))
            reason = self._best_reason(latest, needed)
            steps.append(reason.step)
            needed -= {cell for cell in reason.step.cells if self._reasons[cell][0].round == reason.round}
            needed |= reason.premises
        return steps[::-1]

    def _best_reason(self, cell: int, needed: set[int]) -> _Reason:
        return min(
            self._reasons[cell],
            key=lambda reason: (-len(needed & reason.step.cells), reason.step.pattern.rank, len(reason.premises)),
        )

    def _harder_steps(self) -> Iterator[list[Step]]:
        graph = ClueGraph(self.clues.values())
        self.budget.spend(PAIR_COST * len(graph.clues))
        yield patterns.pairs(self.position, graph)
        if len(graph.clues) <= COUNTED_CLUES:
            self.budget.spend(len(graph.clues) * (len(graph.clues) + len(self.unknown) // 10))
            yield list(patterns.counting(graph.clues, self.unknown, self.mines_left))
        self.budget.spend(TRIPLE_COST * len(graph.clues))
        yield list(patterns.triples(graph))

    def _in_full(self, step: Step) -> Step:
        """A number's step about all its cells, so that it does not rest on those which it could settle itself."""
        origin = step.clues[0].origin
        known = (self.mines if step.mines else self.safe).intersection(self.position.grid.neighbours[origin])
        if not known:
            return step
        cells = step.cells | known
        return next(patterns.singles([Clue(origin, cells, len(cells) if step.mines else 0)]))

    def _premises(self, step: Step) -> frozenset[int]:
        if step.by_total:
            return frozenset(self._reasons)
        neighbours = self.position.grid.neighbours
        near = (cell for clue in step.clues for cell in neighbours[clue.origin] if cell not in clue.cells)
        return frozenset(cell for cell in near if cell in self._reasons)

    def _read_around(self, cells: Iterable[int]) -> None:
        view, neighbours = self.position.view, self.position.grid.neighbours
        for origin in sorted(filter(lambda at: view[at].isdigit(), set().union(*(neighbours[cell] for cell in cells)))):
            clue = read(self.position, origin, self.unknown, self.mines)
            if clue.cells:
                self.clues[origin] = clue
            else:
                self.clues.pop(origin, None)


def _shortened(chain: list[Step]) -> tuple[Step, ...]:
    """Counting rests on every mine found so far, which may take dozens of numbers to show."""
    count = next((index for index, step in enumerate(chain) if step.pattern is not Pattern.ALL_MINES), 0)
    if count <= SEPARATE_STEPS:
        return tuple(chain)
    clues = tuple(sorted(step.clues[0] for step in chain[:count]))
    together = replace(chain[0], clues=clues, mines=frozenset[int]().union(*(clue.cells for clue in clues)))
    return (together, *chain[count:])
