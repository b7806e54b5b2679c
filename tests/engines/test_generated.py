"""Generated scenarios on both engines, and the measures and verdicts of `benchmarks.hunt`."""

import os
import time
from contextlib import closing
from dataclasses import replace
from itertools import pairwise

import gymnasium
import numpy as np
import pytest

from benchmarks.hunt import runs
from benchmarks.hunt.__main__ import main
from benchmarks.hunt.cases import EXTRAS, FIRST_SEED_WITH_EXTRAS, ROAD_EXTRAS, Case, generate
from benchmarks.hunt.export import export
from benchmarks.hunt.isolation import CallError, Child
from benchmarks.hunt.lights import Timeline
from benchmarks.hunt.movements import Movements
from benchmarks.hunt.runs import CHALLENGER, REFERENCE, Runs, draw_departures, kept_sumo_runs, run
from benchmarks.hunt.store import Store, digest
from benchmarks.hunt.verdicts import judge, misses, starved_movements
from tests.support.engines import cars, road
from tests.support.plain_sumo import plain_run
from trafficenvs import evaluate
from trafficenvs.engines.base import TRIP, VEHICLE

ONE_RUN = REFERENCE[:1]
OPEN_LOOP_SEED = 4


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return Store(tmp_path_factory.mktemp("hunt"))


@pytest.mark.parametrize("extra", EXTRAS)
def test_an_extra_changes_a_scenario_and_keeps_the_rest(store, extra):
    plain, other = generate(OPEN_LOOP_SEED, store), generate(OPEN_LOOP_SEED, store, [extra])
    assert other.digest != plain.digest
    assert other.scenario.unmodelled == ()
    assert bool(other.scenario.incidents) == (extra == "incidents")
    assert set(plain.junctions) <= set(other.junctions)
    assert (other.scenario.net_file.read_bytes() != plain.scenario.net_file.read_bytes()) == (
        extra in (*ROAD_EXTRAS, "pedestrians")
    )
    if extra not in (*ROAD_EXTRAS, "timetables", "bicycles", "motorcycles"):
        times = (draw_departures(case)[0].table["time"] for case in (plain, other))
        assert np.array_equal(*times)


def test_later_seeds_draw_extras(store):
    seeds = (FIRST_SEED_WITH_EXTRAS - 1, FIRST_SEED_WITH_EXTRAS + 10_000)
    assert [generate(seed, store).features["extras"] == ["none"] for seed in seeds] == [True, False]


# A signal that skips phases beside a stop sign; an all-way stop; a roundabout; an actuated signal.
@pytest.mark.parametrize("seed", [4, 5, 17, 18])
def test_the_engines_agree(seed, store):
    case = generate(seed, store)
    departures = draw_departures(case)
    sumo = kept_sumo_runs(case, departures, REFERENCE, store)
    verdict = judge(sumo, run("native", case, departures, CHALLENGER))
    assert verdict.agrees, verdict
    assert not verdict.starved


@pytest.mark.parametrize(
    ("seed", "expected"),
    [(2, "9504739ea844803f9e1ca429"), (3, "a04d50a6635449397b1a8ba7"), (4, "c4f98094e7d486dd8b793b7a")],
)
def test_a_seed_keeps_its_scenario(seed, expected, store):
    case = generate(seed, store)
    assert digest(case.digest, [timeline.switches for timeline in case.lights.values()]) == expected


def test_open_loop_lights_show_yellow_before_red(store):
    (timeline,) = generate(OPEN_LOOP_SEED, store).lights.values()
    shown = [(start, timeline.palette[entry]) for start, entry in timeline.switches]
    changes = [
        (before, after, end - start)
        for (start, state), (end, following) in pairwise(shown)
        for before, after in zip(state, following, strict=True)
    ]
    assert {after for before, after, _ in changes if before in "Gg"} <= set("Ggy")
    assert min(seconds for before, _, seconds in changes if before == "y") >= 3


def test_the_exported_files_give_plain_sumo_the_same_episode(store, tmp_path):
    case = generate(OPEN_LOOP_SEED, store)
    departures = draw_departures(case)[:1]
    _, _, configuration, *lights = export(case, tmp_path).split()
    (routes,), _ = case.scenario.demand_files(departures[0], tmp_path)
    plain = plain_run(configuration, *lights, "-r", routes, "--seed", 0)
    ours = run("sumo", case, departures, ONE_RUN)
    assert ours.travel_time.item() == pytest.approx(plain.mean("duration", "departDelay"), rel=0.01)


