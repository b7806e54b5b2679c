"""Zhao and Qiao's signals: Q-learning on saturation levels, alone and with their route guidance."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from gymnasium.spaces import Dict, Discrete, MultiDiscrete

from trafficenvs.agents.sarsa_guidance import SarsaGuidance
from trafficenvs.agents.team_learning import Arrays, BoltzmannTable, ByAgent, TeamLearner
from trafficenvs.checks import flag, number, positive, whole_number
from trafficenvs.envs.decision_batch import SIGNALS
from trafficenvs.errors import InputError

# The arguments of SignalSaturation-v0 or SignalRouting-v0 under which the learner's defaults were chosen.
LEARNABLE = {"reward": "mean-time", "green_times": (6, 15, 25), "detection_range": 60}
_MEMORY = 500  # feedbacks, over which a signal's usual one is the mean
_AS_FIRST_STORED = {"samples": 1, "cooperation": 0, "centred": False}


@dataclass
class _Green:
    state: tuple[str, ...]
    action: int
    next_phase: int
    reward: float = 0.0
    seconds: float = 0.0


class QLearningSignals(BoltzmannTable):
    """Q(s, a) += α (r + γ max Q(s', ·) − Q(s, a)) for each green. See `LEARNABLE` for its environment.

    Each phase of each signal has its own table: the levels do not tell a turning phase from a main one.
    In SignalRouting-v0 the state also says whether the first approach alone has the most announced turns.

    Args:
        temperature: In the units of `reward_unit`, by which rewards are divided: by default 5 for the reward
            "mean-time", and otherwise 150.
        period: The seconds over which `discount` applies. By default it applies to each green for
            "mean-time", and to 30 s for any other reward, which is taken to add up over time.
        samples: A value moves once it has so many targets, towards their mean.
        cooperation: How much the mean of its neighbours' latest rewards counts beside a signal's own.
        centred: Learn from r less the signal's usual r. Otherwise untried actions, at zero, look best.
    """

    def __init__(
        self,
        env: Any,
        *,
        learning_rate: float = 0.7,
        discount: float = 0.9,
        temperature: float = 0.2,
        period: float | None = None,
        reward_unit: float | None = None,
        samples: int = 4,
        cooperation: float = 0.5,
        centred: bool = True,
    ) -> None:
        rates = {"learning_rate": learning_rate, "discount": discount}
        is_mean = getattr(getattr(env.unwrapped, "options", None), "reward", None) == "mean-time"
        if reward_unit is None:
            reward_unit = 5.0 if is_mean else 150.0
        if period is None and not is_mean:
            period = 30.0
        super().__init__(env, **rates, temperature=temperature, reward_unit=reward_unit)
        self.settings |= {
            "period": None if period is None else positive("period", period),
            "samples": whole_number("samples", samples, 1),
            "cooperation": number("cooperation", cooperation),
            "centred": flag("centred", centred),
        }
        self.agents = [agent for agent in env.possible_agents if agent.startswith("signal_")]
        space = env.observation_space(self.agents[0]) if self.agents else None
        if not isinstance(space["traffic"] if isinstance(space, Dict) else space, Discrete | MultiDiscrete):
            raise InputError(
                "QLearningSignals needs signals as agents, with the saturation levels to observe."
            )
        if env.unwrapped.action_kind != "duration":
            raise InputError('QLearningSignals chooses green times: it needs action="duration".')
        self._phase_counts = env.unwrapped.layout.usable.sum(axis=1).tolist()
        self._neighbours = [np.flatnonzero(row).tolist() for row in env.unwrapped.neighbours]
        self._usual = [[0.0, 0.0] for _ in self.agents]  # the mean feedback, and of how many
        self._targets: dict[tuple[tuple[str, ...], int], list[float]] = defaultdict(list)

    def start(self, seeds: Sequence[int]) -> None:
        super().start(seeds)
        # By world and signal.
        self._greens: dict[tuple[int, int], _Green] = {}
        self._latest: dict[tuple[int, int], float] = {}

    def __call__(self, observations: ByAgent, infos: ByAgent) -> dict[str, int]:
        return {
            agent: self._choose(
                (0, signal), _levels(observations[agent]), infos[agent]["action_mask"].tolist()
            )
            for signal, agent in enumerate(self.agents)
            if infos[agent]["deciding"]
        }

    def update(self, observations: ByAgent, rewards: ByAgent, terminated: ByAgent, infos: ByAgent) -> None:
        for (_, signal), green in self._greens.items():
            info = infos[agent := self.agents[signal]]
            green.reward, green.seconds = green.reward + rewards[agent], green.seconds + info["elapsed"]
            if info["deciding"]:
                self._learn((0, signal), _levels(observations[agent]), info["action_mask"].tolist())

    def practise(self, batch: Any, rounds: int = 1, seed: int = 0) -> list[dict[str, float]]:
        """`learn`, many times as fast: each round is an episode in every world of a batch.

        `batch` is from `make_batch("SignalRouting-v0", ...)`, with a `vehicle_policy`.
        """
        if list(getattr(batch, "single_action_space", None) or ()) != [SIGNALS]:
            raise InputError('practise needs make_batch("SignalRouting-v0", ...) with a vehicle_policy.')
        results, worlds = [], batch.num_worlds
        for first in range(seed, seed + whole_number("rounds", rounds, 1) * worlds, worlds):
            seen, info = batch.reset(seed=first)
            ended: dict[int, dict[str, float]] = {}
            rewards = {SIGNALS: np.zeros(len(info[SIGNALS]["world"]))}
            self.start([first])
            while len(ended) < worlds:
                actions = self._answer(seen[SIGNALS], rewards[SIGNALS], info[SIGNALS])
                seen, rewards, _, _, info = batch.step({SIGNALS: np.array(actions, np.int64)})
                for world in np.flatnonzero(batch.ended).tolist():
                    ended.setdefault(world, batch.final_metrics(world))
            results += [ended[world] for world in range(worlds)]
        return results

    def export(self) -> tuple[dict[str, Any], Arrays]:
        settings, arrays = super().export()
        return settings, arrays | {"usual": np.array(self._usual)}

    @classmethod
    def rebuild(cls, settings: dict[str, Any], arrays: Arrays, env: Any) -> Self:
        learner = super().rebuild(_AS_FIRST_STORED | settings, arrays, env)
        if "usual" in arrays:
            learner._usual[: len(arrays["usual"])] = arrays["usual"].tolist()
        return learner

    def _answer(self, seen: Arrays, rewards: Any, info: Arrays) -> list[int]:
        """Learn from each row of a batch, and choose for it."""
        actions, fields = [], ("world", "agent", "previous", "deciding", "elapsed", "action_mask")
        columns = _levels(seen), rewards.tolist(), *(info[field].tolist() for field in fields)
        for levels, reward, world, signal, previous, deciding, seconds, mask in zip(*columns, strict=True):
            if previous < 0:
                self._greens.pop((world, signal), None)
            elif deciding:
                green = self._greens[world, signal]
                green.reward, green.seconds = reward, seconds
                self._learn((world, signal), levels, mask)
            actions.append(self._choose((world, signal), levels, mask) if deciding else 0)
        return actions

    def _choose(self, whose: tuple[int, int], levels: list[int], mask: list[int]) -> int:
        state = self._state(whose, levels)
        action = self._select(self._row(state, len(mask)), [a for a, legal in enumerate(mask) if legal])
        self._greens[whose] = _Green(state, action, (int(state[1]) + 1) % self._phase_counts[whose[1]])
        return action

    def _learn(self, whose: tuple[int, int], levels: list[int], mask: list[int]) -> None:
        settings, green = self.settings, self._greens[whose]
        fade, weight = settings["discount"], 1.0
        if settings["period"]:  # the reward is taken as spread evenly over the green
            fade **= green.seconds / settings["period"]
            weight = (fade - 1) / math.log(fade) if fade < 1 else 1.0
        feedback = self._feedback(whose, weight * green.reward / settings["reward_unit"])
        best = max(itertools.compress(self._row(self._state(whose, levels), len(mask)), mask))
        targets = self._targets[green.state, green.action]
        targets.append(feedback + fade * best)
        if len(targets) >= settings["samples"]:
            self._move(self.values[green.state], green.action, sum(targets) / len(targets))
            targets.clear()

    def _feedback(self, whose: tuple[int, int], own: float) -> float:
        (world, signal), self._latest[whose] = whose, own
        beside = [self._latest.get((world, other), own) for other in self._neighbours[signal]]
        feedback = own + self.settings["cooperation"] * sum(beside) / max(len(beside), 1)
        if self.settings["centred"]:
            usual = self._usual[signal]
            usual[1] = min(usual[1] + 1, _MEMORY)
            usual[0] += (feedback - usual[0]) / usual[1]
            feedback -= usual[0]
        return feedback

    def _state(self, whose: tuple[int, int], levels: list[int]) -> tuple[str, ...]:
        phase = self._greens[whose].next_phase if whose in self._greens else 0
        return self.agents[whose[1]], str(phase), str(levels)


def _levels(seen: Any) -> list[Any]:
    """One signal's part of its state, or that of each row of a batch."""
    if not isinstance(seen, dict):
        return np.ravel(seen).tolist()
    announced = seen["announced"]
    is_first = announced[..., :1] > announced[..., 1:].max(axis=-1, keepdims=True, initial=0)
    traffic = np.reshape(seen["traffic"], (*is_first.shape[:-1], -1) if is_first.size else (0, 0))
    return np.concatenate((traffic, is_first), axis=-1).tolist()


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
        def own(side: str) -> tuple[dict[str, Any], Arrays]:
            names = [name for name in arrays if name.startswith(f"{side}_")]
            return settings[side], {name.removeprefix(f"{side}_"): arrays[name] for name in names}

        signals, vehicles = own("signals"), own("vehicles")
        return cls(env, QLearningSignals.rebuild(*signals, env), SarsaGuidance.rebuild(*vehicles, env))
