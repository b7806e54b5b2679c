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
            rows = zip(self.names, *(part[0].copy() for part in batch.values()), strict=False)
            return {name: dict(zip(batch, parts, strict=False)) for name, *parts in rows}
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
        except (KeyError, TypeError, OverflowError):
            due = zip(self.names, deciding[0].tolist(), strict=True)
            return np.array(
                [[self._checked(given, name) if is_due or name in given else 0 for name, is_due in due]]
            )

    def _checked(self, given: Mapping[str, Any], name: str) -> int:
        if name not in given:
            raise InputError(f"{name} has a decision to make, but was given no action.")
        action = given[name]
        if (
            np.ndim(action)
            or np.asarray(action).dtype.kind not in "iub"
            or not 0 <= action < self.action_space.n
        ):
            raise InputError(f"The action {action!r} for {name} is outside {self.action_space}.")
        return int(action)