def test_travel_time_is_the_environments_own():
    case = Case(0, road(cars(*range(600))), {}, {}, [], "more cars than can enter")
    with gymnasium.make("trafficenvs/Signal-v0", scenario=case.scenario, engine="sumo") as env:
        (metrics,) = evaluate(env, "program", episodes=1)
    assert min(metrics["arrived"], metrics["running"], metrics["waiting"]) > 0
    ours = run("sumo", case, draw_departures(case)[:1], ONE_RUN)
    assert ours.travel_time.item() == pytest.approx(metrics["travel_time"])


def signal_case(*switches):
    """Cars due at 0 and 100 s, on a road through one signal, for 600 s."""
    return Case(0, road(cars(0, 100)), {0: Timeline(("r", "G"), switches)}, {}, [], "two cars")


@pytest.mark.parametrize("engine", ["sumo", "native"])
def test_vehicles_held_at_red_count_to_the_end_and_make_no_movement(engine):
    case = signal_case((0, 0))
    held = run(engine, case, draw_departures(case)[:1], ONE_RUN)
    assert held.travel_time.item() == (600 + 500) / 2
    assert held.gridlock.item()
    assert held.flow.ravel().tolist() == [0, 0, 0]
    assert held.due.ravel().tolist() == [2, 2, 2]


@pytest.mark.parametrize("engine", ["sumo", "native"])
def test_a_late_green_lets_vehicles_make_only_their_first_movement(engine):
    case = signal_case((0, 0), (590, 1))
    late = run(engine, case, draw_departures(case)[:1], ONE_RUN)
    flows = dict(zip(Movements(case.scenario).names, late.flow.ravel(), strict=True))
    assert flows == {"in > mid": 2, "mid > direct": 0, "direct > out": 0}
    assert not late.gridlock.item()


def test_a_movement_is_made_on_leaving_the_junction():
    scenario = road(cars(0))
    network, movements = scenario.network, Movements(scenario)
    links, lane = network.links, network.lane_index
    inside = links["via_lane"][(links["from_lane"] == lane["mid_0"]) & (links["to_lane"] == lane["direct_0"])]
    # One has arrived, one is discarded, one waits to enter, one is inside the junction and one beyond it.
    trips, vehicles = np.zeros(5, TRIP), np.zeros(2, VEHICLE)
    trips["left"], trips["discarded"][1] = [80, 10, np.inf, np.inf, np.inf], True
    vehicles["trip"], vehicles["lane"] = [3, 4], [inside.item(), lane["direct_0"]]
    flows = dict(zip(movements.names, movements.flows(np.zeros(5, int), trips, vehicles), strict=True))
    assert flows == {"in > mid": 3, "mid > direct": 2, "direct > out": 1}


