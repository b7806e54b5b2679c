"""Lane plans: for each lane along a route, where it leads, how far, and how many changes it needs.

A plan belongs to a route and a vehicle class, and vehicles share it. Only one with stops, an `arrivalLane` or
a route found on the day has rows of its own, and everyone during a closure.
"""

from trafficenvs.engines.native.records import Numbers, Sim, Vehicle
from trafficenvs.engines.native.tables.records import AS_PLANNED, DEAD_END, ROUTE_END, Link, PlanRow
from trafficenvs.jit.single import inlined, subroutine

# m from an edge's start beyond which lanes are all as good: test_how_far_ahead_a_lane_of_entry_is_chosen
_FORESIGHT = 3000.0
_UNTIL_IT_OPENS = 0.01  # m that a lane into a closed one leads on, so that those who must wait do so on it
_WORTH_A_RETURN = 200.0  # m of a lane that does not lead on, below which nobody keeps right onto it


@inlined
def plan_row(sim: Sim, car: Vehicle, row: int) -> PlanRow:
    return sim.own_plans[car.slot, row] if car.own_plan else sim.plans[row]


@inlined
def follow_link(sim: Sim, car: Vehicle, link: Link, row: int, from_inside: bool) -> tuple[int, int]:
    """The link after `link`, and the plan's row once `link` is passed."""
    if not from_inside:
        row += plan_row(sim, car, row).onward
    return plan_row(sim, car, row).link if link.next_link == AS_PLANNED else link.next_link, row


@inlined
def is_open(sim: Sim, lane: int, vehicle_type: int) -> bool:
    """Whether a vehicle may come onto a lane."""
    return is_permitted(sim, lane, vehicle_type) and not is_closed(sim, lane, vehicle_type)


@inlined
def is_closed(sim: Sim, lane: int, vehicle_type: int) -> bool:
    """By an incident. One who is on it already may drive on."""
    return len(sim.barred) > 0 and sim.barred[lane] & sim.types[vehicle_type].class_bit != 0


@inlined
def _must_leave(sim: Sim, lane: int, vehicle_type: int) -> bool:
    """One who is on a lane as it closes moves over, if it is told on that road."""
    if not is_closed(sim, lane, vehicle_type):
        return False
    notice = sim.notices[sim.lanes[lane].edge]
    return notice.signs & notice.closes != 0


@inlined
def is_permitted(sim: Sim, lane: int, vehicle_type: int) -> bool:
    class_bit = sim.types[vehicle_type].class_bit
    return sim.lanes[lane].permissions & class_bit == class_bit


@subroutine
def make_plan(sim: Sim, car: Vehicle, route: Numbers) -> bool:
    """Give it a plan of its own for these edges. False, with the length wanted noted, if it does not fit."""
    count = 0
    for edge in route:
        count += sim.edges[edge].lane_count
    if count > sim.own_plans.shape[1]:
        sim.world.wanted_rows = count
        return False
    car.own_plan, car.row_count, count = True, count, 0
    for edge in route:
        for index in range(sim.edges[edge].lane_count):
            sim.own_plans[car.slot, count].lane = sim.edges[edge].first_lane + index
            count += 1
    return True


@subroutine
def rate_plan(sim: Sim, car: Vehicle) -> None:
    """Fill in its own plan, from the last edge back."""
    rows, stop_row = sim.own_plans[car.slot], _row_of_stop(sim, car)
    end, circled = int(car.row_count), 0
    while end > 0:
        edge = sim.edges[sim.lanes[rows[end - 1].lane].edge]
        start = end - edge.lane_count
        for index in range(start, end):
            row = rows[index]
            row.allowed, row.circles = is_open(sim, row.lane, car.type), circled >= 2 - edge.roundabout
            row.link, row.onward, row.leads, row.later_changes = ROUTE_END, 0, 0.0, 0
            if end < car.row_count:
                _choose_link(sim, car, index, end)
            foreseen = max(_FORESIGHT - edge.length, _WORTH_A_RETURN)
            row.later_changes *= row.leads < foreseen
            row.leads = edge.length + min(row.leads, foreseen)
            if car.arrival_lane and end == car.row_count:
                is_wanted = index - start == car.arrival_lane - 1
                row.leads = edge.length + _FORESIGHT if is_wanted else min(car.arrival, edge.length)
            if start <= stop_row < end:
                row.later_changes = 0
                row.leads = edge.length + _FORESIGHT if index == stop_row else sim.stops[car.stop].end
            if _must_leave(sim, row.lane, car.type):
                row.leads = 0.0
        for index in range(start, end):
            rows[index].right_allowed = index > start and rows[index - 1].allowed
            rows[index].left_allowed = index + 1 < end and rows[index + 1].allowed
        for index in range(start, end):
            row = rows[index]
            row.changes = _best_beside(sim, car, index) - index
            right = rows[index - row.right_allowed]
            tempting = row.right_allowed and (right.changes == 0 or right.leads > _WORTH_A_RETURN)
            row.restless = row.changes != 0 or row.circles or tempting
        end, circled = start, circled + 1 if edge.roundabout else 0


