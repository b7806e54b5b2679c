"""Workers under other people's processes and threads, and when things go wrong."""

import contextlib
import copy
import multiprocessing
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from tests.support.engines import (
    busy_road,
    cars,
    episode,
    guide,
    make_engine,
    run,
    run_a_new_engine,
    start,
    state,
    write_road,
)
from trafficenvs.engines.sumo import engine as engine_module
from trafficenvs.engines.sumo import launch, pool
from trafficenvs.engines.sumo.worker.channel import Channel
from trafficenvs.errors import EngineError, InputError
from trafficenvs.scenario import Scenario


@pytest.fixture(scope="module")
def expected():
    with contextlib.closing(make_engine("sumo", busy_road())) as engine:
        return episode(engine)


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    busy_road()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return tmp_path


@pytest.fixture
def engine(scratch):
    with contextlib.closing(make_engine("sumo", busy_road())) as engine:
        yield engine


def processes(scratch):
    """The helper and workers that keep their files in `scratch`, oldest first."""
    found = psutil.process_iter(["cmdline"])
    ours = [
        p
        for p in found
        if any(word.startswith(f"{scratch}/trafficenvs-") for word in p.info["cmdline"] or ())
    ]
    return sorted(ours, key=lambda process: (process.pid != os.getpgid(process.pid), process.pid))


def eventually(condition):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with contextlib.suppress(ProcessLookupError):
            if condition():
                return True
        time.sleep(0.05)
    return False


def test_nothing_starts_before_reset_and_nothing_stays_after_close(engine, scratch):
    assert not processes(scratch)
    with pytest.raises(EngineError, match="reset"):
        run(engine, 5)
    episode(engine)
    assert len(processes(scratch)) == 2
    engine.close()
    assert not processes(scratch)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize(
    ("owner", "name"),
    [
        (Path, "mkdir"),
        (subprocess, "_fork_exec"),
        (socket, "send_fds"),
        (Path, "write_bytes"),
        (Channel, "send"),
        (Channel, "receive"),
        (socket.socket, "shutdown"),
        (os, "killpg"),
        (subprocess.Popen, "wait"),
    ],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_close_leaves_nothing_after_an_interrupt(engine, scratch, monkeypatch, owner, name):
    def interrupted(*arguments, **keywords):
        setattr(owner, name, original)
        with contextlib.suppress(OSError):
            original(*arguments, **keywords)
        raise KeyboardInterrupt

    original, children = getattr(owner, name), psutil.Process().children()
    monkeypatch.setattr(owner, name, interrupted)
    with pytest.raises(KeyboardInterrupt):
        episode(engine)
        engine.close()
    engine.close()
    assert not processes(scratch) and not list(scratch.iterdir())
    assert set(psutil.Process().children()) <= set(children)


def test_a_forgotten_engine_cleans_up(scratch):
    episode(make_engine("sumo", busy_road()))
    assert not processes(scratch)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("resets", [10, pytest.param(1000, marks=pytest.mark.slow)])
def test_resets_leak_nothing(engine, scratch, resets):
    def usage():
        helper = processes(scratch)[0]
        counts = (
            len(processes(scratch)),
            len(list(scratch.rglob("*"))),
            helper.num_fds(),
            psutil.Process().num_fds(),
        )
        return counts, helper.memory_info().rss + psutil.Process().memory_info().rss

    episode(engine)
    counts, memory = usage()
    for seed in range(resets):
        run(start(engine, seed), 10)
    assert usage()[0] == counts
    assert usage()[1] < memory + 5e6


def test_engines_in_threads_match_their_solo_runs(expected):
    engines = [make_engine("sumo", busy_road()) for _ in range(3)]
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(episode, engines)) == [expected] * 3
    assert episode(engines[0]) == expected  # it outlives the thread that started it


@pytest.mark.parametrize(
    "method", ["fork", *(pytest.param(method, marks=pytest.mark.slow) for method in ("spawn", "forkserver"))]
)
def test_eight_daemon_workers(method, expected):
    with multiprocessing.get_context(method).Pool(8) as workers:
        assert workers.map(run_a_new_engine, [busy_road()] * 8, chunksize=1) == [expected] * 8


