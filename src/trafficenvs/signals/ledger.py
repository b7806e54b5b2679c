"""The accounts of each world: costs that build up, the rewards paid from them, and the queue's history."""

from typing import Any

import numpy as np

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.jit import Bundle, inlined, kernel
from trafficenvs.signals.controller import update_masks
from trafficenvs.signals.emissions import EMITTER
from trafficenvs.signals.layout import Layout

ACCOUNT = np.dtype(
    [
        ("opened", "f8"),  # when the agents took over
        ("queued_before", "f8"),  # queue-seconds up to then
        ("approached_before", "f8"),  # and the seconds of `approach_time`
        ("closed", "f8"),  # the end of the last step
        ("timed", "f8"),  # when `time_approaches` last ran
        ("total", "f8"),  # of the rewards so far
        ("entries", "i8"),  # rows of `history`
        ("settled", "i8"),  # trips whose waits to enter are all in `people_waited`
        ("fresh", "?"),  # no step has been closed since the reset
    ],
    align=True,
)
HISTORY = np.dtype([("time", "f8"), ("queue_seconds", "f8"), ("total_reward", "f8")])
# A signal's part of the queue-seconds since the reset, and of the rewards.
TOTALS = np.dtype([("queue_seconds", "f8"), ("reward", "f8")])
# What is remembered of each trip. Accounts and signals count from 1, so that zeros are a blank.
LOSS = np.dtype([("time_loss", "f4"), ("account", "u4")])
STOPS = np.dtype([("stops", "f4"), ("account", "u4")])
VISIT = np.dtype([("since", "f8"), ("signal", "i8")])
_PARTIAL_SUMS = 4  # of each account, so that one vehicle's addition need not wait for the last's
TERM = np.dtype([("weight", "f8"), ("difference", "?")], align=True)


def make_ledger(layout: Layout, num_worlds: int, terms: list[tuple[float, bool]], interval: float) -> Bundle:
    """`terms` are TERM rows, and `interval` the seconds between rows of the history."""
    signals, by_term = (num_worlds, layout.shape[0]), (num_worlds, len(terms), layout.shape[0])
    accounts = num_worlds, int(layout.tables.shortcuts["account"].max()) + 1
    return Bundle(
        {
            "account": np.zeros(num_worlds, ACCOUNT),
            "seeds": np.zeros(num_worlds, np.uint64),
            "values": np.zeros(by_term),
            "previous": np.zeros(by_term),
            "paid": np.zeros(by_term),
            "rewards": np.zeros(signals),
            "reward_sum": np.zeros(num_worlds),
            "elapsed": np.zeros(num_worlds),
            "ended": np.zeros(num_worlds, np.bool_),
            "lost": np.zeros((*accounts, _PARTIAL_SUMS)),
            "people_lost": np.zeros(accounts),
            "people_waited": np.zeros(signals),
            "stopped": np.zeros(accounts),
            "emitted": np.zeros((*accounts, 2)),
            "cleared": np.zeros((num_worlds, layout.approach_edges.size)),  # backlog-seconds when last empty
            "losses": np.zeros((num_worlds, 0), LOSS),
            "people_losses": np.zeros((num_worlds, 0), LOSS),
            "stops": np.zeros((num_worlds, 0), STOPS),
            "emitters": np.zeros((num_worlds, 0), EMITTER),
            "visits": np.zeros((num_worlds, 0), VISIT),
            "history": np.zeros((num_worlds, 0), HISTORY),
            "total_rewards": np.zeros(signals),
            "signal_history": np.zeros(
                (num_worlds, 0), TOTALS
            ),  # the signals at the opening, then at each entry
        },
        {"terms": np.array(terms, TERM), "interval": np.array([interval])},
    )


@kernel
def close_step(
    start: int,
    stop: int,
    ledger: Any,
    control: Any,
    tables: Any,
    io: Any,
    backlog: Any,
    end: Any,
    active: Any,
    kind: int,
    out: Any,
) -> None:
    """Close a step: masks, rewards and history. `out` is the ledger's reward_sum, elapsed and ended.

    A difference pays the drop in its value at every step. Any other term pays its value when the signal
    is due, so that other agents' steps do not multiply it.
    """
    reward_sum, elapsed, ended = out
    for index in range(start, stop):
        if not active[index]:
            continue
        world, signals, waiting, now = ledger[index], control[index], backlog[index], io[index].time
        account, total = world.account, 0.0
        ended[index] = now >= end[index] - CLOCK_TOLERANCE
        update_masks(signals, now, kind)
        for signal in range(len(world.rewards)):
            reward, due = 0.0, signals.deciding[signal] or ended[index]
            for term in range(len(world.terms)):
                value = world.values[term, signal]
                amount = world.previous[term, signal] - value if world.terms[term].difference else value * due
                world.previous[term, signal] = value
                world.paid[term, signal] = 0.0 if account.fresh else amount * world.terms[term].weight
                reward += world.paid[term, signal]
            world.rewards[signal] = reward
            world.total_rewards[signal] = 0.0 if account.fresh else world.total_rewards[signal] + reward
            total += reward
        for group in range(len(world.cleared)):
            if waiting.vehicles[group] == 0:
                world.cleared[group] = waiting.seconds[group]
        if account.fresh:
            account.opened = account.closed = now
            account.queued_before = _queue_seconds(tables, io[index], waiting)
            _note_signals(world, 0, tables, io[index], waiting)
        account.total += total
        next_entry = account.opened + world.interval[0] * (account.entries + 1)
        if now >= next_entry - CLOCK_TOLERANCE and account.entries < len(world.history):
            entry = world.history[account.entries]
            entry.time, entry.total_reward = now, account.total
            entry.queue_seconds = _queue_seconds(tables, io[index], waiting) - account.queued_before
            _note_signals(world, account.entries + 1, tables, io[index], waiting)
            account.entries += now > account.closed
        reward_sum[index], elapsed[index] = total, now - account.closed
        account.closed, account.fresh = now, False


