import re

import pytest
from django.contrib.auth.hashers import MD5PasswordHasher
from django.core import mail

from accounts.models import RateCounter
from classes.services.cards import WRONG_CODES, replace_cards
from common.templatetags.qr import qr_code
from moderation import users
from rooms import codes
from tests.classes.support import at, is_signed_in, join
from tests.sockets import connect
from tests.support import PASSWORD, Browser, alert, form_of, text

NEW_PASSWORDS = ["new_password1", "new_password2"]


def cards(teacher, school_class):
    return teacher.get(at(school_class, "cards.json")).json()["cards"]


def test_each_card_has_a_name_an_address_a_qr_code_and_a_code(teacher, tigers, ada):
    join(teacher, tigers, ada)
    listed, page = cards(teacher, tigers), teacher.get(at(tigers, "cards/"))
    assert [card["name"] for card in listed] == ["Li Ming", "Mia Chen"]
    assert listed == cards(teacher, tigers)
    assert "no-store" in page["Cache-Control"]
    for card in listed:
        assert f"{card['code']} Keep this card to yourself. testserver/card" in text(page)
        assert qr_code(f"http://testserver/card/?code={card['code'].replace('-', '')}") in page.text


def test_cards_with_an_address_that_nobody_else_can_reach_say_so(teacher, tigers):
    assert "only on this computer" in alert(teacher.get(at(tigers, "cards/"), headers={"Host": "localhost"}))


@pytest.mark.parametrize(
    "typed",
    [
        str,
        str.lower,
        lambda code: code.replace("-", ""),
        lambda code: f" \u200e{code.replace('-', ' ')} ",
        lambda code: "".join(chr(ord(char) + 0xFEE0) for char in code),
    ],
)
def test_a_code_signs_in_as_it_is_typed_until_the_browser_closes(teacher, tigers, guest, typed):
    home = guest.post("/classes/sign-in/", {"code": typed(cards(teacher, tigers)[0]["code"])}, follow=True)
    assert "Li Ming" in text(home)
    assert guest.session.get_expire_at_browser_close()


def test_a_cards_link_asks_first(ming, mia, guest):
    assert "Are you Li Ming ?" in text(guest.get(f"/card/?code={ming.pupil.code}", follow=True))
    assert not is_signed_in(guest)
    assert "Someone else is signed in" in text(mia.get(f"/card/?code={ming.pupil.code}", follow=True))
    assert "Mia Chen" in text(mia.get("/"))
    assert "Mia Chen" not in text(mia.post("/classes/sign-in/", {"code": ming.pupil.code}, follow=True))


@pytest.mark.parametrize("then", ["yes", "no", "walks away"])
def test_a_cards_link_leaves_neither_name_nor_code_to_come_back_to(clock, ming, guest, then):
    code = ming.pupil.code
    asking = guest.get(f"/card/?code={code}&next=/learn/").url
    assert asking == "/card/confirm/?next=%2Flearn%2F"
    action, hidden = form_of(guest.get(asking), "Yes, sign me in")
    if then == "yes":
        assert guest.post(action, hidden).url == "/learn/"
        guest.post("/accounts/logout/")
    elif then == "no":
        guest.get(action)
    else:
        clock.wait(minutes=2)
    page = guest.get(asking, follow=True).text
    assert ("Li Ming" in page, code in page) == (False, False)


def test_a_link_with_a_wrong_code_leaves_no_address_with_it_either(ming, guest):
    page = guest.get(f"/card/?code={ming.pupil.code[:-1]}", follow=True)
    assert (page.redirect_chain, "No card has that code" in text(page)) == ([("/card/", 302)], True)


def test_a_replaced_card_stops_working_and_signs_its_pupil_out(teacher, tigers, ming, mia, guest):
    shown = text(teacher.post(at(tigers, "cards/"), {"username": ming.player.username}, follow=True))
    new = cards(teacher, tigers)[0]["code"]
    assert new in shown
    assert "Mia Chen" not in shown
    assert (is_signed_in(ming), is_signed_in(mia)) == (False, True)
    assert "No card has that code" in alert(guest.post("/classes/sign-in/", {"code": ming.pupil.code}))
    assert guest.post("/classes/sign-in/", {"code": new}).status_code == 302


def test_replacing_all_cards_leaves_a_pupils_own_account_alone(teacher, tigers, ming, mia, ada):
    join(teacher, tigers, ada)
    assert teacher.post(at(tigers, "cards/"), {"username": "ada"}).status_code == 404
    teacher.post(at(tigers, "cards/"), {"all": "on"})
    assert list(map(is_signed_in, (ming, mia, ada))) == [False, False, True]
    assert tigers.pupils.get(player=ada.player).code is None


