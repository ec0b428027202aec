import logging

import pytest

from tests.bad_input.values import forbid_normalizing_accents


@pytest.fixture(autouse=True)
def no_harm_done(caplog, monkeypatch):
    forbid_normalizing_accents(monkeypatch)
    yield
    logged = caplog.get_records("call")
    assert not [record.getMessage() for record in logged if record.exc_info or record.levelno >= logging.ERROR]
