"""What drivers do at closures and speed signs: plain `sumo` is the answer for both engines."""

import pytest

from tests.scenario.vocabulary.trials import Trial, check, flow, load, quick_only, stop, trip, vehicle
from trafficenvs import InputError
from trafficenvs.engines.native.support import reasons_against
from trafficenvs.incidents import Closure, Outage, Slowdown

THROUGH = "device.rerouting.mode=8"
SHUT = '<closingReroute id="{}" disallow="all"/>'.format
ADVISED = '<closingReroute id="{}"/>'.format
LANE = '<closingLaneReroute id="{}"/>'.format
STREAM = '<flow id="f" end="200" period="9"><route edges="ab bc cd"/></flow>'
BUS = '<vType id="bus" vClass="bus" sigma="0" speedDev="0"/>'


def rerouter(closings, edges="za ab bc cd bu uc", begin=50, end=150, name="r"):
    interval = f'<interval begin="{begin}" end="{end}">{closings}</interval>'
    return f'<rerouter id="{name}" edges="{edges}">{interval}</rerouter>'


def sign(lanes, *steps):
    rows = "".join(f'<step time="{time}" speed="{speed}"/>' for time, speed in steps)
    return f'<variableSpeedSign id="s" lanes="{lanes}">{rows}</variableSpeedSign>'


def closed(demand, *rerouters, **arguments):
    """The control has no rerouter."""
    return Trial(demand, "{" + "".join(rerouters) + "}", options=THROUGH, **arguments)


BEHAVIOURS = {
    "those who are told go round": closed(STREAM, rerouter(SHUT("bc"))),
    "those who are not told wait": closed(STREAM, rerouter(SHUT("bc"), "cd")),
    "with no way round they wait": closed(STREAM, rerouter(SHUT("bc") + SHUT("uc"))),
    "a way round avoids other closures": closed(
        STREAM, rerouter(SHUT("bc")), rerouter(SHUT("uc"), "cd", end=104, name="q")
    ),
    "they wait before a closed last road": closed(STREAM, rerouter(SHUT("cd"))),
    "they wait to enter a closed first road": closed(STREAM, rerouter(SHUT("ab"))),
    "one on a closed road is not sent round the next": closed(
        vehicle("ab bc cd", depart=45), rerouter(SHUT("ab") + SHUT("bc"))
    ),
    "new trips go round untold": Trial(
        flow('begin="50" end="130" period="9"', ends="ab cd"), "{" + rerouter(SHUT("bc"), "cd") + "}"
    ),
    "an allowed class passes": closed(
        BUS
        + vehicle("ab bc cd", attributes='type="bus"', depart=50)
        + vehicle("ab bc cd", name="w", depart=70),
        rerouter('<closingReroute id="bc" allow="bus"/>'),
    ),
    "a stop beyond is kept": closed(vehicle("ab bc cd", stop("cd"), depart=50), rerouter(SHUT("bc"))),
    "a stop on the closed road is waited for": closed(
        vehicle("ab bc cd", stop("bc"), depart=50), rerouter(SHUT("bc"))
    ),
    "a via beyond is kept": closed(trip('via="cz"', ends='from="ab" to="ab"'), rerouter(SHUT("bc"), begin=5)),
    "advice is followed if it can be": closed(
        STREAM, rerouter(ADVISED("bc")), rerouter(ADVISED("ab"), name="q")
    ),
    "advice against the last road ends the trip": closed(STREAM, rerouter(ADVISED("cd"), "ab")),
    "a turn is lost with its lane": closed(
        vehicle("vw ws", depart=40), rerouter(LANE("vw_0"), "vw"), net="fork"
    ),
    "two lanes become one": closed(
        flow('end="400" period="2.2" departLane="free" departSpeed="max"', ends="vw wx"),
        rerouter(LANE("wx_0"), "ws", end=400),
        net="fork",
        types="",
        seeds=8,
        spread=0.03,
        delay_leeway=2,
    ),
    "a limit falls and is lifted": Trial(STREAM, "{" + sign("bc_0", (50, 2), (120, -1)) + "}"),
    "a limit rises": Trial(STREAM, "{" + sign("ab_0 bc_0", (0, 20)) + "}"),
    "new trips avoid a slowed road": Trial(
        flow('end="200" period="9"', ends="ab cd"), "{" + sign("bc_0", (0, 2)) + "}"
    ),
}


@pytest.mark.parametrize("name", quick_only(BEHAVIOURS, ["those who are told go round", "a limit rises"]))
def test_both_engines_do_as_plain_sumo(tmp_path, name):
    trial = BEHAVIOURS[name]
    figures = check(trial, trial.write(tmp_path))
    usual = check(trial, trial.write(tmp_path, control=True), [])
    assert (abs(figures - usual) > trial.leeway(figures)).any()


def test_sumos_elements_load_as_incidents(tmp_path):
    outage = (
        '<WAUT id="w" startProg="0"><wautSwitch time="70.5" to="off"/><wautSwitch time="99" to="0"/></WAUT>'
        '<wautJunction wautID="w" junctionID="c"/>'
    )
    additional = rerouter(SHUT("ce") + LANE("cn_0"), "wc") + sign("cs_0", (0, 3), (60, 5)) + outage
    scenario = load(Trial(vehicle("wc ce", depart=20), additional, "begin=20", "signal").write(tmp_path))
    assert scenario.incidents == [
        Slowdown("cs_0", 3, 0, 40),
        Closure("ce", 30, 130),
        Closure("cn_0", 30, 130),
        Slowdown("cs_0", 5, 40),
        Outage("c", 50, 79),
    ]
    assert reasons_against(scenario) == []


@pytest.mark.parametrize(
    ("additional", "demand", "named"),
    [
        (rerouter('<destProbReroute id="bc"/>'), STREAM, "hand out routes"),
        (rerouter(SHUT("bc")).replace("<rerouter", '<rerouter probability="0.5"'), STREAM, "only some"),
        (rerouter(SHUT("bc")).replace("<rerouter", '<rerouter vTypes="a"'), STREAM, "vTypes"),
        (rerouter(SHUT("bc"), end=99.5), STREAM, "between two steps"),
        (rerouter(SHUT("bc") + '</interval><interval begin="9">' + SHUT("cd")), STREAM, "overlap"),
        (rerouter(SHUT("ab")), vehicle(attributes='departLane="0"'), "departLane"),
        (sign("ab_0", (9, 3)), vehicle(attributes='departSpeed="5"'), "departSpeed"),
        (rerouter(SHUT("bc")), trip('via="bc"'), "`via`"),
        (sign("ab_0", (9, 0)), STREAM, "limit of zero"),
        (sign("ab_0", (9, 3)) + sign("ab_0", (19, 4)).replace('"s"', '"t"'), STREAM, "several speed signs"),
        ("", STREAM + sign("ab_0", (9, 3)), "in a route file"),
    ],
)
def test_other_uses_are_left_to_sumo(tmp_path, additional, demand, named):
    assert named in " ".join(reasons_against(load(Trial(demand, additional).write(tmp_path))))


@pytest.mark.parametrize(
    ("additional", "cause"),
    [
        (rerouter(SHUT("bx")), "Unknown edge 'bx'"),
        (sign("ab_7", (9, 3)), "Unknown lane 'ab_7'"),
        (sign("ab_0", (9, 3), (5, 4)), "not in order"),
    ],
)
def test_what_sumo_rejects_is_rejected(tmp_path, additional, cause):
    trial = Trial(STREAM, additional)
    path = trial.write(tmp_path)
    assert check(trial, path) is None
    with pytest.raises(InputError, match=cause):
        load(path)
