"""The observation `arrivals` by hand, and observations that share kernels in one environment."""

import numpy as np
import pytest

from tests.signals.test_hand_worked import MOVER, QUEUE
from tests.support.signals import both_engines, crossroads, opened, vehicle
from trafficenvs.signals import ARRIVAL_COLUMNS, OBSERVATIONS


def counts(row):
    return {name: 3 * x / (1 - x) for name, x in zip(ARRIVAL_COLUMNS, row.tolist(), strict=True) if x > 1e-4}


@both_engines
def test_by_hand(tmp_path, engine):
    """After 5 s, three have stood for 4 s at 1, 8.5 and 23 m from the line. One is 55 m away at 10 m/s."""
    with opened(scenario=crossroads(tmp_path, *QUEUE, MOVER), engine=engine, observation="arrivals") as env:
        env.reset(seed=0)
        down, across = map(counts, env.step(0)[0])
    assert down == pytest.approx({"due in 3 s": 0.5 / 3, "due in 6 s": 2.5 / 3}, abs=0.01)
    places = {
        "queued at 0 m": (14 + 6.5) / 15,
        "queued at 15 m": (1 + 8.5 + 7) / 15,
        "queued at 30 m": 8 / 15,
    }
    assert across == pytest.approx(places | {"waited 0 s": 3 * 0.8, "waited 20 s": 3 * 0.2}, abs=0.01)


@both_engines
def test_a_wait_includes_that_to_enter(tmp_path, engine):
    """Both are due at the same spot by the red light, so the second enters once the first has left."""
    pair = vehicle("a", "across", 299), vehicle("b", "across", 299)
    arguments = {"observation": "arrivals", "decision_interval": 1, "min_green": 1, "yellow": 1}
    with opened(scenario=crossroads(tmp_path, *pair), engine=engine, **arguments) as env:
        env.reset(seed=0)
        for action in [0] * 40 + [1] * 2 + [0] * 18:
            seen = env.step(action)[0]
        trips = env.unwrapped.trips()
    waits = {int(name.split()[1]): count for name, count in counts(seen[1]).items() if "waited" in name}
    assert trips["depart_delay"][1] > 40
    expected = trips["depart_delay"][1] + trips["waiting_time"][1]
    assert sum(mark * count for mark, count in waits.items()) == pytest.approx(expected, abs=0.1)


@pytest.mark.parametrize("order", [1, -1])
def test_each_observation_of_a_batch_is_the_same_beside_the_others(order):
    def seen(names):
        with opened(interface="vector", num_envs=3, scenario="arterial", warm_up=120) as envs:
            envs.reset(seed=0)
            return {name: envs.unwrapped.observe(name) for name in names}

    for name, together in seen(list(OBSERVATIONS)[::order]).items():
        np.testing.assert_array_equal(together, seen([name])[name], name)
