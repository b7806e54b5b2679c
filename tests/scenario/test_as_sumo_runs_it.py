"""Whatever `sumo -c` runs means the same on our SUMO engine. The native one runs it, or says why not."""

import gzip
import shutil

import pytest

from tests.support.plain_sumo import plain_run
from tests.support.traffic import assert_same_as_plain_sumo, run, started
from trafficenvs import UnsupportedError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_scenario

NODES = """<node id="c" x="0" y="0" type="traffic_light"/><node id="w" x="-150" y="0"/>
    <node id="e" x="150" y="0"/><node id="n" x="0" y="150"/><node id="s" x="0" y="-150"/>"""
EDGES = "".join(f'<edge id="{a}{b}" from="{a}" to="{b}" numLanes="2"/>' for a, b in ("wc", "ce", "nc", "cs"))
CARS = '<flow id="we" from="wc" to="ce" end="100" period="4"/>'
CARS += '<flow id="ns" from="nc" to="cs" end="100" period="6"/>'
PLAN = '<tlLogic id="c" type="static" programID="mine" offset="7">{}</tlLogic>'
RAIL = """<edge id="r1" from="a" to="x" allow="rail"/><edge id="r2" from="x" to="b" allow="rail"/>"""
RAIL_NODES = '<node id="a" x="-500" y="400"/><node id="x" x="0" y="400" type="rail_signal"/>'
RAIL_NODES += '<node id="b" x="500" y="400"/>'
TRIP = '<trip id="t" depart="0" from="wc" to="ce" {}>{}</trip>'


def typed(attributes, children=""):
    return {"demand": f'<vType id="DEFAULT_VEHTYPE" {attributes}>{children}</vType>' + CARS}


def crossing(folder, **changes):
    return build_scenario(folder, **{"nodes": NODES, "edges": EDGES, "demand": CARS, "end": 120, **changes})


def check(path, refusal=None):
    with started(path) as traffic:
        metrics = run(traffic)
        teleport = [] if "time-to-teleport" in traffic.scenario.options else ["--time-to-teleport", -1]
        plain = plain_run(path, "--seed", traffic.sumo_seeds[0], *teleport)
    assert metrics["scheduled"]
    assert_same_as_plain_sumo(metrics, plain)
    if refusal:
        with pytest.raises(UnsupportedError, match=refusal), started(path, "native"):
            pass
    else:
        with started(path, "native") as traffic:
            native = run(traffic)
        assert native["scheduled"] == metrics["scheduled"]
        assert native["travel_time"] == pytest.approx(metrics["travel_time"], rel=0.15)


