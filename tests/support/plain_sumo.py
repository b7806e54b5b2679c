"""Runs of the `sumo` program itself, as an answer that owes nothing to our engines."""

import subprocess
import xml.etree.ElementTree as ET
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from trafficenvs.scenario.executables import sumo_environment, sumo_program


class PlainRun(NamedTuple):
    trips: list[dict[str, str]]  # <tripinfo> and <emissions> attributes, unfinished and undeparted too
    totals: dict[str, dict[str, str]]  # the statistics' attributes by element: vehicles, teleports, safety
    warnings: str

    def mean(self, *attributes):
        return sum(float(trip[name]) for trip in self.trips for name in attributes) / len(self.trips)


def plain_run(configuration, *options):
    with TemporaryDirectory() as scratch:
        trips, totals = Path(scratch, "trips.xml"), Path(scratch, "totals.xml")
        command = [
            sumo_program("sumo"),
            "-c",
            Path(configuration).absolute(),
            "--no-step-log",
            "--xml-validation",
            "never",
        ]
        command += ["--tripinfo-output", trips, "--statistic-output", totals]
        command += ["--tripinfo-output.write-unfinished", "--tripinfo-output.write-undeparted"]
        run = subprocess.run(
            [*command, *map(str, options)],
            capture_output=True,
            text=True,
            env=sumo_environment(),
            cwd=Path(configuration).parent,
        )
        assert run.returncode == 0, run.stderr
        return PlainRun(
            [
                {k: v for part in trip.iter() for k, v in part.items()}
                for trip in ET.parse(trips).iter("tripinfo")
            ],
            {part.tag: part.attrib for part in ET.parse(totals).getroot()},
            run.stderr,
        )
