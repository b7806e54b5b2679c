"""Where each lane lies in a picture.

At a city's scale a lane is thinner than a pixel, so roads are widened as on any road map. Lengths stay true.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.rendering.polylines import Points, Polylines, unit
from trafficenvs.rendering.view import View
from trafficenvs.scenario.network import INTERNAL, NORMAL, Network

LANE_WIDTH = 3.2  # metres, SUMO's default
_LEGIBLE_LANE = 5.6  # pixels
_MOST_OF_A_BLOCK = 0.2  # that a widened street may cover
_MOST_TRIMMED = 0.3  # of a lane, at each end


class LaneShapes:
    """The lanes and junctions of a network in the pixels of a view."""

    def __init__(self, network: Network, view: View) -> None:
        self.network, self.view = network, view
        edges, lanes = network.edges, network.lanes
        self.kinds = edges["kind"][lanes["edge"]]
        self.inward = -1 if network.left_hand else 1  # times "left" is towards the road's middle
        ends = edges["from_junction"].astype(np.int64), edges["to_junction"].astype(np.int64)
        count = len(network.junctions)
        self.two_way = (edges["kind"] == NORMAL) & np.isin(
            ends[0] * count + ends[1], ends[1] * count + ends[0]
        )
        self.edge_widths = np.bincount(lanes["edge"], lanes["width"], len(edges))
        self.widening = self._widening()
        self.across = view.scale * self.widening  # pixels for each metre across a road
        self.widths = lanes["width"] * self.across
        self.previous = self._only_previous_lanes()
        self.centres = view.project(np.array([complex(*junction.position) for junction in network.junctions]))
        true = Polylines.of(network.lane_shapes)
        self.lanes = Polylines(view.project(true.points), true.counts)
        if self.widening > 1:
            self.lanes = self._rejoined(self._spread(self.lanes))
        self._stretch = self.lanes.lengths / np.maximum(lanes["length"], 0.01)

    def place(
        self, lanes: NDArray[Any], fronts: NDArray[Any], lengths: NDArray[Any]
    ) -> tuple[Points, Points]:
        """The front and heading of vehicles, from their positions and lengths in metres."""
        along = fronts * self._stretch[lanes]
        front, back = self.lanes.at(lanes, along), along - lengths * self.view.scale
        before = self.previous[lanes]
        overhangs = (back < 0) & (before >= 0)
        tail = self.lanes.at(
            np.where(overhangs, before, lanes), back + overhangs * self.lanes.lengths[before]
        )
        heading = unit(front - tail)
        unclear = np.abs(front - tail) < 0.1
        heading[unclear] = self.lanes.heading(lanes[unclear], along[unclear])
        return front, heading

    def ends(self, lanes: NDArray[Any]) -> tuple[Points, Points]:
        """The last point and heading of each of `lanes`."""
        return self.lanes.points[self.lanes.last[lanes]], self.lanes.heading(lanes, np.inf)

    def junction_outlines(self) -> Polylines:
        """The paved area of each junction, as closed polygons."""
        if self.widening == 1:
            shapes = (j.shape for j in self.network.junctions if j.kind != "internal" and len(j.shape) > 2)
            true = Polylines.of([np.vstack([shape, shape[:1]]) for shape in shapes])
            return Polylines(self.view.project(true.points), true.counts)
        # Widened junctions are spanned between the middles of the lanes that meet there.
        lanes = np.flatnonzero(self.kinds == NORMAL)
        edges = self.network.edges[self.network.lanes["edge"][lanes]]
        owners = np.concatenate([edges["from_junction"], edges["to_junction"]])
        points = self.lanes.points[np.concatenate([self.lanes.first[lanes], self.lanes.last[lanes]])]
        order = np.lexsort((np.angle(points - self.centres[owners]), owners))
        return Polylines(points[order], np.unique(owners, return_counts=True)[1])

    def _widening(self) -> float:
        roads = self.network.edges["kind"] == NORMAL
        lengths = self.network.edges["length"][roads]
        block = np.quantile(lengths, 0.5, weights=lengths, method="inverted_cdf")
        street = np.average((self.edge_widths * (1 + self.two_way))[roads], weights=lengths)
        wanted = _LEGIBLE_LANE * self.view.zoom / (LANE_WIDTH * self.view.scale)
        return float(max(1, min(wanted, _MOST_OF_A_BLOCK * block / street)))

    def _only_previous_lanes(self) -> NDArray[Any]:
        """The lane before each lane, or -1 where there are several or none."""
        links, count = self.network.links, len(self.network.lanes)
        onto = np.where(links["via_lane"] >= 0, links["via_lane"], links["to_lane"])
        previous = np.full(count, -1)
        previous[onto] = links["from_lane"]
        return np.where(np.bincount(onto, minlength=count) == 1, previous, -1)

    def _spread(self, true: Polylines) -> Polylines:
        """Move each road's lanes apart, and draw their ends back from the junctions to make room."""
        lanes, extra = self.network.lanes, (self.widening - 1) * (self.kinds == NORMAL)
        edges = self.network.edges[lanes["edge"]]
        before = np.cumsum(lanes["width"]) - lanes["width"]
        from_kerb = before - before[edges["first_lane"]] + lanes["width"] / 2
        fixed_line = (self.edge_widths * np.where(self.two_way, 1, 0.5))[lanes["edge"]]
        every = np.arange(len(lanes))
        widest = np.zeros(len(self.centres))
        for end in ("from_junction", "to_junction"):
            np.maximum.at(widest, edges[end], fixed_line * (self.kinds == NORMAL) * self.view.scale)

        def room(junctions: NDArray[Any], distance: float) -> NDArray[Any]:
            offset = true.at(every, distance) - self.centres[junctions]
            setback = np.minimum(
                np.abs((offset / true.heading(every, distance)).real), 1.4 * widest[junctions]
            )
            return np.minimum(extra * setback, _MOST_TRIMMED * true.lengths)

        trimmed = true.trimmed(room(edges["from_junction"], 0), room(edges["to_junction"], np.inf))
        return trimmed.shifted(self.inward * extra * (from_kerb - fixed_line) * self.view.scale)

    def _rejoined(self, spread: Polylines) -> Polylines:
        """Replace each path through a junction by a curve between the lanes' new ends."""
        links, true_lengths = self.network.links, self.network.lanes["length"]
        links = links[(self.kinds[links["from_lane"]] == NORMAL) & (links["via_lane"] >= 0)]
        source, target, via = links["from_lane"], links["to_lane"], links["via_lane"]
        onward = self.network.links["via_lane"][self.network.lanes["first_link"][via]]
        second = np.where(onward >= 0, true_lengths[onward], 0)
        split = (true_lengths[via] / np.maximum(true_lengths[via] + second, 0.01))[:, None]
        start, end = spread.at(source, np.inf)[:, None], spread.at(target, 0)[:, None]
        handle = 0.39 * np.abs(end - start)  # makes a right-angled turn a quarter circle
        leave = start + handle * spread.heading(source, np.inf)[:, None]
        enter = end - handle * spread.heading(target, 0)[:, None]
        steps = np.linspace(0, 1, 7)
        counts = np.where(self.kinds == INTERNAL, len(steps), spread.counts)
        first = np.cumsum(counts) - counts
        points = np.repeat(spread.points[spread.first], counts)
        points[np.repeat(self.kinds != INTERNAL, counts)] = spread[self.kinds != INTERNAL].points
        for lanes, t in ((via, split * steps), (onward, split + (1 - split) * steps)):
            curves = (1 - t) ** 3 * start + 3 * t * (1 - t) * ((1 - t) * leave + t * enter) + t**3 * end
            points[first[lanes[lanes >= 0], None] + np.arange(len(steps))] = curves[lanes >= 0]
        return Polylines(points, counts)
