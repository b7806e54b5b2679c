"""Where an actuated signal has its induction loops, and which of them extend each green."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario.network import NORMAL, Network, Phase, Program

# The parameters of an actuated program that are modelled, with SUMO's defaults, in seconds.
ACTUATION = {"max-gap": 3.0, "detector-gap": 2.0, "passing-time": 1.9, "jam-threshold": -1.0}
_QUEUED_CAR = 7.5  # m: test_where_the_loops_lie
Loop = tuple[int, float, float, float]  # a row of `Detector`


def loops_of_phases(network: Network, program: Program, links: NDArray[Any]) -> list[list[Loop]]:
    """The loops that extend each phase. `links` are the network's rows of those that the signal controls."""
    links = links[network.edges["kind"][network.lanes["edge"][links["from_lane"]]] == NORMAL]
    lights = {
        lane: links["signal_index"][links["from_lane"] == lane] for lane in np.unique(links["from_lane"])
    }
    edges = {lane: network.lanes["edge"][lane] for lane in lights}
    served = [_lanes_served(program, phase, lights, edges) for phase in program.phases]
    shortest: dict[int, float] = {}
    for phase in program.phases:
        for lane, indices in lights.items():
            if phase.min_duration < phase.max_duration and any(phase.state[i] in "Gg" for i in indices):
                shortest[lane] = min(shortest.get(lane, np.inf), phase.min_duration)
    return [[_loop(network, program, lane, shortest[lane]) for lane in lanes] for lanes in served]


def _lanes_served(
    program: Program, phase: Phase, lights: dict[int, NDArray[Any]], edges: dict[int, int]
) -> list[int]:
    """Those whose every link is green. Lanes that only give way count if no lane has priority.

    One of several lanes does not count if its turners are opposed now, and have their own green later.
    """
    if phase.min_duration >= phase.max_duration:
        return []
    letters = {lane: {phase.state[index] for index in indices} for lane, indices in lights.items()}
    if float(program.parameters.get("jam-threshold", -1)) > 0:  # a loop that is held up is then ignored
        return [lane for lane, shown in letters.items() if shown & {"G", "g"}]
    opposed = len({edges[lane] for lane, shown in letters.items() if "G" in shown}) > 1
    protected = {
        index for other in program.phases for index, letter in enumerate(other.state) if letter == "G"
    }

    def waits_for_later(lane: int) -> bool:
        turns = [index for index in lights[lane] if phase.state[index] == "g" and index in protected]
        return opposed and bool(turns) and list(edges.values()).count(edges[lane]) > 1

    green = [lane for lane, shown in letters.items() if shown <= {"G", "g"} and not waits_for_later(lane)]
    return [lane for lane in green if "G" in letters[lane]] or green


def _loop(network: Network, program: Program, lane: int, min_duration: float) -> Loop:
    """`detector-gap` seconds before the line, but within the queue that the shortest green clears."""
    given = {key: float(program.parameters.get(key, default)) for key, default in ACTUATION.items()}
    lanes, links = network.lanes, network.links
    cleared = (min_duration / given["passing-time"] + 0.5) * _QUEUED_CAR
    position = lanes["length"][lane] - min(given["detector-gap"] * lanes["speed"][lane], cleared)
    while position < 0.0:  # it moves upstream while there is only one lane to move to, and no light between
        feeding = links[np.where(links["via_lane"] < 0, links["to_lane"], links["via_lane"]) == lane]
        if len(feeding) != 1 or _is_signalled(network, feeding[0]):
            break
        lane = feeding["from_lane"][0]
        position += lanes["length"][lane]
    return int(lane), max(float(position), 0.0), given["max-gap"], given["jam-threshold"]


def _is_signalled(network: Network, link: Any) -> bool:
    """Whether a link, or the link into the junction that it is part of, has a light."""
    entries = network.links[network.links["via_lane"] == link["from_lane"]]
    return link["signal"] >= 0 or any(_is_signalled(network, entry) for entry in entries)