def test_copies_and_forks_carry_on_without_touching_the_original(engine, expected):
    run(start(engine, 1), 40)
    assert state(run(copy.deepcopy(engine), 80)) == expected
    child = multiprocessing.get_context("fork").Process(
        target=lambda: sys.exit(state(run(engine, 80)) != expected or engine.close())
    )
    child.start()
    child.join()
    assert child.exitcode == 0
    assert state(run(engine, 80)) == expected


def test_workers_started_ahead_of_time(engine, scratch, expected, monkeypatch):
    monkeypatch.setattr(pool, "new_launcher", launch.SpawnLauncher)
    assert episode(engine) == episode(engine) == expected
    engine.close()
    assert not processes(scratch)
    assert not list(scratch.iterdir())


def test_a_dead_worker_is_an_error_until_reset_and_spares_the_others(scratch, expected):
    engine = run(start(make_engine("sumo", busy_road(), 2), 1, 1), 40)
    worker = next(process for process in processes(scratch) if "/0000/" in str(process.open_files()))
    worker.kill()
    for _ in range(2):
        with pytest.raises(EngineError, match=r"world 0: its worker died with exit code -9.*reset"):
            run(engine, 80)
    assert engine.io.time.tolist() == [40, 80]
    assert episode(engine) == state(engine, 1) == expected


def test_a_hung_worker_is_ended(scratch, expected, monkeypatch):
    engine = start(make_engine("sumo", busy_road()), 1)
    monkeypatch.setattr(engine._pool.channels[0], "patience", 1)
    worker = processes(scratch)[1]
    worker.suspend()
    with pytest.raises(EngineError, match="hung"):
        run(engine, 80)
    assert not worker.is_running()
    assert episode(engine) == expected


def test_a_dead_helper_is_replaced(scratch, expected):
    engine = run(start(make_engine("sumo", busy_road(), 2), 1, 1), 40)
    processes(scratch)[0].kill()
    assert episode(engine) == state(engine, 1) == expected
    engine.close()
    assert eventually(lambda: not processes(scratch))
    assert not list(scratch.iterdir())


SCRIPT = """
import sys
from tests.support.engines import Scenario, make_engine, run, start
engine = start(make_engine("sumo", Scenario.load(sys.argv[1]), 2), 1, 2)
print("libsumo" in sys.modules, flush=True)
run(engine, 1e9)
"""


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_script_without_a_main_guard_leaves_nothing_when_it_is_stopped(tmp_path, how):
    scenario, script, scratch = (
        write_road(tmp_path / "road", cars(0)),
        tmp_path / "train.py",
        tmp_path / "tmp",
    )
    script.write_text(SCRIPT)
    scratch.mkdir()
    paths = os.pathsep.join([str(Path(__file__).parents[3]), *sys.path])
    environment = os.environ | {"TMPDIR": str(scratch), "PYTHONPATH": paths, "SUMO_HOME": "/no/such/place"}
    with subprocess.Popen(
        [sys.executable, script, scenario],
        env=environment,
        cwd=scratch,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        assert parent.stdout.readline() == b"False\n"
        assert len(processes(scratch)) == 3
        os.killpg(parent.pid, how)
    assert eventually(lambda: not processes(scratch) and not list(scratch.iterdir()))


def test_sumos_errors_are_readable(engine, expected, tmp_path):
    guide(run(start(engine, 1), 5), 0, "in out")
    with pytest.raises(EngineError, match=r"v0.*No connection between edge 'in' and edge 'out'"):
        run(engine, 10)
    assert episode(engine) == expected
    scenario = Scenario.load(write_road(tmp_path / "road", cars(0), options={"weight-files": "absent.xml"}))
    with pytest.raises(EngineError, match=r"absent\.xml"):
        start(make_engine("sumo", scenario), 1)


def test_a_replay_that_goes_elsewhere_is_refused(engine):
    run(start(engine, 1), 10).snapshot()
    engine.episodes[0].seed = 2
    engine.close()
    with pytest.raises(EngineError, match="other traffic"):
        run(engine, 20)


def test_a_libsumo_that_cannot_load_says_what_to_install(engine, tmp_path, monkeypatch):
    (tmp_path / "libsumo.py").write_text("raise ImportError('libGL.so.1: cannot open shared object file')")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(EngineError, match=r"libGL\.so\.1.*apt-get install libgl1"):
        start(engine, 1)


def test_too_many_worlds_are_refused():
    with pytest.raises(InputError, match="native"):
        make_engine("sumo", busy_road(), engine_module.MOST_WORLDS + 1)
