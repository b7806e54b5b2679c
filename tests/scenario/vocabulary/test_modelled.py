"""Each word that the reader lists as modelled changes SUMO's result, and both engines' alike."""

from dataclasses import replace

import numpy as np
import pytest

from tests.scenario.vocabulary.trials import Trial, check, flow, quick_only, stop, trip, vehicle
from tests.scenario.vocabulary.walks import WALKS
from trafficenvs.scenario.sumo_xml.source_reader import KEYWORDS
from trafficenvs.scenario.sumo_xml.vocabulary import MODELLED, MODELLED_OPTIONS

ROUTES = '<route id="short" edges="ab"/><route id="long" edges="ab bu uc cd"/>'
SLOW = '<vType id="slow" maxSpeed="3" sigma="0" speedDev="0"/>'
FAST = '<vType id="fast" sigma="0" speedDev="0"/>'
STUBBORN_BUS = '<vType id="bus" vClass="bus" sigma="0" lcSpeedGain="0" lcKeepRight="0"/>'
BY_CHANCE = {"seeds": 4, "spread": 0.12}
MIXED = flow('type="mix" end="500" period="4"', ends="vw vw").replace("<flow", '<flow departLane="free"')
TWO_SPEEDS = '<vType id="slow" maxSpeed="7" sigma="0" speedDev="0"/>' + FAST
SPACED = flow('type="mix" period="40"', ends="ab ab")
DRAWN = flow('route="mix" period="5"', ends="")
WEST = flow('period="7"', ends="wc ce")
NORTH = flow('period="9"', ends="nc cs", name="g")
BUSY = flow('period="exp(0.25)"', ends="wc ce") + flow('period="30"', ends="nc cs", name="g")


def _departures(tag):
    """The attributes that vehicles, trips and flows share."""
    time = 'number="1"' if tag == "flow" else 'depart="0"'

    def one(attributes, edges="ab bc"):
        ends = f'from="{edges.split()[0]}" to="{edges.split()[-1]}"'
        way = f'><route edges="{edges}"/>' if tag == "vehicle" else ends + ">"
        return f'<{tag} id="v" {time} {attributes} {way}</{tag}>'

    ends = 'from="ab"' if tag == "trip" else ""
    trials = {
        "id": Trial(one("").replace('id="v"', '{id="v"}')),
        "type": Trial(SLOW + one('{type="slow"}')),
        "route": Trial(ROUTES + f'<{tag} id="v" {time} {ends} route="{{long|short}}"/>'),
        "departLane": Trial(
            one('departLane="{0|1}" type="bus"', "pq"),
            STUBBORN_BUS,
        ),
        "departPos": Trial(one('{departPos="120"}')),
        "departSpeed": Trial(
            one('{departSpeed="0"} type="weak"'), '<vType id="weak" accel="0.5" sigma="0" speedDev="0"/>'
        ),
        "arrivalPos": Trial(one('{arrivalPos="-150"}')),
        "arrivalLane": Trial(one('departLane="1" type="bus" {arrivalLane="0"}', "pq"), STUBBORN_BUS),
        "speedFactor": Trial(one('{speedFactor="0.6"}')),
    }
    if tag != "flow":
        trials["depart"] = Trial(one("").replace('depart="0"', 'depart="{0:01:02.5|0}"'))
    if tag != "vehicle":
        trials["from"] = Trial(one("").replace('from="ab"', '{from="ab"}'))
        trials["to"] = Trial(one("").replace('to="bc"', '{to="bc"}'))
        trials["via"] = Trial(one('{via="bu"}', "ab cd"))
    return {f"{tag}.{name}": trial for name, trial in trials.items()}


SHUT = '<closingReroute id="bc" disallow="all"/>'


def _rerouter(closing, edges="ab", attributes="", name='id="r"'):
    interval = f'<interval begin="0" end="100">{closing}</interval>'
    return f'<rerouter {name} edges="{edges}" {attributes}>{interval}</rerouter>'


