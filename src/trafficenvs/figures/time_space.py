"""The time-space diagram."""

from collections.abc import Sequence

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

from trafficenvs.figures.corridor import Corridor
from trafficenvs.figures.samples import Samples
from trafficenvs.figures.style import TEXT, colours_of, draw_lights, new_figure, plain, time_axis

# Red, amber and green are kept for the lights.
_SPEEDS = LinearSegmentedColormap.from_list("speed", ["#14101f", "#53389e", "#3b7fd0", "#7cc4ea"])
_KMH = 3.6
_MOST_ACCELERATION = 10.0  # m/s²; a vehicle that came further than this allows was teleported
_NAMES_IN_HEIGHT = 28


def time_space(samples: Samples, roads: Sequence[int]) -> Figure:
    network = samples.scenario.network
    corridor = Corridor(network, roads)
    figure = new_figure(3.9)
    axes = figure.subplots()
    lines = _trajectories(samples, corridor)
    axes.add_collection(lines)
    bar = figure.colorbar(lines, pad=0.015, aspect=30)
    bar.set_label("Speed (km/h)", size=TEXT)

    names: dict[float, str] = {}
    for distance, signal, indices in corridor.stop_lines:
        draw_lights(axes, colours_of(samples.lights[signal], indices), distance, 3)
        if distance - max(names, default=-np.inf) > corridor.length / _NAMES_IN_HEIGHT:
            names[distance] = plain(network.programs[signal].signal_id)
    right = axes.secondary_yaxis("right")
    right.set_yticks(list(names), list(names.values()))

    time_axis(axes, samples)
    axes.set_ylim(0, corridor.length * 1.01)
    first, last = (plain(network.edge_ids[road]) for road in (roads[0], roads[-1]))
    axes.set_ylabel("Distance (m)", size=TEXT)
    axes.set_title(f"From {first} to {last}", size=TEXT + 1, loc="left")
    for each in (axes, right, bar.ax):
        each.tick_params(labelsize=TEXT)
    return figure


def _trajectories(samples: Samples, corridor: Corridor) -> LineCollection:
    """A piece of line for each vehicle that is on the route at two moments in a row."""
    seen = samples.sightings[np.isfinite(corridor.starts[samples.sightings["lane"]])]
    seen = seen[np.argsort(seen["trip"], kind="stable")]
    points = np.column_stack((samples.times[seen["moment"]], corridor.distances(seen)))
    seconds, metres = np.diff(points, axis=0).T
    stretch = corridor.stretch.max()
    reach = (seen["speed"][:-1] + _MOST_ACCELERATION * seconds) * seconds * stretch
    joined = (np.diff(seen["trip"]) == 0) & (np.diff(seen["moment"]) == 1) & (np.abs(metres) <= reach)
    pieces = np.stack((points[:-1], points[1:]), axis=1)[joined]
    speeds = seen["speed"][1:][joined] * _KMH
    lines = LineCollection(list(pieces), array=speeds, cmap=_SPEEDS, linewidths=0.55, capstyle="round")
    lines.set_clim(0, speeds.max(initial=1))
    lines.set_rasterized(True)  # or a PDF would hold each piece as a path of its own
    return lines
