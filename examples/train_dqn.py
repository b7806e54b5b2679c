"""Stable-Baselines3's DQN controls one signal, on a batch of native worlds."""

import argparse

import gymnasium
from stable_baselines3 import DQN
from stable_baselines3.common.vec_env import VecNormalize

import trafficenvs
from trafficenvs.wrappers.sb3 import SB3Policy, SB3VecEnv

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--steps", type=int, default=200_000)
arguments = parser.parse_args()

task = {"id": "trafficenvs/Signal-v0", "engine": "native", "duration": 900}
envs = VecNormalize(SB3VecEnv(gymnasium.make_vec(num_envs=32, **task)), norm_obs=False, gamma=0.9)
model = DQN(
    "MlpPolicy",
    envs,
    learning_rate=1e-3,
    buffer_size=100_000,
    batch_size=128,
    gamma=0.9,
    train_freq=1,
    gradient_steps=2,
    target_update_interval=1000,
    seed=0,
)


def delay():
    with gymnasium.make(**task) as env:
        return trafficenvs.evaluate(env, SB3Policy(model), seed=1000)[0]["delay"]


print(f"delay before: {delay():.1f}")
model.learn(arguments.steps)
print(f"delay after: {delay():.1f}")
