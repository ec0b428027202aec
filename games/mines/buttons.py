"""Clicks as the Minesweeper community counts them: by the button, wasted ones included."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from typing import NamedTuple

from games.mines import rules
from games.mines.layout import Layout
from games.mines.rules import Action, Click, Position


class Button(StrEnum):
    LEFT = "left"
    RIGHT = "right"
    BOTH = "both"  # This is any chord, however it was made.


class MouseClick(NamedTuple):
    """A click as other programs know it. Unlike this site's, their left button never chords."""

    button: Button
    cell: int  # A click beside the board has the grid's size here.
    at_ms: int
    changed: bool  # This says whether the click changed the board.

    @property
    def action(self) -> str:
        """The click's name in the click log."""
        if self.button is Button.RIGHT:
            return Action.FLAG
        return Action.OPEN if self.changed else self.button


class ClickCounts(NamedTuple):
    left: int
    right: int
    chords: int


def by_button(layout: Layout, position: Position, log: Iterable[tuple[str, int, int, bool]]) -> Iterator[MouseClick]:
    """Tell the button of each click in a log that begins at this position. An `open` on a number is a chord."""
    for action, cell, at_ms, changed in log:
        if action == Action.OPEN:
            mark = position.view[cell]
            button = Button.BOTH if mark.isdigit() and (changed or mark != "0") else Button.LEFT
        else:
            button = Button.RIGHT if action == Action.FLAG else Button(action)
        yield MouseClick(button, cell, at_ms, changed)
        if changed:
            position = rules.play(layout, position, Click(Action(action), cell))


def clicks_to(layout: Layout, target: Position, first: int | None) -> Iterator[MouseClick]:
    """Make up clicks that lead from a blank board to a position that a player was given, beginning at `first`."""
    position = Position.untouched(target.grid, target.mine_count)
    cells = sorted(range(target.grid.size), key=lambda cell: (cell != first, target.view[cell] != "0"))
    flags = [Click(Action.FLAG, cell) for cell in cells if target.view[cell] == rules.FLAG]
    for click in flags + [Click(Action.OPEN, cell) for cell in cells if target.view[cell].isdigit()]:
        if position.view[click.cell] == rules.HIDDEN:
            position = rules.play(layout, position, click)
            yield MouseClick(Button.RIGHT if click.action is Action.FLAG else Button.LEFT, click.cell, 0, True)


def count_clicks(clicks: Iterable[MouseClick]) -> ClickCounts:
    counts = Counter(click.button for click in clicks)
    return ClickCounts(counts[Button.LEFT], counts[Button.RIGHT], counts[Button.BOTH])


def since_game_began(clicks: Sequence[MouseClick]) -> Sequence[MouseClick]:
    """Drop the clicks from before the game began. It has not begun while no cell is open and no flag stands."""
    return clicks[max(_blank_after(clicks), default=0) :]


def _blank_after(clicks: Sequence[MouseClick]) -> Iterator[int]:
    flags: set[int] = set()
    for count, click in enumerate(clicks, 1):
        if click.changed and click.button is not Button.RIGHT:
            return
        if click.changed:
            flags ^= {click.cell}
        if not flags:
            yield count
