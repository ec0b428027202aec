"""What is unsafe in the site's set-up. No message gives the value of a secret."""

import shlex
import stat
import sys
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from common.addresses import shared_url
from puzzlesite.administration import figures
from puzzlesite.server.environ import UNTRUSTED_PROXY
from siteconfig import current
from siteconfig.models import DailyBackup

LATE = timedelta(days=2)
LEAST_FREE_BYTES = 500 * 1024 * 1024
SHORTEST_KEY, FEWEST_KEY_CHARACTERS = 32, 5


class Risk(NamedTuple):
    what: str
    cure: str


def risks(request: HttpRequest) -> Iterator[Risk]:
    yield from _of_losing_data()
    yield from _on_the_network(request)
    yield from _to_secrets()
    if (zone := current.load().time_zone) and not current.is_known_zone(zone):
        yield Risk(
            _("This machine does not know the time zone %(zone)s.") % {"zone": zone},
            _("Choose the time zone again in the settings."),
        )


def _of_losing_data() -> Iterator[Risk]:
    if not settings.BACKUPS_KEPT:
        yield Risk(_("Daily backups are off."), _("Remove PUZZLESITE_BACKUPS, unless you back up in another way."))
    elif failed := DailyBackup.objects.last_failure():
        yield Risk(
            _("The last daily backup failed: %(cause)s") % {"cause": failed.failure},
            _("Fix that. The site tries again every 15 minutes."),
        )
    elif not (last := figures.last_backup_at()) or last < timezone.now() - LATE:
        yield Risk(
            _("There is no daily backup from the last two days."),
            _("If the site has just started, look again in a minute. Only “puzzlesite serve” makes them by itself."),
        )
    # A backup and an upgrade each need about as much room as the database takes.
    if figures.free_bytes() < max(LEAST_FREE_BYTES, 2 * figures.database_in_use().size):
        yield Risk(_("The disk is nearly full."), _("Make room, or moves and backups will fail."))


def _on_the_network(request: HttpRequest) -> Iterator[Risk]:
    if not request.is_secure() and shared_url(request, "/").reachable:
        yield Risk(
            _("The site uses plain HTTP, so others on the network can read passwords."),
            _(
                "In a classroom, use no password that matters elsewhere. On the internet, put the site behind a proxy"
                " with HTTPS, and set PUZZLESITE_URL to its address."
            ),
        )
    if settings.TRUSTED_PROXY == "*":
        yield Risk(
            _("Any visitor who can reach the site's port can claim another address, and so escape its limits."),
            _("Set PUZZLESITE_TRUSTED_PROXY to the proxy's address, or let only the proxy reach the port."),
        )
    elif request.META.get(UNTRUSTED_PROXY) or (request.is_secure() and not settings.TRUSTED_PROXY):
        yield Risk(
            _("All players seem to come from the proxy, so they share its limits and password locks."),
            _("Set PUZZLESITE_TRUSTED_PROXY to %(address)s, if that is your proxy.")
            % {"address": request.META.get("REMOTE_ADDR", "")},
        )
    is_encrypted = settings.EMAIL_USE_TLS or settings.EMAIL_USE_SSL
    if settings.EMAIL_HOST not in ("", "localhost", "127.0.0.1", "::1") and not is_encrypted:
        yield Risk(
            _("E-mail leaves this machine unencrypted, with its links to reset passwords."),
            _("Begin PUZZLESITE_SMTP_URL with smtp+tls:// or smtps://."),
        )


def _to_secrets() -> Iterator[Risk]:
    if settings.DEBUG:
        yield Risk(_("Error pages show the site's code and settings."), _("Turn DEBUG off in your settings module."))
    if len(settings.SECRET_KEY) < SHORTEST_KEY or len(set(settings.SECRET_KEY)) < FEWEST_KEY_CHARACTERS:
        yield Risk(
            _("The secret key is easy to guess."),
            _("Set PUZZLESITE_SECRET_KEY to 50 random letters and digits. Everyone must then sign in again."),
        )
    # Windows has no such modes. There, the data folder is inside the user's own.
    if sys.platform != "win32" and settings.DATA_DIR.stat().st_mode & (stat.S_IROTH | stat.S_IXOTH):
        yield Risk(
            _("Other users of this machine can open the data folder."),
            _("Run: %(command)s") % {"command": f"chmod 700 {shlex.quote(str(settings.DATA_DIR))}"},
        )
