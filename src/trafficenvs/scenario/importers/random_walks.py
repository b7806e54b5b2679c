"""Made-up pedestrians."""

from collections import Counter

import numpy as np

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders.files import element
from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.importers.duarouter import find_routes
from trafficenvs.scenario.scenario import Scenario

_PAIRS = 400
_FARTHEST = 800.0  # m as the crow flies: about a quarter of an hour


def random_walks(empty: Scenario, text: str, per_hour: float, begin: float, seed: int) -> str:
    """Poisson flows of persons between nearby edges. `text` is the network's XML."""
    network, rng = empty.network, np.random.default_rng(seed)
    edges = np.flatnonzero(empty.roads.allows(CLASS_BITS["pedestrian"]))
    lengths = network.edges["length"][edges]
    middles = np.array(
        [network.lane_shapes[lane].mean(axis=0) for lane in network.edges["first_lane"][edges]]
    )
    pairs = []
    for origin in rng.choice(len(edges), _PAIRS, p=lengths / lengths.sum()) if len(edges) else ():
        weights = lengths * (np.linalg.norm(middles - middles[origin], axis=1) <= _FARTHEST)
        weights[origin] = 0
        if weights.any():
            ends = edges[origin], rng.choice(edges, p=weights / weights.sum())
            pairs.append({"from": network.edge_ids[ends[0]], "to": network.edge_ids[ends[1]]})
    persons = (
        element("person", {"id": n, "depart": 0}, element("walk", ends)) for n, ends in enumerate(pairs)
    )
    walks = Counter(find_routes(text, persons).values()) if pairs else Counter()
    if not walks:
        raise InputError("No two connected edges of the network are open to pedestrians.")
    each = per_hour / 3600 / walks.total()
    return "\n".join(
        element(
            "personFlow",
            {"id": f"person{n}", "begin": begin, "period": f"exp({each * count:.6g})", "departPos": "random"},
            element("walk", {"edges": " ".join(walk), "arrivalPos": "random"}),
        )
        for n, (walk, count) in enumerate(walks.items())
    )
