"""The routing ids on several networks."""

import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from gymnasium.spaces import Dict
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.routing.fleet import Fleet, Outlook
from trafficenvs.routing.graph import LiveGraph
from trafficenvs.routing.guidance import Decisions, Guidance, Place, Worlds
from trafficenvs.routing.navigation import Navigation
from trafficenvs.routing.observations import JunctionAndDestination
from trafficenvs.routing.road_map import RoadMap, road_map
from trafficenvs.routing.signal_routing import Actions, SignalRouting
from trafficenvs.routing.vehicles import ManyVehicles, Routing
from trafficenvs.scenario import limits
from trafficenvs.signals.mixture import ControlMixture, common_widths, widest
from trafficenvs.signals.options import ControlOptions
from trafficenvs.task import Outcome
from trafficenvs.traffic.mixture import Mixture, of_its_part

Part = TypeVar("Part", bound=Guidance)
Fleets = TypeVar("Fleets", bound=ManyVehicles)
_OUTLOOK_ARRAYS = "agents", "places", "features", "masks"


def on_scenarios(kind: type[Part]) -> Callable[..., Part]:
    """What makes a task of this kind for one scenario, or for a list of them."""
    mixture = next(mixed for base, mixed in _MIXTURES if issubclass(kind, base))

    def build(num_worlds: int, **arguments: Any) -> Any:
        several = isinstance(arguments.get("scenario"), list | tuple)
        make: Any = functools.partial(mixture, kind) if several else kind
        return make(num_worlds, **arguments)

    return build


class GuidanceMixture(Mixture[Part], Guidance):
    """Every road map is padded to the most exits, so an action's features have the same place in all."""

    def __init__(self, kind: Any, num_worlds: int, **arguments: Any) -> None:
        self.options = options = kind.options_class(**{k: v for k, v in arguments.items() if k != "only_due"})
        limits.enforce("worlds", num_worlds, limits.WORLDS)
        scenarios = options.scenarios
        exits = max(road_map(scenario).exits.shape[1] for scenario in scenarios)
        widths = common_widths(options) if isinstance(options, ControlOptions) else None

        def build(index: int, worlds: range) -> Any:
            place = Place(exits, widths, worlds.start, worlds.step)
            return kind(len(worlds), place=place, **arguments | {"scenario": scenarios[index]})

        super().__init__(num_worlds, len(scenarios), build, widths and widths.signals)
        first = self.parts[0]
        self.observation_space, self.action_space = first.observation_space, first.action_space
        self.feature_names = first.feature_names
        if isinstance(first.observer, JunctionAndDestination):
            self._require_same_roads()
        for part in self.parts:
            if part.observation_space != self.observation_space:
                raise InputError(
                    f"The vehicles' observation must have one space on every scenario, not "
                    f"{self.observation_space} on {first.scenario.name} and {part.observation_space} on "
                    f"{part.scenario.name}."
                )

    @property
    def fleet(self) -> Fleet:  # type: ignore[override]
        return self.only_part.fleet

    @property
    def road_map(self) -> RoadMap:  # type: ignore[override]
        return self.only_part.road_map

    @property
    def road_maps(self) -> tuple[RoadMap, ...]:
        return tuple(part.road_map for part in self.parts)

    recent_times, graph, route, next_roads = map(
        of_its_part, ("recent_times", "graph", "route", "next_roads")
    )

    def decisions(self) -> Decisions:
        if self.num_worlds == 1:
            return self.only_part.decisions()
        parts = [self.parts[index] for index, _ in self.running()]
        outlooks = [part.decisions().outlook for part in parts]
        worlds = np.concatenate(
            [p.place.in_batch(own.worlds) for p, own in zip(parts, outlooks, strict=True)]
        )
        order = worlds.argsort(kind="stable")
        agents, places, features, masks = (
            _in_order(order, *(getattr(own, name) for own in outlooks)) for name in _OUTLOOK_ARRAYS
        )
        outlook = Outlook(worlds[order], agents, places, features, masks, _AllRoads(self))
        names = outlook.worlds if isinstance(parts[0], Navigation) else agents
        return Decisions(names.tolist(), outlook.worlds, outlook)

    def state_blocks(self) -> list[NDArray[np.float32]]:
        blocks = [np.zeros((self.num_worlds, width), np.float32) for width in self._state_widths]
        for index, rows in self.running():
            for block, own in zip(blocks, self.parts[index].state_blocks(), strict=True):
                block[rows, : own.shape[1]] = own
        return blocks

    def state_bounds(self) -> list[list[float]]:
        return [max(own, key=len) for own in zip(*(part.state_bounds() for part in self.parts), strict=True)]

    @functools.cached_property
    def _state_widths(self) -> list[int]:
        return list(map(len, self.state_bounds()))

    def _require_same_roads(self) -> None:
        if len({(own.road_ids, own.junction_ids) for own in self.road_maps}) > 1:
            raise InputError(
                'The observation "junction" numbers the junctions and roads of one network, and these '
                'scenarios have different ones. Use "roads", which means the same on all.'
            )


