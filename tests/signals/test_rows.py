"""The observations `phases` and `movements`, by hand and from the list of vehicles."""

import numpy as np
import pytest

from tests.signals.test_hand_worked import MOVER, QUEUE
from tests.support.signals import both_engines, crossroads, opened
from trafficenvs.signals import MOVEMENT_COLUMNS, PHASE_COLUMNS


def named(columns, row):
    return {name: value for name, value in zip(columns, row.tolist(), strict=True) if value}


def reads(value, half):
    return value / (value + half)


@both_engines
def test_by_hand(tmp_path, engine):
    """After 5 s, three vehicles have stood at the west's red for 4 s. One is 55 m north, at 10 m/s."""
    with opened(scenario=crossroads(tmp_path, *QUEUE, MOVER), engine=engine, observation="phases") as env:
        env.reset(seed=0)
        north, west = (named(PHASE_COLUMNS, row) for row in env.step(0)[0])
        down, across = (named(MOVEMENT_COLUMNS, row) for row in env.unwrapped.observe("movements"))
        assert env.unwrapped.observe("service").tolist() == [[1, 0], [0, 1]]
    timing = {"longest halt at signal": reads(4, 60), "green age": reads(5, 30), "may change": 1}
    flowing = {"lane fullness": reads(1 / 40, 0.5)}
    held = {
        "lane fullness": reads(3 / 40, 0.5),
        "longest halt": reads(4, 60),
        "time since green": reads(5, 60),
    }

    def mover(group, half):
        return {f"{group}moving within 60 m": reads(1, half), f"{group}speeds within 60 m": reads(1, half)}

    phase = timing | mover("all: ", 12) | {"all: queued within 60 m": reads(3, 12), "usable": 1}
    phase |= {"decision interval": 0.5, "lanes served": reads(1, 3)}
    assert north == pytest.approx(phase | flowing | mover("served: ", 6) | {"shown": 1})
    change = {"served: queued within 60 m": reads(3, 6), "clearance": reads(3, 5)}
    assert west == pytest.approx(phase | held | mover("stopped: ", 6) | change)
    movement = timing | {"exists": 1, "share of lane": 1, "exit length": reads(300, 100)}
    assert down == pytest.approx(movement | flowing | mover("", 3) | {"green": 1})
    assert across == pytest.approx(movement | held | {"queued within 60 m": 0.5, "green next": 1})


@both_engines
def test_against_the_vehicles_of_a_jammed_arterial(engine):
    with opened(scenario="arterial", engine=engine, demand_scale=3, observation="movements") as env:
        env.reset(seed=0)
        for _ in range(60):
            seen = env.step([0, 2, 0, 2, 1])[0]
        shell = env.unwrapped
        layout, lanes, rows = shell.layout, shell.scenario.network.lanes, shell.sensed_state.vehicle_rows(0)
        phases, backlog = shell.observe("phases"), shell.sensed_state.backlog[0]
    left, slow = lanes["length"][rows["lane"]] - rows["position"], rows["speed"] < 2
    queued, blocking = np.zeros((2, *layout.movement_lane.shape))
    for row, signal in enumerate(layout.signals):
        for column, (lane, road) in enumerate(signal.movements):
            queued[row, column] = ((rows["lane"] == lane) & slow & (left > 60)).sum()
            at_start = (lanes["edge"][rows["lane"]] == road) & slow & (rows["position"] < 60)
            blocking[row, column] = (
                at_start.sum() / (lanes["edge"] == road).sum() * (road in layout.approach_edges)
            )
    assert queued.any() and blocking.any() and backlog.any()

    flow = layout.movement_service * layout.movement_share[:, None]
    for name, phase_name, values, half in [
        ("queued beyond 60 m", "served: queued beyond 60 m", queued, 6),
        ("queued at exit's start", "queued at exit's start", blocking, 3),
    ]:
        assert seen[..., MOVEMENT_COLUMNS.index(name)] == pytest.approx(reads(values, 3), abs=1e-5)
        summed = reads(np.einsum("spm,sm->sp", flow, values), half)
        assert phases[..., PHASE_COLUMNS.index(phase_name)] == pytest.approx(summed, abs=1e-5)
    assert phases[:, 0, PHASE_COLUMNS.index("all: backlog")] == pytest.approx(reads(backlog, 12), abs=1e-5)
    for column, letter in [("across traffic", "l"), ("to the kerb", "r")]:
        assert (seen[..., MOVEMENT_COLUMNS.index(column)] == (layout.movement_turn == letter)).all()


def test_padding_and_phases_that_are_left_out_are_rows_of_zeros():
    with opened(scenario="town", observation="phases", phases=[0, 2], warm_up=100) as env:
        seen, layout = env.reset(seed=0)[0], env.unwrapped.layout
        assert (seen.any(axis=2) == layout.usable).all()
        assert (env.unwrapped.observe("movements").any(axis=2) == (layout.movement_lane >= 0)).all()
