from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from common.templatetags.formats import duration
from games.models import GameSession


def result_to_share(attempt: GameSession) -> str:
    """One line that spoils nothing: no guess, no answer to a guess, no cell."""
    time = duration(attempt.elapsed_ms)
    if not attempt.won:
        result = _("not solved this time")
    elif attempt.game_type.counts_guesses:
        result = ngettext(
            "solved in %(count)d guess, %(time)s", "solved in %(count)d guesses, %(time)s", attempt.turn
        ) % {"count": attempt.turn, "time": time}
    else:
        result = _("cleared in %(time)s") % {"time": time}
    return f"{attempt.entry.challenge}: {result}"
