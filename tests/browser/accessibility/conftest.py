import pytest
from django.conf import settings
from django.utils import translation

from tests.browser.audit import LOOK_OF, problems_in


@pytest.fixture(params=LOOK_OF)
def audit(request, ada):
    """Runs the test once in each language, as ada's. It checks a page as it stands, and fails the test at its end."""
    language, found = request.param, []
    ada.cookies[settings.LANGUAGE_COOKIE_NAME] = language
    with translation.override(language):
        yield lambda page: found.extend(problems_in(language, page))
    assert not found, "\n\n".join(found)
