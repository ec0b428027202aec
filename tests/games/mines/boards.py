"""Boards and positions for the tests of Minesweeper's rules and solvers."""

from itertools import combinations

from hypothesis import strategies as st

from games.mines.generator import deal
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.rules import FLAG, HIDDEN, Action, Click, Position, play
from games.mines.solver.risk import risks

EXPERT = Grid(16, 30)
LARGEST = Grid(50, 50)


def position_of(rows, mines):
    return Position(Grid(len(rows), len(rows[0])), mines, "".join(rows))


def untouched(layout):
    return Position.untouched(layout.grid, layout.mine_count)


def opens(*cells):
    return tuple(Click(Action.OPEN, cell) for cell in cells)


def flags(*cells):
    return tuple(Click(Action.FLAG, cell) for cell in cells)


def after(layout, clicks, start=None):
    position = start or untouched(layout)
    for click in clicks:
        position = play(layout, position, click)
    return position


def safe_cells(layout):
    return [cell for cell in range(layout.grid.size) if not layout.is_mine(cell)]


def closed(position):
    return [cell for cell, mark in enumerate(position.view) if mark in (HIDDEN, FLAG)]


def numbers(position):
    return [cell for cell, mark in enumerate(position.view) if mark.isdigit()]


def random_layout(grid, mines, rng):
    return Layout.from_mines(grid, rng.sample(range(grid.size), mines))


def scattered(layout, count, rng):
    """Safe cells that each open only themselves, all over the board: the hardest thing to count."""
    return rng.sample([cell for cell in safe_cells(layout) if layout.number(cell)], count)


def lucky_game(layout, first):
    """Each position and cell of a win by a player who takes the least risky cell that has no mine."""
    position, waiting = untouched(layout), [first]
    while not position.won:
        if not waiting:
            odds = {cell: risk for cell, risk in risks(position).items() if not layout.is_mine(cell)}
            waiting = [cell for cell in odds if not odds[cell]] or [min(odds, key=odds.get)]
        cell = waiting.pop()
        if position.view[cell] == HIDDEN:
            yield position, cell
            position = play(layout, position, Click(Action.OPEN, cell))


def hard_positions(grid, mines, games, rng):
    """Each moment in some lucky games at which all that was safe a moment ago has been opened."""
    for _ in range(games):
        first = rng.randrange(grid.size)
        layout = deal(grid, mines, first, rng)
        position = after(layout, opens(first))
        while not position.won:
            yield position
            odds = risks(position)
            luckiest = min((cell for cell in odds if not layout.is_mine(cell)), key=odds.get)
            for cell in [luckiest, *(cell for cell in odds if not odds[cell])]:
                if position.view[cell] == HIDDEN:
                    position = after(layout, opens(cell), position)


def fitting_layouts(position, heeded, *, total=True):
    """Brute force: every set of mines that fits some of the numbers, and the mine total if asked."""
    around = position.grid.neighbours
    cells = closed(position)
    for count in [position.mine_count] if total else range(len(cells) + 1):
        for mines in map(set, combinations(cells, count)):
            if all(len(mines.intersection(around[cell])) == int(position.view[cell]) for cell in heeded):
                yield mines


def brute_force_risks(position):
    fitting = list(fitting_layouts(position, numbers(position)))
    return {cell: sum(cell in mines for mines in fitting) / len(fitting) for cell in closed(position)}


@st.composite
def layouts(draw, longest_side):
    rng = draw(st.randoms(use_true_random=True))
    grid = Grid(rng.randint(2, longest_side), rng.randint(2, longest_side))
    return random_layout(grid, rng.randint(1, grid.size // 2), rng)


@st.composite
def small_positions(draw, most_closed):
    """Games in play that brute force can count, with some flags, right or wrong."""
    layout, rng = draw(layouts(5)), draw(st.randoms(use_true_random=True))
    safe = safe_cells(layout)
    hidden = rng.sample(safe, rng.randint(1, max(1, min(len(safe), most_closed - layout.mine_count))))
    view = [
        rng.choice([HIDDEN] * 5 + [FLAG]) if layout.is_mine(cell) or cell in hidden else str(layout.number(cell))
        for cell in range(layout.grid.size)
    ]
    return Position(layout.grid, layout.mine_count, "".join(view))
