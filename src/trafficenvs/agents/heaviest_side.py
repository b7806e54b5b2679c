"""DITLCS as a whole controller: its network times the greens, and its modes favour the heaviest side."""

from typing import Any

import numpy as np

from trafficenvs.agents.policies import Policy
from trafficenvs.agents.signals import Array, SignalPolicy
from trafficenvs.checks import flag, number
from trafficenvs.errors import InputError
from trafficenvs.signals.features import MODE, POSITION, SPEED, WEIGHT
from trafficenvs.signals.priorities import EMERGENCY, FAIR, PRIORITY


class Ditlcs(SignalPolicy):
    """`network` keeps or switches, but the phase that serves the greatest weight gets more green.

    In the emergency mode the signal goes round to that phase and stays. In the priority mode, that phase
    outlasts the network's wish to switch by up to `extension` seconds for a priority vehicle that is due.
    Like the other rules, it leaves a green that moves nobody while others wait.

    Args:
        network: A policy for Gymnasium's interfaces of SignalPriority-v0, such as a trained `ditlcs_dqn`.
        learnt_fair: It learnt in the fair mode, and so is shown that mode's grids.
    """

    action_kinds = ("switch",)

    def __init__(self, env: Any, network: Policy, extension: float = 10.0, learnt_fair: bool = True) -> None:
        super().__init__(env)
        if not callable(network):
            raise InputError(f"network must be a callable(observation, info), not {network!r}.")
        self.network, self.extension = network, number("extension", extension)
        self.learnt_fair, self._held = flag("learnt_fair", learnt_fair), np.zeros(1)

    def choose(self) -> Array:
        state, controller = self._env.sensed_state, self._env.controller
        grids = self._observe("grids", axes=3)
        wishes = np.reshape(self.network(self._shown(grids), {"action_mask": controller.arrays.masks}), -1)
        wishes = wishes.reshape(state.phase.shape) > 0
        weights = np.where(self.layout.usable, self._by_phase("weights", self.layout.service), -np.inf)
        is_heaviest = weights.take(self._places_of(state.phase)) >= weights.max(axis=2)
        extended = (state.mode == PRIORITY) & is_heaviest & wishes & self._awaited(grids)
        self._held = np.where(state.may_change, self._held + extended * controller.decision_interval, 0)
        switch = wishes & ~(extended & (self._held <= self.extension))
        relief = self._relief()[0] >= 0
        return (np.where(state.mode == EMERGENCY, ~is_heaviest | relief, switch) & state.may_change).astype(
            int
        )

    def _shown(self, grids: Array) -> Array:
        if self.learnt_fair:
            grids = grids.copy()
            grids[:, :, WEIGHT], grids[:, :, MODE] = grids[:, :, POSITION], FAIR
        return grids

    def _awaited(self, grids: Array) -> Array:
        """Whether a priority vehicle will, at its speed, reach the green in the extension."""
        state = self._env.sensed_state
        metres = (np.arange(grids.shape[4]) + 0.5) * self._env.options.cell_length
        due = (grids[:, :, WEIGHT] > 1) & (metres <= grids[:, :, SPEED] * self.extension)
        return (due.any(axis=3) & self.layout.opens[self._signals, state.phase]).any(axis=2)
