"""Words together, and the files that SUMO rejects."""

import xml.etree.ElementTree as ET

import numpy as np
import pytest

from tests.scenario.vocabulary.trials import Trial, check, flow, load, quick_only, stop, trip, vehicle
from tests.support.plain_sumo import plain_run
from tests.support.traffic import run, started
from trafficenvs import UnsupportedError

ROUTES = '<route id="short" edges="ab"/><route id="long" edges="ab bu uc cd"/><route id="far" edges="vw wx"/>'
TYPES = "".join(
    f'<vType id="{name}" maxSpeed="{top}" sigma="0" speedDev="0"/>'
    for name, top in (("a", 3), ("b", 5), ("c", 10))
)
BUS_TYPE = '<vType id="bus" vClass="bus" sigma="0"/>'
BUS = BUS_TYPE + '<busStop id="s" lane="bc_0" startPos="60" endPos="100"/>'
PLATFORM = BUS_TYPE + '<busStop id="s" lane="wc_0" SPAN/>'
BUSES_AND_CARS = flow('period="37" type="bus"', '<stop busStop="s" duration="10"/>', "wc ce")
BUSES_AND_CARS += flow('period="9"', ends="wc ce", name="g")
SAME_EDGE = 'from="ab" to="ab"'
UNTIL = stop("ab", 100, 'until="50"')
TIMED_ROUTE = f'<route id="r" edges="ab bc">{UNTIL}</route>'
OF_THE_MIX = flow('type="mix" period="65"', ends="ab ab")
BY_CHANCE = {"seeds": 8, "spread": 0.12}


def vehicles(count, attributes="", gap=20):
    return "".join(vehicle("ab", attributes=attributes, name=f"v{n}", depart=gap * n) for n in range(count))


def in_interval(attributes, **arguments):
    return Trial(f'<interval begin="100" end="200">{flow(attributes)}</interval>', **arguments)


def mix(text, **arguments):
    return Trial(TYPES + text + OF_THE_MIX, **BY_CHANCE, **arguments)


