"""All the tables of one scenario, built once and kept for as long as it lives."""

import weakref
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.lanes.plans import make_plan, rate_plan
from trafficenvs.engines.native.tables.conflicts import conflict_tables
from trafficenvs.engines.native.tables.lanes import feeder_table, lane_table, link_table
from trafficenvs.engines.native.tables.records import Notice, PlanRow
from trafficenvs.engines.native.tables.signals import LinkColumns
from trafficenvs.engines.native.tables.turns import turn_tables
from trafficenvs.engines.native.walking.tables import are_at_crossings
from trafficenvs.jit import Bundle, kernel
from trafficenvs.read_only import read_only
from trafficenvs.scenario import Scenario

_MOST_SHARED_ROWS = 5_000_000  # routes beyond these are planned for each vehicle
_tables: weakref.WeakKeyDictionary[Scenario, "ScenarioTables"] = weakref.WeakKeyDictionary()


class ScenarioTables:
    """`arrays` are complete and read-only after the first `fill_plans`."""

    def __init__(self, scenario: Scenario) -> None:
        network, demand = scenario.network, scenario.demand
        has_walkers = scenario.pedestrians is not None
        links = link_table(network, has_walkers)
        links["at_crossing"] = are_at_crossings(scenario, links)
        lanes = lane_table(network, links)
        self.columns = LinkColumns(network, links, has_walkers)
        arrays = {
            "lanes": lanes,
            "links": links,
            "barred": np.zeros(0, np.uint64),
            "notices": np.zeros(0, Notice.dtype),
            "feeders": feeder_table(links),
            "types": _narrowed(demand.types),
            "sources": _narrowed(demand.sources),
            "stops": demand.stops,
            "waypoints": demand.waypoints,
            "route_starts": demand.route_starts.astype(np.int32),
            "route_edges": demand.route_edges.astype(np.int32),
            **conflict_tables(network, lanes, links),
            **turn_tables(scenario),
        }
        so_far = np.append(0, np.cumsum(network.edges["lane_count"][demand.route_edges]))
        rows = np.diff(so_far[demand.route_starts])
        self.longest_plan = int(rows.max(initial=1))
        rows = np.tile(rows, (len(arrays["turn_starts"]), 1))
        ends = np.cumsum(rows).reshape(rows.shape)
        shared = (ends <= _MOST_SHARED_ROWS) & (rows > 0)
        arrays["plan_starts"] = np.where(shared, ends - rows, -1).astype(np.int32)
        arrays["plans"] = np.zeros(rows[shared].sum(), PlanRow.dtype)
        self.arrays, self._planned = arrays, False

    def fill_plans(self, batch: Bundle) -> None:
        """The planner is a kernel, and borrows a slot of a batch that has not started."""
        if not self._planned:
            _plan_routes(
                batch, np.unique(self.arrays["accesses"], return_index=True)[1], self.arrays["plans"]
            )
            self._planned = True
            read_only(self.arrays)


def tables_of(scenario: Scenario) -> ScenarioTables:
    if scenario not in _tables:
        _tables[scenario] = ScenarioTables(scenario)
    return _tables[scenario]


def _narrowed(table: NDArray[Any]) -> NDArray[Any]:
    """With floats of 32 bits, as vehicles have."""
    kinds = {name: table.dtype[name] for name in table.dtype.names or ()}
    fields = [(name, np.float32 if kind == np.float64 else kind) for name, kind in kinds.items()]
    return table.astype(np.dtype(fields, align=True))


@kernel
def _plan_routes(batch: Bundle, example_types: NDArray[Any], plans: NDArray[Any]) -> None:
    sim = batch[0]
    car = sim.vehicles[1]
    car.slot = 1
    for access in range(len(example_types)):
        car.type = example_types[access]
        for route in range(len(sim.route_starts) - 1):
            start = sim.plan_starts[access, route]
            if start >= 0:
                make_plan(sim, car, sim.route_edges[sim.route_starts[route] : sim.route_starts[route + 1]])
                rate_plan(sim, car)
                for row in range(car.row_count):
                    plans[start + row] = sim.own_plans[1, row]
