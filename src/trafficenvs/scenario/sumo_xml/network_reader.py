"""A `.net.xml` as a `Network`."""

import math
from collections.abc import Sequence
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError, choose
from trafficenvs.scenario import limits
from trafficenvs.scenario.classes import CLASS_BITS, RAIL_CLASSES, permissions
from trafficenvs.scenario.network import (
    CROSSING,
    EDGE,
    INTERNAL,
    LANE,
    LINK,
    NORMAL,
    WALKING_AREA,
    Junction,
    Network,
    Program,
)
from trafficenvs.scenario.sumo_xml.documents import Document, Index, boolean, number, positive, whole
from trafficenvs.scenario.sumo_xml.unmodelled import Findings

_KINDS = {
    "normal": NORMAL,
    "connector": NORMAL,
    "internal": INTERNAL,
    "crossing": CROSSING,
    "walkingarea": WALKING_AREA,
}
_STATES = {letter: ord(letter) for letter in "Mm=swZOo-GgruyY"}
_DIRECTIONS = {letter: ord(letter) for letter in "slrLRt"} | {"T": ord("t"), "invalid": ord("s")}
_TRAINS = sum(CLASS_BITS[name] for name in RAIL_CLASSES)
_LONGEST_CHAIN = 8  # of internal lanes through one junction; netconvert makes at most two


def read_network(document: Document, programs: tuple[Program, ...], findings: Findings) -> Network:
    """The network in a file, with these programs at its signals."""
    if document.root.tag != "net":
        raise InputError(f"{document.path} is not a SUMO network: it holds <{document.root.tag}>, not <net>.")
    return _Reader(document, programs, findings).network()


