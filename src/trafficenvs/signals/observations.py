"""The named observations, and users' own. Each gives one signal's space, names and values together."""

import functools
import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple, Protocol

import numpy as np
from gymnasium.spaces import Box, Discrete, MultiDiscrete, Space
from numpy.typing import ArrayLike, NDArray

from trafficenvs import memory
from trafficenvs.engines.base import PLACES, TIMERS
from trafficenvs.errors import InputError
from trafficenvs.jit import Bundle
from trafficenvs.signals import arrivals, crossings, features, readings, row_tables, rows
from trafficenvs.signals.layout import CAR_SPACE, Layout
from trafficenvs.signals.priorities import MODES
from trafficenvs.signals.relief import NO_PHASE, find_relief, relief_arrays
from trafficenvs.signals.routes import Passages
from trafficenvs.signals.state import Array, SignalState, Stage

_PLENTY = 1e9  # the bound of quantities that have none
_SUMO_RL_GAP = 2.5


@dataclass(frozen=True)
class Observation:
    """A user's own observation: `function(state)` gives `[world, signal, ...]`, clipped to the bounds.

    A plain function serves too, with these defaults.
    """

    function: Callable[[SignalState], ArrayLike]
    low: ArrayLike = -_PLENTY
    high: ArrayLike = _PLENTY
    names: Sequence[str] | None = None


class Ranges(Protocol):
    """The options of the observations that depend on distance."""

    @property
    def detection_range(self) -> float: ...
    @property
    def saturation_cuts(self) -> Sequence[float]: ...
    @property
    def cell_length(self) -> float: ...
    @property
    def grid_range(self) -> float: ...


class Reader(NamedTuple):
    """An observation bound to a state. `read` may return the same array each time."""

    space: Space[Any]
    names: list[str]
    read: Callable[[], Array]
    stages: Callable[[], list[Stage]] | None = None  # where kernels alone make `out`
    out: Array | None = None
    detail: int = PLACES  # that those need of the vehicles that are seen


def _traffic(state: SignalState, _: Ranges) -> Reader:
    layout = state.layout
    lanes, phases = _lanes(layout), _phases(layout)
    names = _names(features.BANDS, lanes) + _names(["backlog"], _roads(layout, "approach"))
    names += _names(["queued on"], _roads(layout, "exit"))
    halves = [features.HALF_A_LANE] * len(names)
    names += _names(features.BANDS, phases)
    names += [*_names(["green"], lanes), *phases, "may change", "green age"]
    halves += [features.HALF_A_PHASE] * (len(names) - len(halves))
    every_half = np.tile(np.array(halves, np.float32), layout.shape[0])
    out = memory.zeros((state.num_worlds, layout.shape[0], len(names)), np.float32, "these observations")

    def stages() -> list[Stage]:
        bundles = (
            layout.tables,
            state.seen(),
            state.controller.arrays,
            state.traffic.io,
            state.traffic.backlog,
        )
        return [state.stage(features.traffic, out, every_half, *bundles)]

    if not layout.crossings.size:
        return _from_kernels(state, names, stages, out, PLACES)
    names += _names(["pedestrians", "pedestrians' wait"], _crossings(layout)) + _names(
        ["pedestrians"], phases
    )
    whole = memory.zeros((*out.shape[:2], len(names)), np.float32, "these observations")

    def with_pedestrians() -> list[Stage]:
        appending = state.stage(crossings.append_pedestrians, whole, out, layout.tables, state.traffic.io)
        return [*stages(), appending]

    return _from_kernels(state, names, with_pedestrians, whole, PLACES)


