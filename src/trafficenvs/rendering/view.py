"""Which part of a network a picture shows, and at what scale."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from trafficenvs.checks import whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.rendering.polylines import Points, Polylines
from trafficenvs.scenario.network import NORMAL, Network
from trafficenvs.scenario.scenario import Scenario

Area = str | Sequence[float] | None
SMALLEST_SIZE, LARGEST_SIZE = 200, 8000
_JUNCTION_REACH = 85.0  # metres from a signal to the picture's edge
_MOST_ROADS_OF_A_JUNCTION = 24
_JUNCTION_SIZE, _NETWORK_SIZE, _CITY_SIZE = 720, 1000, 1600
_CITY = 5000.0  # metres across
_FOOTER = 36


@dataclass(frozen=True)
class View:
    """A picture's size in pixels, and the place of the map in it."""

    width: int
    height: int
    footer: int  # the height of the strip below the map
    zoom: float  # of text and symbols; 1 at the default size
    scale: float  # pixels a metre
    centre: complex

    def project(self, points: Any) -> Any:
        """Metres to pixels."""
        return (points - self.centre) * self.scale + complex(self.width, self.height + self.footer) / 2

    def shows(self, pixels: Points, margin: float = 0) -> np.ndarray:
        across = np.abs(pixels.real - self.width / 2) <= self.width / 2 + margin
        return across & (pixels.imag >= self.footer - margin) & (pixels.imag <= self.height + margin)


def signal_positions(network: Network) -> dict[str, complex]:
    """The middle of each signal's lights, in metres. Signals that control no lane are left out."""
    links = network.links[network.links["signal"] >= 0]
    places = np.array([complex(*junction.position) for junction in network.junctions])[links["junction"]]
    sums = np.zeros(len(network.programs), complex)
    np.add.at(sums, links["signal"], places)
    counts = np.bincount(links["signal"], minlength=len(sums))
    return {
        program.signal_id: total / count
        for program, total, count in zip(network.programs, sums, counts, strict=True)
        if count
    }


def choose_view(scenario: Scenario, area: Area, size: int | None) -> View:
    """The view of `area` whose map is `size` pixels on its longer side; see `Renderer.look_at`."""
    size = None if size is None else whole_number("size", size, SMALLEST_SIZE, LARGEST_SIZE)
    low, high = _corners(scenario, area)
    span = high - low
    longest = max(span.real, span.imag)
    default = (
        _JUNCTION_SIZE if longest <= 3 * _JUNCTION_REACH else _NETWORK_SIZE if longest < _CITY else _CITY_SIZE
    )
    size = size or default
    scale, zoom = size / longest, max(size / default, 0.9)
    # The legend needs room, and video codecs need even sides.
    width = _even(max(span.real * scale, min(size, 640 * zoom)))
    footer = _even(_FOOTER * zoom)
    return View(
        width, _even(max(span.imag * scale, size / 5)) + footer, footer, zoom, scale, (low + high) / 2
    )


def _corners(scenario: Scenario, area: Area) -> tuple[complex, complex]:
    network = scenario.network
    if area is not None and not isinstance(area, str):
        return _given_corners(area)
    signals = signal_positions(network)
    roads = np.flatnonzero(network.edges["kind"] == NORMAL)
    centre: complex | None
    if area is None and len(signals) == 1 and len(roads) <= _MOST_ROADS_OF_A_JUNCTION:
        centre = next(iter(signals.values()))
    else:
        centre = None if area is None else choose("signal", area, {"all": None, **signals})
    if centre is not None:
        return centre - _JUNCTION_REACH * (1 + 1j), centre + _JUNCTION_REACH * (1 + 1j)
    # Imported maps trail off into railways and footpaths far from any traffic. Guided vehicles leave the
    # demand's routes, but stay on roads of the same classes.
    lanes = np.isin(network.lanes["edge"], roads)
    classes = np.bitwise_or.reduce(scenario.demand.types["class_bit"])
    if area is None and (driven := lanes & (network.lanes["permissions"] & classes != 0)).any():
        lanes = driven
    points = Polylines.of(network.lane_shapes)[lanes].points
    low, high = complex(points.real.min(), points.imag.min()), complex(points.real.max(), points.imag.max())
    margin = (0.02 * abs(high - low) + 5) * (1 + 1j)
    return low - margin, high + margin


def _given_corners(area: Sequence[float]) -> tuple[complex, complex]:
    problem = InputError(
        f"An area is a signal's id, 'all', or (west, south, east, north) in metres, not {area!r}."
    )
    try:
        west, south, east, north = map(float, area)
    except (TypeError, ValueError):
        raise problem from None
    if not (1 <= east - west < np.inf and 1 <= north - south < np.inf):
        raise problem
    return complex(west, south), complex(east, north)


def _even(pixels: float) -> int:
    return 2 * round(pixels / 2)
