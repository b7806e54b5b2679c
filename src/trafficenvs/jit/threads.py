"""Share a batch of worlds between threads.

Kernels release the GIL, so plain threads serve. Numba's own `parallel=True` kills forked children.
"""

import functools
import itertools
import os
import threading
from collections import deque
from collections.abc import Callable
from queue import SimpleQueue
from typing import Any

import numba
import numpy as np

from trafficenvs.errors import InputError
from trafficenvs.jit import spinning
from trafficenvs.jit.calls import bound

Range = tuple[int, int]
_MOST_RANGES_A_THREAD = 5
_MANY_RANGES = 32  # each range takes the GIL once, so many threads get fewer each


def thread_count(threads: int | None) -> int:
    """The user's choice, or every core that this process may use."""
    if threads is None:
        return int(numba.config.NUMBA_NUM_THREADS)
    if not isinstance(threads, int) or threads < 1:
        raise InputError(f"threads must be a whole number of at least 1, not {threads!r}.")
    return threads


def run_split(
    function: Callable[..., Any], worlds: int, threads: int, *arguments: Any, even: bool = False
) -> list[Any]:
    """Call `function(start, stop, *arguments)` on disjoint ranges that cover `worlds`; list the results.

    The results are in the order of the ranges. A thread runs several, or one if the worlds' costs are `even`.
    After an error or Ctrl-C some ranges may not have run, but none is still running.
    """
    threads = min(threads, worlds)
    if threads <= 1:
        return [function(0, worlds, *arguments)]
    job = _Job(function, arguments, _shares(worlds, threads, even))
    workers = _workers(os.getpid(), threads)
    try:
        for share, worker in enumerate(workers, 1):
            worker.offer(job, share)
        job.work(0)
        for share, worker in enumerate(workers, 1):
            if share in job.assisted:
                worker.await_idle()
    finally:
        # This loop stands here because Ctrl-C can also strike on the way into a function.
        interrupt = None
        while True:
            try:
                job.finish()
                break
            except BaseException as error:
                interrupt = error
        if interrupt is not None:
            raise interrupt
    if job.error is not None:
        raise job.error
    return [job.results[start] for start in sorted(job.results)]


class _Job:
    """Each thread starts on the same worlds at every call, which its core may still have in cache.

    It then takes what others have left, since worlds differ in cost and a thread may be slow to wake.
    """

    def __init__(
        self, function: Callable[..., Any], arguments: tuple[Any, ...], shares: tuple[tuple[Range, ...], ...]
    ) -> None:
        self._function, self._arguments = function, arguments
        self._shares = [deque(share) for share in shares]
        self._busy = [threading.RLock() for _ in shares]
        self.assisted: set[int] = set()
        self.results: dict[int, Any] = {}
        self.error: BaseException | None = None

    def work(self, own: int) -> None:
        for share in self._shares[own:] + self._shares[:own]:
            take = share.popleft if share is self._shares[own] else share.pop
            while share:
                try:
                    start, stop = take()
                except IndexError:  # another thread took the last
                    break
                self.results[start] = self._function(start, stop, *self._arguments)

    def assist(self, own: int) -> None:
        """A worker's part, unless the caller has finished without it."""
        if self._busy[own].acquire(blocking=False):
            try:
                self.assisted.add(own)
                self.work(own)
            except BaseException as error:
                self.error = error
                self._drop_the_rest()
            finally:
                self._busy[own].release()

    def finish(self) -> None:
        """Wait for the workers that are busy, and shut out the others. Safe to repeat when interrupted."""
        self._drop_the_rest()
        for lock in self._busy:
            lock.acquire()

    def _drop_the_rest(self) -> None:
        for share in self._shares:
            share.clear()


@functools.lru_cache(maxsize=256)
def _shares(worlds: int, threads: int, even: bool) -> tuple[tuple[Range, ...], ...]:
    """Each thread's worlds, in ranges that halve, so that the last ones are short to wait for."""
    ranges = 1 if even else max(2, min(_MOST_RANGES_A_THREAD, _MANY_RANGES // threads))
    shares = []
    for start, stop in itertools.pairwise(worlds * thread // threads for thread in range(threads + 1)):
        cuts = {stop - ((stop - start) >> halvings) for halvings in range(ranges)} | {stop}
        shares.append(tuple(itertools.pairwise(sorted(cuts))))
    return tuple(shares)


class _Worker:
    """A thread with a queue of jobs. Its flags only shorten waits: the queue and the jobs' locks decide."""

    def __init__(self, number: int) -> None:
        self._inbox: SimpleQueue[tuple[_Job, int]] = SimpleQueue()
        self._flags = np.zeros(8, np.int64)
        self.await_idle = bound(spinning.await_idle, self._flags)
        self._await_work = bound(spinning.await_work, self._flags, number)
        threading.Thread(target=self._serve, name=f"trafficenvs-{number}", daemon=True).start()

    def offer(self, job: _Job, share: int) -> None:
        self._inbox.put((job, share))
        self._flags[spinning.HAS_WORK] = 1

    def _serve(self) -> None:
        while True:
            _Job.assist(*self._inbox.get())  # no variable keeps a finished job's arrays alive
            if self._inbox.empty():
                self._await_work()


@functools.cache
def _workers(process: int, threads: int) -> list[_Worker]:
    return [_worker(process, number) for number in range(1, threads)]


@functools.cache
def _worker(process: int, number: int) -> _Worker:
    """Keyed by process, because a forked child inherits the workers without their threads."""
    return _Worker(number)
