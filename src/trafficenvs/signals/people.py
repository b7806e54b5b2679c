"""Delay weighted by the people on board."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import kernel
from trafficenvs.scenario.demand import Demand
from trafficenvs.signals.ledger import add_kerb_seconds

# Round figures for a vehicle that has no `personNumber`. Any other class has its driver.
PEOPLE_ON_BOARD = {
    **dict.fromkeys(("passenger", "private", "vip", "evehicle", "taxi"), 1.5),
    **{"hov": 3, "bus": 20, "coach": 30, "tram": 60},
    **dict.fromkeys(("rail", "rail_urban", "rail_electric", "rail_fast", "subway"), 150),
}


def people_on_board(demand: Demand) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """By source, which is NaN where the file does not say; and by type."""
    by_type = np.array([PEOPLE_ON_BOARD.get(name, 1) for name in demand.type_classes], np.float64)
    return np.maximum(demand.people, 1), by_type


@kernel
def charge_people(
    start: int, stop: int, out: Any, people: Any, ledger: Any, tables: Any, io: Any, backlog: Any
) -> None:
    """[world, signal]: the seconds of `charge_delay`, each vehicle's times its `people_on_board`."""
    by_source, by_type = people
    for index in range(start, stop):
        world, traffic, seconds = ledger[index], io[index], out[index]
        approaches, account = len(backlog[index].seconds) // len(seconds), world.account
        for vehicle in traffic.vehicles[: traffic.vehicle_count]:
            memory, ahead = world.people_losses[vehicle.trip], tables.shortcuts[vehicle.lane].account
            given = by_source[traffic.departures[vehicle.trip].source]
            if ahead:
                memory.account = ahead
            if memory.account:
                weight = by_type[vehicle.type] if np.isnan(given) else given
                world.people_lost[memory.account] += weight * (vehicle.time_loss - memory.time_loss)
                memory.time_loss = vehicle.time_loss
        for signal in range(len(seconds)):
            seconds[signal] = world.people_waited[signal]
        # The waits to enter are summed afresh from the first trip that has not entered.
        for trip in range(account.settled, traffic.trip_count):
            departure = traffic.departures[trip]
            if departure.time >= traffic.time:
                break
            end = min(traffic.trips[trip].entered, traffic.trips[trip].left)
            is_settled = trip == account.settled and end < np.inf
            account.settled += is_settled
            group = backlog.route_groups[departure.route]
            if group >= 0:
                given = by_source[departure.source]
                weight = by_type[departure.type] if np.isnan(given) else given
                waited = weight * (min(end, traffic.time) - departure.time)
                seconds[group // approaches] += waited
                world.people_waited[group // approaches] += waited * is_settled
        for payment in tables.payments:
            seconds[payment.signal] += payment.share * world.people_lost[payment.account]
        add_kerb_seconds(seconds, tables, traffic)
