"""An error in the form loses nothing that its maker entered."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from challenges.models import Challenge
from tests.support import alert, form_of

SIZE = {"level": "custom", "challenge": "on", "rows": 9, "cols": 9, "mines": 10}
PAST = "2001-01-01T00:00"


def upload(content=b"x,.,.\n.,.,.\n.,.,x"):
    return SimpleUploadedFile("board.csv", content)


def resend(browser, page, **changes):
    action, hidden = form_of(page, "Make the challenge")
    return browser.post(action, SIZE | hidden | {"layout": page.context["form"]["layout"].value() or ""} | changes)


def test_the_secret_stays_in_its_field(teacher):
    fields = {"level": "custom", "challenge": "on", "length": 4, "max_guesses": 10, "secret": "1234"}
    assert 'name="secret" value="1234"' in teacher.post("/bulls/new/", fields | {"closes_at": PAST}).text


def test_a_secret_that_was_refused_is_not_swapped_for_a_random_one_unasked(teacher):
    fields = {"level": "custom", "challenge": "on", "length": 4, "max_guesses": 10}
    page = teacher.post("/bulls/new/", fields | {"secret": "12345"})
    page = teacher.post("/bulls/new/", form_of(page, "Make the challenge")[1] | fields | {"length": 5})
    assert "Type the secret again" in alert(page)
    assert teacher.post("/bulls/new/", form_of(page, "Make the challenge")[1] | fields).status_code == 302


@pytest.mark.parametrize("chosen_again", [False, True])
def test_an_uploaded_board_comes_back_as_text(teacher, chosen_again):
    page = teacher.post("/mines/new/", SIZE | {"layout_file": upload(), "closes_at": PAST})
    assert "*..\n...\n..*" in page.text
    resend(teacher, page, **({"layout_file": upload()} if chosen_again else {}))
    assert Challenge.objects.get().spec["mines"] == "*.......*"


def test_a_file_that_was_refused_is_not_swapped_for_a_random_board_unasked(teacher):
    page = teacher.post("/mines/new/", SIZE | {"layout_file": upload(b"x,.\n,\n.,.")})
    assert "empty row" in alert(page)
    page = resend(teacher, page)
    assert "Choose your file again" in alert(page)
    resend(teacher, page)
    assert not Challenge.objects.get().chosen


@pytest.mark.parametrize(
    ("game", "fields"),
    [("bulls", {"level": "classic", "secret": "1234"}), ("mines", {"level": "beginner", "layout": "*.\n.."})],
)
def test_an_answer_is_not_dropped_for_want_of_the_custom_level(teacher, game, fields):
    assert "Choose Custom" in alert(teacher.post(f"/{game}/new/", fields | {"challenge": "on"}))
