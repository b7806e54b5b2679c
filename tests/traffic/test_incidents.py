"""The argument `incidents`, through the environments."""

import math
import pickle
from collections import Counter
from contextlib import closing

import numpy as np
import pytest

import trafficenvs
from tests.scenario.vocabulary.trials import STEADY, Trial, flow, load, vehicle
from tests.support.engines import events, guide, make_engine, run, start, vehicles
from tests.support.plain_sumo import plain_run
from tests.support.signals import both_engines, crossroads, opened
from tests.support.signals import flow as crossing_flow
from trafficenvs import InputError, Scenario, UnsupportedError
from trafficenvs.incidents import Closure, Outage, RandomIncidents, Slowdown
from trafficenvs.registry import ENVIRONMENTS
from trafficenvs.traffic import Traffic
from trafficenvs.traffic.options import TrafficOptions

EACH_KIND = [Closure("centre-east", 20, 70), Slowdown("south-centre", 3, 30, 80), Outage("centre", 40, 90)]
STREAM = '<flow id="f" end="300" period="9"><route edges="{}"/></flow>'.format


def finished(scenario, engine, incidents):
    with closing(
        Traffic(TrafficOptions(scenario=scenario, engine=engine, incidents=incidents), 1)
    ) as traffic:
        traffic.reset([0], [0])
        traffic.io.until[:] = np.inf
        traffic.advance()
        return traffic.metrics(0)


@both_engines
@pytest.mark.parametrize(
    ("incidents", "net", "route", "element"),
    [
        (
            Closure("bc", 50, 150),
            "ring",
            "ab bc cd",
            '<rerouter id="r" edges="ab"><interval begin="50" end="150">'
            '<closingReroute id="bc" disallow="all"/></interval></rerouter>',
        ),
        (
            [Closure("ab", 49.2, 100), Closure("ab_0", 80, 150)],
            "ring",
            "ab bc",
            '<rerouter id="r" edges="cd"><interval begin="50" end="150">'
            '<closingReroute id="ab" disallow="all"/></interval></rerouter>',
        ),
        (
            [Slowdown("bc", 4, 50, 200), Slowdown("bc_0", 2, 100, 150)],
            "ring",
            "ab bc cd",
            '<variableSpeedSign id="s" lanes="bc_0"><step time="50" speed="4"/><step time="100" speed="2"/>'
            '<step time="150" speed="4"/><step time="200"/></variableSpeedSign>',
        ),
        (
            Outage("c", 0, 200),
            "signal",
            "nc cs",
            '<WAUT id="w" startProg="off"><wautSwitch time="200" to="0"/></WAUT>'
            '<wautJunction wautID="w" junctionID="c"/>',
        ),
    ],
    ids=["closure", "overlapping closures", "slowdowns", "outage"],
)
def test_an_incident_is_what_sumos_own_element_does(tmp_path, engine, incidents, net, route, element):
    trial = Trial(STREAM(route), "{" + element + "}", "{device.rerouting.mode=8}", net)
    expected, usual = (
        plain_run(trial.write(tmp_path, control)).mean("duration", "departDelay") for control in (False, True)
    )
    found = finished(load(tmp_path / "control" / "control.sumocfg"), engine, incidents)["travel_time"]
    assert found == pytest.approx(expected, abs=1e-6 if engine == "sumo" else 0.5)
    assert abs(expected - usual) > 3


@both_engines
def test_a_lane_that_nobody_needs_sends_nobody_another_way(tmp_path, engine):
    long_way = load(Trial(STREAM("wa ab bc cd da aw"), net="roundabout").write(tmp_path))
    usual, narrowed = (finished(long_way, engine, given) for given in (None, Closure("cd_1")))
    assert narrowed["distance"] == pytest.approx(usual["distance"], rel=0.02)


@both_engines
@pytest.mark.parametrize("closing_reroute", ["", 'disallow="all"'])
def test_a_guided_vehicle_keeps_its_route_until_it_is_given_another(tmp_path, engine, closing_reroute):
    closure = f'<closingReroute id="bc" {closing_reroute}/>'
    rerouter = f'<rerouter id="r" edges="za ab"><interval end="200">{closure}</interval></rerouter>'
    scenario = load(Trial(flow('number="2" period="5"', ends="za cd"), rerouter).write(tmp_path))
    names = np.array(scenario.network.edge_ids)
    with closing(start(make_engine(engine, scenario), 0)) as running:
        for trip in range(2):
            guide(running, trip, "za ab bc cd")
        reached = set(names[events(run(running, 120))["edge"]])
        if not closing_reroute:  # mere advice
            assert reached == {"za", "ab", "bc", "cd"}
            return
        assert (reached, vehicles(running)["speed"].tolist()) == ({"za", "ab"}, [0, 0])
        guide(running, 0, "za ab bu uc cd")
        later = events(run(running, 300))
    assert names[later["edge"]].tolist() == ["bu", "uc", "cd", "bc", "cd"]
    assert later["time"][3] == pytest.approx(202, abs=2)


