"""Made-up traffic for a network that came without any."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import Flow, write_scenario
from trafficenvs.scenario.builders.flows import VEHICLE_CLASSES
from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.scenario import Scenario

_VEHICLES_A_LANE_KM = 3.0  # at free flow
_JUNCTION_LOAD = 700.0  # vehicles an hour, summed over one lane of each road in: about half of what it passes
_FRINGE_WEIGHT = 10.0  # how much likelier a trip is to start or end where the map does
_FEWEST_PAIRS, _MOST_PAIRS = 200, 4000


def trial(origin: Path, network: str, demand: str = "") -> Scenario:
    """Read converted text as a scenario before anything is saved. A fault is blamed on `origin`."""
    with TemporaryDirectory(prefix="trafficenvs-") as scratch:
        folder = Path(scratch, "trial")
        write_scenario(folder, network=network, demand=demand)
        net, routes = folder / "trial.net.xml", folder / "trial.rou.xml"
        try:
            return Scenario.from_files(net, routes)
        except InputError as error:
            raise InputError(
                str(error).replace(str(net), str(origin)).replace(str(routes), str(origin))
            ) from None


def class_bits(kinds: Iterable[str]) -> int:
    """The permissions of a lane that all these kinds of vehicle may use."""
    return sum(CLASS_BITS[VEHICLE_CLASSES[kind]] for kind in kinds)


def random_flows(
    empty: Scenario, demand: float | None, mix: Mapping[str, float] | None, seed: int
) -> list[Flow]:
    """`demand` vehicles an hour in all, along the fastest routes between random roads."""
    kinds = [kind for kind, weight in (mix or {"car": 1}).items() if weight]
    bits = class_bits(kinds)
    routes = _random_routes(empty, bits, np.random.default_rng(seed))
    if not routes:
        raise InputError(f"No two connected roads of the network are open to {' and '.join(kinds)}.")
    if demand is None:
        demand = _light_demand(empty, bits, routes)
    ids, each = empty.network.edge_ids, demand / routes.total()
    return [Flow(tuple(ids[edge] for edge in route), each * count) for route, count in routes.items()]


def _light_demand(empty: Scenario, bits: int, routes: Counter[tuple[int, ...]]) -> float:
    """Vehicles an hour that neither crowd the roads nor fill the busiest junction."""
    edges, shares = empty.network.edges, np.zeros(len(empty.network.edges))
    trips = routes.total()
    for route, count in routes.items():
        shares[list(route)] += count / trips
    lane_km = (edges["length"] * edges["lane_count"])[empty.roads.allows(bits)].sum() / 1000
    trip_hours = shares @ empty.roads.edge_times() / 3600
    busiest = np.bincount(edges["to_junction"], shares / edges["lane_count"]).max()
    return max(
        round(float(min(_VEHICLES_A_LANE_KM * lane_km / trip_hours, _JUNCTION_LOAD / busiest)), -1), 10
    )


def random_ends(
    empty: Scenario, bits: int, count: int | None, rng: np.random.Generator
) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Origins and destinations, by default as many as suit the network; none if no road leads on."""
    edges, turns = empty.network.edges, empty.roads.turns(bits)
    onward = edges["to_junction"][turns.to_edge] != edges["from_junction"][turns.from_edge]
    is_fed, leads_on = (
        np.bincount(end[onward], minlength=len(edges)) > 0 for end in (turns.to_edge, turns.from_edge)
    )
    if not onward.any():
        return np.zeros(0, np.int64), np.zeros(0, np.int64)
    # Squared, so that main roads stand out from the side streets that far outnumber them.
    size = (edges["lane_count"] * np.maximum(edges["speed"], 1)) ** 2
    draws = int(np.clip(2 * leads_on.sum(), _FEWEST_PAIRS, _MOST_PAIRS)) if count is None else count

    def pick(possible: NDArray[np.bool_], inner: NDArray[np.bool_]) -> NDArray[np.int64]:
        weights = size * possible * np.where(inner, 1, _FRINGE_WEIGHT)
        return rng.choice(len(edges), draws, p=weights / weights.sum())

    return pick(leads_on, is_fed), pick(is_fed, leads_on)


def _random_routes(empty: Scenario, bits: int, rng: np.random.Generator) -> Counter[tuple[int, ...]]:
    edges, (origins, destinations) = empty.network.edges, random_ends(empty, bits, None, rng)
    leaves = edges["from_junction"][origins] != edges["to_junction"][destinations]
    routes = empty.roads.fastest_routes(origins[leaves], destinations[leaves], bits)
    return Counter(tuple(route.tolist()) for route in routes if len(route) > 1)
