"""What each signal of a network controls."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from trafficenvs.errors import InputError, choose
from trafficenvs.scenario import network as kinds
from trafficenvs.scenario.scenario import Scenario
from trafficenvs.signals.approaches import LaneGraph
from trafficenvs.signals.nema import as_fixed_phases
from trafficenvs.signals.phases import CROSSING, VEHICLES, Plan, read_plan


@dataclass(frozen=True)
class Signal:
    """One signal, which may span several junctions. Everything is in the order of its state string."""

    index: int  # in the network
    id: str
    roles: str
    speed: float  # the highest limit at its stop lines
    plan: Plan
    movements: dict[tuple[int, int], list[int]]  # (stop-line lane, exit road) to its places in a state string

    @property
    def lanes(self) -> list[int]:
        return list(dict.fromkeys(lane for lane, _ in self.movements))

    @property
    def exits(self) -> list[int]:
        return list(dict.fromkeys(road for _, road in self.movements))


def read_signals(scenario: Scenario, graph: LaneGraph, wanted: Sequence[str] | None) -> list[Signal]:
    """The signals with these ids; with None, all those that have a green phase and a lane for vehicles."""
    network = scenario.network
    lane_edges = network.lanes["edge"].tolist()
    lane_kinds = network.edges["kind"][network.lanes["edge"]].tolist()
    links = defaultdict(list)
    controlled = network.links[network.links["signal"] >= 0]
    for signal, *link in controlled[["signal", "signal_index", "from_lane", "to_lane"]].tolist():
        links[signal].append(link)

    signals = {}
    for index, program in enumerate(network.programs):
        movements, walked, driven = defaultdict(list), set[int](), set[int]()
        turns = defaultdict(set)
        for place, start, end in sorted(links[index]):
            (walked if kinds.CROSSING in (lane_kinds[start], lane_kinds[end]) else driven).add(place)
            if graph.for_vehicles[start] and graph.for_vehicles[end]:
                movements[start, lane_edges[end]].append(place)
                turns[lane_edges[start], lane_edges[end]].add(place)
        places, crossings = range(len(program.phases[0].state)), walked - driven
        roles = "".join(CROSSING if place in crossings else VEHICLES for place in places)
        phases = as_fixed_phases(program) if program.kind == "NEMA" else program.phases
        speed = float(network.lanes["speed"][[lane for lane, _ in movements]].max(initial=0))
        plan = read_plan(phases, roles, speed, frozenset(map(frozenset, turns.values())))
        name = program.signal_id
        signals[name] = Signal(index, name, roles, speed, plan, dict(movements))

    usable = {name: signal for name, signal in signals.items() if signal.plan.greens and signal.movements}
    if not usable:
        raise InputError(f"The scenario {scenario.name!r} has no traffic signal that can be controlled.")
    if wanted is None:
        return list(usable.values())
    for name in wanted:
        if choose("signal", name, signals).id not in usable:
            raise InputError(f"The signal {name!r} has no green phase or no lane for vehicles.")
    return [usable[name] for name in wanted]
