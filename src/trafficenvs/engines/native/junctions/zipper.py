"""At a zipper the lanes take turns: each driver falls in behind whoever is next nearer to the line."""

from trafficenvs.engines.native.following.kinematics import speed_after, speed_to_arrive_in, time_over
from trafficenvs.engines.native.following.models import speed_behind, stop_speed
from trafficenvs.engines.native.junctions.right_of_way import YIELD_GAP
from trafficenvs.engines.native.lanes.search import find_approaching
from trafficenvs.engines.native.records import NOBODY, Sim, Vehicle
from trafficenvs.engines.native.tables.records import FAR, Link
from trafficenvs.jit.single import subroutine


@subroutine
def speed_at_zipper(sim: Sim, car: Vehicle, link: Link, distance: float) -> float:
    """It adjusts its speed steadily, so as to be a safe gap behind when that leader passes the line."""
    dt, lowest = sim.world.dt, FAR
    if distance > link.visibility:
        return lowest
    for row in range(link.first_foe, link.first_foe + link.foe_count):
        leader, lead = sim.vehicles[NOBODY], FAR
        for found in range(find_approaching(sim, sim.foes[row].link, 0.0)):
            sighting = sim.upstream_vehicles[found]
            nearer = distance - sighting.distance
            if nearer < lead and (nearer > 0.0 or (nearer == 0.0 and sighting.item < car.slot)):
                leader, lead = sim.vehicles[sighting.item], nearer
        if leader.slot != NOBODY:
            safe = speed_behind(car, lead - leader.length - car.min_gap, leader, dt)
            away = distance - lead
            seconds = time_over(
                away, leader.speed, speed_after(away, leader.speed, leader.accel, leader.limit), leader.accel
            )
            timed = speed_to_arrive_in(
                seconds + car.tau, distance - leader.length - car.min_gap, car.speed, dt
            )
            eased = max(timed, car.speed - car.decel * dt)
            lowest = min(lowest, max(safe, min(eased, stop_speed(car, distance - YIELD_GAP, dt))))
    return lowest
