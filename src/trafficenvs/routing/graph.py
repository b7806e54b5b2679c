"""The whole road graph with its traffic, for graph networks and central critics."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import choose
from trafficenvs.routing.features import ROAD_FEATURES

_COLUMNS = {name: column for column, name in enumerate(ROAD_FEATURES)}


class LiveGraph(NamedTuple):
    """Roads are the nodes, in the order of `road_map.road_ids`, and the turns between them are the edges."""

    features: NDArray[np.float32]  # [world, road, feature]; an environment of one world drops the first axis
    edge_index: NDArray[np.int64]  # [(road, next road), turn]: those that some vehicle type may take
    turn_seconds: NDArray[np.float32]  # [turn], at free flow from the end of the one to the end of the other

    @property
    def feature_names(self) -> list[str]:
        """What each column of `features` means."""
        return list(ROAD_FEATURES)

    def feature(self, name: str) -> NDArray[np.float32]:
        """One column of `features`."""
        return self.features[..., choose("road feature", name, _COLUMNS)]