def test_sumo_runs_again_only_when_something_has_changed(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(runs, "run", lambda *arguments: calls.append(arguments) or made_up([len(calls)]))
    case, store = signal_case((0, 0)), Store(tmp_path)
    departures = draw_departures(case)[:1]
    later = [replace(departures[0], table=departures[0].table.copy())]
    later[0].table["time"] += 1
    requests = [
        (case, departures, ONE_RUN),
        (replace(case, digest="other files"), departures, ONE_RUN),
        (signal_case((0, 1)), departures, ONE_RUN),
        (case, later, ONE_RUN),
        (case, departures, ONE_RUN + 1),
    ]
    answers = [kept_sumo_runs(*request, store).travel_time.item() for request in requests * 2]
    assert answers == [1, 2, 3, 4, 5] * 2
    monkeypatch.setattr("benchmarks.hunt.store._SUMO", "another release")
    assert kept_sumo_runs(*requests[0], store).travel_time.item() == 6


def made_up(times, flows=10, gridlock=0):
    """One run a seed, and one movement."""
    times = np.array(times, float)[:, None]
    zeros = np.zeros_like(times)
    flow = (zeros + np.reshape(flows, (-1, 1)))[..., None]
    return Runs(times, zeros + np.reshape(gridlock, (-1, 1)), zeros, flow, flow, flow, flow)


@pytest.mark.parametrize(
    ("spread", "native", "close", "agrees", "far"),
    [
        (1, 104.9, True, True, False),
        (1, 105.1, False, False, False),
        (1, 94.9, False, False, False),
        (10, 109.9, False, True, False),
        (10, 114.9, False, False, False),
        (10, 115.1, False, False, True),
        (10, 84.9, False, False, True),
        (20, 119.9, False, True, False),
        (20, 120.1, False, False, True),
    ],
)
def test_travel_time_is_judged_by_share_and_spread(spread, native, close, agrees, far):
    verdict = judge(made_up([100 - spread, 100, 100 + spread]), made_up([native] * 3))
    assert (verdict.is_close, verdict.agrees, verdict.is_far) == (close, agrees, far)


def test_means_are_compared_even_where_sumo_locks_up():
    sumo = made_up([100, 100, 100, 140], gridlock=[0, 0, 0, 1])  # 110 ± 20
    verdict = judge(sumo, made_up([100, 100, 100, 300]))
    assert verdict.travel_time.gap == pytest.approx(150 / 110 - 1)
    assert verdict.is_far
    assert (verdict.sumo_lock_ups, verdict.lock_ups) == (0.25, 0)


@pytest.mark.parametrize(
    ("flow", "other", "starved"),
    [
        ([40, 48] * 4, [370, 384] * 4, True),
        ([0] * 8, [3] * 8, True),
        ([0] * 8, [2] * 8, False),  # too few to tell
        ([49] * 8, [100] * 8, True),
        ([50] * 8, [100] * 8, False),
        # The standard error is 15 / √7 = 5.67, and the 99.9% point of t with 7 degrees is 4.785: 27.1.
        ([0] * 8, [13, 43] * 4, True),
        ([0] * 8, [12, 42] * 4, False),
    ],
)
def test_a_movement_is_starved_only_beyond_chance(flow, other, starved):
    assert starved_movements(np.array([flow]).T, np.array([other]).T) == [0] * starved


def test_either_side_may_be_the_one_that_starves():
    served, starved = made_up([100] * 8, flows=50), made_up([100] * 8, flows=5)
    assert judge(served, starved).starved == {0: "challenger"}
    assert judge(starved, served).starved == {0: "SUMO"}
    assert judge(starved, starved).starved == {}


def test_the_bar():
    def verdict(seconds=100, **arguments):
        return judge(made_up([100] * 8), made_up([seconds] * 8, **arguments))

    good, locked = [verdict()] * 19, verdict(gridlock=1)
    assert misses([*good, verdict(110)], 0) == []
    assert misses([*good[1:], verdict(110)], 0) == ["fewer than 95% agree"]
    assert misses([*good, verdict(120)], 0) == ["some are beyond 15% and the spread"]
    assert misses([*good, verdict(flows=1)], 0) == ["a movement is starved on one side only"]
    assert misses(good, 1) == ["some did not run"]
    # Of 20 scenarios, three give t = 1.83 and four give 2.18; the 97.5% point is 2.09.
    assert misses(good[:17] + [locked] * 3, 0) == []
    assert misses(good[:16] + [locked] * 4, 0) == ["lock-ups are more frequent than on SUMO"]


def test_a_child_outlasts_errors_crashes_and_hangs():
    with closing(Child()) as child:
        with pytest.raises(CallError, match="ValueError: invalid literal"):
            child.call(60, int, "many")
        with pytest.raises(CallError, match="crashed with exit code 3"):
            child.call(60, os._exit, 3)
        with pytest.raises(CallError, match=r"hung for 0\.1 s"):
            child.call(0.1, time.sleep, 60)
        assert child.call(60, int, "7") == 7


def test_a_failure_is_reported_for_its_seed_and_the_hunt_goes_on(store, monkeypatch, capsys):
    def call(_child, _patience, _run, _engine, case, departures, _drivers):
        if case.seed == 17:
            raise CallError("hung for 30 s")
        return kept_sumo_runs(case, departures, REFERENCE, store)

    monkeypatch.setattr(Child, "call", call)
    assert main(["--seeds", "17,5", "--keep", str(store.folder)]) == 1
    printed = capsys.readouterr().out
    assert "| 17 | native | hung for 30 s |" in printed
    assert "| 1 | 100.0% | 100.0% | 0 | 0 | +0.0% |" in printed
    assert main(["--show", "5", "--keep", str(store.folder), "--files", str(store.folder)]) == 0
    assert "| Movement | Due | Flow |" in capsys.readouterr().out
    assert (store.folder / "5" / "scenario.sumocfg").exists()
