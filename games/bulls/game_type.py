"""The `GameType` of Bulls & Cows: how the site starts, plays and scores it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import SystemRandom

from django.utils.translation import gettext, ngettext_lazy
from django.utils.translation import gettext_lazy as _

from games.bulls import levels, luck, notes, rules
from games.bulls.forms import BullsForm
from games.bulls.models import Code, Guess
from games.bulls.rivals import BULLS_RIVALS
from games.bulls.visible_state import VisibleBulls
from games.protocol import GameType, Json, MoveCount, MoveResult, ScoreNotes, Status, Suspicion
from games.puzzles import Level, Puzzle


@dataclass(frozen=True, kw_only=True)
class GuessesResult(MoveResult):
    guesses: list[Guess]


class Bulls(GameType[Code, str, GuessesResult]):
    key = "bulls"
    title = _("Bulls & Cows")
    levels: Mapping[str, Level] = levels.LEVELS
    default_level = daily_level = levels["classic"]
    form = BullsForm
    state_name = "code"
    urls = "games.bulls.urls"
    draft_fields = ("guess",)
    setting_fields = ("length", "max_guesses", "leading_zero", "strict", "given")
    move_count = MoveCount(
        title=_("Guesses"),
        best_title=_("Fewest guesses"),
        chart_title=_("Wins by number of guesses"),
        amount=ngettext_lazy("%(count)d guess", "%(count)d guesses", "count"),
        solved=ngettext_lazy("Solved in %(count)d guess", "Solved in %(count)d guesses", "count"),
        solved_in_time=ngettext_lazy(
            "solved in %(count)d guess, %(time)s", "solved in %(count)d guesses, %(time)s", "count"
        ),
    )
    score_notes = ScoreNotes(
        best=_("Each player's win in the fewest guesses, then the shortest time."),
        average=_("Average guesses. You need 5 wins to be listed. A loss counts as 11."),
        stats=_("A game with a hint counts as a loss, and a loss as one guess more than the limit."),
    )
    rivals = BULLS_RIVALS

    def puzzle(self, level: Level) -> Puzzle:
        return levels.puzzle(levels.SETUPS[level])

    def given_puzzle(self, state: Code) -> Puzzle | None:
        return levels.puzzle(state.setup, state.secret) if state.given else None

    def puzzle_at(self, state: Code, turn: int) -> Puzzle:
        spec = levels.puzzle(state.setup, state.secret).spec | {"clues": state.clues()[:turn]}
        return Puzzle(state.game.level_info, spec, turn=turn)

    def draw(self, puzzle: Puzzle) -> Puzzle:
        return replace(puzzle, spec=_with_secret(puzzle.spec))

    def summary(self, spec: Json) -> str:
        size = {"length": spec["length"], "guesses": spec["max_guesses"]}
        parts = [gettext("digits: %(length)s, guesses: %(guesses)s") % size]
        if not spec["leading_zero"]:
            parts.append(gettext("no 0 first"))
        if spec["strict"]:
            parts.append(gettext("must fit all answers"))
        if spec.get("given"):
            parts.append(gettext("chosen secret"))
        return " · ".join(parts)

    def form_fields(self, spec: Json) -> Json:
        return spec | {"secret": ""}

    def answer(self, spec: Json) -> Json:
        return {"secret": spec["secret"]}

    def create(self, game_id: int, spec: Json) -> bool:
        fields = _with_secret(spec)
        clues = fields.pop("clues", ())
        Code.objects.create(game_id=game_id, **fields)
        Guess.objects.bulk_create(_guesses(game_id, clues))
        return True

    def read_moves(self, state: Code, fields: Mapping[str, Sequence[str]]) -> Sequence[str]:
        return fields.get("guess", ())[-1:] or [""]

    def play(self, state: Code, moves: Sequence[str]) -> GuessesResult:
        before = after = rules.State(state.setup, state.secret, state.clues())
        for text in moves:
            after = rules.play(after, text)
            if after.won or after.lost:
                break
        made = _guesses(state.pk, after.clues)[len(before.clues) :]
        return GuessesResult(turns=len(made), status=Status.after(won=after.won, lost=after.lost), guesses=made)

    def store(self, state: Code, result: GuessesResult, clock_ms: int) -> None:
        for guess in result.guesses:
            guess.at_ms = clock_ms
        Guess.objects.bulk_create(result.guesses)

    def hinted_moves(self, state: Code) -> list[str]:
        return [self.visible(state, with_moves=True, with_answer=False).hint().guess]

    def progress(self, state: Code) -> float:
        return rules.progress(state.setup, state.clues())

    def score(self, state: Code, *, won: bool) -> int:
        return state.game.turn if won else state.max_guesses + 1

    def visible(self, state: Code, *, with_moves: bool, with_answer: bool) -> VisibleBulls:
        (clues, times), marks = (state.clues_and_times(), state.notes) if with_moves else (((), ()), notes.BLANK)
        secret, hinted = (state.secret, tuple(state.game.hinted_moves)) if with_answer else (None, ())
        return VisibleBulls(state.setup, clues, times, secret, marks, state.game.shows_hint, hinted)

    def suspects(self, recent: Sequence[Code]) -> tuple[Suspicion, Sequence[Code]]:
        games = [code.game for code in recent]
        setup = levels.SETUPS.get(games[0].level_info)
        if setup is None:  # in a custom game a person may have chosen a secret that is easy to guess
            return Suspicion.LUCK, []
        chances = [luck.chance(setup, game.turn) if game.won and not game.hinted else 1.0 for game in games]
        run = range(luck.too_lucky(chances))
        return Suspicion.LUCK, [recent[index] for index in run if chances[index] <= luck.LUCKY]


def _guesses(game_id: int, clues: Sequence[rules.Clue]) -> list[Guess]:
    return [
        Guess(game_id=game_id, number=number, digits=guess, a=a, b=b) for number, (guess, (a, b)) in enumerate(clues, 1)
    ]


def _with_secret(spec: Json) -> Json:
    return spec | {"secret": spec["secret"] or rules.draw_secret(Code(**spec).setup, SystemRandom())}
