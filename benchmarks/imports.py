"""Each sample imported and run for an hour under max-pressure, beside its SUMO version where it has one."""

import argparse
from contextlib import closing
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.common import DATA, print_markdown
from trafficenvs import evaluate
from trafficenvs.registry import make
from trafficenvs.scenario.importers import import_cityflow, import_osm


def row(label: str, scenario: Path, episodes: int, **arguments: float) -> list[str]:
    cells = [label]
    for engine in ("sumo", "native"):
        with closing(make("Signal-v0", "gymnasium", scenario=scenario, engine=engine, **arguments)) as env:
            results = evaluate(env, "max-pressure", episodes=episodes, seed=0)
        cells.append(f"{fmean(result['travel_time'] for result in results):.1f}")
    return cells


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=1)
    episodes, rows = parser.parse_args().episodes, []
    with TemporaryDirectory() as scratch:
        oakland = import_osm(DATA / "osm" / "west-oakland.osm", Path(scratch, "oakland"))
        rows.append(row("West Oakland, imported", oakland, episodes))
        for name in ("hangzhou1", "hangzhou16"):
            files = DATA / name / "roadnet.json", DATA / name / "flow.json"
            own = import_cityflow(*files, Path(scratch, name))
            cars = import_cityflow(*files, Path(scratch, f"{name}-cars"), sumo_vehicles=True)
            rows += [
                row(f"{name}, SUMO version", DATA / name / f"{name}.sumocfg", episodes),
                row(f"{name}, imported", own, episodes),
                row(f"{name}, imported with SUMO's car", cars, episodes),
                row(f"{name}, the same with `all_red=5`", cars, episodes, all_red=5),
            ]
    print_markdown("travel_time under max-pressure, in seconds", ["Scenario", "SUMO", "Native"], rows)


if __name__ == "__main__":
    main()
