"""The native engine beside SUMO, one driving rule at a time, and then on whole cities."""

import numpy as np
import pytest

from tests.support.plain_sumo import plain_run
from tests.support.scenarios import resco, shared_scenario
from tests.support.small_cases import CASES, SIGNAL, crossroads, edge, node, plan
from trafficenvs import Scenario
from trafficenvs.engines.base import EngineSettings
from trafficenvs.engines.native.engine import NativeEngine
from trafficenvs.engines.sumo.engine import SumoEngine
from trafficenvs.scenario.builders import build_scenario


def started(kind, scenario, worlds):
    engine, departures = (
        kind(scenario, worlds, EngineSettings()),
        scenario.departures(np.random.default_rng(0)),
    )
    engine.reset(range(worlds), [departures] * worlds, range(worlds))
    return engine, departures


def travel_times(kind, scenario, worlds):
    """[world, trip], from the scheduled departure to the arrival or the end."""
    engine, departures = started(kind, scenario, worlds)
    engine.io.until[:] = scenario.end
    engine.advance()
    left = np.array([engine.trips(world)["left"] for world in range(worlds)])
    engine.close()
    return np.minimum(left, scenario.end) - departures.table["time"]


@pytest.mark.parametrize("step", [1.0, 0.5])
@pytest.mark.parametrize("speed_after", [13.89, 8.0])
def test_without_randomness_trajectories_through_a_signal_match_to_a_decimetre(tmp_path, step, speed_after):
    kinds = '<vType id="car" sigma="0" speedDev="0"/><vType id="bus" vClass="bus" sigma="0" speedDev="0"/>'
    vehicles = "".join(
        f'<vehicle id="{n}" type="{"bus" if n % 7 == 3 else "car"}" depart="{3.7 * n:.0f}" route="r"/>'
        for n in range(40)
    )
    configuration = build_scenario(
        tmp_path / "road",
        nodes=node("w", -300, 0) + node("c", 0, 0, SIGNAL) + node("e", 200, 0),
        edges=edge("wc") + edge("ce", speed=speed_after),
        programs=plan((27, "G"), (3, "y"), (25, "r")),
        demand=kinds + '<route id="r" edges="wc ce"/>' + vehicles,
        end=330,
        options={"step-length": step},
    )
    scenario = Scenario.load(configuration)
    engines = [started(kind, scenario, 1)[0] for kind in (SumoEngine, NativeEngine)]
    starts = dict(zip(("wc_0", ":c_0_0", "ce_0"), (0.0, 1000.0, 2000.0), strict=True))
    offsets = np.array([starts[lane] for lane in scenario.network.lane_ids])
    halted = 0
    for time in np.arange(step, scenario.end, step):
        places = []
        for engine in engines:
            engine.io.until[:] = time
            engine.advance()
            engine.read_vehicles()
            rows = np.sort(engine.io.vehicles[0, : engine.io.vehicle_count[0]], order="trip")
            places.append(dict(zip(rows["trip"], offsets[rows["lane"]] + rows["position"], strict=True)))
        halted = max(halted, (rows["speed"] == 0).sum())
        # Two that are millimetres apart may arrive a step apart, so one that is gone counts as at the finish.
        theirs, ours = (dict.fromkeys(places[0] | places[1], 2199.9) | each for each in places)
        assert ours == pytest.approx(theirs, abs=0.1), time
    assert halted >= 5
    assert np.isfinite(engines[1].trips(0)["left"]).all()
    engines[0].close()


@pytest.mark.parametrize("name", CASES)
def test_a_small_case_takes_as_long_as_in_sumo(tmp_path, name):
    configuration = CASES[name].build(tmp_path / "case")
    measured = travel_times(NativeEngine, Scenario.load(configuration), 96).mean(axis=1)
    seeds = 30 if measured.std() > 0.04 * measured.mean() else 6  # so that chance alone stays well within 5%
    runs = [plain_run(configuration, "--seed", seed, "--time-to-teleport", -1) for seed in range(seeds)]
    expected = np.mean([run.mean("duration", "departDelay") for run in runs])
    assert measured.mean() == pytest.approx(expected, rel=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["cologne1", "cologne3", "cologne8", "ingolstadt1", "grid4x4", "hangzhou1"])
def test_a_city_takes_as_long_as_in_sumo(name):
    scenario = shared_scenario(name) if name.startswith("hangzhou") else resco(name)
    expected = travel_times(SumoEngine, scenario, 4).mean()
    assert travel_times(NativeEngine, scenario, 16).mean() == pytest.approx(expected, rel=0.05)


@pytest.mark.parametrize("kind", [SumoEngine, NativeEngine])
def test_a_vehicle_that_starts_too_fast_for_a_minor_junction_is_discarded_and_holds_nobody_up(tmp_path, kind):
    flows = {("nc cs", 'departPos="235" departSpeed="13"'): 20, "nc cs": 100}
    scenario = Scenario.load(crossroads('type="priority"', flows).build(tmp_path / "case"))
    engine, departures = started(kind, scenario, 1)
    engine.io.until[:] = scenario.end
    engine.advance()
    trips, too_fast = engine.trips(0), np.char.startswith(scenario.vehicle_ids(departures), "0.")
    engine.close()
    assert too_fast.any()
    assert trips["discarded"].tolist() == too_fast.tolist()
    assert np.isfinite(trips["left"]).all()
