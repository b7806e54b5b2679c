"""The signals of one world as PettingZoo agents."""

from collections.abc import Mapping
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.envs.parallel import ByAgent, Transition
from trafficenvs.errors import InputError
from trafficenvs.signals import SignalControl
from trafficenvs.signals.task import ControlTask
from trafficenvs.task import Outcome
from trafficenvs.traffic.mixture import Mixture


class SignalAgents:
    """`[world, signal, ...]` arrays as dicts, and back. Agent `signal_i` is `layout.signal_ids[i]`."""

    def __init__(self, control: SignalControl) -> None:
        self.sumo_ids = {f"signal_{row}": name for row, name in enumerate(control.layout.signal_ids)}
        self.names, self.action_space, self._terms = (
            list(self.sumo_ids),
            control.action_space,
            [*control.terms],
        )
        self._never = dict.fromkeys(self.names, False)

    def by_agent(self, batch: NDArray[Any] | dict[str, NDArray[Any]]) -> ByAgent:
        """Copies of the rows of an array, or of a dict of them."""
        if isinstance(batch, dict):
            named = zip(self.names, *(part[0].copy() for part in batch.values()), strict=False)
            return {name: dict(zip(batch, parts, strict=False)) for name, *parts in named}
        rows = batch[0].copy()
        return {name: rows[row] for row, name in enumerate(self.names)}

    def transition(self, outcome: Outcome) -> Transition:
        """From `SignalControl.outcome`."""
        observation, rewards, _, truncated, info = outcome
        names, elapsed, seed = self.names, info["elapsed"].item(0), info["sumo_seed"].item(0)
        masks, deciding, amounts = (
            info["action_mask"][0].copy(),
            info["deciding"].tolist()[0],
            rewards.tolist()[0],
        )
        paid, infos = {}, {}
        for row, name in enumerate(names):
            paid[name] = amounts[row]
            infos[name] = {
                "action_mask": masks[row],
                "deciding": deciding[row],
                "elapsed": elapsed,
                "sumo_seed": seed,
            }
        for key in self._terms:
            for row, amount in enumerate(info[key].tolist()[0]):
                infos[names[row]][key] = amount
        return (
            self.by_agent(observation),
            paid,
            self._never.copy(),
            dict.fromkeys(names, truncated.item(0)),
            infos,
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


class Teams:
    """The agents of each of a task's scenarios."""

    def __init__(self, task: ControlTask) -> None:
        self._each = [SignalAgents(control) for control in task.controls]
        self.largest = max(self._each, key=lambda team: len(team.names))

    def running(self, task: ControlTask) -> SignalAgents:
        """Those of the present episode. An interrupt may have replaced the task."""
        return self._each[task.drawn[0] if len(self._each) > 1 and isinstance(task, Mixture) else 0]
