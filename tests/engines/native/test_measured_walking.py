"""The experiments on `sumo` behind the numbers in the pedestrians' rules, run on both engines."""

import tempfile
from contextlib import closing
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from tests.support.engines import make_engine, run, start, vehicles
from tests.support.experiments import EXACT, threshold
from trafficenvs import Scenario
from trafficenvs.engines.native.junctions import right_of_way
from trafficenvs.engines.native.walking import crossings
from trafficenvs.scenario.builders import build_scenario

pytestmark = pytest.mark.slow
ENGINES = ("sumo", "native")
SPEED = 5 / 3.6
STEADY = '<vType id="DEFAULT_PEDTYPE" vClass="pedestrian" speedDev="0"/>'
NO_DAWDLING = {"pedestrian.striping.dawdling": 0}
OVER = '<walk edges="ce ec" arrivalPos="90"/>'  # from the side of the traffic from the west


def scenario(demand, end, **parts):
    with tempfile.TemporaryDirectory() as folder:
        return Scenario.load(build_scenario(Path(folder, "s"), demand=demand, end=end, **parts))


def street(demand, end, priority=True, lanes=1, options=NO_DAWDLING, road='sidewalkWidth="2"'):
    """300 m of it from the west, a crossing, and 100 m more."""
    return scenario(
        demand,
        end,
        nodes='<node id="w" x="-300" y="0"/><node id="c" x="0" y="0" type="priority"/>'
        '<node id="e" x="100" y="0"/>',
        edges="".join(
            f'<edge id="{ab}" from="{ab[0]}" to="{ab[1]}" speed="13.89" numLanes="{lanes}" {road}/>'
            for ab in ("wc", "cw", "ce", "ec")
        ),
        connections=f'<crossing node="c" edges="ce ec" priority="{priority}"/>' * ("sidewalk" in road),
        options=options,
    )


def crossroads(demand, end, kind="traffic_light"):
    """A signal whose crossings are green in turn for 37 s of 45, those of the north and south arms first.

    Without the signal, the road from west to east has priority and no crossing has.
    """
    places = {"w": (-100, 0), "e": (100, 0), "n": (0, 100), "s": (0, -100)}
    return scenario(
        demand,
        end,
        nodes=f'<node id="c" x="0" y="0" type="{kind}"/>'
        + "".join(f'<node id="{name}" x="{x}" y="{y}"/>' for name, (x, y) in places.items()),
        edges="".join(
            f'<edge id="{a}{b}" from="{a}" to="{b}" sidewalkWidth="2" priority="{1 + (arm in "we")}"/>'
            for arm in places
            for a, b in ((arm, "c"), ("c", arm))
        ),
        netconvert_options=["--crossings.guess"],
        options=NO_DAWDLING,
    )


def results(case):
    """Each engine's walks and trips."""
    for name in ENGINES:
        with closing(start(make_engine(name, case), 0)) as engine:
            yield run(engine, case.end).walks(0), engine.trips(0)


def seconds_to_step_out(name, case):
    """Of each walk, before it first is on a crossing."""
    with closing(start(make_engine(name, case), 0)) as engine:
        times = np.full(len(engine.walks(0)), np.inf)
        for time in range(1, int(case.end)):
            walkers = run(engine, time).pedestrians(0)
            np.minimum.at(times, walkers["walk"][np.isin(walkers["lane"], case.network.crossings)], time)
        return times - engine.walks(0)["entered"]


def walker(depart, plan=OVER, position=1, name=None):
    return depart, f'<person id="{name or depart}" depart="{depart}" departPos="{position}">{plan}</person>'


def car(depart, edges="wc ce", more="", stop=""):
    entry = f'depart="{depart}" departSpeed="max" {more}'
    return depart, f'<vehicle id="{depart}" {entry}><route edges="{edges}"/>{stop}</vehicle>'


def over(depart, arm, backward=False):
    """A walker a metre from the crossing of an arm, who will take it in its lane's direction or against."""
    if backward:
        return walker(depart, f'<walk edges="{arm}c c{arm}" arrivalPos="1"/>', -1)
    return walker(depart, f'<walk edges="c{arm} {arm}c" arrivalPos="-1"/>')


def in_order(*items):
    return EXACT + STEADY + "".join(text for _, text in sorted(items))


def two_way(edge, per_hour):
    timing = f'period="exp({per_hour / 7200})"'
    return "".join(
        f'<personFlow id="{a}" {timing} departPos="{a}"><walk edges="{edge}" arrivalPos="{b}"/></personFlow>'
        for a, b in ((0, -1), (-1, 0))
    )


