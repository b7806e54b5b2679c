"""A trial for each word about persons, and pedestrians' figures from plain `sumo` and from both engines."""

import re
import xml.etree.ElementTree as ET
from contextlib import closing
from dataclasses import replace

import numpy as np

from tests.scenario.vocabulary.trials import STEADY, Trial, flow, load, trip
from tests.support.engines import make_engine
from tests.support.plain_sumo import plain_run

FIGURES = ("persons", "entered", "duration", "time_loss", "distance")
STEADY_WALKER = '<vType id="DEFAULT_PEDTYPE" vClass="pedestrian" speedDev="0"/>'
DISTRICTS = '<taz id="west" edges="wc"/><taz id="south" edges="cs"/><taz id="far" edges="ef"/>'
WALK = '<walk from="wc" to="cs"/>'
BY_CHANCE = {"seeds": 6, "spread": 0.15}


def on_foot(demand, additional="", options="", **rest):
    options = f"junction-taz=true {options}" + " pedestrian.striping.dawdling=0" * ("dawdling" not in options)
    return Trial(demand, DISTRICTS + additional, options, "crossings", types=STEADY + STEADY_WALKER, **rest)


def person(attributes="", plan=WALK):
    return f'<person id="p" depart="0" {attributes}>{plan}</person>'


def persons(attributes, plan=WALK):
    return f'<personFlow id="f" {attributes}>{plan}</personFlow>'


def kind(attributes):
    return f'<vType id="kind" vClass="pedestrian" speedDev="0" {attributes}/>'


def _persons(tag):
    one = person if tag == "person" else lambda more="": persons(f'number="1" {more}')
    trials = {
        "id": on_foot(re.sub('id="."', r"{\g<0>}", one())),
        "type": on_foot(one('{type="kind"}'), kind('maxSpeed="2"')),
        "departPos": on_foot(one('{departPos="-50"}')),
        "speedFactor": on_foot(one('{speedFactor="1.5"}')),
    }
    return {f"{tag}.{name}": trial for name, trial in trials.items()}


def _stages(tag):
    ends = {
        "from": 'from="{wc|nc}" to="cw"',
        "to": 'from="wc" to="{ce|cs}"',
        "fromTaz": 'fromTaz="{west|south}" to="ce"',
        "toTaz": 'from="wc" toTaz="{far|west}"',
        "fromJunction": 'fromJunction="{s|e}" to="cw"',
        "toJunction": 'from="wc" toJunction="{c|f}"',
        "arrivalPos": 'from="wc" to="cs" {arrivalPos="-20"}',
    }
    return {f"{tag}.{name}": on_foot(person(plan=f"<{tag} {text}/>")) for name, text in ends.items()}


