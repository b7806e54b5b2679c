"""The words of SUMO's files that both engines can run: those that are modelled, and those that are ignored.

`tests/scenario/vocabulary` runs each against `sumo`: a modelled word must change SUMO's result and ours
alike, and an ignored one must change nothing. Whatever else SUMO knows, the native engine refuses.
"""

import functools
from xml.etree.ElementTree import parse

from trafficenvs.scenario.executables import sumo_home


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _by_element(texts: dict[str, str]) -> dict[str, frozenset[str]]:
    return {tag: _words(text) for tags, text in texts.items() for tag in tags.split()}


_DEPARTURE = "id type route departLane departPos departSpeed arrivalPos arrivalLane speedFactor "
_ENDS = "from to via fromTaz toTaz fromJunction toJunction "
_PERSON = "id type departPos speedFactor "
_WALK = "from to fromTaz toTaz fromJunction toJunction arrivalPos "
_KRAUSS = "accel decel emergencyDecel sigma tau "

# Each element that moves traffic, with the attributes by which it does.
MODELLED = _by_element(
    {
        "edge": "id function from to",
        "lane": "id index allow disallow speed length width shape",
        "connection": "from to fromLane toLane via tl linkIndex dir state keepClear visibility",
        "junction": "id type x y incLanes intLanes",
        "request": "index response foes cont",
        "roundabout": "edges",
        "tlLogic": "id type programID offset",
        "phase": "duration state minDur maxDur next",
        "vType": _KRAUSS
        + """id refId vClass probability scale length minGap maxSpeed desiredMaxSpeed speedFactor speedDev
        impatience lcStrategic lcCooperative lcSpeedGain lcKeepRight carFollowModel delta stepping""",
        "carFollowing-Krauss": _KRAUSS,
        "carFollowing-IDM": "accel decel tau delta stepping",
        "vTypeDistribution": "id vTypes probabilities",
        "route": "id refId edges probability repeat cycleTime",
        "routeDistribution": "id routes probabilities",
        "vehicle": _DEPARTURE + "depart",
        "trip": _DEPARTURE + _ENDS + "depart",
        "flow": _DEPARTURE + _ENDS + "begin end period vehsPerHour perHour probability number",
        "person": _PERSON + "depart",
        "personFlow": _PERSON + "begin end period personsPerHour perHour probability number",
        "walk": _WALK + "edges route speed duration",
        "personTrip": _WALK,
        "interval": "begin end",
        "stop": "lane edge busStop trainStop startPos endPos friendlyPos duration until",
        "busStop trainStop": "id lane startPos endPos friendlyPos",
        "include": "href",
        "taz": "id edges",
        "tazSource tazSink": "id",
        "rerouter": "id edges probability",
        "closingReroute closingLaneReroute": "id allow disallow",
        "variableSpeedSign": "id lanes file",
        "step": "time speed",
        "WAUT": "id startProg refTime",
        "wautSwitch": "time to",
        "wautJunction": "wautID junctionID",
    }
)
# Only the value that is SUMO's default is accepted.
DEFAULTS_ONLY = _by_element({"vType": "laneChangeModel actionStepLength", "stop": "parking"})