def _incidents():
    through, advice = vehicle("ab bc cd"), '<closingReroute id="bc"/>'
    sign = '<variableSpeedSign id="s" lanes="bc_0"><step time="0" speed="4"/></variableSpeedSign>'
    outage = (
        '<WAUT id="w" startProg="0" refTime="0"><wautSwitch time="100" to="off"/></WAUT>'
        '<wautJunction wautID="w" junctionID="c"/>'
    )

    def signed(old, new, **arguments):
        return Trial(through, sign.replace(old, new), **arguments)

    def switched(old, new):
        return Trial(NORTH, outage.replace(old, new), net="signal", spread=0.04)

    trials = {
        "rerouter.id": Trial(through, _rerouter(advice, name='{id="r"}')),
        "rerouter.edges": Trial(through, _rerouter(advice, "{ab|cd}")),
        "rerouter.probability": Trial(through, _rerouter(advice, attributes='probability="{1|0}"')),
        "variableSpeedSign.id": signed('id="s"', '{id="s"}'),
        "variableSpeedSign.lanes": signed("bc_0", "{bc_0|bu_0}"),
        "variableSpeedSign.file": Trial(
            through,
            '<variableSpeedSign id="s" lanes="bc_0" file="steps.xml"/>',
            files={"steps.xml": '<vss><step time="0" speed="{4|9}"/></vss>'},
        ),
        "step.time": signed('time="0"', 'time="{30|90}"'),
        "step.speed": signed("/>", '/><step time="30" {speed="3"}/>'),
        "WAUT.id": switched('<WAUT id="w"', '<WAUT id="{w|x}"'),
        "WAUT.startProg": switched('startProg="0" refTime="0"', 'startProg="{off|0}" refTime="400"'),
        "WAUT.refTime": switched('refTime="0"', 'refTime="{0|400}"'),
        "wautSwitch.time": switched("100", "{100|500}"),
        "wautSwitch.to": switched("off", "{off|0}"),
        "wautJunction.wautID": switched('wautID="w"', 'wautID="{w|x}"'),
        "wautJunction.junctionID": switched('junctionID="c"', '{junctionID="c"}'),
    }
    for tag, lane in (("closingReroute", ""), ("closingLaneReroute", "_0")):
        for name, attributes in {
            "id": f'id="{{bc|za}}{lane}" disallow="all"',
            "allow": f'id="bc{lane}" allow="{{bus|passenger}}"',
            "disallow": f'id="bc{lane}" disallow="{{passenger|bus}}"',
        }.items():
            closing = _rerouter(f"<{tag} {attributes}/>", "vw")
            trials[f"{tag}.{name}"] = Trial(through, closing, options="device.rerouting.mode=8")
    return trials


GENTLE = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0" accel="0.5"/>'


def _idm():
    slow_start, dense = vehicle(attributes='departSpeed="0"'), flow('period="2" end="100" departSpeed="0"')
    cases = {
        "accel": ('{accel="0.4"}', slow_start),
        "decel": ('{decel="0.2"}', vehicle("ab bc", stop())),
        "tau": ('{tau="4"}', dense),
        "delta": ('{delta="0.3"} accel="1"', slow_start),
        "stepping": ('stepping="{1|0.1}" accel="4"', dense.replace('period="2"', 'period="1"')),
    }
    trials = {"vType.carFollowModel": _typed('accel="0.5" {carFollowModel="IDM"}', trip(children=stop()))}
    for name, (text, demand) in cases.items():
        trials[f"carFollowing-IDM.{name}"] = _typed("", demand, f"<carFollowing-IDM {text}/>")
        if name in ("delta", "stepping"):
            trials[f"vType.{name}"] = _typed(f'carFollowModel="IDM" {text}', demand)
    return trials


