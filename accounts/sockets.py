"""A socket that knows its visitor, and lasts no longer than their sign-in."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import chain
from typing import NamedTuple, Self

from django.http import HttpRequest
from django.utils import timezone

from accounts.visitors import GUEST_KEY, Visitor
from common import plain_sql
from common.sockets import Socket

BATCH = 400  # each session takes two parameters, and an older SQLite allows 999

SIGN_INS = """
    SELECT session.session_key, session.session_data, player.password, player.sign_in_epoch
    FROM (VALUES {pairs}) AS asked
    JOIN django_session session ON session.session_key = asked.column1 AND session.expire_date > %s
    LEFT JOIN accounts_user player ON player.id = asked.column2 AND player.is_active
"""


class SignIn(NamedTuple):
    session_data: str
    password: str | None
    epoch: int | None


class VisitorSocket(Socket):
    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        visitor = Visitor.of(request)
        self.visitor = replace(visitor, player=copy(visitor.player))  # a copy is free of Django's slow lazy wrapper
        self._session_key = request.session.session_key
        self._session_data = ""

    @property
    def owner(self) -> str | None:
        return self._session_key

    @classmethod
    def expired(cls, sockets: Sequence[Self]) -> list[Self]:
        """This asks the database, because another process may have ended the sign-in."""
        players = {
            socket._session_key: socket.visitor.player.pk if socket.visitor.player else 0
            for socket in sockets
            if socket._session_key
        }
        sign_ins = _sign_ins(list(players.items()))
        return [socket for socket in sockets if socket._session_key and not socket._matches(sign_ins)]

    def _matches(self, sign_ins: dict[str | None, SignIn]) -> bool:
        sign_in, player = sign_ins.get(self._session_key), self.visitor.player
        if not sign_in or (player and (sign_in.password, sign_in.epoch) != (player.password, player.sign_in_epoch)):
            return False
        if sign_in.session_data != self._session_data:
            if self.request.session.decode(sign_in.session_data).get(GUEST_KEY, "") != self.visitor.guest_key:
                return False
            self._session_data = sign_in.session_data
        return True


def _sign_ins(pairs: list[tuple[str, int]]) -> dict[str | None, SignIn]:
    """The live sessions among these pairs of a session's key and its player's id."""
    found: dict[str | None, SignIn] = {}
    for start in range(0, len(pairs), BATCH):
        batch = pairs[start : start + BATCH]
        sql = SIGN_INS.format(pairs=", ".join(["(%s, %s)"] * len(batch)))
        rows = plain_sql.fetch_all(sql, [*chain(*batch), timezone.now()])
        found |= {key: SignIn(*rest) for key, *rest in rows}
    return found
