"""Drills on exact endings: no cell is safe, and some guesses win more often than others."""

from collections.abc import Collection, Iterator, Set
from contextlib import suppress
from itertools import islice
from random import Random

from games.mines.grid import Grid
from games.mines.layout import SAFE, Layout
from games.mines.rules import FLAG, HIDDEN, Position
from games.mines.solver.bitboard import Bitboard, pick
from games.mines.solver.budget import Budget, OverBudget
from games.mines.solver.ending import SeparateGame, separate_games
from games.mines.solver.knowledge import Knowledge
from games.mines.solver.logic_player import LogicPlayer
from games.mines.solver.outcomes import Outcomes, outcomes
from games.mines.solver.risk import LayoutCount
from training.solver_results import HARDEST, Drill

GUESSING = "guessing"  # the pattern of these drills

BOARD = Bitboard(Grid(5, 6))
MINE_COUNTS = range(7, 10)  # on a smaller or emptier board, the same few endings keep turning up
CELL_COUNTS = range(6, 12)  # that are still in doubt
MOST_LUCK = 1 / 2  # the share of those that may be right answers
BASE_DIFFICULTY, FOR_A_LAYOUT, FOR_A_RISKIER_BEST = 900, 50, 300
FEWEST_LAYOUTS = 16  # the limit on layouts grows with the difficulty, from this
COMPARED = 6  # after this many endings, one will do in which some safest click is right


def make_ending_drill(rng: Random, difficulty: int) -> Drill:
    """The end of a game that is played on the spot, in which the lowest risk misleads if a short search finds one."""
    most_layouts = max(FEWEST_LAYOUTS, (difficulty - BASE_DIFFICULTY) // FOR_A_LAYOUT)
    compared = []
    for position, found in islice(_clear_choices(rng, most_layouts), COMPARED):
        if set(found.safest).isdisjoint(found.best):
            return _drill(position, found)
        compared.append((position, found))
    return _drill(*max(compared, key=lambda each: len(set(each[1].safest) - set(each[1].best))))


def ending_drill_from(layout: Layout, position: Position, opened: Collection[int]) -> Drill | None:
    """The part of a game in which a poor guess was made, as a board of its own.

    None if it is not exact, or if no single click in it is a mistake, as when a chord took two risks at once.
    """
    with suppress(OverBudget):
        known = Knowledge(position)
        known.learn(LayoutCount(known, Budget()).risks())
        game = next(game for game in separate_games(known, Budget()) if not game.cells.isdisjoint(opened))
        pieces = (
            each for each in _pieces(layout, game) if LayoutCount(Knowledge(each), Budget()).total == game.layouts
        )
        piece = next(pieces, position)
        found = outcomes(piece)
        if len(found.good) < len(found.in_doubt):
            return _drill(piece, found)
    return None


def _clear_choices(rng: Random, most_layouts: int) -> Iterator[tuple[Position, Outcomes]]:
    """Endings in which luck seldom finds a best click, and every other click is a mistake."""
    for position in _endings(rng, most_layouts):
        found = outcomes(position)
        if found.good == found.best and len(found.best) <= MOST_LUCK * len(found.in_doubt):
            yield position, found


def _endings(rng: Random, most_layouts: int) -> Iterator[Position]:
    """Endless positions with no safe cell and few layouts."""
    grid = BOARD.grid
    while True:
        first = BOARD.only(rng.randrange(grid.size))
        mines = pick(BOARD.everything ^ BOARD.grow(first), rng.choice(MINE_COUNTS), rng)
        game = LogicPlayer(BOARD, mines, first, Budget())
        while not game.solve():
            if (game.unopened | game.unflagged).bit_count() in CELL_COUNTS:
                closed = {cell for cell in range(grid.size) if not BOARD.only(cell) & game.opened}
                position = _position(BOARD.layout(mines), closed)
                count = LayoutCount(Knowledge(position), Budget())
                if count.total <= most_layouts and all(count.risks().values()):
                    yield position
            game.opened |= pick(game.unopened, 1, rng)


def _pieces(layout: Layout, game: SeparateGame) -> Iterator[Position]:
    """Ever larger boards that hold the game's cells and the mines beside them.

    A piece is the same game only if its numbers prove those mines, which leaves it with as many layouts.
    """
    grid = layout.grid
    closed = game.cells | {near for cell in game.cells for near in grid.neighbours[cell] if layout.is_mine(near)}
    for margin in (1, 2):
        rows, cols = (
            [line for line in range(size) if any(abs(line - other) <= margin for other in used)]
            for size, used in zip((grid.rows, grid.cols), zip(*map(grid.place, game.cells), strict=True), strict=True)
        )
        cells = [grid.cell(row, col) for row in rows for col in cols]
        marks = "".join(layout.marks[cell] if cell in closed else SAFE for cell in cells)
        small = Layout(Grid(len(rows), len(cols)), marks)
        yield _position(small, {index for index, cell in enumerate(cells) if cell in closed})


def _position(layout: Layout, closed: Set[int]) -> Position:
    view = "".join(HIDDEN if cell in closed else str(layout.number(cell)) for cell in range(layout.grid.size))
    return Position(layout.grid, layout.mine_count, view)


def _drill(position: Position, found: Outcomes) -> Drill:
    grid, view = position.grid, list(position.view)
    for cell, each in found.by_cell.items():
        view[cell] = HIDDEN if each.survives else FLAG
    solution = {
        "good": [list(grid.place(cell)) for cell in found.good],
        "win_chances": [[*grid.place(cell), each] for cell, each in found.win_chances.items() if view[cell] == HIDDEN],
    }
    riskier = set(found.safest).isdisjoint(found.good)
    difficulty = min(BASE_DIFFICULTY + FOR_A_LAYOUT * found.layouts + FOR_A_RISKIER_BEST * riskier, HARDEST)
    return Drill({"view": grid.split("".join(view)), "mines": position.mine_count}, solution, GUESSING, difficulty)
