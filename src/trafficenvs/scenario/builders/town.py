"""An irregular town: a high street, a cross-town avenue, a bypass, and back streets between them."""

from itertools import pairwise, permutations
from pathlib import Path

from trafficenvs.scenario.builders.flows import Flow, demand_xml
from trafficenvs.scenario.builders.streets import Streets, curve, route

_DURATION = 15_000
_DEMAND = 2800  # vehicles an hour

_SIGNALS = {
    "westgate": (0, 20),
    "market": (340, 60),
    "hall": (680, 0),
    "station": (1040, 50),
    "eastgate": (1400, -10),
    "college": (720, 330),
    "northgate": (660, 660),
    "mill": (630, -320),
    "southgate": (700, -640),
}
_JUNCTIONS = {
    "orchard": (60, 350),
    "chapel": (380, 370),
    "school": (1060, 350),
    "heath": (1370, 300),
    "quarry": (330, 640),
    "farm": (1020, 630),
    "wharf": (30, -290),
    "foundry": (310, -260),
    "park": (990, -290),
    "meadow": (1340, -350),
    "ferry": (330, -590),
}
# Where trips start and end: (x, y, the junction it hangs on, its weight).
_ENDS = {
    "west": (-260, -10, "westgate", 5),
    "east": (1660, 20, "eastgate", 5),
    "north": (690, 880, "northgate", 3),
    "south": (670, -860, "southgate", 3),
    "hill": (-160, 420, "orchard", 1.5),
    "estate": (1590, 380, "heath", 1.5),
    "works": (270, 840, "quarry", 1),
    "village": (1110, 830, "farm", 1),
    "docks": (-190, -370, "wharf", 1.5),
    "retail": (1560, -440, "meadow", 1.5),
    "marina": (240, -790, "ferry", 1),
    "hospital": (1010, -470, "park", 1),
}
# (lanes, speed, priority, the places along it)
_STREETS = (
    (2, 13.89, 4, "westgate market hall station eastgate"),
    (2, 13.89, 4, "northgate college hall mill southgate"),
    (
        1,
        16.67,
        3,
        "westgate orchard quarry northgate farm heath eastgate meadow southgate ferry wharf westgate",
    ),
    (1, 13.89, 2, "orchard chapel college school heath"),
    (1, 13.89, 2, "wharf foundry mill park meadow"),
    (1, 11.11, 1, "quarry chapel market foundry ferry"),
    (1, 11.11, 1, "farm school station park"),
)
# The point towards which a road bows.
_BOWS = {
    ("orchard", "quarry"): (90, 600),
    ("farm", "heath"): (1340, 600),
    ("meadow", "southgate"): (1250, -700),
    ("ferry", "wharf"): (60, -550),
    ("college", "school"): (890, 290),
    ("foundry", "mill"): (470, -250),
}


def build_town(folder: Path) -> Path:
    """Write the town. Trips between two ends are in proportion to the product of their weights."""
    streets = Streets()
    for name, (x, y) in (_SIGNALS | _JUNCTIONS).items():
        streets.add_place(name, x, y, signal=name in _SIGNALS)
    for lanes, speed, priority, places in _STREETS:
        for start, end in pairwise(places.split()):
            bow = _BOWS.get((start, end))
            bends = curve(streets.positions[start], bow, streets.positions[end], pieces=10) if bow else ()
            streets.add_street(start, end, lanes=lanes, speed=speed, priority=priority, bends=bends)
    for name, (x, y, junction, _) in _ENDS.items():
        streets.add_place(name, x, y)
        main = junction in _SIGNALS
        streets.add_street(name, junction, lanes=2 if main else 1, priority=4 if main else 1)

    weights = {pair: _ENDS[pair[0]][3] * _ENDS[pair[1]][3] for pair in permutations(_ENDS, 2)}
    flows = [
        Flow(
            route(start, _ENDS[start][2]) + route(_ENDS[end][2], end),
            _DEMAND * weight / sum(weights.values()),
            0,
            _DURATION,
            routed=True,
        )
        for (start, end), weight in weights.items()
    ]
    return streets.build(
        folder, demand_xml(flows), end=_DURATION, cycle=70, left_green=6, protected_left=False
    )
