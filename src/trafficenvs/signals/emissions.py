"""What the vehicles emit, charged to the signals as their delay is."""

from typing import Any

import numpy as np

from trafficenvs.jit import kernel

# Grams a second of CO2 and fuel from SUMO's default car at rest. A vehicle that cannot enter emits nothing in
# SUMO, so it is charged these: otherwise keeping vehicles out would pay.
IDLING = (1.521, 0.4931)
# Each trip's account, from 1, and the grams that have been charged for it.
EMITTER = np.dtype([("co2", "f8"), ("fuel", "f8"), ("account", "u4")], align=True)


@kernel
def charge_emissions(
    out: Any, index: int, grams: Any, ledger: Any, tables: Any, io: Any, backlog: Any
) -> None:
    """`out` [(co2, fuel), signal]: one world's kilograms so far, from its trips' `grams` [trip, the same]."""
    world, traffic, waited = ledger[index], io[index], backlog[index].seconds
    for vehicle in traffic.vehicles[: traffic.vehicle_count]:
        emitter, ahead = world.emitters[vehicle.trip], tables.shortcuts[vehicle.lane].account
        if ahead:
            emitter.account = ahead
    for trip in range(len(grams)):
        emitter, co2, fuel = world.emitters[trip], grams[trip, 0], grams[trip, 1]
        if emitter.account and (co2 != emitter.co2 or fuel != emitter.fuel):
            world.emitted[emitter.account, 0] += co2 - emitter.co2
            world.emitted[emitter.account, 1] += fuel - emitter.fuel
            emitter.co2, emitter.fuel = co2, fuel
    approaches = len(waited) // out.shape[1]
    for kind in range(2):
        for signal in range(out.shape[1]):
            out[kind, signal] = 0
        for group in range(len(waited)):
            out[kind, group // approaches] += IDLING[kind] * waited[group] / 1000
        for payment in tables.payments:
            out[kind, payment.signal] += payment.share * world.emitted[payment.account, kind] / 1000
