"""Every page that a browser can land on leads somewhere."""

import re

from django.core import mail

from accounts.models import User
from tests.accounts.test_registering import register
from tests.accounts.test_signing_in import sign_in
from tests.support import JSON, PASSWORD, Browser, alert, form_of, text


def test_reopening_a_forms_address_shows_the_page_that_it_is_on(ada):
    game, challenge = ada.start("bulls", "easy").get_absolute_url(), ada.challenge("bulls", "easy").get_absolute_url()
    pages = {f"{game}move/": game, f"{game}give-up/": game, f"{challenge}close/": challenge}
    pages |= {"/daily/bulls/": "/daily/", "/games/forget/": "/"}
    assert {path: ada.get(path).url for path in pages} == pages


def test_any_other_wrong_method_gets_405_with_a_reason(ada):
    move = ada.start("bulls", "easy").get_absolute_url() + "move/"
    reply, page = ada.get(move, headers=JSON), ada.post("/daily/")
    assert (reply.status_code, reply["Allow"], page.status_code) == (405, "POST", 405)
    assert reply.json()["error"] == alert(page)


def test_a_form_that_needs_an_account_leads_through_signing_in_to_its_page_and_changes_nothing(ada, guest):
    challenge = ada.challenge("bulls", "easy")
    action, hidden = form_of(guest.post(f"{challenge.get_absolute_url()}close/", follow=True), "username")
    back = guest.post(action, hidden | {"username": "ada", "password": PASSWORD}, follow=True)
    assert back.context["challenge"] == challenge
    assert back.context["challenge"].is_open


def test_registering_again_from_another_tab_goes_on(guest):
    assert register(guest, "mei").url == register(guest, "mei").url == "/"


def test_a_player_banned_during_a_game_is_told(ada):
    game = ada.start("bulls", "easy")
    User.objects.update(is_active=False)
    assert ada.move(game, JSON, guess="123").status_code == 403
    assert "This account is banned" in text(ada.see(game))


def test_a_banned_player_is_told_at_a_game_that_has_ended_too(ada):
    game = ada.win(ada.start("bulls", "easy"))
    User.objects.update(is_active=False)
    assert "This account is banned" in alert(ada.move(game, guess="123"))


def test_a_new_password_during_a_game_leads_to_signing_in_and_back(ada, bo):
    game = ada.start("bulls", "easy")
    ada.player.set_password("another one 77")
    ada.player.save()
    assert ada.move(game, JSON, guess="123").status_code == 403
    page = ada.see(game)
    assert (page.status_code, "Your sign-in has ended" in text(page)) == (404, True)
    assert f"/accounts/login/?next=%2Fgames%2F{game.public_id}%2F" in page.text
    assert "This game does not exist" in alert(bo.see(game))
    assert alert(bo.get("/nowhere/")) == "This page does not exist, or it has been deleted."


def test_the_headers_links_keep_the_page_that_a_pupil_came_for(ada, guest):
    url = ada.challenge("bulls", "easy").get_absolute_url()

    def header_link(page, words):
        return re.search(rf'href="([^"]+)">{words}</a>', page.text)[1]

    signing_in = guest.get(header_link(guest.get(url), "Sign in"))
    fields = {"username": "mei", "password1": PASSWORD, "password2": PASSWORD}
    assert guest.post(header_link(signing_in, "Register"), fields).url == url


def test_registering_offers_an_address_only_where_mail_is_sent(guest, settings):
    assert 'name="email"' not in guest.get("/accounts/register/").text
    settings.EMAIL_HOST = "localhost"
    assert 'name="email"' in guest.get("/accounts/register/").text
    register(guest, "mei", email="mei@example.org")
    assert User.objects.get().email == "mei@example.org"


def test_a_reset_by_mail_unlocks_the_name(guest, settings):
    settings.EMAIL_HOST = "localhost"
    Browser.of("Ada", email="ada@example.org")
    for _ in range(10):
        sign_in(guest, password="wrong")
    guest.post("/accounts/reset/", {"email": "ada@example.org"})
    form = guest.get(re.search(r"/accounts/reset/\S+", mail.outbox[0].body)[0]).url
    guest.post(form, {"new_password1": "another one 77", "new_password2": "another one 77"})
    assert sign_in(guest, password="another one 77").status_code == 302
