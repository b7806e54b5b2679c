"""One run of a deep Q-learner: it trains on the native engine, and is scored on SUMO beside its rivals."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.policies import Policy
from trafficenvs.experiments.claims import Claim
from trafficenvs.experiments.derived_demand import from_its_peak
from trafficenvs.scenario import Scenario
from trafficenvs.wrappers.sb3 import SB3Policy

# isort: split
import torch

Curve = dict[int, list[float]]  # by the decisions made: the delays of the episodes that ended then
CONSTANTS = {"Always keep": 0, "Always switch": 1}
_SIGNALS_AT_ONCE, _FEWEST_WORLDS = 16, 4
_OFF_PEAK = 0.6  # the least share of a peak's demand in which a learner trains


class Trained(NamedTuple):
    policy: Policy
    curve: Curve


@dataclass(frozen=True)
class Training:
    """So many `decisions` of a signal, in episodes of the id `name` that last `duration`.

    Short episodes matter: in long ones exploration fills every lane, and then no action looks better.
    """

    name: str
    scenario: Scenario
    decisions: int
    duration: float
    demand_scale: float | tuple[float, float] = 1

    @classmethod
    def at_peak(cls, name: str, scenario: Scenario, decisions: int, duration: float) -> Self:
        """For demand that varies: in its busiest period, scaled down by a share drawn for each episode."""
        duration = min(duration, scenario.duration)
        return cls(name, from_its_peak(scenario, duration), decisions, duration, (_OFF_PEAK, 1))

    def run(self, make_dqn: Callable[..., Any], seed: int, **task: Any) -> Trained:
        """The final policy of `make_dqn(envs, seed=...)`, which acts greedily."""
        signals = max(len(self.scenario.network.programs), 1)
        worlds = max(_SIGNALS_AT_ONCE // signals, _FEWEST_WORLDS)
        task |= {
            "scenario": self.scenario,
            "duration": self.duration,
            "demand_scale": self.demand_scale,
            "resample": True,  # it keeps the flows, but never repeats the departures that are scored
        }
        curve: Curve = defaultdict(list)
        with closing(registry.make(self.name, "vector", worlds, engine="native", threads=1, **task)) as envs:
            model = make_dqn(envs, seed=seed % 2**32, device="cpu")

            def note(variables: dict[str, Any], _: object) -> bool:
                for index in np.flatnonzero(variables["dones"]):
                    curve[model.num_timesteps].append(variables["infos"][index]["metrics"]["delay"])
                return True

            return Trained(SB3Policy(model.learn(self.decisions, note).policy), dict(curve))


def median_curve(curves: Iterable[Curve]) -> tuple[list[int], list[float]]:
    """Over the runs and their worlds."""
    pooled: Curve = defaultdict(list)
    for curve in curves:
        for decisions, delays in curve.items():
            pooled[decisions] += delays
    return sorted(pooled), [float(np.median(pooled[decisions])) for decisions in sorted(pooled)]


def scoring_method(episodes: int, duration: float) -> str:
    counted = f"{episodes} unseen SUMO episodes" if episodes > 1 else "unseen SUMO episode"
    return f"every row is scored on the same {counted} of {duration:,.0f} s."


def simple_policies(envs: Any) -> Mapping[str, Policy | str]:
    """What any learner of keep or switch must beat."""
    shape = envs.action_space.shape
    constants = {row: lambda *_, a=action: np.full(shape, a) for row, action in CONSTANTS.items()}
    return {"Random": "random", **constants}


def sanity_checks(learner: str, metric: str) -> Sequence[Claim]:
    return [Claim(f"{learner} beats {row.lower()}", learner, row, metric) for row in ("Random", *CONSTANTS)]


@contextmanager
def one_thread() -> Iterator[None]:
    """So that a seed gives the same result whatever the number of cores."""
    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)
