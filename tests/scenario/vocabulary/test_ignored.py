"""Each word that the reader lists as ignored changes nothing in SUMO, nor on the native engine."""

import xml.etree.ElementTree as ET

import pytest

from tests.scenario.vocabulary.trials import (
    Trial,
    engine_figures,
    flow,
    load,
    quick_only,
    stop,
    trip,
    vehicle,
)
from tests.support.plain_sumo import plain_run
from trafficenvs import InputError
from trafficenvs.engines.native.support import reasons_against
from trafficenvs.scenario.sumo_xml import vocabulary

ON_BOARD = """color="red" line="7" arrival="9" routeLength="9" personNumber="3" containerNumber="1"
    parkingBadges="a" departPosLat="right" arrivalPosLat="left" fromTaz="z" toTaz="z" """
PLATFORM = 'name="a" color="red" angle="9" lines="7" personCapacity="1" parkingLength="99"'
ATTRIBUTES = {
    "edge": """name="a" priority="9" length="9" type="kind" routingType="a" shape="0,0 9,9" distance="9"
        spreadType="center" crossingEdges="wc" """,
    "lane": """friction="0.2" endOffset="9" customShape="1" type="a" outlineShape="0,0 9,9 0,9"
        acceleration="1" """,
    "connection": """pass="1" contPos="1" allow="bus" disallow="all" speed="1" length="99" shape="0,0 9,9"
        uncontrolled="1" linkIndex2="0" type="a" """,
    "junction": """z="9" shape="0,0 9,9 0,9" name="a" radius="19" customShape="1" rightOfWay="edgePriority"
        fringe="outer" roundabout="0" """,
    "roundabout": 'nodes="a"',
    "tlLogic": 'nodes="c" pos="0,0"',
    "phase": 'name="a" yellow="9" red="9" vehext="9"',
    "vType": """width="3" color="red" guiShape="truck" imgFile="a.png" osgFile="a.obj" height="9" mass="9000"
        emissionClass="Zero/default" personCapacity="9" containerCapacity="9" boardingDuration="9"
        loadingDuration="9" boardingFactor="9" parkingBadges="a" maneuverAngleTimes="10 3 4"
        latAlignment="left"
        minGapLat="2" maxSpeedLat="0.1" lcSublane="9" lcPushy="1" lcPushyGap="0.1" lcAccelLat="0.1"
        lcOpposite="9" lcMaxSpeedLatStanding="0.1" lcMaxSpeedLatFactor="0.1" lcMaxDistLatStanding="0.1"
        lcTurnAlignmentDistance="99" lcLaneDiscipline="9" lcImpatience="1" lcTimeToImpatience="1"
        jmCrossingGap="99" timeToTeleportBidi="1" delta="1" stepping="0.5" """,
    "route": """color="red" exitTimes="9" cost="9" savings="9" routeLength="9" reason="a" replacedOnEdge="wc"
        replacedOnIndex="1" replacedAtTime="9" """,
    "routeDistribution": 'last="0"',
    "vehicle": ON_BOARD + 'from="nc" to="cs" via="ce"',
    "trip": ON_BOARD,
    "flow": ON_BOARD,
    "person": 'color="red" arrival="9" arrivalPos="9"',
    "personFlow": 'color="red" arrival="9" arrivalPos="9"',
    "walk": 'departPos="9" cost="9" routeLength="9" exitTimes="9" started="9" ended="99" waitingTime="9"',
    "personTrip": 'walkFactor="0.5" costs="9" group="a"',
    "stop": 'actType="a" arrival="300" tripId="a" line="7" started="200" ended="400"',
    "busStop": PLATFORM,
    "trainStop": PLATFORM,
    "taz": 'shape="0,0 9,9 0,9" color="red" name="a" center="0,0" fill="1"',
    "tazSource": 'weight="0"',
    "tazSink": 'weight="0"',
    "rerouter": 'pos="9,9"',
    "variableSpeedSign": 'pos="9,9" name="a"',
}
DEFAULTS = {
    "vType": 'laneChangeModel="LC2013" actionStepLength="1"',
    "stop": 'parking="false"',
}
IN_THE_NETWORK = """<location netOffset="9,9" convBoundary="0,0,9,9" origBoundary="0,0,9,9"
    projParameter="!"/>
    <type id="kind" speed="1"><laneType index="0" speed="1"/><meso tauff="9"/></type>
    <prohibition prohibitor="wc->ce" prohibited="nc->cs"/><param key="a" value="b"/><metadata/>"""
