"""A page of a player's finished games."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from django.db.models import Case, F, When
from django.http import HttpRequest

from common.paging import PAGE_SIZE, Page, page_number, page_of
from games.models import CLEAN_WIN, SOLO, GameSession, GameSessionQuerySet
from games.protocol import Stat


class Run(NamedTuple):
    """Restarts in a row, which the history shows as one line. Any other game is a run of one."""

    latest: int  # its primary key
    games: int


def by_stat(request: HttpRequest, games: GameSessionQuerySet, stat: Stat) -> Page[GameSession]:
    """Sort by a statistic, with timed wins first. Otherwise two lucky clicks and a mine would be the best speed."""
    wins_first = Case(When(CLEAN_WIN, score__isnull=False, then=0), default=1)
    found = games.annotate(stat=F(stat.field)).filter(stat__isnull=False)
    return page_of(request, found.order_by(wins_first, "stat" if stat.lowest_first else "-stat", "-ended_at"))


def by_date(request: HttpRequest, games: GameSessionQuerySet, *, fold_restarts: bool) -> Page[GameSession]:
    """Newest first. The latest of a run of restarts stands for them all, and has their count in `restarts`."""
    games = games.order_by("-ended_at", "-pk")
    if not fold_restarts:
        return page_of(request, games)
    number = page_number(request)
    runs = _runs(games, number * PAGE_SIZE + 1)[(number - 1) * PAGE_SIZE :]
    counts = dict(runs[:PAGE_SIZE])
    found = GameSession.objects.in_bulk(counts)
    rows = [found[pk] for pk in counts if pk in found]
    for game in rows:
        vars(game)["restarts"] = counts[game.pk]
    return Page(rows, number, has_next=len(runs) > PAGE_SIZE)


def _runs(games: GameSessionQuerySet, wanted: int) -> list[Run]:
    """At least `wanted` runs, if there are so many. A run can be long, so this reads more games until it has enough."""
    limit = 2 * wanted
    while True:
        runs = list(_group(games[:limit]))
        if len(runs) >= wanted or sum(run.games for run in runs) < limit:
            return runs
        limit *= 8


def _group(games: GameSessionQuerySet) -> Iterator[Run]:
    restart = (True, SOLO, False, "")
    rows = games.values_list("pk", "game_key", "level", "restarted", "mode", "hinted", "ruling")
    for _, run in groupby(rows, lambda row: row[1:3] if row[3:] == restart else row[0]):
        pks = [row[0] for row in run]
        yield Run(pks[0], len(pks))
