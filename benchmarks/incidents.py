"""How much each kind of incident changes `delay` on each engine, for docs/incidents.md.

python -m benchmarks.incidents [--episodes 12] [--scenarios cross grid town]
"""

import argparse
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from benchmarks.common import print_markdown
from benchmarks.hunt.store import Store
from trafficenvs import evaluate
from trafficenvs.incidents import Closure, Incident, Outage, Slowdown
from trafficenvs.registry import make

_FOLDER = Path(__file__).resolve().parents[1] / "build" / "incidents"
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


def scores(engine: str, scenario: str, incident: Incident | None, episodes: int) -> np.ndarray:
    """[(delay, gridlock), episode]."""
    arguments = {"scenario": scenario, "engine": engine, "duration": SECONDS, "incidents": incident}
    with closing(make("Signal-v0", "gymnasium", 1, **arguments)) as env:
        return np.transpose([(m["delay"], m["gridlock"]) for m in evaluate(env, "max-pressure", episodes)])


def both_engines(scenario: str, incident: Incident | None, episodes: int, store: Store) -> np.ndarray:
    """[(delay, gridlock), (SUMO, native), episode]."""
    case = scenario, incident, episodes
    content = scenario, repr(incident), episodes, SECONDS
    kept = store.entry("run.npy", content, lambda path: np.save(path, scores("sumo", *case)))
    return np.stack([np.load(kept), scores("native", *case)], axis=1)


def rows(scenarios: list[str], episodes: int, store: Store) -> Iterator[list[str]]:
    """An episode that locks up on either engine is counted apart, since its delay would swamp the others."""
    for scenario in scenarios:
        usual, _ = both_engines(scenario, None, episodes, store)
        for incident in CASES[scenario]:
            delays, locked = both_engines(scenario, incident, episodes, store)
            flowing = ~locked.any(axis=0)
            place = incident.signal if isinstance(incident, Outage) else incident.where
            name = f"{type(incident).__name__} `{place}`"
            name += f", {incident.speed:g} m/s" if isinstance(incident, Slowdown) else ""
            cells = (_compared(*sides[:, flowing]) for sides in (delays, delays - usual))
            yield [scenario, name, *cells, "{:.0f} / {:.0f}".format(*locked.sum(axis=1))]


def _compared(sumo: np.ndarray, native: np.ndarray) -> str:
    """The gap has its standard error, from episodes with the same departures."""
    error = (native - sumo).std(ddof=1) / np.sqrt(len(sumo)) / abs(sumo.mean())
    return f"{sumo.mean():.1f} ({native.mean() / sumo.mean() - 1:+.0%} ± {error:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=12)
    parser.add_argument("--scenarios", nargs="+", choices=CASES, default=list(CASES))
    parser.add_argument(
        "--keep",
        type=Path,
        default=_FOLDER,
        metavar="FOLDER",
        help="for SUMO's runs; delete it after changing a scenario, the policy or the signal controller",
    )
    arguments = parser.parse_args()
    header = ["Scenario", "Incident", "`delay`", "Its change", "Lock-ups"]
    table = rows(arguments.scenarios, arguments.episodes, Store(arguments.keep))
    print_markdown("SUMO's seconds, and the gap", header, table)


if __name__ == "__main__":
    main()
