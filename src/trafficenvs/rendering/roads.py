"""The part of a picture that never changes: roads and their markings."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.rendering import colours
from trafficenvs.rendering.canvas import Canvas
from trafficenvs.rendering.lane_shapes import LANE_WIDTH, LaneShapes
from trafficenvs.rendering.polylines import unit
from trafficenvs.scenario.classes import CLASS_BITS
from trafficenvs.scenario.network import CROSSING, INTERNAL, NORMAL, WALKING_AREA

_DETAILED_LANE = 7.0  # pixels from which a lane has dashes and arrows
_MARKED_LANE = 3.0
_SEAM = 0.5  # pixels of overlap, or the ground would shimmer through between neighbouring shapes
_ARROW_SETBACK = 7.0  # metres
# Each arrow's spine in metres, heading east from its tail.
_LEFT, _HALF_LEFT = np.array([0, 1.8, 2.4 + 0.5j]), np.array([0, 1.8, 2.7 + 0.4j])
_ARROWS = {
    "s": np.array([0, 1.8, 3.4]),
    "l": _LEFT,
    "L": _HALF_LEFT,
    "r": _LEFT.conj(),
    "R": _HALF_LEFT.conj(),
}
_ARROW_HEAD = np.array([-0.1 + 0.45j, -0.1 - 0.45j, 1.0])


def draw_roads(canvas: Canvas, layout: LaneShapes) -> None:
    """Pave every lane and junction, and paint as many markings as the scale can show."""
    kinds, permissions = layout.kinds, layout.network.lanes["permissions"]
    footway = _only(permissions, "pedestrian") & (kinds == NORMAL)
    railway = _only(permissions, "tram rail rail_urban rail_electric rail_fast subway")
    paved = ((kinds == NORMAL) | (kinds == INTERNAL)) & ~footway & ~railway
    junctions, kerb = layout.junction_outlines(), max(0.9 * layout.across, 2.0)

    _pave(canvas, layout, railway, colours.RAILWAY, -1.6 * layout.across)
    if layout.widening == 1:
        _pave(canvas, layout, paved, colours.KERB, kerb)
        canvas.stroke(junctions, colours.KERB, kerb)
    _pave(canvas, layout, footway, colours.FOOTWAY, _SEAM)
    canvas.fill(junctions, colours.ASPHALT)
    # From afar, a light car in the kerb lane needs a dark verge, or it would look like a gap in the road.
    _pave(canvas, layout, paved, colours.ASPHALT, _SEAM if layout.widening == 1 else kerb)
    if layout.widening == 1:
        canvas.fill(layout.lanes[kinds == WALKING_AREA], colours.FOOTWAY)
        stripe = 0.5 * layout.across
        _pave(canvas, layout, kinds == CROSSING, colours.FAINT_PAINT, -layout.across, (stripe, stripe))

    lane_pixels = LANE_WIDTH * layout.across
    if lane_pixels >= _MARKED_LANE:
        _paint_lines(canvas, layout, paved & (kinds == NORMAL), lane_pixels >= _DETAILED_LANE)
    if lane_pixels >= _DETAILED_LANE and layout.widening == 1:
        _paint_junction_approaches(canvas, layout, paved & (kinds == NORMAL))


def _only(permissions: NDArray[Any], classes: str) -> NDArray[np.bool_]:
    bits = np.uint64(sum(int(CLASS_BITS[name]) for name in classes.split()))
    return (permissions != 0) & (permissions & ~bits == 0)


def _pave(
    canvas: Canvas,
    layout: LaneShapes,
    lanes: NDArray[np.bool_],
    colour: str,
    extra: float,
    dashes: tuple[float, float] | None = None,
) -> None:
    inside = layout.kinds == INTERNAL
    for width in np.unique(layout.widths[lanes]):
        same = lanes & (layout.widths == width)
        canvas.stroke(layout.lanes[same & ~inside], colour, max(width + extra, 0.5), dashes=dashes)
        canvas.stroke(layout.lanes[same & inside], colour, max(width + extra, 0.5), round_ends=True)


def _paint_lines(canvas: Canvas, layout: LaneShapes, lanes: NDArray[np.bool_], detailed: bool) -> None:
    edge = layout.network.lanes["edge"]
    innermost = np.append(edge[1:] != edge[:-1], True)
    borders = layout.lanes.shifted(layout.inward * layout.widths / 2)
    width, dash = max(0.15 * layout.across, 0.5), 3 * layout.across
    middle = borders[lanes & innermost & layout.two_way[edge]]
    canvas.stroke(middle, colours.PAINT if detailed else colours.FAINT_PAINT, 1.5 * width)
    if detailed:
        between = borders[lanes & ~innermost & np.roll(lanes, -1)]
        canvas.stroke(between, colours.FAINT_PAINT, 1.3 * width, dashes=(dash, 1.5 * dash))


def _paint_junction_approaches(canvas: Canvas, layout: LaneShapes, lanes: NDArray[np.bool_]) -> None:
    """Give-way lines, and arrows where a junction offers a choice."""
    network, metre = layout.network, layout.across
    links = network.links[lanes[network.links["from_lane"]] & lanes[network.links["to_lane"]]]
    has_priority = (links["signal"] >= 0) | (links["state"] == ord("M"))
    minor = np.setdiff1d(links["from_lane"], links["from_lane"][has_priority])
    end, heading = layout.ends(minor)
    lines = end[:, None] + 0.5j * (heading * layout.widths[minor])[:, None] * np.array([-1, 1])
    canvas.stroke(lines, colours.PAINT, 0.35 * metre, dashes=(0.6 * metre, 0.4 * metre))

    edge = network.lanes["edge"][links["from_lane"]]
    turning = np.isin(edge, edge[np.isin(links["direction"], list(b"lLrR"))])
    roomy = layout.lanes.lengths[links["from_lane"]] > (_ARROW_SETBACK + 1) * metre
    for direction, spine in _ARROWS.items():
        marked = links["from_lane"][turning & roomy & (links["direction"] == ord(direction))]
        along = layout.lanes.lengths[marked] - _ARROW_SETBACK * metre
        tail, heading = layout.lanes.at(marked, along), layout.lanes.heading(marked, along + 2 * metre)
        head = spine[-1] + unit(spine[-1:] - spine[-2]) * _ARROW_HEAD
        canvas.stroke(tail[:, None] + metre * heading[:, None] * spine, colours.FAINT_PAINT, 0.25 * metre)
        canvas.fill(tail[:, None] + metre * heading[:, None] * head, colours.FAINT_PAINT)
