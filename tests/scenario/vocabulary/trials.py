"""Tiny scenarios, run on plain `sumo` and on both engines.

In any of a trial's texts, `{a|b}` stands for `a` in the scenario and for `b` in its control; `{a}` is absent
from the control.
"""

import functools
import re
import tempfile
import warnings
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pytest

from tests.support.engines import make_engine
from tests.support.plain_sumo import plain_run
from trafficenvs import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders import build_scenario
from trafficenvs.scenario.builders.files import write_scenario
from trafficenvs.scenario.demand import Departures

STEADY = '<vType id="DEFAULT_VEHTYPE" sigma="0" speedDev="0"/>'
FIGURES = ("vehicles", "due", "travel_time", "delay", "waiting_time", "distance")


def _nodes(text):
    rows = (row.split(maxsplit=3) for row in text.split(";"))
    return "".join(f'<node id="{name}" x="{x}" y="{y}" {"".join(rest)}/>' for name, x, y, *rest in rows)


def _edges(names, rest='speed="10"', children=""):
    return "".join(
        f'<edge id="{ab}" from="{ab[0]}" to="{ab[1]}" {rest}>{children}</edge>' for ab in names.split()
    )


_ARMS = "w -200 0;e 200 0;n 0 200;s 0 -200;"
_PLAN = (
    '<phase state="rGG" duration="20"/><phase state="ryy" duration="3"/><phase state="Grr" duration="30"/>'
)
_TURNS = "".join(f'<connection from="{a}" to="{b}"/>' for a, b in (("nc", "cs"), ("wc", "ce"), ("wc", "cn")))
NETWORKS = {
    # From b to c directly or by u, and back to a by z. Apart from those: two lanes, and a bus lane.
    "ring": {
        "nodes": _nodes("a 0 0;b 200 0;c 400 0;d 600 0;u 300 150;z 200 -200;v 0 600;w 500 600;x 1000 600")
        + _nodes("p 0 700;q 200 700"),
        "edges": _edges("ab bc cd bu uc cz za")
        + _edges("vw wx", 'speed="15" numLanes="2"')
        + _edges("pq", 'speed="10" numLanes="2"', '<lane index="0" allow="bus" speed="5"/>'),
    },
    "signal": {
        "nodes": _nodes(_ARMS + 'c 0 0 type="traffic_light"'),
        "edges": _edges("wc ce nc cs cn"),
        "connections": _TURNS,
        "programs": f'<tlLogic id="c" programID="0" type="static">{_PLAN}</tlLogic>',
    },
    # East and west have priority.
    "priority": {
        "nodes": _nodes(_ARMS.replace("e 200", "e 60") + "c 0 0;f 300 0"),
        "edges": _edges("wc ce ec cw ef", 'speed="10" priority="2"')
        + _edges("nc cs cn", 'speed="10" priority="1"'),
    },
    # Only the kerb lane leads on to s.
    "fork": {
        "nodes": _nodes("v 0 0;w 600 0;x 900 0;s 600 -200"),
        "edges": _edges("vw wx", 'speed="15" numLanes="2"') + _edges("ws"),
    },
    "level crossing": {
        "nodes": _nodes(_ARMS + 'c 0 0 type="rail_crossing"'),
        "edges": _edges("wc ce ec cw") + _edges("nc cs sc cn", 'allow="rail" spreadType="center"'),
    },
    "roundabout": {
        "nodes": _nodes("w -200 0;e 200 0;n 0 200;s 0 -200;a -40 0;b 0 -40;c 40 0;d 0 40"),
        "edges": _edges("ab bc cd da wa aw sb bs ec ce nd dn", 'speed="10" numLanes="2"')
        + '<roundabout nodes="a b c d" edges="ab bc cd da"/>',
    },
}
NETWORKS["crossings"] = NETWORKS["priority"] | {
    "netconvert_options": ["--sidewalks.guess", "--crossings.guess"]
}


@functools.cache
def network(name):
    with tempfile.TemporaryDirectory() as folder:
        build_scenario(Path(folder, "s"), demand="", **NETWORKS[name])
        return Path(folder, "s", "s.net.xml").read_text()


