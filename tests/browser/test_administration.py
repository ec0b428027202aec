from playwright.sync_api import expect

from tests.support import PASSWORD, Browser


def test_a_download_leaves_no_password_in_the_page(visit, db, settings, tmp_path):
    settings.BACKUP_DIR = tmp_path
    (tmp_path / "mine.backup").write_bytes(b"a backup")
    page = visit("/admin/backups/", Browser.of("root", is_staff=True, is_superuser=True))
    page.get_by_label("Backup", exact=True).select_option("mine.backup")
    page.get_by_label("Your password").fill(PASSWORD)
    with page.expect_download() as download:
        page.get_by_role("button", name="Download").click()
    assert download.value.path().read_bytes() == b"a backup"
    expect(page.get_by_label("Your password")).to_have_value("")
