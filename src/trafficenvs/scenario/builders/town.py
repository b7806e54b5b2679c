"""An irregular town: a high street, a cross-town avenue, a bypass, and back streets between them."""

from itertools import pairwise, permutations
from pathlib import Path

from trafficenvs.scenario.builders.flows import Flow, demand_xml
from trafficenvs.scenario.builders.streets import Streets, curve, route

_DURATION = 15_000
_DEMAND = 3200  # vehicles an hour

_SIGNALS = {
    "westgate": (0, 20),
    "market": (300, 80),
    "hall": (680, 0),
    "station": (1090, 70),
    "eastgate": (1400, -10),
    "college": (760, 300),
    "northgate": (700, 600),
    "mill": (610, -250),
    "southgate": (760, -560),
}
_JUNCTIONS = {
    "orchard": (-40, 300),
    "chapel": (420, 340),
    "school": (1050, 320),
    "heath": (1330, 360),
    "quarry": (230, 560),
    "farm": (980, 660),
    "wharf": (70, -240),
    "foundry": (330, -190),
    "park": (930, -270),
    "meadow": (1290, -300),
    "ferry": (390, -500),
}
# Where trips start and end: (x, y, the junction it hangs on, its weight).
_ENDS = {
    "west": (-260, -10, "westgate", 5),
    "east": (1660, 20, "eastgate", 5),
    "north": (650, 800, "northgate", 3),
    "south": (790, -760, "southgate", 3),
    "hill": (-240, 370, "orchard", 1.5),
    "estate": (1540, 470, "heath", 1.5),
    "works": (130, 730, "quarry", 1),
    "village": (1120, 800, "farm", 1),
    "docks": (-130, -340, "wharf", 1.5),
    "retail": (1500, -400, "meadow", 1.5),
    "marina": (290, -680, "ferry", 1),
    "hospital": (960, -420, "park", 1),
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
    (1, 13.89, 2, "chapel college school heath"),
    (1, 13.89, 2, "foundry mill park meadow"),
    (1, 11.11, 1, "quarry chapel market foundry ferry"),
    (1, 11.11, 1, "school station park"),
    (1, 11.11, 1, "orchard market"),
)
# The point towards which a road bows.
_BOWS = {
    ("orchard", "quarry"): (20, 480),
    ("farm", "heath"): (1240, 620),
    ("meadow", "southgate"): (1170, -590),
    ("ferry", "wharf"): (150, -450),
    ("college", "school"): (900, 270),
    ("station", "park"): (1060, -130),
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
            routed=True,
        )
        for (start, end), weight in weights.items()
    ]
    return streets.build(
        folder, demand_xml(flows), end=_DURATION, cycle=70, left_green=6, protected_left=False
    )
