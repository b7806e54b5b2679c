"""One learned controller for any network."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from trafficenvs.agents.phase_network import OBSERVED, Sight, load_weights, phase_scores, pools
from trafficenvs.agents.signals import Array, SignalPolicy
from trafficenvs.signals import PHASE_COLUMNS

SHIPPED = Path(__file__).with_name("pretrained.npz")
_WAITS = [PHASE_COLUMNS.index("longest halt"), PHASE_COLUMNS.index("time since green")]
_OVERDUE = 120 / (120 + 60)  # two minutes, as those columns read


class Pretrained(SignalPolicy):
    """The phase that the network scores highest. `weights` is a file of `trafficenvs pretrain`.

    Starving a lone vehicle can lower the total delay. So a phase goes first once it has not been shown for
    two minutes and someone whom it serves has stood for as long.
    """

    def __init__(self, env: Any, weights: str | os.PathLike[str] = SHIPPED) -> None:
        super().__init__(env)
        self._weights, self._pools = load_weights(weights), pools(self.layout)

    def choose(self) -> Array:
        state, controller = self._env.sensed_state, self._env.controller
        phase, free = state.phase.astype(np.int64), np.nonzero(state.may_change)
        wanted = phase.copy()
        if len(free[0]):
            phases, *movements = (self._observe(name, axes=2)[free] for name in OBSERVED)
            sight = Sight(phases, np.concatenate(movements, axis=2), self._pools[free[1], phase[free]])
            by_phase = controller.is_limited and self._env.action_kind == "phase"
            open_to = controller.arrays.masks[free] if by_phase else self.layout.usable[free[1]]
            overdue = (phases[..., _WAITS].min(axis=2) >= _OVERDUE) & (open_to > 0)
            open_to = np.where(overdue.any(axis=1, keepdims=True), overdue, open_to)
            wanted[free] = np.where(open_to, phase_scores(self._weights, sight), -np.inf).argmax(axis=1)
        return self._move_to(wanted, phase, wanted != phase)
