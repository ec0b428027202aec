from django.utils.translation import gettext as _

from challenges.daily import DAY, Outcome, Record
from common.templatetags.formats import duration
from games.models import GameSession

SQUARES = {Outcome.SOLVED: "🟩", Outcome.UNSOLVED: "🟥"}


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


def week_to_share(record: Record) -> str:
    """A square for each of the last seven days, and then the streak."""
    week = (record.days.get(record.day - back * DAY) for back in range(6, -1, -1))
    squares = "".join(SQUARES.get(day.outcome, "⬜") if day else "⬜" for day in week)
    return f"{squares} 🔥{record.streak.current}" if record.streak.current else squares
