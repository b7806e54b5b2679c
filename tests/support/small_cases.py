"""Small networks that each show one driving rule, with fixed departures so that only driving is random."""

from dataclasses import dataclass, field

import numpy as np

from trafficenvs.scenario.builders import build_scenario

END = 1200
ARMS = {"w": (-250, 0), "e": (250, 0), "n": (0, 250), "s": (0, -250)}


@dataclass(frozen=True)
class Case:
    nodes: str
    edges: str
    flows: dict  # (edges, or "from>to" for a trip; more attributes; children) -> vehicles an hour
    types: str = ""
    parts: dict = field(default_factory=dict)

    def build(self, folder):
        rng, vehicles = np.random.default_rng(7), []
        for number, (flow, rate) in enumerate(self.flows.items()):
            route, attributes, children = (flow, "", "") if isinstance(flow, str) else (*flow, "")[:3]
            times = np.cumsum(rng.exponential(3600 / rate, rate))
            for count, time in enumerate(times[times < 0.75 * END].round()):
                head = f'id="{number}.{count}" depart="{time}" {attributes}'
                if ">" in route:
                    text = '<trip {} from="{}" to="{}"/>'.format(head, *route.split(">"))
                else:
                    text = f'<vehicle {head}><route edges="{route}"/>{children}</vehicle>'
                vehicles.append((time, text))
        demand = self.types + "".join(text for _, text in sorted(vehicles))
        return build_scenario(
            folder, nodes=self.nodes, edges=self.edges, demand=demand, end=END, **self.parts
        )


def node(name, x, y, more=""):
    return f'<node id="{name}" x="{x}" y="{y}" {more}/>'


def edge(name, lanes=1, speed=13.89, more="", children=""):
    """An edge is named after its two nodes."""
    ends = f'from="{name[0]}" to="{name[1]}"'
    return f'<edge id="{name}" {ends} numLanes="{lanes}" speed="{speed}" {more}>{children}</edge>'


def connections(*links):
    return "".join(
        '<connection from="{}" to="{}" fromLane="{}" toLane="{}"/>'.format(*link) for link in links
    )


def plan(*phases, kind="static"):
    rows = "".join(
        f'<phase duration="{seconds}" state="{state}" {" ".join(more)}/>' for seconds, state, *more in phases
    )
    return f'<tlLogic id="c" type="{kind}" programID="0" offset="0">{rows}</tlLogic>'


def crossroads(kind, flows, lanes=1, **parts):
    nodes = node("c", 0, 0, kind) + "".join(node(name, *place) for name, place in ARMS.items())
    edges = "".join(
        edge(name, lanes, more=f'priority="{2 if arm in "we" else 1}"')
        for arm in ARMS
        for name in (arm + "c", "c" + arm)
    )
    return Case(nodes, edges, flows, parts=parts)


def road(lanes, flows, middle="", speed=13.89, types="", lengths=(400, 300), children="", **parts):
    nodes = node("w", -lengths[0], 0) + node("c", 0, 0, middle) + node("e", lengths[1], 0)
    edges = edge("wc", lanes[0], speed, children=children) + edge("ce", lanes[1], speed, children=children)
    return Case(nodes, edges, flows, types, parts)


def fork(lanes, needed, length=800, lead_in=False, flows=None, middle="", **parts):
    """Only lane `needed` of "wc" leads to "ce", and the others to "cs". `lead_in` splits "wc" at "m"."""
    places = {"w": (-length - 200 * lead_in, 0), "e": (300, 0), "s": (200, -200 if needed else 200)}
    nodes = node("c", 0, 0, middle) + node("m", -length, 0) * lead_in
    approach = ["wm", "mc"] if lead_in else ["wc"]
    links = [(approach[-1], "ce" if lane == needed else "cs", lane, 0) for lane in range(lanes)]
    return Case(
        nodes + "".join(node(name, *at) for name, at in places.items()),
        "".join(edge(name, lanes) for name in approach) + edge("ce") + edge("cs"),
        flows or {},
        parts={"connections": connections(*links), **parts},
    )


SIGNAL = 'type="traffic_light"'
MIXED = '<vType id="truck" vClass="truck" maxSpeed="9"/><vType id="bus" vClass="bus"/>'
ALL_WAYS = {f"{a}c c{b}": 60 for a in ARMS for b in ARMS if a != b}
RING = {"A": (-20, 0), "B": (0, -20), "C": (20, 0), "D": (0, 20)}


def roundabout(lanes, rate):
    nodes = "".join(node(name, *place) for name, place in (ARMS | RING).items())
    edges = "".join(edge(name, lanes, 9) for name in ("AB", "BC", "CD", "DA"))
    edges += "".join(edge(name, lanes) + edge(name[::-1], lanes) for name in ("wA", "sB", "eC", "nD"))
    edges += '<roundabout nodes="A B C D" edges="AB BC CD DA"/>'
    routes = ("wA AB BC Ce", "sB BC CD DA Aw", "eC CD DA Aw", "nD DA AB BC Ce", "sB BC Ce")
    return Case(nodes, edges, dict.fromkeys(routes, rate))


def two_signals(flows):
    """A crossroads whose eastern exit is short and often closed."""
    places = {"w": (-250, 0), "n": (0, 200), "s": (0, -200), "e": (250, 0)}
    nodes = node("m", 0, 0) + node("c", 50, 0, SIGNAL) + "".join(node(n, *at) for n, at in places.items())
    edges = "".join(edge(name, more='priority="2"') for name in ("wm", "mc", "ce"))
    edges += edge("nm", more='priority="1"') + edge("ms", more='priority="1"')
    return Case(nodes, edges, flows, parts={"programs": plan((30, "G"), (3, "y"), (45, "r"))})


