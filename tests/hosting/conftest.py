import signal

import pytest

from tests.hosting.postgres import Postgres
from tests.hosting.server import Site

# If the tests run under `nohup`, their servers would ignore a closed terminal too. A handler is not inherited.
if signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)


@pytest.fixture
def site(tmp_path):
    with Site(tmp_path) as site:
        yield site


@pytest.fixture(scope="module")
def shared_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="module")
def server(shared_site):
    """With no setting, for the tests of one file."""
    return shared_site.serve()


@pytest.fixture(scope="module")
def own_postgres():
    with Postgres() as postgres:
        yield postgres
