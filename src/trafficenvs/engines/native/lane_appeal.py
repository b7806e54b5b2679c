"""Whether the lane beside a driver is the more attractive: faster, or nearer the kerb."""

from trafficenvs.engines.native.krauss import (
    limit_on,
    safe_speed,
    secure_gap,
    speed_to_stop_within,
    stopping_distance,
)
from trafficenvs.engines.native.layout import LEFT, NOBODY, RIGHT, Record, Sim
from trafficenvs.engines.native.merging import HIGHWAY_SPEED, advise, stay_behind_on_the_left
from trafficenvs.engines.native.search import leader_beyond
from trafficenvs.jit import inlined

# A driver does not look around in every step, but weighs what it sees by the time gone by.
GLANCE_INTERVAL = 2.0  # while something holds it up
LOOK_INTERVAL = 8.0  # at the most

_LEFT_THRESHOLD, _RIGHT_THRESHOLD = 0.2, 2.0  # accumulated relative speed gain, in seconds
_WORTHWHILE_SECONDS = 20.0  # a faster lane must be usable for this long
_KEEP_RIGHT_SECONDS = 5.0
_ACCEPTANCE = 7.0  # seconds at full speed, for each m/s, that the kerb lane should offer
_RIGHT_TOLERANCE = 5.0 / 3.6  # the speed that it would give up to keep right


@inlined
def look_again(car: Record, soonest: float, if_held_up: float) -> None:
    """Look within `soonest` seconds, or within `if_held_up` once it cannot drive as it likes."""
    car.next_look = min(car.next_look, car.last_look + soonest)
    car.next_glance = min(car.next_glance, car.last_look + if_held_up)


@inlined
def cannot_gain_on_left(sim: Sim, car: Record, other: Record, elapsed: float) -> bool:
    """A driver who is not held up has no use for the lane on its left, which spares it the search."""
    free = car.intent >= car.limit and sim.lanes[other.lane].speed <= sim.lanes[car.lane].speed
    if free and car.asked != LEFT and car.speed <= HIGHWAY_SPEED:
        car.left_urge *= _faded(0.8, elapsed)
        return True
    return False


@inlined
def would_make_way(car: Record, kind: Record, side: int) -> bool:
    """A driver moves aside for a merging vehicle, unless it is keen to go the other way."""
    threshold = (_RIGHT_THRESHOLD if side == RIGHT else _LEFT_THRESHOLD) / max(kind.lc_speed_gain, 1e-3)
    return min((car.left_urge if side == RIGHT else car.right_urge) / threshold, 1.0) <= kind.lc_cooperative


@inlined
def is_better(sim: Sim, car: Record, side: int, elapsed: float, beside: Record, gap: float) -> bool:
    """Add (u - v) / max(u, 10 m/s) a second to its urge, for speeds u there and v here, and act on enough.

    `beside` is the vehicle that it would follow there, at `gap`.
    """
    own, other, kind = sim.ways[car.slot, car.way], sim.ways[car.slot, car.way + side], sim.types[car.type]
    here, there = _speeds(sim, car, own, other, beside, gap)
    seconds, keenness = min(elapsed, GLANCE_INTERVAL), max(kind.lc_speed_gain, 1e-3)
    urge_to_overtake = 0.0
    if car.speed > HIGHWAY_SPEED:
        look_again(car, car.dt, car.dt)
        if side == LEFT and beside.slot != NOBODY:
            keen = car.left_urge * keenness > _LEFT_THRESHOLD
            behind, urge_to_overtake = stay_behind_on_the_left(sim, car, beside, gap, keen)
            here = min(here, behind)
            advise(car, behind)
    gain = (there - here) / max(there, 10.0)
    if gain > 0.0:
        look_again(car, GLANCE_INTERVAL if car.speed > 0.0 else LOOK_INTERVAL, LOOK_INTERVAL)
    lasting, needed = other.reach > _WORTHWHILE_SECONDS * car.speed, own.offset * side > 0
    if side == LEFT:
        car.left_urge += seconds * (urge_to_overtake + max(gain, 0.0))
        if gain <= 0.0:
            car.left_urge *= _faded(0.5 if gain < 0.0 else 0.8, elapsed)
        tempted = car.left_urge * keenness > _LEFT_THRESHOLD and max(gain, urge_to_overtake) > 1e-3
        return (tempted and lasting) or (needed and gain >= 0.0 and car.left_urge > 0.0)
    appeal = 0.0
    if here - _RIGHT_TOLERANCE > there:
        car.right_urge *= _faded(0.5, elapsed)
    else:
        car.right_urge += seconds * gain
        appeal = _kerb_appeal(sim, car, other, beside, gap) * kind.lc_keep_right
    car.kerb_urge += 0.5 * (appeal + car.kerb_appeal) * (elapsed - car.dt) + appeal * car.dt
    car.kerb_appeal = appeal
    if appeal > 0.0:
        until_due = (_KEEP_RIGHT_SECONDS - car.kerb_urge) / appeal
        look_again(car, max(until_due, GLANCE_INTERVAL) if car.speed > 0.0 else LOOK_INTERVAL, LOOK_INTERVAL)
    return (
        (appeal > 0.0 and car.kerb_urge > _KEEP_RIGHT_SECONDS)
        or (car.right_urge * keenness > _RIGHT_THRESHOLD and lasting)
        or (needed and gain >= 0.0 and car.right_urge > 0.0)
    )


@inlined
def _speeds(
    sim: Sim, car: Record, own: Record, other: Record, beside: Record, gap: float
) -> tuple[float, float]:
    """How fast it could go in its own lane, and in the other."""
    leader = sim.cars[car.ahead]
    own_gap = leader.position - leader.length - car.position - car.min_gap
    if car.ahead == NOBODY:
        slot, own_gap = leader_beyond(sim, car, car.way, stopping_distance(car, car.speed) + car.min_gap)
        leader = sim.cars[slot]
    here = min(_attainable(car, leader, own_gap, own.reach), car.limit)
    there = min(_attainable(car, beside, gap, other.reach), limit_on(car, sim.lanes[other.lane]))
    if max(leader.acceleration, beside.acceleration) > 0.0:  # in traffic that gathers speed, judge one second
        soon = car.speed + car.gain / car.dt
        return min(here, soon), min(there, soon)
    return here, there


@inlined
def _attainable(car: Record, leader: Record, gap: float, reach: float) -> float:
    if leader.slot == NOBODY:
        return speed_to_stop_within(reach, car.brake, car.per_slowing, car.headway)
    return safe_speed(car, gap, leader, leader.speed) if gap >= 0.0 else 0.0


@inlined
def _faded(share_a_second: float, seconds: float) -> float:
    """share ** seconds, in whole seconds and then linearly, without the cost of a power."""
    left = 1.0
    while seconds >= 1.0:
        left, seconds = left * share_a_second, seconds - 1.0
    return left * (1.0 - seconds * (1.0 - share_a_second))


@inlined
def _kerb_appeal(sim: Sim, car: Record, way: Record, leader: Record, gap: float) -> float:
    """The share, of the time that it would like, for which it could drive at full speed on the right."""
    wanted = _ACCEPTANCE * car.limit / sim.lanes[car.lane].speed * max(car.speed, 1.0)
    free = max(way.reach - stopping_distance(car, car.limit), 0.0)
    seconds = min(wanted, free * car.per_limit)
    if leader.slot != NOBODY and leader.speed < car.limit:
        free = max(min(free, gap - secure_gap(car, car.limit, leader, leader.speed)), 0.0)
        seconds = min(seconds, free / (car.limit - leader.speed))
    return seconds / wanted
