"""The lights, as bars across the stop lines."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.rendering import colours
from trafficenvs.rendering.canvas import Canvas, boxes
from trafficenvs.rendering.lane_shapes import LaneShapes
from trafficenvs.rendering.polylines import Points
from trafficenvs.scenario.network import NORMAL

_THICKNESS = 1.1  # metres
_THINNEST = 4.0  # pixels


class LightBars:
    """One bar for each link; links from the same lane share its width, in the order of their turns."""

    def __init__(self, layout: LaneShapes) -> None:
        links = layout.network.links
        links = links[(links["signal"] >= 0) & (layout.kinds[links["from_lane"]] == NORMAL)]
        leftwards = np.array(["TrRsLlt".find(chr(letter)) for letter in links["direction"]])
        links = links[np.lexsort((leftwards, links["from_lane"]))]
        lanes = links["from_lane"]
        first, beyond = np.searchsorted(lanes, lanes), np.searchsorted(lanes, lanes, side="right")
        share = layout.widths[lanes] / (beyond - first)
        left = (np.arange(len(lanes)) - first + 0.5) * share - layout.widths[lanes] / 2
        thickness = max(_THICKNESS * layout.across, min(_THINNEST * layout.view.zoom, 4 * layout.across))
        end, heading = layout.ends(lanes)
        self._bars = boxes(end + heading * (thickness / 2 + 1j * left), heading, thickness, share)
        self._signals, self._indices = links["signal"], links["signal_index"]

    def draw(self, canvas: Canvas, states: Sequence[str]) -> None:
        """Show a state string for each signal."""
        fill_lights(canvas, self._bars, self._signals, self._indices, states)


def fill_lights(
    canvas: Canvas, bars: Points, signals: NDArray[Any], indices: NDArray[Any], states: Sequence[str]
) -> None:
    """Each bar in the colour of one letter of one signal's state."""
    starts = np.cumsum([0, *map(len, states)])
    letters = np.frombuffer("".join(states).encode(), np.uint8)[starts[signals] + indices]
    for colour, shown_for in colours.LIGHTS.items():
        canvas.fill(bars[(letters[:, None] == list(shown_for.encode())).any(axis=1)], colour)
