"""Tables of trips and counts, against what plain `sumo` then drives and against figures worked by hand."""

import csv
import xml.etree.ElementTree as ET
from collections import Counter
from itertools import pairwise

import pytest

from tests.support.plain_sumo import plain_run
from trafficenvs import InputError, Scenario
from trafficenvs.cli import main
from trafficenvs.scenario.importers import import_network

CROSS, ARTERIAL = (Scenario.load(name).net_file for name in ("cross", "arterial"))
TURNS = """from,to,count
west-centre,centre-east,400
west-centre,centre-north,100
north-centre,centre-south,250
"""
TURN_FLOWS = {
    ("car", "west-centre", "centre-east", 0, None): 400,
    ("car", "west-centre", "centre-north", 0, None): 100,
    ("car", "north-centre", "centre-south", 0, None): 250,
}


def imported(tmp_path, table, net=CROSS, **options):
    (file := tmp_path / "table.csv").write_bytes(table if isinstance(table, bytes) else table.encode())
    return import_network(net, tmp_path / "out", table=file, **options)


def flows(path):
    """Vehicles an hour by type, first road, last road, begin and end."""
    found = Counter()
    for flow in ET.parse(path.with_suffix(".rou.xml")).iter("flow"):
        roads = flow[0].get("edges").split() if len(flow) else (flow.get("from"), flow.get("to"))
        period = float(flow.get("begin")), float(flow.get("end")) if "end" in flow.attrib else None
        found[flow.get("type"), roads[0], roads[-1], *period] += 3600 * float(flow.get("period")[4:-1])
    return {key: round(value, 1) for key, value in found.items()}


def fit(path):
    with (path.parent / "fit.csv").open() as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "table",
    [
        TURNS,
        TURNS.replace("from,to", "Origin,Destination"),
        TURNS.upper().replace(",", ";").replace("400", "400,0").encode("utf-16"),
        "Survey of 3 May,,\n\n" + TURNS.replace("count", "Flow (veh/h)") + ",,\nTotal,,750\n",
        ",from_edge,to_edge,Note,vph\n0,west-centre,centre-east,busy,400\n1,'west-centre,centre-north,,100\n"
        "2,north-centre,centre-south,total rain,250\n",
        "\tcentre-east\tcentre-north\tcentre-south\tTotal\nwest-centre\t400\t100\t-\t500\n"
        "north-centre\t\t0\t250\t250\nTotal\t400\t100\t250\t750\n",
        "O/D,east,north,south,Remarks\nwest,400,100,0,busy\nnorth,0,0,250\n",
    ],
    ids=["turns", "trips", "European", "title and total", "pandas", "matrix", "junctions"],
)
def test_one_table_in_many_forms(tmp_path, table):
    assert flows(imported(tmp_path, table)) == TURN_FLOWS


@pytest.mark.parametrize(
    ("titles", "first", "second"),
    [
        ("begin,end,count", "7:00,7:15,30", "7:15,7:30,60"),
        ("Start time,End time,Volume", "7:00:00 AM,7:15:00 AM,30", "7:15:00 AM,7:30:00 AM,60"),
        ("begin,end,veh/h", "25200,26100,120", "26100,27000,240"),
        ("begin (min),end (min),vehicles", "420,435,30", "435,450,60"),
        ("time,cars", "07:00,30", "07:15,60"),
        ("period,count", "7:00 - 7:15,30", "7:15 - 7:30,60"),
    ],
)
def test_periods(tmp_path, titles, first, second):
    turn = "west-centre,centre-east"
    path = imported(tmp_path, f"from,to,{titles}\n{turn},{first}\n{turn},{second}\n")
    key = ("car", "west-centre", "centre-east")
    assert flows(path) == {(*key, 25200, 26100): 120, (*key, 26100, 27000): 240}
    assert (Scenario.load(path).begin, Scenario.load(path).end) == (25200, 27000)


@pytest.mark.parametrize("ends", ["from,to", "origin,destination"])
def test_kinds_of_vehicle_by_row_by_column_or_by_mix(tmp_path, ends):
    turn = "west-centre,centre-east"
    tables = {
        f"{ends},type,count\n{turn},Car,90\n{turn},bus,10\n": None,
        f"{ends},Cars,Buses,Total\n{turn},90,10,100\n": None,
        f"{ends},count\n{turn},100\n": {"car": 9, "bus": 1},
    }
    for index, (table, mix) in enumerate(tables.items()):
        (folder := tmp_path / str(index)).mkdir()
        found = flows(imported(folder, table, mix=mix))
        assert {key[0]: value for key, value in found.items()} == {"car": 90, "bus": 10}


def test_sumo_drives_the_counted_turns_and_vehicles_carry_on_from_one_junction_to_the_next(tmp_path):
    turns = {
        ("r1c0-r1c1", "r1c1-r1c2"): 500,
        ("r1c0-r1c1", "r1c1-r2c1"): 100,
        ("r0c1-r1c1", "r1c1-r1c2"): 100,
        ("r1c1-r1c2", "r1c2-r1c3"): 450,
        ("r1c1-r1c2", "r1c2-r2c2"): 150,
        ("r1c1-r1c2", "r1c2-r0c2"): 0,
    }
    table = "from,to,count\n" + "".join(f"{one},{other},{count}\n" for (one, other), count in turns.items())
    path = imported(tmp_path, table, ARTERIAL, duration=4 * 3600)
    plain_run(path, "--vehroute-output", tmp_path / "routes.xml")
    routes = [route.get("edges").split() for route in ET.parse(tmp_path / "routes.xml").iter("route")]
    driven = Counter(turn for route in routes for turn in pairwise(route))
    for turn, count in turns.items():
        assert driven[turn] == pytest.approx(4 * count, abs=4 * (4 * count) ** 0.5)
    assert sum("r1c1-r1c2" in (route[0], route[-1]) for route in routes) < 0.05 * len(routes)
    assert [float(row["planned"]) for row in fit(path)] == list(turns.values())