def two_routes():
    """The direct road has a signal; the other is a little longer."""
    places = {"o": (-500, 0), "w": (-300, 0), "n": (0, 260), "e": (300, 0), "d": (500, 0)}
    nodes = node("c", 0, 0, SIGNAL) + "".join(node(name, *at) for name, at in places.items())
    edges = "".join(map(edge, ("ow", "wc", "ce", "wn", "ne", "ed")))
    return Case(nodes, edges, {"ow>ed": 900}, parts={"programs": plan((20, "G"), (3, "y"), (37, "r"))})


CASES = {
    "free flow": road((1, 1), {"wc ce": 600}),
    "queue discharge": road((1, 1), {"wc ce": 1100}, SIGNAL, programs=plan((30, "G"), (3, "y"), (27, "r"))),
    "yellow": road((1, 1), {"wc ce": 500}, SIGNAL, speed=19.4, programs=plan((9, "G"), (4, "y"), (10, "r"))),
    "half-second steps": road(
        (1, 1),
        {"wc ce": 700},
        SIGNAL,
        programs=plan((30, "G"), (3, "y"), (27, "r")),
        options={"step-length": 0.5},
    ),
    "permissive left": crossroads(SIGNAL, {"wc cn": 150, "ec cw": 400, "wc ce": 200, "nc cs": 200}),
    "right on red": crossroads(
        'type="traffic_light_right_on_red"', {"sc ce": 400, "wc ce": 400, "nc cs": 100}, lanes=2
    ),
    "priority": crossroads('type="priority"', {"wc ce": 400, "ec cw": 300, "nc cs": 120, "sc cw": 80}),
    "stop sign": crossroads('type="priority_stop"', {"wc ce": 400, "ec cs": 150, "nc cs": 120, "sc ce": 150}),
    "right before left": crossroads('type="right_before_left"', ALL_WAYS),
    "busy right before left": crossroads('type="right_before_left"', dict.fromkeys(ALL_WAYS, 110)),
    "all-way stop": crossroads('type="allway_stop"', ALL_WAYS),
    "left-hand traffic": crossroads('type="priority"', ALL_WAYS, netconvert_options=["--lefthand"]),
    "no internal lanes": crossroads(SIGNAL, ALL_WAYS, netconvert_options=["--no-internal-links"]),
    "actuated signal": crossroads(SIGNAL + ' tlType="actuated"', ALL_WAYS | {"wc ce": 500, "nc cs": 250}),
    "zipper": Case(
        node("w", -300, 20) + node("s", -300, -20) + node("c", 0, 0, 'type="zipper"') + node("e", 300, 0),
        edge("wc") + edge("sc") + edge("ce"),
        {"wc ce": 700, "sc ce": 700},
    ),
    "roundabout": roundabout(1, 180),
    "two-lane roundabout": roundabout(2, 260),
    "lane drop": road((2, 1), {("wc ce", 'departLane="random"'): 1500}),
    "strategic lane changes": crossroads(
        SIGNAL,
        {("wc cn", 'departLane="0"'): 200, ("wc cs", 'departLane="2"'): 250, "wc ce": 600, "nc cs": 200},
        lanes=3,
    ),
    "jumping a queue in a turn lane": fork(
        2,
        0,
        300,
        flows={"wc ce": 900, "wc cs": 150},
        middle=SIGNAL,
        programs=plan((30, "Gr"), (3, "yr"), (15, "rG"), (3, "ry"), (20, "rr")),
    ),
    "a crowded two-lane roundabout": roundabout(2, 450),
    "speed-gain lane changes": road(
        (2, 2), {"wc ce": 1000, ("wc ce", 'type="truck"'): 200}, types=MIXED, lengths=(900, 900)
    ),
    "motorway": road(
        (3, 3),
        {"wc ce": 3000, ("wc ce", 'type="lorry"'): 500},
        speed=33.3,
        types='<vType id="lorry" vClass="trailer" maxSpeed="22"/>',
        lengths=(1200, 1200),
    ),
    "keeping a junction clear": two_signals({"wm mc ce": 600, "nm ms": 250}),
    "spillback": two_signals({"wm mc ce": 1000, "wm ms": 150}),
    "mixed vehicle types": road(
        (1, 1),
        {"wc ce": 400, ("wc ce", 'type="truck"'): 80, ("wc ce", 'type="bus"'): 60},
        SIGNAL,
        types=MIXED,
        programs=plan((30, "G"), (3, "y"), (27, "r")),
    ),
    "bus lane": road(
        (2, 2),
        {"wc ce": 800, ("wc ce", 'type="bus"'): 120},
        SIGNAL,
        types=MIXED,
        children='<lane index="0" allow="bus"/>',
        programs=plan((30, "GG"), (3, "yy"), (27, "rr")),
    ),
    **{
        f"bus stop on {name}": road(
            (lanes, lanes),
            {"wc ce": 500 * lanes, ("wc ce", 'type="bus"', '<stop busStop="halt" duration="20"/>'): 40},
            types=MIXED,
            additional='<busStop id="halt" lane="ce_0" startPos="100" endPos="130"/>',
        )
        for name, lanes in (("one lane", 1), ("two lanes", 2))
    },
    "departures anywhere": road(
        (2, 2),
        {("wc ce", 'departPos="random_free" departSpeed="max" departLane="free" arrivalPos="random"'): 2000},
    ),
    "trips routed at departure": two_routes(),
}
