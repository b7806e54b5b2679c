"""What is read from SUMO about pedestrians. It tells a walk's time loss only when the walk is over."""

from array import array
from collections import Counter
from collections.abc import Mapping
from itertools import compress
from operator import add
from typing import Any

WALK_COLUMNS = ("walk", "entered", "left", "time_loss", "waiting_time", "distance")
PLACE_COLUMNS = ("walk", "lane", "position", "speed", "x", "y")
Totals = tuple[float, float, float]  # time_loss, waiting_time and distance


class Walkers:
    """Call `after_step` after every step. `map` keeps the loops over all who walk in C.

    `crossings` are the crossings' edges, and `corners` has those that start at each walking area.
    `riders` are the walks that are more than walking.
    """

    def __init__(
        self,
        sumo: Any,
        step_length: float,
        halting_speed: float,
        ids: list[str],
        riders: list[int],
        crossings: list[str],
        corners: dict[str, list[int]],
    ) -> None:
        self._sumo, self._step_length, self._is_halted = sumo, step_length, halting_speed.__gt__
        self._numbers = {name: number for number, name in enumerate(ids)}
        self._riders = {ids[number] for number in riders}
        self._crossings, self._corners = {name: number for number, name in enumerate(crossings)}, corners
        # Of those under way, in one order: the sum of its speeds, and the highest, which is all but its own.
        self._names: list[str] = []
        self._sums: list[float] = []
        self._tops: list[float] = []
        self._entered: dict[str, float] = {}
        self._halts: Counter[str] = Counter()  # steps
        self._rests: Counter[str] = Counter()  # steps of a rider's that were no walk
        self._ended: dict[str, tuple[float, Totals]] = {}
        self._waiting: dict[str, int] = {}  # for which crossing
        self._kerb_steps: Counter[int] = Counter()
        self._time = 0.0

    def after_step(self, time: float) -> None:
        """`time` is that at which the step began."""
        sumo, names, self._time = self._sumo, self._names, time
        for name in sumo.simulation_getArrivedPersonIDList():
            if name in self._entered:
                self._end(names.index(name), time)
        speeds = list(map(sumo.person_getSpeed, names))
        halted = list(compress(names, map(self._is_halted, speeds)))
        if self._riders:
            resting = {name for name in self._riders.intersection(names) if not self._walks(name)}
            self._rests.update(resting)
            speeds = [0.0 if name in resting else speed for name, speed in zip(names, speeds, strict=True)]
            halted = [name for name in halted if name not in resting]
        self._sums, self._tops = list(map(add, self._sums, speeds)), list(map(max, self._tops, speeds))
        self._halts.update(halted)
        self._note_waiting(halted)
        for name in sumo.simulation_getDepartedPersonIDList():
            if name in self._numbers:
                self._entered[name] = time
                names.append(name)
                self._sums.append(0.0)
                self._tops.append(1e-9)

    def forget_removed(self, time: float) -> None:
        """After a user's function has run."""
        present = set(self._sumo.person_getIDList())
        for name in [name for name in self._names if name not in present]:
            self._end(self._names.index(name), time)
            self._waiting.pop(name, None)

    def kerbs(self) -> list[float]:
        """For each crossing at which anyone has waited: its number, then the fields of KERB."""
        counts, longest = Counter(self._waiting.values()), dict[int, float]()
        for name, crossing in self._waiting.items():
            longest[crossing] = max(longest.get(crossing, 0.0), self._sumo.person_getWaitingTime(name))
        return [
            value
            for crossing, steps in self._kerb_steps.items()
            for value in (crossing, steps * self._step_length, counts[crossing], longest.get(crossing, 0.0))
        ]

    def walks(self, reported: Mapping[str, Totals]) -> bytes:
        """Rows of `WALK_COLUMNS`, as float64. `reported` has SUMO's own totals of ended walks."""
        rows = array("d")
        for name, (left, totals) in self._ended.items():
            rows.extend((self._numbers[name], self._entered[name], left, *reported.get(name, totals)))
        for row, name in enumerate(self._names):
            rows.extend(
                (self._numbers[name], self._entered[name], float("inf"), *self._totals(row, self._time))
            )
        return rows.tobytes()

    def places(self, lane_index: Any) -> bytes:
        """Rows of `PLACE_COLUMNS`, as float64."""
        sumo, rows = self._sumo, array("d")
        for name in filter(self._walks, self._names):
            lane, position = lane_index(sumo.person_getLaneID(name)), sumo.person_getLanePosition(name)
            rows.extend((self._numbers[name], lane, position, sumo.person_getSpeed(name)))
            rows.extend(sumo.person_getPosition(name))
        return rows.tobytes()

    def _walks(self, name: str) -> bool:
        return bool(self._sumo.person_getLaneID(name)) and not self._sumo.person_getVehicle(name)

    def _note_waiting(self, halted: list[str]) -> None:
        """A queue that reaches back onto the sidewalk waits for its corner's busiest crossing."""
        edges = list(map(self._sumo.person_getNextEdge, halted))
        at_kerbs = zip(halted, map(self._crossings.get, edges), strict=True)
        self._waiting = {name: crossing for name, crossing in at_kerbs if crossing is not None}
        if self._waiting and len(self._waiting) < len(halted):
            counts = Counter(self._waiting.values())
            for name, edge in zip(halted, edges, strict=True):
                busiest = max(self._corners.get(edge, ()), key=counts.__getitem__, default=-1)
                if counts[busiest]:
                    self._waiting[name] = busiest
        self._kerb_steps.update(self._waiting.values())

    def _totals(self, row: int, time: float) -> Totals:
        name, step = self._names[row], self._step_length
        walked, distance = time - self._entered[name] - self._rests[name] * step, self._sums[row] * step
        return walked - distance / self._tops[row], self._halts[name] * step, distance

    def _end(self, row: int, time: float) -> None:
        self._ended[self._names[row]] = time, self._totals(row, time)
        del self._names[row], self._sums[row], self._tops[row]
