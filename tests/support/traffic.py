"""Traffic left to its own programs, and small scenarios to put it on."""

from contextlib import closing, contextmanager

import numpy as np
import pytest

from trafficenvs.scenario.builders import build_scenario
from trafficenvs.traffic import Traffic
from trafficenvs.traffic.options import TrafficOptions

both_engines = pytest.mark.parametrize("engine", ["native", "sumo"])
STEADY = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>'


def make_traffic(scenario, worlds=1, settings=None, **arguments):
    options = {name: arguments.pop(name) for name in TrafficOptions.defaults() if name in arguments}
    return Traffic(TrafficOptions(scenario=scenario, **options), worlds, settings, **arguments)


@contextmanager
def started(scenario, engine="sumo", seeds=(0,), **arguments):
    with closing(make_traffic(scenario, len(seeds), engine=engine, **arguments)) as traffic:
        traffic.reset(range(len(seeds)), seeds)
        yield traffic


def run(traffic, until=np.inf):
    traffic.io.until[:] = until
    traffic.advance()
    return traffic.metrics(0)


def two_roads(folder, demand, **arguments):
    """`open` is 100 m at 10 m/s. `shut`, of 10 m, ends at a light that stays red, with `beyond` after it."""
    return build_scenario(
        folder,
        nodes='<node id="a" x="0" y="50"/><node id="b" x="100" y="50"/><node id="c" x="0" y="0"/>'
        '<node id="light" x="50" y="0" type="traffic_light"/><node id="d" x="100" y="0"/>',
        edges='<edge id="open" from="a" to="b" speed="10"/><edge id="beyond" from="light" to="d" speed="10"/>'
        '<edge id="shut" from="c" to="light" speed="10" length="10"/>',
        programs='<tlLogic id="light" programID="0" type="static">'
        '<phase state="r" duration="90000"/></tlLogic>',
        demand=demand,
        **arguments,
    )


def assert_same_as_plain_sumo(metrics, plain):
    """SUMO writes its trips to two decimals."""
    trips = plain.trips
    waiting = sum(float(trip["depart"]) < 0 for trip in trips)
    arrived = sum(float(trip["arrival"]) >= 0 for trip in trips)
    counts = [metrics[name] for name in ("scheduled", "arrived", "waiting", "running")]
    assert counts == [len(trips), arrived, waiting, len(trips) - arrived - waiting]
    assert metrics["travel_time"] == pytest.approx(plain.mean("duration", "departDelay"), abs=0.006)
    assert metrics["delay"] == pytest.approx(plain.mean("timeLoss", "departDelay"), abs=0.011)
    assert metrics["waiting_time"] == pytest.approx(plain.mean("waitingTime"), abs=0.006)
    assert metrics["speed"] == pytest.approx(plain.mean("routeLength") / plain.mean("duration"), abs=0.006)
