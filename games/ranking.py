"""Ranks in which equal results share a place, for leaderboards and challenges."""

from bisect import insort
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Generic

from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.models import User
from common.paging import PAGE_SIZE, Page, Row, page_of


@dataclass(frozen=True)
class Place(Generic[Row]):
    rank: int
    row: Row
    own: bool = False
    elsewhere: bool = False  # the viewer's own row, which belongs on another page of the list


@dataclass(frozen=True)
class Table(Generic[Row]):
    page: Page[Row]
    places: list[Place[Row]]
    own: Place[Row] | None  # always among the places, if the viewer has one


@dataclass(frozen=True)
class Ranking(Generic[Row]):
    rows: QuerySet[Row]  # at most one for each player
    order: tuple[str, ...]  # as for `order_by`, best first

    @property
    def ordered(self) -> QuerySet[Row]:
        return self.rows.order_by(*self.order, "player_id")

    def rank(self, row: Row) -> int:
        """Counts the better rows: one index range for each field of the order."""
        better, tied = 0, self.rows
        for field, value in zip(self.order, self._result(row), strict=True):
            name, beats = (field[1:], "gt") if field.startswith("-") else (field, "lt")
            better += tied.filter(**{f"{name}__{beats}": value}).count()
            tied = tied.filter(**{name: value})
        return better + 1

    def ranked(self, rows: Iterable[Row], skipped: int = 0) -> Iterator[tuple[int, Row]]:
        """Number a slice of `ordered` that begins after `skipped` rows."""
        rank, previous = 1, None
        for position, row in enumerate(rows, skipped + 1):
            result = self._result(row)
            if result != previous:
                rank = self.rank(row) if skipped and previous is None else position
            previous = result
            yield rank, row

    def table(self, request: HttpRequest) -> Table[Row]:
        # Players are fetched apart: a join would be paid for every row that a late page skips.
        page = page_of(request, self.ordered.prefetch_related("player"))
        mine = self.rows.filter(player=request.user).first() if isinstance(request.user, User) else None
        skipped = (page.number - 1) * PAGE_SIZE
        places = [Place(rank, row, own=row == mine) for rank, row in self.ranked(page.rows, skipped)]
        own = next((place for place in places if place.own), None)
        if mine and not own:
            own = Place(self.rank(mine), mine, own=True, elsewhere=True)
            insort(places, own, key=lambda place: place.rank)
        return Table(page, places, own)

    def _result(self, row: Row) -> list[object]:
        return [getattr(row, field.removeprefix("-")) for field in self.order]
