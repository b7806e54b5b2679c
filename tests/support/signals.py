"""A junction small enough to work out by hand: two one-way roads of 300 m at 10 m/s."""

from contextlib import closing

import pytest

from trafficenvs.registry import make
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_scenario

both_engines = pytest.mark.parametrize("engine", ["native", "sumo"])

TWO_GREENS = [("Gr", 30), ("yr", 3), ("rG", 30), ("ry", 3)]  # north, then west
_TYPES = {"car": ("passenger", 5), "bus": ("bus", 12), "ambulance": ("emergency", 5)}


def program(phases, kind="static", signal="centre"):
    rows = "".join(f'<phase state="{state}" duration="{seconds}"/>' for state, seconds in phases)
    return f'<tlLogic id="{signal}" type="{kind}" programID="test" offset="0">{rows}</tlLogic>'


def vehicle(name, route, position, speed=0, kind="car", depart=0):
    return (
        f'<vehicle id="{name}" type="{kind}" route="{route}" depart="{depart}" departPos="{position}" '
        f'departSpeed="{speed}"/>'
    )


def flow(route, period, begin=0):
    return f'<flow id="{route}" type="car" route="{route}" begin="{begin}" end="9000" period="{period}"/>'


def crossroads(folder, *demand, phases=TWO_GREENS, kind="static", west=(300,), **settings):
    """Routes "down" and "across". `west` lists the lengths of that arm's roads, from the stop line."""
    names = ["west", *(f"west{number}" for number in range(1, len(west)))]
    nodes = '<node id="centre" x="0" y="0" type="traffic_light"/><node id="north" x="0" y="300"/>'
    nodes += '<node id="south" x="0" y="-300"/><node id="east" x="300" y="0"/>'
    nodes += "".join(f'<node id="{name}" x="{-300 * (i + 1)}" y="0"/>' for i, name in enumerate(names))
    roads = [
        ("north", "north", "centre", 300),
        ("south", "centre", "south", 300),
        ("east", "centre", "east", 300),
    ]
    roads += zip(names, names, ["centre", *names], west, strict=False)
    types = "".join(
        f'<vType id="{name}" vClass="{vehicle_class}" length="{length}" minGap="2.5" sigma="0" speedDev="0"/>'
        for name, (vehicle_class, length) in _TYPES.items()
    )
    routes = (
        f'<route id="down" edges="north south"/><route id="across" edges="{" ".join(names[::-1])} east"/>'
    )
    return Scenario.load(
        build_scenario(
            folder,
            nodes=nodes,
            edges="".join(
                f'<edge id="{a}" from="{b}" to="{c}" length="{d}" speed="10"/>' for a, b, c, d in roads
            ),
            connections='<connection from="north" to="south"/><connection from="west" to="east"/>',
            demand=types + routes + "".join(demand),
            additional=program(phases, kind),
            **settings,
        )
    )


def opened(name="Signal-v0", interface="gymnasium", num_envs=1, engine="native", **arguments):
    return closing(make(name, interface, num_envs, engine=engine, **arguments))


def by_name(env, observation):
    """One signal's observation as a dict, without its zeros."""
    pairs = zip(env.unwrapped.feature_names, observation.ravel().tolist(), strict=True)
    return {name: value for name, value in pairs if abs(value) > 1e-2}


def total_reward(env, policy, seed=0):
    """The return of one episode."""
    observation, info = env.reset(seed=seed, options=getattr(policy, "reset_options", None))
    total, truncated = 0.0, False
    while not truncated:
        observation, reward, _, truncated, info = env.step(policy(observation, info))
        total += reward
    return total