class NavigationMixture(GuidanceMixture[Navigation], Navigation):
    """A row for each world."""

    def observe(self, name: str) -> Any:
        if name == "junction":
            self._require_same_roads()
        return super().observe(name)

    def _split(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> dict[int, NDArray[Any]]:
        self._check_range(actions[active])
        return {index: actions[rows] for index, rows in self.running()}


class FleetMixture(GuidanceMixture[Fleets], ManyVehicles):
    """A row for each agent. Several worlds are only ever run with `only_due`."""

    agent_count, appeared_count = map(of_its_part, ("agent_count", "appeared_count"))
    vehicle_ids = of_its_part("vehicle_ids")

    def ended(self) -> NDArray[np.bool_]:
        return self.gathered(lambda index: self.parts[index].ended())

    def typical_agent_count(self) -> int:
        return max(part.typical_agent_count() for part in self.parts)

    def observe(self, name: str) -> Any:
        return self.only_part.observe(name)

    def action_masks(self) -> NDArray[np.int8]:
        return self.only_part.action_masks()

    def _split(self, actions: Any, active: NDArray[np.bool_]) -> Mapping[int, Any]:
        self._check_range(actions)
        deciding = self.gathered(lambda index: self.parts[index].fleet.counts["deciding"])
        owners = self.drawn.repeat(deciding * active)
        return {index: actions[owners == index] for index, _ in self.running()}

    def _joined(self, outcomes: Mapping[int, Outcome]) -> Outcome:
        if "ended" in (first := next(iter(outcomes.values()))).info:  # the live agents of a single world
            first.info["scenario"] = self.drawn
            return first
        signals = {index: own.info.pop("signals") for index, own in outcomes.items() if "signals" in own.info}
        whole = self._due_rows_of(outcomes)
        if signals:
            whole.info["signals"] = self._due_rows_of(signals)
        return whole

    def _due_rows_of(self, outcomes: Mapping[int, Outcome]) -> Outcome:
        for index, own in outcomes.items():
            own.info["world"] = self.parts[index].place.in_batch(own.info["world"])
        whole = merged_rows(list(outcomes.values()))
        whole.info["scenario"] = self.drawn[whole.info["world"]]
        return whole


class RoutingMixture(FleetMixture[Routing], Routing):
    """Of Routing-v0."""


class SignalRoutingMixture(FleetMixture[SignalRouting], ControlMixture[SignalRouting], SignalRouting):
    """The signals' layouts are padded as for the signal ids. Padded signals are never due."""

    def __init__(self, kind: Any, num_worlds: int, **arguments: Any) -> None:
        super().__init__(kind, num_worlds, **arguments)
        first, spaces = self.parts[0], [part.signal_space for part in self.parts]
        self.signals_are_agents, self.vehicles_are_agents = (
            first.signals_are_agents,
            first.vehicles_are_agents,
        )
        self.signal_count = max(part.signal_count for part in self.parts)
        self.signal_space = Dict({key: widest([own[key] for own in spaces]) for key in first.signal_space})

    def observe_signals(self, name: str) -> NDArray[Any]:
        return self.gathered(lambda index: self.parts[index].observe_signals(name))

    def _split(self, actions: Actions, active: NDArray[np.bool_]) -> dict[int, Actions]:
        exits = super()._split(actions[1], active)
        if not self.signals_are_agents:
            return {index: (actions[0], own) for index, own in exits.items()}
        lights = self._split_lights(actions[0], active)
        return {index: (lights[index], own) for index, own in exits.items()}


_MIXTURES = (
    (SignalRouting, SignalRoutingMixture),
    (Routing, RoutingMixture),
    (Navigation, NavigationMixture),
)


class _AllRoads:
    """The roads behind an `Outlook` whose rows are on several networks."""

    def __init__(self, mixture: GuidanceMixture[Any]) -> None:
        self._mixture = mixture

    @property
    def map(self) -> RoadMap:
        return self._mixture.road_map

    def graph(self) -> LiveGraph:
        return self._mixture.fleet.graph()

    def fastest_exits(self, worlds: Worlds, agents: NDArray[np.intp]) -> NDArray[np.intp]:
        parts, owners, actions = self._mixture.parts, self._mixture.drawn[worlds], np.zeros_like(agents)
        for index, _ in self._mixture.running():
            own = owners == index
            actions[own] = parts[index].fleet.fastest_exits(worlds[own] // len(parts), agents[own])
        return actions


def merged_rows(outcomes: Sequence[Outcome]) -> Outcome:
    """The rows of all, in order of `info["world"]`."""
    order = np.concatenate([outcome.info["world"] for outcome in outcomes]).argsort(kind="stable")
    return Outcome(*map(functools.partial(_in_order, order), *outcomes))


def _in_order(order: NDArray[np.intp], *arrays: Any) -> Any:
    """Arrays, or dicts of them, end to end and then sorted."""
    if isinstance(arrays[0], dict):
        return {key: _in_order(order, *(each[key] for each in arrays)) for key in arrays[0]}
    return np.concatenate(arrays).take(order, axis=0)
