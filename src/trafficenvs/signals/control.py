"""Signal control as a component: its task calls `apply`, advances the traffic, and calls `collect`."""

import functools
import math
from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, Space
from numpy.typing import NDArray

from trafficenvs import memory
from trafficenvs.clock import CLOCK_TOLERANCE
from trafficenvs.engines.base import EngineSettings
from trafficenvs.errors import InputError, UnsupportedError, choose
from trafficenvs.jit import bound, thread_count
from trafficenvs.scenario.scenario import Scenario
from trafficenvs.signals.approach_time import ApproachTimer
from trafficenvs.signals.controller import DURATION, FIXED_TIME, TIMELINE_LENGTH, Controller, apply_actions
from trafficenvs.signals.layout import Layout, Widths
from trafficenvs.signals.ledger import ACCOUNT, HISTORY, TOTALS, close_step, make_ledger
from trafficenvs.signals.observations import OBSERVATIONS, Reader, users_own
from trafficenvs.signals.options import ControlOptions, checked_priorities
from trafficenvs.signals.program_phases import ProgramFollower
from trafficenvs.signals.rewards import DELAY, reward_terms
from trafficenvs.signals.routes import Passages
from trafficenvs.signals.sensors import Sensors
from trafficenvs.signals.state import Array, SignalState, Stage
from trafficenvs.task import Outcome
from trafficenvs.traffic import Traffic

SAMPLING_INTERVAL = 10.0  # the longest that a reward which follows trips goes without seeing them
_PROGRAM_INTERVAL = 5.0  # the same for the lights of a program, or whole cycles could pass unseen
_LANES_WORTH_A_THREAD = 384  # some 30 µs of work, and waking a thread takes 20


