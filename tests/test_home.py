"""The way in: the menu, and what the home page holds for each visitor."""

import re
from datetime import timedelta

import pytest
from django.test import override_settings
from django.utils import timezone

from games.models import GameSession
from tests.classes.support import assign, at, make_class, play, pupils_of
from tests.rooms.support import open_room
from tests.support import text
from tests.training.support import answer, start_drill


def links(response):
    return re.findall(r'href="(/[^"?#]*)"', response.text)


def menu_of(response):
    return re.search(r'<nav aria-label="Site">.*?</nav>', response.text, re.DOTALL)[0]


def test_the_menu_has_five_entries_and_all_the_rest_is_one_tap_from_them(guest):
    entries = re.findall(r'<a href="([^"]*)"', menu_of(guest.get("/")))
    assert entries == ["/", "/rooms/", "/learn/", "/classes/", "/leaderboard/"]
    reached = {url for entry in entries for url in re.findall(r'(?:href|action)="([^"?#]*)"', guest.get(entry).text)}
    assert {
        "/daily/",
        "/bulls/rival/",
        "/players/",
        "/drills/mines/",
        "/bulls/reverse/",
        "/classes/sign-in/",
    } <= reached


def test_a_room_waits_on_its_own_players_home_page_for_two_days(ada, bo, time_machine):
    url = open_room(ada).get_absolute_url()
    assert (url in links(ada.get("/")), url in links(bo.get("/"))) == (True, False)
    time_machine.move_to(timezone.now() + timedelta(days=2, minutes=1))
    assert (url in links(ada.get("/")), url in links(ada.get("/rooms/"))) == (False, True)


def test_an_open_race_is_told_from_a_game_alone(ada, clock):
    ada.start("bulls", "classic")
    clock.start(ada, open_room(ada))
    assert "Classic race 0 moves Bulls & Cows · Classic 0 moves" in text(ada.get("/"))


def test_a_mistake_is_offered_once_it_is_due(ada, bo, time_machine):
    assert "Carry on" not in text(ada.get("/"))
    answer(ada, start_drill(ada, "bulls"), right=False)
    time_machine.move_to(timezone.now() + timedelta(days=1))
    assert "Carry on Your mistakes (1) Bulls & Cows" in text(ada.get("/"))
    assert "Your mistakes" not in text(bo.get("/"))


@pytest.mark.parametrize(
    ("path", "entry"),
    [
        ("/", "/"),
        ("/leaderboard/mines/drills/", "/leaderboard/"),
        ("/daily/", "/"),
        ("/challenges/", "/rooms/"),
        ("/drills/mines/", "/learn/"),
        ("/classes/", "/classes/"),
    ],
)
def test_the_menu_marks_where_you_are(guest, path, entry):
    menu = menu_of(guest.get(path))
    assert re.findall(r'href="([^"]*)" aria-current', menu) == [entry]


def test_a_pupil_sees_an_open_assignment_and_a_live_lesson_once(ada):
    school_class = make_class(ada)
    pupil, assignment = pupils_of(school_class)[0], assign(ada, school_class)
    play(pupil, assignment)
    room = ada.post(at(school_class, "live/")).url.removesuffix("screen/")
    assert pupil.post(f"{room}join/").status_code == 302
    home = pupil.get("/")
    assert (links(home).count(at(assignment)), "Carry on" in text(home)) == (1, False)
    assert room in links(ada.get("/"))


@pytest.mark.parametrize("language", ["en", "zh-hans"])
def test_cached_fragments_are_the_same_as_fresh_ones_whoever_came_before(guest, ada, bo, language, clock):
    def pages(browser, language):
        paths = ["/", "/leaderboard/", *([board.get_absolute_url()] if browser is ada else [])]
        texts = [browser.get(path, headers={"Accept-Language": language}).text for path in paths]
        return [re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", each) for each in texts]

    board = ada.start("mines", "beginner")
    for browser in (ada, guest, bo):
        for other in ("zh-hans", "en"):
            pages(browser, other)
    cached = [pages(browser, language) for browser in (ada, guest, bo)]

    with override_settings(CACHES={"default": {"BACKEND": "django.core.cache.backends.dummy.DummyCache"}}):
        assert cached == [pages(browser, language) for browser in (ada, guest, bo)]


def main_buttons(browser):
    found = re.findall(r'class="button primary".*?>(.*?)</(?:a|button)>', browser.get("/").text, re.DOTALL)
    return [re.sub("<.*?>", "", words).split()[0] for words in found]


def test_one_button_leads_the_days_first_daily_and_then_the_path(guest):
    assert main_buttons(guest) == ["Play"]
    game = guest.reach(GameSession, "/daily/mines/")
    assert main_buttons(guest) == ["Continue"]
    guest.lose(game)
    assert main_buttons(guest) == ["Next:"]


def test_a_pupils_work_comes_first_and_leads(ada):
    school_class = make_class(ada)
    pupil, assignment = pupils_of(school_class)[0], assign(ada, school_class)
    home = pupil.get("/").text
    assert (home.index(at(assignment)) < home.index("/daily/bulls/"), main_buttons(pupil)) == (True, ["Start"])
