"""Rate limits. Each count starts with its first use, and goes back to zero when its window has passed."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from accounts import cookies
from accounts.models import RateCounter
from common.networks import network_of


@dataclass(frozen=True)
class Limit:
    name: str
    most: int
    window: timedelta

    @transaction.atomic
    def spend(self, who: object, count: int = 1) -> bool:
        """Use some of `who`'s allowance, or answer False if too little is left."""
        now = timezone.now()
        counter, _ = RateCounter.objects.select_for_update().get_or_create(
            key=self._key(who), defaults={"expires_at": now + self.window}
        )
        if counter.expires_at <= now:
            counter.count, counter.expires_at = 0, now + self.window
        if counter.count + count > self.most:
            return False
        counter.count += count
        counter.save()
        return True

    def is_spent(self, who: object) -> bool:
        counter = RateCounter.objects.filter(key=self._key(who), expires_at__gt=timezone.now())
        return counter.filter(count__gte=self.most).exists()

    def reset(self, who: object) -> None:
        RateCounter.objects.filter(key=self._key(who)).delete()

    def counters(self, prefix: str) -> QuerySet[RateCounter]:
        """The running counts of everyone whose key begins so."""
        return RateCounter.objects.filter(key__startswith=self._key(prefix), expires_at__gt=timezone.now())

    def _key(self, who: object) -> str:
        return f"{self.name}:{who}"[:100]


@dataclass(frozen=True)
class BrowserLimit:
    """A limit for each browser, under a much higher one for its address, which a whole school may share.

    A browser that has reached its own limit uses up no more of the address's. Only a program that drops its cookies can
    reach that one alone.
    """

    per_browser: Limit
    per_address: Limit

    def spend(self, request: HttpRequest) -> Limit | None:
        """Count one use, or else give the limit that has been reached."""
        # The address is asked first, so that made-up browsers store no more rows.
        if self.per_address.is_spent(network_of(request)):
            return self.per_address
        if not self.per_browser.spend(browser(request)):
            return self.per_browser
        return None if self.per_address.spend(network_of(request)) else self.per_address

    def is_spent(self, request: HttpRequest) -> bool:
        return self.per_browser.is_spent(browser(request)) or self.per_address.is_spent(network_of(request))


def browser(request: HttpRequest) -> str:
    return request.COOKIES.get(cookies.BROWSER, "")


HOUR = timedelta(hours=1)

NEW_ACCOUNTS = BrowserLimit(Limit("browser-accounts", 40, HOUR), Limit("accounts", 500, HOUR))
NEW_GUESTS = BrowserLimit(Limit("browser-guests", 60, HOUR), Limit("guests", 2000, HOUR))
SIGN_INS = Limit("sign-ins", 50, timedelta(minutes=5))  # wrong passwords for one name from one address
NEW_GAMES = Limit("games", 120, timedelta(minutes=1))
REPORTS = Limit("reports", 20, HOUR)
PASSWORD_CHECKS = Limit("passwords", 10, timedelta(minutes=5))  # on the forms of a player who is signed in
LONG_DOWNLOADS = Limit("downloads", 20, HOUR)
GUEST_DOWNLOADS = BrowserLimit(LONG_DOWNLOADS, Limit("address-downloads", 600, HOUR))
RESET_MAILS = Limit("resets", 5, HOUR)
