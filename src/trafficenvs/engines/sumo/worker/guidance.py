"""Guided vehicles: their routes, and the roads that they enter."""

import contextlib
from collections import defaultdict
from itertools import compress
from operator import ne
from typing import Any

_GUIDED = "trafficenvs.guided."


class Guidance:
    """Every guided vehicle's route index is read on every step.

    That is one pass in C, and costs less than working out in Python which vehicles could be near a junction.
    """

    def __init__(
        self,
        sumo: Any,
        edge_ids: list[str],
        trip_index: dict[str, int],
        closure_mode: int,
        closing: list[int],
        has_rerouters: bool,
    ) -> None:
        """`closing` has the edges that ever close, which SUMO allows in routing mode `closure_mode`."""
        self._closure_mode, self._copied_types = closure_mode, set[str]()
        self._closing = {edge_ids[edge] for edge in closing}
        self._needs_exemptions = has_rerouters or bool(closing)
        self._sumo, self._edge_ids, self._trip_index = sumo, edge_ids, trip_index
        self.routes: dict[str, list[int]] = {}
        self._indices: dict[str, int] = {}  # SUMO's route index of each one that has entered
        self._skipped: dict[
            str, int
        ] = {}  # roads at the start of its route that SUMO has dropped from its own
        self._due: defaultdict[int, set[str]] = defaultdict(set)
        self.events: list[tuple[float, int, int, int]] = []

    def order_running(self, name: str, route: list[int]) -> None:
        if name not in self._indices:
            self._take_over(name, self._sumo.vehicle_getRouteIndex(name))
        self.routes[name] = route
        self._set_route(name)

    def order_waiting(self, name: str, route: list[int], due_step: int) -> None:
        self.routes[name] = route
        self._due[due_step].add(name)

    def before_step(self, step: int) -> None:
        """Show SUMO the first turn of each vehicle that it may now insert, so that it picks a lane for it.

        It routes a <trip> afresh as it inserts it, which only a via survives. A flow's vehicle does not exist
        yet. Either way the whole route is set once the vehicle has entered. A via that is closed would end
        the run.
        """
        for name in sorted(self._due.pop(step, ())):
            with contextlib.suppress(Exception):
                roads = self._roads(name, 0)
                self._exempt(name)
                self._sumo.vehicle_setVia(name, [road for road in roads[1:2] if road not in self._closing])
                if self._sumo.vehicle_getRoute(name)[1:2] not in ((), roads[1:2]):
                    self._sumo.vehicle_setRoute(name, roads)

    def enter(self, name: str, time: float) -> None:
        self._take_over(name, 0)
        self._set_route(name)
        self.events.append((time, self._trip_index[name], 0, self.routes[name][0]))

    def leave(self, name: str, time: float) -> None:
        """It may have crossed its last roads within the step."""
        if name in self._indices:
            self._reach(name, len(self.routes[name]) - 1 - self._skipped[name], time)
        self.forget(name)

    def forget(self, name: str) -> None:
        for known in (self.routes, self._indices, self._skipped):
            known.pop(name, None)

    def after_step(self, time: float) -> None:
        sumo, indices = self._sumo, self._indices
        moved = map(ne, map(sumo.vehicle_getRouteIndex, indices), indices.values())
        for name in [*compress(indices, moved)]:
            index, road = sumo.vehicle_getRouteIndex(name), sumo.vehicle_getRoadID(name)
            expected = self.routes[name][index + self._skipped[name] :]
            on_a_road = road and not road.startswith(":")  # neither teleporting nor inside a junction
            if not expected or (on_a_road and road != self._edge_ids[expected[0]]):
                raise RuntimeError(
                    f"The scenario's own rerouting took guided vehicle {name!r} off its route."
                )
            self._reach(name, index, time)

    def _reach(self, name: str, index: int, time: float) -> None:
        route, skipped, trip = self.routes[name], self._skipped[name], self._trip_index[name]
        for place in range(self._indices[name] + skipped + 1, index + skipped + 1):
            self.events.append((time, trip, place, route[place]))
        self._indices[name] = index

    def _take_over(self, name: str, index: int) -> None:
        sumo = self._sumo
        self._indices[name], self._skipped[name] = index, 0
        self._exempt(name)
        sumo.vehicle_setVia(name, [])
        if sumo.vehicle_getParameter(name, "has.rerouting.device") == "true":
            sumo.vehicle_setParameter(name, "device.rerouting.period", "0")

    def _exempt(self, name: str) -> None:
        """Give it a copy of its type, which no rerouter names, and let its route hold closed roads."""
        sumo = self._sumo
        if not self._needs_exemptions or (own := sumo.vehicle_getTypeID(name)).startswith(_GUIDED):
            return
        if own not in self._copied_types:
            self._copied_types.add(own)
            sumo.vehicletype_copy(own, _GUIDED + own)
        factor = sumo.vehicle_getSpeedFactor(name)
        sumo.vehicle_setType(name, _GUIDED + own)
        sumo.vehicle_setSpeedFactor(name, factor)
        sumo.vehicle_setRoutingMode(name, self._closure_mode)

    def _set_route(self, name: str) -> None:
        sumo, index = self._sumo, self._indices[name]
        place = index + self._skipped[name]
        if (ahead := self._roads(name, place)) != sumo.vehicle_getRoute(name)[index:]:
            sumo.vehicle_setRoute(name, ahead)
            self._indices[name] = index = sumo.vehicle_getRouteIndex(name)
            self._skipped[name] = place - index

    def _roads(self, name: str, first: int) -> tuple[str, ...]:
        return tuple(map(self._edge_ids.__getitem__, self.routes[name][first:]))
