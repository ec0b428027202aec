import pytest

from tests.classes.support import make_class, pupils_of
from tests.support import Browser


@pytest.fixture
def teacher(db):
    return Browser.of("teacher")


@pytest.fixture
def tigers(teacher):
    return make_class(teacher)


@pytest.fixture
def pupils(tigers):
    return pupils_of(tigers)


@pytest.fixture
def ming(pupils):
    return pupils[0]


@pytest.fixture
def mia(pupils):
    return pupils[1]


@pytest.fixture
def commit(django_capture_on_commit_callbacks):
    """A block after which the work that waits for a commit is done."""
    return lambda: django_capture_on_commit_callbacks(execute=True)
