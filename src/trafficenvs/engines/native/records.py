"""The state of one world, and `Sim`: all that a kernel can see of it.

Vehicles live in slots, chained front to back on each lane. Slot 0 is NOBODY, a vehicle that stands infinitely
far ahead, so that zeros are an empty lane and following needs no special case. No array of `Sim` takes a
negative index. Indices are unsigned and counts signed: Numba adds two unsigned numbers and a signed one as
floats.
"""

from collections.abc import Sequence
from typing import Any, Protocol

from numpy.typing import NDArray

from trafficenvs.engines.native.tables.records import (
    Detector,
    Edge,
    Foe,
    Lane,
    Link,
    Notice,
    Phase,
    PlanRow,
    Signal,
    Turn,
    Zone,
    ZoneSet,
)
from trafficenvs.jit.records import F4, F8, I4, I8, U4, U8, Flag, Record

NOBODY = 0
NEVER = 2**31 - 1  # in place of a step or a ticket
# What `advance` tells Python, in rising order of urgency.
FINISHED, UNFINISHED, NEEDS_ROOM, BAD_LIGHT, BAD_UNTIL = range(5)


class Vehicle(Record):
    """A vehicle and its driver. Eight are stored side by side, field by field; see `jit.interleaving`."""

    # What every step touches.
    position: F4  # m, of its front from the lane's start
    speed: F4  # m/s
    planned: F4  # m/s, the highest safe speed for the coming step
    line: F4  # m, the position at which a light has told it to halt, while it sleeps; or FAR
    ahead: U4  # the slot of its leader on the lane
    leader_length: F4  # m
    leader_decel: F4  # m/s², the greater of the leader's and its own
    leader_rear: F4  # m, before the step's move
    min_gap: F4  # m
    accel: F4  # m/s²
    decel: F4  # m/s²
    tau: F4  # s
    look_from: F4  # m: it looks beyond its leader once it could not stop before this
    lane_end: F4  # m: the position at which it leaves the lane, or arrives
    next_look: I4  # the step in which it next considers a lane change
    next_glance: I4  # the same, if its leader holds it up
    sigma: F4
    random: U4  # the state of the driver's own generator
    limit: F4  # m/s, its top speed on this lane
    counted: F4  # 1, or 0 at a scheduled stop, where no time counts as waiting or lost
    halted_for: F4  # steps
    waiting_time: F4  # steps
    time_loss: F4  # steps
    halted_here: F4  # steps not yet added to its lane's total
    speed_change: F4  # m/s, in the last step
    pace: F4  # m/s, its speed of late

    # What it needs near a junction.
    length: F4  # m
    substeps: I4  # in which it integrates IDM over a step; zero if it follows Krauss's model
    slot: U4
    behind: U4  # the slot of its follower on the lane
    place: I4  # cm at which it would stand in a closed-up queue; only differences on one lane have a meaning
    lane: U4
    link: I4  # by which it leaves the lane, or DEAD_END or ROUTE_END
    row: U4  # of its lane plan; inside a junction, that of the lane beyond
    factor: F4  # its speed over the limit
    top_speed: F4  # m/s
    driven: F4  # m, from where it entered to the start of its lane
    here_since: I4  # the step from which its time on the lane is not yet added to the lane's total
    halts_at: F4  # m along its lane and beyond, where a light or a full road holds it
    entry_ticket: I4  # lower for those who came into the junction earlier
    inner_ticket: I4  # the same for passing the waiting point
    waits_for: U4  # the slot of the vehicle that slowed it most at its last look
    squeezes_past: U4  # the slot of a foe that it no longer waits for in this junction
    stopped_for: I4  # the link at whose stop sign it has stopped
    trip: I4
    type: U4
    route_index: I4
    own_plan: Flag  # its rows are in `Sim.own_plans`
    guided: Flag
    at_stop: Flag
    has_stop: Flag  # one is still to come
    protected: Flag  # the last green that it saw before a waiting point had priority
    stuck: Flag  # at its last look, `waits_for` was in its way and left it no room to move
    boxed_in: Flag  # at its last look it stood, had to change lane, and could not
    told: Flag  # of the closures whose signs are on its present edge

    # What it needs for lane changes, stops and its arrival.
    last_look: I4  # step
    left_urge: F4  # it changes lane at 1
    right_urge: F4
    left_hint: U4  # the slots of its neighbours last time, from which the next search starts
    right_hint: U4
    row_count: I4  # of its own plan
    stop: U4  # its next row of `Sim.stops`
    last_stop: U4  # one past its last; 0 if it never had any
    stop_until: I4  # the step in which it leaves its stop, or left its last one
    arrival: F4  # m along the last edge
    arrival_lane: I4  # counted from 1 at the kerb; 0 for any
    delta: F4  # IDM's exponent
    halts: F4  # how often it has come to a halt, if that is wanted


