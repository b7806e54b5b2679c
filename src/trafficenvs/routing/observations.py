"""What a vehicle observes at the junction where it next decides."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box, Dict, Discrete, MultiBinary, MultiDiscrete
from numpy.typing import NDArray

from trafficenvs.errors import InputError, choose
from trafficenvs.routing.features import AT_JUNCTION, DESTINATION, FEATURES
from trafficenvs.routing.fleet import Outlook
from trafficenvs.routing.road_map import RoadMap

Rows = NDArray[Any] | Mapping[str, Any]
Names = list[str] | Mapping[str, Any]


class VehicleObservation(ABC):
    """Subclass this for an observation of your own."""

    @abstractmethod
    def space(self, road_map: RoadMap) -> Space[Any]:
        """The space of one vehicle's observation: one of arrays, or a `Dict` of such spaces."""

    @abstractmethod
    def __call__(self, outlook: Outlook) -> Rows:
        """One row for each vehicle, within the space; for a `Dict`, a dict of such arrays."""

    def feature_names(self, road_map: RoadMap) -> Names:
        """What each element means."""
        return _numbered(self.space(road_map))


class Roads(VehicleObservation):
    """The same few features for each exit, so that a policy carries over between networks."""

    def space(self, road_map: RoadMap) -> Box:
        return Box(
            np.float32(0), np.tile(np.array([*FEATURES.values()], np.float32), road_map.exits.shape[1])
        )

    def __call__(self, outlook: Outlook) -> NDArray[Any]:
        rows, exits, features = outlook.features.shape
        return outlook.features.reshape(rows, exits * features)

    def feature_names(self, road_map: RoadMap) -> list[str]:
        return [f"exit_{action}/{name}" for action in range(road_map.exits.shape[1]) for name in FEATURES]


class JunctionAndDestination(VehicleObservation):
    """Zhao and Qiao's state, as numbers of the road map."""

    def space(self, road_map: RoadMap) -> MultiDiscrete:
        return MultiDiscrete([len(road_map.junction_ids), len(road_map.road_ids)])

    def __call__(self, outlook: Outlook) -> NDArray[Any]:
        return outlook.places[:, AT_JUNCTION : DESTINATION + 1].copy()

    def feature_names(self, road_map: RoadMap) -> list[str]:
        return ["junction", "destination"]


class _Checked(VehicleObservation):
    """A user's observation, held to its space."""

    def __init__(self, own: VehicleObservation, road_map: RoadMap) -> None:
        self._own, self._space = own, own.space(road_map)
        self._limits = _limits(self._space)

    def space(self, road_map: RoadMap) -> Space[Any]:
        return self._space

    def __call__(self, outlook: Outlook) -> Rows:
        return _conforming("Your observation", self._own(outlook), self._limits, len(outlook.places))

    def feature_names(self, road_map: RoadMap) -> Names:
        return self._own.feature_names(road_map)


OBSERVATIONS = {"roads": Roads(), "junction": JunctionAndDestination()}


def vehicle_observation(observation: str | VehicleObservation) -> VehicleObservation:
    """The user's own object, or the one with this name."""
    if isinstance(observation, VehicleObservation):
        return observation
    return choose("vehicle observation", observation, OBSERVATIONS)


def checked_observation(observation: str | VehicleObservation, road_map: RoadMap) -> VehicleObservation:
    """The same, with the user's own checked at every call."""
    found = vehicle_observation(observation)
    return found if isinstance(observation, str) else _Checked(found, road_map)


def _numbered(space: Space[Any]) -> Names:
    if isinstance(space, Dict):
        return {key: _numbered(part) for key, part in space.items()}
    return [f"feature_{index}" for index in range(int(np.prod(space.shape or ())))]


def _limits(space: Space[Any]) -> Box | dict[str, Any]:
    """The shape, type and bounds of each array in a space."""
    if isinstance(space, Dict):
        return {key: _limits(part) for key, part in space.items()}
    if isinstance(space, Box):
        return space
    dtype: Any = getattr(space, "dtype", None)
    if isinstance(space, Discrete):
        return Box(int(space.start), int(space.start + space.n - 1), (), dtype)
    if isinstance(space, MultiDiscrete):
        return Box(space.start, space.start + space.nvec - 1, space.shape, dtype)
    if isinstance(space, MultiBinary):
        return Box(0, 1, space.shape, dtype)
    raise InputError(
        f"A vehicle's observation needs a Box, Discrete, MultiDiscrete, MultiBinary or a Dict of those, "
        f"not {space!r}."
    )


def _conforming(name: str, values: Any, limits: Box | dict[str, Any], vehicles: int) -> Rows:
    """The values, copied in the space's type."""
    if isinstance(limits, dict):
        if not isinstance(values, Mapping) or values.keys() != limits.keys():
            found = list(values) if isinstance(values, Mapping) else type(values).__name__
            raise InputError(f"{name} must be a dict with the keys {list(limits)}, not {found}.")
        return {key: _conforming(f"{name}[{key!r}]", values[key], limits[key], vehicles) for key in limits}
    shape = (vehicles, *limits.shape)
    try:
        given = np.asarray(values, np.float64 if limits.dtype.kind == "f" else None)
        with np.errstate(invalid="ignore"):
            rows = given.astype(limits.dtype)
    except (TypeError, ValueError) as error:
        raise InputError(f"{name} must be an array of numbers, shaped {shape}: {error}") from None
    if rows.shape != shape and (vehicles or rows.size):
        raise InputError(f"{name} has the shape {rows.shape}; {vehicles} vehicles in its space need {shape}.")
    given, rows = given.reshape(shape), rows.reshape(shape)
    inside = (limits.low <= rows) & (rows <= limits.high) & ((rows == given) | (limits.dtype.kind == "f"))
    if not inside.all():
        raise InputError(f"{name} holds {given[~inside][0]}, which is outside its space, {limits}.")
    return rows
