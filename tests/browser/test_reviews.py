import pytest
from playwright.sync_api import expect

from games.mines.models import Move
from games.models import GameSession
from tests.browser.pages import DESKTOP, LAYOUT, NO_SCRIPT, SECRET, button, follow, link, stop_time

EITHER_WAY = pytest.mark.parametrize("device", [DESKTOP, NO_SCRIPT], ids=["script", "no-script"])
CLICKS = [("open", "1,1", 0), ("open", "0,0", 1000), ("open", "8,0", 5000), ("open", "8,5", 6000)]


@pytest.fixture
def review(ada, visit):
    """Of a game lost at its fourth click, after a needless guess at the third."""

    def review(device=DESKTOP):
        stored = ada.start("mines", layout=LAYOUT)
        for action, cell, at_ms in CLICKS:
            ada.click(stored, cell, action=action)
            Move.objects.filter(game=stored, number=stored.turn).update(at_ms=at_ms)
        GameSession.objects.update(elapsed_ms=6000)
        page = visit(stored.get_absolute_url(), ada, **device)
        follow(page.locator("#outcome").get_by_role("link", name="Review"))
        return page

    return review


def expect_click(page, number):
    expect(page.locator("#caption")).to_contain_text(f"{number} / 4")


@EITHER_WAY
def test_a_replay_opens_at_the_fatal_click_and_steps_both_ways(review, device):
    page = review(device)
    expect(page.get_by_role("heading", name="A mistake")).to_be_visible()
    expect_click(page, 4)
    for name, number in [("Back", 3), ("Start", 1), ("Back", 1), ("Forward", 2), ("First mistake", 3)]:
        link(page, name).click()
        expect_click(page, number)
    expect(page.locator("#caption")).to_contain_text("A needless guess")
    expect(page.locator(".board .clicked")).to_have_accessible_name("hidden, 6.9%")  # 5 mines in 72 cells
    link(page, "Click 4").click()
    expect_click(page, 4)
    link(page, "End").click()
    expect(page.locator("#caption")).to_have_text("The end of the game.")


def test_arrow_keys_step_and_the_step_is_announced_and_kept_in_the_address(review):
    page = review()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#announcer")).to_contain_text("Opened row 1, column 1.")
    page.reload()
    expect_click(page, 2)
    page.keyboard.press("ArrowRight")
    expect_click(page, 3)


def test_a_replay_plays_at_its_real_pace_with_no_request_and_explains_where_it_is_paused(review):
    page, requests = review(), []
    stop_time(page)
    page.on("request", lambda request: requests.append(request.url))
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(500)
    expect(page.locator("#caption")).to_have_text("1 / 4")
    page.clock.run_for(4000)
    expect(page.locator("#caption")).to_have_text("2 / 4")
    expect(page.locator(".board span").first).to_have_accessible_name("1")
    assert not [url for url in requests if "/frame/" in url]
    button(page, "Pause").click()
    page.clock.run_for(10_000)
    expect(page.locator("#announcer")).to_contain_text("A needless guess")
    page.get_by_role("button", name="Play", exact=True).click()
    page.clock.run_for(1600)
    expect(page.locator("#caption")).to_have_text("The end of the game.")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


@pytest.mark.parametrize(("keys", "ms"), [("+++", 300), ("---", 4800)])
def test_keys_play_it_from_a_quarter_to_four_times_as_fast(review, keys, ms):
    page = review()
    stop_time(page)
    for key in f"{keys} ":
        page.keyboard.press(key)
    page.clock.run_for(ms)
    assert float(page.locator("#now").text_content()) == pytest.approx(1.2, abs=0.1)


def test_the_scrubber_and_the_longest_pauses_go_to_their_clicks(review):
    page = review()
    page.get_by_role("slider").fill("900")
    expect(page.locator("#announcer")).to_contain_text("2 / 4")
    for key, number in [("g", 3), ("g", 4), ("g", 2), ("Home", 1), ("ArrowRight", 2)]:
        page.get_by_role("slider").press(key)
        expect_click(page, number)
    link(page, "4.000 s before click 3").click()
    expect_click(page, 3)
    expect(page.get_by_role("slider")).to_have_value("5000")


def test_a_step_that_cannot_be_fetched_says_so_and_the_next_one_works(review):
    page = review()
    page.route("**/frame/*", lambda route: route.abort(), times=1)
    link(page, "Back").click()
    expect(page.locator("#caption")).to_contain_text("No connection")
    expect(page.locator(".board .clicked")).to_have_accessible_name("1")  # the board has still gone back
    link(page, "Back").click()
    expect_click(page, 2)


def test_without_scripts_any_click_can_be_asked_for_by_number(review):
    page = review(NO_SCRIPT)
    expect(page.locator("#play-pause")).to_be_hidden()
    page.get_by_label("Skip this many clicks").fill("1")
    follow(button(page, "Show"))
    expect_click(page, 2)


def test_the_review_of_bulls_and_cows_counts_codes_and_names_a_contradiction(bulls):
    game = bulls()
    for guess in ["5123", "4679", SECRET]:
        game.type(guess)
    follow(link(game.page, "Review"))
    judgements = game.page.locator(".judgements > li")
    expect(judgements).to_contain_text(["Numbers left180", "4679 does not fit answer 1", "Numbers left1"])