class LaneState(Record):
    first: U4  # the slots at the head and the tail of the lane
    last: U4
    leaver: U4  # the last to drive off its end, whose rear may still be here
    leaver_trip: I4  # tells the leaver from a later vehicle in its slot
    leaver_driven: F4  # m that the leaver had driven at the lane's end
    occupied: F4  # m, the lengths and minimum gaps of the vehicles on it
    count: I4
    refused_in: I4  # one more than the last step in which a vehicle failed to enter here


class Queue(Record):
    """The vehicles that are due, and wait to enter on the same lanes of one edge."""

    lanes: I8  # bits, by index on the edge
    edge: U4
    first: I4  # trips
    last: I4
    count: I4
    staged: U4  # the slot of the first, once it has one


class Merger(Record):
    """A driver who must change lane and has found no gap."""

    slot: U4
    lane: U4  # where it was when it asked
    side: I4  # 1 for left, -1 for right; 0 for one who only stays behind a vehicle to its left


class Yielder(Record):
    """A driver who is near enough to a minor link to look for a gap."""

    slot: U4
    link: U4
    distance: F4  # m to its line
    impeded: Flag  # by foes inside the junction
    undecided: Flag  # it looks again once the others have


class Sighting(Record):
    """A lane or a vehicle that a search upstream has found."""

    item: U4
    distance: F4  # m, from the lane's end or the vehicle's front to where the search began


class Order(Record):
    """Where a trip is, and the route that it is to start with. Kept from the first guidance on."""

    slot: U4
    first_edge: U4  # of `Sim.ordered_edges`
    edge_count: I4


class Slowdown(Record):
    edge: U4
    speed: F4  # m/s by which one lane, in one sample, lowers the edge's recent mean speed


class Label(Record):
    """The router's best route so far to the end of an edge. The last label counts the searches."""

    cost: F4  # s
    previous: U4
    search: I8  # the number of the search while it is open, and one more once it is closed


class Candidate(Record):
    cost: F4  # s, with the bound for the rest of the route
    edge: U4


class Light(Record):
    change_at: F8  # s
    phase_start: F8  # s
    back_at: F8  # s: since an outage, only a timeline that starts no earlier counts; inf until a green
    phase: U4
    state: U4  # its entry in `Sim.state_starts`
    green: I4  # the entry of its palette on which the task got it back
    taken_over: Flag  # by the task
    dark: Flag


class World(Record):
    begin: F8  # s
    step_length: F8  # s
    rate: F8  # steps a second
    now: F8  # s
    next_light_change: F8  # s
    last_incident: F8  # s: when one last began or ended
    next_incident: F8  # s
    next_sample: F8  # s, of the speeds for routing
    sample_interval: F4  # s
    teleport_after: F4  # steps of standing; inf for never
    ignore_after: F4  # steps of standing, after which it holds up nobody across its path in a junction
    seed: U8
    random: U8  # the counter of the world's own stream
    step: I8
    work: I8  # left before `advance` returns to Python, in about the cost of a vehicle's step
    block_count: I8  # of `Sim.vehicles`, up to the last one in use
    first_free_word: I8  # of `Sim.taken`
    guided_count: I8
    merger_count: I8
    yielder_count: I8
    due: I8  # the next trip to become due
    blanked: I8  # the trips whose rows have been made ready
    queue_count: I8
    queue_cursor: I8  # the queue whose turn it is
    samples: I8
    workspace: I8  # its row of `Sim.labels` and `Sim.frontiers`
    ordered_edge_count: I8
    edges_a_step: I8  # the most that a vehicle can enter, which bounds its events
    overlap_clamps: I8  # times that braking was not enough to stay behind another vehicle
    line_clamps: I8  # the same for a red light or a dead end
    squeezes: I8  # times that a vehicle edged round another to break a ring
    wanted_slots: I8  # the lengths that a kernel asks for with NEEDS_ROOM
    wanted_rows: I8
    wanted_events: I8
    wanted_ordered_edges: I8
    dt: F4  # s: `step_length` for driving, whose sums have 32 bits
    admitting: Flag  # a step was interrupted while letting vehicles in, and resumes there
    times_lanes: Flag  # `vehicle_seconds` is wanted
    counts_halts: Flag
    has_idm: Flag
    has_walkers: Flag
    roads_changed: Flag  # by an incident, and the drivers have yet to take that in
    has_new_closure: Flag
    routes_round: Flag  # a trip knows of every closed lane as it departs
    has_outages: Flag  # there has been one in this episode


