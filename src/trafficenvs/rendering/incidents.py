"""Closed and slowed lanes, and signals that are out of order."""

import numpy as np

from trafficenvs.rendering import colours
from trafficenvs.rendering.canvas import Canvas, discs
from trafficenvs.rendering.lane_shapes import LANE_WIDTH, LaneShapes
from trafficenvs.rendering.view import signal_positions
from trafficenvs.scenario.disruptions import CLOSURE, OUTAGE, SLOWDOWN, Disruptions, road_state

LEGEND = {CLOSURE: "closed", SLOWDOWN: "slowed", OUTAGE: "signal off"}
_THINNEST, _BADGE = 4.0, 9.0  # pixels at a zoom of 1


class IncidentPainter:
    """A closed lane is striped like a barrier, a slowed one is tinted, and a dark signal is crossed out."""

    def __init__(self, layout: LaneShapes) -> None:
        self._layout = layout
        self._width = max(0.85 * LANE_WIDTH * layout.across, _THINNEST * layout.view.zoom)

    def draw_lanes(self, canvas: Canvas, together: Disruptions) -> None:
        """Under the vehicles."""
        layout, width = self._layout, self._width
        state = road_state(layout.network, together)
        canvas.stroke(
            layout.lanes[state.speed < layout.network.lanes["speed"]], colours.INCIDENTS["slowed"], width
        )
        closed = layout.lanes[state.barred != 0]
        canvas.stroke(closed, colours.INCIDENTS["closed"], width)
        canvas.stroke(closed, colours.BARRIER, width, dashes=(0.4 * width, 1.2 * width))

    def draw_signals(self, canvas: Canvas, together: Disruptions) -> None:
        """Over them."""
        if names := [item.where for item in together if item.kind == OUTAGE]:
            view, places = self._layout.view, signal_positions(self._layout.network)
            centres = view.project(np.array([places[name] for name in names if name in places], complex))
            radius = _BADGE * view.zoom
            canvas.fill(discs(centres, 1.2 * radius), colours.PAPER)
            canvas.fill(discs(centres, radius), colours.INCIDENTS["signal off"])
            for arm in 1 + 1j, 1 - 1j:
                canvas.stroke(
                    centres[:, None] + 0.42 * radius * np.array([-arm, arm]), colours.PAPER, radius / 4
                )
