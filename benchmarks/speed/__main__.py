"""Time the signal environments beside sumo-rl and bare libsumo, and print the ratios as Markdown."""

import argparse
import contextlib
import os
import platform
from importlib.metadata import version
from pathlib import Path

from benchmarks.common import every_scenario
from benchmarks.speed import tables
from benchmarks.speed.bench import Bench
from benchmarks.speed.peers import CLOCKS

# Each part's table, and its scenarios if not all of them.
PARTS = {
    "native": (tables.native, None),
    "sumo": (tables.sumo, ("cross", "cologne1", "cologne8", "grid4x4", "hangzhou1", "hangzhou16")),
    "presets": (tables.presets, ("cologne1", "grid4x4")),
    "scale": (tables.scale, ("cologne1",)),
    "start-up": (tables.start_up, ("cologne1",)),
}
QUICK_PARTS, QUICK_SCENARIOS, QUICK_SECONDS = ["native", "sumo"], ["cologne1"], 600


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, help="default: all")
    parser.add_argument(
        "--scenarios", nargs="+", metavar="NAME", help="names or files (default: each part's own)"
    )
    parser.add_argument("--duration", type=float, help="simulated seconds an episode (default: an hour)")
    parser.add_argument("--worlds", type=int, default=128, help="of a native batch (default: 128)")
    parser.add_argument("--repeats", type=int, default=1, help="take the best of so many runs (default: 1)")
    parser.add_argument(
        "--clock",
        choices=CLOCKS,
        default="wall",
        help="cpu suits a busy machine, but hides what a second core gains",
    )
    parser.add_argument(
        "--against",
        type=Path,
        metavar="CHECKOUT",
        help="also time the native batch of another commit's checkout",
    )
    parser.add_argument("--quick", action="store_true", help="ten minutes of cologne1 on each engine")
    arguments = parser.parse_args()
    if arguments.quick:
        parser.set_defaults(parts=QUICK_PARTS, scenarios=QUICK_SCENARIOS, duration=QUICK_SECONDS)
        arguments = parser.parse_args()

    packages = ", ".join(f"{name} {version(name)}" for name in ("libsumo", "sumo-rl", "numba"))
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, {packages}.")
    present = every_scenario()
    with contextlib.closing(
        Bench(arguments.clock, arguments.duration, arguments.worlds, arguments.repeats, arguments.against)
    ) as bench:
        for part in arguments.parts or PARTS:
            table, names = PARTS[part]
            table(bench, arguments.scenarios or [name for name in names or present if name in present])


if __name__ == "__main__":
    main()