LOOP = 'lane="wc_0" pos="50"'
GATES = '<detEntry lane="wc_0" pos="9"/><detExit lane="wc_0" pos="99"/>'
BESIDE_IT = f"""<containerStop id="a" lane="wc_0"><access lane="nc_0" pos="9"/></containerStop>
    <parkingArea id="a" lane="wc_0"><space x="0" y="0"/></parkingArea><chargingStation id="a" lane="wc_0"/>
    <poly id="a" shape="0,0 9,9 0,9"/><poi id="a" x="0" y="0"/>
    <e1Detector id="a" {LOOP} file="a.xml"/><inductionLoop id="b" {LOOP} file="a.xml"/>
    <instantInductionLoop id="c" {LOOP} file="i.xml"/><e2Detector id="d" length="9" {LOOP} file="b.xml"/>
    <laneAreaDetector id="e" length="9" {LOOP} file="b.xml"/>
    <e3Detector id="f" file="e.xml">{GATES}</e3Detector>
    <entryExitDetector id="g" file="e.xml">{GATES}</entryExitDetector>
    <edgeData id="h" file="d.xml"/><laneData id="i" file="d.xml"/><routeProbe id="j" edge="wc" file="p.xml"/>
    <vTypeProbe id="k" period="99" file="v.xml"/><timedEvent type="SaveTLSStates" dest="t.xml"/>"""
OPTIONS = """collision.action=warn collision.mingap-factor=0 tls.delay_based.detector-range=9
    time-to-teleport.ride=1 time-to-teleport.bidi=1 time-to-teleport.railsignal-deadlock=1
    scale-suffix=x threads=1 thread-rngs=64 routing-algorithm=astar device.rerouting.threads=1
    waiting-time-memory=9 keep-after-arrival=9 tls.actuated.show-detectors=true
    emergencydecel.warning-threshold=0.1 pedestrian.model=nonInteracting persontrip.walkfactor=0.1
    person-device.rerouting.period=9 railsignal-moving-block=true railway.max-train-length=9
    ride.stop-tolerance=1 meso-tauff=9 phemlight-year=2020 emissions.volumetric-fuel=true
    device.emissions.probability=0.5
    device.fcd.probability=0.5 device.tripinfo.deterministic=true device.vehroute.deterministic=false
    device.ssm.range=9 device.battery.track-fuel=true device.btsender.probability=0.5
    device.btreceiver.range=9"""
TYPES = '<vType id="DEFAULT_VEHTYPE"/><vType id="slow" maxSpeed="5"/>'
BUSY = {
    "signal": Trial(
        '<routeDistribution id="mix"><route edges="wc ce"/><route edges="wc cn"/></routeDistribution>'
        + flow('route="mix" period="9"', ends="")
        + flow(
            'period="20"', '<stop busStop="a" duration="9"/><stop trainStop="b" duration="9"/>', "nc cs", "g"
        )
        + vehicle("wc ce", stop("ce"))
        + flow('fromTaz="z" toTaz="z" period="50"', ends="", name="h"),
        '<busStop id="a" lane="nc_0" startPos="50" endPos="60"/><trainStop id="b" lane="cs_0"/>'
        '<taz id="z"><tazSource id="nc"/><tazSink id="cs"/></taz>',
        net="signal",
        types=TYPES,
    ),
    "fork": Trial(
        flow('period="3" departLane="random"', ends="vw wx")
        + flow('period="9" departLane="random"', ends="vw ws", name="g")
        + flow('period="40" type="slow"', ends="vw wx", name="h")
        + trip(ends='from="vw" to="ws"'),
        net="fork",
        types=TYPES,
    ),
    "roundabout": Trial(
        flow('period="3"', ends="wa dn") + flow('period="4"', ends="sb aw", name="g"),
        '<rerouter id="r" edges="wa"><interval end="99"><closingLaneReroute id="ab_1"/></interval></rerouter>'
        '<variableSpeedSign id="s" lanes="sb_0"><step time="50" speed="5"/></variableSpeedSign>',
        net="roundabout",
        types=TYPES,
    ),
}


def attributes(text):
    return ET.fromstring(f"<a {text}/>").attrib


