"""Dealing mines once the first cell is known."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from random import Random, SystemRandom
from statistics import median_low
from typing import TypeVar

from common.refusal import Refusal, gettext_noop
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.solver.bitboard import Bitboard, pick
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.logic_player import LogicPlayer

T = TypeVar("T")

DEAL_STATES = 1_600_000
ADVICE_STATES = 900_000
PICK_COST = 40

# A challenge or an assignment is refused unless 9 boards can be dealt within SAMPLE_STATES. NEAR_STATES is six times
# as much, so about 50 boards can be tried for each of its players.
SAMPLE_SIZE = 9
SAMPLE_STATES = 2 * DEAL_STATES
NEAR_STATES = 12 * DEAL_STATES
EXPERT_CELLS = 480

# Dealing again is fair among solvable boards, while moving mines makes a board a little easier. So boards
# with no more mines than expert, and no denser, are dealt again: about one deal in ten passes.
FAIR_MINES = 99
FAIR_DENSITY = 99 / 480
FAIR_DEALS = 500

EASY_DENSITY = 0.25
EASY_STATES = DEAL_STATES // 8
EASY_DEALS = 3


def deal(grid: Grid, mine_count: int, first: int, rng: Random, *, no_guess: bool = False, min_bbbv: int = 0) -> Layout:
    """A random layout in which `first` is safe, and a zero if the mine count leaves room."""
    return next(_deals(grid, mine_count, first, rng, Budget(DEAL_STATES), no_guess=no_guess, min_bbbv=min_bbbv))


def typical_bbbv(grid: Grid, mine_count: int, first: int, rng: Random, *, min_bbbv: int) -> int:
    """The median 3BV of some no-guess boards. Boards near the median are common, so `deal_near` soon finds one."""
    deals = _deals(grid, mine_count, first, rng, Budget(SAMPLE_STATES), no_guess=True, min_bbbv=min_bbbv)
    return median_low(layout.bbbv() for layout in islice(deals, SAMPLE_SIZE))


def deal_near(grid: Grid, mine_count: int, first: int, rng: Random, *, min_bbbv: int, bbbv: int) -> Layout:
    """A no-guess layout whose 3BV is within 1 of `bbbv`, or within 2% on a board larger than expert."""
    margin = max(1, bbbv // 50) if grid.size > EXPERT_CELLS else 1
    with suppress(Refusal):
        for layout in _deals(grid, mine_count, first, rng, Budget(NEAR_STATES), no_guess=True, min_bbbv=min_bbbv):
            if abs(layout.bbbv() - bbbv) <= margin:
                return layout
    raise Refusal(gettext_noop("No board was found for you this time. Your attempt has not begun, so try again."))


def at_random(work: Callable[[Random], T]) -> T:
    """Gives `work` the system's secure generator, which cannot be sent to a solver's process as an argument."""
    return work(SystemRandom())


def _deals(
    grid: Grid, mine_count: int, first: int, rng: Random, budget: Budget, *, no_guess: bool, min_bbbv: int
) -> Iterator[Layout]:
    """Random layouts until the budget is spent, and then a `Refusal` that says what would work."""
    if not 0 < mine_count < grid.size:
        raise Refusal(gettext_noop("This board has room for 1 to %(most)s mines."), most=grid.size - 1)
    dealer = _Dealer(grid, mine_count, first, rng, budget)
    dealt = kept = False
    with suppress(OverBudget):
        for mines in dealer.solvable() if no_guess else dealer.shuffled():
            layout = dealer.board.layout(mines)
            dealt = True
            if not min_bbbv or layout.bbbv() >= min_bbbv:
                kept = True
                yield layout
            budget.spend(2 * grid.size)
    if dealt and not kept:
        raise Refusal(gettext_noop("No board with a 3BV of at least %(bbbv)s was found."), bbbv=min_bbbv)
    raise _advice(grid, mine_count, first, rng, min_bbbv)


def fair_start(layout: Layout) -> int:
    """The cell to open for every player of a layout that a person set. It shows as much as it can without winning."""
    safe = [cell for cell in range(layout.grid.size) if not layout.is_mine(cell)]
    if len(safe) < 2:
        raise Refusal(gettext_noop("This layout is won by its first click. Give it at least two safe cells."))
    openings = [opening for opening in layout.openings() if len(opening) < len(safe)]
    if openings:
        largest = max(openings, key=len)
        return min(largest, key=lambda cell: (layout.number(cell), cell))
    return min(filter(layout.number, safe), key=layout.number, default=safe[0])


class _Dealer:
    """Deals mines, as the bits of an integer, until the budget raises `OverBudget`."""

    def __init__(self, grid: Grid, mine_count: int, first: int, rng: Random, budget: Budget) -> None:
        self.board = board = Bitboard(grid)
        self.mine_count = mine_count
        self.first = board.only(first)
        self.rng = rng
        self.budget = budget
        self.allowed = board.everything ^ board.grow(self.first)
        if self.allowed.bit_count() < mine_count:
            self.allowed = board.everything ^ self.first

    def shuffled(self) -> Iterator[int]:
        while True:
            yield self._pick(self.allowed, self.mine_count)

    def solvable(self) -> Iterator[int]:
        fair = self.mine_count <= min(FAIR_MINES, FAIR_DENSITY * self.board.grid.size)
        for attempt, mines in enumerate(self.shuffled()):
            player = self._new_player(mines)
            if player.solve():
                yield mines
            elif not (fair and attempt < FAIR_DEALS) and (repaired := self._repair(player)):
                yield repaired

    def _repair(self, player: LogicPlayer) -> int | None:
        """Move mines out of the way wherever logic is stuck, or give this deal up."""
        for _ in range(3 * self.mine_count):
            if not self._move_a_mine(player):
                break
            if player.solve():
                # A move changes numbers that earlier steps relied on, so only a fresh start is proof.
                player = self._new_player(player.mines)
                if player.solve():
                    return player.mines
        return None

    def _move_a_mine(self, player: LogicPlayer) -> bool:
        """Move a mine from where play is stuck, if possible to a cell that no open number touches."""
        seen = self.board.grow(player.opened)
        unseen = self.board.everything ^ seen
        wall = player.flagged & self.board.grow(unseen)
        in_the_way = (player.unflagged & seen) or wall
        vacant = self.allowed & ~player.mines
        if not (in_the_way and vacant):
            return False
        source, target = self._pick(in_the_way, 1), self._pick((vacant & unseen) or vacant, 1)
        player.mines ^= source | target
        player.flagged &= ~source
        player.opened &= ~target
        return True

    def _new_player(self, mines: int) -> LogicPlayer:
        return LogicPlayer(self.board, mines, self.first, self.budget)

    def _pick(self, cells: int, count: int) -> int:
        self.budget.spend(PICK_COST + self.board.grid.size // 30)
        return pick(cells, count, self.rng)


def _advice(grid: Grid, mine_count: int, first: int, rng: Random, min_bbbv: int) -> Refusal:
    """The refusal of a no-guess board, with a mine count that works from the same cell."""
    far_cells = grid.size - 1 - len(grid.neighbours[first])
    if not far_cells:
        return Refusal(
            gettext_noop(
                "This cell touches every other, so no mine count gives a no-guess board from it, "
                "except %(works)s, which wins at once. Choose a larger board."
            ),
            works=grid.size - 1,
        )
    return Refusal(
        gettext_noop(
            "No no-guess board with %(mines)s mines was found for this size and first cell. "
            "A mine count of %(works)s works."
        ),
        mines=mine_count,
        # With a mine in every far cell, the first click opens all the others.
        works=_easy_count(grid, mine_count, first, rng, min_bbbv) or far_cells,
    )


def _easy_count(grid: Grid, failed: int, first: int, rng: Random, min_bbbv: int) -> int | None:
    """A lower mine count that is sure to work, since it was dealt several times on a small budget."""
    count = max(min(failed * 3 // 4, int(grid.size * EASY_DENSITY)), 2)
    for _ in range(ADVICE_STATES // EASY_STATES):
        if min(grid.rows, grid.cols) == 2:
            count -= count % 2  # no number tells apart the two cells across such a board, so mines come in pairs
        if not count:
            break
        dealer = _Dealer(grid, count, first, rng, Budget(EASY_STATES))
        deals = (mines for mines in dealer.solvable() if not min_bbbv or dealer.board.layout(mines).bbbv() >= min_bbbv)
        with suppress(OverBudget):
            for _ in range(EASY_DEALS):
                next(deals)
            return count
        count //= 2
    return None