RUN = {
    "via, there and back": Trial(trip('via="bc"', ends=SAME_EDGE), spread=0.04),
    "via, twice round": Trial(trip('via="bu za bc za bu"'), spread=0.04),
    "via its own ends": Trial(trip('via="ab bc bc cd"')),
    "via, with stops at the ends": Trial(trip('via="bu"', stop("ab") + stop("cd"))),
    "via, after a jam has formed": Trial(
        vehicle("bc", stop("bc", 30, 'until="900"')) + flow('begin="300" period="30" via="za"', ends="cz cd"),
        spread=0.05,
    ),
    "a trip by its stops": Trial(trip("", stop("bu") + stop("cd"), ends="")),
    "a trip that names a route": Trial(ROUTES + trip('route="long"', ends='from="vw" to="wx"')),
    "a trip that names a route, via": Trial(ROUTES + trip('route="long" via="bu"', ends="")),
    "a trip that names a route with stops": Trial(
        f'<route id="r" edges="ab bu uc cd">{stop("bu")}</route>' + trip('route="r"')
    ),
    "a trip that names a distribution": Trial(
        ROUTES + '<routeDistribution id="r" routes="long"/>' + trip('route="r"')
    ),
    "a flow with a route and ends": Trial(ROUTES + flow('route="long" number="2"', ends="ab cd")),
    "a named route beats a child": Trial(ROUTES + vehicle("vw", attributes='route="long"')),
    "an arrival behind the start": Trial(
        trip('departPos="150" arrivalPos="-100"', ends=SAME_EDGE), spread=0.04
    ),
    "the same with no way round": Trial(trip('departPos="150" arrivalPos="20"', ends='from="vw" to="vw"')),
    "the same on a given route": Trial(vehicle("ab", attributes='departPos="150" arrivalPos="20"')),
    "a start before the lane": Trial(vehicle(attributes='departPos="-900"')),
    "a trip's stop behind its start": Trial(
        trip('departPos="100" departSpeed="0"', stop("ab", 50)), spread=0.04
    ),
    "a trip's stop behind the last": Trial(trip("", stop("bc", 150) + stop("bc", 50)), spread=0.04),
    "a trip's arrival behind its stop": Trial(
        trip('arrivalPos="20"', stop("cd", 50)).replace("cd", "bc"), spread=0.04
    ),
    "a vehicle's arrival behind its stop": Trial(vehicle("ab bc", stop(), 'arrivalPos="20"')),
    "stops on a route that repeats": Trial(
        f'<route id="r" edges="ab bc cz za" repeat="2">{stop()}</route>'
        '<vehicle id="v" depart="0" route="r"/>',
        spread=0.04,
    ),
    "an arrival behind a stop, with via": Trial(
        trip('via="ab" arrivalPos="20"', stop(), 'from="ab" to="bc"')
    ),
    "an arrival behind a stop on its one edge": Trial(trip('arrivalPos="20"', stop("ab"), SAME_EDGE)),
    "a stop at the very start": Trial(vehicle("ab bc", stop("ab", 2))),
    "a stop just after the start": Trial(vehicle("ab bc", stop("ab", 12))),
    "a stop at a lane's end": Trial(vehicle("ab bc", '<stop lane="ab_0" duration="20"/>')),
    "a stop at the route's end": Trial(vehicle("ab", '<stop lane="ab_0" duration="20"/>')),
    "a stop without a time": Trial(vehicle("ab bc", stop(attributes=""))),
    "a stop on the other lane": Trial(vehicle("vw wx", '<stop lane="wx_1" endPos="99" duration="20"/>')),
    "a stop in short steps": Trial(
        vehicle("ab bc", stop(attributes='duration="7.3"')), options="step-length=0.1"
    ),
    "stops close together": Trial(
        vehicle("ab", "".join(stop("ab", end) for end in (50, 70, 90, 170)), 'type="bus"'), BUS
    ),
    "dawdling between stops": Trial(
        flow('period="60"', stop("ab") + stop("bc")),
        types='<vType id="DEFAULT_VEHTYPE" vClass="bus" sigma="1"/>',
        seeds=3,
        spread=0.06,
    ),
    "buses queue for a platform": Trial(
        flow('period="9" end="200" type="bus"', '<stop busStop="s" duration="30"/>'), BUS, spread=0.04
    ),
    "a platform in the queue at a light": Trial(
        BUSES_AND_CARS, PLATFORM.replace("SPAN", 'startPos="100" endPos="185"'), net="signal", spread=0.04
    ),
    "a platform up to the light": Trial(
        BUSES_AND_CARS, PLATFORM.replace("SPAN", 'startPos="170"'), net="signal", spread=0.04
    ),
    "a stop at the light": Trial(
        flow('period="37"', '<stop lane="wc_0" duration="10"/>', "wc ce"), net="signal"
    ),
    "a platform where buses enter": Trial(
        '<route id="r" edges="ab bc"><stop busStop="s" duration="25"/></route>'
        + flow('period="10" end="100" type="bus" route="r"', ends=""),
        BUS_TYPE + '<busStop id="s" lane="ab_0" endPos="40"/>',
        spread=0.06,
    ),
    "its own stop before its route's": Trial(
        f'<vehicle id="v" depart="0">{stop("ab")}<route edges="ab bc">{stop()}</route></vehicle>'
    ),
    "a flow of no vehicles keeps no order": Trial(flow('begin="100" end="100" period="5"') + trip()),
    "a level crossing with no trains": Trial(
        flow('period="3"', ends="wc ce") + flow('period="5"', ends="ec cw", name="g"), net="level crossing"
    ),
    "a flow's timetable": Trial(flow('begin="20" period="100"', UNTIL)),
    "a flow's timetable, begun late": Trial(flow('begin="20" period="100"', UNTIL), options="begin=100"),
    "a flow's timetable, scaled": Trial(
        flow('begin="20" end="300" period="200"', UNTIL), options="scale=2", spread=0.04
    ),
    "a flow's timetable, scaled and begun late": Trial(
        flow('begin="3" end="200" period="90"', UNTIL), options="scale=2 begin=26", spread=0.04
    ),
    "a random flow's timetable": Trial(flow('probability="0.05"', UNTIL), **{**BY_CHANCE, "spread": 0.2}),
    "a route's timetable": Trial(
        TIMED_ROUTE + flow('begin="20" period="100" route="r"', stop(attributes='until="150"'), "")
    ),
    "a route's timetable, for a vehicle": Trial(TIMED_ROUTE + '<vehicle id="v" depart="70" route="r"/>'),
    "a departSpeed above the driver's own": Trial(
        flow('period="9" departSpeed="10.5"'), types='<vType id="DEFAULT_VEHTYPE" sigma="0"/>', seeds=3
    ),
    **{
        f"scale {scale} on {name}": Trial(demand, options=f"scale={scale}")
        for scale in (0.25, 1.3, 3)
        for name, demand in {
            "a number": flow('begin="200" end="400" number="5"'),
            "a period and a number": flow('begin="200" period="30" number="5"'),
            "a flow without end": flow('period="70"'),
            "stops and lines": flow('period="90" line="7"', stop()),
        }.items()
    },
    "scale 0.5 on vehicles": Trial(vehicles(10), options="scale=0.5"),
    "scale 3 on vehicles": Trial(vehicles(10), options="scale=3"),
    "scale on a flow begun late": Trial(flow('begin="0" number="5" period="20"'), options="scale=2 begin=30"),
    "scale on a probability": Trial(
        flow('end="300" probability="0.1"'), options="scale=2", seeds=8, spread=0.2
    ),
    "scale on a Poisson number": Trial(
        flow('number="20" period="exp(0.1)"'), options="scale=2", seeds=8, spread=0.2
    ),
    "scale on a type's scale": Trial(
        '<vType id="k" scale="2" sigma="0" speedDev="0"/>' + flow('type="k" period="90"'), options="scale=1.5"
    ),
    "a drawn type's scale": Trial(
        TYPES.replace('id="c"', 'id="c" scale="3"')
        + '<vTypeDistribution id="mix" vTypes="b c"/>'
        + vehicles(12, 'type="mix"', 45),
        **BY_CHANCE,
    ),
    "a drawn type's scale in a flow": Trial(
        TYPES
        + '<vType id="d" refId="c" scale="3"/><vTypeDistribution id="mix" vTypes="b d"/>'
        + flow('type="mix" probability="0.05"', ends="ab ab"),
        seeds=12,
        spread=0.2,
    ),
    "stops on its own route that repeats": Trial(
        f'<vehicle id="v" depart="0"><route edges="ab bc cz za" repeat="2">{stop()}</route></vehicle>',
        spread=0.04,
    ),
    "a Poisson number, begun late": Trial(
        flow('begin="0" number="30" period="exp(0.1)"'), options="begin=200", seeds=12, spread=0.25
    ),
    "an interval cuts a number": in_interval('period="10" number="30"'),
    "an interval cuts a probability": in_interval('probability="0.2" number="300"', seeds=8, spread=0.2),
    "an interval spares a Poisson number": in_interval('period="exp(0.1)" number="25"', seeds=8, spread=0.2),
    "an interval, and the flow's own times": in_interval('period="25" begin="50" end="300"'),
    "an interval, scaled": in_interval('period="20" number="30"', options="scale=2"),
    "an interval of other things": Trial(
        '<interval begin="100" end="200">' + TYPES + trip('type="a"') + "</interval>"
    ),
    "an interval in an additional file": Trial(
        "", '<interval begin="9" end="99">' + flow('number="3"') + "</interval>"
    ),
    "weights on references": mix(
        '<vTypeDistribution id="mix"><vType refId="a" probability="9"/>'
        '<vType refId="c" probability="1"/></vTypeDistribution>'
    ),
    "types nested by name": mix(
        '<vTypeDistribution id="n" vTypes="a b" probabilities="50 50"/>'
        '<vTypeDistribution id="mix" vTypes="c n" probabilities="3 1"/>'
    ),
    "types nested by reference": mix(
        '<vTypeDistribution id="n" vTypes="a b" probabilities="50 50"/><vTypeDistribution id="mix">'
        '<vType refId="n"/><vType refId="c"/></vTypeDistribution>'
    ),
    "a distribution as the default type": Trial(
        TYPES + '<vTypeDistribution id="DEFAULT_VEHTYPE" vTypes="a"/>' + trip(), types=""
    ),
    "a member of a distribution by number": Trial(
        '<routeDistribution id="r"><route edges="ab"/><route edges="vw"/></routeDistribution>'
        '<vehicle id="v" depart="0" route="r#1"/>'
    ),
    "an include among types": mix(
        '<vTypeDistribution id="mix" vTypes="c"><include href="sub/a.xml"/></vTypeDistribution>',
        files={"sub/a.xml": '<vType id="d" refId="a" probability="3"/>'},
    ),
    "an include of a stop": Trial(vehicle("ab bc", '<include href="a.xml"/>'), files={"a.xml": stop()}),
    "includes within includes": Trial(
        '<interval begin="9" end="99"><include href="sub/a.xml"/></interval>',
        files={"sub/a.xml": '<routes><include href="b.xml"/></routes>', "sub/b.xml": flow('number="3"')},
    ),
    "an include of phases": Trial(
        vehicle("wc ce"),
        '<tlLogic id="c" type="static" programID="1"><phase state="Grr" duration="60"/>'
        '<include href="a.xml"/></tlLogic>',
        net="signal",
        files={"a.xml": '<phase state="rGG" duration="60"/>'},
    ),
    "times in days": Trial(
        flow('begin="1:00:01:00" end="1:00:05:00" period="0:00:30"', stop(attributes='duration="0:00:09"')),
        options="begin=1:00:00:00 end=87000",
    ),
}
REJECTED = {
    "a stop off the route": Trial(vehicle("ab bc", stop("cd"))),
    "stops out of order": Trial(vehicle("ab bc", stop("bc", 150) + stop("bc", 50))),
    "a stop behind the start": Trial(vehicle("ab bc", stop("ab", 50), 'departPos="100"')),
    "a stop before the route's own": Trial(
        f'<route id="r" edges="ab bc">{stop()}</route>'
        f'<vehicle id="v" depart="0" route="r">{stop("ab")}</vehicle>'
    ),
    "a stop that via leaves out": Trial(trip('via="bu"', stop("uc"))),
    "a stop behind a start that counts from the end": Trial(trip('departPos="-20"', stop("ab", 50))),
    "a platform in a route file": Trial(BUS + vehicle("ab bc", '<stop busStop="s" duration="9"/>')),
    "a negative probability": Trial('<vType id="k" probability="-1"/>' + trip()),
    "a max-gap that is no number": Trial(
        vehicle("wc ce"),
        '<tlLogic id="c" type="actuated" programID="1"><param key="max-gap" value="x"/>'
        '<phase state="GGG" duration="9"/></tlLogic>',
        net="signal",
    ),
    "a timetable that repeats without a cycleTime": Trial(
        f'<route id="r" edges="ab bc cz za" repeat="1">{UNTIL}</route><vehicle id="v" depart="0" route="r"/>'
    ),
    "stops out of order, with via": Trial(trip('via="bc"', stop("bc", 150) + stop("bc", 50))),
    "an arrival behind a stop, and no way round": Trial(trip('arrivalPos="20"', stop("cd"))),
    "a stop on a bus lane": Trial(vehicle("pq", stop("pq"))),
    "a stop that ends before it starts": Trial(vehicle("ab", stop("ab", 50, 'startPos="80" duration="9"'))),
    "a stop of negative duration": Trial(vehicle("ab", stop("ab", 50, 'duration="-5"'))),
    "two platforms of one name": Trial(trip(), '<busStop id="s" lane="ab_0"/>' * 2),
    "a departure from a bus lane": Trial(vehicle("pq", attributes='departLane="0"')),
    "a departure above the limit": Trial(vehicle(attributes='departSpeed="10.5"')),
    "a departure above the top speed": Trial(vehicle(attributes='departSpeed="60"'), types=""),
    "a vehicle with only ends": Trial('<vehicle id="v" depart="0" from="ab" to="cd"/>'),
    "a vehicle with two routes": Trial(vehicle("ab", '<route edges="vw"/>')),
    "a trip with only a route": Trial(ROUTES + trip('route="long"', ends="")),
    "a trip that holds a route": Trial(trip("", '<route edges="ab"/>')),
    "a route that is only a reference": Trial(ROUTES + '<route id="r" refId="long"/>' + trip()),
    "a member of a distribution by id": Trial(
        '<routeDistribution id="d"><route id="r" edges="ab"/></routeDistribution>'
        '<vehicle id="v" depart="0" route="r"/>'
    ),
    "a type and a distribution of one name": Trial(TYPES + '<vTypeDistribution id="a" vTypes="b"/>' + trip()),
    "a distribution defined in another": Trial(
        TYPES + '<vTypeDistribution id="mix"><vTypeDistribution id="n" vTypes="a"/><vType id="d"/>'
        "</vTypeDistribution>" + OF_THE_MIX
    ),
    "the default type twice": Trial('<vType id="DEFAULT_VEHTYPE"/>' + trip()),
    "the default type after its use": Trial(trip() + '<vType id="DEFAULT_VEHTYPE"/>', types=""),
    "a sigma above 1": Trial('<vType id="k" sigma="2"/>' + trip()),
    "an id with a space": Trial(vehicle(name="a b")),
    "the id of a flow's vehicle": Trial(vehicle(name="f.1") + flow('period="5"')),
    "minutes and seconds": Trial(vehicle(depart="1:02")),
    "a number as Python writes it": Trial(vehicle(depart="1_0")),
    "an interval without a begin": Trial('<interval end="99">' + flow('period="9"') + "</interval>"),
}


