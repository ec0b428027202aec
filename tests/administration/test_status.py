import logging
import shutil
from importlib.metadata import version

import pytest
from django.db import connection

from common import queues
from games.views import play
from puzzlesite.administration.figures import players_now
from puzzlesite.recent_errors import MOST, recent_errors
from puzzlesite.server.environ import UNTRUSTED_PROXY
from tests.rooms.support import act, join, open_room
from tests.support import Browser, text
from tests.training.support import start_drill

PAGE = "/admin/status/"
SAFE = "Nothing unsafe was found"


@pytest.fixture
def safe(root, settings, monkeypatch):
    settings.BACKUP_DIR.mkdir()
    (settings.BACKUP_DIR / "daily-2031-03-01-120000.backup").touch()
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(0, 0, 3 * 2**30))
    root.defaults["HTTP_HOST"] = "localhost"
    return root


def test_it_gives_the_figures_and_no_secret(safe, settings):
    settings.EMAIL_HOST, settings.EMAIL_USE_TLS, settings.EMAIL_HOST_PASSWORD = "mail.example.org", True, "hunter2"
    with queues.DOWNLOADING.turn():
        page = safe.get(PAGE)
    for shown in (SAFE, f"puzzlesite {version('puzzlesite')}", connection.display_name, "3.0 GB", "Downloads 1 0"):
        assert shown in text(page)
    assert "None yet" not in text(page)
    assert not any(secret in page.text for secret in (settings.SECRET_KEY, "hunter2"))


@pytest.mark.parametrize(
    ("changes", "sent", "cure"),
    [
        ({"BACKUPS_KEPT": 0}, {}, "Remove PUZZLESITE_BACKUPS"),
        ({}, {"HTTP_HOST": "192.168.1.5"}, "behind a proxy with HTTPS"),
        ({"TRUSTED_PROXY": "*"}, {}, "to the proxy's address"),
        ({}, {UNTRUSTED_PROXY: True}, "PUZZLESITE_TRUSTED_PROXY to 127.0.0.1"),
        ({}, {"secure": True}, "PUZZLESITE_TRUSTED_PROXY to 127.0.0.1"),
        ({"EMAIL_HOST": "mail.example.org"}, {}, "smtp+tls://"),
        ({"DEBUG": True}, {}, "Turn DEBUG off"),
        ({"SECRET_KEY": "letmein"}, {}, "Set PUZZLESITE_SECRET_KEY"),
    ],
)
def test_an_unsafe_setting_is_shown_with_its_cure(safe, settings, changes, sent, cure):
    for name, value in changes.items():
        setattr(settings, name, value)
    safe.force_login(safe.player)
    page = safe.get(PAGE, **sent)
    assert (cure in text(page), page.text.count("notice error")) == (True, 1)
    assert "letmein" not in page.text


def test_an_open_folder_a_full_disk_and_a_late_backup_are_shown(safe, settings, clock, monkeypatch):
    settings.DATA_DIR.chmod(0o755)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: shutil._ntuple_diskusage(0, 0, 2**20))
    clock.wait(days=3)
    page = text(safe.get(PAGE))
    assert all(each in page for each in ("chmod 700", "nearly full", "no daily backup from the last two days"))


def test_players_now_counts_each_person_once_and_no_computer(ada, bo, clock):
    old = bo.start("bulls", "classic")
    Browser().start("bulls", "classic")
    clock.wait(minutes=11)
    assert players_now() == 0
    bo.win(old, seconds=0)
    room = open_room(ada, "duel")
    act(ada, room, "computer")
    join(open_room(ada), "mia")
    ada.start("mines", "beginner")
    start_drill(Browser(), "bulls")
    assert players_now() == 4


def test_an_error_is_listed_without_its_message_or_its_path(root, monkeypatch):
    def fail(*args, **kwargs):
        raise KeyError("the secret is 1234")

    game = root.start("bulls", "classic")
    root.raise_request_exception = False
    with monkeypatch.context() as patch:
        patch.setattr(play, "find_game", fail)
        assert [root.see(game).status_code for _ in range(2)] == [500, 500]
    page = text(root.get(PAGE))
    assert "500 at /games/<id:public_id>/: KeyError in tests.administration.test_status:" in page
    assert ("×2" in page, "secret is" in page, game.public_id in page) == (True, False, False)


def test_only_the_latest_errors_of_the_week_are_kept(root, clock):
    for number in range(MOST + 5):
        clock.wait(seconds=1)
        logging.getLogger("puzzlesite.test").error("Failure %d", number)
    assert [error.what for error in recent_errors()] == [f"Failure {number}" for number in range(MOST + 4, 4, -1)]
    clock.wait(days=7)
    assert recent_errors() == []
