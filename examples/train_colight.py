"""CoLight: each signal attends to the five nearest, itself among them. Needs the extra [sb3]."""

from typing import ClassVar

import numpy as np
import signal_dqn
from scipy.spatial.distance import cdist
from torch import nn

NEAREST, HEADS, WIDTH = 5, 4, 64


class CoLight(nn.Module):
    """One network for all signals, with one layer of attention."""

    reward: ClassVar = {"queue": 0.1}
    steps = 750_000

    @staticmethod
    def features(state):
        """[world, signal, neighbour, feature]. The nearest neighbour is the signal itself."""
        positions = state.layout.positions
        nearest = cdist(positions, positions).argsort(axis=1)[:, :NEAREST]
        return np.dstack([state.vehicles / 5, state.phase_one_hot])[:, nearest]

    def __init__(self, layout):
        super().__init__()
        phases = layout.usable.shape[1]
        self.inputs = layout.shape[1] + phases
        self.embed = nn.Sequential(
            nn.Linear(self.inputs, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU()
        )
        self.attention = nn.MultiheadAttention(WIDTH, HEADS, batch_first=True)
        self.values = nn.Sequential(nn.ReLU(), nn.Linear(WIDTH, phases))

    def forward(self, features, signal, phase):
        neighbours = self.embed(features.unflatten(1, (-1, self.inputs)))
        heard, _ = self.attention(neighbours[:, :1], neighbours, neighbours)
        return self.values(heard[:, 0])


if __name__ == "__main__":
    signal_dqn.main(CoLight)
