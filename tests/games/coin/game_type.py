import secrets
from dataclasses import dataclass, replace

from common.refusal import Refusal
from games.protocol import GameType, MoveResult, ScoreNotes, Status, Suspicion, VisibleState
from games.puzzles import CUSTOM, Level, Puzzle, PuzzleForm
from tests.games.coin.models import Toss
from tests.games.coin.rivals import COIN_RIVALS

SIDES = ("heads", "tails")
ONCE = Level("once", "One call")


class CoinForm(PuzzleForm):
    def clean(self):
        self.puzzle = Puzzle(ONCE, {"side": ""})


@dataclass(frozen=True)
class VisibleCoin(VisibleState):
    calls: list
    side: str | None
    shows_hint: bool
    level = ONCE

    def export(self):
        return {"calls": self.calls, "side": self.side}

    def settings(self):
        return {"level": ONCE.name}

    def page(self, query):
        return {"sides": SIDES}

    def hint_export(self):
        return {}

    def reply(self, result):
        return {"calls": self.calls}

    def review_page(self, query):
        return {}

    def review_export(self):
        return [{"call": call} for call in self.calls]


@dataclass(frozen=True, kw_only=True)
class CallResult(MoveResult):
    call: str


class Coin(GameType):
    key = "coin"
    title = "Heads or Tails"
    levels = {level.key: level for level in (ONCE, CUSTOM)}
    default_level = daily_level = ONCE
    form = CoinForm
    state_name = "toss"
    score_notes = ScoreNotes("The quickest right call.", "The mean time.", "Only right calls have a time.")
    rivals = COIN_RIVALS

    def puzzle(self, level):
        return Puzzle(level, {"side": ""})

    def draw(self, puzzle):
        return replace(puzzle, spec={"side": puzzle.spec["side"] or secrets.choice(SIDES)})

    def summary(self, spec):
        return "one coin"

    def answer(self, spec):
        return spec

    def create(self, game_id, spec):
        Toss.objects.create(game_id=game_id, side=spec["side"] or secrets.choice(SIDES))
        return True

    def read_moves(self, state, fields):
        if not set(calls := fields.get("call", [""])) <= set(SIDES):
            raise Refusal("Call heads or tails.")
        return calls

    def play(self, state, moves):
        return CallResult(turns=1, status=Status.WON if moves[0] == state.side else Status.LOST, call=moves[0])

    def store(self, state, result, clock_ms):
        state.calls = [result.call]
        state.save()

    def score(self, state, *, won):
        return state.game.elapsed_ms if won else None

    def visible(self, state, *, with_moves, with_answer):
        calls = state.calls if with_moves else []
        return VisibleCoin(calls, state.side if with_answer else None, state.game.shows_hint)

    def suspects(self, recent):
        return Suspicion.LUCK, []
