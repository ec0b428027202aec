"""What a review says of each click, and of the whole game."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from common.templatetags.formats import percent
from games.mines.drawing import place_name
from games.mines.grid import Grid
from games.mines.rules import FLAG, HIDDEN, Click, Position
from games.mines.solver.hint import hint
from games.mines.solver.review import Judgement, Verdict

FLAGGED = "flag"
NAMES = {
    FLAGGED: gettext_lazy("flag"),
    Verdict.FIRST: gettext_lazy("first click"),
    Verdict.SAFE: gettext_lazy("safe"),
    Verdict.FORCED_GUESS: gettext_lazy("forced guess"),
    Verdict.NEEDLESS_GUESS: gettext_lazy("needless guess"),
    Verdict.UNKNOWN: gettext_lazy("not worked out"),
}


def is_mistake(judgement: Judgement) -> bool:
    return judgement.verdict is Verdict.NEEDLESS_GUESS or judgement.risk == 1


def caption(position: Position, click: Click, judgement: Judgement | None) -> str:
    place = {"place": place_name(position.grid, click.cell)}
    if judgement is None:
        removed = position.view[click.cell] == FLAG
        return (_("Took the flag off %(place)s.") if removed else _("Flagged %(place)s.")) % place
    action = _("Opened %(place)s.") if position.view[click.cell] == HIDDEN else _("Chorded at %(place)s.")
    verdict = {
        Verdict.FIRST: _("The first click: nothing was known yet."),
        Verdict.SAFE: _("That was certainly safe."),
        Verdict.FORCED_GUESS: _(
            "A forced guess, as no cell was safe. Its risk was %(risk)s; the lowest was %(lowest)s."
        ),
        Verdict.NEEDLESS_GUESS: _("A needless guess with a risk of %(risk)s: %(safe)s was certainly safe."),
        Verdict.UNKNOWN: _("This position was too hard to work out exactly."),
    }[judgement.verdict]
    return f"{action % place} {verdict % _details(position.grid, judgement)}"


def conclusion(end: Position, judgements: Sequence[Judgement]) -> str:
    if end.lost:
        return _why_lost(judgements[-1]) % _details(end.grid, judgements[-1])
    return _how_won(judgements) if end.won else _what_was_left(end)


def _why_lost(last: Judgement) -> str:
    if last.verdict is Verdict.UNKNOWN:
        return _("The last position was too hard to work out exactly, so we cannot say whether it was bad luck.")
    if last.verdict is Verdict.NEEDLESS_GUESS:
        return _("Not bad luck: %(safe)s was certainly safe, and the last click had a risk of %(risk)s.")
    if last.risk == 1:
        return _("Not bad luck: no cell was safe, but the last click was certain to hit a mine.")
    if last.risk != last.lowest_risk:
        return _("Partly bad luck: no cell was safe, but the last click risked %(risk)s where %(lowest)s was possible.")
    return _("Bad luck: no cell was safe, and the last click took the lowest risk, %(risk)s.")


def _how_won(judgements: Sequence[Judgement]) -> str:
    verdicts = [judgement.verdict for judgement in judgements]
    forced, needless = verdicts.count(Verdict.FORCED_GUESS), verdicts.count(Verdict.NEEDLESS_GUESS)
    if Verdict.UNKNOWN in verdicts:
        return _("A win, though some of its positions were too hard to work out exactly.")
    if forced or needless:
        return _("A win with some luck. Forced guesses: %(forced)d. Needless guesses: %(needless)d.") % {
            "forced": forced,
            "needless": needless,
        }
    return _("A win by logic alone: every click after the first was certainly safe.")


def _what_was_left(end: Position) -> str:
    found = hint(end)
    if found is None:
        return _("The game was given up in a position too hard to work out exactly.")
    if found.risk:
        return _("When the game was given up no cell was safe, and the lowest risk was %(lowest)s.") % {
            "lowest": percent(found.risk)
        }
    return _("When the game was given up, %(safe)s was certainly safe.") % {"safe": place_name(end.grid, found.cell)}


def _details(grid: Grid, judgement: Judgement) -> dict[str, str]:
    safe = "" if judgement.safe_cell is None else place_name(grid, judgement.safe_cell)
    return {"risk": percent(judgement.risk), "lowest": percent(judgement.lowest_risk), "safe": safe}
