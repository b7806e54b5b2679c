"""When each <vehicle>, <trip> or <flow> sends out vehicles, and what SUMO's `scale` does to that."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

PERIODIC, POISSON, BERNOULLI = range(3)  # a single vehicle is a PERIODIC flow of one
UNLIMITED = 2**31

FLOW = np.dtype(
    [
        ("kind", "i1"),
        ("begin", "f8"),
        ("end", "f8"),  # a PERIODIC flow that has not reached its number may still have a vehicle then
        ("period", "f8"),  # mean seconds between vehicles
        ("number", "i8"),
        ("open", "?"),  # it has no end of its own; `end` and `number` give way to a longer episode
        ("single", "?"),  # a <vehicle> or <trip>
        ("timetabled", "?"),  # it has a line or stops, so `resample` and `demand_scale` leave it alone
        ("scale", "f8"),  # SUMO's option times its type's; once `scaled`, the copies of each vehicle drawn
        ("scaled_by_draw", "?"),  # the `scale` of the type that each vehicle draws applies as well
    ],
    align=True,
)


def scaled(flows: NDArray[Any], begin: float) -> NDArray[Any]:
    """The flows with their `scale` applied, for a scenario that starts at `begin`.

    A periodic or Poisson flow gets denser within its own times. A single vehicle, or one of a flow with a
    probability, is dropped or copied on the spot.
    """
    flows = flows.copy()
    # Beyond these, a scale means no vehicle or too many all the same, and sums and periods would overflow.
    flows["scale"] = np.where(flows["scale"] > 0, np.clip(flows["scale"], 1e-100, 1e100), 0)
    singles = np.flatnonzero(flows["single"])
    shares = flows["scale"][singles]
    totals = np.cumsum(np.append(0, shares)) - shares[:1].sum()
    flows["number"][singles] = np.minimum(np.diff(np.floor(totals + 1e-6)), UNLIMITED)

    denser = ~flows["single"] & (flows["kind"] != BERNOULLI) & (flows["scale"] != 1)
    rows = flows[denser]
    is_periodic, ticks = rows["kind"] == PERIODIC, np.rint(rows["period"] * 1000)
    missed = np.ceil(np.rint((begin - rows["begin"]) * 1000) / np.maximum(ticks, 1))
    missed = np.clip(missed, 0, rows["number"]) * is_periodic
    numbers = np.floor(rows["number"] * rows["scale"] + 0.5) - missed
    numbers[(rows["number"] == UNLIMITED) & (rows["scale"] > 0)] = UNLIMITED
    numbers[missed == rows["number"]] = 0
    rows["open"] &= rows["scale"] > 0
    factors = np.where(rows["scale"] > 0, rows["scale"], 1)
    rows["begin"] += missed * ticks / 1000
    rows["number"] = np.clip(numbers, 0, UNLIMITED)
    rows["period"] = np.where(is_periodic, np.floor(ticks / factors + 1e-6) / 1000, rows["period"] / factors)
    flows[denser] = rows
    flows["scale"][denser | flows["single"]] = 1
    return flows


def last_departures(flows: NDArray[Any]) -> NDArray[np.float64]:
    return np.minimum(flows["end"], flows["begin"] + flows["period"] * np.maximum(flows["number"] - 1, 0))
