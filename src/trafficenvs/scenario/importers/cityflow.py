"""Scenarios from CityFlow's `roadnet.json` and `flow.json`."""

import math
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import element, write_scenario
from trafficenvs.scenario.importers.cityflow_roads import Roadnet
from trafficenvs.scenario.importers.json_items import Item
from trafficenvs.scenario.importers.random_traffic import trial
from trafficenvs.scenario.importers.traffic import WantedTraffic
from trafficenvs.scenario.scenario import File

_HOUR = 3600.0
_TYPE_FIELDS = {
    "length": "length",
    "width": "width",
    "minGap": "minGap",
    "maxSpeed": "maxSpeed",
    "accel": "maxPosAcc",
    "decel": "usualNegAcc",
    "emergencyDecel": "maxNegAcc",
    "tau": "headwayTime",
}


def import_cityflow(
    roadnet: File,
    flow: File | None,
    folder: File,
    *,
    sumo_vehicles: bool = False,
    duration: float | None = None,
    demand: float | None = None,
    mix: Mapping[str, float] | None = None,
    seed: int = 0,
) -> Path:
    """Write CityFlow's files as a scenario in `folder`; return its `.sumocfg`.

    With `sumo_vehicles`, SUMO's default car replaces the file's vehicles. `duration` is by default the whole
    minutes up to the last departure. Without a `flow`, traffic is made up as in `import_osm`.
    """
    made_up = WantedTraffic(demand=demand, mix=mix, duration=duration, seed=seed)
    if flow is not None and (demand is not None or mix is not None):
        raise InputError("demand and mix are for made-up traffic: give either them or a flow file.")
    roads = Roadnet(Item.read(path := Path(roadnet).expanduser()))
    if flow is None:
        return made_up.write(folder, trial(path, network := roads.convert()), network)
    traffic, last = _traffic(Item.read(path := Path(flow).expanduser()), roads, sumo_vehicles)
    trial(path, network := roads.convert(), traffic)
    return write_scenario(folder, network=network, demand=traffic, end=duration or last)


def _traffic(file: Item, roads: Roadnet, sumo_vehicles: bool) -> tuple[str, float]:
    """The demand as XML, and an end time that leaves nobody out."""
    types: dict[tuple[float, ...], str] = {}
    entries, last = [], 0.0
    for index, flow in enumerate(file.members(1)):
        begin, end = flow.field("startTime", 0).number(0), flow.field("endTime", -1).number(-1)
        if 0 <= end < begin:
            raise flow.fault(f"It ends at {end:g} s, before it starts at {begin:g} s.")
        last = max(last, end if end >= 0 else begin + _HOUR - 1)
        given: dict[str, object] = {"id": f"flow_{index}"}
        if not sumo_vehicles:
            vehicle = flow.field("vehicle")
            values = tuple(vehicle.field(name).number(0) for name in _TYPE_FIELDS.values())
            given |= {"type": types.setdefault(values, f"type_{len(types)}"), "departSpeed": 0}
        if end == begin:
            tag, given["depart"] = "vehicle", begin
        else:
            period = flow.field("interval").number(0.001)
            count = math.floor((end - begin) / period + 1e-9) + 1 if end >= 0 else None
            tag, given = "flow", given | {"begin": begin, "period": period, "number": count}
        route = [road.among("road", roads.roads).id for road in flow.field("route").members(1)]
        if roads.turns.issuperset(pairwise(route)):
            entries.append((begin, element(tag, given, element("route", {"edges": " ".join(route)}))))
        else:  # CityFlow fills the gaps with shortest paths
            given |= {"from": route[0], "to": route[-1], "via": " ".join(route[1:-1]) or None}
            entries.append((begin, element("trip" if tag == "vehicle" else tag, given)))
    # CityFlow's drivers neither dawdle nor differ in their speeds.
    lines = [
        element(
            "vType", {"id": name, **dict(zip(_TYPE_FIELDS, values, strict=True)), "sigma": 0, "speedDev": 0}
        )
        for values, name in types.items()
    ]
    lines += [text for _, text in sorted(entries, key=lambda entry: entry[0])]
    return "\n".join(lines), (last // 60 + 1) * 60
