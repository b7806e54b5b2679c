"""Each dispatching rule as a policy."""

from functools import partial
from typing import Any

import numpy as np

from trafficenvs.errors import InputError, unknown_name
from trafficenvs.jobshop import RULES


class RulePolicy:
    """Always one rule. Where it is not among the actions of `JobShop-v0`, a reset option imposes it."""

    def __init__(self, rule: str, env: Any) -> None:
        if rule not in RULES:
            raise unknown_name("rule", rule, RULES)
        self._shop, self._rule = env.unwrapped, rule
        self._action, self.reset_options = None, {}
        if hasattr(self._shop, "rules"):
            offered = rule in self._shop.rules
            self._action = np.full(env.action_space.shape, self._shop.rules.index(rule) if offered else 0)[()]
            self.reset_options = {} if offered else {"rule": rule}
        elif not hasattr(self._shop, "row_jobs"):
            raise InputError(f"The policy {rule!r} dispatches jobs; it needs JobShop-v0 or JobShopDirect-v0.")

    def __call__(self, observation: Any, info: Any) -> Any:
        if self._action is not None:
            return self._action
        return self._shop.rule_action(self._rule)


spt, covert, cr, fifo, edd, mwkr, mor, atc, winq, rr = (partial(RulePolicy, rule) for rule in RULES)
