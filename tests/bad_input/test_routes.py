"""No input to any route gives a 500 or logs an error."""

import pytest

from tests.bad_input.sweep import Sweep
from tests.examples import AREAS, name_of
from tests.routes import routes


def test_every_namespace_has_examples():
    assert set(routes().values()) == {namespace for namespaces in AREAS.values() for namespace in namespaces}


@pytest.mark.parametrize("area", AREAS, ids=name_of)
def test_no_input_gives_a_500(db, clock, area):
    sweep = Sweep()
    for example in area(clock):
        sweep.run(example)
    missed = {route for route, namespace in routes().items() if namespace in AREAS[area]} - sweep.reached
    assert not missed, f"Add a request for each of these to tests/examples/{name_of(area)}.py"
