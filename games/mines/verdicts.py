"""What a review says about each click, and about the whole game."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from common.sentences import joined
from common.templatetags.formats import percent
from games.mines.board_html import place_name
from games.mines.queued_solver import safest
from games.mines.rules import FLAG, HIDDEN, Click, Position
from games.mines.solver.guess import BestGuess, Reason
from games.mines.solver.review import ClickVerdict, Judgement
from games.mines.solver.steps import main_pattern
from games.mines.wording import PATTERN_NAMES

FLAGGED, HINTED, BEST_GUESS, POOR_GUESS = "flag", "from_hint", "best_guess", "poor_guess"
GUESSES = (ClickVerdict.FORCED_GUESS, ClickVerdict.NEEDLESS_GUESS)
NAMES = {
    FLAGGED: gettext_lazy("flag"),
    HINTED: gettext_lazy("from a hint"),
    ClickVerdict.FIRST: gettext_lazy("first click"),
    ClickVerdict.SAFE: gettext_lazy("safe"),
    ClickVerdict.FORCED_GUESS: gettext_lazy("forced guess"),
    BEST_GUESS: gettext_lazy("best guess"),
    POOR_GUESS: gettext_lazy("poor guess"),
    ClickVerdict.NEEDLESS_GUESS: gettext_lazy("needless guess"),
    ClickVerdict.UNKNOWN: gettext_lazy("not worked out"),
}


def key(judgement: Judgement | None) -> str:
    """The key in `NAMES` of a click's one verdict. A flag has no judgement."""
    if judgement is None:
        return FLAGGED
    if judgement.hinted:
        return HINTED
    if judgement.verdict in GUESSES and judgement.best_cell == judgement.cell:
        return BEST_GUESS
    return POOR_GUESS if judgement.verdict is ClickVerdict.FORCED_GUESS and judgement.mistake else judgement.verdict


def why_best(guess: BestGuess, risk: float) -> str:
    """Why the hint chose this guess, and the chance of winning where that is known."""
    settles = _("Whatever it shows settles the rest.")
    if risk > guess.lowest_risk:
        settles = _("Riskier, but whatever it shows settles the rest.")
    reason = {
        Reason.LOWEST_RISK: _("No cell has a lower risk."),
        Reason.UNAVOIDABLE: _("No other click can ever help with these cells, so guess now."),
        Reason.SETTLES_THE_REST: settles,
        Reason.WINS_MOST: _("Riskier, but its number tells you more, so it wins more often."),
        Reason.TELLS_MORE: _("A little riskier, but its number is more likely to help you."),
    }[guess.reason]
    return reason if guess.win_chance is None else joined(reason, chance_of_winning(guess.win_chance))


def chance_of_winning(chance: float) -> str:
    return _("Your chance of winning is %(chance)s.") % {"chance": percent(chance)}


def caption(position: Position, click: Click, judgement: Judgement | None) -> str:
    place = {"place": place_name(position.grid, click.cell)}
    if judgement is None:
        removed = position.view[click.cell] == FLAG
        return (_("Took the flag off %(place)s.") if removed else _("Flagged %(place)s.")) % place
    action = _("Opened %(place)s.") if position.view[click.cell] == HIDDEN else _("Opened the cells around %(place)s.")
    return joined(action % place, _verdict(judgement), _chances(judgement))


def _verdict(judgement: Judgement) -> str:
    if judgement.risk == 1:
        return _("That was certain to hit a mine.")
    if key(judgement) == BEST_GUESS and judgement.verdict is ClickVerdict.NEEDLESS_GUESS:
        harmless = _("A guess with a risk of %(risk)s. Another cell was safe, but it could not have helped here.")
        return harmless % _risks(judgement)
    verdict = {
        HINTED: _("A hint showed you this."),
        ClickVerdict.FIRST: _("The first click: nothing was known yet."),
        ClickVerdict.SAFE: _("That was certainly safe."),
        ClickVerdict.FORCED_GUESS: _(
            "A forced guess, as no cell was safe. Its risk was %(risk)s; the lowest was %(lowest)s."
        ),
        BEST_GUESS: _("The best guess, with a risk of %(risk)s."),
        POOR_GUESS: _("A poor guess, with a risk of %(risk)s."),
        ClickVerdict.NEEDLESS_GUESS: _("A needless guess with a risk of %(risk)s: another cell was certainly safe."),
        ClickVerdict.UNKNOWN: _("This position is too hard to work out exactly."),
    }[key(judgement)]
    return verdict % _risks(judgement)


def better_click(position: Position, judgement: Judgement, cell: int) -> str:
    """Outside an exact ending, the site's choice is called better only than a clear mistake."""
    if judgement.mistake or judgement.win_chance is not None:
        text = _("The green ring, at %(place)s, was better.")
    else:
        text = _("The site would have tried the green ring, at %(place)s.")
    return text % {"place": place_name(position.grid, cell)}