def _by_row(by_phase: bool, state: SignalState, _: Ranges) -> Reader:
    layout = state.layout
    if by_phase:
        places, columns = _phases(layout), row_tables.PHASE_COLUMNS
        fill, tables = rows.phase_rows, row_tables.phase_tables(state.controller)
    else:
        places, columns = _movements(layout), row_tables.MOVEMENT_COLUMNS
        fill, tables = rows.movement_rows, row_tables.movement_tables(state.controller)
    shape = state.num_worlds, layout.shape[0], len(places), len(columns)
    out = memory.zeros(shape, np.float32, "these observations")
    arrays = rows.row_arrays(out, tables["kerb_shares"].shape[2], layout.exit_edges.shape[1], tables)

    def stages() -> list[Stage]:
        walking = [crossings.queue_pedestrians] if layout.crossings.size else []
        return [
            state.stage(rows.survey_rows, arrays, layout.tables, state.seen(TIMERS), state.traffic.backlog),
            *(state.stage(queue, arrays, layout.tables, state.traffic.io) for queue in walking),
            state.stage(fill, arrays, state.controller.arrays, state.traffic.io),
        ]

    return _from_kernels(state, _names(places, list(columns)), stages, out, TIMERS)


def _arrivals(state: SignalState, _: Ranges) -> Reader:
    layout, columns = state.layout, list(arrivals.ARRIVAL_COLUMNS)
    shape = state.num_worlds, *layout.movement_lane.shape, len(columns)
    out = memory.zeros(shape, np.float32, "these observations")
    arrays = arrivals.arrival_arrays(out, layout)

    def stages() -> list[Stage]:
        bundles = layout.tables, state.seen(TIMERS), state.traffic.io
        return [state.stage(arrivals.arrival_rows, arrays, *bundles)]

    return _from_kernels(state, _names(_movements(layout), columns), stages, out, TIMERS)


def _from_kernels(
    state: SignalState, names: list[str], stages: Callable[[], list[Stage]], out: Array, detail: int
) -> Reader:
    def read() -> Array:
        state.run_stages(stages())
        return out

    return Reader(Box(0, 1, out.shape[2:], np.float32), names, read, stages, out, detail)


def _service(state: SignalState, _: Ranges) -> Reader:
    layout = state.layout
    service = layout.movement_service * layout.usable[..., None]
    out = np.broadcast_to(service, (state.num_worlds, *service.shape))
    return Reader(
        Box(0, 1, out.shape[2:], np.float32), _names(_phases(layout), _movements(layout)), lambda: out
    )


def _with_phase(label: str, attribute: str, counted: bool, state: SignalState, _: Ranges) -> Reader:
    """One of the state's arrays, then the phase."""
    layout, signed = state.layout, attribute == "pressure"
    names = _names([label], _movements(layout) if signed else _lanes(layout))
    most = math.ceil(layout.capacity.max() * CAR_SPACE) + 1 if counted else _PLENTY  # a vehicle a metre
    high = np.array([most] * len(names) + [1] * len(_phases(layout)), np.float32)
    low = np.where(np.arange(len(high)) < len(names) * signed, -high, np.float32(0))

    def read() -> Array:
        return np.concatenate((np.minimum(getattr(state, attribute), most), state.phase_one_hot), axis=2)

    return Reader(Box(low, high), names + _phases(layout), read)


def _saturation(state: SignalState, ranges: Ranges) -> Reader:
    layout, detection_range = state.layout, float(ranges.detection_range)
    shape = layout.approach_edges.shape
    storage, (signal, lane) = np.zeros(shape), np.nonzero(layout.has_lane)
    np.add.at(
        storage,
        (signal, layout.lane_approach[signal, lane]),
        layout.metres_within(detection_range)[signal, lane],
    )
    gauges = Bundle(
        {
            "counts": np.zeros((state.num_worlds, *shape)),
            "levels": np.zeros((state.num_worlds, *shape), np.int64),
        },
        {
            "storage": np.maximum(storage / CAR_SPACE, 1),
            "order": layout.approach_order,
            "cuts": np.array(ranges.saturation_cuts, np.float64),
        },
    )

    def read() -> Array:
        state.run(
            features.saturation, gauges, layout.tables, state.seen(), state.controller.arrays, detection_range
        )
        return gauges.levels

    names = [f"saturation: approach {place}, served first" for place in range(shape[1])]
    return Reader(MultiDiscrete([len(gauges.cuts) + 1] * shape[1]), names, read)