class SignalControl:
    """The controlled signals of a batch of worlds. Arrays are `[world, signal, ...]` and are reused.

    It makes its own `traffic`. After `collect`, `outcome` has the observations, rewards and masks.
    """

    def __init__(
        self, options: ControlOptions, num_worlds: int, warm_up: float = 0.0, common: Widths | None = None
    ) -> None:
        options.check_worlds(num_worlds)
        self._options, self.action_kind = options, str(options.action)
        terms = reward_terms(options.reward)
        self.layout = layout = Layout(
            Scenario.load(options.scenario), options.signals, options.phases, common
        )
        timing = options.decision_interval, options.min_green, options.yellow, options.all_red
        self.controller = controller = Controller(
            layout,
            num_worlds,
            self.action_kind,
            *timing,
            options.green_times,
            options.max_green,
            options.max_red,
        )
        self.action_space = Discrete(controller.choices)
        weights = [(term.weight, term.difference) for term in terms]
        self.ledger = make_ledger(layout, num_worlds, weights, options.history_interval)
        long_steps = controller.kind == DURATION or controller.decision_interval > SAMPLING_INTERVAL
        self._sampled = [term.function for term in terms if term.follows_trips and long_steps]
        self.samples_trips = any(term.follows_trips for term in terms)  # so `collect` every SAMPLING_INTERVAL

        self.approach_timer = ApproachTimer(layout)
        settings = EngineSettings(
            controlled=tuple(signal.index for signal in layout.signals),
            palettes=controller.palettes,
            green_counts=tuple(layout.phase_count.tolist()),
            timeline_length=TIMELINE_LENGTH,
            watched_lanes=np.union1d(layout.tables.charges["lane"], self.approach_timer.lanes).astype(
                np.int32
            ),
            noted_lanes=self.approach_timer.lanes,
            readings=frozenset({"vehicle_seconds"}).union(*(term.readings for term in terms)),
        )
        self.traffic = Traffic(
            options,
            num_worlds,
            settings,
            warm_up=warm_up,
            route_groups=Passages(layout).first_approach,
            group_count=layout.approach_edges.size,
        )
        self._history_rows = math.ceil(
            (self.traffic.end[0] - layout.scenario.begin) / options.history_interval
        )
        row_bytes = HISTORY.itemsize + layout.shape[0] * TOTALS.itemsize
        memory.require(num_worlds * self._history_rows * row_bytes, "so short a history_interval")

        ledger, arrays = self.ledger, controller.arrays
        self.reward, self.deciding, self.masks = ledger.rewards, arrays.deciding, arrays.masks
        self.terms = {term.info_key: ledger.paid[:, index] for index, term in enumerate(terms)}
        self._delay_terms = [index for index, term in enumerate(terms) if term.function is DELAY.function]
        self._values = [
            (ledger.values[:, index], term.function)
            for index, term in enumerate(terms)
            if index not in self._delay_terms
        ]
        self._active, self._lone_actions = np.zeros(num_worlds, np.bool_), arrays.actions[:, 0]
        programs = layout.scenario.network.programs
        self._scheduled = [programs[s.index] for s in layout.signals if programs[s.index].is_scheduled]
        self._on_program, self._never = False, np.zeros(num_worlds, np.bool_)
        self.info = {
            "action_mask": self.masks,
            "deciding": self.deciding,
            "elapsed": ledger.elapsed,
            **self.terms,
            "sumo_seed": ledger.seeds.view(np.int64),
        }

        threads = min(
            thread_count(options.threads), num_worlds * layout.stop_lanes.size // _LANES_WORTH_A_THREAD
        )
        priorities = checked_priorities("priorities", options.priorities)
        self._new_state = functools.partial(
            SignalState, controller, self.traffic, ledger, priorities, threads
        )
        self.state = self._new_state()
        self.observation = np.zeros(0)
        self._true_readers: dict[str, Reader] = {}
        self.use_sensors(None)

    def use_sensors(self, sensors: Sensors | None) -> None:
        """Make observations through imperfect sensors. Rewards and metrics stay true."""
        if not isinstance(sensors, Sensors | None):
            raise InputError(f"sensors must be a Sensors or None, not {sensors!r}.")
        self.sensors = sensors
        self.sensed_state = self._new_state(sensors) if sensors else self.state
        self._readers = {} if sensors else self._true_readers
        own = self._options.observation
        reader = self.reader(own) if isinstance(own, str) else users_own(own, self.sensed_state)
        self.sensed_state.refresh()
        self.observation_space: Space[Any] = reader.space
        self.feature_names, self._reader = reader.names, reader
        vars(self).pop("_stages", None)

    def reader(self, name: str, true: bool = False) -> Reader:
        """A named observation's space, names and values; if `true`, as perfect sensors would give them."""
        readers, state = (self._true_readers, self.state) if true else (self._readers, self.sensed_state)
        if not isinstance(name, str) or name not in readers:
            readers[name] = choose("observation", name, OBSERVATIONS)(state, self._options)
        return readers[name]

    def observe(self, name: str) -> Array:
        """A named observation, `[world, signal, ...]`."""
        return self.reader(name).read()

    def start(self, worlds: Any, program: bool = False) -> None:
        """After the traffic's reset. With `program`, the signals are left to their own programs."""
        traffic, ledger = self.traffic, self.ledger
        for own in () if program else self._scheduled:
            if own.irregularity:
                raise UnsupportedError(
                    f"No agent can control the signal {own.signal_id!r}: {own.irregularity}. "
                    "Change that, or leave the signal out of `signals`."
                )
        self.controller.start(traffic.io, worlds, program)
        self._on_program = bool(self.controller.arrays.on_program.any())
        account = np.zeros(1, ACCOUNT)
        account["fresh"], account["timed"] = True, self.layout.scenario.begin
        ledger.account[worlds] = account
        ledger.seeds[worlds] = np.asarray(traffic.sumo_seeds)[worlds]
        for array in (
            ledger.lost,
            ledger.people_lost,
            ledger.people_waited,
            ledger.emitted,
            ledger.stopped,
            ledger.cleared,
            ledger.stops.view(np.int64),
            ledger.emitters.view(np.int64),
            ledger.losses.view(np.int64),
            ledger.people_losses.view(np.int64),
            ledger.visits.view(np.int64),
        ):
            array[worlds] = 0
        ledger.widen("history", self._history_rows)
        ledger.widen("signal_history", (self._history_rows + 1) * self.layout.shape[0])

    def warm_up(self, active: NDArray[np.bool_], until: NDArray[np.float64]) -> None:
        """Run the `active` worlds to `until` [world], cycling through the programs' own green times."""
        io, arrays = self.traffic.io, self.controller.arrays
        while (running := active & (io.time < np.minimum(until, self.traffic.end) - CLOCK_TOLERANCE)).any():
            apply_actions(arrays, io, io.until, running, FIXED_TIME)
            if self.controller.kind != DURATION:  # that agent takes over when a green ends
                np.minimum(io.until, until, out=io.until, where=running)
            self._advance_in_stages([])
            self._follow_programs(running)
            self._follow_schedules(running)
        arrays.timers["changes"][active] = 0
        self.traffic.engine.forget_visits(worlds := np.flatnonzero(active).tolist())
        for world in worlds:
            self.ledger.account["approached_before"][world] = self.approach_timer.seconds(self.traffic, world)
        if self.controller.kind != DURATION:
            arrays.timers["due"][active] = io.time[active, None]

    def apply(self, actions: NDArray[Any], active: NDArray[np.bool_]) -> None:
        """`actions` is `[world, signal]`, or `[world]` for one signal.

        Writes the lights, and sets `io.until` to each world's next decision. It may be lowered.
        """
        arrays = self.controller.arrays
        (self._lone_actions if actions.ndim == 1 else arrays.actions)[...] = actions
        self._active[...] = active
        if (wrong := self._apply()) >= 0:
            signal = self.layout.signal_ids[wrong % self.layout.shape[0]]
            action = arrays.actions.flat[wrong]
            raise InputError(f"The action {action} for the signal {signal!r} is outside {self.action_space}.")

    def advance(self) -> None:
        """Advance the traffic to `io.until`, in stages if a reward has to see the vehicles on the way."""
        if self._sampled or self._on_program:
            self._advance_in_stages(self._sampled)
        else:
            self.traffic.advance()

    def _advance_in_stages(self, samplers: list[Callable[[SignalState], Array]]) -> None:
        io, goal = self.traffic.io, np.minimum(self.traffic.io.until, self.traffic.end)
        longest = _PROGRAM_INTERVAL if self._on_program else SAMPLING_INTERVAL
        stage = self.controller.whole_steps(longest) if samplers or self._on_program else math.inf
        while (early := io.time + stage < goal - CLOCK_TOLERANCE).any():
            io.until[:] = np.where(early, io.time + stage, io.time)
            self.traffic.advance()
            self.state.refresh()
            self._follow_programs(early)
            for function in samplers:
                function(self.state)
        io.until[:] = goal
        self.traffic.advance()

    def _follow_programs(self, active: NDArray[np.bool_]) -> None:
        traffic, arrays = self.traffic, self.controller.arrays
        for world in np.flatnonzero(arrays.on_program & active).tolist():
            self._follower.follow(
                arrays.timers[world], traffic.engine.lights(world), traffic.io.time.item(world)
            )
            shown = arrays.timers["phase"][world, :, None]
            np.put_along_axis(arrays.green_ends[world], shown, traffic.io.time[world], axis=1)

    def _follow_schedules(self, active: NDArray[np.bool_]) -> None:
        if not (self._scheduled or self.traffic.conditions.possible):
            return
        steered = active & ~self.controller.arrays.on_program & self.traffic.engine.may_hand_over()
        for world in np.flatnonzero(steered).tolist():
            self.controller.hand_over(self.traffic.io, world, self.traffic.engine.handovers(world))

    def collect(self, active: NDArray[np.bool_]) -> None:
        """Read the traffic. Worlds that are not `active` keep their rewards and masks."""
        state = self.state
        state.refresh()
        self.sensed_state.refresh()
        if self._on_program:
            self._follow_programs(active)
        self._follow_schedules(active)
        for values, function in self._values:
            values[...] = function(state)
        self._active[...] = active
        if self._delay_terms:
            state.follow_trips("losses")
        if (reader := self._reader).stages:
            self.sensed_state.seen(reader.detail)
        state.run_stages(self._stages)
        self.observation = reader.read() if reader.out is None else reader.out

    def outcome(self) -> Outcome:
        """What `collect` found. The two endings, `elapsed` and `sumo_seed` are `[world]`."""
        return Outcome(self.observation, self.reward, self._never, self.ledger.ended, self.info)

    def lights(self, world: int) -> dict[str, str]:
        """Each of the network's signals, with its state string in the last simulated step."""
        shown = self.traffic.lights(world)
        at_begin = self.traffic.io.time[world] == self.layout.scenario.begin
        if at_begin and not self.controller.arrays.on_program[world]:
            held = {own.signal_id for own in self._scheduled if own.running != own.name}
            held |= {s.id for s in self.layout.signals if self.traffic.conditions.dark[world, s.index]}
            firsts = zip(self.layout.signals, self.layout.cycles, strict=True)
            shown |= {s.id: s.plan.greens[cycle[0]] for s, cycle in firsts if s.id not in held}
        return shown

    @functools.cached_property
    def _follower(self) -> ProgramFollower:
        return ProgramFollower(self.layout)

    @functools.cached_property
    def _apply(self) -> Callable[[], int]:
        io = self.traffic.io
        return bound(apply_actions, self.controller.arrays, io, io.until, self._active, self.controller.kind)

    @functools.cached_property
    def _stages(self) -> list[Stage]:
        """The kernels that end every step, of which the default reward and observation are two."""
        ledger, traffic, controller, state = self.ledger, self.traffic, self.controller, self.state
        bundles = ledger, controller.arrays, self.layout.tables, traffic.io, traffic.backlog
        results = ledger.reward_sum, ledger.elapsed, ledger.ended
        return [
            *(state.delay_stage(ledger.values, term) for term in self._delay_terms),
            state.stage(close_step, *bundles, traffic.end, self._active, controller.kind, results),
            *(self._reader.stages() if self._reader.stages else []),
        ]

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
        self.sensed_state.refresh()
        self.observation = self._reader.read()