def conclusion(end: Position, judgements: Sequence[Judgement], *, chorded: bool) -> str:
    """What decided the game, in a few words. `chorded` says how its last click was made."""
    if end.lost:
        *earlier, last = judgements
        return joined(_why_lost(last, chorded) % _risks(last), _chances(last) if last.mistake else _given_away(earlier))
    return _how_won(judgements) if end.won else _what_was_left(end)


def what_was_visible(position: Position, near: int) -> str:
    """The easiest thing that there was to see near a cell."""
    found = safest(position, near)
    if found is None:
        return _("This position is too hard to work out exactly.")
    if found.risk:
        return _("No cell was safe. The lowest risk was %(lowest)s.") % {"lowest": percent(found.risk)}
    return _("%(pattern)s: %(safe)s was safe.") % {
        "pattern": PATTERN_NAMES[main_pattern(found.steps)],
        "safe": place_name(position.grid, found.cell),
    }


def _why_lost(last: Judgement, chorded: bool) -> str:
    if last.verdict is ClickVerdict.UNKNOWN:
        return _("The last position was too hard to work out exactly, so we cannot say whether it was bad luck.")
    if last.verdict is ClickVerdict.FIRST:
        return _("Bad luck: the very first click hit a mine, when nothing was known yet.")
    if not last.mistake:
        if key(last) == BEST_GUESS:
            return _("Bad luck: the last click was the best guess there was, with a risk of %(risk)s.")
        return _("Bad luck: no cell was safe, and the last click was a fair guess, with a risk of %(risk)s.")
    if chorded:
        return _("A mistake: the last click trusted a wrong flag, and its chance of hitting a mine was %(risk)s.")
    if last.risk == 1:
        return _("A mistake: the numbers showed that the last cell was a mine.")
    if last.verdict is ClickVerdict.NEEDLESS_GUESS:
        return _("A mistake: the last click was a guess with a risk of %(risk)s, when a safe cell could be found.")
    return _("A mistake: no cell was safe, but there was a much better guess than the last click.")


def _given_away(judgements: Sequence[Judgement]) -> str:
    """Names the mistake that gave away most of the chance of winning, if there was one in an exact ending."""
    losses = [
        (each.best_win_chance - each.win_chance, each.turn)
        for each in judgements
        if each.mistake and each.win_chance is not None and each.best_win_chance is not None
    ]
    if not losses:
        return ""
    worst = next(each for each in judgements if each.turn == max(losses)[1])
    return _("But earlier, click %(number)d cut your chance of winning from %(best)s to %(left)s.") % {
        "number": worst.turn + 1,
        "best": percent(worst.best_win_chance),
        "left": percent(worst.win_chance),
    }


def _how_won(judgements: Sequence[Judgement]) -> str:
    verdicts = [judgement.verdict for judgement in judgements]
    needless = sum(each.verdict is ClickVerdict.NEEDLESS_GUESS and each.mistake for each in judgements)
    forced = sum(verdict in GUESSES for verdict in verdicts) - needless
    if hinted := sum(judgement.hinted for judgement in judgements):
        return ngettext(
            "A win with help: %(count)d click came from a hint.",
            "A win with help: %(count)d clicks came from hints.",
            hinted,
        ) % {"count": hinted}
    if ClickVerdict.UNKNOWN in verdicts:
        return _("A win, though some of its positions were too hard to work out exactly.")
    if needless:
        return ngettext(
            "A win with some luck: %(count)d click was a guess when a safe cell could be found.",
            "A win with some luck: %(count)d clicks were guesses when a safe cell could be found.",
            needless,
        ) % {"count": needless}
    if poor := sum(judgement.mistake for judgement in judgements):
        return ngettext(
            "A win with some luck: %(count)d guess was much worse than the best.",
            "A win with some luck: %(count)d guesses were much worse than the best.",
            poor,
        ) % {"count": poor}
    if forced:
        return ngettext(
            "A win by logic, and by %(count)d guess that could not be avoided.",
            "A win by logic, and by %(count)d guesses that could not be avoided.",
            forced,
        ) % {"count": forced}
    return _("A win by logic alone: every click after the first was certainly safe.")


def _what_was_left(end: Position) -> str:
    """For a game that was given up, or that ran out of time."""
    found = safest(end)
    if found is None:
        return _("The game ended in a position too hard to work out exactly.")
    if found.risk:
        text = _("When the game ended no cell was safe, and the lowest risk was %(lowest)s.")
        return text % {"lowest": percent(found.risk)}
    return _("When the game ended, there was still a safe cell to find.")


def _chances(judgement: Judgement) -> str:
    """What a guess in an exact ending did to the chance of winning."""
    if judgement.win_chance is None:
        return ""
    figures = {"best": percent(judgement.best_win_chance), "left": percent(judgement.win_chance)}
    if figures["best"] == figures["left"]:
        return _("Your chance of winning was %(best)s.") % figures
    return _("Your chance of winning fell. You had %(best)s. This click left %(left)s.") % figures


def _risks(judgement: Judgement) -> dict[str, str]:
    return {"risk": percent(judgement.risk), "lowest": percent(judgement.lowest_risk)}