def test_the_length_of_a_corner():
    """Round a corner, straight on over a crossing, and over the same road."""
    plans = [f'<walk edges="wc {edge}" arrivalPos="1"/>' for edge in ("cs", "ce", "cw")]
    case = crossroads(in_order(*(walker(20 * n, plan, -1) for n, plan in enumerate(plans))), 200)
    sumo, native = (walks["distance"] for walks, _ in results(case))
    assert native == pytest.approx(sumo, abs=0.3)


def test_the_green_way_round():
    """To the opposite corner. Those who come at all-red take whichever crossing opens first."""
    plan = '<walk edges="wc cn" arrivalPos="1"/>'
    case = crossroads(in_order(*(walker(97 * n, plan, -1) for n in range(13))), 1400)
    sumo, native = (walks["left"] for walks, _ in results(case))
    assert native == pytest.approx(sumo, abs=3)


def test_a_very_short_footway():
    """Twenty of them cost about half a step each."""
    case = scenario(
        in_order(walker(0, '<walk from="0" to="20"/>')),
        300,
        nodes="".join(f'<node id="{n}" x="{7.3 * n}" y="{n % 2}"/>' for n in range(22)),
        edges="".join(
            f'<edge id="{n}" from="{n}" to="{n + 1}" allow="pedestrian" width="2" length="0.2"/>'
            for n in range(21)
        ),
        netconvert_options=["--walkingareas"],
        options=NO_DAWDLING,
    )
    sumo, native = (walks["time_loss"][0] for walks, _ in results(case))
    assert sumo > 5 and native == pytest.approx(sumo, rel=0.3)


@pytest.mark.parametrize("per_hour", [500, 1500])
def test_what_a_crowd_costs(per_hour):
    """Beyond the ninth that dawdling adds to a walk, and half a step at its end."""
    case = street(two_way("ce", per_hour), 1800, options={})
    arrived = (walks[walks["left"] < np.inf] for walks, _ in results(case))
    sumo, native = (
        (walks["time_loss"] - 0.5 - (walks["left"] - walks["entered"] - walks["time_loss"]) / 9).mean()
        for walks in arrived
    )
    assert sumo > 0.4 and native == pytest.approx(sumo, rel=0.4)


def test_walkers_on_the_road():
    """Drivers pass those who go their way, but not two streams. The walkers lose a little too."""
    traffic = '<flow id="f" period="exp(0.042)" departSpeed="max"><route edges="wc ce"/></flow>'
    one_way = two_way("ce", 100).split("</personFlow>")[0] + "</personFlow>"
    for _, trips in results(street(traffic + one_way, 3600, options={}, road="")):
        assert trips["time_loss"].mean() < 3
    sumo, native = (
        (walks["time_loss"].mean(), trips["time_loss"].mean())
        for walks, trips in results(street(traffic + two_way("ce", 200), 3600, options={}, road=""))
    )
    assert sumo[1] > 5
    assert native[0] == pytest.approx(sumo[0], rel=0.15) and native[1] == pytest.approx(sumo[1], rel=0.3)


def test_when_a_walker_stops_drivers():
    """A slow walker crosses eight lanes towards a close stream of slow cars in the last of them."""
    stream = '<vType id="slow" maxSpeed="1" length="0.5" minGap="0.1" sigma="0" lcSpeedGain="0"/>'
    stream += (
        '<flow id="f" type="slow" period="2" departPos="290" departSpeed="max"><route edges="wc ce"/></flow>'
    )
    plan = '<walk edges="ec ce" arrivalPos="9" speed="0.25"/>'
    case = street(EXACT + STEADY + stream + walker(20, plan, -1)[1], 170, lanes=4)
    crossing, lane = case.network.crossings[0], case.network.lane_index["wc_1"]
    for name in ENGINES:
        ahead = []  # metres from the walker to the middle of that lane, while a car stands
        with closing(start(make_engine(name, case), 0)) as engine:
            for time in range(21, 170):
                rows, walkers = vehicles(run(engine, time)), engine.pedestrians(0)
                if (rows["speed"][rows["lane"] == lane] == 0).any():
                    ahead += (walkers["position"][walkers["lane"] == crossing] - 1.6).tolist()
        # One who changes into the lane from a queue stands there for a single step.
        lasting = (x for x, later in pairwise(ahead) if x < 20 and abs(x - later) < 0.3)
        assert max(lasting) == pytest.approx(crossings.TAKEN_BEFORE, abs=0.6), name