def _saturation_index(state: SignalState, ranges: Ranges) -> Reader:
    levels, base = _saturation(state, ranges), len(ranges.saturation_cuts) + 1
    if (states := base ** len(levels.names)) >= 2**63:
        raise InputError(f'{len(levels.names)} approaches are too many for one integer; use "saturation".')
    powers = base ** np.arange(len(levels.names))[::-1]
    return Reader(Discrete(states), ["saturation levels as digits"], lambda: levels.read() @ powers)


def _grids(state: SignalState, ranges: Ranges) -> Reader:
    layout, cell = state.layout, float(ranges.cell_length)
    shape = (len(features.PLANES), layout.shape[1], math.ceil(ranges.grid_range / cell - 1e-9))
    out = memory.zeros((state.num_worlds, layout.shape[0], *shape), np.float32, "these grids")
    highs = np.array([1, features.TOP_SPEED, state.priorities.heaviest, 1, len(MODES) - 1], np.float32)
    places = [f"{lane}, cell {place}" for lane, place in product(_lanes(layout), range(shape[2]))]

    def read() -> Array:
        modes = state.weighing()
        state.run(features.grids, out, layout.tables, state.seen(), state.controller.arrays, modes, cell)
        return out

    high = np.broadcast_to(highs[:, None, None], shape).copy()
    return Reader(Box(np.zeros_like(high), high), _names(features.PLANES, places), read)


def _sumo_rl(state: SignalState, _: Ranges) -> Reader:
    layout = state.layout
    lengths = layout.scenario.network.lanes["length"][layout.stop_lanes].astype(np.float32)
    names = [*_phases(layout), "may change", *_names(["density", "queue"], _lanes(layout))]

    def read() -> Array:
        last = state.survey().readings
        count, halted = last[:, readings.LAST_VEHICLES], last[:, readings.LAST_HALTED]
        each = (_SUMO_RL_GAP + last[:, readings.LAST_LENGTH] / np.maximum(count, 1)) / lengths
        parts = state.phase_one_hot, state.may_change[..., None], count * each, halted * each
        return np.minimum(np.concatenate(parts, axis=2), 1)

    return Reader(Box(0, 1, (len(names),), np.float32), names, read)


def _flows(state: SignalState, _: Ranges) -> Reader:
    layout, passages = state.layout, Passages(state.layout)
    out = np.zeros((state.num_worlds, *layout.movement_lane.shape), np.float32)
    counted: list[Any] = [None] * state.num_worlds

    def read() -> Array:
        for world, departures in enumerate(state.traffic.departures):
            if departures is not counted[world]:
                hours = (state.traffic.end[world] - layout.scenario.begin) / 3600
                out[world], counted[world] = (
                    passages.vehicles_by_movement(departures.table) / hours,
                    departures,
                )
        return out

    return Reader(Box(0, _PLENTY, out.shape[2:], np.float32), _names(["flow"], _movements(layout)), read)


def _timing(state: SignalState, _: Ranges) -> Reader:
    names = ["phase", "coming phase", "green age", "may change", "deciding"]
    out = np.zeros((state.num_worlds, state.layout.shape[0], len(names)), np.float32)

    def read() -> Array:
        parts = state.phase, state.coming_phase, state.green_age, state.may_change, state.deciding
        for column, values in enumerate(parts):
            out[..., column] = values
        return out

    phases = state.layout.has_phase.shape[1]
    low, high = np.array([[0, 0, -_PLENTY, 0, 0], [phases, phases, _PLENTY, 1, 1]], np.float32)
    return Reader(Box(low, high), names, read)


def _relief(state: SignalState, _: Ranges) -> Reader:
    layout, arrays = state.layout, relief_arrays(state.layout, state.num_worlds)
    out = np.zeros((state.num_worlds, layout.shape[0], 2), np.float32)

    def read() -> Array:
        bundles = layout.tables, state.seen(TIMERS), state.controller.arrays, state.traffic.io
        state.run(find_relief, out, arrays, *bundles)
        return out

    low, high = np.array([[NO_PHASE, 0], [layout.has_phase.shape[1], 1]], np.float32)
    return Reader(Box(low, high), ["phase waited for", "overdue"], read)


