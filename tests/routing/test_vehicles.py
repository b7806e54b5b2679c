import pickle
from collections import defaultdict

import numpy as np
import pytest
from gymnasium.spaces import Box
from gymnasium.utils.env_checker import data_equivalence

import trafficenvs
from tests.support.guided import Record, following, forks, on_both_engines, parallel, trip
from tests.support.scenarios import resco, shared_scenario
from trafficenvs.errors import InputError
from trafficenvs.routing import road_map, search
from trafficenvs.routing.features import FEATURES
from trafficenvs.routing.observations import VehicleObservation
from trafficenvs.scenario.builders import build_grid

WAYS = [
    ["start-a", "a-b", "b-c", "c-end"],
    ["start-a", "a-b", "b-north", "north-c", "c-end"],
    ["start-a", "a-side", "side-c", "c-end"],
]


@pytest.fixture(scope="module")
def one_car(tmp_path_factory):
    return forks(tmp_path_factory.mktemp("one"), trip("only", 7))


class Sightings:
    """The roads on which the engine itself shows each trip, whatever the routing layer believes."""

    def __init__(self, env):
        self.env, self.roads = env, defaultdict(list)

    def __call__(self):
        engine, network = self.env.task.traffic.engine, self.env.scenario.network
        engine.read_vehicles()
        vehicles = engine.io.vehicles[0, : engine.io.vehicle_count[0]]
        edges = network.lanes["edge"][vehicles["lane"]].tolist()
        for number, edge in zip(vehicles["trip"].tolist(), edges, strict=True):
            road = network.edge_ids[edge]
            if not road.startswith(":") and self.roads[number][-1:] != [road]:
                self.roads[number].append(road)


def first_decision(env):
    observations, infos = env.reset(seed=0)
    while not env.deciding_agents:
        observations, *_, infos = env.step({})
    return observations, infos


@on_both_engines
@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("interval", [1, 5, 20])
def test_each_legal_way_is_driven_without_a_halt_from_the_right_hand_lane(one_car, engine, way, interval):
    with parallel(scenario=one_car, engine=engine, decision_interval=interval) as env:
        record = Record(env, following(env, *way))
        lengths = dict(zip(env.road_map.road_ids, env.road_map.roads["length"], strict=True))
        distance = env.task.traffic.engine.trips(0)["distance"][0]
        metrics = env.metrics()
    assert [road.road for road in record.driven["vehicle_0"]] == way
    assert [road.road for road in record.driven["vehicle_0"] if road.chosen] == record.chosen["vehicle_0"]
    assert 0 < distance - sum(lengths[road] for road in way) < 75  # the junctions; other ways differ by more
    assert metrics["waiting_time"] == 0
    assert record.returns["vehicle_0"] == -metrics["travel_time"]
    assert sum(road.seconds for road in record.driven["vehicle_0"]) == metrics["travel_time"]


@on_both_engines
def test_a_short_road_brings_two_decisions_with_no_time_between(one_car, engine):
    with parallel(scenario=one_car, engine=engine) as env:
        first_decision(env)
        _, rewards, _, _, infos = env.step({"vehicle_0": env.next_roads("vehicle_0").index("a-b")})
    assert (infos["vehicle_0"]["deciding"], infos["vehicle_0"]["elapsed"], rewards["vehicle_0"]) == (
        True,
        0,
        0,
    )


def test_banned_turns_dead_ends_and_roads_for_other_classes_are_masked(tmp_path):
    offers = defaultdict(set)
    with parallel(scenario=forks(tmp_path, trip("car", 0), trip("bus", 60, "bus")), engine="native") as env:
        policy = following(env, "a-b", "b-c")

        def note(observations, infos):
            for agent in env.deciding_agents:
                junction = env.observe("junction")[agent][0]
                legal = env.road_map.exits[junction][infos[agent]["action_mask"] == 1]
                offers[env.sumo_ids[agent]] |= {env.road_map.road_ids[road] for road in legal}
            return policy(observations, infos)

        Record(env, note)
    assert offers["car"] == {"a-b", "a-side", "b-c", "b-north"}
    assert offers["bus"] == offers["car"] | {"a-busway"}