def test_the_gap_to_a_crossing():
    case = street(in_order(walker(10, '<walk edges="ec ce" speed="0.2"/>', -0.1), car(10)), 50)
    for name in ENGINES:
        with closing(start(make_engine(name, case), 0)) as engine:
            [row] = vehicles(run(engine, 45))
        gap = case.network.lanes["length"][row["lane"]] - row["position"]
        assert gap == pytest.approx(right_of_way.CROSSING_GAP, abs=0.05), name


def test_how_long_a_driver_waits_for_a_walker():
    """Cars come ever later to a walker who has priority: from before its claim to after it has passed."""
    plan = '<walk edges="ec ce" arrivalPos="9"/>'
    items = [(walker(100 * n + 50, plan, -5), car(100 * n + 28 + n)) for n in range(20)]
    sumo, native = (
        trips["time_loss"] for _, trips in results(street(in_order(*sum(items, ())), 2100, lanes=2))
    )
    assert sumo.max() > 10 and sumo[0] < 2 and sumo[-1] < 2
    assert native == pytest.approx(sumo, abs=1.1)


@pytest.mark.parametrize("lanes", [1, 4])
def test_the_gap_that_a_walker_accepts(lanes):
    """It gets to the kerb after two steps, when a car is so many seconds from the line."""
    seconds = 6.4 * lanes / SPEED + 2 + crossings.GAP_MARGIN
    gaps = seconds + np.arange(-1.5, 1.5, 0.2)
    items = [
        (walker(100 * n + 50), car(100 * n + 50, more=f'type="slow" departPos="{-5 * (gap + 2)}"'))
        for n, gap in enumerate(gaps)
    ]
    slow = '<vType id="slow" maxSpeed="5" sigma="0" lcKeepRight="0"/>'
    for walks, _ in results(street(slow + in_order(*sum(items, ())), 1600, False, lanes)):
        assert threshold(gaps, walks["waiting_time"] > 0) == pytest.approx(seconds, abs=0.25)


@pytest.mark.parametrize("backward", [False, True])
@pytest.mark.parametrize(
    ("arm", "edges", "stop", "waits"),
    [
        ("n", "nc cs", "", True),
        ("n", "nc cs", '<stop lane="nc_1" endPos="-1" duration="300"/>', False),
        ("e", "ec cs", "", True),  # it turns left, and so waits inside the junction
    ],
)
def test_a_driver_who_waits_at_the_line(arm, edges, stop, waits, backward):
    """While it gives way to a stream it holds up a walker, for longer than any patience lasts."""
    past = "wc ce" if arm == "n" else "wc cs"  # not over the crossing
    stream = f'<flow id="f" period="2" departSpeed="max"><route edges="{past}"/></flow>'
    demand = in_order((0, stream), car(10, edges, stop=stop), over(30, arm, backward))
    sumo, native = (walks["waiting_time"][0] for walks, _ in results(crossroads(demand, 200, "priority")))
    assert (sumo > crossings.PATIENCE) == waits and native == pytest.approx(sumo, abs=1)


@pytest.mark.parametrize("backward", [False, True])
@pytest.mark.parametrize(
    ("kind", "arm", "edges"),
    [("priority", "e", "wc ce"), ("priority", "e", "nc ce"), ("traffic_light", "n", "wc cn")],
)
def test_a_vehicle_inside_the_junction(kind, arm, edges, backward):
    """Walkers come ever later to a crossing over which a slow car leaves, with priority or without."""
    slow = '<vType id="slow" maxSpeed="1" sigma="0"/>'
    more = 'type="slow" departPos="-1"'
    items = [(car(90 * n, edges, more), over(90 * n + n + 1, arm, backward)) for n in range(20)]
    case = crossroads(slow + in_order(*sum(items, ())), 1800, kind)
    sumo, native = (seconds_to_step_out(name, case) for name in ENGINES)
    if backward:
        assert (sumo == sumo[0]).all() and (native == sumo).all()
    else:  # the first and the last who are held up, and the longest wait
        sumo, native = ([*np.flatnonzero(row > row.min())[[0, -1]], row.max()] for row in (sumo, native))
        assert native == pytest.approx(sumo, abs=1)


@pytest.mark.parametrize("headway", [3, 4, 6])
def test_a_walkers_patience(headway):
    """At a stream with no gap that it would take at first."""
    stream = f'<flow id="f" period="{headway}" departSpeed="max"><route edges="wc ce"/></flow>'
    sumo, native = (
        walks["waiting_time"][0]
        for walks, _ in results(street(EXACT + STEADY + stream + walker(50)[1], 300, False))
    )
    assert 30 < sumo < crossings.PATIENCE and native == pytest.approx(sumo, rel=0.3)