@both_engines
def test_a_guided_trip_enters_although_its_second_road_closes(tmp_path, engine):
    rerouter = '<rerouter id="r" edges="ab"><interval begin="5" end="90">{}</interval></rerouter>'
    closure = rerouter.format('<closingReroute id="bc" disallow="all"/>')
    scenario = load(Trial('<trip id="t" depart="5" from="ab" to="cd"/>', closure).write(tmp_path))
    with closing(start(make_engine(engine, scenario), 0)) as running:
        route = guide(running, 0, "ab bc cd")
        driven = events(run(running, 200))
    assert (driven["edge"].tolist(), driven["time"][1]) == (route, pytest.approx(92, abs=2))


@both_engines
def test_the_state_and_the_pictures_show_each_incident_for_its_time_from_the_end_of_the_warm_up(engine):
    given = [*EACH_KIND, Closure("north-centre_0", 10, 30)]
    colours = {"closed": (0xA3, 0x20, 0x2F), "slowed": (0xA8, 0x84, 0x2C), "off": (0x6D, 0x3F, 0xC0)}
    with opened(engine=engine, incidents=given, warm_up=30, duration=100, render_mode="rgb_array") as env:
        env.reset(seed=0)
        state, lanes = env.unwrapped.task.control.state, env.unwrapped.layout.lane_ids[0]
        assert env.unwrapped.incidents() == [given[3], *EACH_KIND]
        for time in range(5, 101, 5):
            mask = env.step(0)[-1]["action_mask"]
            assert [lanes[i] for i in np.flatnonzero(state.closed)] == ["north-centre_0"] * (10 <= time < 30)
            assert state.exit_closed.sum() == (20 <= time < 70)
            assert (state.speed_limit == 3).sum() == 3 * (30 <= time < 80)
            assert state.out_of_order.item() == (40 <= time < 90)
            is_dark = set(env.unwrapped.lights()["centre"]) == set("oO")
            assert is_dark == (40 < time <= 90)
            assert mask.sum() == 1 or not is_dark
            if time in (5, 50):
                picture = env.render()
                for colour in colours.values():
                    assert (picture == colour).all(axis=-1).any() == (time == 50)


