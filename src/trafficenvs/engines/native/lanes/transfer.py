"""After the move: pass vehicles on to their next lanes, and take away those that have arrived."""

from trafficenvs.engines.native.junctions.lights import link_state
from trafficenvs.engines.native.lanes.order import hold_back, join, leave, set_speed
from trafficenvs.engines.native.lanes.plans import plan_row
from trafficenvs.engines.native.readings import record_trip, report_edge
from trafficenvs.engines.native.records import NEVER, NOBODY, Sim, Vehicle
from trafficenvs.engines.native.slots import release
from trafficenvs.engines.native.tables.records import AS_PLANNED, MAJOR, RED, ROUTE_END
from trafficenvs.jit.single import inlined


@inlined
def transfer(sim: Sim, car: Vehicle) -> None:
    """Keep a vehicle behind its leader, and take it past the end of its lane after those ahead of it."""
    rear = sim.vehicles[car.ahead].position - car.leader_length
    if car.trip >= 0 and car.position > rear:
        sim.world.overlap_clamps += 1
        hold_back(sim, car, rear)
    while car.trip >= 0 and car.position > car.lane_end:
        first = car if car.link == ROUTE_END else sim.vehicles[sim.lane_states[car.lane].first]
        if first.link == ROUTE_END:
            _arrive(sim, first)
        elif first.link < 0 or link_state(sim, sim.links[first.link]) & RED:
            sim.world.line_clamps += 1
            _halt_at_end(sim, first)
        else:
            _pass_link(sim, first)


@inlined
def _pass_link(sim: Sim, car: Vehicle) -> None:
    link, lane, state = sim.links[car.link], sim.lanes[car.lane], sim.lane_states[car.lane]
    position, behind = car.position - lane.length, sim.vehicles[NOBODY]
    ahead = last = sim.vehicles[sim.lane_states[link.next_lane].last]
    while ahead.position <= position - car.length:  # someone slower came in by another path in this step
        ahead, behind = sim.vehicles[ahead.ahead], ahead
    if position > ahead.position - ahead.length:
        sim.world.overlap_clamps += 1
        ahead, behind, position = last, sim.vehicles[NOBODY], last.position - last.length
        if position <= 0.0:
            _halt_at_end(sim, car)
            return
        hold_back(sim, car, lane.length + position)
    leave(sim, car)
    car.driven += lane.length
    state.leaver, state.leaver_trip, state.leaver_driven = car.slot, car.trip, car.driven
    # Of two that pass a line in the same step, the one with priority comes first.
    ticket = 2 * sim.world.step + (link_state(sim, link) & MAJOR == 0)
    if not lane.internal:
        car.row += plan_row(sim, car, car.row).onward
        car.entry_ticket, car.inner_ticket = ticket, NEVER
    elif link.is_waiting_point:
        car.inner_ticket = ticket
    car.lane, car.position = link.next_lane, position
    join(sim, car, ahead, behind)
    if link.next_link == AS_PLANNED:
        car.route_index += 1
        car.stopped_for, car.squeezes_past, car.told = -1, NOBODY, False
        report_edge(sim, car)


@inlined
def _halt_at_end(sim: Sim, car: Vehicle) -> None:
    hold_back(sim, car, car.lane_end)
    car.position = car.lane_end
    set_speed(car, 0.0)
    if car.halted_for == 0.0:  # the step was counted as one in which it moved
        car.halted_for, car.waiting_time = car.counted, car.waiting_time + car.counted


@inlined
def _arrive(sim: Sim, car: Vehicle) -> None:
    leave(sim, car)
    car.position = min(car.position, car.arrival, sim.lanes[car.lane].length)
    record_trip(sim, car)
    sim.trips[car.trip].left = sim.world.now
    sim.world.guided_count -= car.guided
    release(sim, car)
