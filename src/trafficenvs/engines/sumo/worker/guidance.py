"""Guided vehicles: their routes, and the roads that they enter."""

import contextlib
import math
from collections import defaultdict
from typing import Any


class _Guided:
    def __init__(self, trip: int, name: str) -> None:
        self.trip, self.name = trip, name
        self.route: list[int] = []
        self.index = -1  # of the last road that it entered
        self.skipped = 0  # roads at the start of `route` that SUMO has dropped from its own
        self.next_look = -1
        self.acceleration = self.speed_factor = self.top_speed = 0.0


class Guidance:
    """A vehicle is looked at again only on the first step in which it could reach the end of its road."""

    def __init__(self, sumo: Any, roads: list[tuple[str, float, float]], step_length: float) -> None:
        """`roads` holds each edge's id, length and highest speed limit."""
        self._sumo, self._roads, self._step_length = sumo, roads, step_length
        self._calendar: defaultdict[int, list[_Guided]] = defaultdict(list)
        self.vehicles: dict[int, _Guided] = {}
        self.events: list[tuple[float, int, int, int]] = []

    def order(self, trip: int, name: str, route: list[int], step: int, due: int | None) -> None:
        """Take an order after `step` steps. `due` is the step of its departure, or None if it has entered."""
        vehicle = self.vehicles.get(trip)
        if vehicle is None:
            vehicle = self.vehicles[trip] = _Guided(trip, name)
        changed = route != vehicle.route
        vehicle.route = route
        if due is None:
            if vehicle.index < 0:
                vehicle.index = self._sumo.vehicle_getRouteIndex(name)
                self._take_over(vehicle)
            elif changed:
                self._set_route(vehicle)
            if vehicle.next_look < 0:
                self._schedule(vehicle, step + 1)
        elif due > step:
            self._schedule(vehicle, due)
        else:
            self._prepare(vehicle)

    def enter(self, vehicle: _Guided, step: int, time: float) -> None:
        vehicle.index = 0
        self._take_over(vehicle)
        self.events.append((time, vehicle.trip, 0, vehicle.route[0]))
        self._schedule(vehicle, step)

    def arrive(self, vehicle: _Guided, time: float) -> None:
        self._reach(vehicle, len(vehicle.route) - 1, time)
        self.forget(vehicle)

    def forget(self, vehicle: _Guided) -> None:
        vehicle.next_look = -1
        del self.vehicles[vehicle.trip]

    def teleport(self, vehicle: _Guided, step: int) -> None:
        self._schedule(vehicle, step)

    def after_step(self, step: int, time: float) -> None:
        """Report on the step that began at `time` and brought the count of steps to `step`."""
        for vehicle in self._calendar.pop(step, ()):
            if vehicle.next_look == step:
                vehicle.next_look = -1
                if vehicle.index < 0:
                    self._prepare(vehicle)
                else:
                    self._look(vehicle, step, time)

    def _look(self, vehicle: _Guided, step: int, time: float) -> None:
        sumo, name = self._sumo, vehicle.name
        road_id = sumo.vehicle_getRoadID(name)
        expected, length, limit = self._roads[vehicle.route[vehicle.index]]
        if road_id != expected:
            self._reach(vehicle, sumo.vehicle_getRouteIndex(name) + vehicle.skipped, time)
            expected, length, limit = self._roads[vehicle.route[vehicle.index]]
        if road_id == expected:
            position = sumo.vehicle_getLanePosition(name)
        elif road_id[:1] in ":":  # inside a junction, or teleporting
            position = math.inf
        else:
            raise RuntimeError(f"The scenario's own rerouting took guided vehicle {name!r} off its route.")
        if vehicle.index < len(vehicle.route) - 1:
            self._schedule(vehicle, step + self._fewest_steps(vehicle, length - position, limit))

    def _fewest_steps(self, vehicle: _Guided, gap: float, limit: float) -> int:
        """To cover `gap`, neither beating the top speed nor `v t + a t (t + dt) / 2`."""
        if gap <= 0:
            return 1
        dt, acceleration = self._step_length, vehicle.acceleration
        speed = self._sumo.vehicle_getSpeed(vehicle.name)
        top = max(speed, min(vehicle.top_speed, vehicle.speed_factor * limit), 1.0)
        start = speed + acceleration * dt / 2
        seconds = max(gap / top, (math.sqrt(start * start + 2 * acceleration * gap) - start) / acceleration)
        return math.ceil(seconds / dt - 1e-3) or 1

    def _reach(self, vehicle: _Guided, index: int, time: float) -> None:
        while vehicle.index < min(index, len(vehicle.route) - 1):
            vehicle.index += 1
            self.events.append((time, vehicle.trip, vehicle.index, vehicle.route[vehicle.index]))

    def _schedule(self, vehicle: _Guided, step: int) -> None:
        vehicle.next_look = step
        self._calendar[step].append(vehicle)

    def _prepare(self, vehicle: _Guided) -> None:
        """Show SUMO the first turn before insertion, so that it picks a lane for it.

        It routes a <trip> afresh as it inserts it, which only a via survives. A flow's vehicle does not exist
        yet. Either way the whole route is set once the vehicle has entered.
        """
        roads = [self._roads[edge][0] for edge in vehicle.route]
        with contextlib.suppress(Exception):
            self._sumo.vehicle_setVia(vehicle.name, roads[1:2])
            self._sumo.vehicle_setRoute(vehicle.name, roads)

    def _take_over(self, vehicle: _Guided) -> None:
        sumo, name = self._sumo, vehicle.name
        vehicle.acceleration = max(sumo.vehicle_getAccel(name), 0.1)
        vehicle.speed_factor = sumo.vehicle_getSpeedFactor(name)
        vehicle.top_speed = sumo.vehicle_getMaxSpeed(name)
        sumo.vehicle_setVia(name, [])
        if sumo.vehicle_getParameter(name, "has.rerouting.device") == "true":
            sumo.vehicle_setParameter(name, "device.rerouting.period", "0")
        self._set_route(vehicle)

    def _set_route(self, vehicle: _Guided) -> None:
        ahead = [self._roads[edge][0] for edge in vehicle.route[vehicle.index :]]
        self._sumo.vehicle_setRoute(vehicle.name, ahead)
        vehicle.skipped = vehicle.index - self._sumo.vehicle_getRouteIndex(vehicle.name)
