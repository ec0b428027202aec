"""Rate limits, each counted in a window that opens with its first use."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import RateCounter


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

    def _key(self, who: object) -> str:
        return f"{self.name}:{who}"[:100]


def address(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR", ""))


# The limits by address are wide enough for a school behind one.
NEW_ACCOUNTS = Limit("accounts", 500, timedelta(hours=1))
NEW_GUESTS = Limit("guests", 2000, timedelta(hours=1))
NEW_GAMES = Limit("games", 120, timedelta(minutes=1))
REPORTS = Limit("reports", 20, timedelta(hours=1))
PASSWORD_CHECKS = Limit("passwords", 10, timedelta(minutes=5))  # on the forms of a player who is signed in
LONG_DOWNLOADS = Limit("downloads", 20, timedelta(hours=1))
RESET_MAILS = Limit("resets", 5, timedelta(hours=1))
