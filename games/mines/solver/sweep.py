"""Counting the layouts of a component of clues without listing them.

Cells that touch the same clues are alike, so they form a group. The sweep gives each group in turn its
mines. All that the later groups care about is what each clue still needs, so that is the state, and layouts
that reach the same state are counted together.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from math import comb
from typing import NamedTuple

from games.mines.solver.budget import Budget
from games.mines.solver.clues import Clue, covered

Tally = dict[int, int]  # for each count of mines, a number of layouts

NEED_BITS = 4  # a state is one integer, with this many bits for what each clue still needs
NEED_MASK = (1 << NEED_BITS) - 1
CHOICES = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]  # no group is larger than 8

CLUE_COST = 30
STATE_COST = 8
MOVE_COST = 4


class GroupMoves(NamedTuple):
    """The ways to give one group its mines. The states before it are numbered from 0, and so are those after."""

    cells: list[int]
    moves: list[tuple[int, int, int]]  # state before, mines put in the group, state after


def sweep(clues: Sequence[Clue], budget: Budget) -> list[GroupMoves]:
    """Every way to satisfy the clues, as the paths from state 0 before the steps to state 0 after them."""
    budget.spend(CLUE_COST * len(clues))
    room = [len(clue.cells) for clue in clues]
    states = {sum(clue.mines << index * NEED_BITS for index, clue in enumerate(clues)): 0}
    steps = []
    for touched, cells in _groups(clues):
        budget.spend(len(states) * (STATE_COST + len(clues) // 100))
        size, limits, one_mine = len(cells), [], 0
        for index in touched:
            room[index] -= size
            limits.append((index * NEED_BITS, room[index]))
            one_mine += 1 << index * NEED_BITS
        following: dict[int, int] = {}
        moves = []
        for state, before in states.items():
            fewest, most = 0, size
            for shift, room_left in limits:
                need = state >> shift & NEED_MASK
                if need < most:
                    most = need
                if need - room_left > fewest:
                    fewest = need - room_left
            for mines in range(fewest, most + 1):
                moves.append((before, mines, following.setdefault(state - mines * one_mine, len(following))))
        steps.append(GroupMoves(cells, moves))
        states = following
    return _without_dead_ends(steps)


def _groups(clues: Sequence[Clue]) -> Iterator[tuple[tuple[int, ...], list[int]]]:
    """Each group's clues (by index) and cells, in an order that leaves few clues unfinished at a time."""
    touching: defaultdict[int, tuple[int, ...]] = defaultdict(tuple)
    for index, clue in enumerate(clues):
        for cell in clue.cells:
            touching[cell] += (index,)
    groups = defaultdict(list)
    for cell, touched in touching.items():
        groups[touched].append(cell)
    waiting = {index: set(map(touching.__getitem__, clue.cells)) for index, clue in enumerate(clues)}
    begun: dict[int, set[tuple[int, ...]]] = {}
    while waiting:
        nearest_done = min(begun, key=lambda index: len(begun[index])) if begun else next(reversed(waiting))
        for touched in sorted(waiting[nearest_done]):
            yield touched, groups[touched]
            for index in touched:
                begun[index] = waiting[index]
                begun[index].remove(touched)
                if not begun[index]:
                    del begun[index], waiting[index]


def _without_dead_ends(steps: list[GroupMoves]) -> list[GroupMoves]:
    alive = {0}
    for step in reversed(steps):
        step.moves[:] = [move for move in step.moves if move[2] in alive]
        alive = {move[0] for move in step.moves}
    return steps


def possible_counts(steps: Sequence[GroupMoves]) -> int:
    """The counts of mines that the swept cells can hold, as a set of bits."""
    counts = {0: 1}
    for step in steps:
        following: defaultdict[int, int] = defaultdict(int)
        for before, mines, after in step.moves:
            following[after] |= counts[before] << mines
        counts = following
    return counts[0]


class Component:
    """The layouts of some clues. `tally` counts them by the mines that they use."""

    def __init__(self, clues: Sequence[Clue], budget: Budget) -> None:
        self._history: list[tuple[GroupMoves, dict[int, Tally]]] = []
        self._work = 0
        self.cells = frozenset(covered(clues))
        tallies: dict[int, Tally] = {0: {0: 1}}
        for step in sweep(clues, budget):
            work = sum([len(tallies[move[0]]) for move in step.moves]) + MOVE_COST * len(step.moves)
            budget.spend(work)
            self._work += work
            self._history.append((step, tallies))
            following: defaultdict[int, Tally] = defaultdict(dict)
            for before, mines, after in step.moves:
                choices, tally = CHOICES[len(step.cells)][mines], following[after]
                for used, ways in tallies[before].items():
                    tally[used + mines] = tally.get(used + mines, 0) + ways * choices
            tallies = following
            budget.spend(sum(map(len, tallies.values())))  # for the memory: they are kept for the way back
        self.tally = tallies[0]

    def layouts(self, count: int, bit: Mapping[int, int]) -> list[int]:
        """Every layout that has so many mines, each as the sum of its mines' bits."""
        partial = {(0, count): [0]}  # going backwards: by state, and by the mines that are still to be laid
        for step, tallies in reversed(self._history):
            bits = [bit[cell] for cell in step.cells]
            earlier: dict[tuple[int, int], list[int]] = defaultdict(list)
            for (state, left), layouts in partial.items():
                for before, mines, after in step.moves:
                    if after == state and left - mines in tallies[before]:
                        chosen = [sum(cells) for cells in combinations(bits, mines)]
                        earlier[before, left - mines] += [layout | more for layout in layouts for more in chosen]
            partial = earlier
        return partial[0, 0]

    def mined(self, outside: Tally, budget: Budget) -> Iterator[tuple[list[int], int]]:
        """Each group, with the layouts of the whole board in which a given cell of it is a mine.

        `outside` holds the ways to finish the board for each count of mines on this component.
        """
        budget.spend(self._work * (1 + max(outside.values()).bit_length() // 1000) // 2)
        endings: dict[int, Tally] = {0: outside}
        for step, tallies in reversed(self._history):
            earlier = {state: dict.fromkeys(tally, 0) for state, tally in tallies.items()}
            size, mines_in_all_layouts = len(step.cells), 0
            for before, mines, after in step.moves:
                choices, source, target = CHOICES[size][mines], endings[after], earlier[before]
                for used, ways in tallies[before].items():
                    ways_on = source[used + mines] * choices
                    target[used] += ways_on
                    if mines:
                        mines_in_all_layouts += ways * mines * ways_on
            yield step.cells, mines_in_all_layouts // size
            endings = earlier
