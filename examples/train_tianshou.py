"""Tianshou's DQN controls one signal, under action masks."""

import argparse

import gymnasium
import numpy as np
import torch
from tianshou.algorithm import DQN
from tianshou.algorithm.modelfree.dqn import DiscreteQLearningPolicy
from tianshou.algorithm.optim import AdamOptimizerFactory
from tianshou.data import Batch, Collector, VectorReplayBuffer
from tianshou.env import DummyVectorEnv
from tianshou.trainer import OffPolicyTrainerParams
from tianshou.utils.net.common import Net

import trafficenvs
from trafficenvs.wrappers.masks import MaskInObservation

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=50_000)
arguments = parser.parse_args()
torch.manual_seed(0)
np.random.seed(0)  # noqa: NPY002  (Tianshou explores with NumPy's global generator)


def make_env():
    env = gymnasium.make("trafficenvs/Signal-v0", engine="native", duration=900)
    return MaskInObservation(gymnasium.wrappers.TransformReward(env, lambda reward: 0.05 * reward))


env, envs = make_env(), DummyVectorEnv([make_env] * 16)
network = Net(
    state_shape=env.observation_space["obs"].shape, action_shape=env.action_space.n, hidden_sizes=[64, 64]
)
policy = DiscreteQLearningPolicy(model=network, action_space=env.action_space, eps_training=0.1)
algorithm = DQN(
    policy=policy,
    optim=AdamOptimizerFactory(lr=1e-3),
    gamma=0.9,
    n_step_return_horizon=3,
    target_update_freq=100,
)


def delay():
    def greedy(observation, info):
        return policy(Batch(obs=Batch([observation]), info={})).act[0]

    return trafficenvs.evaluate(env, greedy, seed=1000)[0]["delay"]


print(f"delay before: {delay():.1f}")
envs.seed(0)
algorithm.run_training(
    OffPolicyTrainerParams(
        training_collector=Collector(
            algorithm, envs, VectorReplayBuffer(50_000, len(envs)), exploration_noise=True
        ),
        max_epochs=1,
        epoch_num_steps=arguments.steps,
        collection_step_num_env_steps=160,
        update_step_num_gradient_steps_per_sample=0.1,
        batch_size=128,
        show_progress=False,
    )
)
print(f"delay after: {delay():.1f}")
