"""What holds on any network, under any demand and actions."""

import tempfile
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import trafficenvs
from tests.support.small_cases import CASES, SIGNAL, plan, road
from trafficenvs import Scenario, UnsupportedError
from trafficenvs.engines.native.records import NOBODY
from trafficenvs.jit.interleaving import to_records
from trafficenvs.scenario.builders import build_grid, build_junction
from trafficenvs.scenario.executables import run_program

MIX = {"car": 0.8, "bus": 0.1, "truck": 0.1}


def random_streets(folder, seed, lanes, demand):
    """Short, crooked streets with signals, priority junctions and U-turns, and trips between them."""
    folder.mkdir()
    net = folder / "streets.net.xml"
    options = {
        "rand.iterations": 14,
        "rand.min-distance": 20,
        "rand.max-distance": 110,
        "rand.bidi-probability": 1,
        "default.lanenumber": lanes,
        "tls.guess.threshold": 20,
        "seed": seed,
        "output-file": net,
    }
    words = [str(word) for name, value in options.items() for word in (f"--{name}", value)]
    run_program("netgenerate", ["--rand", "--rand.random-lanenumber", "--tls.guess", *words])
    roads = [
        line.split('"')[1]
        for line in net.read_text().splitlines()
        if "<edge " in line and "internal" not in line
    ]
    pairs = np.random.default_rng(seed).choice(roads, (25, 2))
    flows = "".join(
        f'<flow id="{n}" type="{"bus" if n % 8 == 0 else "car"}" from="{a}" to="{b}" end="400" '
        f'period="exp({demand / 9000})"/>'
        for n, (a, b) in enumerate(pairs)
    )
    routes = folder / "streets.rou.xml"
    routes.write_text(f'<routes><vType id="car"/><vType id="bus" vClass="bus"/>{flows}</routes>')
    return Scenario.from_files(net, routes, end=400)


def generated(folder, kind, seed, lanes, demand):
    if kind == "streets":
        return random_streets(folder, seed, lanes, demand)
    common = {"lanes": lanes, "demand": demand, "mix": MIX, "protected_left": bool(seed % 2), "duration": 400}
    if kind == "grid":
        return Scenario.load(build_grid(folder, rows=2, columns=2, spacing=60 + seed % 90, **common))
    return Scenario.load(build_junction(folder, arms=3 + seed % 3, length=60 + seed % 90, **common))


@settings(derandomize=True, max_examples=15, deadline=None, database=None)
@given(
    kind=st.sampled_from(["streets", "grid", "junction"]),
    seed=st.integers(0, 999),
    lanes=st.integers(1, 3),
    demand=st.integers(200, 1200),
)
def test_vehicles_are_conserved_never_overlap_and_never_run_a_red_light(kind, seed, lanes, demand):
    with tempfile.TemporaryDirectory() as scratch:
        scenario = generated(Path(scratch, "net"), kind, seed, lanes, demand)
    network, lengths = scenario.network, scenario.demand.types["length"]
    lines = network.links[(network.links["signal"] >= 0) & (network.links["via_lane"] >= 0)]
    env = gymnasium.make("trafficenvs/Signal-v0", scenario=scenario, engine="native", decision_interval=1)
    env.reset(seed=seed)
    env.action_space.seed(seed)
    engine, lanes_before, truncated, crossings = env.unwrapped.task.traffic.engine, {}, False, 0
    while not truncated:
        truncated = env.step(env.action_space.sample())[3]
        engine.read_vehicles()
        cars = np.sort(engine.io.vehicles[0, : engine.io.vehicle_count[0]], order=["lane", "position"])
        trips = engine.trips(0)
        assert (
            sorted(cars["trip"])
            == np.flatnonzero(np.isfinite(trips["entered"]) & np.isinf(trips["left"])).tolist()
        )
        assert (cars["position"] >= 0).all()
        assert (cars["position"] <= network.lanes["length"][cars["lane"]] + 1e-3).all()
        gaps = cars["position"][1:] - lengths[cars["type"][1:]] - cars["position"][:-1]
        assert (gaps[cars["lane"][1:] == cars["lane"][:-1]] > -1e-3).all()
        lights = engine.lights(0)
        for line in lines[np.isin(lines["via_lane"], cars["lane"])]:
            for trip in cars["trip"][cars["lane"] == line["via_lane"]]:
                if lanes_before.get(trip) != line["via_lane"]:
                    crossings += 1
                    assert lights[line["signal"]][line["signal_index"]] not in "ru"
        lanes_before = dict(zip(cars["trip"], cars["lane"], strict=True))
    metrics = env.unwrapped.metrics()
    assert crossings > 0
    assert metrics["scheduled"] == metrics["arrived"] + len(cars) + metrics["waiting"]


def test_places_in_the_queues_survive_lane_changes():
    env = gymnasium.make("trafficenvs/Signal-v0", scenario="mixed", engine="native")
    env.reset(seed=0)
    env.action_space.seed(0)
    engine, followers = env.unwrapped.task.traffic.engine, 0
    for _ in range(120):
        env.step(env.action_space.sample())
        slots = to_records(engine._batch.vehicles[0])
        cars = slots[(slots["trip"] >= 0) & (slots["ahead"] != NOBODY)]
        spacing = (cars["place"] - slots["place"][cars["ahead"]]) / 100
        assert spacing == pytest.approx(cars["length"] + cars["min_gap"], abs=0.006)
        followers += len(cars)
    assert followers > 1000


@pytest.mark.parametrize("scenario", ["grid", "town"])
def test_results_do_not_depend_on_the_batch_or_the_threads(scenario):
    def run(worlds, threads):
        envs = gymnasium.make_vec(
            "trafficenvs/Signal-v0", worlds, scenario=scenario, engine="native", threads=threads, duration=400
        )
        return trafficenvs.evaluate(envs, "max-pressure", episodes=5, seed=3)

    assert run(1, 1) == run(5, 1) == run(5, 3)


@pytest.mark.parametrize(
    ("case", "arguments", "named"),
    [
        (CASES["yellow"], {"gui": True}, "sumo-gui"),
        (
            road((1, 1), {"wc ce": 100}, SIGNAL, options={"lateral-resolution": 0.8}),
            {},
            "lateral-resolution|sublane",
        ),
        (
            road(
                (1, 1),
                {"wc ce": 100},
                SIGNAL,
                programs=plan((30, "G"), (3, "y"), (9, "r"), kind="delay_based"),
            ),
            {},
            "delay_based program of signal 'c'",
        ),
    ],
)
def test_what_is_not_modelled_is_refused_by_name(tmp_path, case, arguments, named):
    with pytest.raises(UnsupportedError, match=f'({named}).*engine="sumo"'):
        env = gymnasium.make(
            "trafficenvs/Signal-v0", scenario=case.build(tmp_path / "case"), engine="native", **arguments
        )
        trafficenvs.evaluate(env, "program")
