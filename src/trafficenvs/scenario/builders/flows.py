"""Poisson demand as SUMO flows."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from trafficenvs.checks import number
from trafficenvs.errors import InputError, choose
from trafficenvs.scenario.builders.files import element

VEHICLE_CLASSES = {"car": "passenger"} | {kind: kind for kind in ("bus", "truck", "emergency", "bicycle")}
MOST_PER_HOUR = 100_000


@dataclass(frozen=True)
class Flow:
    """Vehicles that arrive at random, at a steady mean rate."""

    roads: tuple[str, ...]
    per_hour: float
    begin: float = 0
    end: float | None = None  # None: as long as the episode lasts
    routed: bool = False  # only the first and last road are fixed: each vehicle finds its way as it departs
    kind: str | None = None  # of all its vehicles; None: the mix


def demand_xml(
    flows: Iterable[Flow], mix: Mapping[str, float] | None = None, car: Mapping[str, object] | None = None
) -> str:
    """Vehicle types and flows. `mix` splits each flow among kinds of vehicle, by weight.

    `car` holds attributes of SUMO's <vType> for the cars.
    """
    mix = {"car": 1} if mix is None else mix
    for kind, weight in mix.items():
        number(f"The weight of {kind} in mix", weight, 0, MOST_PER_HOUR)
    if not (total := sum(mix.values())):
        raise InputError("mix needs at least one kind of vehicle with a weight above zero.")
    flows = sorted(flows, key=lambda flow: flow.begin)  # SUMO skips one that begins before the one above it
    kinds = dict.fromkeys([*mix, *(flow.kind for flow in flows if flow.kind)])
    own = {"car": car or {}}
    lines = [
        element(
            "vType", {"id": kind, "vClass": choose("vehicle", kind, VEHICLE_CLASSES), **own.get(kind, {})}
        )
        for kind in kinds
    ]
    for index, flow in enumerate(flows):
        for kind, weight in ({flow.kind: total} if flow.kind else mix).items():
            if rate := flow.per_hour * weight / total / 3600:
                lines.append(_flow_xml(f"{kind}{index}", kind, flow, rate))
    return "\n".join(lines)


def _flow_xml(name: str, kind: str, flow: Flow, per_second: float) -> str:
    attributes = {
        "id": name,
        "type": kind,
        "begin": flow.begin,
        "end": flow.end,
        "period": f"exp({per_second:.6g})",
        "departLane": "best",
        "departSpeed": "max",
    }
    if flow.routed:
        return element("flow", {**attributes, "from": flow.roads[0], "to": flow.roads[-1]})
    return element("flow", attributes, element("route", {"edges": " ".join(flow.roads)}))