def _districts():
    districts = '<taz id="a" edges="ab"/><taz id="b" edges="bu bc"/><taz id="d" edges="cd uc"/>'
    ends = {
        "fromTaz": 'fromTaz="{a|b}" to="cd"',
        "toTaz": 'from="ab" toTaz="{d|b}"',
        "fromJunction": 'fromJunction="{a|b}" to="cd"',
        "toJunction": 'from="ab" toJunction="{c|d}"',
    }
    trials = {}
    for name, text in ends.items():
        for tag, demand in (("trip", trip(ends=text)), ("flow", flow(f'{text} period="99"', ends=""))):
            trials[f"{tag}.{name}"] = Trial(demand, districts, "junction-taz=true" * ("Junction" in name))
    between = trip(ends='fromTaz="a" toTaz="a"')
    return trials | {
        "taz.id": Trial(between, '<taz id="{a|b}" edges="ab"/>'),
        "taz.edges": Trial(between, '<taz id="a" edges="{ab|vw}"/>'),
        "tazSource.id": Trial(between, '<taz id="a"><tazSource id="{ab|bc}"/><tazSink id="cd"/></taz>'),
        "tazSink.id": Trial(between, '<taz id="a"><tazSource id="ab"/><tazSink id="{bc|cd}"/></taz>'),
    }


def _arrival_lane(word):
    """The kerb lane is half as fast."""
    control = "0" if word == "current" else "1"
    buses = flow(f'period="40" type="bus" departLane="1" arrivalLane="{{{word}|{control}}}"', ends="pq pq")
    return Trial(buses, STUBBORN_BUS, **({"seeds": 6, "spread": 0.03} if word == "random" else {}))


def _typed(attributes, demand, children="", **arguments):
    given = {"sigma": 'sigma="0"', "speedDev": 'speedDev="0"'}
    defaults = " ".join(text for name, text in given.items() if name + "=" not in attributes)
    return Trial(
        demand, types=f'<vType id="DEFAULT_VEHTYPE" {defaults} {attributes}>{children}</vType>', **arguments
    )


def _following(nested):
    cases = {
        "accel": ('accel="0.4"', vehicle(attributes='departSpeed="0"'), {}),
        "decel": ('decel="0.4"', vehicle("ab bc", stop()), {}),
        "tau": ('tau="4"', flow('period="2" end="100"'), {"spread": 0.04}),
        "sigma": ('sigma="1"', flow('period="20"'), {"seeds": 2, "spread": 0.03}),
    }
    trials = {}
    for name, (text, demand, arguments) in cases.items():
        marked = '{sigma="1"|sigma="0"}' if name == "sigma" else f"{{{text}}}"
        if nested:
            child = f"<carFollowing-Krauss {marked} {'' if name == 'sigma' else NO_SIGMA}/>"
            kind = f'<vType id="DEFAULT_VEHTYPE" speedDev="0">{child}</vType>'
            trials[f"carFollowing-Krauss.{name}"] = Trial(demand, types=kind, **arguments)
        else:
            trials[f"vType.{name}"] = _typed(marked, demand, **arguments)
    return trials


NO_SIGMA = 'sigma="0"'
# The light turns red with no yellow, too near for normal braking.
SUDDEN_RED = {
    "demand": vehicle("wc ce"),
    "net": "signal",
    "additional": '<tlLogic id="c" programID="1" type="static"><phase state="rGG" duration="19"/>'
    '<phase state="rrr" duration="9"/></tlLogic>',
    "spread": 0,
    "delay_leeway": 0.2,
}


def _platforms(tag):
    def trial(attributes, demand=None):
        demand = demand or vehicle("ab", f'<stop {tag}="s" duration="900"/>')
        return Trial(demand, f"<{tag} {attributes}/>")

    buses = flow('end="200" period="15" type="bus"', f'<stop {tag}="s" duration="40"/>')
    return {
        f"stop.{tag}": trial('id="s" lane="ab_0"', vehicle("ab bc", f'{{<stop {tag}="s" duration="30"/>}}')),
        f"{tag}.id": trial('{id="s"} lane="ab_0"'),
        f"{tag}.lane": trial(
            'id="s" lane="{ab|bc}_0"', vehicle("ab bc", f'<stop {tag}="s" duration="900"/>')
        ),
        f"{tag}.startPos": trial(
            'id="s" lane="bc_0" startPos="{80|50}" endPos="100"',
            '<vType id="bus" vClass="bus" sigma="0"/>' + buses,
        ),
        f"{tag}.endPos": trial('id="s" lane="ab_0" {endPos="-100"}'),
        f"{tag}.friendlyPos": trial('id="s" lane="ab_0" endPos="900" {friendlyPos="true"}'),
    }


