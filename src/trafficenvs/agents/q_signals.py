"""Zhao and Qiao's signals: Q-learning on saturation levels, alone and with their route guidance."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from gymnasium.spaces import Dict, Discrete, MultiDiscrete

from trafficenvs.agents.sarsa_guidance import SarsaGuidance
from trafficenvs.agents.team_learning import Arrays, BoltzmannTable, ByAgent, TeamLearner
from trafficenvs.errors import InputError


@dataclass
class _Green:
    row: list[float]
    action: int
    next_phase: int
    reward: float = 0.0  # discounted to its start
    weight: float = 1.0  # the discount so far


class QLearningSignals(BoltzmannTable):
    """Q(s, a) += α (r + γ^(t / period) max Q(s', ·) − Q(s, a)) for a green that took t.

    Each phase of each signal has its own table: the levels do not tell a turning phase from a main one.
    In SignalRouting-v0 the state also says whether most announced turns lead to the approach listed first.

    Args:
        temperature: In the units of `reward_unit`.
        period: The seconds over which `discount` applies. Discounting by the step would favour long greens.
        reward_unit: Rewards are divided by this; the default makes vehicle-seconds into vehicle-minutes.
    """

    def __init__(
        self,
        env: Any,
        *,
        learning_rate: float = 0.7,
        discount: float = 0.9,
        temperature: float = 0.2,
        period: float = 30.0,
        reward_unit: float = 60.0,
    ) -> None:
        rates = {"learning_rate": learning_rate, "discount": discount}
        super().__init__(env, **rates, temperature=temperature, period=period, reward_unit=reward_unit)
        self._signals = [agent for agent in env.possible_agents if agent.startswith("signal_")]
        space = env.observation_space(self._signals[0]) if self._signals else None
        if not isinstance(space["traffic"] if isinstance(space, Dict) else space, Discrete | MultiDiscrete):
            raise InputError(
                "QLearningSignals needs signals as agents, with the saturation levels to observe."
            )
        if env.unwrapped.action_kind != "duration":
            raise InputError('QLearningSignals chooses green times: it needs action="duration".')
        self._phase_counts = dict(zip(self._signals, env.unwrapped.layout.phase_count.tolist(), strict=True))

    def start(self, seeds: Sequence[int]) -> None:
        super().start(seeds)
        self._greens: dict[str, _Green] = {}

    def __call__(self, observations: ByAgent, infos: ByAgent) -> dict[str, int]:
        actions = {}
        for signal in self._signals:
            if infos[signal]["deciding"]:
                row, legal = self._options(signal, observations, infos)
                actions[signal] = self._select(row, legal)
                next_phase = (self._coming_phase(signal) + 1) % self._phase_counts[signal]
                self._greens[signal] = _Green(row, actions[signal], next_phase)
        return actions

    def update(self, observations: ByAgent, rewards: ByAgent, terminated: ByAgent, infos: ByAgent) -> None:
        settings = self.settings
        fade = settings["discount"] ** (infos[self._signals[0]]["elapsed"] / settings["period"])
        # The step's reward is taken as spread evenly over it.
        share = ((fade - 1) / np.log(fade) if fade < 1 else 1.0) / settings["reward_unit"]
        for signal, green in self._greens.items():
            green.reward += green.weight * share * rewards[signal]
            green.weight *= fade
            if infos[signal]["deciding"]:
                row, legal = self._options(signal, observations, infos)
                self._move(green.row, green.action, green.reward + green.weight * max(row[a] for a in legal))

    def _coming_phase(self, signal: str) -> int:
        return self._greens[signal].next_phase if signal in self._greens else 0

    def _options(self, signal: str, observations: ByAgent, infos: ByAgent) -> tuple[list[float], list[int]]:
        seen, mask = observations[signal], infos[signal]["action_mask"]
        if isinstance(seen, dict):
            announced = seen["announced"].tolist()
            state = [*np.ravel(seen["traffic"]).tolist(), int(announced[0] > max(announced[1:], default=0))]
        else:
            state = np.ravel(seen).tolist()
        row = self._row((signal, str(self._coming_phase(signal)), str(state)), len(mask))
        return row, np.flatnonzero(mask).tolist()


class SignalsAndGuidance(TeamLearner):
    """Both learners in SignalRouting-v0, made with `vehicle_observation="junction"`."""

    def __init__(
        self, env: Any, signals: QLearningSignals | None = None, vehicles: SarsaGuidance | None = None
    ) -> None:
        self.signals, self.vehicles = signals or QLearningSignals(env), vehicles or SarsaGuidance(env)

    def start(self, seeds: Sequence[int]) -> None:
        self.signals.start(seeds)
        self.vehicles.start(seeds)

    def __call__(self, observations: ByAgent, infos: ByAgent) -> dict[str, int]:
        return self.signals(observations, infos) | self.vehicles(observations, infos)

    def update(self, observations: ByAgent, rewards: ByAgent, terminated: ByAgent, infos: ByAgent) -> None:
        self.signals.update(observations, rewards, terminated, infos)
        self.vehicles.update(observations, rewards, terminated, infos)

    def export(self) -> tuple[dict[str, Any], Arrays]:
        sides = {"signals": self.signals.export(), "vehicles": self.vehicles.export()}
        arrays = {f"{side}_{name}": array for side in sides for name, array in sides[side][1].items()}
        return {side: sides[side][0] for side in sides}, arrays

    @classmethod
    def rebuild(cls, settings: dict[str, Any], arrays: Arrays, env: Any) -> Self:
        signals, vehicles = (
            (settings[side], {name: arrays[f"{side}_{name}"] for name in ("states", "values")})
            for side in ("signals", "vehicles")
        )
        return cls(env, QLearningSignals.rebuild(*signals, env), SarsaGuidance.rebuild(*vehicles, env))
