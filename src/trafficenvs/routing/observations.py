"""What a vehicle observes at the junction where it next decides."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from gymnasium import Space
from gymnasium.spaces import Box, MultiDiscrete
from numpy.typing import NDArray

from trafficenvs.errors import choose
from trafficenvs.routing.features import AT_JUNCTION, DESTINATION, FEATURES
from trafficenvs.routing.fleet import Outlook
from trafficenvs.routing.road_map import RoadMap


class VehicleObservation(ABC):
    """Subclass this for an observation of your own."""

    @abstractmethod
    def space(self, road_map: RoadMap) -> Space[Any]:
        """The space of one vehicle's observation."""

    @abstractmethod
    def __call__(self, outlook: Outlook) -> NDArray[Any]:
        """One row for each vehicle."""

    def feature_names(self, road_map: RoadMap) -> list[str]:
        """What each element means."""
        return [f"feature_{index}" for index in range(int(np.prod(self.space(road_map).shape or ())))]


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


OBSERVATIONS = {"roads": Roads(), "junction": JunctionAndDestination()}


def vehicle_observation(observation: str | VehicleObservation) -> VehicleObservation:
    """The user's own object, or the one with this name."""
    if isinstance(observation, VehicleObservation):
        return observation
    return choose("vehicle observation", observation, OBSERVATIONS)
