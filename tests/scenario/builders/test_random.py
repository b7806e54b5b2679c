from itertools import combinations

import numpy as np
import pytest
import sumolib

import trafficenvs
from tests.support.signals import both_engines, opened
from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_random
from trafficenvs.scenario.builders.programs import Protected
from trafficenvs.scenario.builders.random_streets import random_avenues
from trafficenvs.signals import PHASE_COLUMNS, Layout


@pytest.fixture(scope="module")
def districts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("random")
    return [Scenario.load(build_random(folder / str(seed), seed=seed)) for seed in range(12)]


def test_the_seed_decides_every_byte(tmp_path):
    paths = [
        build_random(tmp_path / name / "net", seed=seed) for name, seed in zip("abc", (5, 5, 6), strict=True)
    ]
    first, again, other = ([file.read_bytes() for file in sorted(path.parent.iterdir())] for path in paths)
    assert first == again != other


def test_they_have_short_links_joined_signals_and_signals_of_many_shapes(districts):
    joined, short, shapes = 0, 0, set()
    for scenario in districts:
        layout, edges = Layout(scenario), scenario.network.edges
        joined += sum(len({*edges["to_junction"][own[own >= 0]]}) > 1 for own in layout.approach_edges)
        short += ((layout.distances > 0) & (layout.distances < 60)).any()
        shapes |= set(zip(layout.phase_count, layout.has_lane.sum(axis=1), strict=True))
        assert layout.movement_service.any(axis=1)[layout.movement_lane >= 0].all()
    assert joined >= 2 and short >= 2 and len(shapes) >= 12


def test_a_joined_signal_shows_which_phases_feed_its_own_reds(districts):
    with opened(interface="vector", num_envs=12, scenario=districts, observation="phases") as envs:
        seen = envs.reset(seed=0)[0][..., PHASE_COLUMNS.index("into own red")].any(axis=2)
        for world, layout in enumerate(envs.layouts):
            ends = zip(layout.exit_edges, layout.approach_edges, strict=True)
            joined = [bool({*exits} & {*approaches} - {-1}) for exits, approaches in ends]
            assert (seen[world, : len(joined)] <= joined).all()
    assert seen.any()


@both_engines
def test_traffic_gets_through_them(districts, engine):
    with opened(scenario=districts, engine=engine, duration=300, demand_scale=0.5) as env:
        episodes = trafficenvs.evaluate(env, "actuated", 12 if engine == "native" else 4)
    assert all(episode["arrived"] > 0.4 * episode["scheduled"] > 0 for episode in episodes)
    assert not any(episode["teleported"] for episode in episodes)


@pytest.mark.parametrize(("load", "is_jammed"), [(0.4, False), (3, True)])
def test_the_load_says_whether_a_junction_copes(tmp_path, load, is_jammed):
    junctions = [
        build_random(tmp_path / str(n), seed=n, size=(1, 1), load=load, duration=1500) for n in range(4)
    ]
    with opened(interface="vector", num_envs=4, scenario=junctions) as envs:
        delays = np.array([episode["delay"] for episode in trafficenvs.evaluate(envs, "actuated", 4)])
    assert ((delays > 60) == is_jammed).all()


@pytest.mark.parametrize(
    "arguments",
    [{"seed": -1}, {"size": 3}, {"size": (0, 2)}, {"size": (7, 1)}, {"load": 0}, {"duration": 0}],
    ids=str,
)
def test_bad_arguments_are_refused(tmp_path, arguments):
    with pytest.raises(InputError, match=next(iter(arguments))):
        build_random(tmp_path / "bad", **arguments)


@pytest.mark.parametrize("turn_lanes", ["left", "both"])
@pytest.mark.parametrize(("overlaps", "free_right"), [(False, False), (True, True)])
def test_protected_programs_give_priority_to_no_two_foes(tmp_path, turn_lanes, overlaps, free_right):
    streets = random_avenues(np.random.default_rng(1), 1, 2)
    path = streets.build(
        tmp_path, "", turn_lanes=turn_lanes, program=Protected(overlaps, free_right), all_red=1
    )
    network = sumolib.net.readNet(next(path.parent.glob("*.net.xml")), withPrograms=True)
    for signal in network.getTrafficLights():
        junction = network.getNode(signal.getID())
        links = {link.getTLLinkIndex(): link for link in junction.getConnections()}
        (program,) = signal.getPrograms().values()
        greens = [phase.state for phase in program.getPhases() if phase.duration >= 5]
        assert len(greens) == (8 if overlaps else 4)
        for state in greens:
            going = [junction.getLinkIndex(links[i]) for i, light in enumerate(state) if light == "G"]
            assert not any(junction.areFoes(*pair) for pair in combinations(going, 2))
        for index, link in links.items():
            lights = {state[index] for state in greens}
            assert lights == ({"g"} if free_right and link.getDirection() == "r" else {"G", "r"})
