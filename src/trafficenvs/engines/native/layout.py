"""The records that the kernels work on. Metres and seconds throughout.

A world's vehicles live in slots of `cars`, chained front to back on each lane. Slot 0 is "nobody": a
vehicle infinitely far ahead, so that zeroed state is an empty road and following needs no special case.
The rest of its block is unused.
Indices are unsigned where they can be, which spares Numba's test for negative ones. Counts are signed,
because Numba mixes the sum of two unsigned numbers with a signed one as a float.
"""

from typing import Any

import numpy as np

Record = Any  # one row of a record array, as a kernel sees it
Sim = Any  # one world of the engine's bundle

FAR = 1e9
NOBODY = 0
POSITION_TOLERANCE = 0.1

# A link's sign is a set of these bits. With none, it gives way.
MAJOR, RED, YELLOW, STOP_SIGN, ALL_WAY, EQUAL, ZIPPER, GREEN = (1 << bit for bit in range(8))
# In place of a link: the lane does not lead on along the route, or the route ends on it.
DEAD_END, ROUTE_END = -1, -2
MOST_WAYS = 2**16 - 1  # lanes along one route
# What a kernel tells Python: it has finished, or it must be called again with longer arrays.
FINISHED, NEEDS_ROOM = 0, 1


def _record(**fields_by_type: str) -> np.dtype[Any]:
    return np.dtype(
        [(name, kind) for kind, names in fields_by_type.items() for name in names.split()], align=True
    )


# Shared by all worlds.
LANE = _record(
    f8="length speed"
    " alert_from",  # a vehicle whose stopping distance passes this point must look beyond its leader
    u8="permissions"
    " bit conflict_bits",  # inside a junction: its own flag in `busy`, and those of the lanes it meets
    u4="edge junction first_link first_feeder first_conflict"
    " entry_link source_lane",  # inside a junction: where its path began
    i2="link_count feeder_count conflict_count"
    " index siblings",  # counted from the kerb; the number of lanes of its edge
    b1="internal shares_bit roundabout has_neighbour",
)
LINK = _record(
    f8="visibility length",  # of the internal lane that follows, or else of the jump to the next lane
    u4="from_lane next_lane to_lane to_edge first_foe",
    i4="foe_count",
    i1="to_index",
    b1="waits_inside keep_clear straight leaves_junction",
)
PHASE = _record(f8="duration min_duration max_duration", u4="state next first_detector", i4="detector_count")
DETECTOR = _record(f8="position max_gap", u4="lane")
SIGNAL = _record(u4="first_head", i4="head_count", b1="actuated")
HEAD = _record(u4="link lane index")  # a signal's link, the lane before it, and its place in the state string
EDGE = _record(f8="length speed time", u4="first_lane first_turn", i4="lane_count turn_count")
TURN = _record(f8="penalty second_penalty", u8="permissions", u4="to_edge", i4="first_inside second_inside")

# Private to each world.
CAR = _record(
    f8="position length speed"
    " planned"  # the highest safe speed for the coming step
    " limit per_limit"  # its top speed on this lane, and the inverse
    " cap"  # the same, but zero while it is off the road or parked at a red light
    " min_gap"
    " gain brake"  # speed gained or shed in one step
    " per_brake per_slowing"  # 1 / brake and 1 / (brake dt)
    " headway"  # tau, in steps
    " dt"
    " leader_rear leader_speed leader_brake leader_per_brake"  # copied beside it, for the vectorised passes
    " alert_from"
    " mark"  # the position at which it leaves the lane or arrives
    " random"
    " odometer halted_for waiting_time time_loss"
    " counted"  # the seconds of a step that count as waiting or lost: none at a scheduled stop
    " halted_here present_here"  # seconds not yet added to its lane's totals
    " acceleration"  # speed gained in the last step
    " sigma emergency_brake factor top_speed"
    " stacked"  # room taken by all that entered its lane before it; see ROAD.released
    " stop_until start_odometer",
    f4="arrival",
    u4="ahead behind lane slot way rank trip type route_index"
    " right_hint left_hint"  # neighbours last time, from which the next search starts
    " stop last_stop",
    i4="link way_count",
    b1="stopped guided",
)
ROAD = _record(
    f8="occupied"  # lengths and minimum gaps of the vehicles on it
    " released"  # the same for those that have left; car.stacked - released is the room taken ahead of a car
    " leaver_mark"  # the leaver's odometer at the lane's end
    " refused_at",  # the last step in which a vehicle failed to enter here
    i4="count",
    u4="first last"
    " leaver"  # the last to leave, whose rear may still be here
    " queue_first queue_last"  # the trips, plus one, at the ends of the queue that waits to enter
    " staged",  # the slot of the first of them
)
# One lane of one road of a vehicle's route. A road's ways are consecutive, like its lanes.
WAY = _record(
    u4="lane",
    i4="link",
    u2="next",
    b1="allowed",
)
# Where each trip is, once any is guided; edges are a slice of `detours`.
ORDER = _record(u4="slot first_edge", i4="edge_count")
SLOWDOWN = _record(f4="speed", u4="edge")  # how far one lane pulled an edge's mean speed below the limit
LABEL = _record(f8="cost", u4="previous search")
FRONTIER = _record(f8="key", u4="item")
LIGHT = _record(f8="change_at phase_start", u4="phase state", b1="taken_over")
WORLD = _record(
    f8="begin dt now next_light_change next_sample longest",
    u8="random",
    i8="step samples search"
    " due entry_count entry_cursor"  # the next trip to be due; the lanes with a queue, and the one tried
    " car_count guided_count alert_count tallied_count detours_used"
    " block_count blocks_used first_free_word"  # the blocks of `cars` in use now, and at the most
    " wanted_cars wanted_ways wanted_events wanted_detours",
    b1="guiding has_roundabouts"  # of more than one lane
    " inserting",  # a step was interrupted for longer arrays, and resumes there
)