OBSERVATIONS: dict[str, Callable[[SignalState, Ranges], Reader]] = {
    "traffic": _traffic,
    "phases": functools.partial(_by_row, True),
    "movements": functools.partial(_by_row, False),
    "arrivals": _arrivals,
    "service": _service,
    "counts": functools.partial(_with_phase, "vehicles", "vehicles", True),
    "queues": functools.partial(_with_phase, "halted", "halted", True),
    "waiting-times": functools.partial(_with_phase, "waiting time", "waiting_time", False),
    "pressure": functools.partial(_with_phase, "pressure", "pressure", False),
    "weights": functools.partial(_with_phase, "weight", "weight", False),
    "saturation": _saturation,
    "saturation-index": _saturation_index,
    "grids": _grids,
    "sumo-rl": _sumo_rl,
    "mode": lambda state, _: Reader(Discrete(len(MODES)), ["mode"], lambda: state.mode),
    "flows": _flows,
    "timing": _timing,
    "relief": _relief,
}


def users_own(given: Any, state: SignalState) -> Reader:
    """The space follows from one call of the function, on empty roads."""
    own = given if isinstance(given, Observation) else Observation(given)
    batch, first = (state.num_worlds, state.layout.shape[0]), np.shape(own.function(state))
    if first[:2] != batch:
        raise InputError(f"An observation must be shaped [world, signal, ...]: {batch} and on, not {first}.")
    shape = first[2:] or (1,)
    try:
        low, high = (np.broadcast_to(bound, shape).astype(np.float32) for bound in (own.low, own.high))
        space = Box(low, high)
    except ValueError as error:
        raise InputError(f"The bounds do not fit an observation of shape {shape}: {error}") from None
    names = [f"feature {index}" for index in range(low.size)] if own.names is None else list(own.names)
    if len(names) != low.size:
        raise InputError(f"The observation has {low.size} values but {len(names)} names.")

    def read() -> NDArray[np.float32]:
        values = np.asarray(own.function(state), np.float32)
        if values.shape != first or np.isnan(values).any():
            raise InputError(f"The observation must keep its shape {first} and hold no NaN; got {values!r}.")
        return np.clip(values.reshape(batch + shape), low, high)

    return Reader(space, names, read)


def _names(labels: Iterable[str], places: list[str]) -> list[str]:
    return [f"{label}: {place}" for label, place in product(labels, places)]


def _numbered(word: str, count: int) -> list[str]:
    return [f"{word} {index}" for index in range(count)]


def _phases(layout: Layout) -> list[str]:
    return _numbered("phase", layout.has_phase.shape[1])


def _is_alone(layout: Layout) -> bool:
    """One signal's features carry SUMO's ids; several signals share numbered ones."""
    return layout.shape[0] == 1 and layout.common is None


def _lanes(layout: Layout) -> list[str]:
    return list(layout.lane_ids[0]) if _is_alone(layout) else _numbered("lane", layout.shape[1])


def _roads(layout: Layout, word: str) -> list[str]:
    edges, ids = getattr(layout, f"{word}_edges"), layout.scenario.network.edge_ids
    return [ids[edge] for edge in edges[0]] if _is_alone(layout) else _numbered(word, edges.shape[1])


def _crossings(layout: Layout) -> list[str]:
    if not _is_alone(layout):
        return _numbered("crossing", layout.crossings.shape[1])
    network = layout.scenario.network
    return [network.lane_ids[lane] for lane in network.crossings[layout.crossings[0]]]


def _movements(layout: Layout) -> list[str]:
    if not _is_alone(layout):
        return _numbered("movement", layout.movement_lane.shape[1])
    lanes, exits = _lanes(layout), _roads(layout, "exit")
    pairs = zip(layout.movement_lane[0], layout.movement_exit[0], strict=True)
    return [f"{lanes[lane]} to {exits[road]}" for lane, road in pairs]
