"""PPO for the phase network, on signals of any shape and timing at once."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from trafficenvs.agents.phase_network import Sight, Weights, phase_scores, weight_shapes
from trafficenvs.agents.phase_turns import MASKED, SUMMARY_WIDTH, Arena, Choices, Forecasts
from trafficenvs.errors import InputError
from trafficenvs.signals.state import Array

try:
    import torch
except ModuleNotFoundError as error:
    raise InputError("Training needs PyTorch: pip install 'trafficenvs[sb3]'.") from error

_CODE, _WIDTH = 32, 64
_BATCH, _MINIBATCHES = 24_576, 6
_PIECE = 512  # the most signals that go through the network at once
_RATE, _ENTROPY, _CLIP = 3e-3, 0.02, 0.2  # the first two fall to zero


def train(
    arenas: Sequence[Arena],
    decisions: int,
    seed: int,
    start: Weights | None,
    on_update: Callable[[int], object],
) -> dict[str, Array]:
    """The weights after so many `decisions` of a signal. Each is learnt from once: more come cheaply."""
    rng, threads = np.random.default_rng(seed), torch.get_num_threads()
    torch.set_num_threads(1)  # more would only slow products this small
    try:
        learner, done = _Learner(start or _random_weights(rng), rng), 0
        while done < decisions:
            choices, forecasts, count = [], [], 0
            while count < min(_BATCH, decisions):
                turn = arenas[int(rng.integers(len(arenas)))].play(learner.weights, learner.forecast, rng)
                choices.append(turn[0])
                forecasts.append(turn[1])
                count += len(turn[1].targets)
            learner.update(choices, Forecasts(*_joined(forecasts)), 1 - done / decisions)
            on_update(min(count, decisions - done))
            done += count
    finally:
        torch.set_num_threads(threads)
    return learner.weights


class _Learner:
    def __init__(self, start: Weights, rng: np.random.Generator) -> None:
        nn, self._rng = torch.nn, rng
        self._actor = {name: torch.tensor(array, requires_grad=True) for name, array in start.items()}
        self.weights = {name: tensor.detach().numpy() for name, tensor in self._actor.items()}  # not copies
        with torch.random.fork_rng([]):
            torch.manual_seed(rng.integers(2**62))
            self._critic = nn.Sequential(
                nn.Linear(SUMMARY_WIDTH, 96),
                nn.ReLU(True),
                nn.Linear(96, 64),
                nn.ReLU(True),
                nn.Linear(64, 1),
            )
        self._optimizer = torch.optim.Adam([*self._actor.values(), *self._critic.parameters()], fused=True)

    def forecast(self, summaries: Array) -> Array:
        with torch.no_grad():
            return self._critic(torch.from_numpy(summaries))[..., 0].numpy()

    def update(self, turns: Sequence[Choices], forecasts: Forecasts, share_left: float) -> None:
        self._optimizer.param_groups[0]["lr"] = _RATE * share_left
        pieces, rows = _pieces(turns), torch.from_numpy(self._rng.permutation(len(forecasts.targets)))
        order = self._rng.permutation(len(pieces))
        for index, part in enumerate(rows.tensor_split(_MINIBATCHES)):
            self._optimizer.zero_grad()
            own = Forecasts(*(field.index_select(0, part) for field in forecasts))
            (self._critic_loss(own) * (_MINIBATCHES / len(rows))).backward()
            for piece in order[index::_MINIBATCHES]:
                (
                    self._actor_loss(pieces[piece], _ENTROPY * share_left) * (_MINIBATCHES / len(rows))
                ).backward()
            for parameters in (self._actor.values(), self._critic.parameters()):
                torch.nn.utils.clip_grad_norm_(parameters, 1.0, foreach=True)
            self._optimizer.step()

    def _actor_loss(self, choices: Choices, entropy: float) -> Any:
        scores = phase_scores(self._actor, Sight(*choices[:3]), torch.relu_)
        log_chances = scores.masked_fill(~choices.masks, MASKED).log_softmax(1)
        ratios = (log_chances.gather(1, choices.actions[:, None])[:, 0] - choices.log_chances).exp()
        clipped = ratios.clamp(1 - _CLIP, 1 + _CLIP)
        gain = torch.minimum(ratios * choices.advantages, clipped * choices.advantages)
        return entropy * (log_chances.exp() * log_chances).sum() - gain.sum()

    def _critic_loss(self, forecasts: Forecasts) -> Any:
        errors = (self._critic(forecasts.summaries)[:, 0] - forecasts.targets) / forecasts.tolerances
        return torch.nn.functional.huber_loss(errors, torch.zeros_like(errors), reduction="sum", delta=2.0)


def _pieces(turns: Sequence[Choices]) -> list[Choices]:
    """Their rows, dealt into pieces of one shape each."""
    by_shape, pieces = defaultdict(list), []
    for turn in turns:
        by_shape[turn.pools.shape[1:]].append(turn)
    for alike in by_shape.values():
        count = math.ceil(sum(len(turn.actions) for turn in alike) / _PIECE)
        for first in range(count):
            pieces.append(Choices(*_joined([[field[first::count] for field in turn] for turn in alike])))
    return pieces


def _joined(turns: Sequence[Sequence[Array]]) -> list[Any]:
    return [torch.from_numpy(np.concatenate(field)) for field in zip(*turns, strict=True)]


def _random_weights(rng: np.random.Generator) -> dict[str, Array]:
    """Observations are mostly zeros, so the layers that read them start large."""
    gains = {"movement": 2.5, "pooled": 0.7, "phase": 2.0, "own": 1.4, "others": 0.7, "score": 0.1}
    return {
        name: rng.normal(0, gains.get(name, 0) / math.sqrt(shape[0]), shape).astype(np.float32)
        for name, shape in weight_shapes(_CODE, _WIDTH).items()
    }
