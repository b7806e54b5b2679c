"""Vehicle types and their distributions, filled in with SUMO's defaults."""

import math
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from trafficenvs.scenario import limits
from trafficenvs.scenario.classes import (
    CLASS_BITS,
    CLASS_DEFAULTS,
    EMISSION_CLASSES,
    OFF_ROAD_CLASSES,
    RAIL_CLASSES,
    class_name,
)
from trafficenvs.scenario.demand import EmissionType
from trafficenvs.scenario.lottery import Mix
from trafficenvs.scenario.sumo_xml.documents import Index, identifier, number, positive
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

BUILT_IN = {
    "DEFAULT_VEHTYPE": "passenger",
    "DEFAULT_BIKETYPE": "bicycle",
    "DEFAULT_TAXITYPE": "taxi",
    "DEFAULT_RAILTYPE": "rail",
    "DEFAULT_PEDTYPE": "pedestrian",
    "DEFAULT_CONTAINERTYPE": "container",
}
_FACTOR = ("factor_mean", "factor_deviation", "factor_min", "factor_max")
_POSITIVE = {
    "length": "length",
    "width": "width",
    "maxSpeed": "max_speed",
    "desiredMaxSpeed": "desired_max_speed",
    "accel": "accel",
    "decel": "decel",
    "emergencyDecel": "emergency_decel",
    "tau": "tau",
}
_NOT_NEGATIVE = {
    "minGap": "min_gap",
    "sigma": "sigma",
    "lcSpeedGain": "lc_speed_gain",
    "lcKeepRight": "lc_keep_right",
}
_SIGNED = {"lcStrategic": "lc_strategic", "lcCooperative": "lc_cooperative", "impatience": "impatience"}
# What a type keeps from its `refId` even if it names another class.
_INHERITED = ("length", "width", "min_gap", "max_speed", "desired_max_speed", *_FACTOR)
_NEVER_IMPATIENT = "-1e30"


