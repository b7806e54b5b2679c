"""Drawing pedestrians, for a network that has been given sidewalks and crossings."""

import re
from collections import defaultdict
from dataclasses import replace
from xml.etree.ElementTree import fromstring

from benchmarks.hunt.demand import Demand
from benchmarks.hunt.draws import Draws
from trafficenvs.scenario.builders import element

SIDEWALKS = [
    *("--sidewalks.guess", "--sidewalks.guess.min-speed", "0", "--sidewalks.guess.max-speed", "99"),
    *("--crossings.guess", "--crossings.guess.speed-threshold", "99"),
]
_PER_HOUR = (10, 120)  # over one crossing, both ways
_WALK = 20  # metres on either side of it


def beside_sidewalks(demand: Demand) -> Demand:
    """Every lane that it names is one further from the kerb."""

    def moved(text: str) -> str:
        return re.sub(r'(departLane="| lane="[^"]*_)(\d+)"', lambda m: f'{m[1]}{int(m[2]) + 1}"', text)

    return replace(demand, flows=moved(demand.flows), places=moved(demand.places))


def draw_walks(seed: int, network: str, end: float) -> str:
    """Flows each way over most crossings, between sidewalks of their two corners."""
    draws, connections = Draws(seed, "pedestrians"), fromstring(network).findall("connection")
    corners, sidewalks = defaultdict(list), defaultdict(list)
    for start, stop in ((each.attrib["from"], each.attrib["to"]) for each in connections):
        for one, other, position in ((start, stop, -_WALK), (stop, start, _WALK)):
            if re.fullmatch(r":.*_w\d+", other):
                (corners[one] if one.startswith(":") else sidewalks[other]).append(
                    other if one.startswith(":") else (one, position)
                )
    lines = []
    for sides in corners.values():
        period = f"exp({draws.uniform(*_PER_HOUR) / 7200:.4g})"
        if draws.chance(0.8) and len(sides) == 2 and all(sidewalks[side] for side in sides):
            ends = [draws.choice(sidewalks[side]) for side in sides]
            for (first, start), (last, stop) in (ends, ends[::-1]):
                flow = {
                    "id": f"walk{len(lines)}",
                    "begin": 0,
                    "end": end,
                    "period": period,
                    "departPos": start,
                }
                walk = element("walk", {"from": first, "to": last, "arrivalPos": stop})
                lines.append(element("personFlow", flow, walk) + "\n")
    return "".join(lines)
