"""A fuzzy controller of green times, of the kind that DITLCS faced. Its sets and rules are ours."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from trafficenvs.agents.signals import Array, SignalPolicy
from trafficenvs.checks import finite_array, positive

# Seconds of green, by the vehicles on the green lanes (down) and the queue at red (across): few, some, many.
GREENS = ((5, 5, 5), (25, 20, 15), (60, 45, 35))


class FuzzyGreen(SignalPolicy):
    """Goes round the cycle, and ends a green once it has had the time that nine fuzzy rules now give it.

    The inputs are the vehicles within `reach` metres on the busiest green lane, and the longest queue at red.
    Each is *few* at zero, *some* at `some` and *many* from three times that, and a blend between. A rule
    counts as the product of its two memberships. A green that moves nobody while others wait ends at once.
    """

    def __init__(self, env: Any, greens: ArrayLike = GREENS, some: float = 2.0, reach: float = 50.0) -> None:
        super().__init__(env)
        self.greens = finite_array("greens", greens, (3, 3), "[vehicles at green, queue at red]")
        self.some, self.reach = positive("some", some), positive("reach", reach)

    def green_times(self) -> Array:
        """`[world, signal]`: the seconds that the green now shown should last."""
        state, layout = self._env.sensed_state, self.layout
        near, far = state.split_at(self.reach)
        opened, waiting = (each[self._signals, state.phase] for each in (layout.opens, layout.betters.any(2)))
        at_green, at_red = (near.vehicles * opened).max(axis=2), ((near.halted + far.halted) * waiting).max(2)
        return np.einsum(
            "gws,gr,rws->ws", self._memberships(at_green), self.greens, self._memberships(at_red)
        )

    def choose(self) -> Array:
        phase, coming, age, may_change = self._timing()
        over = (age >= self.green_times()) | (self._relief()[0] >= 0)
        return self._move_to(coming, phase, may_change & over & (coming != phase))

    def _memberships(self, vehicles: Array) -> Array:
        return np.array([np.interp(vehicles, (0, self.some, 3 * self.some), peak) for peak in np.eye(3)])