def test_counts_that_contradict_each_other_are_reported(tmp_path):
    table = "from,to,count\nwest-centre,,100\nwest-centre,centre-east,400\n"
    with pytest.warns(UserWarning, match=r"1 of 2 .* line 3: 100 vehicles an hour for 400, a GEH of 18\.97"):
        path = imported(tmp_path, table)
    assert [row["read_as"] for row in fit(path)] == ["road count", "turning count"]


def test_districts_share_their_trips_by_weight(tmp_path):
    (districts := tmp_path / "districts.xml").write_text(
        '<additional><taz id="1"><tazSource id="west-centre" weight="3"/><tazSource id="north-centre" '
        'weight="1"/></taz><taz id="2" edges="centre-east"/></additional>'
    )
    found = flows(imported(tmp_path, "origin,destination,trips\n1,2,400.5\n", districts=districts))
    assert sum(found.values()) == pytest.approx(400.5, abs=0.1)
    assert found["car", "west-centre", "centre-east", 0, None] == pytest.approx(300, abs=40)


@pytest.mark.parametrize(
    ("table", "message"),
    [
        (TURNS.replace("north-centre", "nord-centre"), "Line 4: Unknown road or junction 'nord-centre'. Did"),
        (TURNS + "centre-east,centre-west,5\n", "Line 5: centre-east does not lead into centre-west"),
        (TURNS + "west-centre,centre-west,5\n", "Line 5: car traffic cannot turn from west-centre"),
        (TURNS + "west-centre,centre-east,5\n", "Lines 2 and 5 both count west-centre to centre-east"),
        (TURNS + "east-centre,centre-west,\n", "Line 5 has no figure"),
        (TURNS + "east-centre,centre-west,-3\n", "Line 5: -3 vehicles an hour"),
        (TURNS + "east-centre,centre-west,many\n", "Line 5: .* 'many' is not a number"),
        (TURNS.replace("count", "count (veh/day)"), "The unit of"),
        (TURNS.replace("count", "count,day").replace("400", "400,Monday"), "'day' is not understood"),
        ("origin,destination,count\ncentre-east,west-centre,5\n", "Line 2: no car can drive"),
        ("origin,destination,count\ncentre,centre,5\n", "Line 2: no car can drive"),
        ("road,count\ncentre,5\n", "Line 2: centre is not a road"),
        ("road,type,count\nwest-centre,tram,5\n", "Line 2: Unknown vehicle 'tram'"),
        ("road,begin,end,count\nwest-centre,700,800,5\n", "could be seconds, minutes or hours"),
        ("road,begin,end,count\nwest-centre,23:45,0:00,5\n", "Past midnight"),
        ("road,begin,end,flow\nwest-centre,7:00,7:15,5\n", "could be vehicles in each period, or an hour"),
        ("road,time,count\nwest-centre,7:00,5\n", "needs a column end"),
        ("road,count\nwest-centre,0\n", "No vehicle is counted"),
        ("west-centre,centre-east,400\n", "It has no header"),
        ("", "It has no header"),
    ],
)
def test_a_bad_table_is_refused_and_nothing_is_written(tmp_path, table, message):
    with pytest.raises(InputError, match=f"table.csv: .*{message}"):
        imported(tmp_path, table)
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (TURNS, {"demand": 100}, "demand is for made-up traffic"),
        ("road,cars\nwest-centre,5\n", {"mix": {"bus": 1}}, "mix does not apply"),
        ("road,period,count\nwest-centre,7:00-8:00,5\n", {"duration": 60}, "duration does not apply"),
    ],
)
def test_an_option_that_the_table_overrules_is_refused(tmp_path, table, options, message):
    with pytest.raises(InputError, match=message):
        imported(tmp_path, table, **options)


def test_the_command_reports_the_fit(tmp_path, capsys):
    (table := tmp_path / "turns.csv").write_text(TURNS)
    main(["import", str(CROSS), str(table), "-o", str(tmp_path / "out")])
    assert "3 of 3 turning counts are matched with a GEH below 5" in capsys.readouterr().out


def test_a_map_keeps_footways_for_its_pedestrians_and_bicycles(tmp_path, pytestconfig):
    village, folder = pytestconfig.rootpath / "examples" / "village.osm", tmp_path / "out"
    main(["import", str(village), "-o", str(folder), "--pedestrians", "400", "--bicycles", "200"])
    run = plain_run(folder / "out.sumocfg")
    assert int(run.totals["persons"]["loaded"]) == pytest.approx(400, abs=80)
    assert sum(trip["vType"] == "bicycle" for trip in run.trips) == pytest.approx(200, abs=57)
    assert 'function="crossing"' in (folder / "out.net.xml").read_text()
