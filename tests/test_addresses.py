"""No guess stands in an address, where the browser's history would keep it for the next person."""

import pytest

from tests.support import text


def addresses(response):
    """Those that the browser was sent to, and the one that a change of language would return to."""
    here = response.text.split('id="here"')[1].split(">")[0]
    return " ".join([here, *(url for url, _status in response.redirect_chain)])


@pytest.mark.parametrize("action", ["keypad", "hint", "move"])
def test_a_half_typed_or_refused_guess(ada, action):
    game = ada.start("bulls", "classic")
    page = ada.post(f"{game.get_absolute_url()}{action}/", {"turn": 0, "guess": "987"}, follow=True)
    assert "987" not in addresses(page)
    assert page.context["draft"] == ada.see(game).context["draft"] == "987"
    assert ada.see(ada.start("bulls", "easy")).context["draft"] == ""
    ada.move(game, guess="9876")
    assert ada.see(game).context["draft"] == ""


def test_a_click_without_scripts(ada):
    game = ada.start("mines", "beginner")
    page = ada.post(f"{game.get_absolute_url()}move/", {"turn": 0, "action": "flag", "cell": "3,4"}, follow=True)
    assert page.redirect_chain == [(game.get_absolute_url(), 302)]
    assert page.context["flagging"]
    assert '<button autofocus name="cell" value="3,4"' in page.text


@pytest.mark.parametrize(("guess", "verdict"), [("312", "Right!"), ("132", "132 does not fit")])
def test_an_answer_in_a_lesson(ada, guess, verdict):
    page = ada.post("/learn/bulls/places/", {"position": 1, "guess": guess}, follow=True)
    assert verdict in text(page)
    assert guess not in addresses(page)
    [(address, _status)] = page.redirect_chain
    assert verdict in text(ada.get(address))
    ada.post("/accounts/logout/")
    assert verdict not in text(ada.get(address))
