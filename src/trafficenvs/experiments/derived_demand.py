"""A user's scenario with the traffic that a paper needs: priority vehicles, its peak, or lasting demand."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np

from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import element
from trafficenvs.scenario.classes import CLASS_BITS

_MOST_ROUTES = 200  # of one added class
_SHORTEST_DEMAND = 60  # seconds, from which a mean flow is taken


def classes_in(scenario: Scenario) -> set[str]:
    """Those of the vehicles that depart."""
    types = np.unique(scenario.departures(np.random.default_rng(0)).table["type"])
    return {scenario.demand.type_classes[each] for each in types}


def with_classes(scenario: Scenario, shares: Mapping[str, float], file: Path) -> Scenario:
    """With Poisson flows of each class, as a share of the traffic and on its routes. They go to `file`."""
    rng, network = np.random.default_rng(0), scenario.network
    departures, lines = scenario.departures(rng).table, []
    for kind, share in shares.items():
        is_open = np.zeros(len(network.edge_ids), np.bool_)
        is_open[network.lanes["edge"][network.lanes["permissions"] & CLASS_BITS[kind] != 0]] = True
        routes = map(scenario.demand.route, rng.permutation(departures["route"]))
        drawn = [route for route in routes if len(route) and is_open[route].all()][:_MOST_ROUTES]
        if not drawn:
            raise InputError(f"No route of {scenario.name} is open to the class {kind}.")
        name, rate = f"added-{kind}", share * len(departures) / scenario.duration / len(drawn)
        rate /= scenario.schedule.scale_option  # which the count has had, and the new flows will have
        lines.append(element("vType", {"id": name, "vClass": kind}))
        for number, route in enumerate(drawn):
            flow = {"id": f"{name}-{number}", "type": name, **_poisson(scenario.begin, scenario.end, rate)}
            edges = " ".join(network.edge_ids[edge] for edge in route)
            lines.append(element("flow", flow, element("route", {"edges": edges})))
    return _extended(scenario, lines, file, scenario.end)


def from_its_peak(scenario: Scenario, seconds: float) -> Scenario:
    """Beginning with the period of that length with the most departures, less its empty first minutes."""
    times = np.sort(scenario.departures(np.random.default_rng(0)).table["time"])
    if not len(times):
        raise InputError(f"No vehicle departs in {scenario.name}, so there is nothing to learn from.")
    last = max(scenario.end - seconds, scenario.begin)
    starts = np.append(np.arange(scenario.begin, last, seconds), last)
    start = starts[np.argmax(times.searchsorted(starts + seconds) - times.searchsorted(starts))]
    start += (times[times >= start][0] - start) // 60 * 60
    return scenario if start == scenario.begin else _reloaded(scenario, float(start), scenario.end)


def lasting(scenario: Scenario, duration: float, file: Path) -> Scenario:
    """With its vehicles' mean flow between each origin and destination kept up, until `duration` is over."""
    end, demand, ids = scenario.begin + duration, scenario.demand, scenario.network.edge_ids
    if scenario.demand_end >= end:
        return scenario
    if (seconds := scenario.demand_end - scenario.begin) < _SHORTEST_DEMAND:
        raise InputError(
            f"The demand of {scenario.name} lasts {seconds:g} s. To keep it up for {duration:,g} s, its mean "
            f"flow must be taken over at least {_SHORTEST_DEMAND} s."
        )
    departures = scenario.departures(np.random.default_rng(0), seconds).table
    journeys = Counter(
        (kind, ids[route[0]], ids[route[-1]])
        for kind, route in zip(departures["type"], map(demand.route, departures["route"]), strict=True)
    )
    scales = scenario.schedule.scale_option * scenario.schedule.type_scales  # as in `with_classes`
    lines = [
        element(
            "flow",
            {"id": f"continued-{number}", "type": demand.type_ids[kind], "from": origin, "to": destination}
            | _poisson(scenario.demand_end, end, count / seconds / scales[kind]),
        )
        for number, ((kind, origin, destination), count) in enumerate(journeys.items())
    ]
    return _extended(scenario, lines, file, end)


def _poisson(begin: float, end: float, per_second: float) -> dict[str, object]:
    return {"begin": begin, "end": end, "period": f"exp({per_second:g})", "departLane": "best"}


def _extended(scenario: Scenario, lines: Iterable[str], file: Path, end: float) -> Scenario:
    file.write_text("\n".join(["<routes>", *lines, "</routes>"]), encoding="utf-8")
    return _reloaded(scenario, scenario.begin, end, file)


def _reloaded(scenario: Scenario, begin: float, end: float, *more_routes: Path) -> Scenario:
    schedule = scenario.schedule
    options = {**scenario.options, "step-length": scenario.step_length, "scale": schedule.scale_option}
    options["random-depart-offset"] = schedule.random_offset
    routes = (*scenario.route_files, *more_routes)
    return Scenario.from_files(scenario.net_file, routes, scenario.additional_files, begin, end, options)
