"""The larger observations of a direct shop. Their arrays and kernels are made on first use."""

from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Box, Dict
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.jobshop import details, graph, lookahead
from trafficenvs.jobshop.records import NONE
from trafficenvs.jobshop.workload import Workload

_CANDIDATE_FEATURES = tuple(lookahead.CANDIDATE_COLUMNS)
_LARGEST = float(np.finfo(np.float32).max)
_SIGNED = ("time_waited", "slack", "time_in_shop", "time_until_due", "next_machine")


class Candidates(NamedTuple):
    """The legal actions other than waiting, world after world, without padding."""

    worlds: NDArray[np.int64]
    actions: NDArray[np.int64]
    features: NDArray[np.float32]  # [candidate, feature]
    feature_names: tuple[str, ...]


class Views:
    """Of the `shops` of a batch, which have `rows` jobs in view."""

    def __init__(self, shops: Any, workload: Workload, rows: int) -> None:
        self._shops, self._workload, self._worlds = shops, workload, len(shops.reward)
        self._width = width = int(workload.settings["width"])
        self._actions, self._nodes = rows * width, rows * int(workload.settings["most_operations"])
        self._outlooks = np.zeros(workload.machines, lookahead.Outlook.dtype)
        self._detail_scales = details.scales_of(details.DETAILS)
        self._candidate_scales = details.scales_of(lookahead.CANDIDATE_COLUMNS)
        self._graph_scales = tuple(map(details.scales_of, graph.GRAPH_COLUMNS.values()))

    def details(self) -> NDArray[np.float32]:
        self.detail_rows.fill(0)
        details.observe_details(self._shops, self._detail_scales, self.detail_rows)
        return self.detail_rows

    def details_space(self) -> Box:
        return self.box(len(self.detail_rows[0]), details.DETAILS)

    def graph(self) -> dict[str, NDArray[Any]]:
        for name, array in self.graph_arrays.items():
            array.fill(NONE if name in graph.LINKS else 0)
        graph.observe_graph(self._shops, self._graph_scales, graph.Graph(**self.graph_arrays))
        return self.graph_arrays

    def graph_space(self) -> Dict:
        spaces, most = {}, max(self._nodes * self._width, self._workload.machines)
        for name, array in self.graph_arrays.items():
            if name in graph.GRAPH_COLUMNS:
                spaces[name] = self.box(len(array[0]), graph.GRAPH_COLUMNS[name])
            else:
                low, high = (NONE, most - 1) if name in graph.LINKS else (0, 1)
                spaces[name] = Box(low, high, array.shape[1:], array.dtype.type)
        return Dict(list(spaces.items()))

    def candidates(self) -> Candidates:
        mask = self._shops.mask
        count = np.count_nonzero(mask) - np.count_nonzero(mask[:, -1])
        places, rows = np.empty((2, count), np.int64), np.empty((count, len(_CANDIDATE_FEATURES)), np.float32)
        lookahead.list_candidates(self._shops, self._outlooks, self._candidate_scales, places, rows)
        return Candidates(places[0], places[1], rows, _CANDIDATE_FEATURES)

    def box(self, rows: int, columns: dict[str, int]) -> Box:
        """The space of `rows` with these columns, each with its unit."""
        size = 1.0 if self._workload.settings["scaled"] else _LARGEST
        unscaled = {details.SHARE: 1, details.MACHINE: self._workload.machines, details.WEIGHT: _LARGEST}
        high = np.array([unscaled.get(unit, size) for unit in columns.values()], np.float32)
        low = np.where([name in _SIGNED for name in columns], -high, np.float32(0))
        return Box(np.tile(low, (rows, 1)), np.tile(high, (rows, 1)))

    @cached_property
    def detail_rows(self) -> NDArray[np.float32]:
        return memory.zeros((self._worlds, self._actions, len(details.DETAILS)), np.float32, "these rows")

    @cached_property
    def graph_arrays(self) -> dict[str, NDArray[Any]]:
        nodes, links, machines = self._nodes, self._nodes * self._width, self._workload.machines
        operation, machine, assignment = map(len, graph.GRAPH_COLUMNS.values())
        shapes = {
            "operations": ((nodes, operation), np.float32),
            "machines": ((machines, machine), np.float32),
            "assignments": ((links, assignment), np.float32),
            "operation_mask": ((nodes,), np.int8),
            "machine_mask": ((machines,), np.int8),
            "precedence_links": ((nodes, 2), np.int32),
            "assignment_links": ((links, 2), np.int32),
            "action_links": ((self._actions,), np.int32),
        }
        size = sum(np.prod(shape, dtype=float) * np.dtype(kind).itemsize for shape, kind in shapes.values())
        memory.require(4 * self._worlds * size, "these graphs")  # with their spaces' bounds, and a copy
        return {name: np.zeros((self._worlds, *shape), kind) for name, (shape, kind) in shapes.items()}