def test_the_agent_gets_its_signal_back_at_the_same_moment_on_both_engines(tmp_path):
    scenario = crossroads(tmp_path / "roads", crossing_flow("down", 9), crossing_flow("across", 9), end=200)
    shown = {}
    for engine in ("sumo", "native"):
        outages = [Outage("centre", 0, 31), Outage("centre", 60, 64), Outage("centre", 65, 120)]
        with opened(scenario=scenario, engine=engine, incidents=outages, decision_interval=1) as env:
            env.reset(seed=0)
            shown[engine] = [
                (env.step(time // 13 % 2)[-1]["action_mask"].tolist(), env.unwrapped.lights()["centre"])
                for time in range(200)
            ]
    assert shown["native"] == shown["sumo"]
    assert {lights for mask, lights in shown["sumo"][130:] if all(mask)} == {"Gr", "rG"}


@both_engines
def test_snapshots_and_copies_carry_on_exactly(engine):
    def play(env, steps):
        return [(env.step(step // 4 % 2)[1], env.unwrapped.lights()) for step in range(steps)]

    incidents = [*EACH_KIND, RandomIncidents(200, duration=30)]
    with opened(engine=engine, incidents=incidents, duration=150) as env:
        inner = env.unwrapped
        env.reset(seed=0)
        play(env, 10)
        moment, listed = pickle.loads(pickle.dumps(inner.snapshot())), inner.incidents()
        with closing(pickle.loads(pickle.dumps(inner))) as copy:
            expected = play(env, 15)
            assert play(copy, 15) == expected
        env.reset(seed=1)
        assert inner.incidents() != listed
        inner.restore(moment)
        assert inner.task.control.state.out_of_order.all()
        assert (inner.incidents(), play(env, 15)) == (listed, expected)
    with opened(engine=engine, incidents=EACH_KIND, duration=150) as other, pytest.raises(InputError):
        other.unwrapped.restore(moment)


def test_a_world_of_a_batch_is_the_single_environment_with_its_seed():
    arguments = {"scenario": "town", "incidents": RandomIncidents(100), "duration": 300}
    with opened(interface="vector", num_envs=3, **arguments) as batch, opened(**arguments) as single:
        assert trafficenvs.evaluate(batch, "max-pressure", 3) == trafficenvs.evaluate(
            single, "max-pressure", 3
        )


def test_random_incidents_come_at_their_rate_and_leave_the_departures_alone():
    with opened(interface="vector", num_envs=100, scenario="town", duration=1800) as usual:
        usual.reset(seed=0)
        departures = usual.unwrapped.task.traffic.departures[7].table
    wish = RandomIncidents(12, duration=(100, 200))
    with opened(interface="vector", num_envs=100, scenario="town", duration=1800, incidents=wish) as env:
        env.reset(seed=0)
        drawn = [incident for own in env.unwrapped.incidents() for incident in own]
        assert np.array_equal(env.unwrapped.task.traffic.departures[7].table, departures)
    assert Counter(map(type, drawn)) == pytest.approx({Closure: 200, Slowdown: 200, Outage: 200}, abs=45)
    assert np.mean([item.begin for item in drawn]) == pytest.approx(900, abs=70)
    assert all(99 <= item.end - item.begin <= 201 for item in drawn)


TRAFFIC_IDS = [name for name, entry in ENVIRONMENTS.items() if "scenario" in entry.argument_defaults()]


@pytest.mark.parametrize("engine", ["native", pytest.param("sumo", marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", TRAFFIC_IDS)
def test_every_traffic_task_has_them(name, engine):
    scores, interface = [], next(iter(ENVIRONMENTS[name].classes))
    for given in (None, RandomIncidents(400)):
        with opened(name, interface, engine=engine, duration=200, incidents=given) as env:
            scores.append(trafficenvs.evaluate(env, "random")[0]["travel_time"])
    assert scores[0] != scores[1]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Closure("centre-east", 50, 50), "must end after"),
        (lambda: Closure("centre-east", -1), "at least 0"),
        (lambda: Closure(7), "as text"),
        (lambda: Outage("centre", 0, math.nan), "finite number"),
        (lambda: Slowdown("centre-east", 0), "above zero"),
        (lambda: RandomIncidents(1, kinds="closures"), "Did you mean 'closure'"),
        (lambda: RandomIncidents(1e9), "Too many incidents"),
        (lambda: "centre-east", "takes Closure"),
        (lambda: Closure("center-east"), "Did you mean 'centre-east'"),
        (lambda: Closure(":centre_0"), "inside a junction"),
        (lambda: Outage("center"), "Did you mean 'centre'"),
        (lambda: Slowdown("centre-east", 30), "speeds are in m/s"),
    ],
)
def test_bad_incidents_name_their_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        opened(incidents=make())


def test_one_that_never_happens_is_pointed_out():
    with pytest.warns(UserWarning, match="never happens"):
        opened(incidents=Closure("centre-east", 25_300))


@pytest.mark.parametrize(
    ("attribute", "incident"),
    [
        ('departLane="1"', Closure("vw_1")),
        ('departLane="random"', Closure("vw")),
        ('departSpeed="9"', Slowdown("vw", 5)),
    ],
)
def test_what_would_end_sumos_run_is_refused_and_never_drawn(tmp_path, attribute, incident):
    scenario = Scenario.load(Trial(vehicle("vw wx", attributes=attribute)).write(tmp_path))
    with pytest.raises(UnsupportedError, match=attribute):
        finished(scenario, "native", incident)
    assert finished(scenario, "sumo", RandomIncidents(600, duration=(600, 900)))["scheduled"] == 1


def _on_cross(folder, demand):
    (path := folder / "demand.rou.xml").write_text(f"<routes>{STEADY}{demand}</routes>")
    return Scenario.from_files(Scenario.load("cross").net_file, path, end=150)


def _standing(scenario, engine, incident):
    """The lanes on which vehicles stand after 80 s."""
    with closing(Traffic(TrafficOptions(scenario=scenario, engine=engine, incidents=incident), 1)) as traffic:
        traffic.reset([0], [0])
        traffic.io.until[:] = 80
        traffic.advance()
        rows = vehicles(traffic.engine)
        return {scenario.network.lane_ids[lane] for lane in rows["lane"][rows["halted_for"] > 5]}


@both_engines
@pytest.mark.parametrize(
    ("turn", "place"),
    [("east-centre centre-south", "east-centre_2"), ("north-centre centre-east", ":centre_3_0")],
)
def test_where_turners_wait_at_a_dark_signal(tmp_path, engine, turn, place):
    stream = flow('period="2" departSpeed="max" departLane="1"', ends="south-centre centre-north")
    scenario = _on_cross(tmp_path, stream + vehicle(turn, depart=20))
    assert _standing(scenario, engine, Outage("centre")) == {place}


@both_engines
def test_those_who_wait_for_a_closed_road_keep_to_their_turning_lane(tmp_path, engine):
    turners = flow('period="4" departLane="best"', ends="north-centre centre-east")
    assert _standing(_on_cross(tmp_path, turners), engine, Closure("centre-east")) == {"north-centre_2"}


@both_engines
def test_nobody_enters_beyond_a_closed_middle_lane_from_the_lane_that_it_needs(tmp_path, engine):
    scenario = _on_cross(tmp_path, flow('period="4" departLane="best"', ends="west-centre centre-east"))
    assert _standing(scenario, engine, Closure("west-centre_1")) <= {"west-centre_0"}


@pytest.mark.slow
def test_turners_inside_a_dark_junction_do_not_wait_for_the_minor_road():
    """If they did, they and those at its lines would hold each other up, and treble the delay."""
    arguments = {"incidents": Outage("centre", 100), "duration": 400, "demand_scale": 0.6}
    delays = []
    for engine in ("sumo", "native"):
        with opened(engine=engine, **arguments) as env:
            delays.append(np.mean([score["delay"] for score in trafficenvs.evaluate(env, "program", 12)]))
    assert delays[1] == pytest.approx(delays[0], rel=0.1)