def _without(tag, name, demand=WEST, net="signal"):
    """A network that SUMO rejects without this attribute."""
    return Trial(demand, net=net, edit=(rf'(<{tag}\b[^>]*?) ({name}="[^"]*")', r"\1 {\2}"))


def _plan(
    attributes="", first='duration="20"', name="c", kind="static", rest='<phase state="Grr" duration="30"/>'
):
    phases = f'<phase state="rGG" {first}/><phase state="ryy" duration="3"/>{rest}'
    return f'<tlLogic id="{name}" type="{kind}" programID="1" {attributes}>{phases}</tlLogic>'


def _signal(additional, demand=WEST, **arguments):
    return Trial(demand, additional, net="signal", **{"spread": 0.05, **arguments})


def _keyword(name, word, control, demand, **arguments):
    return {
        f"{name}={word}": Trial(demand.replace("<flow", f'<flow {name}="{{{word}|{control}}}"'), **arguments)
    }


KEEPS_LANE = '<vType id="DEFAULT_VEHTYPE" vClass="bus" sigma="0" lcSpeedGain="0" lcKeepRight="0"/>'
ON_TWO_LANES = {"demand": flow('period="1.5" end="200"', ends="vw vw"), "spread": 0.05}
WEAK = '<vType id="DEFAULT_VEHTYPE" accel="0.3" sigma="0" speedDev="0" speedFactor="1.5"/>'
NOW_AND_THEN = flow('period="20"', ends="ab ab")
BLOCKED = vehicle("bc", stop("bc", 30, 'until="900"'))
OVERTAKING = (
    '<vType id="slow" maxSpeed="6" sigma="0" speedDev="0" lcCooperative="0"/>'
    + vehicle("vw wx", attributes='type="slow" departLane="0"')
    + flow('begin="10" number="3" period="20" departLane="0"', ends="vw wx")
)
REROUTED = flow('period="10" end="300"', ends="ab cd") + vehicle(
    "bc", stop("bc", 150, 'until="900"'), depart=100
)

