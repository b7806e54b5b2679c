"""The recipes of the bundled scenarios."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from trafficenvs.scenario.builders.braess import build_braess
from trafficenvs.scenario.builders.grid import build_grid
from trafficenvs.scenario.builders.junction import build_junction
from trafficenvs.scenario.builders.town import build_town

# Vehicles an hour from the north, east, south and west, for each quarter of an hour from 6:30.
_MORNING = (
    (250, 200, 200, 250),
    (450, 300, 300, 400),
    (800, 400, 400, 550),
    (1100, 500, 450, 700),
    (950, 550, 450, 1000),
    (650, 500, 400, 1100),
    (450, 400, 350, 650),
    (300, 300, 250, 350),
)

RECIPES: dict[str, Callable[..., Path]] = {
    "cross": build_junction,
    "lopsided": partial(build_junction, demand=(200, 850, 200, 1000), turns=(0.12, 0.76, 0.12)),
    "rush-hour": partial(
        build_junction, demand=_MORNING, turns=(0.15, 0.7, 0.15), begin=6.5 * 3600, duration=7200
    ),
    "mixed": partial(build_junction, demand=650, mix={"car": 85, "bus": 5, "truck": 8.5, "emergency": 1.5}),
    "high-street": partial(
        build_junction,
        lanes=(2, 3, 2, 3),
        demand=(250, 500, 250, 500),
        turns=(0.15, 0.7, 0.15),
        mix={"car": 90, "bicycle": 10},
        pedestrians=600,
        bus_headway=300,
    ),
    "arterial": partial(build_grid, rows=1, columns=5, lanes=(3, 2), demand=(800, 200), turning=0.3),
    "grid": build_grid,
    "town": build_town,
    "braess": partial(build_braess, extra_road=True),
    "braess-closed": partial(build_braess, extra_road=False),
}
