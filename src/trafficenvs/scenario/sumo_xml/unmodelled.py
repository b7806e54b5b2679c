"""What moves traffic in SUMO but is not in a scenario's arrays.

The lists name what is read or is known to be harmless. Everything else is reported, so that a feature
unknown here can never be approximated silently.
"""

from collections.abc import Iterable
from xml.etree.ElementTree import Element

from trafficenvs.scenario.sumo_xml.documents import describe


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_JOURNEY = """id type route from to via color line departLane departPos departSpeed arrivalPos speedFactor
    arrival routeLength personNumber containerNumber parkingBadges departPosLat arrivalPosLat """
_ATTRIBUTES = {
    "edge": _words(
        "id function from to name priority length type routingType shape distance spreadType crossingEdges"
    ),
    "lane": _words(
        "id index allow disallow speed friction length endOffset width shape customShape type outlineShape"
    ),
    "connection": _words(
        """from to fromLane toLane pass keepClear contPos visibility allow disallow speed length shape
        uncontrolled via tl linkIndex linkIndex2 type dir state"""
    ),
    "tlLogic": _words("id type programID offset nodes pos"),
    "phase": _words("duration state minDur maxDur next name"),
    "vType": _words(
        """id refId vClass probability scale length width minGap maxSpeed desiredMaxSpeed accel decel
        emergencyDecel sigma tau speedFactor speedDev impatience lcStrategic lcCooperative lcSpeedGain
        lcKeepRight carFollowModel laneChangeModel actionStepLength color guiShape imgFile osgFile height mass
        emissionClass personCapacity containerCapacity boardingDuration loadingDuration boardingFactor
        parkingBadges maneuverAngleTimes latAlignment minGapLat maxSpeedLat lcSublane lcPushy lcPushyGap
        lcAccelLat lcOpposite"""
    ),
    "carFollowing-Krauss": _words("accel decel emergencyDecel sigma tau"),
    "vTypeDistribution": _words("id vTypes probabilities"),
    "route": _words(
        """id refId edges color exitTimes cost savings probability routeLength repeat reason replacedOnEdge
        replacedOnIndex replacedAtTime"""
    ),
    "vehicle": _words(_JOURNEY + "depart"),
    "trip": _words(_JOURNEY + "depart"),
    "flow": _words(_JOURNEY + "begin end period vehsPerHour perHour probability number"),
    "stop": _words("lane edge busStop trainStop startPos endPos friendlyPos duration until actType arrival"),
}
_ELEMENTS = _words(
    """location type laneType meso junction request roundabout prohibition param routeDistribution interval
    busStop trainStop containerStop access parkingArea space chargingStation poly poi taz tazSource tazSink
    e1Detector e2Detector e3Detector inductionLoop instantInductionLoop laneAreaDetector entryExitDetector
    detEntry detExit edgeData laneData routeProbe vTypeProbe timedEvent metadata"""
)
_PLAIN_WORDS = {
    **dict.fromkeys(("person", "personFlow"), "persons"),
    **dict.fromkeys(("container", "containerFlow"), "containers"),
    **dict.fromkeys(("WAUT", "wautJunction"), "switching between signal programs"),
    **dict.fromkeys(("fromTaz", "toTaz"), "trips between districts"),
    **dict.fromkeys(("fromJunction", "toJunction", "viaJunctions"), "trips between junctions"),
    **dict.fromkeys(("parking", "parkingArea"), "parking"),
    **dict.fromkeys(("changeLeft", "changeRight"), "bans on changing lane"),
    "rerouter": "rerouters",
    "calibrator": "calibrators",
    "variableSpeedSign": "variable speed signs",
    "neigh": "overtaking in the opposite lane",
    "restriction": "speed limits by vehicle class",
    "stopOffset": "stop lines set back from the junction",
    "acceleration": "acceleration lanes",
    "bidi": "lanes used in both directions",
    "lateral-resolution": "the sublane model",
    "step-method.ballistic": "the ballistic position update",
    "default.action-step-length": "action step lengths",
    "mesosim": "the mesoscopic model",
}
# Devices that only record. They are named in options, and in the parameters of types and vehicles.
RECORDING_DEVICES = _words("emissions fcd tripinfo vehroute ssm battery btsender btreceiver")
_MODEL_PARAMETERS = ("has.", "device.", "junctionModel.", "carFollowModel.", "laneChangeModel.")


class Findings:
    """Each unmodelled feature, with the first place where it was seen."""

    def __init__(self) -> None:
        self._places: dict[str, str] = {}

    def note(self, feature: str, place: Element | str) -> None:
        if feature not in self._places:
            self._places[feature] = place if isinstance(place, str) else describe(place)

    def note_option(self, name: str, value: str) -> None:
        self.note(_PLAIN_WORDS.get(name, f"the option {name}"), f"{name}={value}")

    def check(self, elements: Iterable[Element], owner: Element | None = None) -> None:
        """Note whatever is unknown in these elements and below them."""
        for element in elements:
            tag, place = element.tag, element if owner is None else owner
            known = _ATTRIBUTES.get(tag)
            if known is None and tag not in _ELEMENTS:
                self.note(_PLAIN_WORDS.get(tag, f"<{tag}> elements"), place)
                continue
            if known is not None and not known.issuperset(element.attrib):
                for name in sorted(element.attrib.keys() - known):
                    self.note(_PLAIN_WORDS.get(name, f"the attribute {name} of <{tag}>"), place)
            if tag == "param":
                key = element.get("key", "")
                if key.startswith(_MODEL_PARAMETERS) and key.split(".")[1] not in RECORDING_DEVICES:
                    self.note(f"the parameter {key}", place)
            elif len(element):
                self.check(element, place)

    def in_words(self) -> tuple[str, ...]:
        return tuple(f"{feature} ({place})" for feature, place in self._places.items())
