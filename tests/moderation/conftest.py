import pytest

from moderation import users
from tests.support import Browser


@pytest.fixture
def root(db):
    return Browser.of("root", is_staff=True, is_superuser=True)


@pytest.fixture
def mod(root):
    browser = Browser.of("mod")
    users.appoint(moderator=root.player, player=browser.player)
    return browser
