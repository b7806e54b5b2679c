"""Distances, speeds and times for a world that moves in whole steps of `dt`.

In each step a vehicle first changes its speed, by at most accel dt up or decel dt down, and then moves. The
first two functions serve one vehicle or a pack of eight alike.
"""

import numpy as np

from trafficenvs.jit.packs import where
from trafficenvs.jit.single import inlined

_MARGIN = 0.001  # m kept short of every obstacle
_NEGLIGIBLE = 0.003  # m that nobody moves up for, so that a queue comes to rest


@inlined
def braking_distance(speed: float, decel: float, dt: float) -> float:
    """dt n (v - b (n + 1) / 2), with b = decel dt, over the n = floor(v / b) steps in which it moves."""
    shed = decel * dt
    steps = np.floor(speed / shed)
    return dt * steps * (speed - 0.5 * shed * (steps + 1.0))


@inlined
def speed_to_stop_within(distance: float, decel: float, headway: float, dt: float) -> float:
    """The v for which v headway + braking_distance(v) = distance: b (G + n (n + 1) / 2) / (n + h).

    Here b = decel dt, G = distance / (b dt), h = headway / dt, n = floor(1/2 - h + sqrt((h - 1/2)² + 2 G)).
    """
    shed, lag = decel * dt, headway * (1.0 / dt)
    room = where(distance > _NEGLIGIBLE, distance - _MARGIN, 0.0) / (shed * dt)
    steps = np.floor(np.sqrt((lag - 0.5) * (lag - 0.5) + 2.0 * room) - (lag - 0.5))
    return shed * (room + 0.5 * steps * (steps + 1.0)) / (steps + lag)


@inlined
def speed_to_slow_within(distance: float, target: float, decel: float, dt: float) -> float:
    """The highest speed from which all the steps above `target` fit into `distance`.

    n such steps cover dt (n v - b n (n - 1) / 2), where v is above target + (n - 1) b and at most b more.
    """
    shed, room = decel * dt, max(distance, 0.0) / dt
    lead = target / shed - 0.5
    steps = np.floor(np.sqrt(lead * lead + 2.0 * room / shed) - lead)
    if steps < 1.0:
        return target
    return min(target + steps * shed, room / steps + 0.5 * shed * (steps - 1.0))


@inlined
def speed_after(distance: float, speed: float, accel: float, top: float) -> float:
    """sqrt(v² + 2 a d), up to `top`: the speed after accelerating over `distance`."""
    return min(np.sqrt(speed * speed + 2.0 * accel * distance), top)


@inlined
def time_over(distance: float, speed: float, final: float, accel: float) -> float:
    """(d + (u - v)² / 2 a) / u: the time for `distance`, gaining speed from v to u and then holding it."""
    return (distance + (final - speed) * (final - speed) / (2.0 * accel)) / max(final, _MARGIN)


@inlined
def speed_to_arrive_in(seconds: float, distance: float, speed: float, dt: float) -> float:
    """v + 2 (d - v t) / t² dt: the next speed at the steady acceleration that covers `distance` in time t."""
    return speed + 2.0 * (distance - speed * seconds) / (seconds * seconds) * dt
