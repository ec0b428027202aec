from django.utils.translation import gettext as _

from common.templatetags.formats import duration
from games.models import GameSession


def result_to_share(attempt: GameSession) -> str:
    """One line that spoils nothing: no guess, no answer to a guess, no cell."""
    time = duration(attempt.elapsed_ms)
    if not attempt.won:
        result = _("not solved this time")
    elif count := attempt.game_type.move_count:
        result = count.solved_in_time % {"count": attempt.turn, "time": time}
    else:
        result = _("cleared in %(time)s") % {"time": time}
    return f"{attempt.entry.challenge}: {result}"
