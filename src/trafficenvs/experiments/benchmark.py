"""Named suites with fixed seeds, so that scores from different people can be compared."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from typing import Any

from trafficenvs.agents.policies import Policy
from trafficenvs.errors import InputError, choose
from trafficenvs.experiments.scoring import Estimate, PolicyFactory, estimates, score
from trafficenvs.version import __version__

FORMAT_VERSION = 1
FIRST_SEED = 1_000_000  # far from the seeds that a training batch starts with


@dataclass(frozen=True)
class Suite:
    env: str
    metric: str  # the headline; lower is better
    baselines: tuple[str, ...]
    cases: Mapping[str, Mapping[str, Any]]  # the environment's arguments, by the name of the case
    episodes: int = 5


def _scenarios(names: str, **protocol: Any) -> dict[str, dict[str, Any]]:
    return {name: {"scenario": name, "engine": "sumo", **protocol} for name in names.split()}


_SIGNAL_RULES = (
    *("webster", "sotl", "actuated", "longest-queue", "max-wave"),
    *("max-pressure", "efficient-max-pressure", "advanced-max-pressure"),
)
_SIGNAL_BASELINES = ("program", *_SIGNAL_RULES)
SUITES = {
    "signals": Suite(
        "Signal-v0",
        "delay",
        _SIGNAL_BASELINES,
        _scenarios("cross lopsided rush-hour mixed arterial grid town"),
    ),
    "resco": Suite(
        "Signal-v0",
        "delay",
        _SIGNAL_BASELINES,
        _scenarios(
            "cologne1 cologne3 cologne8 ingolstadt1 ingolstadt7 ingolstadt21 grid4x4 arterial4x4",
            decision_interval=10,
            yellow=3,
            all_red=0,
        ),
    ),
    "routing": Suite(
        "Routing-v0", "travel_time", ("shortest-path", "fastest-path"), _scenarios("town grid braess")
    ),
    "jobshop": Suite(
        "JobShop-v0",
        "tardiness",
        ("random", "spt", "covert", "cr"),
        {f"utilization-{load}": {"utilization": load / 100} for load in (80, 85, 90)},
        episodes=100,
    ),
}


@dataclass(frozen=True)
class Contender:
    """A policy, and how it sees the task. The traffic and the timing are the suite's."""

    policy: Policy | PolicyFactory | str
    interface: str | None = None
    observation: str | None = None
    action: str | None = None


@dataclass(frozen=True)
class Benchmark:
    """A suite, or a part of it. Anything other than the defaults shows in the report."""

    suite: str
    contenders: Mapping[str, Contender]
    baselines: Sequence[str] | None = None
    cases: Sequence[str] | None = None
    episodes: int | None = None
    engine: str | None = None

    def __post_init__(self) -> None:
        if not self._runs():
            raise InputError("There is nothing to score: give a policy or keep a baseline.")

    @property
    def total_episodes(self) -> int:
        return len(self._runs()) * self._episodes_each

    def run(self, on_episode: Callable[[str], object] = lambda label: None) -> dict[str, Any]:
        """Every episode's metrics, with all that is needed to repeat them, as JSON-safe data."""
        suite, results = SUITES[self.suite], []
        for case, label, contender, arguments in self._runs():
            played = score(
                suite.env,
                arguments,
                contender.policy,
                self._episodes_each,
                FIRST_SEED,
                contender.interface,
                lambda _, running=f"{case}: {label}": on_episode(running),  # type: ignore[misc]
            )
            summary = estimates(played)[suite.metric]._asdict()
            results.append(
                {"case": case, "policy": label, "arguments": arguments, **summary, "episodes": played}
            )
        libraries = {"sumo": "libsumo", "gymnasium": "gymnasium", "numpy": "numpy", "numba": "numba"}
        return {
            "format_version": FORMAT_VERSION,
            "versions": {"trafficenvs": __version__}
            | {name: version(pip) for name, pip in libraries.items()},
            "suite": self.suite,
            "environment": suite.env,
            "metric": suite.metric,
            "seeds": list(range(FIRST_SEED, FIRST_SEED + self._episodes_each)),
            "results": results,
        }

    @property
    def _episodes_each(self) -> int:
        return SUITES[self.suite].episodes if self.episodes is None else self.episodes

    def _runs(self) -> list[tuple[str, str, Contender, dict[str, Any]]]:
        """The user's policies come first in each case, so that a fault in one shows at once."""
        suite = choose("suite", self.suite, SUITES)
        names = suite.baselines if self.baselines is None else self.baselines
        everyone = dict(self.contenders) | {
            name: Contender(name) for name in names if name not in self.contenders
        }
        runs = []
        for case in dict.fromkeys(self.cases or suite.cases):
            for label, contender in everyone.items():
                changes = {
                    "engine": self.engine,
                    "observation": contender.observation,
                    "action": contender.action,
                }
                arguments = {**choose("case", case, suite.cases), **{k: v for k, v in changes.items() if v}}
                runs.append((case, label, contender, arguments))
        return runs


def scores_by_case(report: Mapping[str, Any]) -> dict[str, dict[str, Estimate]]:
    """A report's headline metric, by case and then by policy."""
    cases: dict[str, dict[str, Estimate]] = {}
    for result in report["results"]:
        cases.setdefault(result["case"], {})[result["policy"]] = Estimate(result["mean"], result["margin"])
    return cases