@dataclass(frozen=True)
class Trial:
    demand: str
    additional: str = ""
    options: str = ""  # name=value ...
    net: str = "ring"
    edit: tuple[str, str] = ("^", "")  # a pattern in the network's text, and what replaces it
    files: dict[str, str] = field(default_factory=dict)
    types: str = STEADY
    seeds: int = 1
    spread: float = 0.02  # by how much of its size a figure may differ
    delay_leeway: float = 0.75  # s by which the delay may differ besides

    def write(self, folder, control=False):
        def text(marked):
            return re.sub(r"\{([^{}|]*)\|?([^{}]*)\}", r"\2" if control else r"\1", marked)

        roads, count = re.subn(self.edit[0], text(self.edit[1]), network(self.net))
        assert count
        path = write_scenario(
            folder / ("control" if control else "trial"),
            network=roads,
            demand=text(self.demand),
            additional=text(self.types + self.additional) + " ",
            end=600,
            options={"time-to-teleport": -1} | dict(pair.split("=") for pair in text(self.options).split()),
        )
        for name, content in self.files.items():
            (path.parent / name).parent.mkdir(exist_ok=True)
            (path.parent / name).write_text(text(content))
        return path

    def leeway(self, figures):
        """A step or so in each figure's unit, and the spread."""
        return np.array([0, 0.05, 1.01, self.delay_leeway, 1.01, 0.5]) + self.spread * np.abs(figures)


def sumo_figures(path, seeds=1):
    """The means over seeds, or None if SUMO rejects the files."""
    end, rows = float(re.search(r'<end value="(.*)"', path.read_text())[1]), []
    for seed in range(seeds):
        try:
            run = plain_run(path, "--seed", seed)
        except AssertionError:
            return None
        entered = [end if trip["depart"].startswith("-") else float(trip["depart"]) for trip in run.trips]
        means = (("duration", "departDelay"), ("timeLoss", "departDelay"), ("waitingTime",), ("routeLength",))
        row = (
            [np.mean(entered) - run.mean("departDelay"), *(run.mean(*names) for names in means)]
            if entered
            else []
        )
        rows.append([len(entered), *(row or [0] * 5)])
    return np.mean(rows, axis=0)


def engine_figures(name, scenario, seeds=1):
    """SUMO is given the vehicles as we write them, so that it is not merely compared with itself."""
    tables = [scenario.departures(np.random.default_rng(seed)).table for seed in range(seeds)]
    rows = []
    with closing(make_engine(name, scenario, seeds)) as engine:
        engine.reset(range(seeds), [Departures(table, as_written=False) for table in tables], range(seeds))
        engine.io.until[:] = scenario.end
        engine.advance()
        for world, table in enumerate(tables):
            trips = engine.trips(world)
            trips, due = trips[~trips["discarded"]], table["time"][~trips["discarded"]]
            entered, left = (np.minimum(trips[column], scenario.end) for column in ("entered", "left"))
            columns = (
                due,
                left - due,
                trips["time_loss"] + entered - due,
                trips["waiting_time"],
                trips["distance"],
            )
            rows.append([len(due), *(column.sum() / max(len(due), 1) for column in columns)])
    return np.mean(rows, axis=0)


def load(path):
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*not sorted")
        return Scenario.load(path)


def check(trial, path, engines=("native", "sumo")):
    """The engines give SUMO's figures, or reject what it rejects. Returns SUMO's."""
    expected = sumo_figures(path, trial.seeds)
    if expected is None:
        with pytest.raises(InputError):
            load(path)
        return None
    for name in engines:
        found = engine_figures(
            name, load(path), trial.seeds * (4 if name == "native" and trial.seeds > 1 else 1)
        )
        wrong = np.abs(found - expected) > trial.leeway(expected)
        assert not wrong.any(), (
            name,
            path.stem,
            {FIGURES[i]: (found[i].round(2), expected[i].round(2)) for i in np.flatnonzero(wrong)},
        )
    return expected


def quick_only(names, quick):
    return [pytest.param(name, marks=[] if name in quick else pytest.mark.slow) for name in names]


def trip(attributes="", children="", ends='from="ab" to="cd"'):
    return f'<trip id="t" depart="0" {ends} {attributes}>{children}</trip>'


def vehicle(edges="ab bc", children="", attributes="", name="v", depart=0):
    return f'<vehicle id="{name}" depart="{depart}" {attributes}><route edges="{edges}"/>{children}</vehicle>'


def flow(attributes, children="", ends="ab bc", name="f"):
    places = 'from="{}" to="{}"'.format(*ends.split()) if ends else ""
    return f'<flow id="{name}" {places} {attributes}>{children}</flow>'


def stop(edge="bc", end=100, attributes='duration="20"'):
    return f'<stop lane="{edge}_0" endPos="{end}" {attributes}/>'
