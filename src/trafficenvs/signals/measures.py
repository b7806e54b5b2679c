"""The metrics that depend on the signals, and all metrics over time."""

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.signals.control import SignalControl
from trafficenvs.tables import Table


def signal_metrics(control: SignalControl, world: int) -> dict[str, float]:
    """The traffic's metrics, with the time on approaches, the mean queue and DITLCS's throughput a cycle."""
    traffic, layout = control.traffic, control.layout
    metrics, seconds = traffic.metrics(world), traffic.counted_seconds(world)
    queued = _queue_seconds(control, world)
    arrays = control.controller.arrays
    phases = layout.phase_count if arrays.on_program[world] else layout.usable.sum(axis=1)
    cycles = float((arrays.timers["changes"][world] / phases).mean())
    timer, before = control.approach_timer, control.ledger.account["approached_before"].item(world)
    return metrics | {
        "approach_time": (timer.seconds(traffic, world) - before) / max(timer.vehicles(traffic, world), 1),
        "queue": queued / seconds / layout.shape[0] if seconds else 0.0,
        "cycles": cycles,
        "throughput_per_cycle": metrics["throughput"] * seconds / 3600 / max(cycles, 1),
    }


def history(control: SignalControl, world: int) -> Table:
    """A row at the first step after each `history_interval`, and one for now.

    Counts are of that moment; `queue`, `throughput` and `reward` cover the time since the row before.
    """
    io, account = control.traffic.io, control.ledger.account[world]
    rows = control.ledger.history[world, : account["entries"]]
    if io.time[world] > rows["time"].max(initial=account["opened"]):
        now = (io.time[world], _queue_seconds(control, world), account["total"])
        rows = np.append(rows, np.array([now], rows.dtype))
    times = np.append(account["opened"], rows["time"])
    trips, seconds = control.traffic.engine.trips(world), np.diff(times)
    scheduled = np.searchsorted(control.traffic.departures[world].table["time"], times + CLOCK_TOLERANCE)
    # Whatever happens in a step bears the time at which that step began.
    gone_in, arrivals = np.minimum(trips["entered"], trips["left"]), trips["left"][~trips["discarded"]]
    entered, left, arrived = (
        np.searchsorted(np.sort(events), times - CLOCK_TOLERANCE)
        for events in (gone_in, trips["left"], arrivals)
    )
    return Table(
        time=times[1:],
        scheduled=scheduled[1:] - left[0],
        waiting=(scheduled - entered)[1:],
        running=(entered - left)[1:],
        arrived=arrived[1:] - arrived[0],
        throughput=np.diff(arrived) * 3600 / seconds,
        queue=np.diff(rows["queue_seconds"], prepend=0) / seconds / control.layout.shape[0],
        reward=np.diff(rows["total_reward"], prepend=0),
    )


def signal_history(control: SignalControl, world: int) -> Table:
    """The rows of `history`, each split into one for every signal."""
    ledger, traffic, names = control.ledger, control.traffic, control.layout.signal_ids
    account, charges, count = ledger.account[world], control.layout.tables.charges, len(names)
    times = np.append(account["opened"], ledger.history["time"][world, : account["entries"]])
    totals = ledger.signal_history[world, : len(times) * count].reshape(-1, count)
    queued, paid = totals["queue_seconds"], totals["reward"]
    if traffic.io.time[world] > times[-1]:
        halted = traffic.io.halted_seconds[world, charges["lane"]] * charges["share"]
        outside = traffic.backlog.seconds[world].reshape(count, -1).sum(axis=1)
        times = np.append(times, traffic.io.time[world])
        queued = np.vstack((queued, np.bincount(charges["signal"], halted, count) + outside))
        paid = np.vstack((paid, ledger.total_rewards[world]))
    return Table(
        time=np.repeat(times[1:], count),
        signal=np.tile(names, len(times) - 1),
        queue=(np.diff(queued, axis=0) / np.diff(times)[:, None]).ravel(),
        reward=np.diff(paid, axis=0).ravel(),
    )


def _queue_seconds(control: SignalControl, world: int) -> float:
    charges, traffic = control.layout.tables.charges, control.traffic
    halted = traffic.io.halted_seconds[world, charges["lane"]] @ charges["share"]
    total = halted + traffic.backlog.seconds[world].sum()
    return max(float(total - control.ledger.account["queued_before"][world]), 0.0)
