"""Train PPO on the native engine, then score it on SUMO beside the city's own programme.

Needs the extras [sb3] and, for the RESCO cities, [resco]. All signals of the network share one policy.
"""

import argparse

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

import trafficenvs
from trafficenvs.wrappers.per_signal import PerSignal
from trafficenvs.wrappers.sb3 import SB3Policy, SB3VecEnv

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--scenario", default="cologne1")
parser.add_argument("--steps", type=int, default=1_000_000, help="decisions of one signal")
parser.add_argument("--worlds", type=int, default=64)
parser.add_argument("--episodes", type=int, default=3, help="to score on")
parser.add_argument("--masks", action="store_true", help="use sb3-contrib's MaskablePPO")
arguments = parser.parse_args()
torch.set_num_threads(1)  # so small a network gains nothing from more

# Resampled demand keeps the city's flows, but never repeats the departures that are scored below.
envs = gymnasium.make_vec(
    "trafficenvs/Signal-v0", arguments.worlds, scenario=arguments.scenario, engine="native", resample=True
)
model = (MaskablePPO if arguments.masks else PPO)(
    "MlpPolicy",
    VecNormalize(SB3VecEnv(PerSignal(envs)), norm_obs=False, gamma=0.95),
    n_steps=64,
    batch_size=512,
    n_epochs=4,
    gamma=0.95,
    gae_lambda=0.9,
    learning_rate=lambda remaining: 2e-3 * remaining,
    seed=0,
)
model.learn(arguments.steps)

with gymnasium.make("trafficenvs/Signal-v0", scenario=arguments.scenario) as sumo:
    for name, policy in {"program": "program", "ppo": SB3Policy(model)}.items():
        episodes = trafficenvs.evaluate(sumo, policy, arguments.episodes, seed=1_000_000)
        print(f"delay of {name} on SUMO: {np.mean([episode['delay'] for episode in episodes]):.1f}")
