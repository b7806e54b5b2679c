"""Signal control as a component: the owner of the `Traffic` calls `apply`, advances it, and `collect`s."""

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium.spaces import Discrete, Space
from numpy.typing import NDArray

from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import EngineSettings
from trafficenvs.errors import InputError, choose
from trafficenvs.jit import bound, thread_count
from trafficenvs.scenario.scenario import Scenario
from trafficenvs.signals.checks import number
from trafficenvs.signals.controller import (
    DURATION,
    FIXED_TIME,
    TIMELINE_LENGTH,
    Controller,
    apply_actions,
)
from trafficenvs.signals.layout import Layout
from trafficenvs.signals.ledger import ACCOUNT, make_ledger, settle
from trafficenvs.signals.observations import OBSERVATIONS, Ranges, Reader, users_own
from trafficenvs.signals.priorities import Priorities
from trafficenvs.signals.rewards import reward_terms
from trafficenvs.signals.routes import Crossings
from trafficenvs.signals.sensors import Sensors
from trafficenvs.signals.state import Array, SignalState
from trafficenvs.traffic import Traffic

SAMPLING_INTERVAL = 10.0  # the longest that a reward which follows trips goes without seeing them
_LANES_WORTH_A_THREAD = 768  # some 60 µs of work, and waking a thread takes 45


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


