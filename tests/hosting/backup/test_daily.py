"""The daily backup: when it is due, how many are kept, and what a failure leaves."""

import errno
import os
import socket
import stat
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.management import CommandError
from django.utils import timezone

from accounts.models import User
from puzzlesite.backup import archive, daily
from puzzlesite.housekeeping import clear_old
from siteconfig.current import change_settings
from siteconfig.models import DailyBackup
from tests.rooms.support import Clock
from tests.support import Browser, text


@pytest.fixture
def clock():
    with time_machine.travel(datetime(2031, 3, 1, 12, tzinfo=UTC), tick=False) as traveller:
        yield Clock(traveller)


@pytest.fixture
def folder(db, clock, settings, tmp_path, monkeypatch):
    """Each backup is a stand-in, dated by the test's clock. test_daily_by_server.py makes real ones."""

    def write(path):
        path.write_bytes(b"a backup")
        os.utime(path, (timezone.now().timestamp(),) * 2)

    User.objects.create(username="ada")
    monkeypatch.setattr(daily, "run_backup", write)
    settings.BACKUP_DIR = tmp_path / "backups"
    return settings.BACKUP_DIR


def days_in(folder):
    return sorted(int(path.name.split("-")[3]) for path in folder.glob("daily-*.backup"))


def pass_days(count, clock):
    for _ in range(count):
        daily.back_up_if_due()
        clock.wait(days=1)


def test_there_is_one_for_each_of_the_sites_days(folder, clock, settings):
    settings.TIME_ZONE_IS_GIVEN = False
    change_settings(time_zone="Asia/Shanghai")
    daily.back_up_if_due()
    clock.wait(hours=3, minutes=59)
    daily.back_up_if_due()
    assert [path.name for path in folder.iterdir()] == ["daily-2031-03-01-200000.backup"]
    clock.wait(minutes=1)
    daily.back_up_if_due()
    assert days_in(folder) == [1, 2]


def test_seven_are_kept_however_long_the_laptop_was_off(folder, clock):
    pass_days(8, clock)
    clock.wait(days=20)
    pass_days(1, clock)
    assert days_in(folder) == [3, 4, 5, 6, 7, 8, 29]
    assert DailyBackup.objects.count() == 7


def test_a_site_that_is_new_or_has_lost_its_database_makes_none_and_deletes_none(folder, clock, guest):
    pass_days(7, clock)
    User.objects.all().delete()
    pass_days(7, clock)
    assert days_in(folder) == [1, 2, 3, 4, 5, 6, 7]
    guest.start("bulls", "easy")
    pass_days(1, clock)
    assert days_in(folder) == [2, 3, 4, 5, 6, 7, 15]


def test_an_upgrades_backup_goes_after_thirty_days_and_no_other_file_ever(folder, clock, settings):
    settings.BACKUPS_KEPT = 1
    folder.mkdir()
    others = {"before-restore-2031-03-01-120000.backup", "mine.backup", "daily-of-mine.backup"}
    for name in (*others, "before-upgrade-2031-03-01-50.backup", ".killed.partial"):
        daily.run_backup(folder / name)
    clock.wait(days=30)
    clear_old()
    assert len(list(folder.glob("before-upgrade-*"))) == 1
    clock.wait(days=1)
    clear_old()  # which runs even where daily backups are off
    assert {path.name for path in folder.iterdir()} == others
    pass_days(2, clock)
    assert {path.name for path in folder.iterdir()} == {*others, "daily-2031-04-02-120000.backup"}


def test_todays_is_kept_beside_those_that_a_wrong_clock_dated_later(folder, clock, settings):
    settings.BACKUPS_KEPT = 2
    clock.wait(days=10)
    pass_days(2, clock)
    clock.wait(days=-12)
    pass_days(1, clock)
    assert days_in(folder) == [1, 12]


def test_a_deleted_one_is_made_again_and_a_restore_does_not_replace_todays(folder, clock):
    daily.back_up_if_due()
    next(folder.iterdir()).unlink()
    daily.back_up_if_due()
    DailyBackup.objects.all().delete()  # as a restore of yesterday's leaves the table
    clock.wait(hours=1)
    daily.back_up_if_due()
    assert [path.name for path in folder.iterdir()] == ["daily-2031-03-01-120000.backup"]


def test_nodes_make_one_a_day_and_keep_seven_between_them(folder, clock, settings, monkeypatch):
    def on(node):
        monkeypatch.setattr(socket, "gethostname", lambda: node)
        settings.BACKUP_DIR = folder.with_name(node)
        daily.back_up_if_due()

    for day in range(1, 10):
        for node in ("first", "second") if day <= 3 else ("second", "first"):
            on(node)
        clock.wait(days=1)
    assert (days_in(folder.with_name("first")), days_in(folder.with_name("second"))) == ([3], [4, 5, 6, 7, 8, 9])


def test_a_failure_pushes_out_nothing_and_is_shown_until_a_backup_succeeds(folder, clock, monkeypatch):
    def full(path):
        raise OSError(errno.ENOSPC, "No space left on device")

    pass_days(7, clock)
    with monkeypatch.context() as patch:
        patch.setattr(daily, "run_backup", full)
        for _ in range(3):
            with pytest.raises(CommandError, match="No space left"):
                daily.back_up_if_due()
    assert days_in(folder) == [1, 2, 3, 4, 5, 6, 7]
    root, moderator = Browser.of("root", is_staff=True, is_superuser=True), Browser.of("mod", is_staff=True)
    for page in "/", "/admin/":
        assert "The last daily backup failed" in text(root.get(page))
        assert "backup" not in text(moderator.get(page))
    for page in "/admin/status/", "/admin/backups/":
        assert "No space left on device" in text(root.get(page))

    daily.back_up_if_due()
    assert "failed" not in text(root.get("/"))
    assert days_in(folder) == [2, 3, 4, 5, 6, 7, 8]


def test_a_real_one_is_private_and_clears_what_a_killed_one_left(transactional_db, settings, tmp_path):
    settings.BACKUP_DIR = folder = tmp_path / "backups"
    User.objects.create(username="ada")
    change_settings(time_zone="Asia/Shanghai")
    settings.TIME_ZONE_IS_GIVEN = False
    daily.back_up_if_due()
    [made] = folder.iterdir()
    made.rename(folder / f".{made.name}.abc.partial")
    daily.back_up_if_due()
    [made] = folder.iterdir()
    assert [stat.S_IMODE(path.stat().st_mode) for path in (folder, made)] == [0o700, 0o600]
    with archive.read(made) as backup:
        assert backup.manifest.time_zone == "Asia/Shanghai"