class _Reader:
    def __init__(self, document: Document, programs: tuple[Program, ...], findings: Findings) -> None:
        self.document, self.programs, self.findings = document, programs, findings
        self.signals = Index("signal", ((plan.signal_id, index) for index, plan in enumerate(programs)))
        self.junction_ids: Index[int] = Index("junction")
        self.edge_ids: Index[int] = Index("edge")
        self.lane_ids: Index[int] = Index("lane")
        self.edges: list[tuple[Any, ...]] = []
        self.lanes: list[tuple[Any, ...]] = []
        self.shapes: list[NDArray[np.float64]] = []
        self.junctions: list[Junction] = []
        self.has_slopes = self.has_railways = False

    def network(self) -> Network:
        document = self.document
        junctions, edge_elements = document.tagged("junction"), document.tagged("edge")
        limits.enforce(f"lanes in {document.path}", sum(map(len, edge_elements)), limits.LANES)
        if not edge_elements:
            raise InputError(f"{document.path} has no roads.")
        document.each(
            junctions, lambda item: self.junction_ids.add(item.attrib["id"], len(self.junction_ids))
        )
        document.each(edge_elements, self._edge)
        self.junctions = document.each(junctions, self._junction)
        links = np.array(document.each(document.tagged("connection"), self._link), LINK)
        links = links[np.argsort(links["from_lane"], kind="stable")]
        edges, lanes = np.array(self.edges, EDGE), np.array(self.lanes, LANE)
        lanes["link_count"] = np.bincount(links["from_lane"], minlength=len(lanes))
        lanes["first_link"] = np.cumsum(lanes["link_count"]) - lanes["link_count"]
        for ring in document.each(document.tagged("roundabout"), self._roundabout):
            edges["roundabout"][ring] = True
        self._number_requests(edges, lanes, links)
        self._check_chains(edges, lanes, links)
        on_roads = (item for item in document.elements if not self._is_railway(item))
        self.has_railways = bool((lanes["permissions"] & ~np.uint64(_TRAINS) == 0).any())
        document.each(on_roads, lambda item: self.findings.check([item]))
        [left_hand] = document.each(
            [document.root], lambda net: boolean(net.get("lefthand", "0"), "lefthand")
        )
        return Network(
            edge_ids=tuple(self.edge_ids),
            lane_ids=tuple(self.lane_ids),
            edges=edges,
            lanes=lanes,
            links=links,
            lane_shapes=tuple(self.shapes),
            junctions=tuple(self.junctions),
            programs=self.programs,
            left_hand=left_hand,
            has_slopes=self.has_slopes,
        )

    def _edge(self, element: Element) -> None:
        given, edge, first = element.attrib, len(self.edges), len(self.lanes)
        kind = choose("edge function", given.get("function") or "normal", _KINDS)
        self.edge_ids.add(given["id"], edge)
        if kind == NORMAL:
            start, end = self.junction_ids[given["from"]], self.junction_ids[given["to"]]
        else:
            start = end = self.junction_ids[given["id"][1:].rpartition("_")[0]]
        for child in element.findall("lane"):
            lane = child.attrib
            if (
                lane["index"] != str(place := len(self.lanes) - first)
                and whole(lane["index"], "index") != place
            ):
                raise ValueError(f"Its lane number {place} has the index {lane['index']}.")
            self.lane_ids.add(lane["id"], len(self.lanes))
            self.shapes.append(_shape(lane["shape"], fewest=2))
            self.has_slopes |= lane["shape"].count(",") > len(self.shapes[-1]) and _is_sloped(lane["shape"])
            length, speed = positive(lane["length"], "length"), number(lane["speed"], "speed", 0)
            width = number(lane["width"], "width") if "width" in lane else 3.2
            allowed = permissions(lane.get("allow"), lane.get("disallow"))
            self.lanes.append((edge, 0, 0, length, speed, width, allowed))
        if len(self.lanes) == first:
            raise ValueError("It has no lanes.")
        self.edges.append((first, len(self.lanes) - first, start, end, kind, False, *self.lanes[first][3:5]))

    def _is_railway(self, element: Element) -> bool:
        """Whether it is an edge for trains alone, whose rules bind no road vehicle."""
        if element.tag != "edge" or not self.has_railways:
            return False
        first, count, *_ = self.edges[self.edge_ids[element.attrib["id"]]]
        return not any(lane[-1] & ~_TRAINS for lane in self.lanes[first : first + count])

    def _junction(self, element: Element) -> Junction:
        given = element.attrib
        requests = sorted(element.findall("request"), key=lambda row: whole(row.attrib["index"], "index"))
        return Junction(
            id=given["id"],
            kind=given["type"],
            position=(number(given["x"], "x"), number(given["y"], "y")),
            shape=_shape(given.get("shape", ""), fewest=0),
            incoming_lanes=tuple(map(self.lane_ids.__getitem__, given.get("incLanes", "").split())),
            internal_lanes=tuple(map(self.lane_ids.__getitem__, given.get("intLanes", "").split())),
            foes=_matrix(requests, "foes"),
            response=_matrix(requests, "response"),
            waits_inside=np.array([boolean(row.get("cont", "0"), "cont") for row in requests], bool),
        )

    def _link(self, element: Element) -> tuple[Any, ...]:
        given = element.attrib
        from_lane, to_lane = (
            self._lane(given["from"], given["fromLane"]),
            self._lane(given["to"], given["toLane"]),
        )
        junction = self.edges[self.edge_ids[given["from"]]][3]
        signal = place = -1
        is_level_crossing = self.junctions[junction].kind == "rail_crossing"  # always open, but for trains
        # Rail signals and level crossings have a `tl` but no program, and linkIndex -1 is uncontrolled.
        if (
            given.get("tl")
            and given["linkIndex"] != "-1"
            and not self.junctions[junction].kind.startswith("rail")
        ):
            signal, place = self.signals[given["tl"]], whole(given["linkIndex"], "linkIndex")
            if place >= len(self.programs[signal].phases[0].state):
                raise ValueError(f"The program of signal {given['tl']!r} has no light number {place}.")
        return (
            from_lane,
            to_lane,
            self.lane_ids[given["via"]] if given.get("via") else -1,
            junction,
            -1,
            signal,
            place,
            ord("M") if is_level_crossing else choose("link state", given["state"], _STATES),
            choose("direction", given["dir"], _DIRECTIONS),
            "keepClear" not in given or boolean(given["keepClear"], "keepClear"),
            number(given["visibility"], "visibility") if "visibility" in given else math.nan,
        )

    def _lane(self, edge: str, index: str) -> int:
        first, count, *_ = self.edges[self.edge_ids[edge]]
        if (place := whole(index, "lane")) >= count:
            raise ValueError(f"Edge {edge!r} has no lane {index}.")
        return int(first + place)

    def _roundabout(self, element: Element) -> list[int]:
        return [self.edge_ids[name] for name in element.get("edges", "").split()]

    def _number_requests(self, edges: NDArray[Any], lanes: NDArray[Any], links: NDArray[Any]) -> None:
        """A junction's matrices follow its incoming lanes, and each lane's links, in the file's order."""
        kinds = edges["kind"][lanes["edge"]]
        before, after = kinds[links["from_lane"]], kinds[links["to_lane"]]
        counted = (((before == NORMAL) & (after == NORMAL)) | (after == CROSSING)).tolist()
        firsts, counts, owners = lanes["first_link"].tolist(), lanes["link_count"].tolist(), links["junction"]
        for index, junction in enumerate(self.junctions):
            if len(junction.foes):
                rows = [
                    link
                    for lane in junction.incoming_lanes
                    for link in range(firsts[lane], firsts[lane] + counts[lane])
                    if counted[link]
                ]
                if len(rows) != len(junction.foes) or (owners[rows] != index).any():
                    raise InputError(
                        f"{self.document.path}: junction {junction.id!r} has {len(junction.foes)} requests, "
                        f"which do not match the {len(rows)} connections of its incoming lanes."
                    )
                links["request"][rows] = np.arange(len(rows))

    def _check_chains(self, edges: NDArray[Any], lanes: NDArray[Any], links: NDArray[Any]) -> None:
        """Every way into a junction must lead out of it."""
        inside = links["via_lane"][links["via_lane"] >= 0]
        for _ in range(_LONGEST_CHAIN):
            sound = (lanes["link_count"][inside] == 1) & (edges["kind"][lanes["edge"][inside]] == INTERNAL)
            if not sound.all():
                inside = inside[~sound]
                break
            inside = links["via_lane"][lanes["first_link"][inside]]
            inside = inside[inside >= 0]
        if len(inside):
            lane = list(self.lane_ids)[inside[0]]
            raise InputError(f"{self.document.path}: lane {lane!r} does not lead through its junction.")


def _is_sloped(shape: str) -> bool:
    return len({float((point + ",0").split(",")[2]) for point in shape.split()}) > 1


def _shape(text: str, fewest: int) -> NDArray[np.float64]:
    points = text.split()
    try:
        if text.count(",") == len(points):
            values = list(map(float, text.replace(",", " ").split()))
        else:  # with heights
            values = [float(value) for point in points for value in point.split(",")[:2]]
    except ValueError:
        values = []
    if len(values) != 2 * len(points) or len(points) < fewest or not math.isfinite(sum(values)):
        raise ValueError(f"shape={text[:60]!r} is not a list of x,y points.")
    return np.array(values).reshape(-1, 2)


def _matrix(requests: Sequence[Element], name: str) -> NDArray[np.bool_]:
    """SUMO writes each row from right to left."""
    rows = [request.attrib[name][::-1] for request in requests]
    text = "".join(rows)
    if text.strip("01") or any(len(row) != len(rows) for row in rows):
        raise ValueError(f"Each request's {name!r} must be {len(rows)} zeros and ones.")
    return np.frombuffer(text.encode(), np.uint8).reshape(len(rows), len(rows)) == ord("1")
