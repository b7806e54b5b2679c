from contextlib import closing

import numpy as np
import pytest

from trafficenvs import InputError, registry

ARTERIAL = {"scenario": "arterial", "duration": 150, "warm_up": 40, "reward": "queue", "demand_scale": 3}


@pytest.mark.parametrize("engine", ["sumo", "native"])
def test_each_signal_has_the_queues_and_rewards_that_its_agent_saw(engine):
    with closing(
        registry.make("Signal-v0", "gymnasium", engine=engine, decision_interval=1, **ARTERIAL)
    ) as env:
        names = env.unwrapped.signal_ids
        for seed in (0, 1):
            env.reset(seed=seed)
            assert env.unwrapped.history(by_signal=True).rows() == []
            paid = np.array([env.step(np.zeros(len(names), int))[4]["rewards"].copy() for _ in range(150)])
        table, whole = env.unwrapped.history(by_signal=True), env.unwrapped.history()
        with pytest.raises(InputError, match="by_signal"):
            env.unwrapped.history(by_signal="no")
    assert table["signal"].tolist() == [*names] * 3
    times, queues, rewards = (table[name].reshape(3, -1) for name in ("time", "queue", "reward"))
    assert times[:, 0].tolist() == [100, 160, 190]
    assert rewards == pytest.approx(np.add.reduceat(paid, [0, 60, 120]), rel=1e-5)
    assert queues == pytest.approx(-rewards / [[60], [60], [30]], rel=0.05)
    assert queues.mean(axis=1) == pytest.approx(whole["queue"])
    assert len(set(queues[-1])) == len(names) > 1


def test_a_batch_has_a_table_for_each_world():
    with closing(registry.make("Signal-v0", "vector", num_envs=2, engine="native", **ARTERIAL)) as env:
        env.reset(seed=0)
        for _ in range(20):
            env.step(np.zeros(env.action_space.shape, int))
        tables = env.unwrapped.history(by_signal=True)
        assert tables[0].rows() != tables[1].rows() == env.unwrapped.history(1, by_signal=True).rows()
        for table, whole in zip(tables, env.unwrapped.history(), strict=True):
            assert table["reward"].sum() == pytest.approx(whole["reward"].sum())