WALKS = {
    **_persons("person"),
    **_persons("personFlow"),
    **_stages("walk"),
    **_stages("personTrip"),
    "person.depart": on_foot(person().replace('depart="0"', 'depart="{0:01:02.5|0}"')),
    "personFlow.begin": on_foot(persons('begin="{200|0}" period="100"')),
    "personFlow.end": on_foot(persons('{end="250"} period="100"')),
    "personFlow.period": on_foot(persons('period="{40|100}"')),
    "personFlow.personsPerHour": on_foot(persons('personsPerHour="{90|36}"')),
    "personFlow.perHour": on_foot(persons('perHour="{90|36}"')),
    "personFlow.probability": on_foot(persons('probability="{0.1|0.02}"'), **BY_CHANCE),
    "personFlow.number": on_foot(persons('end="300" number="{7|3}"')),
    "walk.edges": on_foot(person(plan='<walk edges="{cw cs|wc ce ef}"/>')),
    "walk.route": on_foot(
        '<route id="a" edges="wc cs"/><route id="b" edges="wc"/>' + person(plan='<walk route="{a|b}"/>')
    ),
    "walk.speed": on_foot(person('speedFactor="1.2"', '<walk edges="wc cs" {speed="0.8"}/>')),
    "walk.duration": on_foot(person(plan='<walk edges="wc cs" {duration="400"}/>')),
    "pedestrian.striping.dawdling": on_foot(
        person(), options="pedestrian.striping.dawdling={0.6|0}", seeds=4
    ),
    "pedestrian.timegap-crossing": on_foot(
        flow('period="12"', ends="wc ef")
        + persons('period="61" begin="30"', '<walk edges="ce ec" arrivalPos="40"/>'),
        options="{pedestrian.timegap-crossing=8}",
        spread=0.15,
    ),
}
RANDOM_ENDS = persons(
    'period="8" end="300" departPos="random"', '<walk from="wc" to="cw" arrivalPos="random"/>'
)
MIX = '<vTypeDistribution id="mix">{}</vTypeDistribution>'.format(
    kind('maxSpeed="1" probability="3"') + kind('maxSpeed="3"').replace('"kind"', '"runner"')
)
# Words that vehicles have too, and words together.
COMBINATIONS = {
    "desiredMaxSpeed": on_foot(person('type="kind"'), kind('desiredMaxSpeed="3" maxSpeed="2"')),
    "a type's factor": on_foot(person('type="kind"'), kind('maxSpeed="1" speedFactor="1.3"')),
    "speedDev": on_foot(
        persons('type="kind" period="40" end="200"'), kind("").replace('"0"', '"0.2"'), **BY_CHANCE
    ),
    "a distribution": on_foot(persons('type="mix" period="6" end="200"'), MIX, **BY_CHANCE),
    "random ends": on_foot(RANDOM_ENDS, **BY_CHANCE),
    "two legs": on_foot(person(plan='<walk from="wc" to="cs" arrivalPos="10"/><walk to="cw"/>')),
    "backwards": on_foot(person('departPos="150"', '<walk edges="wc" arrivalPos="20"/>')),
    "beyond the end": on_foot(person('departPos="900"', '<walk edges="wc cs" arrivalPos="max"/>')),
    "an interval": on_foot(f'<interval begin="50" end="200">{persons("""period="30" """)}</interval>'),
    "a later begin": on_foot(
        person()
        + persons('begin="0" period="70"')
        + persons('begin="120" period="70"').replace('"f"', '"g"')
        + trip(ends='from="wc" to="ce"').replace('"0"', '"150"'),
        options="begin=100",
    ),
    "scale": on_foot(person() + persons('end="200" period="40"'), options="scale=3"),
    "random-depart-offset": on_foot(
        persons('end="100" period="5"'), options="random-depart-offset=150", **BY_CHANCE
    ),
    "short steps": on_foot(person(), options="step-length=0.2"),
    # The edges are listed, since the two sides of a street would be equally short.
    "no walking areas": replace(on_foot(person(plan='<walk edges="wc ce ef"/>')), net="priority"),
    "junctions without them": replace(
        on_foot(person(plan='<walk fromJunction="s" toJunction="f"/>')), net="priority"
    ),
}


def sumo_walks(path, seeds=1):
    """FIGURES of those who arrive, as means over seeds, or None if SUMO rejects the files."""
    rows = []
    for seed in range(seeds):
        try:
            plain_run(path, "--seed", seed, "--personinfo-output", output := path.with_name("persons.xml"))
        except AssertionError:
            return None
        found = [
            [1, float(each.get("depart"))]
            + [
                sum(float(walk.get(name)) for walk in each.iter("walk"))
                for name in ("duration", "timeLoss", "routeLength")
            ]
            for each in ET.parse(output).iter("personinfo")
            if each[-1].get("arrival") != "-1"
        ]
        rows.append([len(found), *np.mean(found, axis=0)[1:]])
    return np.mean(rows, axis=0)


def engine_walks(name, path, seeds=1):
    """SUMO is given the persons as we write them, so that it is not merely compared with itself."""
    scenario, rows = load(path), []
    episodes = [
        replace(scenario.departures(np.random.default_rng(seed)), as_written=False) for seed in range(seeds)
    ]
    with closing(make_engine(name, scenario, seeds)) as engine:
        engine.reset(range(seeds), episodes, range(seeds))
        engine.io.until[:] = scenario.end
        engine.advance()
        for walks in map(engine.walks, range(seeds)):
            walks = walks[walks["left"] < np.inf]
            columns = (
                walks["entered"],
                walks["left"] - walks["entered"],
                walks["time_loss"],
                walks["distance"],
            )
            rows.append([len(walks), *(column.mean() for column in columns)])
    return np.mean(rows, axis=0)


def leeway(trial, figures):
    """A step in each time, and the spread. A crowd costs some of the duration."""
    crowding = 0.1 * trial.spread * figures[FIGURES.index("duration")]
    return np.array([0, 0.05, 1.01, 1.01 + crowding, 0.5]) + trial.spread * np.abs(figures)
