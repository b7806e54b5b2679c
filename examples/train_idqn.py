"""IDQN, the independent learners of the RESCO benchmark. Needs the extra [sb3]."""

from typing import ClassVar

import numpy as np
import signal_dqn
import torch
from torch import nn

REACH = 200  # metres


def waiting(state):
    """The logarithm keeps the jams of early exploration from drowning all other rewards."""
    return -np.log1p((state.sums_within(REACH).waiting_time.sum(axis=2) + state.backlog_wait) / 200)


class IDQN(nn.Module):
    """Each signal has a network of its own, which learns from that signal's decisions alone."""

    reward: ClassVar = {waiting: 1}
    steps = 750_000

    @staticmethod
    def features(state):
        near, sums = state.within(REACH), state.sums_within(REACH)
        return np.stack(
            [near.moving / 5, near.halted / 5, np.log1p(sums.waiting_time / 50), sums.speed / 50], axis=3
        )

    def __init__(self, layout):
        super().__init__()
        (signals, lanes), self.phases = layout.shape, layout.usable.shape[1]
        self.networks = nn.ModuleList(
            nn.Sequential(
                nn.Linear(4 * lanes + self.phases, 64),
                nn.ReLU(),
                nn.Linear(64, 64),
                nn.ReLU(),
                nn.Linear(64, self.phases),
            )
            for _ in range(signals)
        )

    def forward(self, features, signal, phase):
        seen = torch.cat([features, nn.functional.one_hot(phase, self.phases)], dim=1)
        order = signal.argsort()
        shares = seen[order].split(signal.bincount(minlength=len(self.networks)).tolist())
        values = torch.cat([network(own) for network, own in zip(self.networks, shares, strict=True)])
        return values[order.argsort()]


if __name__ == "__main__":
    signal_dqn.main(IDQN)
