from tests.support.toy_task import Walk
from trafficenvs.envs.single import TaskEnv
from trafficenvs.wrappers.masks import MaskInObservation


def test_the_mask_travels_with_the_observation():
    env = MaskInObservation(TaskEnv(Walk))
    assert env.reset(seed=0)[0]["mask"].tolist() == [1, 1, 1]
    observation = env.step(0)[0]
    assert (observation["obs"].tolist(), observation["mask"].tolist()) == ([1, 3], [1, 1, 0])
    assert env.observation_space.contains(observation)
