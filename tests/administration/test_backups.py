import pytest

from moderation.models import LogEntry
from puzzlesite.backup import archive
from siteconfig.models import DailyBackup
from tests.classes.support import at, make_class
from tests.moderation.support import action_url
from tests.support import PASSWORD, alert, text

PAGE = "/admin/backups/"
NAME = "daily-2031-03-01-120000.backup"


@pytest.fixture
def stored(root, settings):
    settings.BACKUP_DIR.mkdir()
    (settings.BACKUP_DIR / NAME).write_bytes(b"a backup" * 100)
    (settings.DATA_DIR / "outside.backup").write_text("not listed")


@pytest.mark.django_db(transaction=True)
def test_a_new_one_is_downloaded_whole_and_the_server_keeps_no_copy(root, settings, tmp_path):
    response = root.post(PAGE, {"file": "new", "password": PASSWORD}, headers={"Accept-Encoding": "gzip"})
    (tmp_path / "downloaded").write_bytes(response.getvalue())
    with archive.read(tmp_path / "downloaded") as backup:
        assert {table.name: table.rows for table in backup.manifest.tables}["accounts_user"] == 1
    assert response["Content-Disposition"].startswith('attachment; filename="puzzlesite-20')
    assert "no-store" in response["Cache-Control"]
    assert not list(settings.BACKUP_DIR.iterdir())


def test_a_stored_one_is_downloaded_and_that_is_logged(root, stored):
    assert NAME in text(root.get(PAGE))
    assert root.post(PAGE, {"file": NAME, "password": PASSWORD}).getvalue() == b"a backup" * 100
    assert LogEntry.objects.get().action == "Downloaded a backup"


def test_one_that_was_made_under_the_machines_former_name_is_listed_once(root, stored):
    DailyBackup.objects.create(name=NAME, place="old-name:/backups")
    DailyBackup.objects.create(name="daily-2031-03-02-120000.backup", place="other-node:/backups")
    page = text(root.get(PAGE))
    assert ("old-name" in page, "other-node" in page) == (False, True)


def test_the_password_is_needed_and_cannot_be_guessed_at_length(root, stored):
    refusals = [alert(root.post(PAGE, {"file": NAME, "password": "wrong"})) for _ in range(11)]
    assert refusals[0] == "That is not your password."
    assert "Too many wrong passwords" in refusals[-1]
    assert root.post(PAGE, {"file": NAME, "password": PASSWORD}).status_code == 400


@pytest.mark.parametrize("name", ["../outside.backup", "../secret_key", "gone.backup"])
def test_only_a_listed_file_can_be_had(root, stored, name):
    assert "no longer here" in alert(root.post(PAGE, {"file": name, "password": PASSWORD}))


def test_a_failure_says_why(root, settings):
    settings.BACKUP_DIR.write_text("in the way")
    assert alert(root.post(PAGE, {"file": "new", "password": PASSWORD})) == "That backup failed: File exists"


def test_each_page_that_deletes_an_account_says_how_long_it_stays_in_backups(root, ada, settings):
    settings.BACKUPS_KEPT = 14
    school_class = make_class(root, "Mia")
    pages = [ada.get("/accounts/delete/"), root.get(action_url(ada.player, "delete"))]
    pages += [root.get(at(school_class, part)) for part in ("delete/", f"pupils/{school_class.pupils.get().pk}/")]
    assert all(
        "until the site has run for 14 more days, or for 30 days after an upgrade" in text(page) for page in pages
    )
    settings.BACKUPS_KEPT = 0
    assert "more days" not in text(ada.get("/accounts/delete/"))
