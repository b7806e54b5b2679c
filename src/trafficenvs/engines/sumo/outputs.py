"""Keeping each episode's output files, which SUMO writes to its worker's temporary folder."""

import contextlib
import itertools
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from trafficenvs.engines.sumo.worker.channel import Channel
from trafficenvs.engines.sumo.worker.main import LOG_FILE
from trafficenvs.engines.sumo.worker.trips import TRIP_FILE
from trafficenvs.errors import EngineError
from trafficenvs.scenario.scenario import Scenario

_BY_DEFAULT = {"tripinfo-output": "tripinfo.xml", "summary-output": "summary.xml"}
_PATIENCE_SECONDS = 60  # for SUMO to write what it holds back until the end


def output_options(scenario: Scenario) -> Mapping[str, str]:
    """The scenario's own, or the trips and the summary if it asks for nothing."""
    return {**({} if scenario.outputs else _BY_DEFAULT), **scenario.output_options}


def new_folder(parent: Path) -> Path:
    """The next of episode-0001, episode-0002, ..., even if other processes share `parent`."""
    try:
        parent.mkdir(parents=True, exist_ok=True)
        numbers = (path.name.removeprefix("episode-") for path in parent.glob("episode-*"))
        for number in itertools.count(1 + max(map(int, filter(str.isdecimal, numbers)), default=0)):
            with contextlib.suppress(FileExistsError):
                (folder := parent / f"episode-{number:04}").mkdir()
                break
    except OSError as error:
        raise EngineError(f"SUMO's outputs cannot be kept in {parent}: {error.strerror}.") from error
    return folder


class KeptOutputs(NamedTuple):
    """One worker's files, and where they are to go."""

    channel: Channel
    source: Path
    target: Path
    trip_name: str  # what the user calls the trip output, if that is wanted

    def finish(self) -> None:
        """Have SUMO complete its files, and move them. Those of a worker that has failed go as they are."""
        with contextlib.suppress(OSError):
            self.channel.patience = _PATIENCE_SECONDS
            self.channel.send(("close",))
            self.channel.receive()
        names = {LOG_FILE: "", TRIP_FILE: self.trip_name}
        try:
            for path in list(self.source.iterdir()):
                if name := names.get(path.name, path.name):
                    shutil.move(path, self.target / name)
        except OSError as error:
            raise EngineError(f"SUMO's outputs cannot be kept in {self.target}: {error.strerror}.") from error


def finish_all(kept: dict[int, KeptOutputs]) -> None:
    """Each world's, and forget them."""
    while kept:
        kept.popitem()[1].finish()
