"""Engines driven directly, and a small network for them."""

import functools
import importlib
import tempfile

import numpy as np

from trafficenvs.engines.base import GUIDANCE, EngineSettings
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_scenario

ENGINE_CLASSES = {"sumo": "SumoEngine", "native": "NativeEngine"}

# A signal at the end of "in"; then two ways from "mid" to "out": "direct", or "up", "stub" and "down".
NODES = """
<node id="a" x="0" y="0"/> <node id="signal" x="200" y="0" type="traffic_light"/> <node id="c" x="400" y="0"/>
<node id="d" x="500" y="100"/> <node id="e" x="505" y="100"/> <node id="f" x="600" y="0"/>
<node id="g" x="700" y="0"/>"""
EDGES = "".join(
    f'<edge id="{name}" from="{start}" to="{end}" speed="10"/>'
    for name, start, end in map(
        str.split, ["in a signal", "mid signal c", "direct c f", "up c d", "stub d e", "down e f", "out f g"]
    )
)
PROGRAM = """<tlLogic id="signal" programID="0" type="static" offset="0">
<phase duration="30" state="G"/> <phase duration="3" state="y"/> <phase duration="20" state="r"/></tlLogic>"""
EXACT_CAR = '<vType id="car" sigma="0" speedDev="0"/>'
DIRECT, DETOUR = "in mid direct out", "in mid up stub down out"


def cars(*times, edges=DIRECT, kind=EXACT_CAR):
    vehicles = (
        f'<vehicle id="v{number}" type="car" depart="{time}" departSpeed="0">'
        f'<route edges="{edges}"/></vehicle>'
        for number, time in enumerate(times)
    )
    return kind + "".join(vehicles)


def write_road(folder, demand, **arguments):
    return build_scenario(folder, nodes=NODES, edges=EDGES, programs=PROGRAM, demand=demand, **arguments)


@functools.cache
def _scratch():
    return tempfile.TemporaryDirectory()


@functools.cache
def road(demand, begin=0, step_length=1):
    folder = tempfile.mkdtemp(dir=_scratch().name)
    path = write_road(folder, demand, begin=begin, end=begin + 600, options={"step-length": step_length})
    return Scenario.load(path)


def busy_road():
    return road(cars(*range(0, 300, 3), kind='<vType id="car"/>'))


def make_engine(name, scenario, worlds=1, **settings):
    """Every lane is watched. On `road`, pass `**RED_GREEN` to control the signal."""
    settings.setdefault("watched_lanes", np.arange(len(scenario.network.lanes), dtype=np.int32))
    module = importlib.import_module(f"trafficenvs.engines.{name}.engine")
    return getattr(module, ENGINE_CLASSES[name])(scenario, worlds, EngineSettings(**settings))


RED, GREEN = 0, 1
RED_GREEN = {"controlled": (0,), "palettes": (("r", "G"),), "timeline_length": 3}


def start(engine, *seeds):
    """Reset the first worlds, one for each seed."""
    departures = [engine.scenario.departures(np.random.default_rng(seed)) for seed in seeds]
    engine.reset(range(len(seeds)), departures, seeds)
    return engine


def run(engine, until, lights=()):
    """Advance, showing (start, state) pairs at the first controlled signal."""
    io = engine.io
    io.light_start[:] = np.inf
    for slot, (time, state) in enumerate(lights):
        io.light_start[:, 0, slot], io.light_state[:, 0, slot] = time, state
    io.until[:] = until
    engine.advance()
    return engine


def vehicles(engine, world=0):
    engine.read_vehicles()
    return np.sort(engine.io.vehicles[world, : engine.io.vehicle_count[world]], order="trip")


def events(engine, world=0):
    return engine.io.events[world, : engine.io.event_count[world]].copy()


def guide(engine, trip, route):
    edges = np.array([engine.scenario.network.edge_index[name] for name in route.split()], np.int32)
    engine.guide(np.array([(0, trip, 0, len(edges))], GUIDANCE), edges)
    return edges.tolist()


def state(engine, world=0):
    """Everything that the engine reports about a world, for comparison with `==`."""
    io = engine.io
    arrays = [io.time, io.lane_vehicles, io.lane_halted, io.halted_seconds]
    reports = [engine.trips(world).tolist(), vehicles(engine, world).tolist(), engine.lights(world)]
    return [array[world].tolist() for array in arrays] + reports


def episode(engine):
    return state(run(start(engine, 1), 80))


def run_a_new_engine(scenario):
    """Here, where a spawned process can import it."""
    return episode(make_engine("sumo", scenario))
