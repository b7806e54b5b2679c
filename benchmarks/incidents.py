"""How much each kind of incident changes `delay` on each engine, for docs/incidents.md.

python -m benchmarks.incidents [--episodes 10]
"""

import argparse
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from benchmarks.common import print_markdown
from trafficenvs import evaluate
from trafficenvs.incidents import Closure, Incident, Outage, Slowdown
from trafficenvs.registry import make

SECONDS, SPAN = 1800, (300, 900)
CASES: dict[str, list[Incident]] = {
    "cross": [
        Closure("centre-east", *SPAN),
        Closure("west-centre_1", *SPAN),
        Slowdown("centre-east", 1, *SPAN),
        Outage("centre", *SPAN),
    ],
    "grid": [Closure("r2c2-r2c3", *SPAN), Slowdown("r2c2-r2c3", 1, *SPAN), Outage("r2c2", *SPAN)],
    "town": [Closure("market-hall", *SPAN), Slowdown("market-hall", 1, *SPAN), Outage("market", *SPAN)],
}


def delays(scenario: str, engine: str, incident: Incident | None, episodes: int) -> np.ndarray:
    arguments = {"scenario": scenario, "engine": engine, "duration": SECONDS, "incidents": incident}
    with closing(make("Signal-v0", "gymnasium", 1, **arguments)) as env:
        return np.array([metrics["delay"] for metrics in evaluate(env, "max-pressure", episodes)])


def rows(episodes: int) -> Iterator[list[str]]:
    for scenario, incidents in CASES.items():
        usual = [delays(scenario, engine, None, episodes) for engine in ("sumo", "native")]
        yield [scenario, "none", *(f"{side.mean():.1f}" for side in usual), _gap(*usual), "", "", ""]
        for incident in incidents:
            found = [delays(scenario, engine, incident, episodes) for engine in ("sumo", "native")]
            changes = [side - before for side, before in zip(found, usual, strict=True)]
            place = incident.signal if isinstance(incident, Outage) else incident.where
            name = f"{type(incident).__name__} `{place}`"
            name += f", {incident.speed:g} m/s" if isinstance(incident, Slowdown) else ""
            means = (f"{side.mean():.1f}" for side in found)
            yield [
                "",
                name,
                *means,
                _gap(*found),
                *(f"{side.mean():+.1f}" for side in changes),
                _gap(*changes),
            ]


def _gap(sumo: np.ndarray, native: np.ndarray) -> str:
    """With its standard error, from episodes that have the same departures."""
    error = (native - sumo).std(ddof=1) / np.sqrt(len(sumo))
    return f"{native.mean() / sumo.mean() - 1:+.1%} ± {error / abs(sumo.mean()):.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=10)
    header = ["Scenario", "Incident", "SUMO", "Native", "Gap", "Change, SUMO", "Change, native", "Gap"]
    print_markdown("Delay in seconds", header, rows(parser.parse_args().episodes))


if __name__ == "__main__":
    main()
