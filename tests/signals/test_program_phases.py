"""What agents observe, and the metrics count, while a signal runs its own program."""

import itertools

import pytest

from tests.support.signals import both_engines, crossroads, flow, opened
from trafficenvs import InputError, evaluate

# A cycle of 40 s in which the same all-red follows both greens.
PHASES = [("Gr", 10), ("yr", 3), ("rr", 7), ("rG", 10), ("ry", 3), ("rr", 7)]


@both_engines
def test_a_clearance_belongs_to_the_green_that_it_leads_to(engine, tmp_path):
    scenario = crossroads(tmp_path, flow("down", 20), phases=PHASES, end=80)
    with opened(scenario=scenario, engine=engine, observation="timing", decision_interval=1) as env:
        env.reset(seed=0, options={"program": True})
        rows = [env.step(0)[0].tolist() for _ in range(80)]
    runs = [(key, len(list(run))) for key, run in itertools.groupby((row[0], row[2] >= 0) for row in rows)]
    assert runs == [((0, True), 10), ((1, False), 10), ((1, True), 10), ((0, False), 10)] * 2


@pytest.mark.parametrize("interval", [1, 5, 15, 135])
def test_cycles_are_counted_however_seldom_the_lights_are_read(interval, tmp_path):
    scenario = crossroads(tmp_path, flow("down", 20), phases=PHASES, end=405)
    with opened(scenario=scenario, decision_interval=interval) as env:
        assert evaluate(env, "program")[0]["cycles"] == 10


def test_a_warm_up_leaves_the_phase_where_the_program_is(tmp_path):
    scenario = crossroads(tmp_path, flow("down", 20), phases=PHASES, end=400)
    with opened(
        scenario=scenario, observation="timing", decision_interval=1, warm_up=155, duration=80
    ) as env:
        phase, _, age, *_ = env.reset(seed=0, options={"program": True})[0]
        assert phase == 0 and age < 0  # in the second all-red of the fourth cycle
        assert evaluate(env, "program")[0]["cycles"] == 2


def test_the_option_is_a_flag():
    with opened() as env, pytest.raises(InputError, match="True or False"):
        env.reset(options={"program": "False"})
