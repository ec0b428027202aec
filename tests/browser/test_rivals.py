"""Racing the computer."""

from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.registry import GAME_TYPES
from games.rivals import Plan, PlannedMove
from tests.browser.pages import PHONE, BullsPage, MinesPage, follow
from tests.rooms.rivals.conftest import scripted  # noqa: F401
from tests.rooms.rivals.support import tap
from tests.rooms.support import game_of


def slow_plan(spec, rival, seed):
    return Plan([PlannedMove(1000, 1, 0.99), PlannedMove(600_000, 2, 1)], won=True)


def test_a_newcomer_on_a_phone_watches_the_easy_rival_move_and_beats_it(visit, monkeypatch):
    mines = GAME_TYPES["mines"]
    monkeypatch.setattr(mines, "rivals", mines.rivals._replace(plan=slow_plan))
    monkeypatch.setattr("rooms.formats.base.Format.countdown", timedelta(seconds=1))
    page = visit("/mines/rival/", **PHONE)
    follow(page.locator(".button.primary"))
    expect(page.locator("#room[data-game]")).to_have_attribute("data-status", "playing")
    rival = page.locator("#room-tiles li", has_text="Computer (easy)")
    expect(rival.locator("progress")).not_to_have_js_property("value", 0)
    field = MinesPage(page)
    field.sweep(field.open)
    expect(page.locator("#room-announcer")).to_contain_text("You beat the computer!")
    expect(page.locator("#room")).to_contain_text("You: 1 won, 0 drawn, 0 lost")


@pytest.mark.usefixtures("scripted")
def test_a_win_that_is_answered_before_its_race_is_scored_still_leads_on(visit, ada, monkeypatch):
    """As when the last move shares its commit with other players' moves."""
    monkeypatch.setattr("rooms.formats.base.Format.countdown", timedelta())
    monkeypatch.setattr("rooms.receivers.advance_on_commit", lambda game: None)
    page = visit("/", ada, **PHONE)
    page.context.route_web_socket("**/rooms/*/socket/", lambda socket: None)  # or the room's news could score it first
    page.context.route("**/live.json", lambda route: None)
    page.goto(game_of(ada, tap(ada, rival="easy")).get_absolute_url())
    game = BullsPage(page)
    game.type(game.stored.code.secret)
    expect(game.outcome).to_contain_text("Step done: Beat the easy rival")
    expect(game.outcome.locator(".primary")).to_contain_text("Next:")


def test_a_slow_line_goes_on_to_the_game_without_waiting_for_the_rooms_news(visit):
    page = visit("/bulls/rival/")
    page.context.route_web_socket("**/socket/", lambda socket: None)
    page.context.route("**/live.json", lambda route: None)
    page.locator(".button.primary").click()
    expect(page.locator("#guess")).to_be_attached()
