"""How one result stands among all of a daily's. It counts guests and cards too, since it names nobody."""

from typing import NamedTuple

from django.db.models import BigIntegerField, Case, Count, F, Q, When
from django.db.models.functions import Least

from games.models import CLEAN_WIN, GameSession

COLUMNS = 10  # for wins, by moves or by minutes begun; the last takes all the slower ones too
MINUTE_MS = 60_000


class Column(NamedTuple):
    label: str  # empty for those who did not solve it
    players: int
    height: int  # in percent of the tallest
    own: bool


class Standing(NamedTuple):
    others: int
    beaten: int
    solved: int  # of the others
    columns: list[Column]


def standing_of(attempt: GameSession) -> Standing | None:
    """None for an attempt that does not count."""
    results = attempt.entry.challenge.attempts.results().filter(unranked="").exclude(player__is_active=False)
    score = F("score") if attempt.game_type.move_count else F("score") / MINUTE_MS + 1
    column = Case(When(CLEAN_WIN, then=Least(score, COLUMNS)), output_field=BigIntegerField())
    own_score = attempt.score or 0
    worse = ~CLEAN_WIN | Q(score__gt=own_score) | Q(score=own_score, elapsed_ms__gt=attempt.elapsed_ms or 0)
    rows = list(
        results.values(column=column).annotate(
            players=Count("pk"), worse=Count("pk", filter=worse), own=Count("pk", filter=Q(pk=attempt.pk))
        )
    )
    own = next((row for row in rows if row["own"]), None)
    if own is None:
        return None
    players = {row["column"]: row["players"] for row in rows}
    labels = {number: str(number) for number in range(1, COLUMNS)} | {COLUMNS: f"{COLUMNS}+", None: ""}
    return Standing(
        others=sum(players.values()) - 1,
        beaten=sum(row["worse"] for row in rows) if attempt.won else 0,
        solved=sum(count for key, count in players.items() if key is not None) - attempt.won,
        columns=[
            Column(label, players.get(key, 0), 100 * players.get(key, 0) // max(players.values()), key == own["column"])
            for key, label in labels.items()
        ],
    )
