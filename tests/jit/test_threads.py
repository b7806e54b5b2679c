import multiprocessing
import signal
import threading
import time
import weakref

import numpy as np
import pytest

from trafficenvs.jit import run_split

PATIENCE = 30


def listed(start, stop):
    return list(range(start, stop))


@pytest.mark.parametrize("threads", [1, 2, 3, 20])
@pytest.mark.parametrize("worlds", [0, 1, 2, 7, 1000])
@pytest.mark.parametrize("even", [False, True])
def test_the_ranges_cover_each_world_once_and_in_order(worlds, threads, even):
    parts = run_split(listed, worlds, threads, even=even)
    assert [world for part in parts for world in part] == list(range(worlds))


def test_a_free_thread_takes_over_from_one_that_is_held_up():
    done, rest_done = [], threading.Event()

    def work(start, stop):
        if start == 0:
            return rest_done.wait(PATIENCE)
        done.extend(range(start, stop))
        if len(done) == 48:
            rest_done.set()
        return True

    assert all(run_split(work, 64, 2))
    assert sorted(done) == list(range(16, 64))


def test_a_workers_error_reaches_the_caller():
    failing = threading.Event()

    def work(start, stop):
        if threading.current_thread() is threading.main_thread():
            return failing.wait(PATIENCE)
        failing.set()
        raise IndexError("in the worker")

    with pytest.raises(IndexError, match="in the worker"):
        run_split(work, 2, 2)
    assert run_split(listed, 2, 2) == [[0], [1]]


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs POSIX signals")
@pytest.mark.parametrize("interrupts", [1, 2, 6])
def test_no_worker_is_still_writing_after_any_number_of_interrupts(interrupts):
    pauses = np.random.default_rng(interrupts).uniform(0.001, 0.01, interrupts)
    started, handled, written = threading.Event(), threading.Semaphore(0), []

    def interrupt(*_):
        handled.release()
        raise KeyboardInterrupt

    def work(start, stop):
        if threading.current_thread() is threading.main_thread():
            started.wait(PATIENCE)
            return
        started.set()
        for pause in pauses:
            time.sleep(pause)
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
            handled.acquire(timeout=1)
        time.sleep(0.05)
        written.append(start)

    usual = signal.signal(signal.SIGINT, interrupt)
    try:
        with pytest.raises(KeyboardInterrupt):
            run_split(work, 2, 2)
        assert written == [1]
    finally:
        signal.signal(signal.SIGINT, usual)
    assert run_split(listed, 2, 2) == [[0], [1]]


def meet(start, stop, barrier):
    """Returns only if two threads run at once."""
    barrier.wait(PATIENCE)


def test_idle_workers_hold_no_arguments():
    barrier, freed = threading.Barrier(2), threading.Event()
    weakref.finalize(barrier, freed.set)
    run_split(meet, 2, 2, barrier)
    del barrier
    assert freed.wait(PATIENCE)


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="needs fork")
def test_a_forked_child_gets_workers_of_its_own():
    run_split(meet, 2, 2, threading.Barrier(2))
    child = multiprocessing.get_context("fork").Process(
        target=run_split, args=(meet, 2, 2, threading.Barrier(2))
    )
    child.start()
    child.join()
    assert child.exitcode == 0
