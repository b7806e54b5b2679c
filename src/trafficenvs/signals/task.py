"""Signal control as a task of its own: the four signal ids."""

import dataclasses
import functools
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

import numpy as np
from gymnasium.spaces import Box
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.signals import measures
from trafficenvs.signals.checks import number
from trafficenvs.signals.control import SignalControl
from trafficenvs.signals.state import Array
from trafficenvs.tables import Table
from trafficenvs.task import Outcome, Task
from trafficenvs.traffic import Traffic


class SignalTask(Task):
    """One controlled signal gives plain spaces. Several give stacked ones, and the summed reward."""

    world_methods = ("lights", "trips", "history")
    batch_methods = ("state",)
    shared_attributes = (
        "scenario",
        "layout",
        "signal_ids",
        "neighbours",
        "state_space",
        "controller",
        "action_kind",
        "renderer",
    )
    forwards_to = (SignalControl,)

    def __init__(
        self,
        num_worlds: int,
        *,
        scenario: str | PathLike[str] | Scenario = "cross",
        engine: str = "sumo",
        duration: float | None = None,
        resample: bool = False,
        demand_scale: float | tuple[float, float] = 1.0,
        warm_up: float = 0.0,
        stagger: bool = False,
        emissions: bool = False,
        time_to_teleport: float | None = None,
        gui: bool = False,
        **arguments: Any,
    ) -> None:
        self.num_worlds, self.scenario = num_worlds, Scenario.load(scenario)
        self._warm_up, self._stagger = number("warm_up", warm_up), stagger
        if duration is None and self._warm_up >= (length := self.scenario.end - self.scenario.begin):
            raise InputError(f"A warm_up of {warm_up} s leaves nothing of the scenario's {length:g} s.")
        self.control = control = SignalControl(self.scenario, num_worlds, **arguments)
        settings = dataclasses.replace(
            control.engine_settings,
            readings=control.engine_settings.readings | ({"emissions"} if emissions else set()),
            time_to_teleport=time_to_teleport and number("time_to_teleport", time_to_teleport, -1),
            gui=gui,
        )
        self.traffic = Traffic(
            self.scenario,
            num_worlds,
            settings,
            engine=engine,
            duration=duration,
            resample=resample,
            demand_scale=demand_scale,
            route_groups=control.route_groups,
            group_count=control.group_count,
        )
        control.attach(self.traffic)

        self.layout, self.controller, self.action_kind = (
            control.layout,
            control.controller,
            control.action_kind,
        )
        self.signal_ids, self.feature_names = self.layout.signal_ids, control.feature_names
        signals = len(self.signal_ids)
        self._plain = signals == 1
        self._signals = np.s_[:, 0] if self._plain else np.s_[:]
        self.observation_space, self.action_space = (
            space if self._plain else batch_space(space, signals)
            for space in (control.observation_space, control.action_space)
        )
        self._made_for = self.scenario.name, self.signal_ids, tuple(control.terms)
        self._never = np.zeros(num_worlds, np.bool_)
        self._info = {
            "action_mask": control.masks[self._signals],
            "deciding": control.deciding[self._signals],
            "elapsed": control.ledger.elapsed,
            "rewards": control.reward,
            **{key: paid[self._signals] for key, paid in control.terms.items()},
            "sumo_seed": control.ledger.seeds.view(np.int64),
        }

    def reset(self, worlds: NDArray[np.intp], seeds: Sequence[int], options: Mapping[str, Any]) -> Outcome:
        """The option `program` leaves the signals to their own programs for this episode."""
        control, traffic = self.control, self.traffic
        traffic.reset(worlds, seeds, self._warm_up)
        control.start(worlds, bool(options.get("program", False)))
        active = np.zeros(self.num_worlds, np.bool_)
        active[worlds] = True
        # Only a reset of the whole batch staggers it: after that, the worlds end at different moments.
        staggered = self._stagger and len(worlds) == self.num_worlds
        if self._warm_up or staggered:
            start = np.full(self.num_worlds, self.scenario.begin + self._warm_up)
            if staggered:
                start += (traffic.end - start) * np.arange(self.num_worlds) / self.num_worlds
            control.warm_up(active, start)
            traffic.start_counting(worlds)
        return self._outcome(active)

    def step(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> Outcome:
        self.control.apply(actions[:, None] if actions.ndim == 1 else actions, active)
        self.control.advance()
        return self._outcome(active)

    def action_masks(self) -> NDArray[np.int8]:
        return self.control.masks[self._signals]

    def observe(self, name: str) -> Any:
        return self.control.observe(name)[self._signals]

    def state(self) -> Array:
        """Every signal's "traffic" observation, free of sensor errors, then the share of the episode gone."""
        begin, seen = self.scenario.begin, self.control.reader("traffic", true=True).read()
        gone = np.minimum((self.traffic.io.time - begin) / (self.traffic.end - begin), 1)
        return np.column_stack((seen.reshape(self.num_worlds, -1), gone.astype(np.float32)))

    @functools.cached_property
    def state_space(self) -> Box:
        each = len(self.control.reader("traffic", true=True).names)
        return Box(0, 1, (len(self.signal_ids) * each + 1,), np.float32)

    @property
    def neighbours(self) -> NDArray[np.bool_]:
        """[signal, signal]: the signals that are next to each other on the roads."""
        return self.layout.neighbours

    def lights(self, world: int) -> dict[str, str]:
        """Signal id to SUMO state string, as shown in the last simulated step."""
        return self.control.lights(world)

    def metrics(self, world: int) -> dict[str, float]:
        return measures.signal_metrics(self.control, world)

    def trips(self, world: int) -> Table:
        """One row for each vehicle that has been due."""
        return self.traffic.trips(world)

    def history(self, world: int) -> Table:
        """The metrics over time."""
        return measures.history(self.control, world)

    def snapshot(self) -> Any:
        return self._made_for, self.traffic.snapshot(), self.control.snapshot()

    def restore(self, snapshot: Any) -> None:
        made_for, traffic, control = snapshot
        if made_for != self._made_for:
            raise InputError("The snapshot was taken with another scenario, other signals or another reward.")
        self.traffic.restore(traffic)
        self.control.restore(control)

    @functools.cached_property
    def renderer(self) -> Any:
        from trafficenvs.rendering import Renderer

        return Renderer(self.scenario)

    def render(self, world: int) -> NDArray[np.uint8]:
        return self.renderer.frame(self.traffic.engine, world)

    def close(self) -> None:
        self.traffic.close()

    def _outcome(self, active: NDArray[np.bool_]) -> Outcome:
        control = self.control
        control.collect(active)
        observation, ledger = control.observation[self._signals], control.ledger
        return Outcome(observation, ledger.reward_sum, self._never, ledger.ended, self._info)
