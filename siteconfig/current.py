"""The settings that are in force. Each process keeps a copy of the stored ones, so that reading them costs no query."""

import math
import time
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.db import DatabaseError
from django.utils import timezone

from siteconfig.models import SiteSettings

REFRESH_SECONDS = 1.0

_stored = SiteSettings()
_read_at = -math.inf


class Settings(NamedTuple):
    name: str
    notice: str
    language: str
    time_zone: str
    registration_open: bool
    anyone_may_teach: bool


def site_settings() -> Settings:
    """The stored settings, except where the environment gives one."""
    return Settings(
        name=_stored.name,
        notice=_stored.notice,
        language=_stored.language,
        time_zone=time_zone_in_force(_stored.time_zone),
        registration_open=_stored.registration_open,
        anyone_may_teach=_stored.anyone_may_teach if settings.ANYONE_MAY_TEACH is None else settings.ANYONE_MAY_TEACH,
    )


def time_zone_in_force(stored: str | None) -> str:
    return stored if stored and not settings.TIME_ZONE_IS_GIVEN and is_known_zone(stored) else settings.TIME_ZONE


@cache
def is_known_zone(name: str) -> bool:
    """A site may have been restored from a machine with other names for its zones, such as Asia/Calcutta."""
    try:
        ZoneInfo(name)
    except ZoneInfoNotFoundError:
        return False
    return True


def given_by_environment() -> dict[str, str]:
    """The settings that no page can change, each with the variable that gives it."""
    given = {"time_zone": "PUZZLESITE_TIME_ZONE"} if settings.TIME_ZONE_IS_GIVEN else {}
    return given if settings.ANYONE_MAY_TEACH is None else given | {"anyone_may_teach": "PUZZLESITE_TEACHERS"}


def change_settings(**values: object) -> None:
    SiteSettings.objects.update_or_create(pk=1, defaults=values)
    load()


def load() -> SiteSettings:
    """Read the stored settings now."""
    remember(stored := SiteSettings.objects.first() or SiteSettings())
    return stored


def remember(stored: SiteSettings) -> None:
    global _stored, _read_at
    _stored, _read_at = stored, time.monotonic()


def is_loaded() -> bool:
    return _read_at > -math.inf


def refresh() -> None:
    """Learn of a change that another process has made. In an outage, the last copy still names the error pages."""
    if time.monotonic() - _read_at > REFRESH_SECONDS:
        try:
            load()
        except DatabaseError:
            remember(_stored)  # or every request would wait for the database twice


def activate_time_zone() -> None:
    """Make this thread's days begin in the site's time zone."""
    zone = site_settings().time_zone
    if zone == settings.TIME_ZONE:
        timezone.deactivate()
    else:
        timezone.activate(zone)
