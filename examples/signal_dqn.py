"""What IDQN, MPLight and CoLight share: Stable-Baselines3's DQN on the native engine, and the score on SUMO.

A learner is a PyTorch module with three more members: `features(state)`, `reward`, and the `steps` to train.
It is made from the layout, and maps a batch of (features, signal, phase) to a value for each phase.
"""

import argparse
import time
from functools import partial

import gymnasium
import numpy as np
import torch
from stable_baselines3 import DQN
from stable_baselines3.dqn.policies import DQNPolicy, QNetwork

import trafficenvs
from trafficenvs.experiments.benchmark import FIRST_SEED, SUITES, case_arguments
from trafficenvs.experiments.scoring import estimates
from trafficenvs.wrappers.per_signal import PerSignal
from trafficenvs.wrappers.sb3 import SB3Policy, SB3VecEnv

RULES = ["actuated", "max-wave", "efficient-max-pressure", "advanced-max-pressure"]
SIGNALS_AT_ONCE = 64


def observe(learner, state):
    """For each signal: its number, its phase, then the learner's features in one row."""
    phase = state.phase
    return np.dstack([np.indices(phase.shape)[1], phase, learner.features(state).reshape(*phase.shape, -1)])


class PhaseValues(QNetwork):
    def __init__(self, learner, layout, observation_space, action_space):
        super().__init__(observation_space, action_space, None, features_dim=1)
        self.q_net, self.usable = learner(layout), torch.tensor(layout.usable)

    def forward(self, observations):
        signal, phase = observations[:, :2].long().T
        values = self.q_net(observations[:, 2:], signal, phase)
        # DQN takes no masks. Asking for a phase that the signal may not show keeps the present one.
        return values.where(self.usable[signal], values.gather(1, phase[:, None]))


def train(learner, task, steps, seed=0):
    """The final policy for the environment with the arguments in `task`."""
    torch.set_num_threads(1)  # so small a network gains nothing from more
    # Resampled demand keeps the city's flows, but never repeats the departures that are scored.
    training = task | {"engine": "native", "resample": True, "stagger": True, "threads": 1}
    with gymnasium.make(**training) as env:
        layout = env.unwrapped.layout

    class Policy(DQNPolicy):
        def make_q_net(self):
            return PhaseValues(learner, layout, self.observation_space, self.action_space)

    worlds = max(SIGNALS_AT_ONCE // len(layout.signal_ids), 1)
    envs = SB3VecEnv(PerSignal(gymnasium.make_vec(num_envs=worlds, **training)))
    model = DQN(
        Policy,
        envs,
        learning_rate=lambda remaining: 2e-3 * remaining,
        buffer_size=200_000,
        batch_size=256,
        gamma=0.8,
        train_freq=1,
        target_update_interval=5000,
        exploration_fraction=0.3,
        policy_kwargs={"optimizer_kwargs": {"fused": True}},
        seed=seed,
        device="cpu",
    )
    model.learn(steps)
    envs.close()
    return SB3Policy(model)


def main(learner):
    parser = argparse.ArgumentParser(description=learner.__doc__)
    parser.add_argument("scenario", help="a name or a .sumocfg; with --suite, one of its cases")
    parser.add_argument("--suite", choices=["signals", "resco", "cityflow"], help="whose protocol to follow")
    parser.add_argument("--data", help="for cityflow: the folder with your copy of its files")
    parser.add_argument("--steps", type=int, default=learner.steps, help="decisions of one signal")
    parser.add_argument("--seed", type=int, default=0, help="of the training")
    parser.add_argument("--episodes", type=int, help="to score on, in place of the suite's number")
    parser.add_argument("--rules", nargs="*", default=RULES, help="to score beside it")
    arguments = parser.parse_args()

    suite, task = SUITES[arguments.suite or "signals"], {"scenario": arguments.scenario}
    if arguments.suite or arguments.data:
        task = case_arguments(arguments.suite, arguments.scenario, arguments.data)
    task |= {
        "id": "trafficenvs/Signal-v0",
        "observation": partial(observe, learner),
        "reward": learner.reward,
    }

    began = time.process_time()
    trained = train(learner, task, arguments.steps, arguments.seed)
    print(f"processor seconds of training: {time.process_time() - began:.0f}")
    with gymnasium.make(**task) as sumo:
        for name, policy in [(learner.__name__, trained), *((rule, rule) for rule in arguments.rules)]:
            scores = estimates(
                trafficenvs.evaluate(sumo, policy, arguments.episodes or suite.episodes, FIRST_SEED)
            )
            for metric in (suite.metric, *suite.beside):
                print(f"{metric} of {name} on SUMO: {scores[metric]}")
