"""Small networks with choices of road, and a recorder of what guided vehicles do."""

from collections import defaultdict
from contextlib import closing

import pettingzoo
import pytest

import trafficenvs
from trafficenvs.scenario.builders import build_scenario

on_both_engines = pytest.mark.parametrize("engine", ["sumo", "native"])
CAR = '<vType id="car" sigma="0" speedDev="0"/><vType id="bus" vClass="bus" sigma="0" speedDev="0"/>'

#                  north
#                 /     \
# start === a = b ------ c --- end        a-b is 5 m long; start-a and a-b have three lanes.
#           | \   \     /                 a-side-c is open to all; a-busway-c only to buses.
#           |  \   south                  b-south is a banned turn; b-pit leads nowhere.
_PLACES = {
    "start": (-400, 0),
    "a": (0, 0),
    "b": (30, 0),
    "c": (400, 0),
    "end": (600, 0),
    "north": (30, 150),
    "south": (200, -80),
    "pit": (30, -80),
    "side": (0, -200),
    "busway": (0, 250),
}
_ROADS = {
    "start-a": 'numLanes="3"',
    "a-b": 'numLanes="3" length="5"',
    "a-side": "",
    "a-busway": 'allow="bus"',
    "b-c": 'priority="2"',
    "b-north": "",
    "b-south": "",
    "b-pit": "",
    "north-c": "",
    "south-c": "",
    "side-c": "",
    "busway-c": 'allow="bus"',
    "c-end": 'priority="2"',
}
# (from, to, the lane that it leaves by)
_TURNS = [
    ("start-a", "a-side", 0),
    ("start-a", "a-busway", 2),
    *(("start-a", "a-b", lane) for lane in range(3)),
    ("a-b", "b-pit", 0),
    ("a-b", "b-c", 1),
    ("a-b", "b-north", 2),
]


def trip(name, depart, kind="car", origin="start-a", destination="c-end"):
    """A vehicle that enters in the right-hand lane at the speed limit."""
    ends = f'from="{origin}" to="{destination}"'
    return f'<trip id="{name}" type="{kind}" depart="{depart}" {ends} departLane="0" departSpeed="max"/>'


def forks(folder, *trips, end=400, options=None):
    nodes = "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in _PLACES.items())
    edges = "".join(
        f'<edge id="{road}" from="{road.split("-")[0]}" to="{road.split("-")[1]}" speed="14" {more}/>'
        for road, more in _ROADS.items()
    )
    turns = "".join(
        f'<connection from="{road}" to="{onward}" fromLane="{lane}" toLane="{lane * (onward == "a-b")}"/>'
        for road, onward, lane in _TURNS
    )
    demand = CAR + "".join(trips)
    return build_scenario(
        folder / "forks", nodes=nodes, edges=edges, connections=turns, demand=demand, end=end, options=options
    )


def parallel(name="Routing-v0", **arguments):
    return closing(pettingzoo.make("parallel", f"trafficenvs/{name}", **arguments))


class Record:
    """Plays one episode, and keeps each vehicle's choices, rewards and reported roads."""

    def __init__(self, env, policy, seed=0, each_step=None):
        if isinstance(policy, str):
            policy = trafficenvs.make_policy(policy, env)
        self.chosen, self.driven = defaultdict(list), defaultdict(list)
        self.returns, self.arrived, self.elapsed = defaultdict(float), set(), []
        observations, infos = env.reset(seed=seed)
        if hasattr(policy, "start"):
            policy.start([seed])
        while env.agents:
            actions = policy(observations, infos)
            for agent in env.deciding_agents:
                if agent.startswith("vehicle_"):
                    self.chosen[agent].append(env.next_roads(agent)[actions[agent]])
            observations, rewards, terminated, _, infos = env.step(actions)
            self.elapsed.append(next(iter(infos.values()))["elapsed"])
            for agent, info in infos.items():
                self.returns[agent] += rewards[agent]
                self.driven[agent] += info.get("driven", ())
                if terminated[agent]:
                    self.arrived.add(agent)
            if each_step:
                each_step()


def following(env, *wanted):
    """The policy that takes whichever of these roads is on offer."""

    def act(observations, infos):
        offers = {agent: env.next_roads(agent) for agent in env.deciding_agents}
        return {
            agent: next(a for a, road in enumerate(roads) if road in wanted)
            for agent, roads in offers.items()
        }

    return act