class TypeReader:
    """Collects definitions. Only the types that vehicles use get a row."""

    def __init__(self, options: Mapping[str, str], step_length: float, findings: Findings) -> None:
        self.rows: list[dict[str, float]] = []  # the fields of VEHICLE_TYPE, and "scale"
        self.ids: list[str] = []
        self.classes: list[str] = []
        self.emissions: list[EmissionType] = []
        self._options, self._step_length, self._findings = options, step_length, findings
        self._defined: Index[tuple[Element, dict[str, float]]] = Index("vehicle type")
        self._distributions: dict[str, dict[str, float]] = {}
        self._mixes: dict[str, Mix] = {}
        self.untouched: set[str] = set()  # built-in types that a file may still redefine
        for name, vehicle_class in BUILT_IN.items():
            self.define(Element("vType", id=name, vClass=vehicle_class))
        self.untouched.update(BUILT_IN)

    def define(self, element: Element) -> None:
        """Read a <vType>."""
        name = self._claim(element)
        given, parent = dict(element.attrib), None
        for child in element:
            if child.tag.startswith("carFollowing-"):
                given |= child.attrib | {"carFollowModel": child.tag.removeprefix("carFollowing-")}
        merged = Element("vType", given)
        if "refId" in given:
            ancestor, parent = self._defined[given["refId"]]
            inherited = {
                key: text for key, text in ancestor.items() if key not in ("speedFactor", "speedDev")
            }
            merged.attrib = inherited | given
            merged.extend(ancestor)
        merged.extend(element)
        self._defined[name] = merged, self._values(merged.attrib, parent)

    def define_distribution(self, element: Element) -> None:
        """Read a <vTypeDistribution>."""
        self._findings.check([Element(element.tag, element.attrib)])
        names = element.get("vTypes", "").split()
        weights: list[str | None] = [*element.get("probabilities", "").split(), *[None] * len(names)]
        del weights[len(names) :]
        for child in element:
            if child.tag == "vTypeDistribution":
                raise ValueError("A distribution can name another, but cannot hold its definition.")
            if child.tag == "vType":
                if "id" in child.attrib:
                    self.define(child)
                names.append(child.get("id") or child.attrib["refId"])
                weights.append(child.get("probability"))
        members: dict[str, float] = {}
        for name, text in zip(names, weights, strict=True):
            own = "1" if name in self._distributions else self._defined[name][0].get("probability", "1")
            weight = number(text or own, "probability", 0)
            for member, share in self.members(name).items():
                members[member] = members.get(member, 0.0) + weight * share
        if not 0 < (total := sum(members.values())) < math.inf:
            raise ValueError("It has no type with a probability above 0.")
        self._distributions[self._claim(element)] = {name: part / total for name, part in members.items()}

    @property
    def names(self) -> list[str]:
        """Of every type that is defined, in use or not."""
        return list(self._defined)

    def members(self, name: str) -> Mapping[str, float]:
        """The share of each type that a `type` attribute may stand for."""
        return self._distributions.get(name, {name: 1.0})

    def mix(self, name: str) -> Mix:
        """The same as rows."""
        if name not in self._mixes:
            members = self.members(name).items()
            self._mixes[name] = tuple((self._row(member), weight) for member, weight in members if weight)
        return self._mixes[name]

    def scale_of(self, name: str) -> float:
        """A type's own `scale`. A distribution has none."""
        return 1.0 if name in self._distributions else self._defined[name][1]["scale"]

    def on_foot(self, name: str) -> dict[str, float]:
        """The values of a type that persons have. A `maxSpeed` alone is the speed that they desire."""
        element, values = self._defined[name]
        self._findings.check([element])
        if (vehicle_class := class_name(element.get("vClass", "passenger"))) != "pedestrian":
            self._findings.note(f"persons of the class {vehicle_class}", element)
        if "maxSpeed" not in element.attrib or "desiredMaxSpeed" in element.attrib:
            return values
        fastest = max(values["max_speed"], CLASS_DEFAULTS["pedestrian"]["max_speed"])
        return values | {"desired_max_speed": values["max_speed"], "max_speed": fastest}

    def with_attribute(self, attribute: str) -> list[Element]:
        """The types in use by vehicles that give it."""
        return [self._defined[name][0] for name in self.ids if attribute in self._defined[name][0].attrib]

    def _claim(self, element: Element) -> str:
        """Types and distributions share their ids. A built-in type can be replaced once, before its use."""
        name = identifier(element)
        if name in self.untouched and name not in self._mixes:
            self.untouched.remove(name)
        elif name in self._defined or name in self._distributions:
            raise ValueError(f"Another vehicle type or distribution has the id {name!r}, or it is in use.")
        return name

    def _row(self, name: str) -> int:
        if name in self._mixes:
            return self._mixes[name][0][0]
        element, values = self._defined[name]
        vehicle_class = class_name(element.get("vClass", "passenger"))
        self._check(element, vehicle_class)
        self._mixes[name] = ((len(self.rows), 1.0),)
        self.rows.append(values)
        self.ids.append(name)
        self.classes.append(vehicle_class)
        self.emissions.append(_emission_type(element, vehicle_class))
        return len(self.rows) - 1

    def _values(self, attributes: Mapping[str, str], parent: Mapping[str, float] | None) -> dict[str, float]:
        given = dict(attributes)
        number(given.get("probability", "1"), "probability", 0)
        if given.get("impatience") == "off":
            given["impatience"] = _NEVER_IMPATIENT
        vehicle_class = class_name(given.get("vClass", "passenger"))
        values = CLASS_DEFAULTS[vehicle_class] | {"class_bit": CLASS_BITS[vehicle_class]}
        if parent:
            values |= {name: parent[name] for name in _INHERITED}
        for name, text in given.items():
            if name in _POSITIVE:
                values[_POSITIVE[name]] = positive(text, name)
            elif name in _NOT_NEGATIVE:
                values[_NOT_NEGATIVE[name]] = number(text, name, 0)
            elif name in _SIGNED:
                values[_SIGNED[name]] = number(text, name)
        if values["sigma"] > 1:
            raise ValueError(f"sigma={given['sigma']!r} is above 1.")
        values["substeps"] = 0
        if self._following(given) == "IDM":  # its drivers do not dawdle
            parts = self._step_length / positive(given.get("stepping", "0.25"), "stepping")
            values |= {"sigma": 0.0, "delta": positive(given.get("delta", "4"), "delta")}
            values["substeps"] = max(int(parts + 0.5), 1)
            limits.enforce("steps of IDM in one of the simulation", parts, limits.SUBSTEPS)
        if "emergencyDecel" not in given:
            rule = self._options.get("default.emergencydecel", "default")
            if rule != "default":
                values["emergency_decel"] = 0 if rule == "decel" else number(rule, "default.emergencydecel")
            values["emergency_decel"] = max(values["emergency_decel"], values["decel"])
        if vehicle_class == "bicycle" and "maxSpeed" in given and "desiredMaxSpeed" not in given:
            values["desired_max_speed"] = max(values["desired_max_speed"], values["max_speed"])
        if (
            spread := number(self._options.get("default.speeddev", "-1"), "default.speeddev")
        ) >= 0 and not parent:
            values["factor_deviation"] = spread
        values["scale"] = number(given.get("scale", "1"), "scale", 0)
        return values | _speed_factor(given, values)

    def _following(self, given: Mapping[str, str]) -> str:
        return given.get("carFollowModel", self._options.get("default.carfollowmodel", "Krauss"))

    def _check(self, element: Element, vehicle_class: str) -> None:
        note = self._findings.note
        self._findings.check([element])
        if vehicle_class in RAIL_CLASSES:
            note("rail vehicles", element)
        if vehicle_class in OFF_ROAD_CLASSES:
            note(f"the vehicle class {vehicle_class}", element)
        if (following := self._following(element.attrib)) not in ("Krauss", "IDM"):
            note(f"the car-following model {following}", element)
        if (changing := element.get("laneChangeModel", "default")) not in ("default", "LC2013"):
            note(f"the lane-change model {changing}", element)
        if number(element.get("actionStepLength", "0"), "actionStepLength") > self._step_length:
            note("action step lengths", element)