def test_a_masked_action_takes_the_shortest_path(one_car):
    with parallel(scenario=one_car, engine="native") as env:
        record = Record(env, lambda *_: dict.fromkeys(env.agents, 5))
    assert [road.road for road in record.driven["vehicle_0"]] == WAYS[0]


@on_both_engines
def test_the_episode_goes_on_through_a_gap_in_the_departures(tmp_path, engine):
    with parallel(scenario=forks(tmp_path, trip("early", 0), trip("late", 200)), engine=engine) as env:
        record = Record(env, "shortest-path")
        assert record.arrived == set(env.possible_agents) == {"vehicle_0", "vehicle_1"}
    assert record.returns["vehicle_0"] == record.returns["vehicle_1"]
    assert sum(record.elapsed) == 400


@on_both_engines
def test_the_wait_to_enter_and_unfinished_trips_are_charged(tmp_path, engine):
    crowd = forks(tmp_path, *(trip(f"car{number}", 2.5) for number in range(150)), end=100)
    with parallel(scenario=crowd, engine=engine) as env:
        record, metrics = Record(env, "shortest-path"), env.metrics()
        left = env.task.traffic.io.trips["left"][0, :150]
    assert min(metrics["arrived"], metrics["running"], metrics["waiting"]) > 0
    assert list(record.returns.values()) == pytest.approx(2.5 - np.minimum(left, 100))
    assert np.mean(list(record.returns.values())) == pytest.approx(-metrics["travel_time"])
    assert metrics["guided_travel_time"] == pytest.approx(metrics["travel_time"])


@on_both_engines
def test_a_vehicle_that_starts_on_the_short_road_chooses_before_it_enters(tmp_path, engine):
    start = '<trip id="x" type="car" depart="3" from="a-b" to="c-end" departLane="best"/>'
    with parallel(scenario=forks(tmp_path, start), engine=engine) as env:
        record = Record(env, following(env, "b-north"))
    assert [road.road for road in record.driven["vehicle_0"]] == ["a-b", "b-north", "north-c", "c-end"]


@on_both_engines
def test_times_hold_at_a_short_step_length(tmp_path, engine):
    with parallel(
        scenario=forks(tmp_path, trip("x", 1), end=150, options={"step-length": 0.1}), engine=engine
    ) as env:
        record = Record(env, following(env, *WAYS[1]))
        assert record.returns["vehicle_0"] == pytest.approx(-env.metrics()["travel_time"])
    assert record.arrived and sum(record.elapsed) == pytest.approx(150)


def test_a_vehicle_with_a_stop_keeps_its_route(tmp_path):
    stop = '<stop lane="side-c_0" endPos="50" duration="5"/>'
    bus = f'<vehicle id="line" type="bus" depart="0"><route edges="{" ".join(WAYS[2])}"/>{stop}</vehicle>'
    with parallel(scenario=forks(tmp_path, bus, trip("car", 5))) as env:
        env.reset(seed=0)
        assert env.sumo_ids == {"vehicle_0": "car"}


def test_features_match_a_calculation_by_hand(tmp_path):
    parked = (
        '<vehicle id="parked" type="car" depart="0" departPos="50" departSpeed="0"><route edges="a-side"/>'
        '<stop lane="a-side_0" endPos="50" duration="999"/></vehicle>'
    )
    with parallel(scenario=forks(tmp_path, parked, trip("car", 0))) as env:
        observations, _ = first_decision(env)
        roads, now = env.next_roads("vehicle_0"), env.task.traffic.io.time[0]
        lengths = dict(zip(env.road_map.road_ids, env.road_map.roads["length"], strict=True))
        seen = dict(zip(env.feature_names, observations["vehicle_0"], strict=True))
    straight, side = (
        {name: seen[f"exit_{roads.index(r)}/{name}"] for name in FEATURES} for r in ("a-b", "a-side")
    )
    assert straight["detour_minutes"] == straight["load"] == 0
    assert straight["recent_minutes"] == straight["free_flow_minutes"] == pytest.approx(5 / 14 / 60)
    assert 60 * straight["minutes_to_destination"] == pytest.approx(600 / 14, abs=3)
    assert side["detour_minutes"] == pytest.approx(
        side["minutes_to_destination"] - straight["minutes_to_destination"]
    )
    assert side["load"] == pytest.approx(7.5 / lengths["a-side"])
    standing = sum(5 * np.exp(-age / 120) for age in np.arange(0, now, 5))
    assert 60 * side["recent_minutes"] == pytest.approx(lengths["a-side"] / 14 + standing, rel=1e-3)
    assert not any(value for name, value in seen.items() if roads[int(name[5])] is None)


