"""The columns of `phases` and `movements`, and the fixed tables from which their kernels fill them."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trafficenvs.jit.packs import WIDTH
from trafficenvs.signals.controller import Controller
from trafficenvs.signals.features import HALF_A_LANE, HALF_A_PHASE
from trafficenvs.signals.layout import CAR_SPACE, Layout
from trafficenvs.signals.rows import CONDITIONS, TRAFFIC, as_packs

PHASE_COLUMNS = (
    *(f"{group}: {name}" for group in ("served", "stopped", "all") for name in TRAFFIC),
    *CONDITIONS,
    *("usable", "shown", "may change", "clearance", "decision interval"),
    *("lanes served", "giving way", "into own red"),
)
MOVEMENT_COLUMNS = (
    *TRAFFIC,
    *CONDITIONS,
    *("exists", "green", "may change", "green next", "share of lane"),
    *("across traffic", "to the kerb", "exit length"),
)
# What reads as 0.5: vehicles, vehicles, a share, seconds, a share, and three times in seconds.
_HALF_CONDITIONS = (3, 6, 0.5, 60, 0.5, 60, 60, 30)
_HALF_A_SIGNAL, _HALF_A_STEP, _HALF_THE_LANES, _HALF_AN_EXIT = 12.0, 5.0, 3.0, 100.0
Tables = dict[str, NDArray[Any]]


def phase_tables(controller: Controller) -> Tables:
    """For `survey_rows` and `phase_rows`."""
    layout = controller.layout
    flow = layout.movement_service * layout.movement_share[:, None]  # [signal, phase, movement], in lanes
    loss = np.maximum(flow[:, :, None] - flow[:, None], 0) @ layout.from_lane[:, None]
    lanes, exit_service = flow.sum(axis=2), flow @ layout.to_exit
    giving_way = (flow * (layout.movement_service < 1)).sum(axis=2) / np.maximum(lanes, 1e-9)
    stages = (controller.arrays.changes >= 0) * controller.clearance[:, None, None]
    facts = _facts(
        loss.shape[:3],
        1,
        np.eye(loss.shape[1]),
        0,
        _squashed(stages.sum(axis=3), _HALF_A_STEP),
        _squashed(controller.decision_interval, _HALF_A_STEP),
        _squashed(lanes[:, None], _HALF_THE_LANES),
        giving_way[:, None],
        _squashed((exit_service * _red_ahead(layout)).sum(axis=2)[:, None], 1),
    )
    weights = {"service": layout.service, "loss": loss, "opens": layout.opens, "exit_service": exit_service}
    tables = _common(layout, HALF_A_PHASE, facts) | weights
    if layout.crossings.size:
        tables |= _with_crossings_as_lanes(layout, tables)
    return tables | {name: _floats(tables[name]) for name in weights}


def movement_tables(controller: Controller) -> Tables:
    """For `survey_rows` and `movement_rows`."""
    layout, service = controller.layout, controller.layout.movement_service
    turns = np.isin(layout.movement_turn, ["l", "L"]), np.isin(layout.movement_turn, ["r", "R"])
    across, kerb = turns[::-1] if layout.scenario.network.left_hand else turns
    lengths = np.take_along_axis(_exit_lengths(layout), layout.movement_exit, axis=1)
    facts = _facts(
        service.shape,
        1,
        service,
        0,
        np.take_along_axis(service, layout.next_phase[..., None], axis=1),
        layout.movement_share[:, None],
        (across | (layout.movement_turn == "t"))[:, None],
        kerb[:, None],
        _squashed(lengths[:, None], _HALF_AN_EXIT),
    )
    usable = np.where(layout.has_phase[..., None], service * layout.usable[..., None], -1).transpose(0, 2, 1)
    is_best = usable == usable.max(axis=2, keepdims=True)
    return _common(layout, HALF_A_LANE, facts) | {
        "kerb_shares": _lanes_beside_crossings(layout),
        "movement_count": (layout.movement_lane >= 0).sum(axis=1),
        "movement_lane": layout.movement_lane,
        "movement_exit": layout.movement_exit,
        # [signal, movement, place]: first the phases that give it its best green
        "best": np.ascontiguousarray(np.argsort(~is_best, axis=2, kind="stable"), np.int32),
        "best_count": np.ascontiguousarray(is_best.sum(axis=2)),
    }


def _common(layout: Layout, half: float, facts: NDArray[Any]) -> Tables:
    signals, approaches = layout.approach_edges.shape
    beside = (layout.lane_approach[..., None] == layout.lane_approach[:, None]).sum(axis=2)
    return {
        "lane_count": layout.has_lane.sum(axis=1),
        "exit_count": (layout.exit_edges >= 0).sum(axis=1),
        "backlog_group": np.arange(signals)[:, None] * approaches + layout.lane_approach,
        "backlog_share": _floats(1 / beside),
        # The share of it that one car fills.
        "lane_space": _floats(1 / np.maximum(layout.capacity, 1)),
        "exit_space": _floats(CAR_SPACE / np.maximum(_exit_lengths(layout), CAR_SPACE)),
        "kerb_shares": np.zeros((signals, 0, layout.shape[1]), np.float32),  # [signal, crossing, lane]
        "halves": as_packs(_floats([[half] * WIDTH, [_HALF_A_SIGNAL] * WIDTH, _HALF_CONDITIONS])),
        "units": as_packs(np.eye(WIDTH, dtype=np.float32)),
        "facts": as_packs(facts),
    }


def _with_crossings_as_lanes(layout: Layout, tables: Tables) -> Tables:
    """Each crossing becomes one more lane, after the padding, and has no backlog."""
    service, (signals, lanes), count = layout.crossing_service, layout.shape, layout.crossings.shape[1]
    always = np.where(layout.usable[..., None], service, 1).min(axis=1, keepdims=True)
    added = {
        "service": service,
        "loss": np.maximum(service[:, :, None] - service[:, None], 0),
        "opens": service > always,
    }
    longer = {name: np.concatenate((tables[name], more), axis=-1) for name, more in added.items()}
    for name in ("backlog_group", "backlog_share", "lane_space"):
        longer[name] = np.pad(tables[name] * layout.has_lane, ((0, 0), (0, count)))
    shares = np.broadcast_to(np.eye(count, lanes + count, lanes), (signals, count, lanes + count))
    return longer | {"lane_count": np.full(signals, lanes + count), "kerb_shares": _floats(shares)}


def _lanes_beside_crossings(layout: Layout) -> NDArray[np.float32]:
    """[signal, crossing, lane]: equal shares for the lanes that have their greens only with the crossing."""
    opens, walk = layout.opens & layout.usable[..., None], layout.crossing_service.transpose(0, 2, 1) > 0
    beside = (walk @ opens) & ~(~walk @ opens)
    beside = np.where(beside.any(axis=2, keepdims=True), beside, walk @ opens)
    return _floats(beside / np.maximum(beside.sum(axis=2, keepdims=True), 1))


def _red_ahead(layout: Layout) -> NDArray[Any]:
    """[signal, phase, exit]: where the exit leads to the signal's own lanes, the share that is red."""
    roads = np.take_along_axis(layout.approach_edges, layout.lane_approach, axis=1)
    ahead = (roads[..., None] == layout.exit_edges[:, None]) & layout.has_lane[..., None]
    return (layout.service == 0) @ (ahead / np.maximum(ahead.sum(axis=1, keepdims=True), 1))


def _exit_lengths(layout: Layout) -> NDArray[np.float64]:
    return layout.scenario.network.edges["length"][layout.exit_edges]


def _facts(shape: tuple[int, ...], *columns: ArrayLike) -> NDArray[np.float32]:
    """[signal, phase shown, row, column]."""
    return _floats(np.stack([np.broadcast_to(column, shape) for column in columns], axis=3))


def _squashed(values: Any, half: float) -> Any:
    return values / (values + half)


def _floats(values: ArrayLike) -> NDArray[np.float32]:
    return np.ascontiguousarray(values, np.float32)
