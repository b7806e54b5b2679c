"""Each word about persons does in both engines what it does in SUMO, or is refused by name."""

import numpy as np
import pytest

from tests.scenario.vocabulary.test_ignored import ATTRIBUTES, attributes, edit
from tests.scenario.vocabulary.trials import load, quick_only, trip
from tests.scenario.vocabulary.walks import (
    COMBINATIONS,
    FIGURES,
    WALK,
    WALKS,
    engine_walks,
    leeway,
    on_foot,
    person,
    persons,
    sumo_walks,
)
from trafficenvs import InputError
from trafficenvs.engines.native.support import reasons_against


def check(trial, path, engines=("native", "sumo")):
    """The engines give SUMO's figures, or reject what it rejects. Returns SUMO's."""
    expected = sumo_walks(path, trial.seeds)
    if expected is None:
        with pytest.raises(InputError):
            load(path)
    for name in () if expected is None else engines:
        found = engine_walks(name, path, trial.seeds * (4 if name == "native" and trial.seeds > 1 else 1))
        wrong = np.flatnonzero(np.abs(found - expected) > leeway(trial, expected))
        assert not {FIGURES[i]: (name, found[i].round(2), expected[i].round(2)) for i in wrong}
    return expected


@pytest.mark.parametrize("word", quick_only(WALKS, ["walk.toJunction"]))
def test_it_changes_sumos_result_and_ours_alike(tmp_path, word):
    trial = WALKS[word]
    figures, control = (
        check(trial, trial.write(tmp_path)),
        check(trial, trial.write(tmp_path, True), ["native"]),
    )
    assert figures is not None
    if control is not None:
        assert (np.abs(figures - control) > leeway(trial, figures) + leeway(trial, control)).any()


@pytest.mark.parametrize("name", quick_only(COMBINATIONS, ["scale"]))
def test_words_in_combination(tmp_path, name):
    assert check(COMBINATIONS[name], COMBINATIONS[name].write(tmp_path)) is not None


def test_ignored_attributes_change_nothing(tmp_path):
    def decorate(root):
        for element in root.iter():
            element.attrib |= attributes(ATTRIBUTES.get(element.tag, ""))

    path = on_foot(person() + persons('period="50"', '<personTrip from="nc" to="ce"/>')).write(tmp_path)
    before = sumo_walks(path), engine_walks("native", path)
    edit(path.with_suffix(".rou.xml"), decorate)
    np.testing.assert_array_equal((sumo_walks(path), engine_walks("native", path)), before)


@pytest.mark.parametrize(
    "demand",
    [
        person(plan=""),
        person(plan='<walk from="wc"/>'),
        person(plan='<walk edges="wc nowhere"/>'),
        person(plan='<walk edges="wc" speed="0"/>'),
        person('type="nobody"'),
        person() + person(),
        persons(""),
    ],
)
def test_what_sumo_rejects_we_reject(tmp_path, demand):
    assert check(on_foot(demand), on_foot(demand).write(tmp_path)) is None


CAR = trip(ends='from="wc" to="ce"')
CLOSED = """<rerouter id="r" edges="wc">
    <interval end="99"><closingReroute id="cs" allow="bus"/></interval></rerouter>"""


@pytest.mark.parametrize(
    ("trial", "named"),
    [
        (on_foot(person(plan=WALK + '<ride to="ce" lines="ANY"/>')), "persons who ride"),
        (on_foot(person(plan='<personTrip from="wc" to="ce" modes="public"/>')), "may ride"),
        (on_foot(person(plan=WALK + '<stop edge="cs" duration="9"/>')), "persons who stop"),
        (on_foot(person(plan='<walk edges="wc" departLane="1"/>')), "departLane"),
        (on_foot(person(plan='<walk edges="wc ef"/>')), "no way on foot"),
        (on_foot(person(plan=WALK + '<walk edges="ce"/>')), "where the last one ended"),
        (on_foot(person('type="DEFAULT_BIKETYPE"')), "class bicycle"),
        (on_foot(person(), options="pedestrian.model=nonInteracting"), "pedestrian.model"),
        (on_foot(person(), CLOSED), "closures for pedestrians"),
        (
            on_foot(person() + CAR.replace("<trip", '<trip type="a"'), '<vType id="a" jmCrossingGap="1"/>'),
            "jmCrossingGap",
        ),
        (on_foot(person(), edit=('width="2.00"', 'width="1.00"')), "too narrow"),
    ],
)
def test_what_is_not_modelled_is_named(tmp_path, trial, named):
    assert named in " ".join(reasons_against(load(trial.write(tmp_path))))
