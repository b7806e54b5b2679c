"""The routes among which counted traffic is shared out."""

from collections import Counter
from collections.abc import Sequence, Set
from itertools import cycle, islice, pairwise

import numpy as np

from trafficenvs.errors import InputError
from trafficenvs.scenario.importers.measured.sheet import Count
from trafficenvs.scenario.importers.random_traffic import class_bits, random_ends
from trafficenvs.scenario.scenario import Scenario

Route = tuple[str, ...]
Edges = tuple[int, ...]
_DRAWS_A_COUNT = 60  # of origins and destinations
_THROUGH_WEIGHT = 1000  # over that of its part around one count, which makes up for counts that disagree


def candidate_routes(
    counts: Sequence[Count], empty: Scenario, kinds: Sequence[str], rng: np.random.Generator
) -> dict[Route, float]:
    """Fastest routes from random roads through each counted place and on to others, with weights."""
    network, bits = empty.network, class_bits(kinds)
    places = {count: tuple(network.edge_index[name] for name in count[1:3] if name) for count in counts}
    busy = {place: count for count, place in reversed(places.items()) if count.per_hour}
    _refuse_impassable(busy, empty, kinds)
    origins, destinations = random_ends(empty, bits, len(busy) * _DRAWS_A_COUNT, rng)
    through = [place for place in busy for _ in range(_DRAWS_A_COUNT)][: len(origins)]
    before = empty.roads.fastest_routes(origins, [place[0] for place in through], bits)
    after = empty.roads.fastest_routes([place[-1] for place in through], destinations, bits)
    starts, ends = network.edges["from_junction"].tolist(), network.edges["to_junction"].tolist()
    counted = set(places.values())
    weights: Counter[Edges] = Counter()
    for index, place in enumerate(busy):
        own = slice(index * _DRAWS_A_COUNT, (index + 1) * _DRAWS_A_COUNT)
        heads = [route[:-1].tolist() for route in before[own] if len(route)] or [[]]
        tails = [route[1:].tolist() for route in after[own] if len(route)] or [[]]
        parts = []
        for head, tail in islice(zip(cycle(heads), cycle(tails)), _DRAWS_A_COUNT):
            route = (*head, *place, *tail)
            if len({starts[route[0]], *(ends[edge] for edge in route)}) > len(route):  # no junction twice
                weights[route] += _THROUGH_WEIGHT
                back = _uncounted(place[0], head[::-1], counted, -1)
                parts.append((*back[::-1], *place, *_uncounted(place[-1], tail, counted, 1)))
        weights.update(parts or [place])
    return {tuple(network.edge_ids[edge] for edge in route): weight for route, weight in weights.items()}


def _refuse_impassable(places: dict[Edges, Count], empty: Scenario, kinds: Sequence[str]) -> None:
    turns, allowed = empty.roads.turns(class_bits(kinds)), empty.roads.allows(class_bits(kinds))
    possible = set(zip(turns.from_edge.tolist(), turns.to_edge.tolist(), strict=True))
    for place, count in places.items():
        if not (place in possible if count.target else allowed[place[0]]):
            what = f"turn from {count.source} to {count.target}" if count.target else f"use {count.source}"
            raise InputError(f"Line {count.line}: {' and '.join(kinds)} traffic cannot {what}.")


def _uncounted(edge: int, way: list[int], counted: Set[Edges], direction: int) -> list[int]:
    """A way that leads on from an edge, or back, up to the next counted turn or road."""
    for length, turn in enumerate(pairwise([edge, *way])):
        if turn[::direction] in counted or turn[1:] in counted:
            return way[:length]
    return way
