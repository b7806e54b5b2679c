"""Signal control: one safe controller, and the observations, actions and rewards around it."""

from trafficenvs.signals.arrivals import ARRIVAL_COLUMNS
from trafficenvs.signals.control import SignalControl
from trafficenvs.signals.layout import Layout
from trafficenvs.signals.observations import OBSERVATIONS, Observation
from trafficenvs.signals.options import PRESETS, SignalOptions
from trafficenvs.signals.priorities import MODES, Priorities
from trafficenvs.signals.rewards import REWARDS, Difference
from trafficenvs.signals.row_tables import MOVEMENT_COLUMNS, PHASE_COLUMNS
from trafficenvs.signals.sensors import Sensors
from trafficenvs.signals.state import SignalState
from trafficenvs.signals.task import SignalTask

__all__ = [
    "ARRIVAL_COLUMNS",
    "MODES",
    "MOVEMENT_COLUMNS",
    "OBSERVATIONS",
    "PHASE_COLUMNS",
    "PRESETS",
    "REWARDS",
    "Difference",
    "Layout",
    "Observation",
    "Priorities",
    "Sensors",
    "SignalControl",
    "SignalOptions",
    "SignalState",
    "SignalTask",
]
