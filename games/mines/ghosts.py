"""A finished game of Minesweeper as a ghost. Players clear a board in different orders, so they compare by area."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from itertools import pairwise, product

from django.utils.translation import gettext

from games.mines import levels, rules
from games.mines.rules import Action, Position
from games.mines.visible_state import VisibleMines
from games.puzzles import Level, Puzzle
from training.ghosts.protocol import Area, Checkpoint, Split

AREA_SIDE = 5  # cells, roughly; a small board is still cut in three each way


class MinesGhosts:
    def puzzle(self, visible: VisibleMines, level: Level) -> Puzzle | None:
        """On a closed board the first click starts the clock, so it is made for the player."""
        if visible.layout is None:
            return None
        positions = (position for position, _at_ms in _positions(visible))
        opening = next((each for each in positions if each.closed_count < each.grid.size), None)
        if opening is None or opening.won or opening.lost:
            return None
        return Puzzle(level, levels.given_puzzle(visible.layout).spec | {"first_view": opening.view})

    def checkpoints(self, visible: VisibleMines, elapsed_ms: int) -> list[Checkpoint]:
        first_reached: dict[int, int] = {}
        for position, at_ms in _positions(visible):
            first_reached.setdefault(int(100 * position.progress), at_ms)
        return [Checkpoint(at_ms, percent / 100, f"{percent}%") for percent, at_ms in first_reached.items()]

    def splits(self, visible: VisibleMines) -> Mapping[Hashable, Split]:
        """The time before each click counts towards the area that was clicked."""
        if visible.layout is None:
            return {}
        grid, times = visible.layout.grid, [0, *(at_ms for _click, at_ms in visible.moves)]
        pauses: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for step, ((click, _at_ms), (before, after)) in enumerate(zip(visible.moves, pairwise(times), strict=True)):
            pauses[click.cell].append((after - before, step))
        splits: dict[Hashable, Split] = {}
        for rows, cols in product(_bands(grid.rows), _bands(grid.cols)):
            cells = [grid.cell(row, col) for row in rows for col in cols]
            if all(visible.layout.is_mine(cell) or visible.position.view[cell].isdigit() for cell in cells):
                here = [pause for cell in cells for pause in pauses[cell]]
                step = max(here)[1] if here else _step_nearest(visible, cells[len(cells) // 2])
                area = Area(cols.start, rows.start, len(cols), len(rows), grid.cols, grid.rows)
                splits[area] = Split(_name(rows, cols), sum(ms for ms, _step in here), f"?step={step}", area)
        return splits


def _positions(visible: VisibleMines) -> Iterator[tuple[Position, int]]:
    """The opening, and the position after each click that opened something, with their times."""
    if visible.layout is None or (position := visible.opening) is None:
        return
    yield position, 0
    for click, at_ms in visible.moves:
        position = rules.play(visible.layout, position, click)
        if click.action is Action.OPEN:
            yield position, at_ms


def _bands(side: int) -> list[range]:
    count = max(min(side, 3), round(side / AREA_SIDE))
    return [range(side * band // count, side * (band + 1) // count) for band in range(count)]


def _step_nearest(visible: VisibleMines, cell: int) -> int:
    """For an area that needed no click of its own, because it was opened from next door."""
    distances = [visible.position.grid.distance(cell, click.cell) for click, _at_ms in visible.moves]
    return distances.index(min(distances)) if distances else 0


def _name(rows: range, cols: range) -> str:
    return gettext("Rows %(rows)s, columns %(cols)s") % {"rows": _span(rows), "cols": _span(cols)}


def _span(band: range) -> str:
    return f"{band.start + 1}–{band.stop}" if len(band) > 1 else str(band.stop)
