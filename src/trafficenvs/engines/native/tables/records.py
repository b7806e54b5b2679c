"""The rows of the tables that all worlds share."""

from trafficenvs.jit.records import F4, F8, I1, I2, I4, I8, U1, U4, U8, Flag, Record

FAR = 1e9  # m or s: no limit
# A link's state is a set of these bits. With none, the link is minor: it gives way.
MAJOR, RED, YELLOW, STOP_SIGN, ALL_WAY_STOP, EQUAL, ZIPPER = (1 << bit for bit in range(7))
# At a dark signal: give way at the line even with a waiting point ahead, and there only to oncoming foes.
AT_LINE = 1 << 7
# In place of a link: the lane does not lead on along the route; the route ends; the lane plan says which.
DEAD_END, ROUTE_END, AS_PLANNED = -1, -2, -3
CROSSING, MERGING, PARTING = range(3)  # how two paths through a junction meet


class Lane(Record):
    length: F4  # m
    speed: F4  # m/s, the limit
    notice: F4  # m beyond its braking distance at which a driver starts to attend to the lane's end
    edge: U4
    first_zone_set: U4
    zone_set_count: I2
    index: I2  # on its edge, from the kerb
    occupancy_word: U4  # inside a junction: the lane's flag in `Sim.occupancy` is this word's ...
    occupancy_bit: U1  # ... bit
    internal: Flag
    link_count: I2
    first_link: U4
    first_feeder: U4  # the links that lead into it
    feeder_count: I4
    permissions: U8  # the bits of the vehicle classes that may use it


class Link(Record):
    """The step from the end of one lane to the next lane, which is inside a junction or beyond it."""

    signal: U4  # its entry in `Sim.shown`
    column: U4  # its state's place in a row of `Sim.link_states`
    next_lane: U4
    next_link: I4  # the link out of `next_lane`, or AS_PLANNED if that lane is beyond the junction
    from_lane: U4
    to_lane: U4  # the lane beyond the junction
    first_foe: U4  # the links to which it gives way while it is minor
    foe_count: I4
    length: F4  # m from here to the far side of the junction
    visibility: F4  # m before the line from which a driver sees the foes
    waits_inside: Flag  # it leads to a waiting point, and drivers give way only there
    is_waiting_point: Flag
    keeps_clear: Flag
    turns_across: Flag  # the oncoming traffic
    at_crossing: Flag  # a pedestrians' crossing lies right beyond its line
    is_shunned: Flag  # it gives way, and another lane gets to the same road without doing so


class Foe(Record):
    link: U4
    merges: Flag  # the two lead to the same lane
    is_oncoming: Flag  # its lane is one of those that the waiting point lists


class ZoneSet(Record):
    """A lane's conflict zones with the lanes of one word of `Sim.occupancy`, in the order of their bits."""

    lanes: I8  # those bits
    word: U4
    first_zone: U4


class Zone(Record):
    """Where a lane inside a junction meets another. Positions count from each lane's start."""

    foe_lane: U4
    start: F4  # m along the own lane
    foe_start: F4  # m along the foe's lane
    foe_end: F4  # m; the foe is clear once its rear is past this
    offset: F4  # m to add to a position on the foe's lane for the one abreast of it on the own
    kind: U1
    waits_for_foe: Flag  # drivers on the own lane give way to this foe at their waiting point
    foe_waits: Flag  # and the reverse


class PlanRow(Record):
    """One lane of one edge of a route, for one vehicle class. An edge's rows are in lane order."""

    lane: U4
    link: I4  # towards the route's next edge, or DEAD_END or ROUTE_END
    onward: I4  # rows from here to the lane that the link leads to
    leads: F4  # m of the route that can be driven from the lane's start without a change
    changes: I1  # to the nearest of the edge's best lanes: leftwards if positive
    later_changes: I1  # those needed after `leads`
    allowed: Flag
    right_allowed: Flag  # there is a lane on that side which the class may use
    left_allowed: Flag
    restless: Flag  # a driver here may want another lane even with nobody in its way
    circles: Flag  # the route passes the next exit of a roundabout


class Edge(Record):
    length: F4  # m
    speed: F4  # m/s
    first_lane: U4
    lane_count: I4
    bound_row: U4  # as a destination, its row of `Sim.time_bounds`
    bound_column: U4
    roundabout: Flag
    internal: Flag


class Notice(Record):
    """What the closures that hold have to do with one edge. Each field has a bit for each rerouter."""

    signs: I8  # those that tell the drivers on it
    closes: I8  # those that close any of its lanes
    advises: I8  # those of them that only advise against it


class Turn(Record):
    to_edge: U4
    first_inside: I4  # the edges inside the junction, or -1
    second_inside: I4
    penalty: F4  # s


class Signal(Record):
    first_state: U4  # where its palette starts in `Sim.state_starts`, if a task controls it
    state_count: I4
    dark_state: U4  # what it shows while it is out of order


class Phase(Record):
    min_duration: F8  # s; both are the duration unless the signal is actuated
    max_duration: F8  # s
    state: U4
    next: U4
    first_detector: U4  # of `Sim.phase_detectors`
    detector_count: I4
    green: I4  # its entry in the task's palette, if it is one of the task's greens; or -1


class Detector(Record):
    lane: U4
    position: F4  # m
    max_gap: F8  # s without a vehicle after which it no longer extends a green
    jam_threshold: F8  # s under a vehicle after which it does not either, if above zero
