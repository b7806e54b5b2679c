"""Pedestrians, and the lights of their crossings."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.rendering import colours
from trafficenvs.rendering.canvas import Canvas, boxes, discs
from trafficenvs.rendering.lane_shapes import LaneShapes
from trafficenvs.rendering.lights import fill_lights
from trafficenvs.scenario.network import NORMAL

_RADIUS = 0.5  # metres, twice a person's, to be seen
_SMALLEST = 1.6  # pixels
_BAR = 0.4  # metres


class PedestrianPainter:
    """Draws PEDESTRIAN rows on a layout."""

    def __init__(self, layout: LaneShapes) -> None:
        self._layout, network = layout, layout.network
        links = network.links[network.crossing_links.T.ravel()]
        lanes, far_end = np.tile(network.crossings, 2), np.arange(len(links)) >= len(network.crossings)
        drawn = (links["signal"] >= 0) & (layout.widening == 1)  # as the crossings are
        along = np.where(far_end, np.inf, 0.0)[drawn]
        ends, headings = layout.lanes.at(lanes[drawn], along), layout.lanes.heading(lanes[drawn], along)
        self._bars = boxes(ends, headings, _BAR * layout.across, layout.widths[lanes[drawn]])
        self._signals, self._indices = links["signal"][drawn], links["signal_index"][drawn]

    def draw(self, canvas: Canvas, pedestrians: NDArray[Any], states: Sequence[str]) -> None:
        """Those who stand have the colour of standing vehicles in the middle."""
        layout, view = self._layout, self._layout.view
        fill_lights(canvas, self._bars, self._signals, self._indices, states)
        pedestrians = pedestrians[np.argsort(pedestrians["walk"])]
        points, lanes = view.project(pedestrians["x"] + 1j * pedestrians["y"]), pedestrians["lane"]
        if layout.widening > 1:
            edges = layout.network.edges[layout.network.lanes["edge"][lanes]]
            centres, on_road = layout.centres[edges["to_junction"]], edges["kind"] == NORMAL
            beside = layout.place(lanes, pedestrians["position"], np.zeros(len(lanes)))[0]
            points = np.where(on_road, beside, centres + (points - centres) * layout.widening)
        radius = max(_RADIUS * layout.across, _SMALLEST * view.zoom)
        shown = view.shows(points, radius)
        canvas.fill(discs(points[shown], radius * 1.3), colours.PAPER)
        canvas.fill(discs(points[shown], radius), colours.PEDESTRIAN)
        canvas.fill(
            discs(points[shown & (pedestrians["speed"] < HALTING_SPEED)], 0.5 * radius), colours.STANDING
        )