class SignalControl:
    """The controlled signals of a batch of worlds. Arrays are `[world, signal, ...]` and are reused.

    Make the `Traffic` with `engine_settings`, `route_groups` and `group_count`, then `attach` it.
    After `collect`: `observation`, `reward`, `terms`, `deciding` and `masks`.
    """

    def __init__(
        self,
        scenario: Scenario,
        num_worlds: int,
        *,
        preset: str = "Signal-v0",
        observation: Any = None,
        action: str | None = None,
        reward: Any = None,
        signals: Sequence[str] | str | None = None,
        decision_interval: float = 5.0,
        min_green: float = 5.0,
        yellow: float | None = None,
        all_red: float | None = None,
        green_times: Sequence[float] = (10, 20, 30, 40, 50, 60),
        detection_range: float = 30.0,
        saturation_cuts: Sequence[float] = (0.25, 0.5, 0.75),
        cell_length: float = 7.5,
        grid_range: float = 150.0,
        priorities: Priorities | Mapping[str, Any] | None = None,
        history_interval: float = 60.0,
        threads: int | None = None,
    ) -> None:
        defaults = choose("preset", preset, PRESETS)
        self._observation = defaults.observation if observation is None else observation
        if isinstance(self._observation, str):
            choose("observation", self._observation, OBSERVATIONS)
        self.action_kind = defaults.action if action is None else action
        self._terms = terms = reward_terms(defaults.reward if reward is None else reward)
        self._ranges = Ranges(detection_range, saturation_cuts, cell_length, grid_range)
        self._priorities = Priorities.of(priorities)

        self.layout = layout = Layout(scenario, signals)
        timing = decision_interval, min_green, yellow, all_red, green_times
        self.controller = controller = Controller(layout, num_worlds, self.action_kind, *timing)
        self.action_space = Discrete(controller.choices)
        weights = [(term.weight, term.difference) for term in terms]
        self.ledger = make_ledger(
            layout, num_worlds, weights, number("history_interval", history_interval, 1)
        )
        self._threads = min(
            thread_count(threads), num_worlds * layout.stop_lanes.size // _LANES_WORTH_A_THREAD
        )
        long_steps = controller.kind == DURATION or controller.decision_interval > SAMPLING_INTERVAL
        self._sampled = [term.function for term in terms if term.follows_trips and long_steps]
        self.samples_trips = any(term.follows_trips for term in terms)  # so `collect` every SAMPLING_INTERVAL

        timed = not isinstance(self._observation, str) or any(term.needs_vehicle_seconds for term in terms)
        self.engine_settings = EngineSettings(
            controlled=tuple(signal.index for signal in layout.signals),
            palettes=controller.palettes,
            timeline_length=TIMELINE_LENGTH,
            watched_lanes=np.unique(layout.site.charges["lane"]).astype(np.int32),
            readings=frozenset({"vehicle_seconds"} if timed else ()),
            threads=threads,
        )
        self.route_groups, self.group_count = Crossings(layout).first_approach, layout.approach_edges.size

        ledger, arrays = self.ledger, controller.arrays
        self.reward, self.deciding, self.masks = ledger.rewards, arrays.deciding, arrays.masks
        self.terms = {term.info_key: ledger.paid[:, index] for index, term in enumerate(terms)}
        self._values = [(ledger.values[:, index], term.function) for index, term in enumerate(terms)]
        self._active = np.zeros(num_worlds, np.bool_)
        self._on_program = False

    def attach(self, traffic: Traffic) -> None:
        """Give it the traffic to control. The observation's space is known from here on."""
        self.traffic = traffic
        self._new_state = functools.partial(
            SignalState, self.controller, traffic, self.ledger, self._priorities, self._threads
        )
        self.state = self._new_state()
        self._true_readers: dict[str, Reader] = {}
        self.use_sensors(None)

    def use_sensors(self, sensors: Sensors | None) -> None:
        """Make observations through imperfect sensors. Rewards and metrics stay true."""
        self._sensed = self._new_state(sensors) if sensors else self.state
        self._readers = {} if sensors else self._true_readers
        own = self._observation
        reader = self.reader(own) if isinstance(own, str) else users_own(own, self._sensed)
        self._sensed.refresh()
        self.observation_space: Space[Any] = reader.space
        self.feature_names, self._read = reader.names, reader.read

    def reader(self, name: str, true: bool = False) -> Reader:
        """A named observation's space, names and values; if `true`, as perfect sensors would give them."""
        readers, state = (self._true_readers, self.state) if true else (self._readers, self._sensed)
        if not isinstance(name, str) or name not in readers:
            readers[name] = choose("observation", name, OBSERVATIONS)(state, self._ranges)
        return readers[name]

    def observe(self, name: str) -> Array:
        """A named observation, `[world, signal, ...]`."""
        return self.reader(name).read()

    def start(self, worlds: Any, program: bool = False) -> None:
        """After the traffic's reset. With `program`, the signals are left to their own programs."""
        traffic, ledger = self.traffic, self.ledger
        self.controller.start(traffic.io, worlds, program)
        self._on_program = bool(self.controller.arrays.on_program.any())
        account = np.zeros(1, ACCOUNT)
        account["fresh"], account["timed"] = True, self.layout.scenario.begin
        ledger.account[worlds] = account
        ledger.seeds[worlds] = np.asarray(traffic.sumo_seeds)[worlds]
        for array in (
            ledger.lost,
            ledger.cleared,
            ledger.losses.view(np.int64),
            ledger.visits.view(np.int64),
        ):
            array[worlds] = 0
        longest = traffic.end[worlds].max() - self.layout.scenario.begin
        ledger.widen("history", math.ceil(longest / ledger.interval[0]))

    def warm_up(self, active: NDArray[np.bool_], until: NDArray[np.float64]) -> None:
        """Run the `active` worlds to `until` [world], cycling through the programs' own green times."""
        io, arrays = self.traffic.io, self.controller.arrays
        while (running := active & (io.time < np.minimum(until, self.traffic.end) - CLOCK_TOLERANCE)).any():
            apply_actions(arrays, io, io.until, running, FIXED_TIME)
            if self.controller.kind != DURATION:  # that agent takes over when a green ends
                np.minimum(io.until, until, out=io.until, where=running)
            self.traffic.advance()
        arrays.timers["changes"][active] = 0
        if self.controller.kind != DURATION:
            arrays.timers["due"][active] = io.time[active, None]

    def apply(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> None:
        """Write the lights, and set `io.until` to each world's next decision. It may be lowered."""
        arrays = self.controller.arrays
        arrays.actions[...] = actions
        self._active[...] = active
        if (wrong := self._apply()) >= 0:
            signal = self.layout.signal_ids[wrong % self.layout.shape[0]]
            action = arrays.actions.flat[wrong]
            raise InputError(f"The action {action} for the signal {signal!r} is outside {self.action_space}.")

    def advance(self) -> None:
        """Advance the traffic to `io.until`, in stages if a reward has to see the vehicles on the way."""
        if self._sampled:
            io, stage = self.traffic.io, self.controller.whole_steps(SAMPLING_INTERVAL)
            goal = np.minimum(io.until, self.traffic.end)
            while (early := io.time + stage < goal - CLOCK_TOLERANCE).any():
                io.until[:] = np.where(early, io.time + stage, io.time)
                self.traffic.advance()
                self.state.refresh()
                for function in self._sampled:
                    function(self.state)
            io.until[:] = goal
        self.traffic.advance()

    def collect(self, active: NDArray[np.bool_]) -> None:
        """Read the traffic. Worlds that are not `active` keep their rewards and masks."""
        state, traffic, controller = self.state, self.traffic, self.controller
        state.refresh()
        self._sensed.refresh()
        if self._on_program:
            for world in np.flatnonzero(controller.arrays.on_program & active).tolist():
                controller.follow_program(world, traffic.engine.lights(world), traffic.io.time[world])
        for values, function in self._values:
            values[...] = function(state)
        self._active[...] = active
        self._settle()
        self.observation = self._read()

    def lights(self, world: int) -> dict[str, str]:
        """Each of the network's signals, with its state string in the last simulated step."""
        names = [program.signal_id for program in self.layout.scenario.network.programs]
        shown = dict(zip(names, self.traffic.engine.lights(world), strict=True))
        at_begin = self.traffic.io.time[world] == self.layout.scenario.begin
        if at_begin and not self.controller.arrays.on_program[world]:
            shown |= {signal.id: signal.plan.greens[0] for signal in self.layout.signals}
        return shown

    @functools.cached_property
    def _apply(self) -> Callable[[], int]:
        io = self.traffic.io
        return bound(apply_actions, self.controller.arrays, io, io.until, self._active, self.controller.kind)

    @functools.cached_property
    def _settle(self) -> Callable[[], None]:
        ledger, traffic, controller = self.ledger, self.traffic, self.controller
        bundles = ledger, controller.arrays, self.layout.site, traffic.io, traffic.book
        results = ledger.reward_sum, ledger.elapsed, ledger.ended
        return bound(settle, *bundles, self._active, controller.kind, results)

    def snapshot(self) -> Any:
        """Its own part of a moment; the traffic has its own."""
        return self.controller.arrays.snapshot(), self.ledger.snapshot()

    def restore(self, snapshot: Any) -> None:
        """After the traffic has been restored."""
        timers, ledger = snapshot
        self.controller.arrays.restore(timers)
        self.ledger.restore(ledger)
        self._on_program = bool(self.controller.arrays.on_program.any())
        self.state.refresh()
        self._sensed.refresh()
        self.observation = self._read()
