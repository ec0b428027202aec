import gc
import math
import time
from pathlib import Path

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection
from django.utils import timezone, translation
from hypothesis import settings

from common import queues
from rooms.sockets import RoomSocket
from siteconfig import current
from siteconfig.models import SiteSettings
from tests.hosting.server import migrated_database
from tests.live_server import LiveServer
from tests.rooms.support import Clock
from tests.support import Browser

DAY_SECONDS = 24 * 3600
LONGEST_TEST_SECONDS = 120

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would spend a fifteenth of the time walking over the modules and the tests themselves."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_modify_db_settings):
    """On SQLite, put a migrated database in place, and have pytest-django use it instead of making one."""
    if connection.vendor != "sqlite":
        return False
    Path(connection.settings_dict["TEST"]["NAME"]).write_bytes(migrated_database())
    return True


@pytest.fixture(scope="session")
def live_server():
    """In place of pytest-django's, which has no sockets."""
    with LiveServer() as server:
        yield server


@pytest.fixture(autouse=True)
def not_at_midnight():
    """Many tests ask for "today" twice, so one that would run into the next day waits for it."""
    seconds_left = DAY_SECONDS - time.time() % DAY_SECONDS
    if seconds_left < LONGEST_TEST_SECONDS:
        time.sleep(seconds_left + 1)


@pytest.fixture(autouse=True)
def nothing_remembered():
    cache.clear()
    queues.SOLVING.cache.clear()
    queues.REVIEWING.cache.clear()
    RoomSocket.cache.clear()  # SQLite gives each test's room the same id


@pytest.fixture(autouse=True)
def default_site_settings(monkeypatch):
    """The process's copy would outlive a test's rollback, and a timed refresh would add a query now and then."""
    monkeypatch.setattr(current, "REFRESH_SECONDS", math.inf)
    current.remember(SiteSettings())
    timezone.deactivate()


@pytest.fixture
def clock():
    """Stands still until it is told to wait."""
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def guest(db):
    return Browser()


@pytest.fixture
def ada(db):
    return Browser.of("ada")


@pytest.fixture
def bo(db):
    return Browser.of("bo")


@pytest.fixture(autouse=True)
def default_language():
    """A request leaves its language active in the thread, where the next test would meet it."""
    translation.deactivate()