def test_actions_number_a_junctions_roads_alike_from_every_entry():
    taken = defaultdict(set)
    with parallel(engine="native", duration=300, observation="junction") as env:
        policy = trafficenvs.make_policy("shortest-path", env)

        def note(observations, infos):
            for agent in env.deciding_agents:
                junction = env.road_map.junction_ids[observations[agent][0]]
                for action, road in enumerate(env.next_roads(agent)):
                    taken[junction, action] |= {road} - {None}
                assert env.road_map.road_ids[observations[agent][1]] == env.route(agent)[-1]
            return policy(observations, infos)

        Record(env, note)
    assert all(len(roads) <= 1 for roads in taken.values())
    assert all(road.startswith(f"{junction}-") for (junction, _), roads in taken.items() for road in roads)


def test_the_feature_space_is_the_same_on_different_networks(one_car):
    with parallel() as town, parallel(scenario=one_car) as other:
        assert town.observation_space("vehicle_0") == other.observation_space("vehicle_0")
        assert town.action_space("vehicle_0") == other.action_space("vehicle_0")


@pytest.mark.parametrize("policy", ["random", "fastest-path"])
def test_a_network_too_large_for_tables_of_all_pairs_has_the_same_episode(tmp_path, monkeypatch, policy):
    scenario = build_grid(tmp_path / "long", rows=3, columns=6, spacing=900)  # so that some goals are far

    def episode():
        with parallel(scenario=scenario, engine="native", duration=200) as env:
            return trafficenvs.evaluate(env, policy)[0], env.task.fleet.state.ways.size

    tabled, size = episode()
    monkeypatch.setattr(road_map, "_MOST_WAYS", 0)
    monkeypatch.setattr(search, "_MOST_BOUNDS", 300)
    monkeypatch.setattr(road_map, "_maps", {})
    assert size and episode() == (tabled, 0)


def test_a_wanderer_finishes_by_the_shortest_path_and_pays_for_it():
    with parallel(engine="native", duration=900, guided_share=0.05, max_decisions=3) as env:

        def farthest(observations, infos):
            agents, _, outlook = env.decisions()
            return dict(zip(agents, outlook.cheapest_exits(-outlook.features[:, :, 1]).tolist(), strict=True))

        wandering, metrics = Record(env, farthest), env.metrics()
        direct = Record(env, "shortest-path")
    assert max(map(len, wandering.chosen.values())) == 3
    assert len(wandering.arrived) > 10
    assert np.mean(list(wandering.returns.values())) == pytest.approx(-metrics["guided_travel_time"])
    assert sum(wandering.returns.values()) < sum(direct.returns.values())


def test_guided_share_draws_other_vehicles_for_each_seed(tmp_path):
    scenario = forks(tmp_path, *(trip(f"car{number}", 5 * number) for number in range(40)))
    with parallel(scenario=scenario, engine="native", guided_share=0.25) as env:
        drawn = []
        for seed in (0, 1, 0):
            assert len(env.possible_agents) == 10
            assert Record(env, "random", seed).arrived == set(env.possible_agents)
            drawn.append(env.sumo_ids)
        assert env.metrics()["scheduled"] == 40
    assert drawn[0] == drawn[2] != drawn[1]


