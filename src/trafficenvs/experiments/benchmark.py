"""Named suites with fixed seeds, so that scores from different people can be compared."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from os import PathLike
from statistics import fmean
from typing import Any

from trafficenvs.agents.policies import Policy
from trafficenvs.errors import InputError, choose
from trafficenvs.experiments import cityflow_suite
from trafficenvs.experiments.scoring import Estimate, PolicyFactory, estimates, score
from trafficenvs.incidents import RandomIncidents
from trafficenvs.jobshop.public import brandimarte_file
from trafficenvs.jobshop.readers import read_brandimarte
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
    beside: tuple[str, ...] = ()  # metrics that the summary shows too
    reads_data: bool = False  # its cases are files in the user's folder: CityFlow's, or Brandimarte's


def _scenarios(names: str, **protocol: Any) -> dict[str, dict[str, Any]]:
    return {name: {"scenario": name, "engine": "sumo", **protocol} for name in names.split()}


def _public_instances(prefix: str, count: int, reads_data: bool = False) -> Suite:
    names = [f"{prefix}{number:02}" for number in range(1, count + 1)]
    cases = {name: {"instance": name} for name in names}
    return Suite("JobShopDirect-v0", "gap", ("spt", "fifo", "mor", "mwkr"), cases, 1, reads_data=reads_data)


def _hour(scenario: str, **protocol: Any) -> dict[str, Any]:
    return {"scenario": scenario, "engine": "sumo", "duration": 3600, **protocol}


_ROADWORKS = RandomIncidents(24, kinds="slowdown", duration=(600, 1200), speed_share=(0.1, 0.3))
_SIGNAL_RULES = (
    *("webster", "sotl", "actuated", "longest-queue", "max-wave"),
    *("max-pressure", "efficient-max-pressure", "advanced-max-pressure", "pretrained"),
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
    "cityflow": Suite(
        "Signal-v0",
        "approach_time",
        _SIGNAL_RULES,  # the programs run eight phases
        _scenarios(" ".join(cityflow_suite.FILES), **cityflow_suite.PROTOCOL),
        episodes=1,  # the departures are fixed, and the drivers do not dawdle
        beside=("travel_time",),
        reads_data=True,
    ),
    "routing": Suite(
        "Routing-v0",
        "guided_travel_time",
        ("random", "shortest-path", "fastest-path", "equilibrium"),
        {
            "congested-town": _hour("town", demand_scale=1.4),
            "town-with-closures": _hour(
                "town", demand_scale=1.3, incidents=RandomIncidents(6, kinds="closure")
            ),
            "braess": _hour("braess"),
            # The grid's other drivers keep to fixed routes. The town's go round delays themselves.
            "fifth-guided": _hour("grid", guided_share=0.2, incidents=_ROADWORKS),
        },
    ),
    "jobshop": Suite(
        "JobShop-v0",
        "tardiness",
        ("random", "spt", "covert", "cr"),
        {f"utilization-{load}": {"utilization": load / 100} for load in (80, 85, 90)},
        episodes=100,
    ),
    "taillard": _public_instances("ta", 80),
    "brandimarte": _public_instances("mk", 10, reads_data=True),
}


def case_arguments(suite: str, case: str, data: str | PathLike[str] | None = None) -> dict[str, Any]:
    """The environment's arguments for one case, to train under its protocol. `data` is as for `Benchmark`."""
    benchmark = Benchmark(suite, {}, cases=[case], data=data)
    return {**SUITES[suite].cases[case], **(benchmark.read_case(case) if SUITES[suite].reads_data else {})}


@dataclass(frozen=True)
class Contender:
    """A policy, and how it sees the task. The traffic and the timing are the suite's."""

    policy: Policy | PolicyFactory | str
    interface: str | None = None
    observation: str | None = None  # a name; or what the report calls `own_observation`
    action: str | None = None
    own_observation: object = None


@dataclass(frozen=True)
class Benchmark:
    """A suite, or a part of it. Anything other than the defaults shows in the report."""

    suite: str
    contenders: Mapping[str, Contender]
    baselines: Sequence[str] | None = None
    cases: Sequence[str] | None = None
    episodes: int | None = None
    engine: str | None = None
    data: str | PathLike[str] | None = None

    def __post_init__(self) -> None:
        if not self._runs():
            raise InputError("There is nothing to score: give a policy or keep a baseline.")
        if SUITES[self.suite].reads_data:
            find = brandimarte_file if self.suite == "brandimarte" else cityflow_suite.find_files
            for case, *_ in self._runs():
                find(case, self.data)
        elif self.data is not None:
            raise InputError(f"The suite {self.suite!r} reads no files of yours: leave out --data.")

    @property
    def total_episodes(self) -> int:
        return len(self._runs()) * self._episodes_each

    def run(self, on_episode: Callable[[str], object] = lambda label: None) -> dict[str, Any]:
        """Every episode's metrics, with all that is needed to repeat them, as JSON-safe data."""
        suite, results = SUITES[self.suite], []
        imported = functools.cache(self.read_case)
        for case, label, contender, arguments in self._runs():
            # The report holds only the names of these.
            objects = dict(imported(case)) if suite.reads_data else {}
            if contender.own_observation is not None:
                objects["observation"] = contender.own_observation
            played = score(
                suite.env,
                arguments | objects,
                contender.policy,
                self._episodes_each,
                FIRST_SEED,
                contender.interface,
                lambda _, running=f"{case}: {label}": on_episode(running),  # type: ignore[misc]
            )
            written = arguments | (
                {"incidents": repr(arguments["incidents"])} if "incidents" in arguments else {}
            )
            summary = estimates(played)[suite.metric]._asdict()
            results.append(
                {"case": case, "policy": label, "arguments": written, **summary, "episodes": played}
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

    def read_case(self, case: str) -> dict[str, object]:
        """The argument that comes from the user's files."""
        if self.suite == "brandimarte":
            return {"instance": read_brandimarte(case, self.data)}
        return {"scenario": cityflow_suite.load_case(case, data=self.data)}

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


def scores_by_case(report: Mapping[str, Any], metric: str | None = None) -> dict[str, dict[str, Estimate]]:
    """A report's headline metric, or another, by case and then by policy. Gaps also get a "mean"."""
    cases: dict[str, dict[str, Estimate]] = {}
    for result in report["results"]:
        own = estimates(result["episodes"])[metric] if metric else Estimate(result["mean"], result["margin"])
        cases.setdefault(result["case"], {})[result["policy"]] = own
    if report["metric"] == "gap" and len(cases) > 1:
        rows = list(cases.values())
        cases["mean"] = {name: Estimate(fmean(row[name].mean for row in rows), math.nan) for name in rows[0]}
    return cases
