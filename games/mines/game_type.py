"""Minesweeper's `GameType`: how the site starts, plays and scores it."""

from collections.abc import Mapping, Sequence

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.mines import board_html, dealing, levels, pace, stored_stats
from games.mines.click_log import TimedClick
from games.mines.clicks import ClicksResult, play_clicks, store_clicks
from games.mines.controls import CONTROLS
from games.mines.forms import MinesForm, read_clicks
from games.mines.grid import Grid
from games.mines.layout import Layout
from games.mines.models import Board
from games.mines.rivals import MINES_RIVALS
from games.mines.rules import Position
from games.mines.visible_state import VisibleMines
from games.protocol import GameType, Json, ScoreNotes, Suspicion
from games.puzzles import Level, Puzzle


class Mines(GameType[Board, TimedClick, ClicksResult]):
    key = "mines"
    title = _("Minesweeper")
    levels: Mapping[str, Level] = levels.LEVELS
    default_level = levels["beginner"]
    daily_level = levels["intermediate-no-guess"]
    one_puzzle_per_race = True
    form = MinesForm
    state_name = "board"
    urls = "games.mines.urls"
    kept_after_move = ("action", "cell")
    draft_fields = ("action",)
    pausable = True
    controls = CONTROLS
    setting_fields = ("rows", "cols", "mine_count", "no_guess", "given")
    score_notes = ScoreNotes(
        best=_("Each player's fastest win."),
        average=_("Average time of a win. You need 5 wins to be listed."),
        stats=_("A game with a hint counts as a loss. Best and average are of wins without a pause."),
        speed=_("Each player's highest 3BV/s in a win. 3BV is the fewest clicks that clear a board without chording."),
    )
    stats = stored_stats.STATS
    speed = stored_stats.SPEED
    style = stored_stats.NO_FLAGS
    rivals = MINES_RIVALS

    def puzzle(self, level: Level) -> Puzzle:
        grid, mine_count, _min_bbbv = levels.SIZES[level.name]
        return levels.random_puzzle(grid, mine_count, no_guess=level.variant == levels.NO_GUESS)

    def given_puzzle(self, state: Board) -> Puzzle | None:
        return levels.given_puzzle(state.layout) if state.given and state.layout else None

    def puzzle_at(self, state: Board, turn: int) -> Puzzle | None:
        replay = self.visible(state, with_moves=True, with_answer=True).replay
        if replay is None:
            return None
        spec = levels.given_puzzle(replay.layout).spec | {"first_view": replay.position_to_retry(turn).view}
        return Puzzle(state.game.level_info, spec)

    def for_event(self, puzzle: Puzzle) -> Puzzle:
        return dealing.for_event(puzzle)

    def draw(self, puzzle: Puzzle) -> Puzzle:
        return dealing.draw(puzzle)

    def summary(self, spec: Json) -> str:
        words = ngettext("%(rows)s×%(cols)s, %(mines)s mine", "%(rows)s×%(cols)s, %(mines)s mines", spec["mine_count"])
        parts = [words % {"rows": spec["rows"], "cols": spec["cols"], "mines": spec["mine_count"]}]
        if spec.get("given"):
            parts.append(gettext("chosen board"))
        elif spec["no_guess"] and not levels.name_of(Grid(spec["rows"], spec["cols"]), spec["mine_count"]):
            parts.append(gettext("no-guess"))  # a standard level's title already says so
        return " · ".join(parts)

    def form_fields(self, spec: Json) -> Json:
        return {"rows": spec["rows"], "cols": spec["cols"], "mines": spec["mine_count"]}

    def answer(self, spec: Json) -> Json:
        layout = Layout(Grid(spec["rows"], spec["cols"]), spec["mines"])
        return {"grid": layout.grid, "cells": board_html.solved_cells(layout)}

    def create(self, game_id: int, spec: Json) -> bool:
        board = Board(game_id=game_id, **spec)
        board.view = board.opening.view
        board.save(force_insert=True)
        return board.start is not None

    def read_moves(self, state: Board, fields: Mapping[str, Sequence[str]]) -> Sequence[TimedClick]:
        return read_clicks(fields, state.grid)

    def play(self, state: Board, moves: Sequence[TimedClick]) -> ClicksResult:
        return play_clicks(state, moves)

    def store(self, state: Board, result: ClicksResult, clock_ms: int) -> None:
        store_clicks(state, result, clock_ms)

    def hinted_moves(self, state: Board) -> frozenset[int] | None:
        hint = self.visible(state, with_moves=True, with_answer=False).hint()
        return hint.found.cells if hint else None

    def progress(self, state: Board) -> float:
        return state.position.progress

    def score(self, state: Board, *, won: bool) -> int | None:
        return state.game.elapsed_ms if won and not state.game.was_paused else None

    def measure(self, state: Board) -> None:
        stored_stats.store_stats(state)

    def visible(self, state: Board, *, with_moves: bool, with_answer: bool) -> VisibleMines:
        game = state.game
        return VisibleMines(
            position=state.position if with_moves else Position.untouched(state.grid, state.mine_count),
            layout=state.layout if with_answer else None,
            opening=state.opening if with_answer else None,
            stats=state.stats if with_answer else None,
            start=state.start if with_moves else None,
            no_guess=state.no_guess,
            given=state.given,
            game_id=game.pk,
            turn=game.turn if with_moves else 0,
            elapsed_ms=game.clock_ms(),
            over=game.over,
            shows_hint=game.shows_hint,
            hinted=tuple(game.hinted_moves) if with_answer else (),
        )

    def suspects(self, recent: Sequence[Board]) -> tuple[Suspicion, Sequence[Board]]:
        won = [board for board in recent if board.game.won and not board.game.hinted]
        # `map` is lazy, so after an ordinary win only that one board is measured.
        return Suspicion.PACE, won[: pace.count_too_fast(map(_win, won))]


def _win(board: Board) -> pace.Win:
    bbbv = Layout(board.grid, board.mines).bbbv()
    return pace.Win(board.grid.size, board.mine_count, bbbv, board.game.clock_ms(), board.given)
