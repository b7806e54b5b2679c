"""Experience for training the phase network: each scenario in turn plays a few minutes, and is judged."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from scipy.special import log_softmax

from trafficenvs.agents.phase_network import OBSERVED, USABLE, Sight, Weights, phase_scores, pools
from trafficenvs.scenario import Scenario
from trafficenvs.signals import ARRIVAL_COLUMNS, MOVEMENT_COLUMNS, PHASE_COLUMNS, SignalTask
from trafficenvs.signals.features import HALF_A_LANE
from trafficenvs.signals.state import Array

MASKED = -1e9
_MOVEMENT_COLUMNS = (*MOVEMENT_COLUMNS, *ARRIVAL_COLUMNS)
SUMMARY_WIDTH = 2 * len(PHASE_COLUMNS) + 2 * len(_MOVEMENT_COLUMNS) + 4
_SHOWN, _HALT = map(PHASE_COLUMNS.index, ("shown", "longest halt at signal"))
_GREEN, _SHARE, _WAITED = map(_MOVEMENT_COLUMNS.index, ("green", "share of lane", "waited 0 s"))
_VEHICLE_SECONDS = 100  # in a unit of the reward `delay`

_STEPS, _WORLDS_OF_ONE_SIGNAL = 24, 24  # of a turn
# Seconds in which a weight falls to 1/e: of a later cost, and of what happened rather than the forecast.
_HORIZON, _TRUST = 180.0, 30.0
_NEIGHBOURS = 0.5  # how much their costs count beside a signal's own
# The further vehicles that a queued one counts as, at each mark of its wait. This is why nobody starves.
_IMPATIENCE = np.array([0, 0, 0.15, 0.7, 1.6, 3, 5, 8], np.float32)
_LOCKED = 300 / (300 + 60)  # a halt of five minutes, as its column reads


class Choices(NamedTuple):
    """A row for each decision at which a signal had a choice. The first three are its `Sight`."""

    phases: Any
    movements: Any
    pools: Any
    masks: Any
    actions: Any
    log_chances: Any
    advantages: Any


class Forecasts(NamedTuple):
    """A row for each decision: what the critic saw, what it should have said, and how exactly it could."""

    summaries: Any
    targets: Any
    tolerances: Any


class Arena:
    """A batch of one scenario, given as arguments of `Signal-v0`."""

    def __init__(self, arguments: Mapping[str, Any]) -> None:
        scenario = Scenario.load(arguments["scenario"])
        self._worlds = math.ceil(_WORLDS_OF_ONE_SIGNAL / math.sqrt(max(len(scenario.network.programs), 1)))
        own = {"scenario": scenario, "engine": "native", "threads": 1, "observation": OBSERVED[0]}
        self._task = SignalTask(self._worlds, **{**arguments, **own})
        self._control = control = self._task.control
        self._interval, self._pools = control.controller.decision_interval, pools(control.layout)
        apart = np.minimum(control.layout.distances, control.layout.distances.T)
        self._concern = np.where(apart > 0, _NEIGHBOURS * np.isfinite(apart), 1).astype(np.float32)
        self._is_over, self._tolerance = True, 0.5

    def play(
        self, weights: Weights, critic: Callable[[Array], Array], rng: np.random.Generator
    ) -> tuple[Choices, Forecasts]:
        """One turn. The signals choose at random, by the softmax of their scores."""
        if self._is_over:
            self._reset(rng)
        control, everyone = self._control, np.ones(self._worlds, np.bool_)
        sights, rewards = [self._sight()], [control.reward.flatten()]
        decisions: list[tuple[Array, Array, Array]] = []
        while len(decisions) < _STEPS and not control.ledger.ended.any():
            mask = control.masks.reshape(control.reward.size, -1) > 0
            scores = np.where(mask, phase_scores(weights, sights[-1]), MASKED)
            actions = (scores + rng.gumbel(size=scores.shape)).argmax(axis=1)
            self._task.step(actions.reshape(self._worlds, -1), everyone)
            decisions.append((mask, scores, actions))
            sights.append(self._sight())
            rewards.append(control.reward.flatten())
        seen = Sight(*map(np.stack, zip(*sights, strict=True)))
        masks, scores, actions = map(np.stack, zip(*decisions, strict=True))
        # Worlds that have locked up teach nothing more.
        halts = seen.phases[-1, ..., _HALT].reshape(self._worlds, -1).max(axis=1)
        self._is_over = control.ledger.ended.any() or np.median(halts) > _LOCKED

        delayed = np.array(rewards, np.float32) * np.float32(-_VEHICLE_SECONDS / self._interval)
        costs = delayed + _impatience(seen)
        excess, forecasts = self._judge(seen, costs, critic)
        taken = np.take_along_axis(log_softmax(scores, axis=2), actions[..., None], 2)[..., 0]
        fields = *(each[:-1] for each in seen), masks, actions, taken, self._advantages(excess, costs)
        free = masks.sum(axis=2) > 1
        return Choices(*(each[free] for each in fields)), forecasts

    def _reset(self, rng: np.random.Generator) -> None:
        self._task.reset(np.arange(self._worlds), rng.integers(2**62, size=self._worlds).tolist(), {})
        self._usual = np.zeros(self._control.reward.size, np.float32)
        self._load = self._control.observe("flows").sum(axis=2).ravel() / 1800

    def _sight(self) -> Sight:
        control = self._control
        movements = np.concatenate([control.observe(name) for name in OBSERVED[1:]], axis=3)
        own = self._pools[np.arange(len(self._pools)), control.state.phase]
        return Sight(*(x.reshape(-1, *x.shape[2:]) for x in (control.observation.copy(), movements, own)))

    def _judge(self, seen: Sight, costs: Array, critic: Callable[[Array], Array]) -> tuple[Array, Forecasts]:
        """Generalised advantage estimation: how much more each decision went on to cost than was forecast.

        Costs are vehicles being delayed, and a forecast is their discounted mean. A jam costs a thousand
        times what light traffic does, so the critic gives only the change, on a scale of the usual cost.
        """
        discount, trace = (math.exp(-self._interval / time) for time in (_HORIZON, _TRUST))
        usual = np.empty_like(costs)
        usual[0] = self._usual
        for step in range(1, len(costs)):
            usual[step] = discount * usual[step - 1] + (1 - discount) * np.maximum(costs[step], 0)
        self._usual, scale = usual[-1], 1 + np.sqrt(usual)
        trend = np.log1p(np.maximum(costs, 0)), np.log1p(usual), np.clip((costs - usual) / scale, -8, 8)
        private = np.stack((*trend, np.broadcast_to(self._load, costs.shape)), axis=2) / 2
        summaries = np.concatenate((*_summarised(seen), private), axis=2)
        values = costs + scale * critic(summaries)
        excess = (1 - discount) * costs[1:] + discount * values[1:] - values[:-1]
        for step in reversed(range(len(excess) - 1)):
            excess[step] += discount * trace * excess[step + 1]
        self._tolerance += 0.3 * (float((excess / scale[:-1]).std()) - self._tolerance)
        targets = ((values[:-1] + excess - costs[:-1]) / scale[:-1]).ravel()
        tolerances = np.full_like(targets, self._tolerance + 0.05)
        return excess, Forecasts(summaries[:-1].reshape(len(targets), -1), targets, tolerances)

    def _advantages(self, excess: Array, costs: Array) -> Array:
        """With a share of the neighbours', and in units that let quiet and busy scenarios count alike."""
        shared = -excess.reshape(-1, len(self._concern)) @ self._concern
        shared -= shared.mean()
        spread = np.sqrt(shared.std(axis=0) * shared.std()) + 0.01
        return (shared / np.sqrt(spread * (0.1 * max(costs.mean(), 0) + 0.05))).reshape(excess.shape)


def _impatience(seen: Sight) -> Array:
    waited = seen.movements[..., _WAITED:]
    vehicles = HALF_A_LANE * waited / np.maximum(1 - waited, 1e-6)
    return (vehicles @ _IMPATIENCE * seen.movements[..., _SHARE]).sum(axis=2)


def _summarised(seen: Sight) -> list[Array]:
    """The phase that is shown and the mean of all; the sums over the lanes at green and at red."""
    usable, share, green = seen.phases[..., USABLE], seen.movements[..., _SHARE], seen.movements[..., _GREEN]
    phases = np.stack((seen.phases[..., _SHOWN], usable / usable.sum(axis=2, keepdims=True)), axis=2)
    lanes = np.stack((share * green / 2, share * (1 - green) / 4), axis=2)
    return [each.reshape(*usable.shape[:2], -1) for each in (phases @ seen.phases, lanes @ seen.movements)]
