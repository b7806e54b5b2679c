"""The map of congestion."""

import math

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import NDArray

from trafficenvs.figures.samples import Samples
from trafficenvs.figures.style import TEXT, WIDTH, new_figure
from trafficenvs.rendering.polylines import Polylines
from trafficenvs.rendering.view import signal_positions
from trafficenvs.scenario.network import NORMAL

_SPEEDS = LinearSegmentedColormap.from_list("speed", ["#5c0a1c", "#d7301f", "#f7b548", "#86c5da", "#2a6fb0"])
_UNUSED, _INK = "#d5d8dc", "#23282f"
_TALLEST, _MAP_WIDTH = 6.0, WIDTH - 0.9  # inches
_THICKEST, _THINNEST = 3.2, 0.7  # points


def congestion(samples: Samples) -> Figure:
    network = samples.scenario.network
    speeds, vehicles = road_traffic(samples)
    roads = np.flatnonzero(network.edges["kind"] == NORMAL)
    roads = roads[np.argsort(-np.nan_to_num(speeds[roads], nan=np.inf), kind="stable")]  # the slowest on top
    used = vehicles[roads] > 0
    inner_lanes = (network.edges["first_lane"] + network.edges["lane_count"] - 1)[roads]
    shapes = Polylines.of(network.lane_shapes)[inner_lanes]
    points = (shapes[used] if used.any() else shapes).points
    low, high = complex(points.real.min(), points.imag.min()), complex(points.real.max(), points.imag.max())
    margin = (0.03 * abs(high - low) + 5) * (1 + 1j)
    low, high = low - margin, high + margin
    span = high - low
    inches = min(_MAP_WIDTH / span.real, _TALLEST / span.imag)  # a metre

    figure = new_figure(max(span.imag * inches, 1.6) + 0.5)
    figure.set_figwidth(max(span.real * inches, 3.5) + WIDTH - _MAP_WIDTH)
    axes = figure.subplots()
    most = max(int(vehicles[roads].max()), 1)
    widths = _width(vehicles[roads] / most)
    # Each direction moves to its own side, so that both show at any scale.
    shapes = shapes.shifted((widths / 2 + 0.1) / 72 / inches * (1 if network.left_hand else -1))
    lines = np.split(np.column_stack((shapes.points.real, shapes.points.imag)), shapes.first[1:])
    idle = int((~used).sum())
    axes.add_collection(LineCollection(lines[:idle], colors=_UNUSED, linewidths=_THINNEST))
    driven = LineCollection(
        lines[idle:], array=100 * speeds[roads[used]], cmap=_SPEEDS, linewidths=widths[used]
    )
    driven.set(clim=(0, 100), joinstyle="round")
    axes.add_collection(driven)
    places = np.array(list(signal_positions(network).values()), complex)
    signals = axes.plot(places.real, places.imag, "o", ms=3, mfc="white", mec=_INK, mew=0.7, label="Signal")

    decade = 10.0 ** math.floor(math.log10(span.real / 6))
    metres = max(step * decade for step in (1, 2, 5) if step * decade <= span.real / 6)
    axes.plot([low.real, low.real + metres], [low.imag] * 2, "|-", color=_INK, lw=0.8, ms=4, clip_on=False)
    axes.text(low.real + metres + 4 / 72 / inches, low.imag, f"{metres:,g} m", size=TEXT, va="center")
    axes.set(xlim=(low.real, high.real), ylim=(low.imag, high.imag), aspect="equal")
    axes.set_axis_off()

    bar = figure.colorbar(driven, pad=0.02, aspect=25, shrink=min(1, 3 / figure.get_figheight()))
    bar.set_label("Mean speed (% of the limit)", size=TEXT)
    bar.ax.tick_params(labelsize=TEXT)
    keys = [
        Line2D([], [], color="#6b737d", lw=float(_width(np.array(count / most))), label=f"{count:,} vehicles")
        for count in sorted({math.ceil(most / 10), most})
    ]
    keys += [Line2D([], [], color=_UNUSED, lw=_THINNEST, label="No traffic")] * bool(idle)
    keys += signals * bool(len(places))
    figure.legend(handles=keys, loc="outside lower center", ncols=4, fontsize=TEXT, frameon=False)
    return figure


def road_traffic(samples: Samples) -> tuple[NDArray[np.float64], NDArray[np.intp]]:
    """[edge]: the mean speed as a share of the limit, NaN without traffic; and the vehicles seen there."""
    network, seen = samples.scenario.network, samples.sightings
    edges, count = network.lanes["edge"][seen["lane"]], len(network.edges)
    driven = np.bincount(edges, seen["speed"], count)
    allowed = np.bincount(edges, network.lanes["speed"][seen["lane"]], count)
    visits = np.unique(seen["trip"].astype(np.int64) * count + edges)
    speeds = np.divide(driven, allowed, out=np.full(count, np.nan), where=allowed > 0)
    return speeds, np.where(allowed > 0, np.bincount(visits % count, minlength=count), 0)


def _width(share: NDArray[np.float64]) -> NDArray[np.float64]:
    return _THINNEST + (_THICKEST - _THINNEST) * np.sqrt(share)
