"""A small CityFlow data set: one signal, with two lanes in from the west and one from the north."""

import json


def _road(name, start, end, speeds):
    return {
        "id": name,
        "startIntersection": start,
        "endIntersection": end,
        "points": [_PLACES[start], _PLACES[end]],
        "lanes": [{"width": 3, "maxSpeed": speed} for speed in speeds],
    }


def _link(kind, start, end, lane):
    lanes = [{"startLaneIndex": lane, "endLaneIndex": 0}]
    return {"type": kind, "startRoad": start, "endRoad": end, "laneLinks": lanes}


_PLACES = {
    name: {"x": x, "y": y}
    for name, x, y in [("c", 0, 0), ("w", -200, 0), ("e", 200, 0), ("n", 0, 200), ("s", 0, -200)]
}
_SIGNAL = {
    "id": "c",
    "point": _PLACES["c"],
    "virtual": False,
    "roadLinks": [
        _link("go_straight", "wc", "ce", 0),
        _link("turn_right", "wc", "cs", 1),
        _link("go_straight", "nc", "cs", 0),
    ],
    "trafficLight": {
        "lightphases": [
            {"time": time, "availableRoadLinks": links}
            for time, links in [(5, [1]), (30, [0, 1]), (20, [1, 2])]
        ]
    },
}
ROADNET = {
    "intersections": [_SIGNAL, *({"id": name, "point": _PLACES[name], "virtual": True} for name in "wens")],
    "roads": [_road("wc", "w", "c", [12, 9]), *(_road(a + b, a, b, [10]) for a, b in ("ce", "nc", "cs"))],
}
_CAR = {"length": 4, "width": 2, "minGap": 2, "maxSpeed": 11, "headwayTime": 1.5}
_CAR |= {"maxPosAcc": 2, "usualPosAcc": 2, "maxNegAcc": 6, "usualNegAcc": 4}
FLOWS = [
    {"vehicle": _CAR, "route": ["nc", "cs"], "interval": 1, "startTime": 25, "endTime": 25},
    {"vehicle": _CAR, "route": ["wc", "ce"], "interval": 10, "startTime": 0, "endTime": 70},
    {"vehicle": _CAR | {"length": 9}, "route": ["wc", "cs"], "interval": 30, "startTime": 3, "endTime": 40},
]


def write_cityflow(folder, roadnet=ROADNET, flows=FLOWS):
    paths = folder / "roadnet.json", folder / "flow.json"
    for path, content in zip(paths, (roadnet, flows), strict=True):
        path.write_text(json.dumps(content), encoding="utf-8")
    return paths