_ON_BOARD = (
    "color line arrival routeLength personNumber containerNumber parkingBadges departPosLat arrivalPosLat "
)
# Attributes that move no vehicle: labels, what only netconvert reads, and what matters only with something
# that is itself refused, such as riding or the sublane model.
IGNORED = _by_element(
    {
        "edge": "name priority length type routingType shape distance spreadType crossingEdges",
        "lane": "friction endOffset customShape type outlineShape acceleration",
        "connection": "pass contPos allow disallow speed length shape uncontrolled linkIndex2 type",
        "junction": "z shape name radius customShape rightOfWay fringe roundabout",
        "roundabout": "nodes",
        "tlLogic": "nodes pos",
        "phase": "name yellow red vehext",
        "vType": """width color guiShape imgFile osgFile height mass emissionClass personCapacity
        containerCapacity boardingDuration loadingDuration boardingFactor parkingBadges maneuverAngleTimes
        latAlignment minGapLat maxSpeedLat lcSublane lcPushy lcPushyGap lcAccelLat lcOpposite
        lcMaxSpeedLatStanding lcMaxSpeedLatFactor lcMaxDistLatStanding lcTurnAlignmentDistance
        lcLaneDiscipline lcImpatience lcTimeToImpatience jmCrossingGap timeToTeleportBidi delta stepping""",
        "route": """color exitTimes cost savings routeLength reason replacedOnEdge replacedOnIndex
        replacedAtTime""",
        "routeDistribution": "last",
        "vehicle": _ON_BOARD + "from to via fromTaz toTaz",
        "trip flow": _ON_BOARD + "fromTaz toTaz",  # beside `from` and `to`, or a route
        "person personFlow": "color arrival arrivalPos",
        "walk": "departPos cost routeLength exitTimes started ended waitingTime",
        "personTrip": "walkFactor costs group",
        "stop": "actType arrival tripId line started ended",
        "busStop trainStop": "name color angle lines personCapacity parkingLength",
        "taz": "shape color name center fill",
        "tazSource tazSink": "weight",
        "rerouter": "pos",
        "variableSpeedSign": "pos name",
    }
)
# Whatever their attributes are.
IGNORED_ELEMENTS = _words(
    """location type laneType meso prohibition param containerStop access parkingArea space chargingStation
    poly poi e1Detector e2Detector e3Detector inductionLoop instantInductionLoop
    laneAreaDetector entryExitDetector detEntry detExit edgeData laneData routeProbe vTypeProbe timedEvent
    metadata"""
)
ACCEPTED = {
    tag: names.union(*(kind.get(tag, ()) for kind in (DEFAULTS_ONLY, IGNORED)))
    for tag, names in MODELLED.items()
}

MODELLED_OPTIONS = _words(
    """net-file route-files additional-files begin end step-length time-to-teleport scale random-depart-offset
    route-steps ignore-route-errors default.departspeed default.departlane default.speeddev
    default.emergencydecel tls.actuated.jam-threshold device.rerouting.adaptation-steps
    device.rerouting.adaptation-interval device.rerouting.mode default.carfollowmodel junction-taz
    ignore-junction-blocker pedestrian.striping.dawdling pedestrian.timegap-crossing"""
)
IGNORED_OPTIONS = _words(
    """scale-suffix threads thread-rngs routing-algorithm device.rerouting.threads waiting-time-memory
    keep-after-arrival tls.actuated.show-detectors emergencydecel.warning-threshold
    collision.action collision.mingap-factor tls.delay_based.detector-range time-to-teleport.ride
    time-to-teleport.bidi time-to-teleport.railsignal-deadlock"""
)
# Devices that only record. They are named in options, and in the parameters of types and vehicles.
RECORDING_DEVICES = _words("emissions fcd tripinfo vehroute ssm battery btsender btreceiver")
# Options that start with one of these, and then a dot or a dash.
IGNORED_OPTION_FAMILIES = _words(
    "pedestrian persontrip person-device railsignal railway ride meso phemlight emissions"
) | {f"device.{name}" for name in RECORDING_DEVICES}
# The starts of those among them that bear on walking, and so are ignored only where nobody walks.
WALKING_OPTIONS = ("pedestrian.", "persontrip.walk-opposite-factor", "person-device.rerouting.")

_SCHEMAS = ("net_file", "routes_file", "additional_file", "types/base", "types/route", "types/taz")
_MODEL_PREFIXES = ("lc", "jm")  # SUMO may read such attributes before its schemas list them


def sumo_knows(name: str) -> bool:
    """Whether any element or attribute of SUMO's scenario files has this name."""
    return name.startswith(_MODEL_PREFIXES) or name in _names_in_schemas()


@functools.cache
def _names_in_schemas() -> frozenset[str]:
    schemas = (parse(sumo_home() / "data" / "xsd" / f"{name}.xsd") for name in _SCHEMAS)
    return frozenset(part.get("name", "") for schema in schemas for part in schema.iter())
