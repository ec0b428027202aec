"""A player's own controls: where they are kept, and whom they reach."""

import json
import re

from accounts import cookies
from tests.classes.support import make_class, pupils_of
from tests.support import JSON, PASSWORD, Browser, alert, sign_in


def controls(browser):
    return dict(re.findall(r'name="(\w+)" value="(\w+)" checked', browser.get("/controls/").text))


def sounds_on(browser):
    page = browser.see(browser.start("bulls", "easy"))
    return re.search(r'id="sound"[^>]* aria-pressed="(\w+)"', page.text)[1] == "true"


def test_they_follow_the_account_to_another_browser_and_into_the_download(ada, guest):
    ada.post("/controls/", {"cell_size": "44", "tap": "flag"})
    assert ada.post("/controls/", {"sound": "off"}, headers=JSON).json()["tap"] == "flag"
    sign_in(guest)
    assert 'data-cell-size="44"' in guest.see(guest.start("mines", "beginner")).text
    download = json.loads(guest.get("/players/ada/games.json").getvalue())
    assert download["controls"] == {"cell_size": "44", "tap": "flag", "sound": "off"}
    guest.post("/accounts/logout/")
    assert (controls(guest)["cell_size"], sounds_on(guest)) == ("auto", True)


def test_a_guests_stay_in_the_browser_and_go_into_a_new_account_only(guest, ada):
    guest.post("/controls/", {"chording": "off"})
    guest.post("/controls/", {"sound": "off"})
    assert (controls(guest)["chording"], sounds_on(guest), sounds_on(Browser())) == ("off", False, True)
    sign_in(guest)
    assert controls(guest)["chording"] == "click"
    guest.post("/accounts/logout/")
    guest.post("/accounts/register/", {"username": "cy", "password1": PASSWORD, "password2": PASSWORD})
    del guest.cookies[cookies.CONTROLS]
    assert controls(guest)["chording"] == "off"


def test_sounds_start_off_for_a_card_whatever_a_guest_chose_there(ada):
    pupil = pupils_of(make_class(ada))[0]
    pupil.cookies[cookies.CONTROLS] = "sound=on"
    assert (sounds_on(ada), sounds_on(pupil)) == (True, False)
    pupil.post("/controls/", {"sound": "on"})
    assert sounds_on(pupil)


def test_a_wrong_value_saves_nothing_and_a_forged_cookie_gives_the_defaults(guest):
    defaults = controls(guest)
    refused = guest.post("/controls/", {"cell_size": "9000", "tap": "flag"})
    assert (alert(refused).startswith("Cell size"), 'value="flag" checked' in refused.text) == (True, True)
    assert controls(guest) == defaults
    guest.cookies[cookies.CONTROLS] = "cell_size=%22%3E&tap=x&sound&%00=1"
    assert controls(guest) == defaults


def test_without_chording_the_pages_own_form_opens_a_cell_and_does_nothing_on_a_number(ada):
    ada.post("/controls/", {"chording": "off"})
    game = ada.start("mines", layout="*..\n...\n..*")
    action = re.search(r'name="action" value="(\w+)" checked', ada.see(game).text)[1]
    ada.click(game, "0,0", action="flag")
    ada.click(game, "0,1", "0,1", action=action)
    assert ada.export(game)["view"] == ["F1#", "###", "###"]
    ada.act(game, "give-up")
    stats = ada.export(game)["stats"]
    assert (stats["left"], stats["chords"]) == (2, 0)
