"""Plays clicks on a stored board, and works out what must be saved."""

from collections.abc import Sequence
from dataclasses import dataclass

from accounts import quota
from common.refusal import Refusal, gettext_noop
from games.mines import board_html, levels, rules
from games.mines.buttons import Button
from games.mines.click_log import MAX_IDLE_CLICKS, LoggedClick, TimedClick, clamp_times, write_log
from games.mines.dealing import deal
from games.mines.layout import Layout
from games.mines.models import Board
from games.mines.rules import HIDDEN, Action, Click, Position
from games.protocol import MoveResult, Status

Played = list[tuple[TimedClick, bool]]  # Each click comes with whether it changed the game.


@dataclass(frozen=True, kw_only=True)
class ClicksResult(MoveResult):
    layout: Layout | None
    position: Position
    played: Played


def play_clicks(board: Board, clicks: Sequence[TimedClick]) -> ClicksResult:
    layout, position, played = _apply(board, clicks)
    made = [click for click, changed in played if changed]
    if board.game.turn + len(made) > rules.MAX_MOVES:
        raise Refusal(gettext_noop("A game holds at most 10,000 moves. You can still give up."))
    if board.idle_clicks is None or board.idle_clicks >= MAX_IDLE_CLICKS:
        played = [(click, True) for click in made]
    return ClicksResult(
        turns=len(made),
        status=Status.after(won=position.won, lost=position.lost),
        starts_clock=any(click.action == Action.OPEN for click in made),
        kilobytes=quota.size_of_moves(board.game.turn + (board.idle_clicks or 0), len(played)),
        changes={"changes": board_html.changes(board.view, position.view)},
        layout=layout,
        position=position,
        played=played,
    )


def store_clicks(board: Board, result: ClicksResult, clock_ms: int) -> None:
    log = _timed(result.played, board.last_click_ms, clock_ms, ends=result.status != Status.PLAYING)
    board.mines, board.view = result.layout.marks if result.layout else "", result.position.view
    board.last_click_ms = log[-1].at_ms if log else board.last_click_ms
    board.store(more_idle_clicks=len(log) - result.turns)
    write_log(board.pk, board.game.turn - result.turns, log)


def _apply(board: Board, clicks: Sequence[TimedClick]) -> tuple[Layout | None, Position, Played]:
    """Play clicks in order until the game ends, dealing at the first open."""
    layout, position = board.layout, board.position
    played: Played = []
    for click in clicks:
        before, mark = position, position.view[click.cell]
        opens = (click.action == Button.BOTH and mark.isdigit()) or (click.action == Button.LEFT and mark == HIDDEN)
        action = Action.OPEN if opens else click.action
        if layout is None and action == Action.OPEN and mark == HIDDEN:
            layout = _deal(board, click.cell)
        if action == Action.FLAG:
            position = rules.toggle_flag(position, click.cell)
        elif action == Action.OPEN and layout is not None:
            position = rules.play(layout, position, Click(Action.OPEN, click.cell))
        played.append((click._replace(action=action), position.view != before.view))
        if position.over:
            break
    return layout, position, played


def _deal(board: Board, start: int) -> Layout:
    floor = levels.min_bbbv(board.game.level_info)
    return deal(board.grid, board.mine_count, start, no_guess=board.no_guess, min_bbbv=floor)


def _timed(played: Played, earliest: int, clock_ms: int, *, ends: bool) -> list[LoggedClick]:
    times = [click.at_ms for click, _ in played]
    if ends:
        times[-1] = clock_ms  # A replay must last as long as the server says that the game did.
    return [
        LoggedClick(click.action, click.cell, at_ms, changed)
        for (click, changed), at_ms in zip(played, clamp_times(times, earliest, clock_ms), strict=True)
    ]
