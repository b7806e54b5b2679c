"""Rows and columns of signalised junctions. One row is an arterial."""

from collections.abc import Iterator, Mapping
from itertools import pairwise, product
from os import PathLike
from pathlib import Path

from trafficenvs.checks import number, whole_number
from trafficenvs.errors import InputError
from trafficenvs.scenario.builders.checks import check_period
from trafficenvs.scenario.builders.flows import MOST_PER_HOUR, Flow, demand_xml
from trafficenvs.scenario.builders.streets import TOWN_SPEED, Streets, route

MOST_JUNCTIONS = 10_000
_MOST_TURNING_POINTS = 8  # for each entry, so that the demand file grows no faster than the network
_LOCAL_LEG = 3  # blocks before and after a local trip's turn

# A place is (row, column), both from 1; rows 0 and rows + 1, and the like for columns, are the roads' ends.
Cell = tuple[int, int]


def build_grid(
    folder: str | PathLike[str],
    *,
    rows: int = 4,
    columns: int = 4,
    spacing: float = 300,
    lanes: int | tuple[int, int] = 2,
    speed: float = TOWN_SPEED,
    demand: float | tuple[float, float] = 400,
    turning: float = 0.5,
    local_demand: float = 0,
    mix: Mapping[str, float] | None = None,
    begin: float = 0,
    duration: float = 3600,
    cycle: int = 90,
    protected_left: bool = True,
    actuated: bool = False,
) -> Path:
    """Write a grid whose signals run from "r1c1" in the north-west to `folder`, and return its `.sumocfg`.

    Args:
        spacing: Metres between junctions.
        lanes: In each direction: one number, or (east-west, north-south).
        demand: Vehicles an hour at each entry on the rim: one number, or (east-west, north-south).
        turning: The share of them that turn once, left or right; the rest drive straight across.
        local_demand: Vehicles an hour that start on each road between junctions, for a trip of a few blocks.

    The other arguments are those of `build_junction`.
    """
    rows = whole_number("rows", rows, 1, MOST_JUNCTIONS)
    columns = whole_number("columns", columns, 1, MOST_JUNCTIONS)
    whole_number("rows × columns", rows * columns, 1, MOST_JUNCTIONS)
    number("spacing", spacing, 50, 100_000)
    number("turning", turning, 0, 1)
    number("local_demand", local_demand, 0, MOST_PER_HOUR)
    check_period(begin, duration)
    lane_counts, rates = _by_axis("lanes", lanes), _by_axis("demand", demand)
    for rate in rates:
        number("demand", rate, 0, MOST_PER_HOUR)

    grid, streets = _Grid(rows, columns), Streets()
    trips: list[tuple[list[Cell], float]] = []
    for axis, line in grid.lines():
        for cell in line:
            streets.add_place(
                _name(cell), cell[1] * spacing, (rows + 1 - cell[0]) * spacing, signal=cell in grid
            )
        for start, end in pairwise(line):
            streets.add_street(_name(start), _name(end), lanes=lane_counts[axis], speed=speed)
        for cells in (line, line[::-1]):
            trips += grid.through_trips(cells, rates[axis], turning)
            trips += grid.local_trips(cells, local_demand)
    flows = [Flow(route(*map(_name, cells)), rate, begin) for cells, rate in trips]
    return streets.build(
        folder,
        demand_xml(flows, mix),
        begin=begin,
        end=begin + duration,
        cycle=cycle,
        protected_left=protected_left,
        actuated=actuated,
    )


class _Grid:
    def __init__(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns

    def __contains__(self, cell: Cell) -> bool:
        return 1 <= cell[0] <= self.rows and 1 <= cell[1] <= self.columns

    def lines(self) -> Iterator[tuple[int, list[Cell]]]:
        """Each street from rim to rim, after its axis: 0 for east-west."""
        for row in range(1, self.rows + 1):
            yield 0, [(row, column) for column in range(self.columns + 2)]
        for column in range(1, self.columns + 1):
            yield 1, [(row, column) for row in range(self.rows + 2)]

    def through_trips(
        self, line: list[Cell], rate: float, turning: float
    ) -> Iterator[tuple[list[Cell], float]]:
        yield line, rate * (1 - turning)
        junctions = len(line) - 2
        stride = -(-junctions // _MOST_TURNING_POINTS)
        # Neighbouring streets start from different junctions, so that every cross street gets its share.
        corners = range(1 + sum(line[0]) % stride, junctions + 1, stride)
        for corner, side in product(corners, (1, -1)):
            onward = self._turn(line[corner - 1], line[corner], side, self.rows + self.columns)
            yield line[: corner + 1] + onward, rate * turning / (2 * len(corners))

    def local_trips(self, line: list[Cell], rate: float) -> Iterator[tuple[list[Cell], float]]:
        for start in range(1, len(line) - 2) if rate else ():
            leg = line[start : min(start + _LOCAL_LEG + 1, len(line) - 1)]
            yield leg + self._turn(leg[-2], leg[-1], 1 if sum(leg[0]) % 2 else -1, _LOCAL_LEG), rate

    def _turn(self, before: Cell, corner: Cell, side: int, blocks: int) -> list[Cell]:
        """The places after a turn at `corner`, for `blocks` or as far as the rim."""
        down, across = side * (corner[1] - before[1]), side * (before[0] - corner[0])
        cells = [corner]
        while cells[-1] in self and len(cells) <= blocks:
            cells.append((cells[-1][0] + down, cells[-1][1] + across))
        return cells[1:]


def _name(cell: Cell) -> str:
    return f"r{cell[0]}c{cell[1]}"


def _by_axis(name: str, value: float | tuple[float, float]) -> tuple:
    if not isinstance(value, tuple | list):
        return value, value
    if len(value) != 2:
        raise InputError(f"{name} must be one number or (east-west, north-south), not {value!r}.")
    return tuple(value)
