"""Ctrl-C at any moment costs the running episode, and nothing more."""

import sys
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np
import pytest

import trafficenvs
from trafficenvs.registry import ENVIRONMENTS, make
from trafficenvs.wrappers.sensor_noise import SensorNoise

SOURCE = str(Path(trafficenvs.__file__).parent)
SMALL = {
    "Routing-v0": {"engine": "native", "duration": 60},
    "SignalRouting-v0": {"engine": "native", "duration": 60, "signal_policy": "webster"},
    "Navigation-v0": {"engine": "native", "duration": 100},
    "JobShop-v0": {"jobs": 40, "utilization": 2},
    "JobShopDirect-v0": {"jobs": 10},
    "DigitGame-v0": {"max_moves": 20},
}


@contextmanager
def interrupting(at_line):
    """Raise KeyboardInterrupt before the library runs its line number `at_line`. Yields the count so far."""
    lines = [0]

    def trace(frame, event, _):
        if not frame.f_code.co_filename.startswith(SOURCE):
            return None
        lines[0] += event == "line"
        if lines[0] == at_line:
            raise KeyboardInterrupt
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield lines
    finally:
        sys.settrace(before)


def work(env):
    """Resets, steps, the end of an episode, and the calls that only read."""
    episodes = trafficenvs.evaluate(env, "random", getattr(env, "num_envs", 1))
    env.restore(env.snapshot())
    return episodes


def check_interrupts(name, interface, count, **arguments):
    """Each interrupt meets a new environment, whose arrays have yet to grow."""

    def opened():
        return closing(make(name, interface, 3, **arguments))

    with opened() as env:
        expected = work(env)
    with opened() as env, interrupting(-1) as lines:
        work(env)
    for line in np.geomspace(1, lines[0] * 0.9, count).astype(int) + np.arange(count):
        with opened() as env:
            with pytest.raises(KeyboardInterrupt), interrupting(line):
                work(env)
            np.testing.assert_equal(work(env), expected, f"after line {line}")


EVERY_SHELL = [(name, interface) for name, entry in ENVIRONMENTS.items() for interface in entry.interfaces]


@pytest.mark.parametrize("count", [4, pytest.param(40, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("name", "interface"), EVERY_SHELL)
def test_a_reset_after_an_interrupt_gives_a_fresh_environments_episode(name, interface, count):
    check_interrupts(name, interface, count, **SMALL.get(name, {"engine": "native", "duration": 60}))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "interface"), [("Signal-v0", "vector"), ("Routing-v0", "pettingzoo")])
def test_the_same_on_sumo(name, interface):
    check_interrupts(name, interface, 8, duration=30)


def test_an_interrupted_episode_cannot_go_on_but_its_sensors_and_snapshots_serve_again():
    env = SensorNoise(make("Signal-v0", "gymnasium", engine="native", duration=100), missed=0.5)
    env.reset(seed=0)
    for _ in range(8):
        env.step(0)
    moment, expected = env.unwrapped.snapshot(), env.step(1)
    with pytest.raises(KeyboardInterrupt), interrupting(20):
        env.step(1)
    for call in (lambda: env.step(1), env.unwrapped.metrics):
        with pytest.raises(trafficenvs.InputError, match="interrupted"):
            call()
    env.unwrapped.restore(moment)
    np.testing.assert_equal(env.step(1), expected)
