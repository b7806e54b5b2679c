"""MPLight: pressures in, and phases that compete in pairs as in FRAP. Needs the extra [sb3]."""

from typing import ClassVar

import signal_dqn
import torch
from torch import nn

WIDTH = 20


class MPLight(nn.Module):
    """One network for all signals. A phase's value is the sum of its scores against each of the others."""

    reward: ClassVar = {"pressure": 0.1}
    steps = 1_500_000

    @staticmethod
    def features(state):
        return state.pressure / 5

    def __init__(self, layout):
        super().__init__()
        self.phases = layout.usable.shape[1]
        self.green = torch.tensor(layout.movement_service, dtype=torch.float32)
        # [signal, phase, movement], less the movements that always go, up to the last phase in use.
        count = max(map(max, layout.cycles)) + 1
        self.serves = torch.tensor(layout.movement_gain[:, :count], dtype=torch.float32)
        # [signal, phase, rival]
        self.overlap = (self.serves @ self.serves.mT > 0).long()
        self.is_rival = torch.tensor(layout.usable[:, None, :count]) & ~torch.eye(count, dtype=torch.bool)

        self.movement = nn.Sequential(nn.Linear(2, WIDTH), nn.ReLU(), nn.Linear(WIDTH, WIDTH), nn.ReLU())
        self.own, self.rival = nn.Linear(WIDTH, WIDTH), nn.Linear(WIDTH, WIDTH, bias=False)
        self.relation = nn.Embedding(2, WIDTH)
        self.score = nn.Sequential(nn.Linear(WIDTH, WIDTH), nn.ReLU(), nn.Linear(WIDTH, 1))

    def forward(self, pressure, signal, phase):
        demand = self.serves[signal] @ self.movement(
            torch.stack([pressure, self.green[signal, phase]], dim=2)
        )
        pairs = (self.own(demand)[:, :, None] + self.rival(demand)[:, None]).relu()
        scores = self.score(pairs * self.relation(self.overlap[signal]))[..., 0]
        values = (scores * self.is_rival[signal]).sum(dim=2)
        return nn.functional.pad(values, (0, self.phases - values.shape[1]))


if __name__ == "__main__":
    signal_dqn.main(MPLight)
