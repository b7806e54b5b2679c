"""`phases`, `max_green` and `max_red` hold under any actions, judged from `lights()` alone."""

from itertools import groupby

import numpy as np
import pytest

import trafficenvs
from tests.support.signals import both_engines, crossroads, flow, opened
from trafficenvs.errors import InputError
from trafficenvs.incidents import Outage
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_junction


def lights_each_second(env, choose, seconds):
    """[second][signal]. The engine is stopped every second, whatever the length of a step."""
    env.reset(seed=0)
    traffic, shown = env.unwrapped.task.traffic, []
    advance = traffic.advance

    def in_seconds():
        goal = traffic.io.until[0]
        while traffic.io.time[0] < goal:
            traffic.io.until[0] = traffic.io.time[0] + 1
            advance()
            shown.append(traffic.engine.lights(0))

    traffic.advance = in_seconds
    while len(shown) < seconds:
        env.step(choose(env.unwrapped.action_masks()))
    return shown


def longest_run(flags):
    return max((len(list(run)) for flag, run in groupby(flags) if flag), default=0)


def longest_times(layout, shown):
    """The longest green, and the longest that a link goes without its best green."""
    green = red = 0
    for states, greens in zip(zip(*shown, strict=True), layout.phase_states, strict=True):
        green = max(green, *(longest_run(state == own for state in states) for own in greens))
        for link, letters in enumerate(zip(*states, strict=True)):
            best = min(own[link] for own in greens)  # G, then g
            red = max(red, longest_run(letter != best for letter in letters))
    return green, red


def choosers(env):
    """Always the same action, random ones that ignore the mask, and random legal ones."""
    rng, space = np.random.default_rng(0), env.action_space
    space.seed(0)
    return [
        lambda mask: np.zeros(space.shape, int),
        lambda mask: np.full(space.shape, mask.shape[-1] - 1),
        lambda mask: space.sample(),
        lambda mask: (mask * (0.1 + rng.random(mask.shape))).argmax(axis=-1),
    ]


@pytest.mark.parametrize("action", ["phase", "switch", "duration"])
@pytest.mark.parametrize(
    "timing",
    [
        {"max_green": 22},
        {"max_red": 70},
        {"max_green": 17, "max_red": 61, "decision_interval": 7, "all_red": 2},
    ],
    ids=str,
)
def test_the_limits_hold_in_an_irregular_town(action, timing):
    for place in range(4):
        with opened(scenario="town", action=action, demand_scale=0, **timing) as env:
            shown = lights_each_second(env, choosers(env)[place], 400)
        green, red = longest_times(env.unwrapped.layout, shown)
        assert green <= timing.get("max_green", np.inf) and red <= timing.get("max_red", np.inf)


@both_engines
@pytest.mark.parametrize(
    ("limit", "green"),
    [({"max_green": 20}, 17), ({"max_red": 30}, 22)],  # decisions every 5 s, and 3 s of yellow
)
def test_a_held_green_lasts_as_long_as_the_limit_allows(tmp_path, engine, limit, green):
    with opened(
        scenario=crossroads(tmp_path, flow("down", 9)), engine=engine, action="switch", **limit
    ) as env:
        shown = [lights[0] for lights in lights_each_second(env, lambda mask: 0, 90)]
    runs = [(state, len(list(run))) for state, run in groupby(shown)]
    assert runs[1:5] == [("yr", 3), ("rG", green), ("ry", 3), ("Gr", green)]


