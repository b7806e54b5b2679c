"""A hunt's results as Markdown."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from benchmarks.common import print_markdown
from benchmarks.hunt.cases import Case
from benchmarks.hunt.movements import Movements
from benchmarks.hunt.runs import Runs
from benchmarks.hunt.verdicts import CLOSE, FAR, Verdict

_HEADLINE_FEATURES = ("junction", "lanes", "roads", "lights", "load", "extras")
_SCORES = (
    "Scenarios",
    "Agree",
    f"Within {CLOSE:.0%}",
    "Far",
    "Starved",
    "Median gap",
    "Median size of gap",
    "Lock-ups, SUMO",
)


class Result(NamedTuple):
    seed: int
    features: dict[str, list[str]]
    verdict: Verdict


def print_summary(results: Sequence[Result], challenger: str, worst: int) -> None:
    groups: defaultdict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for result in results:
        for name, values in result.features.items():
            for value in values:
                groups[name, value].append(result.verdict)
    header = [*_SCORES, f"Lock-ups, {challenger}"]
    print_markdown(f"SUMO and {challenger}", header, [_scores([result.verdict for result in results])])
    print(
        f"\nAgree: `travel_time` is within {CLOSE:.0%} of SUMO's, or within its standard deviation between "
        f"seeds. Far: beyond {FAR:.0%} and that deviation. Starved: scenarios in which one side starves a "
        "movement. Lock-ups: the share of episodes that end in `gridlock`."
    )
    names = list(dict.fromkeys([*_HEADLINE_FEATURES, *(name for name, _ in groups)]))
    keys = sorted(groups, key=lambda key: (names.index(key[0]), key[1]))
    print_markdown(
        "By feature", ["Feature", *header], ([": ".join(key), *_scores(groups[key])] for key in keys)
    )
    print_markdown(
        "The worst scenarios",
        ["Seed", "SUMO", challenger, "Gap", "Starved", "Lock-ups", "Features"],
        map(_scenario_row, sorted(results, key=_badness, reverse=True)[:worst]),
    )


def print_case(case: Case) -> None:
    print(f"### Seed {case.seed}\n")
    for line in (
        *case.junctions,
        *(f"{name}: {', '.join(values)}" for name, values in case.features.items()),
    ):
        print(f"- {line}", flush=True)


def print_sides(case: Case, sumo: Runs, other: Runs, verdict: Verdict, challenger: str) -> None:
    """Each seed and each movement, side by side."""
    print_markdown(
        f"`travel_time`: {_gap(verdict)}. ‡ marks a lock-up",
        ["Departures", "SUMO", challenger],
        [
            *([seed, _episodes(sumo, seed), _episodes(other, seed)] for seed in range(len(sumo.travel_time))),
            ["mean", *_means(verdict)],
        ],
    )
    if collisions := sumo.teleports.sum():
        print(f"\nSUMO teleported {collisions} vehicles.")
    print_markdown(
        f"Movements, as SUMO / {challenger}: vehicles an episode, and the seconds of their whole trips",
        ["Movement", "Due", "Flow", "Travel time", "Gap", "Wait to enter", "Starved on"],
        _movement_rows(case, sumo, other, verdict, challenger),
    )


def _movement_rows(
    case: Case, sumo: Runs, other: Runs, verdict: Verdict, challenger: str
) -> Iterator[list[str]]:
    for column, name in enumerate(Movements(case.scenario).names):
        if not sumo.due[..., column].any():
            continue
        flows, times, waits = zip(*(_movement(runs, column) for runs in (sumo, other)), strict=True)
        flow, time, wait = ("{:.1f} / {:.1f}".format(*pair) for pair in (flows, times, waits))
        starved = verdict.starved.get(column, "").replace("challenger", challenger)
        gap = f"{times[1] / times[0] - 1:+.0%}" if times[0] else ""
        yield [name, f"{sumo.due[..., column].mean():.1f}", flow, time, gap, wait, starved]


def _movement(runs: Runs, column: int) -> tuple[float, float, float]:
    due, flow, seconds, waited = (
        values[..., column].mean() for values in (runs.due, runs.flow, runs.seconds, runs.seconds_to_enter)
    )
    return flow, seconds / due, waited / due


def _episodes(runs: Runs, seed: int) -> str:
    episodes = zip(runs.travel_time[seed], runs.gridlock[seed], strict=True)
    return ", ".join(f"{seconds:.1f}" + " ‡" * int(locked) for seconds, locked in episodes)


def _scores(verdicts: Sequence[Verdict]) -> list[object]:
    gaps = np.array([each.travel_time.gap for each in verdicts])
    return [
        len(verdicts),
        f"{np.mean([each.agrees for each in verdicts]):.1%}",
        f"{np.mean([each.is_close for each in verdicts]):.1%}",
        sum(each.is_far for each in verdicts),
        sum(bool(each.starved) for each in verdicts),
        f"{np.median(gaps):+.1%}",
        f"{np.median(abs(gaps)):.1%}",
        f"{np.mean([each.sumo_lock_ups for each in verdicts]):.1%}",
        f"{np.mean([each.lock_ups for each in verdicts]):.1%}",
    ]


def _badness(result: Result) -> tuple[bool, float]:
    verdict, time = result.verdict, result.verdict.travel_time
    return verdict.is_far or bool(verdict.starved), abs(time.native - time.sumo) / time.allowed


def _scenario_row(result: Result) -> list[object]:
    verdict = result.verdict
    features = "; ".join(f"{name}: {' + '.join(result.features[name])}" for name in _HEADLINE_FEATURES)
    lock_ups = f"{verdict.sumo_lock_ups:.0%} / {verdict.lock_ups:.0%}"
    return [result.seed, *_means(verdict), _gap(verdict), len(verdict.starved), lock_ups, features]


def _means(verdict: Verdict) -> tuple[str, str]:
    time = verdict.travel_time
    return f"{time.sumo:.1f} ± {time.spread:.1f}", f"{time.native:.1f}"


def _gap(verdict: Verdict) -> str:
    return f"{verdict.travel_time.gap:+.1%}" + (
        "" if verdict.agrees else " far" if verdict.is_far else " off"
    )
