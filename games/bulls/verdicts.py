"""What the site says about guesses: why a hint's guess is good, and how good each guess of a finished game was."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from common.sentences import joined
from common.templatetags.formats import percent, thousands
from games.bulls.solver.verdicts import GuessVerdict
from games.bulls.wording import listed

if TYPE_CHECKING:  # they load NumPy, which is slow
    from games.bulls.solver.exact import Outlook
    from games.bulls.solver.hint import Hint
    from games.bulls.solver.review import GuessJudgement

NAMES = {
    GuessVerdict.SOLVED: gettext_lazy("Worked out"),
    GuessVerdict.HIT: gettext_lazy("Lucky hit"),
    GuessVerdict.BEST: gettext_lazy("Best guess"),
    GuessVerdict.GOOD: gettext_lazy("Good guess"),
    GuessVerdict.PROBE: gettext_lazy("Good probe"),
    GuessVerdict.FAIR: gettext_lazy("Fair guess"),
    GuessVerdict.LAST_CHANCE: gettext_lazy("Fair last guess"),
    GuessVerdict.WEAK: gettext_lazy("Weak guess"),
    GuessVerdict.WASTED: gettext_lazy("Nothing to learn"),
    GuessVerdict.MISSED: gettext_lazy("Missed the secret"),
    GuessVerdict.NO_CHANCE: gettext_lazy("No chance"),
}
REASONS = {
    GuessVerdict.SOLVED: gettext_lazy("Only this number was left, and you found it."),
    GuessVerdict.HIT: gettext_lazy("It was one of %(codes)s numbers that fitted."),
    GuessVerdict.BEST: gettext_lazy("No guess was better."),
    GuessVerdict.GOOD: gettext_lazy("It could have won, and it was nearly as useful as the site's guess."),
    GuessVerdict.PROBE: gettext_lazy("It could not win, but it was a good way to rule numbers out."),
    GuessVerdict.FAIR: gettext_lazy("It was useful, but %(best)s was better."),
    GuessVerdict.LAST_CHANCE: gettext_lazy("It was one of %(codes)s numbers that fitted."),
    GuessVerdict.WEAK: gettext_lazy("%(best)s was much better."),
    GuessVerdict.WASTED: gettext_lazy("The earlier answers already showed what it would score."),
    GuessVerdict.MISSED: gettext_lazy("Only %(best)s was left."),
    GuessVerdict.NO_CHANCE: gettext_lazy("The last guess must be a number that fits, such as %(best)s."),
}
COMPARED = {GuessVerdict.GOOD, GuessVerdict.PROBE, GuessVerdict.FAIR, GuessVerdict.WEAK, GuessVerdict.WASTED}


def why_good(hint: "Hint") -> str:
    if hint.remaining == 1:
        return ""
    parts = [_("It could be the secret.") if hint.can_win else _("It cannot win, but it tells you more.")]
    if hint.untried:
        parts.append(_("It tests %(digits)s for the first time.") % {"digits": listed(hint.untried)})
    if hint.worst == 1:
        parts.append(_("Whatever it scores, you will know the secret."))
    else:
        text = _("It can score in %(answers)d ways, and will leave %(worst)s numbers at most.")
        parts.append(text % {"answers": hint.answers, "worst": thousands(hint.worst)})
    if hint.estimate:
        parts.append(_("This is an estimate: a better guess may exist."))
    elif hint.outlook and hint.outlook.win_chance < 1:
        text = _("No guess has a better chance of winning in time: %(chance)s.")
        parts.append(text % {"chance": percent(hint.outlook.win_chance)})
    elif hint.outlook:
        text = _("No guess is better: it needs %(guesses)s guesses on average, counting this one.")
        parts.append(text % {"guesses": _average(hint.outlook)})
    return joined(*parts)


def name(judgement: "GuessJudgement") -> str:
    if judgement.hinted:
        return _("From a hint")
    return _("Great guess") if _best_by_estimate(judgement) else str(NAMES[judgement.verdict])


def reason(judgement: "GuessJudgement") -> str:
    if judgement.hinted:
        return _("A hint showed you this.")
    if _best_by_estimate(judgement):
        return _("It could have won, and it was as useful as the site's guess.")
    text = REASONS[judgement.verdict] % {"codes": thousands(judgement.before), "best": judgement.best_guess}
    return joined(text, _what_it_cost(judgement))


def _best_by_estimate(judgement: "GuessJudgement") -> bool:
    return judgement.estimate and judgement.verdict is GuessVerdict.BEST


def _what_it_cost(judgement: "GuessJudgement") -> str:
    """The figures behind an exact verdict, for a guess that was not the best."""
    played, best = judgement.outlook, judgement.best_outlook
    if not (played and best) or judgement.verdict not in COMPARED:
        return ""
    if played.wins < best.wins:
        text = _("You had a %(best)s chance of winning. This guess left %(played)s.")
        return text % {"best": percent(best.win_chance), "played": percent(played.win_chance)}
    if _average(played) == _average(best):
        return ""
    text = _("It needs %(played)s guesses on average, and %(guess)s needs %(best)s.")
    return text % {"played": _average(played), "guess": judgement.best_guess, "best": _average(best)}


def _average(outlook: "Outlook") -> str:
    return f"{round(outlook.guesses_needed, 2):g}"


def what_decided(judgements: Sequence["GuessJudgement"], max_guesses: int) -> str:
    """The sentence that opens a review. The game must have at least one guess."""
    last = judgements[-1]
    won = last.verdict in (GuessVerdict.SOLVED, GuessVerdict.HIT)
    mistakes = [each for each in judgements if each.verdict.mistake]
    missed = next((each for each in mistakes if each.verdict is GuessVerdict.MISSED), None)
    shown = missed or min(mistakes, key=lambda each: each.skill, default=last)
    hinted = [number for number, each in enumerate(judgements, 1) if each.hinted]
    if hinted and won:
        text = ngettext(
            "You won with help: a hint gave you guess %(hinted)s.",
            "You won with help: hints gave you guesses %(hinted)s.",
            len(hinted),
        )
    elif missed and won:
        text = _("You won, but could have won at guess %(number)d: only %(best)s was left.")
    elif missed:
        text = _("You could have won at guess %(number)d: only %(best)s was left.")
    elif not won and len(judgements) < max_guesses:
        text = ngettext(
            "The game ended with %(left)s number left.", "The game ended with %(left)s numbers left.", last.remaining
        )
    elif last.verdict is GuessVerdict.NO_CHANCE:
        text = _("Your last guess could not win: it did not fit the earlier answers.")
    elif mistakes:
        text = (
            _("You won, though guess %(number)d was weak.")
            if won
            else _("Guess %(number)d was weak, and the guesses ran out.")
        )
    elif last.verdict is GuessVerdict.SOLVED:
        text = _("You worked it out: by guess %(number)d only one number was left.")
    elif won:
        text = _("Good guesses and some luck: %(codes)s numbers still fitted when you hit the secret.")
    elif hinted:
        text = _("Bad luck: even with a hint, %(codes)s numbers still fitted at the last guess.")
    else:
        text = _("Bad luck: your guesses were good, but %(codes)s numbers still fitted at the last one.")
    return text % {
        "number": judgements.index(shown) + 1,
        "hinted": hinted and listed(hinted),
        "best": shown.best_guess,
        "codes": thousands(last.before),
        "left": thousands(last.remaining),
    }
