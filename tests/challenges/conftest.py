import pytest
from django.utils import timezone

from tests.support import Browser


@pytest.fixture
def teacher(db):
    return Browser.of("teacher")


@pytest.fixture
def challenge(teacher, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    return teacher.challenge("bulls", length=4, max_guesses=6, secret="9753", title="7B <b>", allow_guests="on")
