"""What moves traffic in SUMO but is not in a scenario's arrays.

Whatever SUMO knows and `vocabulary` does not list is reported, so that it is never approximated silently.
"""

import warnings
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from trafficenvs.scenario.sumo_xml.documents import Document, describe
from trafficenvs.scenario.sumo_xml.vocabulary import ACCEPTED, IGNORED_ELEMENTS, RECORDING_DEVICES, sumo_knows

_PLAIN_WORDS = {
    "ride": "persons who ride",
    "modes": "persons who may ride (modes)",
    **dict.fromkeys(("container", "containerFlow"), "containers"),
    "viaJunctions": "trips through junctions",
    "parkingArea": "parking",
    **dict.fromkeys(("changeLeft", "changeRight"), "bans on changing lane"),
    **dict.fromkeys(
        ("destProbReroute", "routeProbReroute"), "rerouters that hand out routes or destinations"
    ),
    "calibrator": "calibrators",
    "neigh": "overtaking in the opposite lane",
    "restriction": "speed limits by vehicle class",
    "stopOffset": "stop lines set back from the junction",
    "bidi": "lanes used in both directions",
    "lateral-resolution": "the sublane model",
    "step-method.ballistic": "the ballistic position update",
    "default.action-step-length": "action step lengths",
}
_MODEL_PARAMETERS = ("has.", "device.", "junctionModel.", "carFollowModel.", "laneChangeModel.")
_SCHEMA = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"


class Findings:
    """Each unmodelled feature, with the first place where it was seen."""

    def __init__(self) -> None:
        self._places: dict[str, str] = {}
        self._unknown: dict[str, str] = {}  # names that SUMO does not know either, and so skips
        self.forgives_routes = False  # SUMO's ignore-route-errors

    def note(self, feature: str, place: Element | str) -> None:
        if feature not in self._places:
            self._places[feature] = place if isinstance(place, str) else describe(place)

    def reject(self, problem: str, place: Element) -> None:
        """A fault in a vehicle's journey, which SUMO lets pass only if it is told to."""
        if not self.forgives_routes:
            raise ValueError(problem)
        self.note("routes that cannot be driven", place)

    @property
    def has_jumps(self) -> bool:
        """Whether some vehicle leaps from a stop over a gap in its route."""
        return "the attribute jump of <stop>" in self._places

    def note_option(self, name: str, value: str) -> None:
        self.note(_PLAIN_WORDS.get(name, f"the option {name}"), f"{name}={value}")

    def check(self, elements: Iterable[Element], owner: Element | None = None) -> None:
        """Note whatever is unknown in these elements and below them."""
        for element in elements:
            tag, place = element.tag, element if owner is None else owner
            known = ACCEPTED.get(tag)
            if known is None and tag not in IGNORED_ELEMENTS:
                self._note_name(tag, f"<{tag}> elements", place)
                continue
            if known is not None and not known.issuperset(element.attrib):
                for name in sorted(element.attrib.keys() - known):
                    if not name.startswith("{"):  # of another namespace
                        self._note_name(name, f"the attribute {name} of <{tag}>", place)
            if tag == "param":
                key = element.get("key", "")
                if key.startswith(_MODEL_PARAMETERS) and key.split(".")[1] not in RECORDING_DEVICES:
                    self.note(f"the parameter {key}", place)
            elif len(element):
                self.check(element, place)

    def report_unknown(self, validated: Iterable[Document]) -> None:
        """SUMO skips names that it does not know, but rejects them in a file that declares its schema."""
        if not self._unknown:
            return
        for document in validated:
            for element in document.root.iter() if _SCHEMA in document.root.attrib else ():
                for name in self._unknown.keys() & {element.tag, *element.attrib}:
                    raise document.fault(element, f"The file declares a schema, which has no {name!r}.")
        warnings.warn(f"Like SUMO, trafficenvs ignores {'; '.join(self._unknown.values())}.", stacklevel=2)

    def _note_name(self, name: str, feature: str, place: Element) -> None:
        if name in _PLAIN_WORDS or sumo_knows(name):
            self.note(_PLAIN_WORDS.get(name, feature), place)
        elif name not in self._unknown:
            self._unknown[name] = f"{feature} ({describe(place)})"

    def in_words(self) -> tuple[str, ...]:
        return tuple(f"{feature} ({place})" for feature, place in self._places.items())
