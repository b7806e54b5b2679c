"""LIT (Zheng et al. 2019): a DQN with one branch for each phase."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector import VectorEnv

from trafficenvs.agents.deep_q import StoredPolicy, signal_dqn, signal_layout
from trafficenvs.errors import InputError

# isort: split
import torch
from stable_baselines3 import DQN
from stable_baselines3.common.utils import LinearSchedule
from stable_baselines3.dqn.policies import QNetwork
from torch import nn


class PhaseGate(nn.Module):
    """A shared sigmoid layer, then the current phase's own sigmoid layer and Q-values."""

    def __init__(self, features: int, phases: int, units: int, actions: int) -> None:
        super().__init__()
        self._phases = phases
        self.shared = nn.Linear(features, units)
        # All branches side by side, so that a batch of mixed phases takes one product a layer.
        self.branches, self.heads = nn.Linear(units, phases * units), nn.Linear(units, phases * actions)

    def forward(self, seen: torch.Tensor) -> torch.Tensor:
        gate = seen[:, -self._phases :, None]

        def of_phase(values: torch.Tensor) -> torch.Tensor:
            return (values.unflatten(1, (self._phases, -1)) * gate).sum(1)

        # asinh keeps long queues and waits from saturating the sigmoids, whatever their unit.
        shared = self.shared(seen.asinh()).sigmoid()
        return of_phase(self.heads(of_phase(self.branches(shared)).sigmoid()))


class LitPolicy(StoredPolicy):
    """LIT's network, as a policy for Stable-Baselines3's `DQN`.

    Args:
        phases: The length of the one-hot phase that ends the observation.
        units: In the shared layer and in each branch.
    """

    kind = "LIT"

    def __init__(
        self,
        observation_space: Any,
        action_space: Any,
        lr_schedule: Any,
        *,
        phases: int,
        units: int = 20,
        **keywords: Any,
    ) -> None:
        if phases < 1 or units < 1:
            raise InputError(f"phases and units must be at least 1, not {phases} and {units}.")
        high = observation_space.high if isinstance(observation_space, Box) else np.empty(0)
        if high.ndim != 1 or len(high) <= phases or (high[-phases:] != 1).any():
            raise InputError(
                f'LIT needs a vector that ends with a one-hot phase of {phases}, such as "counts", '
                f"not {observation_space}."
            )
        self.settings = {"phases": phases, "units": units}
        super().__init__(observation_space, action_space, lr_schedule, net_arch=[], **keywords)

    def make_q_net(self) -> QNetwork:
        network: Any = super().make_q_net()
        network.q_net = PhaseGate(network.features_dim, actions=int(network.action_space.n), **self.settings)
        return network.to(self.device)


def lit_dqn(envs: VectorEnv[Any, Any, Any], **settings: Any) -> DQN:
    """An untrained LIT for a batch of SignalCounts-v0. `settings` replace our arguments to `DQN`."""
    phases = signal_layout(envs).has_phase.shape[1]
    last = list(getattr(envs.unwrapped, "feature_names", ()))[-phases:]
    if last != [f"phase {phase}" for phase in range(phases)]:
        raise InputError(f'LIT needs features that end with the one-hot phase, as "counts" does, not {last}.')
    defaults = {
        "gamma": 0.8,
        "exploration_initial_eps": 0.8,
        "exploration_final_eps": 0.2,
        "learning_rate": LinearSchedule(0.02, 0, 1),
        "batch_size": 256,
        "buffer_size": 50_000,
        "train_freq": 1,
        "target_update_interval": 500,
    }
    return signal_dqn(LitPolicy, envs, {"phases": phases}, **defaults | settings)
