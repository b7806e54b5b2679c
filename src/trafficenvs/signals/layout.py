"""The fixed facts about the controlled signals, as arrays padded to the largest of them."""

import functools
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle
from trafficenvs.options import refuse_unknown
from trafficenvs.read_only import read_only
from trafficenvs.scenario.scenario import Scenario
from trafficenvs.signals import geography
from trafficenvs.signals.approaches import LaneGraph
from trafficenvs.signals.junctions import read_signals

CAR_SPACE = 7.5  # metres that a queued car takes, its gap included
Phases = Sequence[int] | Mapping[str, Sequence[int]]  # for every signal, or by its id
_SERVICE = {"G": 1.0, "O": 1.0, "g": 0.5, "o": 0.5}

# A network lane's part in one column of one signal. `distance` is from the lane's start to the stop line.
MEMBER = np.dtype([("signal", "i4"), ("column", "i4"), ("share", "f4"), ("distance", "f4")], align=True)
# A network lane whose vehicles count in a signal's reward.
CHARGE = np.dtype([("lane", "i4"), ("signal", "i4"), ("share", "f8")], align=True)
# A signal's share of what is lost on the lanes of one account.
PAYMENT = np.dtype([("account", "u4"), ("signal", "u4"), ("share", "f8")], align=True)
# All that most network lanes need, in one row, so that a pass over the vehicles has no branch to mispredict.
SHORTCUT = np.dtype(
    [
        ("member", MEMBER),  # its first; a share of zero where it has none
        ("exit", MEMBER),
        ("has_more", "u2"),  # members or exits than those
        ("account", "u4"),  # lanes with the same charges share one; 0 for lanes with none
    ],
    align=True,
)


class Widths(NamedTuple):
    """The length of each of a layout's axes."""

    signals: int
    phases: int
    lanes: int
    approaches: int
    exits: int
    movements: int
    crossings: int


