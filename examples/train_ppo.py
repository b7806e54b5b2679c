"""Train PPO on the native engine, then score it on SUMO beside the city's own program.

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

STEPS = 600_000
SIGNALS_AT_ONCE = 64


def train(task, steps=STEPS, worlds=None, masks=False, seed=0):
    """The final policy for Signal-v0 with the arguments in `task`."""
    torch.set_num_threads(1)  # so small a network gains nothing from more
    # Resampled demand keeps the city's flows, but never repeats the departures that are scored.
    training = task | {"id": "trafficenvs/Signal-v0", "engine": "native", "resample": True}
    with gymnasium.make(**training) as env:
        worlds = worlds or max(SIGNALS_AT_ONCE // len(env.unwrapped.signal_ids), 1)
    envs = SB3VecEnv(PerSignal(gymnasium.make_vec(num_envs=worlds, **training)))
    model = (MaskablePPO if masks else PPO)(
        "MlpPolicy",
        VecNormalize(envs, norm_obs=False, gamma=0.9),
        n_steps=64,
        batch_size=512,
        n_epochs=4,
        gamma=0.9,
        gae_lambda=0.8,
        learning_rate=lambda remaining: 3e-3 * remaining,
        seed=seed,
    )
    model.learn(steps)
    envs.close()
    return SB3Policy(model)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="cologne1")
    parser.add_argument("--steps", type=int, default=STEPS, help="decisions of one signal")
    parser.add_argument("--worlds", type=int, help=f"default: enough for {SIGNALS_AT_ONCE} signals")
    parser.add_argument("--episodes", type=int, default=3, help="to score on")
    parser.add_argument("--masks", action="store_true", help="use sb3-contrib's MaskablePPO")
    arguments = parser.parse_args()

    task = {"scenario": arguments.scenario}
    trained = train(task, arguments.steps, arguments.worlds, arguments.masks)
    with gymnasium.make("trafficenvs/Signal-v0", **task) as sumo:
        for name, policy in {"program": "program", "ppo": trained}.items():
            episodes = trafficenvs.evaluate(sumo, policy, arguments.episodes, seed=1_000_000)
            print(f"delay of {name} on SUMO: {np.mean([episode['delay'] for episode in episodes]):.1f}")


if __name__ == "__main__":
    main()