@pytest.mark.parametrize("name", quick_only(RUN, ("stops close together", "an interval cuts a number")))
def test_both_engines_give_sumos_result(tmp_path, name):
    assert check(RUN[name], RUN[name].write(tmp_path)) is not None


@pytest.mark.parametrize(
    "name", quick_only(REJECTED, ("a stop off the route", "a departure from a bus lane"))
)
def test_what_sumo_rejects_is_rejected(tmp_path, name):
    assert check(REJECTED[name], REJECTED[name].write(tmp_path)) is None


def test_a_nested_route_distribution_is_drawn_once_for_the_whole_run(tmp_path):
    inner = '<routeDistribution id="inner" routes="short long" probabilities="3 1"/>'
    path = Trial(
        ROUTES
        + inner
        + '<routeDistribution id="r" routes="inner far"/>'
        + flow('route="r" period="9" end="300"', ends="")
    ).write(tmp_path)
    assert len({trip["arrivalLane"][:2] for trip in plain_run(path).trips}) == 2
    routes = [set(load(path).departures(np.random.default_rng(seed)).table["route"]) for seed in range(200)]
    assert all(drawn in ({0, 2}, {1, 2}) for drawn in routes)
    assert routes.count({0, 2}) == pytest.approx(150, abs=20)


@pytest.mark.parametrize(
    ("types", "options"),
    [("", "scale=4"), ('<vType id="DEFAULT_PEDTYPE" vClass="pedestrian" scale="2"/>', "scale=2")],
)
def test_scale_multiplies_persons(tmp_path, types, options):
    persons = '<personFlow id="p" begin="0" end="100" period="10"><walk from="vw" to="vw"/></personFlow>'
    scenario = load(Trial(trip() + persons, types, options).write(tmp_path))
    files = scenario.sumo_files(scenario.departures(np.random.default_rng(0)), tmp_path)
    listed = [text for option, paths in files.items() for text in (f"--{option}", ",".join(map(str, paths)))]
    (empty := tmp_path / "empty.sumocfg").write_text("<configuration/>")
    plain_run(empty, *listed, "--personinfo-output", tmp_path / "persons.xml")
    assert len(ET.parse(tmp_path / "persons.xml").findall("personinfo")) == 40


@pytest.mark.slow
def test_a_file_named_by_a_rewritten_additional_file_is_found(tmp_path):
    sign = vehicle("ab") + '<variableSpeedSign id="s" lanes="ab_0" file="sub/steps.xml"/>'
    path = Trial("", sign, files={"sub/steps.xml": '<vss><step time="0" speed="2"/></vss>'}).write(tmp_path)
    with started(path, demand_scale=2) as traffic:
        assert run(traffic)["travel_time"] == pytest.approx(
            plain_run(path, "--scale", 2).mean("duration", "departDelay")
        )


@pytest.mark.parametrize("option", ["mesosim=true", "load-state=state.xml"])
def test_options_that_no_engine_can_score_are_refused(tmp_path, option):
    with pytest.raises(UnsupportedError, match=option.partition("=")[0]):
        load(Trial(trip(), options=option).write(tmp_path))
