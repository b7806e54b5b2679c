"""A paper's claims, the paired effects that test them, and the verdicts."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

SMALLEST_EFFECT = 0.03  # that an experiment must be able to show
POWER = 0.8
_QUANTILE = 0.975  # of a two-sided 95% interval


class Effect(NamedTuple):
    """A difference of means as a share of the second mean, from `low` to `high` with 95% confidence."""

    relative: float
    low: float
    high: float
    spread: float  # the standard deviation that one run adds to `relative`
    runs: int

    @property
    def runs_needed(self) -> float:
        """For an effect of 3% to exclude zero four times in five, by the normal approximation."""
        from scipy.special import ndtri

        return float(np.ceil(((ndtri(_QUANTILE) + ndtri(POWER)) * self.spread / SMALLEST_EFFECT) ** 2))

    def __str__(self) -> str:
        if not math.isfinite(self.relative):
            return "-"
        interval = f"{self.low:+.1%} to {self.high:+.1%}" if math.isfinite(self.low) else "unbounded"
        return f"{self.relative:+.1%} ({interval})".replace("-", "−")


class Claim(NamedTuple):
    """That the row `better` beats the row `worse` on `metric`."""

    text: str
    better: str
    worse: str
    metric: str
    higher_is_better: bool = False

    def verdict(self, effect: Effect) -> str:
        if effect.low > 0 or effect.high < 0:
            return "holds" if (effect.low > 0) == self.higher_is_better else "fails: the reverse"
        if max(-effect.low, effect.high) <= SMALLEST_EFFECT:
            return f"fails: no effect of {SMALLEST_EFFECT:.0%}"
        return "undecided"


def paired_effect(ours: ArrayLike, theirs: ArrayLike) -> Effect:
    """(mean of `ours` − mean of `theirs`) / |mean of `theirs`|, over the pairs in which both are defined.

    The interval is Fieller's: every share s for which a t-test finds the mean of ours − theirs − s × theirs
    to be zero. It so excludes zero exactly when the paired t-test does, but has no bounds unless the mean of
    `theirs` is itself clear of zero.
    """
    from scipy.special import stdtrit

    pairs = np.array([ours, theirs], float)
    first, second = pairs[:, np.isfinite(pairs).all(axis=0)]
    runs = len(first)
    if not second.sum():
        return Effect(math.nan, -math.inf, math.inf, math.nan, runs)
    gains, bases = (first - second) / abs(second.mean()), second / second.mean()
    relative = float(gains.mean())
    if runs < 2:
        return Effect(relative, -math.inf, math.inf, math.nan, runs)
    covariance = np.cov(gains - relative * bases, bases)
    spread = math.sqrt(covariance[0, 0])
    # The bounds are `relative` + d, for the roots of d² = residual − 2 d shared + d² base.
    (residual, shared), (_, base) = (covariance * stdtrit(runs - 1, _QUANTILE) ** 2 / runs).tolist()
    if base >= 1:
        return Effect(relative, -math.inf, math.inf, spread, runs)
    middle = relative - shared / (1 - base)
    margin = math.sqrt(shared**2 + (1 - base) * residual) / (1 - base)
    return Effect(relative, middle - margin, middle + margin, spread, runs)
