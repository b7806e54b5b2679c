"""The table of named policies. It names them by string, so that listing them imports none."""

from collections.abc import Callable
from typing import Any, NamedTuple

from trafficenvs.errors import choose
from trafficenvs.loading import load

Policy = Callable[[Any, Any], Any]
"""From the observation and info that an environment returns to the action that it takes.

A policy may also have `reset_options`, a dict for `env.reset`, `start(seeds)`, which is called after each
reset with the seed of each world, `check(env)`, which may refuse the environment, and
`extra_metrics(world)`, which `evaluate` adds to those of the episode.
"""


class NamedPolicy(NamedTuple):
    """`factory(env)` makes the policy for a Gymnasium, vector or PettingZoo environment, wrapped or not."""

    factory: str
    family: str  # of the environments that it is for
    summary: str


POLICIES: dict[str, NamedPolicy] = {
    "random": NamedPolicy("trafficenvs.agents.random_policy:RandomPolicy", "all", "Any legal action"),
    # Signals
    "program": NamedPolicy("trafficenvs.agents.signals:Program", "signals", "The network's own signal plan"),
    "longest-queue": NamedPolicy(
        "trafficenvs.agents.signals:LongestQueue", "signals", "The phase with the most halted vehicles"
    ),
    "max-pressure": NamedPolicy(
        "trafficenvs.agents.signals:MaxPressure", "signals", "The phase with the greatest pressure"
    ),
    "max-wave": NamedPolicy(
        "trafficenvs.agents.signals:MaxWave", "signals", "The phase with the most vehicles near its lines"
    ),
    "efficient-max-pressure": NamedPolicy(
        "trafficenvs.agents.signals:EfficientMaxPressure", "signals", "Max-pressure on halted vehicles"
    ),
    "advanced-max-pressure": NamedPolicy(
        "trafficenvs.agents.signals:AdvancedMaxPressure", "signals", "The same, but it keeps a busy green"
    ),
    "actuated": NamedPolicy(
        "trafficenvs.agents.signals:Actuated", "signals", "Gap-out control: a green lasts while vehicles come"
    ),
    "webster": NamedPolicy(
        "trafficenvs.agents.signals:Webster", "signals", "A fixed cycle timed by Webster's formula"
    ),
    "sotl": NamedPolicy(
        "trafficenvs.agents.signals:Sotl", "signals", "Self-organising lights: switch when enough wait at red"
    ),
    "priority": NamedPolicy(
        "trafficenvs.agents.signals:Priority", "signals", "The phase with the greatest weight of vehicles"
    ),
    "pretrained": NamedPolicy(
        "trafficenvs.agents.pretrained:Pretrained", "signals", "Learned, for any network; or pretrained=FILE"
    ),
    "fuzzy": NamedPolicy(
        "trafficenvs.agents.fuzzy:FuzzyGreen", "signals", "Fuzzy rules time each green of the cycle"
    ),
    # Routing
    "shortest-path": NamedPolicy(
        "trafficenvs.agents.routing:ShortestPath", "routing", "The least free-flow time to the destination"
    ),
    "fastest-path": NamedPolicy(
        "trafficenvs.agents.routing:FastestPath", "routing", "Dijkstra on the roads' recent travel times"
    ),
    "equilibrium": NamedPolicy(
        "trafficenvs.agents.routing:Equilibrium", "routing", "The routes that drivers settle into, day by day"
    ),
    # Job shop
    "spt": NamedPolicy("trafficenvs.agents.dispatching:spt", "job shop", "Shortest processing time"),
    "covert": NamedPolicy(
        "trafficenvs.agents.dispatching:covert", "job shop", "Highest expected lateness cost over time"
    ),
    "cr": NamedPolicy("trafficenvs.agents.dispatching:cr", "job shop", "Lowest critical ratio"),
    "fifo": NamedPolicy("trafficenvs.agents.dispatching:fifo", "job shop", "First in the queue"),
    "edd": NamedPolicy("trafficenvs.agents.dispatching:edd", "job shop", "Earliest due date"),
    "mwkr": NamedPolicy("trafficenvs.agents.dispatching:mwkr", "job shop", "Most work remaining"),
    "mor": NamedPolicy("trafficenvs.agents.dispatching:mor", "job shop", "Most operations remaining"),
    "atc": NamedPolicy("trafficenvs.agents.dispatching:atc", "job shop", "Highest apparent tardiness cost"),
    "winq": NamedPolicy(
        "trafficenvs.agents.dispatching:winq", "job shop", "Least time here, in the next queue and there"
    ),
    "rr": NamedPolicy(
        "trafficenvs.agents.dispatching:rr", "job shop", "Raghu and Rajendran's blend of rules"
    ),
    "cp-sat": NamedPolicy(
        "trafficenvs.agents.cp_sat:CpSat", "job shop", "OR-Tools' best schedule; cp-sat=10 takes 10 s"
    ),
}


def make_policy(name: str, env: Any) -> Policy:
    """The named policy, set up for `env`."""
    inner = getattr(env, "unwrapped", None)
    if name == "random" and hasattr(inner, "num_worlds"):
        return load("trafficenvs.agents.routing:RandomRows")(env)
    if name != "random" and all(hasattr(inner, side) for side in ("layouts", "road_maps")):
        return load("trafficenvs.agents.handover:BothSides")(name, env)
    if name.startswith("pretrained="):
        return load(POLICIES["pretrained"].factory)(env, name.partition("=")[2])
    if name.startswith("cp-sat="):
        return load("trafficenvs.agents.cp_sat:within")(name.partition("=")[2], env)
    policy: Policy = load(choose("policy", name, POLICIES).factory)(env)
    return policy