def test_max_red_needs_no_phase_whose_links_others_serve(tmp_path):
    """Eight greens, of which four serve every link: 3 × 10 s and a yellow are enough."""
    plain = Scenario.load(build_junction(tmp_path / "plain"))
    with opened(scenario=plain) as env:
        four = env.unwrapped.layout.phase_states[0]
    arms = ["r" * 4 * arm + "GGGG" + "r" * 4 * (3 - arm) for arm in range(4)]
    rows = "".join(f'<phase state="{state}" duration="20"/>' for state in (*four, *arms))
    (extra := tmp_path / "eight.add.xml").write_text(
        f'<additional><tlLogic id="centre" type="static" programID="eight">{rows}</tlLogic></additional>'
    )
    eight = Scenario.from_files(plain.net_file, plain.route_files, extra, end=3600)
    for place in range(4):
        with opened(scenario=eight, yellow=3, max_red=33, demand_scale=0) as env:
            shown = lights_each_second(env, choosers(env)[place], 300)
        assert env.action_space.n == 8 and longest_times(env.unwrapped.layout, shown)[1] <= 33


def test_a_legal_action_is_carried_out_and_a_masked_one_is_not():
    with opened(max_green=30, max_red=50, demand_scale=0) as env:
        mask, refused = env.reset(seed=0)[1]["action_mask"], 0
        for action in np.random.default_rng(0).choice(4, 200, p=[0.7, 0.1, 0.1, 0.1]):
            before, mask = mask, env.step(action)[-1]["action_mask"]
            phase = int(env.unwrapped.observe("timing")[0])
            assert before[phase] and (phase == action) == before[action]
            refused += 1 < before.sum() < 4
    assert refused > 5


@both_engines
@pytest.mark.parametrize("action", ["phase", "switch", "duration"])
def test_only_the_listed_phases_are_shown(engine, action):
    with opened(engine=engine, action=action, phases=[2, 0, 3], warm_up=90, green_times=[5, 9]) as env:
        shown = [lights[0] for lights in lights_each_second(env, choosers(env)[2], 150)]
        greens = env.unwrapped.layout.phase_states[0]
    order = "".join(str(greens.index(state)) for state, _ in groupby(shown) if state in greens)
    assert set(order) == set("023") and (action == "phase" or order in "203" * 20)


@both_engines
def test_the_limits_hold_again_after_an_outage(engine):
    limits = {"phases": [2, 3], "max_green": 20, "incidents": [Outage("centre", 10, 40)]}
    with opened(engine=engine, **limits) as env:
        shown = lights_each_second(env, lambda mask: 2, 150)
        greens = env.unwrapped.layout.phase_states[0]
    assert shown[25][0] not in greens and {state for (state,) in shown[60:]} & {*greens} == {*greens[2:]}
    assert longest_times(env.unwrapped.layout, shown[60:])[0] <= 20


def test_phases_by_signal_and_the_first_green():
    with opened(scenario="arterial", phases={"r1c2": [3, 1]}) as env:
        env.reset(seed=0)
        assert env.unwrapped.lights()["r1c2"] == env.unwrapped.layout.phase_states[1][3]
        assert env.step(np.zeros(5, int))[-1]["action_mask"][:2].tolist() == [[1, 1, 1, 1], [0, 1, 0, 1]]


@pytest.mark.parametrize("policy", ["webster", "sotl", "max-pressure", "program"])
@pytest.mark.parametrize("action", ["phase", "switch"])
def test_the_baselines_keep_to_the_masks(policy, action):
    with opened(action=action, phases=[0, 2, 3], max_green=15, max_red=40) as env:
        act = trafficenvs.make_policy(policy, env)
        observation, info = env.reset(seed=0, options=getattr(act, "reset_options", None))
        for _ in range(60):
            chosen = act(observation, info)
            assert info["action_mask"][chosen]
            observation, *_, info = env.step(chosen)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"phases": [0, 4]}, "'centre' has 0 to 3"),
        ({"phases": [1, 1]}, "only once"),
        ({"phases": []}, "at least one"),
        ({"phases": {"center": [0]}}, "Did you mean 'centre'"),
        ({"max_green": 8}, "at least 9 s"),
        ({"max_green": 8, "action": "duration"}, "at least 10 s"),
        ({"max_red": 32, "yellow": 3, "all_red": 0}, "needs 33 s"),
    ],
)
def test_what_cannot_be_kept_is_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        opened(**arguments)
