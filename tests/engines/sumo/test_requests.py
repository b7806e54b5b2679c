"""What the engine accepts from a task."""

from contextlib import closing

import numpy as np
import pytest

from tests.support.engines import busy_road, events, make_engine, run, start
from trafficenvs.engines.base import GUIDANCE
from trafficenvs.errors import InputError


@pytest.fixture(scope="module")
def engine():
    with closing(make_engine("sumo", busy_road(), readings=frozenset({"emissions"}))) as engine:
        yield start(engine, 1)


@pytest.mark.parametrize("method", ["trips", "lights", "emissions"])
@pytest.mark.parametrize("world", [-1, 1, 0.0, None])
def test_a_world_that_does_not_exist_is_refused(engine, method, world):
    with pytest.raises(InputError, match="no world"):
        getattr(engine, method)(world)


@pytest.mark.parametrize(
    "order",
    [(1, 0, 0, 1), (-1, 0, 0, 1), (0, 100, 0, 1), (0, -1, 0, 1), (0, 0, -1, 1), (0, 0, 0, 0), (0, 0, 2, 2)]
    + [(0, 0, first, 1) for first in (1, 2)],
)
def test_one_wrong_order_refuses_them_all(engine, order):
    edges = np.array([engine.scenario.network.edge_index["in"], -1, 999], np.int32)
    with pytest.raises(InputError):
        engine.guide(np.array([(0, 0, 0, 1), order], GUIDANCE), edges)
    assert not len(events(run(engine, engine.io.time[0] + 1)))


def test_a_watched_lane_that_does_not_exist_is_refused():
    with pytest.raises(InputError, match="no lane -1"):
        make_engine("sumo", busy_road(), watched_lanes=np.array([-1], np.int32))