@inlined
def _row_of_stop(sim: Sim, car: Vehicle) -> int:
    if not car.has_stop:
        return -1
    stop, here = sim.stops[car.stop], sim.lanes[sim.own_plans[car.slot, car.row].lane]
    start = car.row - here.index
    is_behind = car.position > stop.end + 0.1 or car.route_index < stop.lap_start
    if sim.lanes[car.lane].edge == here.edge and is_behind:
        start += sim.edges[here.edge].lane_count
    for index in range(start, car.row_count):
        if sim.own_plans[car.slot, index].lane == stop.lane:
            return index
    return -1


@inlined
def _choose_link(sim: Sim, car: Vehicle, index: int, next_start: int) -> None:
    """Of the lane's links to the next edge, the one that leads furthest, and then with the fewest changes."""
    rows = sim.own_plans[car.slot]
    row, lane, next_edge = rows[index], sim.lanes[rows[index].lane], sim.lanes[rows[next_start].lane].edge
    row.link, row.leads, may_leave = DEAD_END, 0.0, is_permitted(sim, row.lane, car.type)
    for candidate in range(lane.first_link, lane.first_link + lane.link_count):
        link = sim.links[candidate]
        target = sim.lanes[link.to_lane]
        if target.edge != next_edge or not (may_leave and is_permitted(sim, link.next_lane, car.type)):
            continue
        onward = rows[next_start + target.index]
        changes = abs(onward.changes) + (onward.later_changes if onward.changes == 0 else 0)
        leads = 0.0 if link.is_shunned else float(onward.leads)
        if onward.allowed and (row.link == DEAD_END or _is_better(leads, changes, row)):
            row.link, row.onward = candidate, next_start + target.index - index
            row.leads, row.later_changes = leads, changes
        elif row.link == DEAD_END and is_permitted(sim, link.to_lane, car.type):
            row.leads = _UNTIL_IT_OPENS


@inlined
def _is_better(leads: float, later_changes: int, other: PlanRow) -> bool:
    return leads > other.leads or (leads == other.leads and later_changes < other.later_changes)


@inlined
def _may_cross(sim: Sim, car: Vehicle, index: int, side: int) -> bool:
    """From a row to the next on that side. A closed lane counts, since a driver can wait for it to open."""
    lane = sim.own_plans[car.slot, index].lane
    exists = 0 <= sim.lanes[lane].index + side < sim.edges[sim.lanes[lane].edge].lane_count
    return exists and is_permitted(sim, lane + side, car.type)


@inlined
def _best_beside(sim: Sim, car: Vehicle, index: int) -> int:
    """The row of the nearest of the best lanes that it can get to from row `index`."""
    rows, best = sim.own_plans[car.slot], index
    for side in (-1, 1):
        other = index
        while _may_cross(sim, car, other, side):
            other += side
            row = rows[other]
            if not row.allowed:
                continue
            nearer = abs(other - index) < abs(best - index)
            if not is_permitted(sim, rows[best].lane, car.type) or (
                not _is_better(rows[best].leads, rows[best].later_changes, row)
                if nearer
                else _is_better(row.leads, row.later_changes, rows[best])
            ):
                best = other
    return best
