"""The pedestrians' tables and state, and `Crowd`: all that a kernel can see of them in one world."""

from collections.abc import Sequence
from typing import Protocol

from trafficenvs.engines.native.records import Numbers
from trafficenvs.jit.records import F4, F8, I4, I8, U4, Flag, Record

NONE = -1  # in place of a crossing or a segment


class Segment(Record):
    """A sidewalk, a crossing or a path over a walking area, in one direction."""

    lane: U4
    length: F4  # m
    crowding: F4  # the share of its time that a walker loses for each other one on the lane
    road_width: F4  # m, if vehicles may use the lane too; otherwise zero
    crossing: I4
    link: U4  # of a crossing: the link whose state says who may go
    backward: Flag  # against its lane
    is_lost: Flag  # a path for vehicles through a junction, which SUMO leaves out of a walk's length
    ends_stage: Flag  # otherwise the next row follows


class Stage(Record):
    """A sidewalk, or the passage through a junction to the next."""

    segment: U4  # its first
    other: I4  # the first of a passage that starts with another crossing


class Way(Record):
    first_stage: U4
    last_stage: U4
    between: F4  # m from the first sidewalk to the last
    start: F4  # m along the first lane; NaN if the person says where
    finish: F4


class Zone(Record):
    """Where a path through a junction goes over a crossing."""

    link: U4  # into the junction
    lane: U4  # inside the junction, on which the zone starts
    start: F4  # m along that lane
    claim: F4  # m along it, where drivers wait for those who have yet to step out
    middle: F4  # m along it, and perhaps beyond its end
    far_side: F4  # m along it and beyond, where the junction ends
    place: F4  # m along the crossing
    drivers_yield: Flag
    walkers_yield: Flag


class Walker(Record):
    entered: F8  # s
    left: F8  # s; inf until it arrives
    position: F4  # m from where its segment is entered
    goal: F4  # m: the position at which it leaves the segment, or ends its leg
    speed: F4  # m/s in the last step
    own_speed: F4  # m/s at which it likes to walk
    top_speed: F4  # m/s on this leg
    impatience: F4  # its type's
    finish: F4  # m along its leg's last lane
    halted_for: F4  # s
    waiting_time: F4  # s
    time_loss: F4  # s
    distance: F4  # m
    segment: U4
    stage: U4
    last_stage: U4
    leg: U4
    last_leg: U4
    waits_at: I4  # a crossing


class Marks(Record):
    """One more than the last step in which a zone was so."""

    taken: I4
    claimed: I4
    due_in: F4  # s until the first of those who claimed it in that step is at the kerb


class Tally(Record):
    started: I8  # walks
    walking: I8
    sharing: I8
    dawdling: F4  # the greatest share of its speed by which a walker falls short in a step
    time_gap: F4  # s that it wants between reaching the far kerb and a vehicle's arrival
    has_marks: Flag  # in this step


class Crowd(Protocol):
    """One world of the pedestrians' bundle."""

    # Shared tables.
    types: Numbers  # these three are the scenario's
    persons: Numbers
    legs: Numbers
    way_starts: Numbers  # [journey]
    ways: Sequence[Way]
    stages: Sequence[Stage]
    segments: Sequence[Segment]
    zones: Sequence[Zone]  # by crossing
    zone_starts: Numbers  # [crossing]
    lane_zones: Numbers  # zones, by lane
    lane_zone_starts: Numbers  # [lane]

    # The world's own.
    tally: Tally
    departures: Numbers
    walkers: Sequence[Walker]  # [walk]
    walking: Numbers  # the walks that are under way
    sharing: Numbers  # those of them on a lane that has vehicles now
    rearmost: Numbers  # [lane]: on those, the least position of one who walks with the traffic
    lane_counts: Numbers  # [lane]: walkers
    marks: Sequence[Marks]  # [zone]
    kerbs: Numbers  # the engine's `io.kerbs`