class Layout:
    """Axes: signal, phase, lane (at the stop line), approach (the road of such lanes), exit (a road out),
    movement (a lane and an exit), and crossing (none unless the scenario has pedestrians). Indices are padded
    with -1 and everything else with zeros.
    Among several networks, all axes but the signals' are padded to the `common` widths.

    signal_ids [signal], lane_ids [signal, lane], phase_states [signal, phase]: SUMO's names and letters.
    phase_count [signal], has_phase [signal, phase], has_lane [signal, lane].
    cycles [signal, place]: the phases that may be shown, in order; usable [signal, phase] says the same.
    next_phase [signal, phase]: the one that follows it in the cycle.
    approach_edges [signal, approach], exit_edges [signal, exit]: the network's edge numbers.
    lane_approach [signal, lane], movement_lane and movement_exit [signal, movement]: indices of those axes.
    movement_share [signal, movement]: one over the number of movements from the same lane.
    movement_service [signal, phase, movement]: 1 with priority, 0.5 on a green that gives way, else 0.
    service [signal, phase, lane]: the mean of that over the lane's movements.
    capacity [signal, lane]: the cars that the lane holds, with everything upstream that counts towards it.
    crossings [signal, crossing]: their places in the network's `crossings`.
    crossing_service [signal, phase, crossing]: 1 at green, and 0.5 if that is for one direction only.
    """

    def __init__(
        self,
        scenario: Scenario,
        signals: Sequence[str] | None = None,
        phases: Phases | None = None,
        common: Widths | None = None,
    ) -> None:
        self.scenario, network = scenario, scenario.network
        graph = LaneGraph(network)
        self.signals = found = read_signals(scenario, graph, signals)
        edge_of = network.lanes["edge"].tolist()
        lanes, exits = [signal.lanes for signal in found], [signal.exits for signal in found]
        roads = [list(dict.fromkeys(edge_of[lane] for lane in own)) for own in lanes]

        self.common, least = common, common or Widths(0, 0, 0, 0, 0, 0, 0)
        self.signal_ids = tuple(signal.id for signal in found)
        self.lane_ids = tuple(tuple(network.lane_ids[lane] for lane in own) for own in lanes)
        self.phase_states = tuple(signal.plan.greens for signal in found)
        self.phase_count = np.array([len(states) for states in self.phase_states], np.int32)
        self.has_phase = np.arange(self.phase_count.max(initial=least.phases)) < self.phase_count[:, None]
        self.stop_lanes, self.exit_edges = _padded(lanes, least.lanes), _padded(exits, least.exits)
        self.approach_edges = _padded(roads, least.approaches)
        self.has_lane = self.stop_lanes >= 0
        places = ([roads[s].index(edge_of[a]) for a in own] for s, own in enumerate(lanes))
        starts = ([lanes[s].index(a) for a, _ in x.movements] for s, x in enumerate(found))
        ends = ([exits[s].index(b) for _, b in x.movements] for s, x in enumerate(found))
        self.lane_approach, self.movement_lane = (
            _padded(places, least.lanes),
            _padded(starts, least.movements),
        )
        self.movement_exit = _padded(ends, least.movements)
        self._read_cycles(phases)
        self._read_service()
        self._read_crossings(least.crossings)
        self.tables = self._make_tables(graph)
        read_only([value for value in vars(self).values() if value is not scenario])

    @property
    def shape(self) -> tuple[int, int]:
        """Signals, and lanes a signal."""
        return len(self.stop_lanes), self.stop_lanes.shape[1]

    @property
    def widths(self) -> Widths:
        """Of its arrays."""
        axes = self.has_phase, self.stop_lanes, self.approach_edges, self.exit_edges, self.movement_lane
        return Widths(self.shape[0], *(array.shape[1] for array in (*axes, self.crossings)))

    def metres_within(self, distance: float) -> NDArray[np.float64]:
        """[signal, lane]: the length of lane within `distance` of the stop line, shared lanes by share."""
        members = self.tables.members
        lengths = np.repeat(self.scenario.network.lanes["length"], np.diff(self.tables.first_member))
        inside = np.clip(distance - (members["distance"] - lengths), 0, lengths)
        total = np.zeros(self.shape)
        np.add.at(total, (members["signal"], members["column"]), inside * members["share"])
        return total

    @functools.cached_property
    def movement_gain(self) -> NDArray[np.float32]:
        """[signal, phase, movement]: `movement_service`, less what the movement has in every usable phase."""
        always = np.where(self.usable[..., None], self.movement_service, 1).min(axis=1, keepdims=True)
        return read_only(np.maximum(self.movement_service - always, 0))

    @functools.cached_property
    def from_lane(self) -> NDArray[np.bool_]:
        """[signal, movement, lane]: the movement starts there."""
        return read_only(self.movement_lane[..., None] == np.arange(self.shape[1]))

    @functools.cached_property
    def to_exit(self) -> NDArray[np.bool_]:
        """[signal, movement, exit]: the movement ends there."""
        return read_only(self.movement_exit[..., None] == np.arange(self.exit_edges.shape[1]))

    @functools.cached_property
    def opens(self) -> NDArray[np.bool_]:
        """[signal, phase, lane]: the phase gives the lane more than a permanent green."""
        return read_only((self.movement_gain > 0) @ self.from_lane)

    @functools.cached_property
    def betters(self) -> NDArray[np.bool_]:
        """[signal, phase shown, other phase, lane]: the other is usable, and serves a movement better."""
        other = self.movement_service * self.usable[..., None]
        return read_only((other[:, None] > self.movement_service[:, :, None]) @ self.from_lane[:, None])

    @functools.cached_property
    def betters_crossing(self) -> NDArray[np.bool_]:
        """[signal, phase shown, other phase, crossing]: the other is usable, and serves it better."""
        other = self.crossing_service * self.usable[..., None]
        return read_only(other[:, None] > self.crossing_service[:, :, None])

    @functools.cached_property
    def speed_limit(self) -> NDArray[np.float32]:
        """[signal, lane]: m/s at the stop line."""
        return read_only(self.tables.speed_limits[self.stop_lanes] * self.has_lane)

    @functools.cached_property
    def approach_order(self) -> NDArray[np.int32]:
        """[signal, phase, approach]: those that the phase serves (permanent greens aside), then the rest."""
        signal, phase, movement = np.nonzero(self.movement_gain)
        served = np.zeros((*self.has_phase.shape, self.approach_edges.shape[1]), np.bool_)
        served[signal, phase, self.lane_approach[signal, self.movement_lane[signal, movement]]] = True
        return read_only(np.argsort(~served, axis=-1, kind="stable").astype(np.int32))

    @functools.cached_property
    def neighbours(self) -> NDArray[np.bool_]:
        """[signal, signal]: give every junction to its nearest signal by road; these touch. Symmetric."""
        return read_only(geography.neighbours(self.scenario.network, self.approach_edges))

    @functools.cached_property
    def distances(self) -> NDArray[np.float32]:
        """[from signal, to signal]: metres of road, junctions aside, by the shortest way past no other.

        It is infinite where there is no such way, and zero on the diagonal.
        """
        return read_only(geography.distances(self.scenario.network, self.signals))

    @functools.cached_property
    def positions(self) -> NDArray[np.float64]:
        """[signal, xy]: in the network's metres."""
        return read_only(geography.positions(self.scenario.network, self.signals))

    @functools.cached_property
    def movement_turn(self) -> NDArray[np.str_]:
        """[signal, movement]: SUMO's "s", "l", "r", "t" for a U-turn, or "L" and "R" for slight turns."""
        return read_only(geography.turns(self.scenario.network, self.signals, self.movement_lane.shape[1]))

    @functools.cached_property
    def movement_bearing(self) -> NDArray[np.float64]:
        """[signal, movement]: degrees clockwise from north in which its vehicles head at the stop line."""
        return read_only(geography.bearings(self.scenario.network, self.signals, self.movement_lane.shape[1]))

    def _read_cycles(self, phases: Phases | None) -> None:
        counts = dict(zip(self.signal_ids, self.phase_count.tolist(), strict=True))
        if isinstance(phases, Mapping):
            refuse_unknown("controlled signal", phases, counts)
        wanted = phases if isinstance(phases, Mapping) else dict.fromkeys(counts, phases) if phases else {}
        for name, own in wanted.items():
            # One list serves signals of every size, so only the largest must have all that it names.
            most = counts[name] if isinstance(phases, Mapping) else max(counts.values())
            if max(own) >= most or min(own) >= counts[name]:
                count = most if max(own) >= most else counts[name]
                name = name if counts[name] == count else max(counts, key=counts.__getitem__)
                raise InputError(f"phases lists {list(own)}, but the signal {name!r} has 0 to {count - 1}.")
        self.cycles = tuple(
            tuple(phase for phase in wanted.get(name, range(count)) if phase < count)
            for name, count in counts.items()
        )
        self.usable = np.zeros_like(self.has_phase)
        self.next_phase = np.zeros(self.has_phase.shape, np.int32)
        for row, cycle in enumerate(self.cycles):
            self.usable[row, cycle] = True
            self.next_phase[row] = cycle[0]
            self.next_phase[row, cycle[:-1]] = cycle[1:]

    def _read_service(self) -> None:
        signals, movements = self.movement_lane.shape
        self.movement_share = np.zeros((signals, movements), np.float32)
        self.movement_service = np.zeros((*self.has_phase.shape, movements), np.float32)
        self.service = np.zeros((*self.has_phase.shape, self.shape[1]), np.float32)
        for row, signal in enumerate(self.signals):
            movement_counts = Counter(lane for lane, _ in signal.movements)
            for column, ((lane, _), places) in enumerate(signal.movements.items()):
                given = [max(_SERVICE.get(state[i], 0.0) for i in places) for state in signal.plan.greens]
                self.movement_share[row, column] = 1 / movement_counts[lane]
                self.movement_service[row, : len(given), column] = given
        rows, columns = np.nonzero(self.movement_lane >= 0)
        parts = self.movement_service[rows, :, columns] * self.movement_share[rows, columns, None]
        np.add.at(self.service.transpose(0, 2, 1), (rows, self.movement_lane[rows, columns]), parts)

    def _read_crossings(self, least: int) -> None:
        network = self.scenario.network
        links = network.links[network.crossing_links[: None if self.scenario.pedestrians else 0]]
        own = [np.flatnonzero(links["signal"][:, 0] == signal.index).tolist() for signal in self.signals]
        self.crossings = _padded(own, least)
        self.crossing_service = np.zeros((*self.has_phase.shape, self.crossings.shape[1]), np.float32)
        for row, column in zip(*np.nonzero(self.crossings >= 0), strict=True):
            places = links["signal_index"][self.crossings[row, column]]
            for phase, state in enumerate(self.phase_states[row]):
                self.crossing_service[row, phase, column] = np.mean([state[i] in _SERVICE for i in places])

    def _make_tables(self, graph: LaneGraph) -> Bundle:
        """The tables by network lane with which kernels place each vehicle."""
        claims, exits = defaultdict(list), defaultdict(list)
        for row, signal in enumerate(self.signals):
            leaving = set()
            for column, road in enumerate(signal.exits):
                lanes = graph.lanes_of(road)
                leaving.update(lanes)
                if any(graph.turns_out[lane] for lane in lanes):  # a road out of the network resists nothing
                    for lane in lanes:
                        exits[lane].append((row, column, 1 / len(lanes), 0.0))
            for column, stop_lane in enumerate(signal.lanes):
                for lane, distance in graph.approach_lanes(stop_lane, leaving).items():
                    claims[lane].append((row, column, distance))

        members, owners = {}, {}
        for lane, claimed in claims.items():
            members[lane] = [(row, column, 1 / len(claimed), distance) for row, column, distance in claimed]
            owners[lane] = {row: n / len(claimed) for row, n in Counter(c[0] for c in claimed).items()}
        charged = {**owners, **graph.feeders(owners)}
        charges = {lane: [(lane, *item) for item in shares.items()] for lane, shares in charged.items()}

        network, tables = self.scenario.network, {}
        for name, rows, dtype in (
            ("member", members, MEMBER),
            ("exit", exits, MEMBER),
            ("charge", charges, CHARGE),
        ):
            tables[f"first_{name}"], tables[f"{name}s"] = _by_lane(rows, len(network.lanes), dtype)
        accounts: dict[tuple[tuple[int, float], ...], int] = {(): 0}
        shortcuts = np.zeros(len(network.lanes), SHORTCUT)
        for lane, shares in charged.items():
            shortcuts["account"][lane] = accounts.setdefault(tuple(shares.items()), len(accounts))
        for name, rows in (("member", members), ("exit", exits)):
            shortcuts[name][list(rows)] = [own[0] for own in rows.values()]
            shortcuts["has_more"][[lane for lane, own in rows.items() if len(own) > 1]] = True
        payments = [(account, *item) for shares, account in accounts.items() for item in shares]
        return Bundle(
            {},
            {
                **tables,
                "shortcuts": shortcuts,
                "payments": np.array(payments, PAYMENT),
                "stop_lanes": self.stop_lanes,
                "lane_approach": self.lane_approach,
                "service": np.ascontiguousarray(self.service.transpose(0, 2, 1)),
                "crossings": self.crossings,
                "crossing_service": self.crossing_service,
                "speed_limits": np.maximum(network.lanes["speed"], 0.1).astype(np.float32),
                "vehicle_lengths": self.scenario.demand.types["length"].astype(np.float32),
            },
        )

    @functools.cached_property
    def capacity(self) -> NDArray[np.float32]:
        return read_only((self.metres_within(np.inf) / CAR_SPACE).astype(np.float32))


def _padded(rows: Iterable[Sequence[int]], least: int) -> NDArray[np.int32]:
    listed = list(rows)
    width = max(least, *map(len, listed))
    return np.array([[*row, *[-1] * (width - len(row))] for row in listed], np.int32)


def _by_lane(rows: Mapping[int, Any], lanes: int, dtype: Any) -> tuple[NDArray[np.int32], NDArray[Any]]:
    """Lane i's rows are `table[first[i] : first[i + 1]]`."""
    first = np.zeros(lanes + 1, np.int32)
    first[[lane + 1 for lane in rows]] = [len(own) for own in rows.values()]
    return first.cumsum(dtype=np.int32), np.array([row for lane in sorted(rows) for row in rows[lane]], dtype)