@inlined
def _queue_seconds(tables: Any, io: Any, backlog: Any) -> float:
    total = 0.0
    for charge in tables.charges:
        total += charge.share * io.halted_seconds[charge.lane]
    for seconds in backlog.seconds:
        total += seconds
    return total


@inlined
def _note_signals(world: Any, row: int, tables: Any, io: Any, backlog: Any) -> None:
    signals = len(world.rewards)
    first, approaches = row * signals, len(backlog.seconds) // signals
    for signal in range(signals):
        totals = world.signal_history[first + signal]
        totals.queue_seconds, totals.reward = 0.0, world.total_rewards[signal]
        for approach in range(approaches):
            totals.queue_seconds += backlog.seconds[signal * approaches + approach]
    for charge in tables.charges:
        world.signal_history[first + charge.signal].queue_seconds += (
            charge.share * io.halted_seconds[charge.lane]
        )


@kernel
def charge_lanes(out: Any, tables: Any, by_lane: Any, by_group: Any) -> None:
    """[world, signal]: the sum of a quantity over the lanes charged to each signal, and over its backlog."""
    for index in range(len(out)):
        _start_from_backlog(out[index], by_group[index])
        for charge in tables.charges:
            out[index, charge.signal] += charge.share * by_lane[index, charge.lane]


@kernel
def charge_delay(
    start: int, stop: int, out: Any, term: int, ledger: Any, tables: Any, io: Any, backlog: Any
) -> None:
    """`out[world, term, signal]`: all the time lost so far, with the waits to enter and at its crossings.

    What a vehicle loses goes to the signal ahead, or else to the last one that it passed: it loses
    seconds more while it waits inside the junction and gathers speed.
    """
    for index in range(start, stop):
        world, traffic = ledger[index], io[index]
        lost, losses, vehicles = world.lost, world.losses, traffic.vehicles
        for row in range(traffic.vehicle_count):
            vehicle = vehicles[row]
            memory, ahead = losses[np.uint32(vehicle.trip)], tables.shortcuts[np.uint32(vehicle.lane)].account
            account, before = max(ahead, memory.account * np.uint32(ahead == 0)), memory.time_loss
            lost[account, row & (_PARTIAL_SUMS - 1)] += vehicle.time_loss - before
            memory.account, memory.time_loss = account, vehicle.time_loss * np.float32(account > 0)
        _start_from_backlog(out[index, term], backlog[index].seconds)
        for payment in tables.payments:
            for part in range(_PARTIAL_SUMS):
                out[index, term, payment.signal] += payment.share * lost[payment.account, part]
        add_kerb_seconds(out[index, term], tables, traffic)


@inlined
def add_kerb_seconds(out: Any, tables: Any, traffic: Any) -> None:
    """To `out` [signal], all that pedestrians have waited at its crossings."""
    for column in range(tables.crossings.shape[1]):
        for signal in range(len(out)):
            if tables.crossings[signal, column] >= 0:
                out[signal] += traffic.kerbs[tables.crossings[signal, column]].seconds


@kernel
def charge_stops(start: int, stop: int, out: Any, ledger: Any, tables: Any, io: Any, backlog: Any) -> None:
    """[world, signal]: the stops so far, charged as delay is, and one for each vehicle that cannot enter."""
    for index in range(start, stop):
        world, traffic = ledger[index], io[index]
        for vehicle in traffic.vehicles[: traffic.vehicle_count]:
            memory, ahead = world.stops[vehicle.trip], tables.shortcuts[vehicle.lane].account
            if ahead:
                memory.account = ahead
            if memory.account:
                world.stopped[memory.account] += vehicle.stops - memory.stops
                memory.stops = vehicle.stops
        _start_from_backlog(out[index], backlog[index].vehicles)
        for payment in tables.payments:
            out[index, payment.signal] += payment.share * world.stopped[payment.account]


@kernel
def time_approaches(start: int, stop: int, out: Any, ledger: Any, tables: Any, io: Any) -> None:
    """[world, signal]: the seconds that the vehicles now on the approaches have spent there, summed.

    One that drove on between two calls is taken to have done so half way between them.
    """
    for index in range(start, stop):
        world, traffic = ledger[index], io[index]
        for signal in range(out.shape[1]):
            out[index, signal] = 0
        for row in range(traffic.vehicle_count):
            vehicle = traffic.vehicles[row]
            visit, entered = world.visits[vehicle.trip], traffic.trips[vehicle.trip].entered
            first, last = tables.first_member[vehicle.lane], tables.first_member[vehicle.lane + 1]
            ahead = tables.members[first].signal + 1 if first < last else 0
            if ahead != visit.signal:
                before = world.account.timed
                visit.signal, visit.since = (
                    ahead,
                    entered if entered >= before else (before + traffic.time) / 2,
                )
            for entry in range(first, last):
                member = tables.members[entry]
                out[index, member.signal] += member.share * (traffic.time - visit.since)
        world.account.timed = traffic.time


@inlined
def _start_from_backlog(out: Any, by_group: Any) -> None:
    approaches = len(by_group) // len(out)
    for signal in range(len(out)):
        total = 0.0
        for approach in range(approaches):
            total += by_group[signal * approaches + approach]
        out[signal] = total
