"""The address of an analysis board. It holds the position and the way back, so the site stores nothing."""

import re
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.functional import cached_property
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from common.refusal import Refusal, gettext_noop
from games.mines.files.position import MARKS, write_view
from games.mines.grid import MAX_SIDE
from games.mines.layout import MINE
from games.mines.rules import HIDDEN, Position

# Django forgets a `next` address of more than 2,048 characters, so a change of language would lose a longer position.
# A position is packed if it is longer than a closed expert board, and the oldest steps back are dropped to fit.
LONGEST_PLAIN, LONGEST_QUERY = 1500, 1950

# `undo` lists the earlier marks of each step's cells, oldest step first: "12_H.13_H-40_2". H stands for `#`.
OLD_MARK = re.compile(r"([0-9]{1,4})_([HF0-8])")

Marks = Mapping[int, str]  # by cell


@dataclass(frozen=True)
class Address:
    position: Position
    undo: tuple[Marks, ...] = ()

    @cached_property
    def fields(self) -> dict[str, str]:
        text = write_view(self.position, "/")
        fields = {"position": text} if len(_query({"position": text})) <= LONGEST_PLAIN else {"packed": _pack(text)}
        fields["mines"] = str(self.position.mine_count)
        steps = [".".join(f"{cell}_{mark}" for cell, mark in step.items()).replace(HIDDEN, "H") for step in self.undo]
        room = LONGEST_QUERY - len(_query(fields))
        while len(steps) > 1 and len("-".join(steps)) > room:
            del steps[0]
        return fields | ({"undo": "-".join(steps)} if steps else {})

    def url(self, **more: str) -> str:
        return f"{reverse('mines:analysis')}?{_query(self.fields | more)}"

    def painted(self, marks: Marks) -> Self:
        """The address after one step, which gives these cells new marks."""
        view = self.position.view
        old = {cell: view[cell] for cell, mark in marks.items() if mark != view[cell]}
        return replace(self, position=self._with(marks), undo=(*self.undo, old)) if old else self

    def taken_back(self) -> Self:
        return replace(self, position=self._with(self.undo[-1]), undo=self.undo[:-1])

    def _with(self, marks: Marks) -> Position:
        view = "".join(marks.get(cell, mark) for cell, mark in enumerate(self.position.view))
        return replace(self.position, view=view)


def analysis_url(position: Position) -> str:
    """For a position from a game. A mine that was hit is closed again."""
    return Address(position.without(MINE)).url()


def read_undo(text: str, position: Position) -> tuple[Marks, ...]:
    return tuple(dict(_read_old_mark(each, position) for each in step.split(".")) for step in text.split("-") if step)


def unpack(packed: str) -> str:
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_base64_decode(packed), max_length=2 * MAX_SIDE**2).decode()
    except (ValueError, zlib.error):
        raise _damaged() from None
    if not inflater.eof or not set(text) <= {*MARKS, "/"}:
        raise _damaged()
    return text


def _pack(text: str) -> str:
    return urlsafe_base64_encode(zlib.compress(text.encode()))


def _read_old_mark(text: str, position: Position) -> tuple[int, str]:
    match = OLD_MARK.fullmatch(text)
    if not match or int(match[1]) >= position.grid.size:
        raise _damaged()
    return int(match[1]), match[2].replace("H", HIDDEN)


def _damaged() -> Refusal:
    return Refusal(gettext_noop("This link is damaged or cut short. Copy the whole of it again."))


def _query(fields: Mapping[str, str]) -> str:
    return urlencode(fields, safe="/,")
