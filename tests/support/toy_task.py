"""A task small enough to follow by hand: walk right until a goal that the seed sets."""

from dataclasses import dataclass

import numpy as np
from gymnasium import spaces

from trafficenvs.checks import number, whole_number
from trafficenvs.errors import InputError
from trafficenvs.options import Options, option
from trafficenvs.task import Outcome, Task


@dataclass(frozen=True, kw_only=True)
class WalkOptions(Options):
    stride_cost: float = option(1.0, number)


class Walk(Task):
    """Each action is a stride of 1 to 3; the last is masked on odd positions. The goal is 3 + seed % 7."""

    reset_options = {"start": whole_number}  # noqa: RUF012
    feature_names = ("position", "goal")

    def __init__(self, num_worlds, **arguments):
        self.num_worlds, self.options = num_worlds, WalkOptions(**arguments)
        self.observation_space = spaces.Box(0, 20, (2,), np.float32)
        self.action_space = spaces.Discrete(3)
        flags = np.zeros((2, num_worlds), bool)
        info = {"action_mask": np.ones((num_worlds, 3), np.int8), "terms": {"left": np.zeros(num_worlds)}}
        self.out = Outcome(np.zeros((num_worlds, 2), np.float32), np.zeros(num_worlds), *flags, info)

    def reset(self, worlds, seeds, options):
        self.out.observation[worlds] = [(options.get("start", 0), 3 + seed % 7) for seed in seeds]
        self.out.reward[worlds] = 0
        return self._report()

    def step(self, actions, active):
        if ((actions < 0) | (actions > 2))[active].any():
            raise InputError("The action is outside Discrete(3).")
        self.out.observation[active, 0] += actions[active] + 1
        self.out.reward[active] = -self.options.stride_cost * (actions[active] + 1)
        return self._report()

    def _report(self):
        position, goal = self.out.observation.T
        self.out.terminated[:] = position >= goal
        self.out.info["action_mask"][:, 2] = position % 2 == 0
        self.out.info["terms"]["left"][:] = goal - position
        return self.out

    def action_masks(self):
        return self.out.info["action_mask"]

    def observe(self, name):
        return self.out.observation[:, self.feature_names.index(name)]

    def metrics(self, world):
        return dict(zip(self.feature_names, self.out.observation[world].tolist(), strict=True))

    def snapshot(self):
        return self.out.observation.copy()

    def restore(self, snapshot):
        self.out.observation[:] = snapshot
        self._report()

    def render(self, world):
        return np.full((48, 64, 3), 10 * self.out.observation[world, 0], np.uint8)
