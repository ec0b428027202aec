"""Real servers, whose backups run in a process of their own."""

import psutil

from puzzlesite.backup import archive
from tests.hosting.server import has_ended, wait_for

MADE = "SELECT name FROM siteconfig_dailybackup WHERE failure = ''"
FAILED = "SELECT failure FROM siteconfig_dailybackup WHERE failure != ''"
HOLD_THE_BACKUP = """
import os, sys, time
if "backup" in sys.orig_argv:
    os.fsync = lambda file: time.sleep(600)
"""


def with_a_game(site):
    """A site with nothing in it makes no backup."""
    server = site.serve()
    server.client().start("bulls", "easy")
    server.stop()


def test_two_nodes_make_one_backup_between_them_and_share_the_settings(other_site):
    with_a_game(other_site)
    folder = other_site.data_dir / "backups"
    assert not folder.exists()  # these tests' sites have PUZZLESITE_BACKUPS=0
    nodes = [other_site.launch(PUZZLESITE_BACKUPS="") for _ in range(2)]
    for node in nodes:
        node.ready()
    [(name,)] = wait_for(lambda: other_site.sql(MADE), "the backup")
    other_site.sql("INSERT INTO siteconfig_sitesettings VALUES (1, 'Oak School', '', '', '', true, true)")
    wait_for(lambda: all("Oak School" in node.client().get("/").text for node in nodes), "both to see the new name")
    assert [node.stop() for node in nodes] == [0, 0]
    assert [path.name for path in folder.iterdir()] == [name]
    with archive.read(folder / name) as backup:
        assert backup.manifest.secret_key == (other_site.data_dir / "secret_key").read_text().strip()
    assert not any("ERROR" in node.output for node in nodes)


def test_a_stop_ends_a_backup_quietly_and_a_backup_that_is_killed_leaves_no_file(other_site):
    def writing(server):
        wait_for(lambda: list((other_site.data_dir / "backups").glob(".*.partial")), "the backup to begin")
        [child] = (each for each in psutil.Process(server.process.pid).children() if "backup" in each.cmdline())
        return child

    with_a_game(other_site)
    (other_site.folder / "sitecustomize.py").write_text(HOLD_THE_BACKUP)
    held = {"PUZZLESITE_BACKUPS": "", "PYTHONPATH": str(other_site.folder)}
    server = other_site.serve(**held)
    child = writing(server)
    assert child.nice() >= 10
    assert server.stop() == 0
    assert has_ended(child)
    assert ("ERROR" in server.output, other_site.sql(FAILED)) == (False, [])
    assert not list((other_site.data_dir / "backups").iterdir())

    server = other_site.serve(**held)
    writing(server).kill()
    assert wait_for(lambda: other_site.sql(FAILED), "the failure") == [("The backup's process ended with status -9.",)]
    assert not list((other_site.data_dir / "backups").iterdir())
    assert server.client().get("/").status == 200
