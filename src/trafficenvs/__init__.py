"""Reinforcement-learning environments for traffic signals, vehicle routing and job shops.

Importing the package registers its ids with Gymnasium and PettingZoo.
"""

from typing import TYPE_CHECKING, Any

from trafficenvs.errors import EngineError, InputError, TrafficEnvsError, UnsupportedError
from trafficenvs.loading import load
from trafficenvs.registry import make_batch, register
from trafficenvs.version import __version__ as __version__

if TYPE_CHECKING:
    from trafficenvs.agents.policies import make_policy as make_policy
    from trafficenvs.evaluation import evaluate as evaluate
    from trafficenvs.experiments.comparison import compare as compare
    from trafficenvs.experiments.pretraining import pretrain as pretrain
    from trafficenvs.experiments.recording import record as record
    from trafficenvs.figures import trace as trace
    from trafficenvs.scenario.scenario import Scenario as Scenario


# Public name to module. Each loads on first use, which keeps the import cheap.
_LAZY = {
    "Scenario": "trafficenvs.scenario.scenario",
    "compare": "trafficenvs.experiments.comparison",
    "evaluate": "trafficenvs.evaluation",
    "make_policy": "trafficenvs.agents.policies",
    "pretrain": "trafficenvs.experiments.pretraining",
    "record": "trafficenvs.experiments.recording",
    "trace": "trafficenvs.figures",
}
__all__ = ["EngineError", "InputError", "TrafficEnvsError", "UnsupportedError", "make_batch"]
__all__ += _LAZY


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'trafficenvs' has no attribute {name!r}")
    return load(f"{_LAZY[name]}:{name}")


register()
