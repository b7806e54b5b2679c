"""Vehicles by class, and the routes of guided ones."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.rendering import colours
from trafficenvs.rendering.canvas import Canvas, boxes, discs
from trafficenvs.rendering.lane_shapes import LANE_WIDTH, LaneShapes
from trafficenvs.rendering.polylines import Points
from trafficenvs.scenario.demand import Demand
from trafficenvs.scenario.network import NORMAL

Routes = Mapping[int, Sequence[int]]
_KINDS = list(colours.VEHICLES)
_GUIDED, _EMERGENCY = _KINDS.index("guided"), _KINDS.index("emergency")
_DETAILED_METRE = 2.5  # pixels from which a vehicle has a shape and a windscreen
_SHORTEST = 4.0  # pixels
_HALF_BODY = np.array([-0.5 - 0.36j, -0.45 - 0.5j, 0.38 - 0.5j, 0.47 - 0.38j, 0.5 - 0.2j])
_BODY = np.concatenate([_HALF_BODY, _HALF_BODY[::-1].conj()])
_POINTER = np.array([0.55, -0.4 + 0.45j, -0.2, -0.4 - 0.45j])


class VehiclePainter:
    """Draws VEHICLE rows on a layout."""

    def __init__(self, layout: LaneShapes, demand: Demand) -> None:
        self._layout, self._types = layout, demand.types
        self._kinds = np.array(
            [_KINDS.index(colours.vehicle_kind(name)) for name in demand.type_classes], int
        )

    def draw(self, canvas: Canvas, vehicles: NDArray[Any], routes: Routes) -> None:
        """Vehicles in `routes` are marked as guided, and those that left first have their routes drawn."""
        layout, view = self._layout, self._layout.view
        # A fixed order, since overlapping edges would otherwise blend differently from engine to engine.
        vehicles = vehicles[np.argsort(vehicles["trip"])]
        vehicles = vehicles[vehicles["lane"] >= 0]
        true_lengths = self._types["length"][vehicles["type"]]
        front, heading = layout.place(vehicles["lane"], vehicles["position"], true_lengths)
        length = np.maximum(true_lengths * view.scale, min(_SHORTEST * view.zoom, LANE_WIDTH * layout.across))
        width = self._types["width"][vehicles["type"]] * layout.across * 1.1
        centre = front - heading * length / 2
        kinds = self._kinds[vehicles["type"]]
        guided = np.flatnonzero(np.isin(vehicles["trip"], list(routes))) if routes else np.zeros(0, int)
        kinds[guided[kinds[guided] != _EMERGENCY]] = _GUIDED
        radius = max(4.5 * view.scale, 7 * view.zoom)

        followed = list(zip(guided, colours.ROUTES, strict=False))
        for rank, (row, colour) in enumerate(followed):
            way = self._way_ahead(vehicles[row], front[row], routes[int(vehicles["trip"][row])])
            # Each line is thinner than the one beneath, so that routes along the same road all show.
            thickness = max(1.1 * view.scale, 4.6 * view.zoom) * (1 - 0.25 * rank)
            canvas.stroke(way[None], colour, thickness, round_ends=True)
            for size, shade in ((7, colours.PAPER), (5.5, colour), (2, colours.PAPER)):
                canvas.fill(discs(way[-1], size * view.zoom), shade)
        canvas.fill(discs(centre[kinds == _EMERGENCY], radius), colours.VEHICLES["emergency"], 0.35)

        shown = view.shows(centre, length.max(initial=0))
        detailed = view.scale >= _DETAILED_METRE
        for kind in np.unique(kinds[shown]):
            rows = shown & (kinds == kind)
            bodies = centre[rows], heading[rows], length[rows], width[rows]
            canvas.fill(boxes(*bodies, _BODY) if detailed else boxes(*bodies), colours.VEHICLES[_KINDS[kind]])
        # A tail like brake lights, which leaves the front in the colour of its class.
        rows = shown & (vehicles["speed"] < HALTING_SPEED)
        tail = np.minimum(length[rows] / 2, 1.5 * view.scale) if detailed else length[rows] / 2
        tails = front[rows] - heading[rows] * (length[rows] - tail / 2)
        canvas.fill(boxes(tails, heading[rows], tail, width[rows]), colours.STANDING)
        if detailed:
            screens = front - heading * np.minimum(0.3 * length, 1.5 * view.scale)
            glass = boxes(screens[shown], heading[shown], 0.75 * view.scale, 0.76 * width[shown])
            canvas.fill(glass, colours.INK, 0.7)
        else:
            for row, colour in followed:
                canvas.fill(discs(centre[row], 10 * view.zoom), colours.PAPER)
                canvas.fill(discs(centre[row], 8.5 * view.zoom), colour)
                pointer = boxes(centre[row], heading[row], 11 * view.zoom, 10 * view.zoom, _POINTER)
                canvas.fill(pointer, colours.PAPER)

    def _way_ahead(self, vehicle: Any, front: complex, route: Sequence[int]) -> Points:
        """The points from a vehicle's front to the end of its route."""
        network, lanes = self._layout.network, self._layout.lanes
        ahead = [int(vehicle["lane"])]
        while self._layout.kinds[ahead[-1]] != NORMAL:
            link = network.links[network.lanes["first_link"][ahead[-1]]]
            ahead.append(link["via_lane"] if link["via_lane"] >= 0 else link["to_lane"])
        roads, road = list(route), network.lanes["edge"][ahead[-1]]
        # A route may pass the same road twice; what follows its last pass is certain to lie ahead.
        rest = roads[len(roads) - 1 - roads[::-1].index(road) :] if road in roads else [road]
        for here, onward in pairwise(rest):
            ahead += self._lanes_through(ahead[-1], here, onward)
        line = lanes[ahead]
        driven = np.zeros(len(ahead))
        driven[0] = line.lengths[0] * min(
            vehicle["position"] / max(network.lanes["length"][ahead[0]], 0.01), 1
        )
        return np.append(front, line.trimmed(driven, np.zeros(len(ahead))).points)

    def _lanes_through(self, lane: int, road: int, onward: int) -> list[int]:
        """The lanes that lead from `road`, by the link nearest to `lane`, onto `onward`."""
        network = self._layout.network
        first, count = network.edges[road][["first_lane", "lane_count"]]
        for start in sorted(range(first, first + count), key=lambda other: abs(other - lane)):
            first_link, link_count = network.lanes[start][["first_link", "link_count"]]
            for link in network.links[first_link : first_link + link_count]:
                if network.lanes["edge"][link["to_lane"]] == onward:
                    return [link["via_lane"], link["to_lane"]] if link["via_lane"] >= 0 else [link["to_lane"]]
        return [network.edges["first_lane"][onward]]