def elements(text):
    return ET.fromstring(f"<a>{text}</a>")


def edit(path, change):
    tree = ET.parse(path)
    change(tree.getroot())
    tree.write(path)


def results(path):
    times = ("id", "depart", "arrival", "routeLength", "timeLoss", "waitingTime")
    trips = sorted([trip[name] for name in times] for trip in plain_run(path).trips)
    return trips, engine_figures("native", load(path)).tolist()


def test_every_ignored_word_is_tried():
    for listed, tried in ((vocabulary.IGNORED, ATTRIBUTES), (vocabulary.DEFAULTS_ONLY, DEFAULTS)):
        assert listed == {tag: attributes(text).keys() for tag, text in tried.items()}
    assert {item.tag for item in elements(IN_THE_NETWORK + BESIDE_IT).iter()} - {
        "a"
    } == vocabulary.IGNORED_ELEMENTS
    options = {pair.partition("=")[0] for pair in OPTIONS.split()}
    assert options >= vocabulary.IGNORED_OPTIONS
    assert all(
        any(name.startswith(family) for name in options) for family in vocabulary.IGNORED_OPTION_FAMILIES
    )


@pytest.mark.parametrize("name", quick_only(BUSY, ["signal"]))
def test_ignored_attributes_change_nothing(tmp_path, name):
    def decorate(root):
        for element in root.iter():
            element.attrib |= attributes(
                ATTRIBUTES.get(element.tag, "") + " " + DEFAULTS.get(element.tag, "")
            )

    path = BUSY[name].write(tmp_path)
    before = results(path)
    for kind in ("net", "rou", "add"):
        edit(path.with_suffix(f".{kind}.xml"), decorate)
    assert results(path) == before


def test_ignored_elements_and_options_change_nothing(tmp_path):
    path = BUSY["signal"].write(tmp_path)
    before = results(path)
    edit(path.with_suffix(".net.xml"), lambda root: root.extend(elements(IN_THE_NETWORK)))
    edit(path.with_suffix(".add.xml"), lambda root: root.extend(elements(BESIDE_IT)))
    options = [ET.Element(name, value=value) for name, value in (pair.split("=") for pair in OPTIONS.split())]
    edit(path, lambda root: root.extend(options))
    assert results(path) == before


def test_words_that_sumo_does_not_know_are_skipped_with_a_warning_unless_a_schema_is_declared(tmp_path):
    path = Trial("<batch>" + trip('aside="a"') + "</batch>").write(tmp_path)
    with pytest.warns(UserWarning, match="aside of <trip>"):
        scenario = load(path)
    assert engine_figures("native", scenario)[0] == len(plain_run(path).trips) == 1
    schema = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"
    edit(path.with_suffix(".rou.xml"), lambda root: root.set(schema, "routes_file.xsd"))
    with pytest.raises(InputError, match=r"schema.*'aside'"):
        load(path)


@pytest.mark.parametrize(
    ("trial", "named"),
    [
        (Trial(trip('arrivalSpeed="0"')), "arrivalSpeed"),
        (Trial(trip('via="bu"', ends='fromTaz="a" to="cd"'), '<taz id="a" edges="ab"/>'), "districts"),
        (Trial(trip(), types='<vType id="DEFAULT_VEHTYPE" lcNewRule="1"/>'), "lcNewRule"),
        (Trial(trip(children=stop(attributes='duration="9" parking="true"'))), "parking"),
        (Trial(vehicle(children=stop(":b_0", 1))), "inside junctions"),
        (Trial(trip('departPos="99" arrivalPos="random"', ends='from="ab" to="ab"')), "random arrivals"),
        (Trial(trip('departPos="random"', stop("ab"))), "beyond the first stop"),
        (Trial(vehicle("ab bc", stop() + stop("ab", 50, 'duration="9" index="0"'))), "index"),
        (Trial(vehicle("ab cd", stop("ab", 50, 'duration="9" jump="9"'))), "jump"),
        (Trial(vehicle("ab", stop("cd")), options="ignore-route-errors=true"), "cannot be driven"),
        (Trial(trip(), options="device.rerouting.adaptation-steps=0"), "adaptation-steps"),
    ],
)
def test_what_sumo_knows_and_we_do_not_model_is_named(tmp_path, trial, named):
    assert named in " ".join(reasons_against(load(trial.write(tmp_path))))
