"""How much a visitor may add to the database in a day.

A view calls `spend` before it stores something, outside any transaction: the address's counter is shared by a whole
school, and must be locked only for a moment. The sizes are round figures for SQLite,
where the space really taken is 0.7 to 1.8 times what is counted.
"""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from accounts.limits import Limit
from accounts.models import User
from accounts.visitors import Visitor
from common.refusal import Refusal, gettext_noop

DAY = timedelta(days=1)
KB_PER_MB = 1000

GAME_KB = 5  # a game with its first moves; or a drill, challenge, room or assignment, which may hold a board too
ROW_KB = 1  # anything smaller, such as a seat, a card or a report
MOVES_PER_BLOCK = 100  # a block of moves counts as much as a game

FOR_VISITOR = Limit("stored", 100 * KB_PER_MB, DAY)
FOR_ADDRESS = Limit("stored-at", 2000 * KB_PER_MB, DAY)
# Sessions are counted apart, so that a player whose quota is used up can still sign in to look, download or leave.
SESSIONS = Limit("sessions", 1000, DAY)


@transaction.atomic
def spend(visitor: Visitor, kilobytes: int) -> None:
    """Count what is about to be stored, or refuse it and count nothing."""
    if not FOR_VISITOR.spend(visitor.key, kilobytes):
        raise Refusal(
            gettext_noop("You have reached the limit of %(most)d MB saved in a day. Nothing is lost. Go on tomorrow."),
            most=FOR_VISITOR.most // KB_PER_MB,
        )
    if not FOR_ADDRESS.spend(_address_key(visitor), kilobytes):
        raise Refusal(
            gettext_noop(
                "Your network has reached the limit of %(most)d MB saved in a day. Nothing is lost. Go on tomorrow."
            ),
            most=FOR_ADDRESS.most // KB_PER_MB,
        )


def spend_session(player: User) -> None:
    """Count a sign-in, or refuse it."""
    if not SESSIONS.spend(player.pk):
        raise Refusal(
            gettext_noop("This account has reached the limit of %(most)d sign-ins a day. Try again tomorrow."),
            most=SESSIONS.most,
        )


def size_of_moves(stored: int, added: int) -> int:
    """In kilobytes. Moves are counted a block at a time, so nearly every move is free and needs no query."""
    return ((stored + added) // MOVES_PER_BLOCK - stored // MOVES_PER_BLOCK) * GAME_KB


def _address_key(visitor: Visitor) -> str:
    """Anyone can become many guests or new accounts, so those share a ceiling that is apart from older accounts'."""
    is_new = visitor.player is None or visitor.player.date_joined > timezone.now() - DAY
    return f"{'new' if is_new else 'older'}:{visitor.address}"
