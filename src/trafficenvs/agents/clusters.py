"""Hard c-means clusters of observations: the states of Q-III."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from trafficenvs.checks import listed
from trafficenvs.errors import InputError, choose

MOST_CLUSTERS = 5_000
Features = Sequence[str | Sequence[str]]
Array = NDArray[np.float64]


def checked_features(features: object) -> list[list[str]]:
    """Each feature as the names of the observation's elements that add up to it."""
    groups = [
        [f] if isinstance(f, str) else list(listed("A feature", f)) for f in listed("features", features)
    ]
    if not all(isinstance(name, str) for group in groups for name in group):
        raise InputError(f"features must be names from the environment's feature_names, not {features!r}.")
    return groups


class Clusters:
    """`centres` lie among the features, `observation @ projection`. Distances are in units of `spread`."""

    def __init__(self, projection: Array, centres: Array, spread: Array) -> None:
        self.projection, self.centres, self.spread = projection, centres, spread
        # Of |x − c|², only |c|² − 2 x·c differs between the centres, and that is one product for a batch.
        self._slopes = -2 * projection @ (centres / spread**2).T
        self._offsets = np.square(centres / spread).sum(axis=1)

    @classmethod
    def find(
        cls, env: Any, observations: ArrayLike, count: int, features: Features | None, seed: int
    ) -> Self:
        """At most `count` clusters of `env`'s observations. Without `features`, every element is one."""
        from scipy.cluster.vq import kmeans2

        seen = np.asarray(observations, float)
        projection = np.eye(seen.shape[1])
        if features is not None:
            columns = dict(zip(getattr(env.unwrapped, "feature_names", ()), projection, strict=False))
            projection = np.column_stack(
                [sum(choose("feature", name, columns) for name in group) for group in features]
            )
        points = seen @ projection
        spread = np.where(points.std(axis=0) > 0, points.std(axis=0), 1.0)
        count, generator = min(count, len(np.unique(points, axis=0))), np.random.default_rng(seed)
        with warnings.catch_warnings(action="ignore"):  # an empty cluster does no harm
            centres, _ = kmeans2(points / spread, count, 30, minit="++", seed=generator)
        return cls(projection, centres * spread, spread)

    @classmethod
    def from_arrays(cls, arrays: Mapping[str, NDArray[Any]], count: int, elements: int) -> Self:
        """The reverse of `arrays`. Files of release 0.1.0 have no projection."""
        projection = arrays.get("projection", np.eye(elements)).reshape(elements, -1)
        features = projection.shape[1]
        return cls(projection, arrays["centres"].reshape(count, features), arrays["spread"].reshape(features))

    def arrays(self) -> dict[str, Array]:
        return {"projection": self.projection, "centres": self.centres, "spread": self.spread}

    def __len__(self) -> int:
        return len(self.centres)

    def nearest(self, observations: NDArray[Any]) -> Any:
        """The cluster of one observation, or of each row."""
        return (observations @ self._slopes + self._offsets).argmin(axis=-1)

    def shares(self, observations: NDArray[Any]) -> Array:
        """`[..., cluster]`: weights that add up to one, in proportion to 1 / distance²."""
        gaps = ((observations @ self.projection)[..., None, :] - self.centres) / self.spread
        weights = 1 / (np.square(gaps).sum(axis=-1) + 1e-12)
        return weights / weights.sum(axis=-1, keepdims=True)
