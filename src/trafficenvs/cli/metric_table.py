"""Policies side by side: the figures that matter first, with their units, and the best of each marked."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from trafficenvs.evaluation import Metrics
from trafficenvs.experiments.scoring import Estimate

LOWER, NEITHER, HIGHER = -1, 0, 1


class Metric(NamedTuple):
    unit: str = ""
    better: int = NEITHER


# In the order of the table. A job shop's times are in its instance's own unit.
_MAIN = {
    "delay": Metric("s", LOWER),
    "delay/pedestrian": Metric("s", LOWER),
    "travel_time": Metric("s", LOWER),
    "guided_travel_time": Metric("s", LOWER),
    "equilibrium_gap": Metric(),
    "queue": Metric("vehicles", LOWER),
    "longest_wait": Metric("s", LOWER),
    "arrived": Metric("vehicles", HIGHER),
    "gridlock": Metric("share of episodes", LOWER),
    "co2": Metric("kg", LOWER),
    "fuel": Metric("kg", LOWER),
    "gap": Metric("share of the best known", LOWER),
    "weighted_tardiness": Metric("time a job", LOWER),
    "tardiness": Metric("time a job", LOWER),
    "flow_time": Metric("time a job", LOWER),
    "makespan": Metric("time", LOWER),
    "moves": Metric("", LOWER),
    "solved": Metric("share of episodes", HIGHER),
    "return": Metric("", HIGHER),
}
_OF_ONE_VEHICLE = ("guided_travel_time", "return")
_OTHERS = {
    **dict.fromkeys(
        ("scheduled", "running", "discarded", "guided", "unguided", "junction_vehicles"), Metric("vehicles")
    ),
    **dict.fromkeys(("waiting_time", "wait_p95", "running_time", "signal_delay"), Metric("s", LOWER)),
    "stops": Metric("a vehicle", LOWER),
    "approach_time": Metric("s", LOWER),
    "unguided_travel_time": Metric("s", LOWER),
    "waiting": Metric("vehicles", LOWER),
    "speed": Metric("m/s", HIGHER),
    "distance": Metric("m"),
    "throughput": Metric("vehicles/h", HIGHER),
    "throughput_per_cycle": Metric("vehicles"),
    "tardy_share": Metric("", LOWER),
    "unfinished": Metric("jobs", LOWER),
}


def metric_rows(
    columns: Sequence[Mapping[str, Estimate]], every: bool, lone_vehicle: bool
) -> tuple[dict[str, list[str]], int]:
    """A row by the name of each main metric, or of `every` one, with a cell a column; and how many are not.

    Episodes that follow a `lone_vehicle` differ in length, so the other traffic's figures rank nothing.
    """
    present = dict.fromkeys(name for column in columns for name in column)
    main = [name for name in (_OF_ONE_VEHICLE if lone_vehicle else _MAIN) if name in present]
    others = [name for name in present if name not in main]
    # The digit game's `distance` is in digits.
    known = _MAIN | _OTHERS | ({} if "delay" in present else {"distance": Metric("digits", LOWER)})
    if lone_vehicle:
        known = {name: metric if name in main else Metric(metric.unit) for name, metric in known.items()}
    rows = {
        name: _row(
            name, known.get(name.partition("/")[0], Metric()), [column.get(name) for column in columns]
        )
        for name in main + others * every
    }
    return rows, len(present) - len(rows)


def partial_means(played: Mapping[str, Sequence[Metrics]], names: Iterable[str]) -> list[str]:
    """A sentence for each mean that leaves out episodes, since they have no such figure."""
    notes = []
    for name, (label, episodes) in product(names, played.items()):
        count = sum(math.isfinite(episode.get(name, math.nan)) for episode in episodes)
        if 0 < count < len(episodes):
            notes.append(
                f"The {name} of {label} covers {count} of {len(episodes)} episodes: the rest have none."
            )
    return notes


def _row(name: str, metric: Metric, cells: Sequence[Estimate | None]) -> list[str]:
    merits = [metric.better * cell.mean if cell and math.isfinite(cell.mean) else -math.inf for cell in cells]
    best = max(merits) if metric.better and len(set(merits)) > 1 else None
    texts = ["* " * (merit == best) + str(cell or "-") for cell, merit in zip(cells, merits, strict=True)]
    return [f"{name} ({metric.unit})" if metric.unit else name, *texts]
