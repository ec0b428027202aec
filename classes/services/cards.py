"""Card accounts: made without a password, and signed in to by a code."""

from collections.abc import Collection
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest

from accounts.limits import HOUR, BrowserLimit, Limit, browser
from accounts.models import User
from classes.models import Pupil, PupilQuerySet
from common.refusal import Refusal, gettext_noop
from rooms import codes

# The address's limit refuses nobody's right card, or one visitor could lock out the school. It only bounds the counts
# that are stored. Even without it, finding one of 10,000 cards at 1,000 tries a second would take 190 years.
WRONG_CODES = BrowserLimit(Limit("browser-cards", 30, timedelta(minutes=10)), Limit("card-codes", 2000, HOUR))


def new_code() -> str:
    return codes.new_code(codes.CARD_LENGTH)


def new_accounts(count: int) -> list[User]:
    """Their usernames say nothing of whose they are."""
    names = [f"pupil-{codes.new_code(10).lower()}" for _ in range(count)]
    User.objects.bulk_create(
        User(username=name, username_key=name, password=make_password(None), is_private=True) for name in names
    )
    return list(User.objects.filter(username_key__in=names))  # an older SQLite does not give their ids back


def find_card(request: HttpRequest, typed: str) -> Pupil:
    if WRONG_CODES.per_browser.is_spent(browser(request)):
        raise Refusal(gettext_noop("Too many wrong codes have come from this browser. Try again in 10 minutes."))
    code = codes.read_code(typed, codes.CARD_LENGTH)
    pupil = Pupil.objects.filter(code=code).select_related("player", "school_class").first()
    if pupil is None:
        WRONG_CODES.spend(request)
        raise Refusal(
            gettext_noop(
                "No card has that code. Check its %(length)d letters and digits. "
                "If they are right, ask your teacher for a new card."
            ),
            length=codes.CARD_LENGTH,
        )
    if not pupil.player.is_active:
        raise Refusal(gettext_noop("This account is banned. Ask a moderator if you think that is a mistake."))
    return pupil


def sign_out(pupils: PupilQuerySet) -> None:
    """Those with cards, everywhere. Call it inside a transaction."""
    holders = _holders(pupils)
    list(holders.order_by("pk").select_for_update(no_key=True).values_list("pk"))  # by id, or a round could deadlock
    holders.update(sign_in_epoch=F("sign_in_epoch") + 1)


@transaction.atomic
def replace_cards(*, pupils: PupilQuerySet) -> None:
    """End every old way in: the code, sign-ins and sockets, and any password, e-mail address or reset link."""
    sign_out(pupils)
    _holders(pupils).update(password=make_password(None), email="")
    for pk in pupils.values_list("pk", flat=True):
        Pupil.objects.filter(pk=pk).with_cards().update(code=new_code())


@transaction.atomic
def keep_account(*, player: User) -> None:
    """Store the name and password that `player` now has. The card stops working, and they stay in the class."""
    User.objects.lock(player.pk)
    if not player.class_places.filter(may_keep=True).with_cards().update(code=None, may_keep=False):
        raise Refusal(gettext_noop("Your teacher has not allowed you to keep this account."))
    player.is_private = False
    player.save_credentials("username", "password", "email", "is_private")


def delete_loose_accounts(among: Collection[int] | None = None) -> int:
    """Card accounts that are on no roster any more. Housekeeping finishes what a crash left."""
    accounts = User.objects.filter(is_private=True, class_places=None)
    loose = list(accounts if among is None else accounts.filter(pk__in=among))
    for player in loose:  # one at a time, so that other people's moves get their turn
        player.delete()
    return len(loose)


def _holders(pupils: PupilQuerySet) -> QuerySet[User]:
    return User.objects.filter(pk__in=pupils.with_cards().values("player"), is_private=True)
