"""One signal's phases, lights and queues over time."""

from collections import defaultdict

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import HALTING_SPEED
from trafficenvs.errors import InputError
from trafficenvs.figures.samples import Samples, Shown
from trafficenvs.figures.style import TEXT, colours_of, draw_lights, light_keys, new_figure, plain, time_axis
from trafficenvs.scenario.network import Network
from trafficenvs.signals import Layout
from trafficenvs.signals.approaches import LaneGraph
from trafficenvs.signals.junctions import read_signals

_TURNS = {"t": "U-turn", "l": "left", "L": "half left", "s": "straight", "R": "half right", "r": "right"}
_COMPASS = ("W", "SW", "S", "SE", "E", "NE", "N", "NW")  # where traffic comes from, by its heading from east
_APPROACHES = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#23282f")  # Okabe and Ito's
_ROW, _QUEUES, _MARGINS = 0.135, 1.4, 0.95  # inches
_LEGEND = {"fontsize": TEXT - 1, "frameon": False, "handlelength": 1.2, "columnspacing": 1.2}


def timeline(samples: Samples, signal: int) -> Figure:
    network = samples.scenario.network
    name, shown = network.programs[signal].signal_id, samples.lights[signal]
    layout = Layout(samples.scenario, [name])
    greens, roads = layout.phase_states[0], layout.approach_edges[0].tolist()
    approaches, movements = _approach_names(network, roads), _movements(samples, signal, roads)
    heights = [_ROW * len(greens), _ROW * len(movements), _QUEUES]
    figure = new_figure(sum(heights) + _MARGINS)
    phases, lights, queues = figure.subplots(3, sharex=True, height_ratios=heights)

    for row, green in enumerate(greens):
        spans = [(start, end - start) for start, end, state in shown if state == green]
        phases.broken_barh(spans, (row - 0.36, 0.72), color="#454c56", linewidth=0)
    _name_rows(phases, "Phase", [str(phase) for phase in range(len(greens))])
    phases.set_title(f"Signal {plain(name)}", size=TEXT + 1, loc="left")
    for row, (_, colours) in enumerate(movements):
        draw_lights(lights, colours, row, 6.5)
    labels = [f"{approaches[approach]} {', '.join(turns)}" for (approach, _), turns in movements.items()]
    _name_rows(lights, "Lights", labels)
    keys = light_keys({stretch.state for _, colours in movements for stretch in colours})
    phases.legend(handles=keys, loc="lower right", bbox_to_anchor=(1, 1), borderaxespad=0, ncols=5, **_LEGEND)

    inside = np.abs(samples.times - (samples.start + samples.end) / 2)
    moments = inside <= (samples.end - samples.start) / 2 + CLOCK_TOLERANCE
    for approach, queue in enumerate(standing(samples, layout)):
        lap, colour = divmod(approach, len(_APPROACHES))
        label = f"{approaches[approach]} ({plain(network.edge_ids[roads[approach]])})"
        style = {"color": _APPROACHES[colour], "linestyle": "--" if lap else "-", "linewidth": 0.9}
        queues.plot(samples.times[moments], queue[moments], label=label, **style)
    queues.set_ylim(0, max(queues.get_ylim()[1], 1))
    queues.yaxis.set_major_locator(MaxNLocator(5, integer=True))
    queues.set_ylabel("Queue (vehicles)", size=TEXT)
    queues.spines[["top", "right"]].set_visible(False)
    queues.tick_params(labelsize=TEXT)
    time_axis(queues, samples)
    figure.legend(
        handles=list(queues.lines), loc="outside lower center", ncols=3 if len(roads) > 4 else 4, **_LEGEND
    )
    figure.align_ylabels()
    return figure


def standing(samples: Samples, layout: Layout) -> NDArray[np.float64]:
    """[approach, moment]: the halted vehicles before a layout's only signal."""
    members, lanes = layout.tables.members, len(samples.scenario.network.lanes)
    shares = np.zeros((layout.widths.approaches, lanes))
    lane_of = np.repeat(np.arange(lanes), np.diff(layout.tables.first_member))
    np.add.at(shares, (layout.lane_approach[0, members["column"]], lane_of), members["share"])
    halted = samples.sightings[samples.sightings["speed"] < HALTING_SPEED]
    return np.array(
        [np.bincount(halted["moment"], own[halted["lane"]], len(samples.times)) for own in shares]
    )


def most_queued(samples: Samples) -> int:
    """Of the signals that have a green, the one with the most halted vehicles on the lanes that end at it."""
    network, seen = samples.scenario.network, samples.sightings
    if not network.programs:
        raise InputError(f"{samples.scenario.name} has no signal to draw a timeline of.")
    with_greens = [signal.index for signal in read_signals(samples.scenario, LaneGraph(network), None)]
    lit = network.links[np.isin(network.links["signal"], with_greens)]
    halted = np.bincount(seen["lane"][seen["speed"] < HALTING_SPEED], minlength=len(network.lanes))
    lanes, first = np.unique(lit["from_lane"], return_index=True)
    return int(np.bincount(lit["signal"][first], halted[lanes] + 1e-6).argmax())


def _approach_names(network: Network, roads: list[int]) -> list[str]:
    """Points of the compass, numbered where two roads come from the same one."""
    points = []
    for road in roads:
        east, north = np.diff(network.lane_shapes[network.edges["first_lane"][road]][-2:], axis=0)[0]
        points.append(_COMPASS[round(np.arctan2(north, east) / (np.pi / 4)) % len(_COMPASS)])
    return [p + str(points[: i + 1].count(p)) * (points.count(p) > 1) for i, p in enumerate(points)]


def _movements(
    samples: Samples, signal: int, roads: list[int]
) -> dict[tuple[int, tuple[Shown, ...]], list[str]]:
    """The turns, by their approach and the colours that they were shown."""
    network, found = samples.scenario.network, defaultdict(list)
    links = network.links[network.links["signal"] == signal]
    for approach, road in enumerate(roads):
        own = links[network.lanes["edge"][links["from_lane"]] == road]
        for letter, turn in _TURNS.items():
            if indices := own["signal_index"][own["direction"] == ord(letter)].tolist():
                found[approach, colours_of(samples.lights[signal], indices)].append(turn)
    return found


def _name_rows(axes: Axes, title: str, names: list[str]) -> None:
    axes.set_yticks(range(len(names)), names, size=TEXT - 1)
    axes.set_ylim(len(names) - 0.5, -0.5)
    axes.set_ylabel(title, size=TEXT)
    axes.tick_params(length=0)
    axes.spines[:].set_visible(False)
