"""Baseline controllers and the papers' learners."""

from typing import TYPE_CHECKING, Any

from trafficenvs.loading import load

if TYPE_CHECKING:
    from trafficenvs.agents.cp_sat import CpSat as CpSat
    from trafficenvs.agents.ditlcs import DitlcsPolicy as DitlcsPolicy
    from trafficenvs.agents.ditlcs import ditlcs_dqn as ditlcs_dqn
    from trafficenvs.agents.heaviest_side import Ditlcs as Ditlcs
    from trafficenvs.agents.lit import LitPolicy as LitPolicy
    from trafficenvs.agents.lit import lit_dqn as lit_dqn
    from trafficenvs.agents.pretrained import Pretrained as Pretrained
    from trafficenvs.agents.q_dispatcher import QIIIDispatcher as QIIIDispatcher
    from trafficenvs.agents.q_learning import QLearning as QLearning
    from trafficenvs.agents.q_signals import QLearningSignals as QLearningSignals
    from trafficenvs.agents.q_signals import SignalsAndGuidance as SignalsAndGuidance
    from trafficenvs.agents.q_variants import QI as QI
    from trafficenvs.agents.q_variants import QII as QII
    from trafficenvs.agents.q_variants import QIII as QIII
    from trafficenvs.agents.sarsa_guidance import SarsaGuidance as SarsaGuidance

# Public name to module. Each loads on first use, so that no learner pays for another's libraries.
_LAZY = {
    "CpSat": "cp_sat",
    "Ditlcs": "heaviest_side",
    "DitlcsPolicy": "ditlcs",
    "ditlcs_dqn": "ditlcs",
    "LitPolicy": "lit",
    "lit_dqn": "lit",
    "Pretrained": "pretrained",
    "QLearning": "q_learning",
    "QI": "q_variants",
    "QII": "q_variants",
    "QIII": "q_variants",
    "QIIIDispatcher": "q_dispatcher",
    "QLearningSignals": "q_signals",
    "SarsaGuidance": "sarsa_guidance",
    "SignalsAndGuidance": "q_signals",
}
__all__ = list(_LAZY)


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return load(f"{__name__}.{_LAZY[name]}:{name}")
