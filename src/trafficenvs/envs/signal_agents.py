"""The signals of one world as PettingZoo agents."""

from collections.abc import Mapping
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.envs.parallel import ByAgent, Transition
from trafficenvs.errors import InputError
from trafficenvs.signals import SignalControl
from trafficenvs.task import Outcome


class SignalAgents:
    """`[world, signal, ...]` arrays as dicts, and back. Agent `signal_i` is `layout.signal_ids[i]`."""

    def __init__(self, control: SignalControl) -> None:
        self.sumo_ids = {f"signal_{row}": name for row, name in enumerate(control.layout.signal_ids)}
        self.names, self.action_space, self._terms = (
            list(self.sumo_ids),
            control.action_space,
            [*control.terms],
        )

    def by_agent(self, batch: NDArray[Any] | dict[str, NDArray[Any]]) -> ByAgent:
        """Copies of the rows of an array, or of a dict of them."""
        if isinstance(batch, dict):
            parts = {key: self.by_agent(part) for key, part in batch.items()}
            return {name: {key: rows[name] for key, rows in parts.items()} for name in self.names}
        return dict(zip(self.names, batch[0].copy(), strict=False))

    def transition(self, outcome: Outcome) -> Transition:
        """From `SignalControl.outcome`."""
        names, (observation, rewards, _, truncated, info) = self.names, outcome
        elapsed, seed = info["elapsed"].item(0), info["sumo_seed"].item(0)
        infos = [
            {"action_mask": mask, "deciding": deciding, "elapsed": elapsed, "sumo_seed": seed}
            for deciding, mask in zip(
                info["deciding"][0].tolist(), info["action_mask"][0].copy(), strict=False
            )
        ]
        for key in self._terms:
            for entries, value in zip(infos, info[key][0].tolist(), strict=False):
                entries[key] = value
        return (
            self.by_agent(observation),
            dict(zip(names, rewards[0].tolist(), strict=False)),
            dict.fromkeys(names, False),
            dict.fromkeys(names, truncated.item(0)),
            dict(zip(names, infos, strict=False)),
        )

    def actions(self, given: Mapping[str, Any], deciding: NDArray[np.bool_]) -> NDArray[np.int64]:
        """`[1, signal]`. A signal that is not `deciding` needs no action."""
        try:
            return np.array([[index(given[name]) for name in self.names]], np.int64)
        except (KeyError, IndexError, TypeError, OverflowError):
            return np.array(
                [[self._checked(given, *row) for row in zip(self.names, deciding[0], strict=True)]]
            )

    def _checked(self, given: Mapping[str, Any], name: str, deciding: bool) -> int:
        if name not in given and deciding:
            raise InputError(f"{name} has a decision to make, but was given no action.")
        action = given.get(name, 0)
        if (
            not isinstance(action, int | np.integer | np.bool_ | np.ndarray)
            or action not in self.action_space
        ):
            raise InputError(f"The action {action!r} for {name} is outside {self.action_space}.")
        return int(action)
