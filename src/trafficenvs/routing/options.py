"""The arguments of the routing ids."""

from collections.abc import Sequence
from dataclasses import dataclass

from trafficenvs.checks import number, pair, positive, whole_number
from trafficenvs.options import one_of, option
from trafficenvs.routing.observations import VehicleObservation, vehicle_observation
from trafficenvs.routing.rewards import VehicleReward, vehicle_reward
from trafficenvs.scenario import limits
from trafficenvs.signals.options import PRESETS, ControlOptions, Source
from trafficenvs.traffic.options import TrafficOptions, loaded_scenarios

_MOST_DECISIONS = 1_000_000


def _observation(_: str, given: str | VehicleObservation) -> str | VehicleObservation:
    vehicle_observation(given)
    return given


def _window(name: str, given: object) -> tuple[float, float]:
    start, end = pair(name, given, "(earliest, latest)")
    earliest = number(f"The start of {name}", start)
    return earliest, number(f"The end of {name}", end, earliest)


@dataclass(frozen=True, kw_only=True)
class FleetOptions(TrafficOptions):
    """Of every id with guided vehicles."""

    scenario: Source | Sequence[Source] = option("town", loaded_scenarios)  # type: ignore[assignment]
    max_decisions: int | None = option(None, whole_number, 1, _MOST_DECISIONS)


@dataclass(frozen=True, kw_only=True)
class SharedFleetOptions(FleetOptions):
    """Of the ids in which many vehicles are agents."""

    guided_share: float = option(1.0, number, 0, 1)


@dataclass(frozen=True, kw_only=True)
class VehicleOptions(FleetOptions):
    """Of the ids in which only vehicles are agents."""

    observation: str | VehicleObservation = option("roads", _observation)
    decision_interval: float = option(5.0, positive, limits.SECONDS)


@dataclass(frozen=True, kw_only=True)
class RoutingOptions(SharedFleetOptions, VehicleOptions):
    """The arguments of Routing-v0. `docs/envs/routing-v0.md` describes each."""

    reward: VehicleReward = option("own", vehicle_reward)


@dataclass(frozen=True, kw_only=True)
class NavigationOptions(VehicleOptions):
    """The arguments of Navigation-v0. `docs/envs/navigation-v0.md` describes each."""

    departure_window: Sequence[float] | None = option(None, _window)


@dataclass(frozen=True, kw_only=True)
class SignalRoutingOptions(SharedFleetOptions, ControlOptions):
    """The arguments of SignalRouting-v0. `observation`, `reward` and `decision_interval` are the signals'."""

    preset: str = option("SignalSaturation-v0", one_of("preset", PRESETS), moves_results=False)
    vehicle_observation: str | VehicleObservation = option("roads", _observation)
    vehicle_reward: VehicleReward = option("own", vehicle_reward)
    vehicle_interval: float = option(5.0, positive, limits.SECONDS)