Numbers = NDArray[Any]


class Sim(Protocol):
    """One world of the engine's bundle."""

    # Tables that a world shares with those that have the same incidents.
    lanes: Sequence[Lane]
    edges: Sequence[Edge]
    barred: Numbers  # [lane]: the bits of the classes to which it is closed; empty if none is
    notices: Sequence[Notice]  # [edge]; empty while there is no closure

    # Shared tables.
    links: Sequence[Link]
    feeders: Numbers  # links
    foes: Sequence[Foe]
    zone_sets: Sequence[ZoneSet]
    zones: Sequence[Zone]
    turns: Sequence[Turn]
    turn_starts: Numbers  # [access, edge]
    time_bounds: Numbers  # [destination, edge]: seconds at free flow
    plans: Sequence[PlanRow]
    plan_starts: Numbers  # [access, route], or -1 if the plan is not shared
    accesses: Numbers  # [type]: types that may use the same lanes have the same number
    types: Numbers  # these six are the scenario's
    sources: Numbers
    stops: Numbers
    waypoints: Numbers
    route_starts: Numbers
    route_edges: Numbers
    signals: Sequence[Signal]
    phases: Sequence[Phase]
    detectors: Sequence[Detector]
    phase_detectors: Numbers
    link_states: Numbers  # a row for each state of each signal, after one for the links without a signal
    state_starts: Numbers  # where each row starts
    controlled: Numbers  # signals
    watched: Numbers  # [lane]
    noted: Numbers  # [lane]
    emission_tables: Numbers  # [type]: its index in `emission_rates`
    emission_rates: Numbers  # g/s, [table, speed, accel, (co2, fuel)]

    # The router's scratch. Worlds that run one after the other use the same row, which so stays in the cache.
    labels: Numbers  # [workspace, edge] of Label
    frontiers: Numbers  # [workspace, row] of Candidate

    # The world's own.
    index: int
    world: World
    vehicles: Sequence[Vehicle]
    own_plans: Any  # [slot, row] of PlanRow
    taken: Numbers  # this and the next five are sets of slots, as bits
    on_road: Numbers
    asleep: Numbers
    alerted: Numbers  # must look beyond their leaders
    looking: Numbers  # consider a lane change
    crossing: Numbers  # have passed the end of their lane, or may have closed up on their leader
    lane_states: Sequence[LaneState]
    occupancy: Numbers  # bits: the lanes inside junctions that may have any part of a vehicle on them
    yielders: Sequence[Yielder]
    mergers: Sequence[Merger]
    upstream_lanes: Sequence[Sighting]
    upstream_vehicles: Sequence[Sighting]
    lights: Sequence[Light]
    shown: Numbers  # [signal]: where its present row of `link_states` starts; the last is for no signal
    detected: Numbers  # [detector]: when a vehicle was last on it
    last_free: Numbers  # [detector]: when none was; empty unless a loop can count as jammed
    departures: Numbers
    queues: Sequence[Queue]
    next_in_queue: Numbers  # [trip]
    emitted: Numbers  # g, [trip, (co2, fuel)]; empty unless emissions are asked for
    orders: Sequence[Order]
    ordered_edges: Numbers
    slowed: Numbers  # [edge]: m/s by which its recent mean speed is below the limit
    slowdowns: Any  # [sample, row] of Slowdown
    slowdown_counts: Numbers
    path: Numbers  # edges
    rest_of_route: Numbers  # edges; empty unless there can be incidents

    # The engine's `io`. Its `time`, and the counts of its lists, are whole columns here.
    until: float
    light_start: Numbers
    light_state: Numbers
    trips: Numbers
    trip_count: int
    visited: Numbers
    admitted: Numbers
    listed: Numbers  # `io.vehicles`
    events: Numbers
    lane_vehicles: Numbers
    lane_halted: Numbers
    halted_seconds: Numbers
    vehicle_seconds: Numbers
    times: Numbers
    event_counts: Numbers
    vehicle_counts: Numbers
    admitted_counts: Numbers
