"""Text on the pictures: the clock, the legend, the scale bar and the signals' names."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.rendering import colours
from trafficenvs.rendering.canvas import Canvas, boxes, discs
from trafficenvs.rendering.view import View

# Pixels at a zoom of 1.
_TEXT, _CLOCK_TEXT, _MARGIN, _CLOCK_WIDTH, _LONGEST_BAR = 13, 16, 14, 104, 90
_LONGEST_NAME = 28
_SWATCHES = (
    colours.VEHICLES
    | colours.INCIDENTS
    | {"pedestrian": colours.PEDESTRIAN, "standing": colours.VEHICLES["car"]}
)


def clock_text(seconds: float) -> str:
    minutes, second = divmod(math.floor(seconds + CLOCK_TOLERANCE), 60)
    return f"{minutes // 60:02d}:{minutes % 60:02d}:{second:02d}"


def draw_clock(canvas: Canvas, view: View, seconds: float) -> None:
    start = complex(_MARGIN * view.zoom, view.footer / 2)
    canvas.text(start, clock_text(seconds), _CLOCK_TEXT * view.zoom, colours.INK)


def draw_footer(canvas: Canvas, view: View, kinds: Sequence[str]) -> None:
    """The strip below the map, with room for the clock, and as much of the legend as fits."""
    zoom, level, size = view.zoom, view.footer / 2, _TEXT * view.zoom
    canvas.fill(boxes(complex(view.width / 2, level), 1, view.width, view.footer), colours.PAPER)
    most = _LONGEST_BAR * zoom / view.scale
    decade = 10.0 ** math.floor(math.log10(most))
    metres = max(step * decade for step in (1, 2, 5) if step * decade <= most)
    label = f"{metres / 1000:g} km" if metres >= 1000 else f"{metres:g} m"
    right = view.width - _MARGIN * zoom
    left, tick = right - metres * view.scale, 3j * zoom
    bar = np.array([[left + tick, left - tick, right - tick, right + tick]]) + 1j * level
    canvas.stroke(bar, colours.INK, 1.2 * zoom)
    limit = left - 7 * zoom - canvas.text_width(label, size)
    canvas.text(complex(limit, level), label, size, colours.INK)

    x = (_MARGIN + _CLOCK_WIDTH) * zoom
    for kind in kinds:
        end = x + 24 * zoom + canvas.text_width(kind, size)
        if end > limit - 8 * zoom:
            break
        swatch = complex(x + 9 * zoom, level)
        canvas.fill(boxes(swatch, 1, 18 * zoom, 11 * zoom), colours.ASPHALT)
        canvas.fill(boxes(swatch, 1, 15 * zoom, 8 * zoom), _SWATCHES[kind])
        if kind == "standing":
            canvas.fill(boxes(swatch - 4.5 * zoom, 1, 6 * zoom, 8 * zoom), colours.STANDING)
        canvas.text(complex(x + 24 * zoom, level), kind, size, colours.INK)
        x = end + _MARGIN * zoom


def draw_names(canvas: Canvas, view: View, places: Mapping[str, complex], clearance: float) -> None:
    """Mark each place, given in pixels, and name it wherever the name covers no other name or mark."""
    zoom, size = view.zoom, 12 * view.zoom
    places = {name: place for name, place in places.items() if view.shows(np.array(place))}
    marks = np.array(list(places.values()), complex)
    canvas.fill(discs(marks, 5.5 * zoom), colours.PAPER)
    canvas.fill(discs(marks, 4 * zoom), colours.SIGNAL)
    centres, spans = marks, np.full(len(marks), 10 * zoom * (1 + 1j))
    for name, place in places.items():
        text = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        span = complex(canvas.text_width(text, size) + 8 * zoom, 18 * zoom)
        reach = span / 2 + max(clearance, 6 * zoom) * (1 + 1j)
        for centre in place + np.array([reach, -reach.conjugate(), reach.conjugate(), -reach]):
            apart, needed = centres - centre, (spans + span) / 2
            covers = (np.abs(apart.real) < needed.real) & (np.abs(apart.imag) < needed.imag)
            if not covers.any() and view.shows(centre + np.array([span, -span]) / 2).all():
                canvas.fill(boxes(centre, 1, span.real, span.imag), colours.PAPER, 0.9)
                canvas.text(centre - span.real / 2 + 4 * zoom, text, size, colours.INK)
                centres, spans = np.append(centres, centre), np.append(spans, span)
                break