FEATURES = {
    "short steps": ({"options": {"step-length": 0.2}}, None),
    "no end": ({"end": None}, None),
    "left-hand": ({"netconvert_options": ["--lefthand"]}, None),
    "no internal lanes": ({"netconvert_options": ["--no-internal-links"]}, None),
    "actuated": ({"netconvert_options": ["--tls.default-type", "actuated"]}, None),
    "vehicles in an additional file": ({"additional": TRIP.format("", "")}, None),
    "via": ({"demand": TRIP.format('via="wc"', "")}, None),
    "default options": ({"options": {"default.departspeed": 0, "default.departlane": "first"}}, None),
    "empty pavements": ({"netconvert_options": ["--sidewalks.guess", "--crossings.guess"]}, None),
    "pedestrians": (
        {
            "netconvert_options": ["--sidewalks.guess", "--crossings.guess"],
            "demand": CARS
            + '<personFlow id="p" begin="0" end="60" period="5"><walk from="wc" to="ce"/></personFlow>',
        },
        None,
    ),
    "rail": (
        {
            "nodes": NODES + RAIL_NODES,
            "edges": EDGES + RAIL,
            "demand": CARS + '<trip id="train" type="DEFAULT_RAILTYPE" depart="0" from="r1" to="r2"/>',
        },
        "rail",
    ),
    "sublanes": ({"options": {"lateral-resolution": 0.8}}, "sublane"),
    "ballistic": ({"options": {"step-method.ballistic": "true"}}, "ballistic"),
    "teleports": ({"options": {"time-to-teleport": 10}}, None),
    "slow lane changes": ({"options": {"lanechange.duration": 2}}, "lanechange.duration"),
    "signals off": ({"options": {"tls.all-off": "true"}}, "tls.all-off"),
    "delay-based": ({"netconvert_options": ["--tls.default-type", "delay_based"]}, "delay_based"),
    "IDM": (typed('carFollowModel="IDM"'), None),
    "EIDM": (typed('carFollowModel="EIDM"'), "EIDM"),
    "nested model": (typed("", "<carFollowing-ACC/>"), "ACC"),
    "red runners": (typed('jmDriveAfterRedTime="3"'), "jmDriveAfterRedTime"),
    "action steps": (typed('actionStepLength="2"'), "action step"),
    "blue light": (typed("", '<param key="has.bluelight.device" value="true"/>'), "bluelight"),
    "arrival speed": ({"demand": TRIP.format('arrivalSpeed="0"', "")}, "arrivalSpeed"),
    "parking": ({"demand": TRIP.format("", '<stop lane="ce_0" duration="9" parking="true"/>')}, "parking"),
    "junction ends": (
        {
            "demand": '<trip id="t" depart="0" fromJunction="w" toJunction="e"/>',
            "options": {"junction-taz": "true"},
        },
        None,
    ),
    "districts": (
        {
            "additional": '<taz id="a" edges="wc"/><taz id="b" edges="ce"/>',
            "demand": '<trip id="t" depart="0" fromTaz="a" toTaz="b"/>',
        },
        None,
    ),
    "districts beside roads": (
        {
            "additional": '<taz id="a" edges="nc"/><taz id="b" edges="cs"/>',
            "demand": TRIP.format('fromTaz="a" toTaz="b"', ""),
        },
        None,
    ),
    "speed sign": (
        {
            "additional": '<variableSpeedSign id="v" lanes="wc_0">'
            '<step time="9" speed="3"/></variableSpeedSign>'
        },
        None,
    ),
}


QUICK = ("short steps", "left-hand", "pedestrians", "rail")


@pytest.mark.parametrize(
    "name", [pytest.param(x, marks=[] if x in QUICK else pytest.mark.slow) for x in FEATURES]
)
def test_feature(tmp_path, name):
    changes, refusal = FEATURES[name]
    check(crossing(tmp_path / "feature", **changes), refusal)


def test_files_as_users_keep_them(tmp_path):
    built = Scenario.load(crossing(tmp_path / "built"))
    folder = tmp_path / "Mes données 路"
    (folder / "sub dir").mkdir(parents=True)
    (folder / "sub dir/réseau.net.xml.gz").write_bytes(gzip.compress(built.net_file.read_bytes()))
    lights = len(built.network.programs[0].phases[0].state)
    plan = f'<phase duration="20" state="{"r" * lights}"/><phase duration="25" state="{"g" * lights}"/>'
    files = {
        "types.add.xml": '<additional><vType id="é" length="7"/>'
        '<include href="sub dir/plan.xml"/></additional>',
        "sub dir/plan.xml": f"<additional>{PLAN.format(plan)}</additional>",
        "loops.add.xml": '<additional><inductionLoop id="l" lane="wc_0" pos="9" '
        'period="9" file="l.xml"/></additional>',
        "a.rou.xml": '<routes><flow id="a" type="é" from="wc" to="ce" '
        'begin="7:00:00" end="7:01:00" period="5"/></routes>',
        "b b.rou.xml": '<routes><trip id="b" from="nc" to="cs" depart="7:00:03"/></routes>',
        "my run.sumocfg": """<configuration><net value="sub dir/réseau.net.xml.gz"/>
            <r v="a.rou.xml, b b.rou.xml"/>
            <additional value="types.add.xml,loops.add.xml"/>
            <time><b value="7:00:00"/><e value="7:02:00"/></time>
            <output><summary-output value="summary.xml"/></output><verbose value="true"/></configuration>""",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    before = sorted(folder.rglob("*"))
    for resample in (False, True):
        with started(folder / "my run.sumocfg", resample=resample, seeds=[0, 1]) as traffic:
            assert run(traffic)["arrived"]
    assert sorted(folder.rglob("*")) == before
    assert (traffic.scenario.begin, traffic.scenario.network.programs[0].offset) == (25200, 7)
    check(shutil.copytree(folder, tmp_path / "une copie") / "my run.sumocfg")