def test_a_browser_that_guesses_is_stopped_but_a_poor_typist_is_not(clock, ming, guest):
    for _ in range(29):
        assert "No card has that code" in alert(guest.post("/classes/sign-in/", {"code": "AAAA"}))
    assert guest.get(f"/card/?code={ming.pupil.code}").url == "/card/confirm/"
    guest.get("/card/?code=AAAA-AAAA-AAAA")
    assert "Too many wrong codes" in alert(guest.post("/card/", {"code": ming.pupil.code}))
    assert "Too many wrong codes" in text(guest.get(f"/card/?code={ming.pupil.code}", follow=True))
    clock.wait(minutes=10)
    assert guest.post("/card/", {"code": ming.pupil.code}).status_code == 302


@pytest.mark.parametrize("cookies", ["kept", "dropped"])
def test_600_wrong_codes_keep_no_pupil_from_their_card_or_their_lesson(teacher, tigers, guest, cookies):
    lesson = teacher.post(at(tigers, "live/")).url
    for _ in range(300):
        for path in ("/card/?code=AAAAAAAAAAAA", "/rooms/AAAAAA/state.json"):
            (guest if cookies == "kept" else Browser()).get(path)
            guest.cookies.pop("messages", None)
    assert_a_pupil_gets_in(tigers, lesson)


def test_nor_does_any_number_and_then_no_more_counts_are_stored(teacher, tigers):
    lesson = teacher.post(at(tigers, "live/")).url
    for limit in (WRONG_CODES, codes.WRONG_BY_GUESTS, codes.WRONG_BY_PLAYERS):
        limit.per_address.spend("127.0.0.1", limit.per_address.most)
    stored = RateCounter.objects.count()
    Browser().post("/card/", {"code": "AAAA"})
    assert RateCounter.objects.count() == stored
    assert_a_pupil_gets_in(tigers, lesson)


def assert_a_pupil_gets_in(school_class, lesson):
    pupil = Browser()
    assert pupil.post("/card/", {"code": school_class.pupils.first().code}).status_code == 302
    assert pupil.post(f"{lesson}join/").url == lesson


def test_replacing_a_card_ends_every_old_way_in(teacher, tigers, ming, guest, settings):
    settings.EMAIL_HOST = "localhost"
    root, name = Browser.of("root", is_staff=True, is_superuser=True).player, ming.player.username
    users.set_password(moderator=root, player=ming.player, password=PASSWORD, reason="asked")
    guest.post("/accounts/login/", {"username": name, "password": PASSWORD, "remember": "on"})
    guest.post("/accounts/email/", {"email": "ming@example.org", "password": PASSWORD})
    socket, by_link, by_scan = connect(guest, "/games/socket/"), Browser(), Browser()
    Browser().post("/accounts/reset/", {"email": "ming@example.org"})
    link = re.search(r"/accounts/reset/\S+", mail.outbox.pop().body)[0]
    opened_link, scanned = by_link.get(link).url, by_scan.get(f"/card/?code={ming.pupil.code}").url

    teacher.post(at(tigers, "cards/"), {"username": name})

    assert (socket.ask({}), is_signed_in(guest)) == (None, False)
    assert Browser().post("/accounts/login/", {"username": name, "password": PASSWORD}).status_code == 400
    assert "has expired" in text(Browser().get(link))
    assert "has expired" in text(by_link.post(opened_link, dict.fromkeys(NEW_PASSWORDS, "another one 77")))
    assert by_scan.get(scanned).url == "/card/"
    Browser().post("/accounts/reset/", {"email": "ming@example.org"})
    assert mail.outbox == []


@pytest.mark.parametrize("path", ["/accounts/password/", "/accounts/email/", "/classes/keep/"])
def test_nor_does_one_that_was_being_saved_just_then_survive(tigers, ming, monkeypatch, path):
    ming.player.set_password(PASSWORD)
    ming.player.save()
    ming.force_login(ming.player)
    tigers.pupils.update(may_keep=True)
    encode = MD5PasswordHasher.encode
    monkeypatch.setattr(
        MD5PasswordHasher, "encode", lambda *args: replace_cards(pupils=tigers.pupils.all()) or encode(*args)
    )
    fields = dict.fromkeys([*NEW_PASSWORDS, "old_password", "password", "password1", "password2"], PASSWORD)

    assert ming.post(path, fields | {"email": "ming@example.org", "username": "ming"}).status_code == 400

    ming.player.refresh_from_db()
    assert (ming.player.has_usable_password(), ming.player.email, ming.player.is_private) == (False, "", True)


def test_a_banned_pupils_card_says_so(ming, guest):
    users.ban(moderator=Browser.of("mod", is_staff=True).player, player=ming.player, reason="Rude")
    assert "banned" in alert(guest.post("/classes/sign-in/", {"code": ming.pupil.code}))


def test_a_cards_account_has_no_password_to_change_or_guess(ming, guest):
    assert not ming.player.has_usable_password()
    page = text(ming.get("/accounts/"))
    assert "Change password" not in page
    assert "Download all your games" in page
    assert "Sign in with a card" in text(guest.get("/accounts/login/"))
