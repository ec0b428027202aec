"""What a reader sees of a game of Minesweeper."""

from dataclasses import dataclass

from django.utils.functional import cached_property
from django.utils.safestring import SafeString

from games.mines import board_html, levels, queued_solver
from games.mines.forms import read_cell
from games.mines.hints import StagedHint
from games.mines.layout import Layout
from games.mines.models import Move
from games.mines.playback import Playback
from games.mines.replay import Replay
from games.mines.rules import Action, Click, Position
from games.mines.solver.hint import Hint, opening_cell
from games.mines.stats import Stats
from games.protocol import Json, MoveResult, Query
from games.puzzles import Level


@dataclass(frozen=True)
class VisibleMines:
    position: Position
    layout: Layout | None
    opening: Position | None  # None while the layout is hidden, since it is made from the layout
    stats: Stats | None  # None while the layout is hidden
    start: int | None
    no_guess: bool
    given: bool
    game_id: int
    turn: int
    elapsed_ms: int
    over: bool
    shows_hint: bool
    hinted: tuple[int, ...]  # the cells that hints gave away; empty while the layout is hidden

    @cached_property
    def moves(self) -> list[tuple[Click, int]]:
        log = Move.objects.filter(game=self.game_id, number__lte=self.turn).order_by("number")
        return [
            (Click(Action(action), cell), at_ms) for action, cell, at_ms in log.values_list("action", "cell", "at_ms")
        ]

    @cached_property
    def marks(self) -> str:
        return board_html.final_marks(self.layout, self.position) if self.layout else self.position.view

    @property
    def picture(self) -> SafeString:
        return board_html.picture(self.position.grid, self.marks)

    @property
    def mines_left(self) -> int:
        return 0 if self.position.won else self.position.mines_left

    @property
    def throughput(self) -> float | None:
        return self.stats.throughput(self.turn) if self.stats else None

    @property
    def estimated_ms(self) -> int | None:
        return self.stats.estimated_ms(self.elapsed_ms) if self.stats else None

    @cached_property
    def replay(self) -> Replay | None:
        """None for a game that was given up before any mine was laid."""
        if self.layout is None or self.opening is None:
            return None
        clicks = tuple(click for click, _ in self.moves)
        return Replay(self.layout, self.opening, clicks, self.position, dealt=not self.given, hinted=self.hinted)

    def export(self) -> Json:
        grid = self.position.grid
        return {
            "rows": grid.rows,
            "cols": grid.cols,
            "mines": self.position.mine_count,
            "no_guess": self.no_guess,
            "start": None if self.start is None else grid.place(self.start),
            "view": grid.split(self.position.view),
            "opening": grid.split(self.opening.view) if self.opening else None,
            "layout": self.layout.rows if self.layout else None,
            "bbbv": self.layout.bbbv() if self.layout else None,
            "stats": _export_stats(self.stats) if self.stats else None,
            "moves": [
                {"action": click.action, "cell": grid.place(click.cell), "at_ms": at_ms} for click, at_ms in self.moves
            ],
        }

    def settings(self) -> dict[str, str]:
        grid = self.position.grid
        size = {"rows": str(grid.rows), "cols": str(grid.cols), "mines": str(self.position.mine_count)}
        return {"level": "custom", **size} | ({"no_guess": "on"} if self.no_guess else {})

    @property
    def level(self) -> Level:
        return levels.random_puzzle(self.position.grid, self.position.mine_count, no_guess=self.no_guess).level

    def page(self, query: Query) -> Json:
        grid = self.position.grid
        stage = found.stage(query) if self.shows_hint and (found := self.hint()) else None
        highlights = stage.panel.highlights if stage else {}
        focus = stage.focus if stage else read_cell(query.get("cell", ""), grid)
        return {
            "grid": grid,
            "just_clicked": "cell" in query,
            "cells": board_html.buttons(grid, self.marks, highlights=highlights, focus=focus, disabled=self.over),
            "faces": board_html.faces(),
            "flagging": query.get("action") == Action.FLAG,
            "hint": stage,
        }

    def reply(self, result: MoveResult | None) -> Json:
        return result.changes if result and not self.over else {"marks": self.marks}

    def review_page(self, query: Query) -> Json:
        if self.replay is None:
            return {}
        playback = Playback(self.replay, [at_ms for _, at_ms in self.moves], self.elapsed_ms)
        step = self.replay.step(query)
        return {"replay": self.replay, "step": step, "frame": step.frame, "playback": playback}

    def review_export(self) -> list[Json]:
        return self.replay.export() if self.replay else []

    def hint_export(self) -> Json:
        found = self.hint()
        return found.export() if found else {"cell": None, "risk": None, "win_chance": None, "steps": []}

    def hint(self) -> StagedHint | None:
        """None if the position is too hard for the solver."""
        if self.position.all_closed and not self.given:  # no mine has been laid yet
            return StagedHint(self.position, Hint(opening_cell(self.position.grid), 0.0))
        last_click = Move.objects.filter(game=self.game_id, number=self.turn).values_list("cell", flat=True).first()
        near = self.start if last_click is None else last_click
        found = queued_solver.hint(self.position, near)
        return StagedHint(self.position, found) if found else None


def _export_stats(stats: Stats) -> Json:
    clicks = {"left": stats.left_clicks, "right": stats.right_clicks, "chords": stats.chords, "ioe": stats.ioe}
    board = {"openings": stats.openings, "islands": stats.islands, "zini": stats.zini}
    return {"bbbv_solved": stats.bbbv_solved, **clicks, **board}