def _emission_type(element: Element, vehicle_class: str) -> EmissionType:
    body = [(name, element.attrib[name]) for name in ("mass", "width", "height") if name in element.attrib]
    parameters = {param.get("key", ""): param.get("value", "") for param in element.findall("param")}
    return EmissionType(
        element.get("emissionClass", EMISSION_CLASSES[vehicle_class]),
        (("vClass", vehicle_class), *body),
        tuple(item for item in sorted(parameters.items()) if not item[0].startswith(("has.", "device."))),
    )


def _speed_factor(given: Mapping[str, str], defaults: Mapping[str, float]) -> dict[str, float]:
    """From a mean, `norm(mean, deviation)` or `normc(mean, deviation, min, max)`."""
    mean, deviation, low, high = (defaults[name] for name in _FACTOR)
    text = given.get("speedFactor", str(mean))
    if match := re.fullmatch(r"normc?\((.*)\)", text.strip()):
        values = [number(part, "speedFactor") for part in match[1].split(",")]
        if not 2 <= len(values) <= 4:
            raise ValueError(f"speedFactor={text!r} needs 2 or 4 numbers.")
        mean, deviation, low, high = [*values, *(0.0, math.inf)[len(values) - 2 :]]
    else:
        mean = positive(text, "speedFactor")
    if "speedDev" in given:
        deviation = number(given["speedDev"], "speedDev", 0)
    if deviation <= 0:  # SUMO applies the cuts only to a drawn value
        deviation, low, high = 0.0, min(low, mean), max(high, mean)
    if mean <= 0 or not mean - 3 * deviation <= high >= low <= mean + 3 * deviation:
        raise ValueError(f"speedFactor={text!r} lies outside its cut-offs, {low:g} to {high:g}.")
    return dict(zip(_FACTOR, (mean, deviation, low, high), strict=True))
