"""The PettingZoo shell of the signal ids: the task's arrays, seen by agent."""

from collections.abc import Mapping
from operator import index
from typing import Any

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray

from trafficenvs.envs.parallel import ByAgent, ParallelShell, Transition
from trafficenvs.errors import InputError, unknown_name
from trafficenvs.signals import SignalControl


class SignalAgents:
    """World 0 of a `SignalControl` as dicts by agent. Agent `signal_i` is `layout.signal_ids[i]`."""

    def __init__(self, control: SignalControl) -> None:
        self._control = control
        self.sumo_ids = {f"signal_{row}": name for row, name in enumerate(control.layout.signal_ids)}
        self.names = list(self.sumo_ids)

    def by_agent(self, batch: NDArray[Any]) -> ByAgent:
        """Copies of the rows of a `[world, signal, ...]` array."""
        return dict(zip(self.names, batch[0].copy(), strict=False))

    def rewards(self) -> ByAgent:
        return dict(zip(self.names, self._control.reward[0].tolist(), strict=False))

    def infos(self) -> ByAgent:
        control, ledger = self._control, self._control.ledger
        elapsed, seed = ledger.elapsed.item(0), ledger.seeds.item(0)
        infos = [
            {"action_mask": mask, "deciding": deciding, "elapsed": elapsed, "sumo_seed": seed}
            for deciding, mask in zip(control.deciding[0].tolist(), control.masks[0].copy(), strict=False)
        ]
        for key, paid in control.terms.items():
            for info, value in zip(infos, paid[0].tolist(), strict=False):
                info[key] = value
        return dict(zip(self.names, infos, strict=False))

    def actions(self, given: Mapping[str, Any]) -> NDArray[np.int64]:
        """`[1, signal]`. A signal that is not deciding needs no action."""
        try:
            return np.array([[index(given[name]) for name in self.names]], np.int64)
        except (KeyError, IndexError, TypeError, OverflowError):
            deciding = self._control.deciding[0]
            return np.array([[self._checked(given, *row) for row in zip(self.names, deciding, strict=True)]])

    def _checked(self, given: Mapping[str, Any], name: str, deciding: bool) -> int:
        if not isinstance(given, Mapping):
            raise InputError(f"step takes a dict from agents to actions, not {given!r}.")
        if name not in given and deciding:
            raise InputError(f"{name} has a decision to make, but was given no action.")
        action, space = given.get(name, 0), self._control.action_space
        if np.ndim(action) or np.asarray(action).dtype.kind not in "iub" or not 0 <= action < space.n:
            raise InputError(f"The action {action!r} for {name} is outside {space}.")
        return int(action)


class SignalParallelEnv(ParallelShell):
    """Each signal is an agent. All share one padded observation space and one action space."""

    def __init__(self, task: Any, render_mode: str | None = None, **arguments: Any) -> None:
        super().__init__(task, render_mode, **arguments)
        self._control: SignalControl = self.task.control
        self._view = SignalAgents(self._control)
        self.sumo_ids, self.possible_agents = self._view.sumo_ids, list(self._view.names)
        self.observation_spaces = dict.fromkeys(self.possible_agents, self._control.observation_space)
        self.action_spaces = dict.fromkeys(self.possible_agents, self._control.action_space)
        self._active = np.ones(1, np.bool_)

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observe(self, name: str) -> ByAgent:
        """Any named observation, by agent."""
        self._require_reset()
        return self._view.by_agent(self._control.observe(name))

    def action_masks(self) -> ByAgent:
        """The legal actions, by agent."""
        self._require_reset()
        return self._view.by_agent(self._control.masks)

    def _begin(self, seed: int, options: Mapping[str, Any]) -> tuple[ByAgent, ByAgent]:
        self.task.reset(np.zeros(1, np.intp), [seed], options)
        self.agents = list(self.possible_agents)
        return self._view.by_agent(self._control.observation), self._view.infos()

    def _advance(self, actions: ByAgent) -> Transition:
        view = self._view
        if isinstance(actions, dict) and not actions.keys() <= view.sumo_ids.keys():
            raise unknown_name(
                "agent", next(name for name in actions if name not in view.sumo_ids), view.names
            )
        ended = self.task.step(view.actions(actions), self._active).truncated.item(0)
        if ended:
            self.agents = []
        never, truncated = dict.fromkeys(view.names, False), dict.fromkeys(view.names, ended)
        return view.by_agent(self._control.observation), view.rewards(), never, truncated, view.infos()
