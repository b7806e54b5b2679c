"""With no room for temporary files, an episode gives the right figures or says why it cannot."""

import errno
import os
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from tests.support.engines import DIRECT, busy_road, cars, episode, make_engine, road, run, start
from trafficenvs.errors import EngineError

resource = pytest.importorskip("resource")
EMISSIONS = {"readings": frozenset({"emissions"})}


@contextmanager
def files_capped_at(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(
    ("period", "cap", "words"),
    [("3", 0, "cannot be written"), ("exp(1)", 20_000, "cannot be written"), ("3", 20_000, "output lacks")],
    ids=["the scenario's files", "the drawn vehicles", "the trip output"],
)
def test_a_file_that_is_cut_short_is_an_error_until_there_is_room(period, cap, words):
    scenario = road(f'<flow id="f" period="{period}"><route edges="{DIRECT}"/></flow>')
    with closing(make_engine("sumo", scenario, **EMISSIONS)) as engine:
        expected = run(start(engine, 1), 300).trips(0).tolist()
        engine.close()
        with pytest.raises(EngineError, match=f"{words}.*temporary folder.*too large"), files_capped_at(cap):
            run(start(engine, 1), 300).trips(0)
        engine.close()
        assert run(start(engine, 1), 300).trips(0).tolist() == expected


@pytest.mark.parametrize(("owner", "name"), [(tempfile, "gettempdir"), (Path, "mkdir")])
def test_a_worker_without_a_folder_says_so(monkeypatch, owner, name):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with closing(make_engine("sumo", busy_road())) as engine:
        with monkeypatch.context() as patch, pytest.raises(EngineError, match="No space left"):
            patch.setattr(owner, name, full)
            start(engine, 1)
        assert episode(engine)


@pytest.mark.parametrize("device", ["tripinfo", "emissions"])
def test_a_vehicle_that_the_trip_output_leaves_out_is_an_error(device):
    scenario = road(cars(0, kind=f'<vType id="car"><param key="has.{device}.device" value="false"/></vType>'))
    with (
        closing(make_engine("sumo", scenario, **EMISSIONS)) as engine,
        pytest.raises(EngineError, match="'v0'"),
    ):
        run(start(engine, 1), 200).emissions(0)
