"""Each junction's right of way and conflict zones, worked out once from its matrices and its geometry."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.engines.native.tables.geometry import Numbers, Paths
from trafficenvs.engines.native.tables.records import CROSSING, FAR, MERGING, PARTING, Foe, Zone, ZoneSet
from trafficenvs.engines.native.tables.spans import spans
from trafficenvs.scenario.network import NORMAL, Network

_WORD_BITS = 64
_SHALLOWEST = 0.5  # the sine of an angle, below which a crossing grows no longer


def conflict_tables(network: Network, lanes: NDArray[Any], links: NDArray[Any]) -> dict[str, NDArray[Any]]:
    """The foes, zones and zone sets. It also points `lanes` and `links` at their rows."""
    ones, others, meet, yields = _link_pairs(network)
    links["keeps_clear"][ones[meet]] = True
    links["keeps_clear"] &= network.links["keep_clear"] & (network.links["via_lane"] >= 0)
    on_ring = network.edges["roundabout"][network.lanes["edge"]]
    links["keeps_clear"] &= ~(
        on_ring[links["from_lane"]] & on_ring[links["to_lane"]]
    )  # or a full ring would lock
    all_way = meet & (network.links["state"][ones] == ord("w"))
    foes = _foes(links, ones[yields | all_way], others[yields | all_way])
    foes["is_oncoming"] = _are_oncoming(network, links, foes)
    _number_flags(network, lanes)
    return {"foes": foes, **_zone_sets(lanes, *_zones(network, links, ones, others, yields))}


def _link_pairs(network: Network) -> tuple[Numbers, Numbers, Numbers, Numbers]:
    """Links into one junction that meet or share a lane, both ways round; which meet; which give way."""
    links, kinds = network.links, network.edges["kind"][network.lanes["edge"]]
    entries = np.flatnonzero((kinds[links["from_lane"]] == NORMAL) & (kinds[links["to_lane"]] == NORMAL))
    entries = entries[np.argsort(links["junction"][entries], kind="stable")]
    firsts, counts = spans(links["junction"][entries], len(network.junctions))
    parts = [(entries[:0], entries[:0], np.zeros(0, bool), np.zeros(0, bool))]
    for index in np.flatnonzero(counts > 1).tolist():
        junction, own = network.junctions[index], entries[firsts[index] : firsts[index] + counts[index]]
        starts, ends, requests = links["from_lane"][own], links["to_lane"][own], links["request"][own]
        meet = yields = np.zeros((len(own), len(own)), bool)
        if len(junction.foes):
            meet, yields = (matrix[requests][:, requests] for matrix in (junction.foes, junction.response))
        related = meet | yields | (starts[:, None] == starts) | (meet.any() & (ends[:, None] == ends))
        one, other = np.nonzero((related | related.T) & ~np.eye(len(own), dtype=bool))
        parts.append((own[one], own[other], meet[one, other], yields[one, other]))
    ones, others, meet, yields = map(np.concatenate, zip(*parts, strict=True))
    return ones, others, meet, yields


def _foes(links: NDArray[Any], ones: Numbers, others: Numbers) -> NDArray[Any]:
    order = np.argsort(ones, kind="stable")
    foes = np.zeros(len(ones), Foe.dtype)
    foes["link"], foes["merges"] = others[order], (links["to_lane"][ones] == links["to_lane"][others])[order]
    links["first_foe"], links["foe_count"] = spans(ones, len(links))
    entries = links[links["waits_inside"]]
    for name in ("first_foe", "foe_count"):
        links[name][entries["next_link"]] = entries[name]
    return foes


def _are_oncoming(network: Network, links: NDArray[Any], foes: NDArray[Any]) -> Numbers:
    """[foe]: whether the link that gives way to it has a waiting point that lists its lane."""
    count, entries = len(network.lanes), links[~links["is_waiting_point"]]
    beyond = np.where(
        entries["waits_inside"], links["next_lane"][np.maximum(entries["next_link"], 0)], count
    ).astype(np.int64)
    listed = [
        network.lane_index.get(point.id, -1) * count + lane
        for point in network.junctions
        if point.kind == "internal"
        for lane in point.incoming_lanes
    ]
    return np.isin(beyond.repeat(entries["foe_count"]) * count + links["from_lane"][foes["link"]], listed)


def _number_flags(network: Network, lanes: NDArray[Any]) -> None:
    """Give each lane inside a junction a bit, so that a junction spans as few words as it can."""
    inside = np.flatnonzero(lanes["internal"])
    junctions = network.edges["to_junction"][lanes["edge"][inside]]
    order = np.argsort(junctions, kind="stable")
    firsts, counts = spans(junctions, len(network.junctions))
    starts, used = np.zeros(len(counts), np.int64), 0
    for junction, count in enumerate(counts.tolist()):
        if used % _WORD_BITS + count > _WORD_BITS:
            used += -used % _WORD_BITS
        starts[junction], used = used, used + count
    flags = (starts - firsts)[junctions[order]] + np.arange(len(inside))
    lanes["occupancy_word"][inside[order]], lanes["occupancy_bit"][inside[order]] = np.divmod(
        flags, _WORD_BITS
    )


def _zones(
    network: Network, links: NDArray[Any], ones: Numbers, others: Numbers, yields: Numbers
) -> tuple[Numbers, NDArray[Any]]:
    """The zones between paths, cut up by the lanes of each path; and the lane that each belongs to."""
    via = network.links["via_lane"]
    with_lanes = (via[ones] >= 0) & (via[others] >= 0)
    entries, inverse = np.unique(np.append(ones[with_lanes], others[with_lanes]), return_inverse=True)
    one, other = inverse.reshape(2, -1)
    entry = links[entries]
    parts = via[entries], np.where(entry["waits_inside"], via[np.maximum(entry["next_link"], 0)], -1)
    paths = Paths(network, *parts)
    mirror = np.empty(len(one), np.intp)  # the same pair the other way round
    mirror[np.lexsort((other, one))] = np.lexsort((one, other))
    kind = np.select(
        [entry[end][one] == entry[end][other] for end in ("from_lane", "to_lane")],
        [PARTING, MERGING],
        CROSSING,
    )
    start, end = _extents(paths, one, other, kind, mirror)
    # Of foes whose paths never touch, only one that has yet to pass its waiting point holds the other up.
    apart = np.isnan(start)
    start[apart], end[apart] = 0.0, np.where(entry["waits_inside"][one], paths.split[one], -FAR)[apart]
    waits = yields[with_lanes] & entry["waits_inside"][one] & (kind != PARTING) & (end >= paths.split[one])
    start = np.where(waits, np.maximum(start, paths.split[one]), start)
    offset = np.where(kind == MERGING, paths.length[one] - paths.length[other], 0.0)

    def concerns(part: int) -> Numbers:
        """The pairs for which a vehicle on that part of the first path has to do with the zone."""
        return (parts[1][one] >= 0) & ((end > paths.split[one]) | waits) if part else ~waits

    owners, tables = [], []
    for part, foe_part in ((0, 0), (0, 1), (1, 0), (1, 1)):
        holds_up = ~apart | (entry["waits_inside"][other] & ~waits[mirror] & (foe_part == 0))
        rows = np.flatnonzero(concerns(part) & concerns(foe_part)[mirror] & holds_up)
        shift, foe_shift = part * paths.split[one[rows]], foe_part * paths.split[other[rows]]
        zones = np.zeros(len(rows), Zone.dtype)
        zones["foe_lane"], zones["kind"] = parts[foe_part][other[rows]], kind[rows]
        zones["start"], zones["offset"] = start[rows] - shift, offset[rows] - shift + foe_shift
        zones["foe_start"], zones["foe_end"] = start[mirror[rows]] - foe_shift, end[mirror[rows]] - foe_shift
        zones["foe_start"][apart[rows]] = FAR
        zones["foe_end"][apart[rows]] = paths.split[other[rows]][apart[rows]]
        zones["waits_for_foe"], zones["foe_waits"] = waits[rows], waits[mirror[rows]]
        owners.append(parts[part][one[rows]])
        tables.append(zones)
    return np.concatenate(owners), np.concatenate(tables, dtype=Zone.dtype)


def _extents(
    paths: Paths, one: Numbers, other: Numbers, kind: Numbers, mirror: Numbers
) -> tuple[Numbers, Numbers]:
    """Where each zone starts and ends along the first path; NaN if the paths never touch."""
    start, end = np.zeros(len(one)), paths.length[one]
    rows = np.flatnonzero((kind == CROSSING) & (one < other))
    centre, angle = np.full((2, len(one)), np.nan)
    centre[rows], centre[mirror[rows]], angle[rows] = paths.crossings(one[rows], other[rows])
    angle[mirror[rows]] = angle[rows]
    # Two lanes overlap for longer, the more obliquely they cross: test_where_a_crossing_ends.
    rows, sine = kind == CROSSING, np.maximum(np.abs(np.sin(angle)), _SHALLOWEST)
    half, corner = 0.5 * paths.width[other] / sine, 0.5 * paths.width[one] * np.abs(np.cos(angle)) / sine
    start[rows], end[rows] = np.maximum(centre - half, 0.0)[rows], (centre + half + corner)[rows]
    rows = kind == MERGING
    start[rows] = end[rows] - paths.together(one[rows], other[rows], at_end=True)
    rows = kind == PARTING
    end[rows] = paths.together(one[rows], other[rows], at_end=False)
    # Nobody passes a turner whose waiting point is on that stretch: test_how_far_a_turner_is_followed.
    rows &= paths.split[one] < end
    end[rows] = np.minimum(paths.length[one], paths.length[other])[rows]
    return start, end


def _zone_sets(lanes: NDArray[Any], owners: Numbers, zones: NDArray[Any]) -> dict[str, NDArray[Any]]:
    words, bits = (
        lanes[name][zones["foe_lane"]].astype(np.int64) for name in ("occupancy_word", "occupancy_bit")
    )
    keys = owners.astype(np.int64) << 32 | words
    _, order = np.unique(keys << 6 | bits, return_index=True)
    _, firsts = np.unique(keys[order], return_index=True)
    sets = np.zeros(len(firsts), ZoneSet.dtype)
    sets["lanes"] = np.bitwise_or.reduceat(1 << bits[order], firsts)
    sets["word"], sets["first_zone"] = words[order][firsts], firsts
    lanes["first_zone_set"], lanes["zone_set_count"] = spans(owners[order][firsts], len(lanes))
    return {"zones": zones[order], "zone_sets": sets}
