import pytest

from classes.services.cards import WRONG_CODES
from common.templatetags.qr import qr_code
from moderation import users
from tests.classes.support import at, is_signed_in, join
from tests.support import Browser, alert, form_of, text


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


def test_guessing_is_stopped_but_poor_typists_are_not(ming, guest):
    WRONG_CODES.spend("127.0.0.1", WRONG_CODES.most - 2)
    assert "No card has that code" in alert(guest.post("/classes/sign-in/", {"code": "AAAA"}))
    assert Browser().post("/classes/sign-in/", {"code": ming.pupil.code}).status_code == 302
    guest.get("/card/?code=AAAA-AAAA-AAAA")
    for response in (
        guest.post("/card/", {"code": ming.pupil.code}),
        guest.get(f"/card/?code={ming.pupil.code}", follow=True),
    ):
        assert "Too many wrong codes" in text(response)
    assert guest.post("/card/", {"code": ming.pupil.code}, REMOTE_ADDR="192.0.2.1").status_code == 302


def test_a_banned_pupils_card_says_so(ming, guest):
    users.ban(moderator=Browser.of("mod", is_staff=True).player, player=ming.player, reason="Rude")
    assert "banned" in alert(guest.post("/classes/sign-in/", {"code": ming.pupil.code}))


def test_a_cards_account_has_no_password_to_change_or_guess(ming, guest):
    assert not ming.player.has_usable_password()
    page = text(ming.get("/accounts/"))
    assert "Change password" not in page
    assert "Download all your games" in page
    assert "Sign in with a card" in text(guest.get("/accounts/login/"))