@on_both_engines
def test_a_snapshot_between_two_decisions_in_a_row_carries_on_exactly(engine):
    def play(env, infos):
        policy, steps = trafficenvs.make_policy("random", env), []
        policy.start([1])
        for _ in range(8):
            steps.append(env.step(policy(None, infos)))
            infos = steps[-1][-1]
        return steps

    with parallel(engine=engine, duration=900, decision_interval=30) as env:
        infos = play(env, env.reset(seed=3)[1])[-1][-1]
        while next(iter(infos.values()))["elapsed"]:
            infos = env.step(dict.fromkeys(env.deciding_agents, 0))[-1]
        saved, twin = env.snapshot(), pickle.loads(pickle.dumps(env))
        first = play(env, infos)
        env.reset(seed=4)
        env.restore(saved)
        assert data_equivalence(first, play(env, infos), exact=True)
        assert data_equivalence(first, play(twin, infos), exact=True)
        twin.close()


def test_an_observation_of_the_users_own(one_car):
    class Detours(VehicleObservation):
        def space(self, road_map):
            return Box(0, 240, (road_map.exits.shape[1],))

        def __call__(self, outlook):
            return outlook.features[:, :, 2].copy()

    with parallel(scenario=one_car, engine="native", observation=Detours()) as env:
        seen = first_decision(env)[0]["vehicle_0"]
        assert seen in env.observation_space("vehicle_0")
        assert seen.tolist() == env.observe("roads")["vehicle_0"][2::6].tolist()


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ({}, "needs an action"),
        ({"vehicle_0": 6}, "outside"),
        ({"vehicle_0": -1}, "outside"),
        ({"vehicle_0": 0.5}, "outside"),
        ({"vehicle_0": 0, "vehicel_0": 0}, "Did you mean 'vehicle_0'"),
    ],
)
def test_a_bad_action_raises_and_changes_nothing(one_car, actions, message):
    with parallel(scenario=one_car, engine="native") as env:
        first_decision(env)
        offered = env.next_roads("vehicle_0")
        with pytest.raises(InputError, match=message):
            env.step(actions)
        assert (env.deciding_agents, env.next_roads("vehicle_0")) == (["vehicle_0"], offered)


@pytest.mark.parametrize(
    "argument",
    [
        {"guided_share": -0.1},
        {"reward": "mine"},
        {"guided_share": 50},
        {"decision_interval": 0},
        {"max_decisions": 0},
        {"observation": "road"},
    ],
)
def test_a_bad_argument_is_named(argument):
    with pytest.raises(InputError, match=next(iter(argument))):
        parallel(**argument)


def check_random_driving(scenario, engine, duration, **arguments):
    with parallel(scenario=scenario, engine=engine, duration=duration, **arguments) as env:
        sightings = Sightings(env)
        record, wandering = Record(env, "random", each_step=sightings), env.metrics()
        trips = env.task.fleet.state.agents["trip"][0]
        for agent in record.returns:
            route, driven = env.route(agent), record.driven[agent]
            chosen = [road.road for road in driven if road.chosen]
            assert chosen == record.chosen[agent][: len(chosen)]
            assert [road.road for road in driven] == (
                route if agent in record.arrived else route[: len(driven)]
            )
            ahead = iter(route)
            assert all(road in ahead for road in sightings.roads[trips[int(agent[8:])]])
            if agent in record.arrived and not wandering["teleported"]:
                assert chosen == record.chosen[agent]
        direct = trafficenvs.evaluate(env, "shortest-path")[0]
    assert record.arrived
    assert sum(record.returns.values()) == pytest.approx(
        -wandering["guided"] * wandering["guided_travel_time"]
    )
    assert sum(record.returns.values()) < direct["return"]
    return wandering


@on_both_engines
def test_random_choices_are_driven_and_do_not_pay(engine):
    check_random_driving("town", engine, 300)


@pytest.mark.parametrize("engine", ["native", "sumo"])
def test_teleported_vehicles_stay_on_their_routes(engine):
    assert check_random_driving("town", engine, 300, time_to_teleport=8)["teleported"] > 0


@pytest.mark.slow
@on_both_engines
@pytest.mark.parametrize("name", ["town", "cologne8", "bennington"])
def test_random_choices_are_driven_in_real_cities(name, engine):
    scenario = name if name == "town" else (resco if name == "cologne8" else shared_scenario)(name)
    check_random_driving(scenario, engine, 900)