TRIALS = {
    **_departures("vehicle"),
    **_departures("trip"),
    **_departures("flow"),
    "flow.begin": Trial(flow('{begin="0:02:00"} period="50"')),
    "flow.end": Trial(flow('{end="100"} period="50"')),
    "flow.period": Trial(flow('period="{33.3|50}"')),
    "flow.vehsPerHour": Trial(flow('vehsPerHour="{130|70}"')),
    "flow.perHour": Trial(flow('perHour="{130|70}"')),
    "flow.probability": Trial(flow('probability="{0.2|0.05}"'), **BY_CHANCE),
    "flow.number": Trial(flow('{number="3"} period="50"')),
    "interval.begin": Trial('<interval begin="{100|0}" end="300">' + flow('number="4"') + "</interval>"),
    "interval.end": Trial(
        '<interval begin="0" end="{100|300}">' + flow('number="9" period="20"') + "</interval>"
    ),
    "include.href": Trial(
        '<include href="{a|b}.xml"/>', files={"a.xml": trip(), "b.xml": f"<routes>{vehicle()}</routes>"}
    ),
    # Routes.
    "route.id": Trial('<route {id="r"} edges="ab"/><vehicle id="v" depart="0" route="r"/>'),
    "route.edges": Trial(vehicle("ab {bu uc|bc} cd")),
    "route.repeat": Trial(
        '<route id="r" edges="ab bc cz za" {repeat="2"}/><vehicle id="v" depart="0" route="r"/>', spread=0.05
    ),
    "route.cycleTime": Trial(
        '<route id="r" edges="ab bc cz za" repeat="2" cycleTime="{200|120}">'
        + stop(attributes='until="60"')
        + '</route><vehicle id="v" depart="9" route="r"/>',
        spread=0.04,
    ),
    "route.refId": Trial(
        ROUTES + '<routeDistribution id="mix"><route refId="{long|short}"/></routeDistribution>' + DRAWN
    ),
    "route.probability": Trial(
        '<routeDistribution id="mix"><route edges="ab" {probability="9"}/><route edges="vw wx"/>'
        "</routeDistribution>" + DRAWN,
        **BY_CHANCE,
    ),
    "routeDistribution.id": Trial(ROUTES + '<routeDistribution {id="mix"} routes="long"/>' + DRAWN),
    "routeDistribution.routes": Trial(
        ROUTES + '<routeDistribution id="mix" routes="short {long}"/>' + DRAWN, **BY_CHANCE
    ),
    "routeDistribution.probabilities": Trial(
        ROUTES + '<routeDistribution id="mix" routes="short long" {probabilities="9 1"}/>' + DRAWN,
        **BY_CHANCE,
    ),
    # Stops.
    "stop.lane": Trial(vehicle("ab bc", stop("{ab|bc}", 100, 'until="900"'))),
    "stop.edge": Trial(vehicle("pq", '{<stop edge="pq" endPos="100" duration="30"/>}')),
    "stop.startPos": Trial(
        flow('end="100" period="10"', stop("bc", 100, '{startPos="50"} duration="40"')), spread=0.04
    ),
    "stop.endPos": Trial(vehicle("ab", stop("ab", "{50|-50}", 'until="900"'))),
    "stop.friendlyPos": Trial(vehicle("ab bc", stop("ab", 900, 'duration="20" {friendlyPos="1"}'))),
    "stop.duration": Trial(vehicle("ab bc", stop(attributes='duration="{0:01:00|2.5}"'))),
    "stop.until": Trial(vehicle("ab bc", stop(attributes='duration="5" {until="100"}'))),
    **_platforms("busStop"),
    **_platforms("trainStop"),
    # Types.
    **_following(nested=False),
    **_following(nested=True),
    "vType.emergencyDecel": _typed('decel="3" emergencyDecel="{3|12}"', **SUDDEN_RED),
    "carFollowing-Krauss.emergencyDecel": _typed(
        "", children='<carFollowing-Krauss sigma="0" decel="3" emergencyDecel="{3|12}"/>', **SUDDEN_RED
    ),
    "vType.id": Trial('<vType {id="slow"} maxSpeed="3" sigma="0"/>' + trip('type="slow"')),
    "vType.refId": Trial(
        SLOW + '<vType id="heir" {refId="slow"} sigma="0" speedDev="0"/>' + trip('type="heir"')
    ),
    "vType.vClass": _typed('{vClass="bicycle"}', trip()),
    "vType.probability": Trial(
        SLOW.replace("/>", ' {probability="9"}/>')
        + FAST
        + '<vTypeDistribution id="mix" vTypes="slow fast"/>'
        + SPACED,
        seeds=8,
        spread=0.12,
    ),
    "vType.scale": _typed('{scale="2.5"}', flow('end="200" period="50"') + trip()),
    "vType.length": _typed('{length="40"}', flow('period="2" end="100"'), spread=0.04),
    "vType.minGap": _typed('{minGap="30"}', flow('period="2" end="100"'), spread=0.04),
    "vType.maxSpeed": _typed('{maxSpeed="4"}', trip()),
    "vType.desiredMaxSpeed": _typed('{desiredMaxSpeed="4"} speedFactor="1.5"', trip()),
    "vType.speedFactor": _typed(
        '{speedFactor="normc(0.5,0.1,0.5,0.7)"|speedDev="0"}', NOW_AND_THEN, seeds=4, spread=0.04
    ),
    "vType.speedDev": _typed('speedDev="{0.4|0}"', flow('period="8"'), seeds=6, spread=0.2),
    "vType.impatience": _typed(
        'impatience="{1|off}"', flow('period="4.2"', ends="wc ef") + NORTH, net="priority", spread=0.15
    ),
    "vType.lcStrategic": _typed(
        'lcStrategic="{0.1|5}" lcKeepRight="0"',
        '<vType id="slow" maxSpeed="5" sigma="0" speedDev="0"/>'
        + flow('type="slow" period="25" departLane="0"', ends="vw ws", name="g")
        + flow('begin="12" period="25" departLane="1"', ends="vw ws"),
        net="fork",
        spread=0.1,
    ),
    "vType.lcCooperative": _typed(
        'lcCooperative="{0|1}" lcSpeedGain="0"',
        flow('period="2" end="100" departLane="0"', ends="vw ws")
        + flow('begin="50" number="4" period="5" departLane="1" departPos="450"', ends="vw ws", name="g"),
        net="fork",
    ),
    "vType.lcSpeedGain": _typed('{lcSpeedGain="0"}', OVERTAKING, spread=0.1),
    "vType.lcKeepRight": _typed(
        'lcKeepRight="0" lcSpeedGain="0"',
        '<vType id="slow" maxSpeed="6" sigma="0" speedDev="0" lcKeepRight="{0|1}"/>'
        + vehicle("vw wx", attributes='type="slow" departLane="1"')
        + flow('begin="60" number="3" period="5" departLane="1"', ends="vw wx"),
    ),
    "vTypeDistribution.id": Trial(SLOW + '<vTypeDistribution {id="mix"} vTypes="slow"/>' + SPACED),
    "vTypeDistribution.vTypes": Trial(
        SLOW + FAST + '<vTypeDistribution id="mix" vTypes="{slow|fast}"/>' + SPACED
    ),
    "vTypeDistribution.probabilities": Trial(
        SLOW + FAST + '<vTypeDistribution id="mix" vTypes="slow fast" probabilities="{9 1|1 1}"/>' + SPACED,
        seeds=8,
        spread=0.12,
    ),
    # The keywords of departures.
    **_keyword("departLane", "first", 1, flow('period="60"', ends="pq pq"), types=KEEPS_LANE),
    **_keyword("departLane", "random", 1, flow('period="20"', ends="pq pq"), types=KEEPS_LANE, **BY_CHANCE),
    **{
        key: trial
        for word in ("free", "allowed", "best", "best_prob")
        for key, trial in _keyword("departLane", word, 0, **ON_TWO_LANES).items()
    },
    **_keyword("departPos", "base", 100, NOW_AND_THEN),
    **_keyword("departPos", "random", "base", NOW_AND_THEN, **BY_CHANCE),
    **_keyword("departPos", "random_free", "base", NOW_AND_THEN, **BY_CHANCE),
    **_keyword("departPos", "free", "base", flow('end="1" number="8"'), spread=0.1),
    **_keyword(
        "departPos",
        "last",
        "base",
        BLOCKED.replace('"30"', '"150"') + flow('begin="30" number="4" period="9"', ends="bc cd"),
    ),
    **{
        key: trial
        for word in ("max", "desired", "speedLimit", "avg", "last")
        for key, trial in _keyword(
            "departSpeed", word, 0, flow('period="9"', ends="ab ab"), types=WEAK, spread=0.04
        ).items()
    },
    **_keyword("departSpeed", "random", 0, flow('period="40"', ends="ab ab"), types=WEAK, **BY_CHANCE),
    **_keyword("arrivalPos", "max", 50, NOW_AND_THEN),
    **_keyword("arrivalPos", "random", "max", flow('period="10"'), **BY_CHANCE),
    # Signals.
    "tlLogic.id": _signal(_plan(name="{c|d}")),
    "tlLogic.type": _signal(
        _plan(first='duration="10" minDur="5" maxDur="90"', kind="{actuated|static}"),
        flow('period="2.8"', ends="wc ce"),
        spread=0.1,
    ),
    "tlLogic.programID": _signal(_plan().replace('programID="1"', 'programID="{1|0}"')),
    "tlLogic.offset": _signal(_plan('{offset="25"}'), vehicle("wc ce")),
    "phase.duration": _signal(_plan(first='duration="{0:01:30|9}"')),
    "phase.state": _signal(_plan(rest='<phase state="{GGG|Grr}" duration="30"/>')),
    "phase.minDur": _signal(_plan(first='duration="10" minDur="{60|5}" maxDur="90"', kind="actuated"), NORTH),
    "phase.maxDur": _signal(
        _plan(first='duration="10" minDur="5" maxDur="{200|10}"', kind="actuated"),
        flow('period="2.8"', ends="wc ce"),
        spread=0.1,
    ),
    "phase.next": _signal(_plan(first='duration="20" {next="0"}')),
    # The network.
    **{f"edge.{name}": _without("edge", name) for name in ("id", "function", "from", "to")},
    **{f"lane.{name}": _without("lane", name) for name in ("id", "index", "shape")},
    "lane.width": Trial(
        vehicle("wc ce") + vehicle("nc cs", name="w"),
        net="priority",
        edit=(r'<lane id=":c\S*', r'\g<0> width="{20|3.2}"'),
        spread=0,
        delay_leeway=0.2,
    ),
    "lane.allow": Trial(trip(), edit=('<lane id="bc_0"', r'\g<0> {allow="bus"}')),
    "lane.disallow": Trial(trip(), edit=('<lane id="bc_0"', r'\g<0> {disallow="passenger"}')),
    "lane.speed": Trial(trip(), edit=(r'(id="cd_0"[^>]*speed=)"10.00"', r'\1"{4|10}"')),
    "lane.length": Trial(trip(), edit=(r'(id="cd_0"[^>]*length=)"[\d.]*"', r'\1"{400|200}"')),
    **{
        f"connection.{name}": _without("connection", name)
        for name in ("from", "to", "fromLane", "toLane", "dir")
    },
    "connection.via": Trial(
        vehicle("wc ce"), net="signal", edit=(r'(from="wc" to="ce"[^>]*via=)"(\S*)"', r'\1"{\2|none}"')
    ),
    "connection.tl": Trial(
        WEST, net="signal", edit=(r'tl="c" linkIndex="1"', 'tl="{c|d}" linkIndex="1"'), spread=0.05
    ),
    "connection.linkIndex": Trial(
        vehicle("wc ce", depart=10), net="signal", edit=('linkIndex="1"', 'linkIndex="{0|1}"')
    ),
    "connection.state": Trial(
        vehicle("nc cs"), net="priority", edit=(r'(from="nc" to="cs"[^>]*state=)"m"', r'\1"{s|M}"')
    ),
    "connection.keepClear": Trial(
        vehicle("ef", stop("ef", 10, 'until="900"'))
        + flow('period="3" end="40"', ends="wc ef")
        + flow('begin="100" period="20"', ends="nc cs", name="g"),
        net="priority",
        edit=('from="wc" to="ce"', r'\g<0> {keepClear="0"}'),
    ),
    "connection.visibility": Trial(
        vehicle("nc cs"),
        net="priority",
        edit=('from="nc" to="cs"', r'\g<0> visibility="{0.5|100}"'),
        types=WEAK,
    ),
    **{f"junction.{name}": _without("junction", name) for name in ("id", "type", "x", "y")},
    "junction.incLanes": Trial(
        WEST, net="signal", edit=(r'(id="c" type[^>]*incLanes=)"([^"]*)"', r'\1"\2{| none}"'), spread=0.05
    ),
    "junction.intLanes": Trial(
        WEST, net="signal", edit=(r'(id="c" type[^>]*intLanes=)"([^"]*)"', r'\1"\2{| none}"'), spread=0.05
    ),
    **{f"request.{name}": _without("request", name) for name in ("index", "response", "foes")},
    "request.cont": Trial(vehicle("wc cn"), net="priority", edit=('cont="1"', 'cont="{1|perhaps}"')),
    "roundabout.edges": Trial(
        WEST.replace("wc", "wa"), net="roundabout", edit=('edges="ab', 'edges="{|none }ab'), spread=0.1
    ),
    **_incidents(),
    **_idm(),
    **_districts(),
    **{f"arrivalLane={word}": _arrival_lane(word) for word in ("current", "first", "random")},
    # Options.
    "net-file": Trial(trip(), options="{|net-file=none.xml}"),
    "route-files": Trial(
        trip(), options="{route-files=a.xml,trial.rou.xml}", files={"a.xml": f"<routes>{vehicle()}</routes>"}
    ),
    "additional-files": Trial(
        trip(),
        options="{additional-files=trial.add.xml,a.xml}",
        files={"a.xml": f"<additional>{vehicle()}</additional>"},
    ),
    "begin": Trial(flow('begin="0" period="70"'), options="{begin=0:03:00}"),
    "end": Trial(flow('period="70"'), options="{end=300}"),
    "step-length": Trial(flow('period="0.5" end="50"'), options="{step-length=0.1}", spread=0.04),
    "time-to-teleport": Trial(BLOCKED + trip(ends='from="bc" to="cd"'), options="{time-to-teleport=0:01:00}"),
    "scale": Trial(flow('begin="200" end="260" period="9"'), options="{scale=2}"),
    "random-depart-offset": Trial(
        flow('end="300" period="5"'), options="{random-depart-offset=200}", seeds=4, spread=0.1
    ),
    "route-steps": Trial(vehicle(depart=50) + trip(), options="{route-steps=0}"),
    "ignore-route-errors": Trial(vehicle("ab bc", stop("cd")), options="{ignore-route-errors=true}"),
    "default.departspeed": Trial(trip(), options="{default.departspeed=0}", types=WEAK),
    "default.departlane": Trial(options="{default.departlane=first}", **ON_TWO_LANES),
    "default.speeddev": Trial(
        flow('period="8"'),
        options="default.speeddev={0.4|0}",
        types='<vType id="DEFAULT_VEHTYPE" sigma="0"/>',
        seeds=6,
        spread=0.2,
    ),
    "default.emergencydecel": replace(
        _typed('decel="3"', **SUDDEN_RED), options="default.emergencydecel={decel|12}"
    ),
    "tls.actuated.jam-threshold": _signal(
        _plan(first='duration="10" minDur="5" maxDur="200"', kind="actuated"),
        vehicle("wc ce", stop("wc", 175, 'until="900"')) + NORTH,
        options="{tls.actuated.jam-threshold=30}",
        spread=0.1,
    ),
    "default.carfollowmodel": Trial(
        trip(children=stop()), options="{default.carfollowmodel=IDM}", types=GENTLE
    ),
    "junction-taz": Trial(trip(ends='fromJunction="a" toJunction="d"'), options="{junction-taz=true}"),
    "ignore-junction-blocker": Trial(
        vehicle("ef", stop("ef", 10, 'until="900"'))
        + flow('period="3" end="40"', ends="wc ef")
        + flow('begin="100" period="20"', ends="nc cs", name="g"),
        options="{ignore-junction-blocker=0:02:00}",
        net="priority",
        edit=('from="wc" to="ce"', r'\g<0> keepClear="0"'),
    ),
    "device.rerouting.mode": Trial(trip(), _rerouter(SHUT, "vw"), options="{device.rerouting.mode=8}"),
    "device.rerouting.adaptation-steps": Trial(
        REROUTED, options="device.rerouting.adaptation-steps={10|600}", spread=0.15
    ),
    "device.rerouting.adaptation-interval": Trial(
        REROUTED,
        options="device.rerouting.adaptation-steps=10 device.rerouting.adaptation-interval={0:01:00|1}",
        spread=0.15,
    ),
}
QUICK = ("trip.via", "busStop.startPos", "scale")


def test_every_modelled_word_has_a_trial():
    words = {f"{tag}.{name}" for tag, names in MODELLED.items() for name in names}
    words |= {f"{name}={word}" for name, keywords in KEYWORDS.items() for word in keywords}
    assert TRIALS.keys() | WALKS.keys() == words | MODELLED_OPTIONS


@pytest.mark.parametrize("word", quick_only(TRIALS, QUICK))
def test_it_changes_sumos_result_and_ours_alike(tmp_path, word):
    trial = TRIALS[word]
    # The native engine accepts this option only while there is no error to ignore.
    figures = check(
        trial, trial.write(tmp_path), ["sumo"] if word == "ignore-route-errors" else ["native", "sumo"]
    )
    control = check(trial, trial.write(tmp_path, control=True), ["native"])
    assert figures is not None
    if control is not None:  # otherwise SUMO, and we, cannot do without it
        too_near = np.abs(figures - control) <= trial.leeway(figures) + trial.leeway(control)
        assert not too_near.all(), (figures.round(2), control.round(2))
