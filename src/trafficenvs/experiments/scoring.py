"""Score a policy on an id, and sum up its episodes."""

import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from typing import Any, NamedTuple

import numpy as np

from trafficenvs import registry
from trafficenvs.agents.policies import Policy
from trafficenvs.evaluation import Metrics, evaluate

_MOST_WORLDS_AT_ONCE = 64


class Estimate(NamedTuple):
    mean: float
    margin: float  # half the width of its 95% confidence interval; NaN for one episode

    def __str__(self) -> str:
        if not math.isfinite(self.mean):
            return "-"
        if self.mean.is_integer() and not self.margin > 0:
            return f"{self.mean:,.0f}"
        digits = 3 if abs(self.mean) < 1 else 1 if abs(self.mean) < 1000 else 0
        return f"{self.mean:,.{digits}f}" + (f" ± {self.margin:,.{digits}f}" if self.margin > 0 else "")


class PolicyFactory(NamedTuple):
    """Marks `make(env)`, which returns a policy, for policies that depend on the network."""

    make: Callable[[Any], Policy]


def score(
    name: str,
    arguments: Mapping[str, Any],
    policy: Policy | PolicyFactory | str,
    episodes: int,
    seed: int,
    interface: str | None = None,
    on_episode: Callable[[Metrics], object] | None = None,
) -> list[Metrics]:
    """`evaluate` on a new environment. By default named policies run batched, and callables singly."""
    offered = registry.ENVIRONMENTS[name].interfaces
    batched = isinstance(policy, str) and episodes > 1 and "vector" in offered
    interface = interface or ("vector" if batched else offered[0])
    defaults = registry.ENVIRONMENTS[name].argument_defaults()
    worlds = batch_size(episodes, arguments.get("engine", defaults.get("engine")))
    with closing(registry.make(name, interface, worlds, **arguments)) as env:
        act = policy.make(env) if isinstance(policy, PolicyFactory) else policy
        return evaluate(env, act, episodes, seed, on_episode=on_episode)


def batch_size(episodes: int, engine: str | None) -> int:
    """Each SUMO world is a process, so more of them than cores gains nothing."""
    if engine != "sumo":
        return max(1, min(episodes, _MOST_WORLDS_AT_ONCE))
    from joblib import cpu_count  # it heeds affinity and a container's quota

    return max(1, min(episodes, cpu_count()))


def means(episodes: Sequence[Metrics]) -> Metrics:
    """Each metric's mean over the episodes in which it is defined."""
    return {name: estimate.mean for name, estimate in estimates(episodes).items()}


def estimates(episodes: Sequence[Metrics]) -> dict[str, Estimate]:
    """Each metric's mean, with Student's interval, over the episodes in which it is defined."""
    from scipy.special import stdtrit

    result = {}
    for name in dict.fromkeys(name for episode in episodes for name in episode):
        values = np.array([_defined(episode, name) for episode in episodes], float)
        values = values[np.isfinite(values)]
        count, margin = len(values), math.nan
        if count > 1:
            margin = float(stdtrit(count - 1, 0.975) * (values - values[0]).std(ddof=1) / math.sqrt(count))
        result[name] = Estimate(float(values.mean()) if count else math.nan, margin)
    return result


def _defined(episode: Metrics, name: str) -> float:
    """NaN for a mean over a class of which nobody came: its zero would pass for a good score."""
    metric, _, kind = name.partition("/")
    is_empty = metric not in ("scheduled", "arrived") and episode.get(f"scheduled/{kind}") == 0
    return math.nan if is_empty else episode.get(name, math.nan)
