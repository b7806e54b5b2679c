"""A user's function, run with TraCI inside the worker."""

import pickle
import sys
import threading

import pytest

from tests.support.signals import opened
from trafficenvs import EngineError, InputError, UnsupportedError


def play(env, steps):
    return [env.step(step // 3 % 2)[1] for step in range(steps)]


@pytest.fixture
def env():
    with opened(engine="sumo", duration=300) as made:
        made.reset(seed=0)
        play(made, 8)
        yield made


def test_reading_tells_what_the_environment_sees_and_changes_nothing(env):
    inner, lane = env.unwrapped, "north-centre_0"
    moment = inner.snapshot()
    seen = inner.traci(lambda traci: (traci.simulation.getTime(), traci.vehicle.getIDCount()))
    assert seen == (40, inner.metrics()["running"])
    assert inner.traci(lambda traci: traci.lane.getMaxSpeed(lane)) == pytest.approx(13.89)
    rewards = play(env, 10)
    inner.restore(moment)
    assert play(env, 10) == rewards
    assert "libsumo" not in sys.modules


def test_changes_survive_snapshots_and_pickling(env):
    inner = env.unwrapped
    before = inner.snapshot()
    inner.traci(lambda traci: traci.edge.setMaxSpeed("north-centre", 1.0))
    after, copy = inner.snapshot(), pickle.loads(pickle.dumps(inner))
    slowed = play(env, 10)
    assert play(copy, 10) == slowed
    copy.close()
    inner.restore(before)
    assert play(env, 10) != slowed
    inner.restore(after)
    assert play(env, 10) == slowed


@pytest.mark.parametrize("emissions", [False, True])
def test_a_removed_vehicle_is_discarded_and_an_added_one_is_no_trip(emissions):
    def swap(traci):
        traci.vehicle.remove(traci.vehicle.getIDList()[0])
        traci.route.add("extra", ["north-centre", "centre-south"])
        traci.vehicle.add("extra", "extra")

    with opened(engine="sumo", duration=300, emissions=emissions) as env:
        env.reset(seed=0)
        play(env, 8)
        before = env.unwrapped.metrics()
        env.unwrapped.traci(swap)
        after = env.unwrapped.metrics()
        assert (after["running"], after["discarded"]) == (before["running"] - 1, 1)
        play(env, 2)
        in_sumo = env.unwrapped.traci(lambda traci: traci.vehicle.getIDCount())
        assert (env.unwrapped.metrics()["running"], env.unwrapped.metrics()["discarded"]) == (in_sumo - 1, 1)


def test_a_function_that_fails_costs_no_episode(env):
    inner, lock = env.unwrapped, threading.Lock()
    for function, cause in [
        (lambda traci: traci.lane.getLength("nowhere"), "TraCIException.*nowhere"),
        (lambda traci: traci.trafficlight.getAllProgramLogics("centre"), "cannot leave"),
        (lambda traci: lock, "cannot be sent"),
        ("getTime", "takes a function"),
    ]:
        with pytest.raises(InputError, match=cause):
            inner.traci(function)
    moment, rewards = inner.snapshot(), play(env, 3)
    inner.restore(moment)
    assert play(env, 3) == rewards


def test_only_the_environment_may_step(env):
    with pytest.raises(EngineError, match="stepped the simulation"):
        env.unwrapped.traci(lambda traci: traci.simulationStep())


def test_each_world_of_a_batch_answers():
    with opened(interface="vector", num_envs=2, engine="sumo") as env:
        seeds = env.reset(seed=0)[1]["sumo_seed"].tolist()
        assert env.unwrapped.traci(lambda traci: int(traci.simulation.getOption("seed"))) == seeds
        assert env.unwrapped.traci(lambda traci: int(traci.simulation.getOption("seed")), 1) == seeds[1]


def test_the_native_engine_has_no_traci():
    with opened() as env, pytest.raises(UnsupportedError, match='engine="sumo"'):
        env.reset(), env.unwrapped.traci(print)
