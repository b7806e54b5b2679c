"""What the papers' deep Q-networks share. The algorithm itself is Stable-Baselines3's DQN."""

import os
from typing import Any, ClassVar, Self

from gymnasium.spaces import Box, Discrete
from gymnasium.vector import VectorEnv

from trafficenvs.agents.storage import load_learner, save_learner
from trafficenvs.errors import InputError
from trafficenvs.wrappers.per_signal import PerSignal
from trafficenvs.wrappers.sb3 import SB3VecEnv

# isort: split
# After our adapter, which names the extra to install when these are missing.
import torch
from stable_baselines3 import DQN
from stable_baselines3.common.vec_env import VecNormalize
from stable_baselines3.dqn.policies import DQNPolicy


class StoredPolicy(DQNPolicy):
    """A DQN policy whose file holds plain arrays, where Stable-Baselines3's own holds pickles."""

    kind: ClassVar[str]
    settings: dict[str, Any]  # the subclass's own arguments

    def save(self, path: str | os.PathLike[str], overwrite: bool = False) -> None:
        """Write the Q-network to exactly `path`. The replay buffer and the optimiser are left out."""
        seen: Any = self.observation_space
        weights = {name: tensor.cpu().numpy() for name, tensor in self.q_net.state_dict().items()}
        settings = {"actions": int(self.q_net.action_space.n), "network": self.settings}
        save_learner(path, self.kind, settings, weights | {"low": seen.low, "high": seen.high}, overwrite)

    @classmethod
    def load(cls, path: str | os.PathLike[str], device: Any = "cpu") -> Self:
        """The saved policy, for `SB3Policy`."""
        settings, arrays = load_learner(path, cls.kind, ["low", "high"])
        try:
            spaces = Box(arrays.pop("low"), arrays.pop("high")), Discrete(settings["actions"])
            policy = cls(*spaces, cls._dummy_schedule, **settings["network"])
            weights = {name: torch.from_numpy(array) for name, array in arrays.items()}
            for network in (policy.q_net, policy.q_net_target):
                network.load_state_dict(weights)
        except (AssertionError, KeyError, TypeError, ValueError, RuntimeError) as error:
            raise InputError(f"{path} is damaged: {error}") from error
        return policy.to(device)


def signal_dqn(
    policy: type[StoredPolicy], envs: VectorEnv[Any, Any, Any], network: dict[str, Any], **settings: Any
) -> DQN:
    """A DQN whose one network serves every signal of `envs`, on rewards scaled by their running spread."""
    scaled = VecNormalize(SB3VecEnv(PerSignal(envs)), norm_obs=False, gamma=settings["gamma"])
    # With networks this small, Adam's loop over the tensors would take a third of each update.
    network = {"optimizer_kwargs": {"fused": True}} | network | settings.pop("policy_kwargs", {})
    # The target can follow no more often than the worlds step.
    settings["target_update_interval"] = max(settings["target_update_interval"], scaled.num_envs)
    return DQN(policy, scaled, policy_kwargs=network, **settings)


def signal_layout(envs: Any) -> Any:
    if not isinstance(envs, VectorEnv) or not hasattr(envs.unwrapped, "layout"):
        raise InputError(f"Expected what gymnasium.make_vec returns for a signal id, not {envs}.")
    return envs.unwrapped.layout
