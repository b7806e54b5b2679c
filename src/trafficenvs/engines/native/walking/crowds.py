"""The pedestrians of a batch of worlds, as the kernels and the engine's callers get them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.base import BLANK_TRIP, PEDESTRIAN
from trafficenvs.engines.native.options import walking_manners
from trafficenvs.engines.native.walking.records import NONE, Marks, Tally, Walker
from trafficenvs.engines.native.walking.tables import walking_tables
from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.demand import DEPARTURE

_OWN = ("tally", "walkers", "walking", "sharing", "lane_counts", "marks")
_GOLDEN = 0.618034  # its multiples spread evenly
_ROW = 0.6  # m between the rows of those who wait


class Crowds:
    """`batch` has a `Crowd` for each world. Where nobody walks its arrays are empty, and no kernel looks."""

    def __init__(self, scenario: Scenario, io: Bundle) -> None:
        self._scenario, self._tables, count = scenario, walking_tables(scenario), len(io.time)
        lanes = len(scenario.network.lanes) if scenario.pedestrians else 0
        own = {
            "tally": np.zeros(count, Tally.dtype),
            "walkers": np.zeros((count, 0), Walker.dtype),
            "walking": np.zeros((count, 0), np.int32),
            "sharing": np.zeros((count, 0), np.int32),
            "rearmost": np.zeros((count, lanes), np.float32),
            "lane_counts": np.zeros((count, lanes), np.int32),
            "marks": np.zeros((count, len(self._tables.arrays["zones"])), Marks.dtype),
            "kerbs": io.kerbs,
        }
        nobody = {"departures": [np.zeros(0, DEPARTURE)] * count}
        self.batch = Bundle(own, self._tables.arrays, nobody, forward=True)
        self.batch.tally["dawdling"], self.batch.tally["time_gap"] = walking_manners(scenario)

    def empty(self, worlds: list[int], walks: Sequence[NDArray[Any]]) -> None:
        """Put `worlds` at the begin time, with these DEPARTURE rows."""
        batch = self.batch
        for table in walks:
            for name, rows in (("source", batch.persons), ("type", batch.types)):
                if len(table) and table[name].view(np.uint32).max() >= len(rows):
                    raise InputError(f"The walks name a {name} that {self._scenario.name!r} does not have.")
        if (most := max(map(len, walks), default=0)) > batch.walkers.shape[1]:
            for name in ("walkers", "walking", "sharing"):
                batch.widen(name, most + most // 8)
        batch.lend("departures", worlds, walks)
        batch.tally["started"][worlds] = batch.tally["walking"][worlds] = 0
        batch.lane_counts[worlds] = batch.marks[worlds] = 0

    def walks(self, world: int) -> NDArray[Any]:
        trips = BLANK_TRIP.repeat(len(self.batch.departures[world]))
        walkers = self.batch.walkers[world, : self.batch.tally["started"][world]]
        for name in ("entered", "left", "time_loss", "waiting_time", "distance"):
            trips[name][: len(walkers)] = walkers[name]
        return trips

    def pedestrians(self, world: int) -> NDArray[Any]:
        """The model keeps no place across a lane, so each gets one by its number."""
        batch, network = self.batch, self._scenario.network
        numbers = batch.walking[world, : batch.tally["walking"][world]]
        walkers = batch.walkers[world, numbers]
        segments, rows = batch.segments[walkers["segment"]], np.zeros(len(numbers), PEDESTRIAN)
        share = walkers["position"] / np.maximum(segments["length"], 1e-6)
        share = np.where(segments["backward"], 1 - share, share)
        start, end = self._tables.chords[walkers["segment"]].T
        points, headings = start + (end - start) * share, end - start
        for row in np.flatnonzero(np.isnan(start)).tolist():
            points[row], headings[row] = self._on_lane(segments["lane"][row], share[row])
        widths, back = network.lanes["width"][segments["lane"]], np.zeros(len(rows))
        for row in np.flatnonzero(walkers["waits_at"] != NONE).tolist():
            crossing = batch.segments[walkers["segment"][row] + 1]
            headings[row] = self._on_lane(crossing["lane"], 0)[1] * (-1 if crossing["backward"] else 1)
            widths[row], back[row] = network.lanes["width"][crossing["lane"]], (numbers[row] % 3 + 0.5) * _ROW
        across = (numbers * _GOLDEN % 1 - 0.5) * np.maximum(widths - _ROW, 0)
        points += np.exp(1j * np.angle(headings)) * (1j * across - back)
        rows["walk"], rows["lane"], rows["speed"] = numbers, segments["lane"], walkers["speed"]
        rows["position"], rows["x"], rows["y"] = share * segments["length"], points.real, points.imag
        return rows

    def snapshot(self) -> Any:
        return self.batch.snapshot(_OWN)

    def restore(self, snapshot: Any) -> None:
        self.batch.restore(snapshot)

    def _on_lane(self, lane: int, share: float) -> tuple[complex, complex]:
        """The point at a share of its shape, and the heading there."""
        points = self._scenario.network.lane_shapes[lane] @ np.array([1, 1j])
        metres = np.append(0, np.cumsum(np.abs(np.diff(points))))
        piece = min(max(metres.searchsorted(share * metres[-1]), 1), len(points) - 1)
        return np.interp(share * metres[-1], metres, points), points[piece] - points[piece - 1]
