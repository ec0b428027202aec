import pytest

from games.bulls.rules import score
from tests.support import alert, text


def test_the_site_plays_the_optimal_strategy(guest):
    reply = guest.get("/bulls/reverse.json", {"length": 4, "answers": "0A1B"})
    assert reply.json() == {"guess": "1456", "remaining": 1440}


@pytest.mark.parametrize("secret", ["7", "042", "9081726354"])
def test_typed_answers_lead_to_the_number(guest, secret):
    page = guest.get("/bulls/reverse/", {"length": len(secret)})
    while not page.context["position"].solved:
        typed = str(score(secret, page.context["position"].guess)).lower()
        query = {"length": len(secret), "answers": page.context["answers"], "answer": typed}
        page = guest.get("/bulls/reverse/", query, follow=True)
    assert page.context["position"].guess == secret
    assert "Got it in" in text(page)


def test_an_answer_can_be_taken_back(guest):
    page = guest.get("/bulls/reverse/?length=4&answers=0A1B,1A2B")
    assert page.context["take_back"] == "?length=4&answers=0A1B"


def test_a_contradiction_is_traced_to_the_wrong_answer(guest):
    query = {"length": 4, "answers": "0A0B,0A0B"}
    assert "No number fits" in guest.get("/bulls/reverse.json", query).json()["error"]
    assert "No number fits" in alert(guest.get("/bulls/reverse/", query))
    page = guest.get("/bulls/reverse/", query | {"secret": "4589"})
    assert "Answer 2 was wrong: against 4589, the guess 4567 scores 2A0B, not 0A0B." in text(page)


def test_a_mistyped_answer_loses_none_of_the_earlier_ones(guest):
    page = guest.get("/bulls/reverse/", {"length": 4, "answers": "0A1B", "answer": "3A1B"})
    assert (page.status_code, page.context["answers"]) == (400, "0A1B")
    assert "3A1B is impossible" in alert(page)
