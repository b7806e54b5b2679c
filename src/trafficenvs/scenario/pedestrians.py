"""Who walks where and when. Metres and seconds."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.scenario.schedule import Schedule

# One row for each <person> or <personFlow>.
PERSON = np.dtype(
    [
        ("first_leg", "i4"),
        ("leg_count", "i4"),
        ("position", "f8"),  # along its first edge; NaN for a random one
        ("speed_factor", "f8"),  # NaN unless the file gives this person its own
        ("only_walks", "?"),  # otherwise it may ride or stop, which only SUMO models
    ],
    align=True,
)
# One row for each <walk> or <personTrip>. A leg starts where the one before it ended.
LEG = np.dtype(
    [
        ("journey", "i4"),
        ("arrival", "f8"),  # along its last edge; NaN for a random place
        ("speed", "f8"),  # this and `duration` are zero unless given
        ("duration", "f8"),
    ],
    align=True,
)


class End(NamedTuple):
    """Where a walk starts or ends: on one edge, or on any of a junction's or a district's."""

    edges: tuple[int, ...]
    positions: tuple[float, ...] = ()  # one for each edge; none if the person says where
    is_district: bool = False


class Journey(NamedTuple):
    """The ends of a walk, and every edge of it if the file lists them."""

    origin: End
    destination: End
    edges: tuple[int, ...] = ()


@dataclass(frozen=True, eq=False)
class Pedestrians:
    """The tables that an episode's `Departures.walks` refer to."""

    type_ids: tuple[str, ...]
    types: NDArray[Any]  # VEHICLE_TYPE rows, of which the speeds and their factors count
    source_ids: tuple[str, ...]
    sources: NDArray[Any]
    legs: NDArray[Any]
    journeys: tuple[Journey, ...]
    schedule: Schedule
