"""What a scenario schedules for a signal also happens under an agent."""

import subprocess
import xml.etree.ElementTree as ET

import pytest

import trafficenvs
from tests.support.signals import both_engines, crossroads, flow, opened, program
from trafficenvs.errors import UnsupportedError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.executables import sumo_environment, sumo_program

NIGHT = program([("oO", 99)]).replace("test", "night")
RUSH = program([("rG", 11), ("ry", 3), ("Gr", 7), ("yr", 3)]).replace("test", "rush")
OUTAGE = [(41, "off"), (92, "test")]


def scheduled(folder, switches, waut='startProg="test"', junction="", begin=0):
    plain = crossroads(folder / "plain", flow("down", 9), flow("across", 9))
    rows = "".join(f'<wautSwitch time="{time}" to="{name}"/>' for time, name in switches)
    (path := folder / "switches.add.xml").write_text(
        f'<additional>{NIGHT}{RUSH}<WAUT id="w" {waut}>{rows}</WAUT>'
        f'<wautJunction wautID="w" junctionID="centre" {junction}/></additional>'
    )
    additional = [*plain.additional_files, path]
    return Scenario.from_files(plain.net_file, plain.route_files, additional=additional, begin=begin, end=300)


def in_plain_sumo(scenario, folder):
    """The program and the lights of each step."""
    (recorder := folder / "recorder.add.xml").write_text(
        '<additional><timedEvent type="SaveTLSStates" source="centre" dest="lights.xml"/></additional>'
    )
    files = ",".join(map(str, (*scenario.additional_files, recorder)))
    options = ["-n", scenario.net_file, "-a", files, "-b", scenario.begin, "-e", scenario.end]
    command = [sumo_program("sumo"), *map(str, options)]
    subprocess.run(command, check=True, capture_output=True, env=sumo_environment())
    return [(step.get("programID"), step.get("state")) for step in ET.parse(folder / "lights.xml").getroot()]


@pytest.mark.parametrize(
    ("own", "switches", "settings"),
    [
        ("test", [*OUTAGE, ("0:02:20", "night"), (171.5, "test"), (200, "test"), (250, "rush")], {}),
        ("test", OUTAGE, {"waut": 'startProg="test" refTime="100" period="100"', "begin": 50}),
        ("rush", [(10, "rush"), (90, "test"), (150, "rush")], {"begin": 20}),
        ("test", [(60, "test"), (200, "off")], {"waut": 'startProg="night" refTime="5"'}),
    ],
)
def test_other_programs_run_as_in_plain_sumo_and_the_agent_has_the_rest(tmp_path, own, switches, settings):
    scenario = scheduled(tmp_path, switches, **settings)
    with opened(scenario=scenario, engine="sumo", decision_interval=1) as env:
        env.reset(seed=0)
        wanted, steered = env.unwrapped.layout.phase_states[0][1], 0
        shown, since = "", 0
        for name, lights in in_plain_sumo(scenario, tmp_path):
            mask = env.step(1)[-1]["action_mask"]
            before, shown = shown, env.unwrapped.lights()["centre"]
            since = since + 1 if name == own else 0
            if name != own:
                assert (shown, mask.sum()) == (lights, 1)
            elif since > 1:
                assert ("G", "r") not in zip(before, shown, strict=True)
            if since > 17:  # a yellow, a minimum green, a yellow and another minimum
                assert (shown, mask.sum()) == (wanted, 2)
                steered += 1
    assert steered > 50


@pytest.mark.parametrize(
    ("name", "arguments"), [("Signal-v0", {"warm_up": 60}), ("SignalSaturation-v0", {"warm_up": 20})]
)
@both_engines
def test_an_outage_outlasts_warm_ups_long_greens_and_snapshots(tmp_path, engine, name, arguments):
    with opened(name, scenario=scheduled(tmp_path, OUTAGE), engine=engine, **arguments) as env:
        inner = env.unwrapped
        env.reset(seed=0)
        moment, runs = inner.snapshot(), []
        for _ in range(2):
            inner.restore(moment)
            seen, truncated = {}, False
            while not truncated:
                *_, truncated, info = env.step(len(seen) // 3 % 2)
                seen[inner.task.traffic.io.time.item()] = inner.lights()["centre"], info["action_mask"].sum()
            runs.append(seen)
    assert runs[0] == runs[1]
    assert {(state.lower(), legal) for time, (state, legal) in seen.items() if 41 < time <= 92} == {("oo", 1)}
    assert {state for time, (state, legal) in seen.items() if time > 92 and legal > 1} == {"Gr", "rG"}


@pytest.mark.parametrize(
    ("switches", "junction", "cause"),
    [(OUTAGE[::-1], "", "not in order"), ([(20, "rush")], 'procedure="GSP"', "procedure GSP")],
)
def test_switches_that_cannot_be_timed_are_refused_only_to_an_agent(tmp_path, switches, junction, cause):
    with opened(scenario=scheduled(tmp_path, switches, junction=junction), engine="sumo", duration=10) as env:
        assert trafficenvs.evaluate(env, "program")[0]["scheduled"] > 0
        with pytest.raises(UnsupportedError, match=cause):
            env.reset()


def test_the_native_engine_refuses_a_change_of_program_by_name(tmp_path):
    with pytest.raises(UnsupportedError, match=r"switching between signal programs .signal 'centre'"):
        opened(scenario=scheduled(tmp_path, [(41, "rush")]))
