"""DITLCS (Kumar, Rahman and Dhakad 2021): a convolutional DQN on grids of positions, speeds and weights."""

from typing import Any

from gymnasium.spaces import Box
from gymnasium.vector import VectorEnv

from trafficenvs.agents.deep_q import StoredPolicy, signal_dqn, signal_layout
from trafficenvs.errors import InputError

# isort: split
import torch
from stable_baselines3 import DQN
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from stable_baselines3.common.utils import LinearSchedule
from torch import nn

_SMALLEST_SIDE = 6  # that leaves the second convolution something to cover
# For `ditlcs_dqn`, in place of ours.
PAPERS_SETTINGS: dict[str, Any] = {
    "gamma": 0.99,
    "learning_rate": 1e-4,
    "buffer_size": 2000,
    "tau": 0.001,
    "target_update_interval": 1,
}


class GridConvolutions(BaseFeaturesExtractor):
    """16 filters of 4×4 with stride 2, then 32 of 2×2, over `[plane, lane, cell]`."""

    def __init__(self, space: Box) -> None:
        if not isinstance(space, Box) or len(space.shape) != 3:
            raise InputError(f'DITLCS needs one signal\'s "grids" observation, not {space}.')
        planes, *sides = space.shape
        # Empty lanes and cells are added where the stride would leave the last real one unseen.
        lanes, cells = (max(side + side % 2, _SMALLEST_SIDE) for side in sides)
        super().__init__(space, 32 * (lanes // 2 - 2) * (cells // 2 - 2))
        self.layers = nn.Sequential(
            nn.ZeroPad2d((0, cells - sides[1], 0, lanes - sides[0])),
            nn.Conv2d(planes, 16, 4, stride=2),
            nn.LeakyReLU(),
            nn.Conv2d(16, 32, 2),
            nn.LeakyReLU(),
            nn.Flatten(),
        )

    def forward(self, grids: torch.Tensor) -> torch.Tensor:
        # log1p brings speeds and an ambulance's weight near to the scale of the Boolean planes.
        return self.layers(grids.log1p().contiguous(memory_format=torch.channels_last))


class DitlcsPolicy(StoredPolicy):
    """DITLCS's network, as a policy for Stable-Baselines3's `DQN`: convolutions, then 128 and 64 units."""

    kind = "DITLCS"

    def __init__(self, observation_space: Any, action_space: Any, lr_schedule: Any, **keywords: Any) -> None:
        self.settings = {}
        super().__init__(
            observation_space,
            action_space,
            lr_schedule,
            features_extractor_class=GridConvolutions,
            net_arch=[128, 64],
            activation_fn=nn.LeakyReLU,
            **keywords,
        )


def ditlcs_dqn(envs: VectorEnv[Any, Any, Any], **settings: Any) -> DQN:
    """An untrained DITLCS for a batch of SignalPriority-v0. `settings` replace our arguments to `DQN`."""
    signal_layout(envs)
    defaults = {
        "gamma": 0.9,
        "batch_size": 64,
        "learning_rate": LinearSchedule(1e-3, 0, 1),
        "buffer_size": 20_000,
        "train_freq": 1,
        "target_update_interval": 2000,
    }
    return signal_dqn(DitlcsPolicy, envs, {}, **defaults | settings)
