"""One game in two tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import SECRET, button, follow, wait_until
from tests.support import PASSWORD


@pytest.fixture(params=["socket", "http"])
def new_context(new_context, request):
    def with_or_without_sockets(**options):
        context = new_context(**options)
        if request.param == "http":
            context.add_init_script("delete window.WebSocket")
        return context

    return with_or_without_sockets


def test_a_click_in_an_outdated_tab_only_brings_it_up_to_date(mines):
    game = mines()
    other = game.in_another_tab()
    other.open(0, 0)
    other.expect_turn(1)
    game.open(0, 1)
    game.expect_cell(0, 0, "1")
    expect(game.refusal).to_contain_text("your last move was not played")
    game.flag(0, 1)
    game.expect_moves(("open", 0, 0), ("flag", 0, 1))


def test_a_guess_in_an_outdated_tab_is_handed_back(bulls):
    game = bulls()
    other = game.in_another_tab()
    other.type("1234")
    other.expect_turn(1)
    game.type("5678")
    game.expect_guesses("1234")
    expect(game.field).to_have_value("5678")
    expect(game.refusal).to_contain_text("your last move was not played")
    game.submit.click()
    game.expect_guesses("1234", "5678")


def test_a_tab_learns_that_another_ended_the_game(mines):
    game = mines()
    game.in_another_tab().give_up()
    game.open(0, 0)
    game.expect_status("gave_up")
    expect(game.outcome).to_contain_text("You gave up")


def test_a_tab_learns_that_another_signed_out(mines):
    game = mines()
    follow(button(game.in_another_tab().page, "Sign out"))
    with game.page.expect_navigation() as reloaded:
        game.open(0, 0)
    assert reloaded.value.status == 404


def test_a_wasted_click_in_another_tab_costs_this_one_nothing(mines):
    game = mines()
    game.open(0, 0)
    game.expect_turn(1)
    game.in_another_tab().flag(0, 0)
    wait_until(game.page, lambda: game.stored.idle_clicks.exists())
    game.flag(0, 1)
    game.expect_moves(("open", 0, 0), ("flag", 0, 1))
    expect(game.refusal).to_be_empty()


def test_a_tab_learns_that_another_paused(mines):
    game = mines()
    game.open(0, 0)
    game.expect_turn(1)
    follow(game.in_another_tab().ask("Pause"))
    game.open(1, 1)
    expect(button(game.page, "Resume")).to_be_visible()
    assert game.stored.turn == 1


def reload_as_drawn_before(move, game):
    """On a slow line, the server can draw the new page before it stores a move, and the old page get the reply."""
    drawn = game.page.request.get(game.page.url)
    move()
    game.expect_turn(1)
    game.page.route(game.page.url, lambda route: route.fulfill(response=drawn), times=1)
    game.page.reload()


def test_a_click_that_was_answered_during_a_reload_shows_and_the_next_one_counts(mines):
    game = mines()
    reload_as_drawn_before(lambda: game.open(0, 0), game)
    game.expect_cell(0, 0, "1")
    game.flag(0, 1)
    game.expect_moves(("open", 0, 0), ("flag", 0, 1))


def test_a_winning_guess_that_was_answered_during_a_reload_shows(bulls):
    game = bulls()
    reload_as_drawn_before(lambda: game.type(SECRET), game)
    game.expect_guesses(SECRET)
    game.expect_status("won")


def sign_in_again(game):
    """In another tab, which changes the CSRF token."""
    tab = game.in_another_tab().page
    follow(button(tab, "Sign out"))
    tab.goto("/accounts/login/")
    tab.locator("[name=username]").fill("ada")
    tab.locator("[name=password]").fill(PASSWORD)
    follow(button(tab, "Sign in"))


def test_a_click_still_counts_after_another_tab_signed_in_again(mines):
    game = mines()
    sign_in_again(game)
    game.flag(0, 1)
    game.expect_moves(("flag", 0, 1))
    expect(game.connection).to_be_empty()
