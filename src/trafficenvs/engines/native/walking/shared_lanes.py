"""Roads without a sidewalk. Walkers keep to the kerb, and drivers pass those for whom there is room."""

from trafficenvs.engines.native.following.models import stop_speed
from trafficenvs.engines.native.lanes.search import neighbours
from trafficenvs.engines.native.records import NOBODY, Sim
from trafficenvs.engines.native.tables.records import FAR
from trafficenvs.engines.native.walking.records import Crowd
from trafficenvs.jit.single import inlined, subroutine

# A walker takes so many metres from the kerb. One who faces the traffic walks a second file further out
# while another comes towards it on the lane: test_walkers_on_the_road.
FILE_WIDTH = 0.6


@subroutine
def stay_behind_walkers(sim: Sim, crowd: Crowd) -> None:
    """Lower the planned speed of the driver behind each walker who is in its way."""
    _find_rearmost(crowd)
    for row in range(crowd.tally.sharing):
        walker = crowd.walkers[crowd.sharing[row]]
        segment = crowd.segments[walker.segment]
        position = segment.length - walker.position if segment.backward else float(walker.position)
        car = sim.vehicles[neighbours(sim, segment.lane, position, NOBODY)[1]]
        if car.slot == NOBODY:
            continue
        files = 2.0 if segment.backward and crowd.rearmost[segment.lane] < position else 1.0
        if 0.5 * (segment.road_width - sim.types[car.type].width) < files * FILE_WIDTH:
            dt, onwards = sim.world.dt, 0.0 if segment.backward else walker.speed
            safe = stop_speed(car, max(position - car.position - car.min_gap + onwards * dt, 0.0), dt)
            car.planned = min(car.planned, max(safe, car.speed - car.decel * dt))


@inlined
def _find_rearmost(crowd: Crowd) -> None:
    for row in range(crowd.tally.sharing):
        crowd.rearmost[crowd.segments[crowd.walkers[crowd.sharing[row]].segment].lane] = FAR
    for row in range(crowd.tally.sharing):
        walker = crowd.walkers[crowd.sharing[row]]
        segment = crowd.segments[walker.segment]
        if not segment.backward:
            crowd.rearmost[segment.lane] = min(crowd.rearmost[segment.lane], walker.position)
