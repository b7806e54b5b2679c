import xml.etree.ElementTree as ET
from contextlib import closing

import numpy as np
import pytest

import trafficenvs
from tests.signals.test_schedules import OUTAGE, scheduled
from tests.support.engines import cars, write_road
from tests.support.plain_sumo import plain_run
from trafficenvs import InputError, registry


@pytest.mark.parametrize("engine", ["sumo", "native"])
@pytest.mark.parametrize(("begin", "step"), [(0, 1), (1007, 0.5)])
def test_plain_sumo_replays_the_lights_and_so_the_trips(engine, begin, step, tmp_path):
    demand = cars(*range(begin, begin + 100, 7))
    scenario = write_road(tmp_path, demand, begin=begin, end=begin + 300, options={"step-length": step})
    arguments = {"scenario": scenario, "engine": engine, "warm_up": 20, "duration": 280}
    shown = {}
    with closing(registry.make("Signal-v0", "gymnasium", decision_interval=step, **arguments)) as env:

        def policy(observation, info):
            now = env.unwrapped.task.traffic.io.time[0]
            shown[now - step] = env.unwrapped.lights()["signal"]
            return int(now // 17 % 2)

        episode = trafficenvs.trace(env, policy)
        arrivals = env.unwrapped.task.traffic.engine.trips(0)["left"]
    episode.write_program(program := tmp_path / "lights.add.xml")
    with pytest.raises(InputError, match="exists already"):
        episode.write_program(program)

    (log := tmp_path / "log.add.xml").write_text(
        '<additional><timedEvent type="SaveTLSStates" source="signal" dest="states.xml"/></additional>'
    )
    run = plain_run(scenario, "-a", f"{program},{log}")
    rows = ET.parse(tmp_path / "states.xml").getroot()
    replayed = {float(row.get("time")): row.get("state") for row in rows}
    assert set(shown.values()) == {"G", "y", "r"}
    assert {time: replayed[time] for time in shown} == shown
    if engine == "sumo":
        np.testing.assert_array_equal([float(trip["arrival"]) for trip in run.trips], arrivals)
        assert run.trips != plain_run(scenario).trips


def test_a_schedule_of_programs_is_warned_of_and_is_in_the_file(tmp_path):
    scenario = scheduled(tmp_path, OUTAGE)
    with closing(registry.make("Signal-v0", "gymnasium", scenario=scenario, engine="native")) as env:
        episode = trafficenvs.trace(env, "program")
    with pytest.warns(UserWarning, match="<WAUT> of .* switches centre") as caught:
        episode.write_program(program := tmp_path / "lights.add.xml")
    assert caught[0].filename == __file__
    dark = [row for row in ET.parse(program).iter("phase") if row.get("state").lower() == "oo"]
    assert [row.get("duration") for row in dark] == [str(92 - 41)]
