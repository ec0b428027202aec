from playwright.sync_api import expect

from games.mines.grid import Grid
from tests.browser.audit import problems
from tests.browser.pages import button, follow, link
from tests.games.mines.files.replays.makers import avf, random_game

REPLAY = avf(random_game(3, Grid(9, 9), 10))


def choose(page, *files):
    payloads = [{"name": name, "mimeType": "application/octet-stream", "buffer": data} for name, data in files]
    page.get_by_label("Replay files").set_input_files(payloads)


def test_replays_are_imported_reviewed_and_found_in_the_history(visit, ada):
    page = visit("/mines/new/", ada)
    follow(page.get_by_role("link", name="Import replays"))
    choose(page, ("game.avf", REPLAY), ("cut.avf", REPLAY[:200]))
    follow(button(page, "Import"))
    expect(page.get_by_text("cut.avf: This file is cut short.")).to_be_visible()
    found = problems(page)
    follow(link(page, "Minesweeper · Beginner"))
    page.get_by_text("More figures").click()
    found += problems(page)
    for path in ("/players/ada/?sort=ioe", "/leaderboard/mines/beginner/?by=speed"):
        page.goto(path)
        found += problems(page)
    assert not found


def test_too_many_files_are_refused_before_they_are_sent(visit, ada):
    page = visit("/mines/replays/", ada)
    choose(page, *((f"{number}.avf", b"x") for number in range(101)))
    assert "up to 100 files" in page.get_by_label("Replay files").evaluate("input => input.validationMessage")
