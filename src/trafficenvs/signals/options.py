"""The arguments of the signal ids."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from itertools import pairwise
from os import PathLike
from typing import Any, NamedTuple

from numpy.typing import ArrayLike

from trafficenvs.checks import flag, listed, number, positive, whole_number
from trafficenvs.errors import InputError, choose
from trafficenvs.options import one_of, option, refuse_unknown
from trafficenvs.scenario import Scenario, limits
from trafficenvs.signals.controller import ACTIONS
from trafficenvs.signals.layout import Phases
from trafficenvs.signals.observations import OBSERVATIONS, Observation
from trafficenvs.signals.priorities import Priorities
from trafficenvs.signals.rewards import Difference, reward_terms
from trafficenvs.signals.state import SignalState
from trafficenvs.traffic.options import TrafficOptions, loaded_scenarios

Function = Callable[[SignalState], ArrayLike]
Source = str | PathLike[str] | Scenario
_MOST_CELLS = 10_000


class Preset(NamedTuple):
    observation: str
    action: str
    reward: str


PRESETS = {
    "Signal-v0": Preset("traffic", "phase", "delay"),
    "SignalCounts-v0": Preset("counts", "switch", "queue"),
    "SignalSaturation-v0": Preset("saturation", "duration", "time"),
    "SignalPriority-v0": Preset("grids", "switch", "weighted-difference"),
}


def checked_priorities(name: str, given: object) -> Priorities:
    """From an instance, from its fields by name, or the defaults."""
    if isinstance(given, Priorities):
        return given
    if not isinstance(given, Mapping | None):
        raise InputError(f"{name} must be a Priorities or a dict of its fields, not {given!r}.")
    refuse_unknown("field of Priorities", given or (), (field.name for field in fields(Priorities)))
    return Priorities(**(given or {}))


def _observation(name: str, given: object) -> object:
    if isinstance(given, str):
        choose(name, given, OBSERVATIONS)
    elif not callable(given.function if isinstance(given, Observation) else given):
        raise InputError(f"{name} must be a name, a function of the state or an Observation, not {given!r}.")
    return given


def _reward(_: str, given: object) -> object:
    reward_terms(given)
    return dict(given) if isinstance(given, Mapping) else given


def _signal_ids(name: str, given: object) -> tuple[str, ...]:
    ids = (given,) if isinstance(given, str) else listed(name, given)
    if len(set(map(repr, ids))) < len(ids):
        raise InputError(f"{name} must name each signal only once; got {given!r}.")
    return ids


def _phases(name: str, given: object) -> Phases:
    if isinstance(given, Mapping):
        return {signal: _cycle(f"{name}[{signal!r}]", own) for signal, own in given.items()}
    return _cycle(name, given)


def _cycle(name: str, given: object) -> tuple[int, ...]:
    items = (given,) if isinstance(given, int) else listed(name, given)
    cycle = tuple(whole_number(f"Each of {name}", phase) for phase in items)
    if len(set(cycle)) < len(cycle):
        raise InputError(f"{name} must list each phase only once; got {given!r}.")
    return cycle


def _green_times(name: str, given: object) -> tuple[float, ...]:
    return tuple(positive(f"Each of {name}", seconds, limits.SECONDS) for seconds in listed(name, given))


def _cuts(name: str, given: object) -> tuple[float, ...]:
    cuts = tuple(number(f"Each of {name}", cut, 0, 1) for cut in listed(name, given))
    if any(lower >= higher for lower, higher in pairwise([0, *cuts])):
        raise InputError(f"{name} must rise from above 0, not {given!r}.")
    return cuts


@dataclass(frozen=True, kw_only=True)
class ControlOptions(TrafficOptions):
    """Of every id with controlled signals. The `preset` gives the observation, action and reward left out."""

    preset: str = option("Signal-v0", one_of("preset", PRESETS), moves_results=False)
    observation: str | Function | Observation | None = option(None, _observation)
    action: str | None = option(None, one_of("action", ACTIONS))
    reward: str | Function | Difference | Mapping[Any, float] | None = option(None, _reward)
    signals: Sequence[str] | None = option(None, _signal_ids)
    phases: Phases | None = option(None, _phases)
    decision_interval: float = option(5.0, positive, limits.SECONDS)
    min_green: float = option(5.0, number, 0, limits.SECONDS)
    max_green: float | None = option(None, positive, limits.SECONDS)
    max_red: float | None = option(None, positive, limits.SECONDS)
    yellow: float | None = option(None, positive, limits.SECONDS)
    all_red: float | None = option(None, number, 0, limits.SECONDS)
    green_times: Sequence[float] = option((10, 20, 30, 40, 50, 60), _green_times)
    detection_range: float = option(30.0, positive)
    saturation_cuts: Sequence[float] = option((0.25, 0.5, 0.75), _cuts)
    cell_length: float = option(7.5, positive)
    grid_range: float = option(150.0, positive)
    priorities: Priorities | Mapping[str, Any] | None = option(None, checked_priorities)
    history_interval: float = option(60.0, number, 1)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, default in {**PRESETS[self.preset]._asdict(), "priorities": Priorities()}.items():
            if getattr(self, name) is None:
                self._fill(name, default)
        if self.grid_range > _MOST_CELLS * self.cell_length:
            raise InputError(f"grid_range / cell_length must be at most {_MOST_CELLS:,} cells.")


@dataclass(frozen=True, kw_only=True)
class SignalOptions(ControlOptions):
    """The arguments of the four signal ids. `docs/signals.md` describes each."""

    scenario: Source | Sequence[Source] = option("cross", loaded_scenarios)  # type: ignore[assignment]
    warm_up: float = option(0.0, number, 0, limits.SECONDS)
    stagger: bool = option(False, flag)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.duration is None and self.warm_up >= (length := min(s.duration for s in self.scenarios)):
            raise InputError(
                f"A warm_up of {self.warm_up:g} s leaves nothing of the scenario's {length:g} s."
            )
