"""The table of named policies. It names them by string, so that listing them imports none."""

from collections.abc import Callable
from typing import Any, NamedTuple

from trafficenvs.errors import choose
from trafficenvs.loading import load

Policy = Callable[[Any, Any], Any]
"""From the observation and info that an environment returns to the action that it takes.

A policy may also have `reset_options`, a dict for `env.reset`, and `start(seeds)`, which is called after each
reset with the seed of each world.
"""


class NamedPolicy(NamedTuple):
    """`factory(env)` makes the policy for a Gymnasium, vector or PettingZoo environment, wrapped or not."""

    factory: str
    family: str  # of the environments that it is for
    summary: str


POLICIES: dict[str, NamedPolicy] = {
    "random": NamedPolicy("trafficenvs.agents.random_policy:RandomPolicy", "all", "Any legal action"),
    # Signals
    # Routing
    # Job shop
}


def make_policy(name: str, env: Any) -> Policy:
    """The named policy, set up for `env`."""
    policy: Policy = load(choose("policy", name, POLICIES).factory)(env)
    return policy
