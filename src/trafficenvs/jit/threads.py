"""Share a batch of worlds between threads.

Kernels release the GIL, so a plain pool serves. Numba's own `parallel=True` kills forked children.
"""

import functools
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numba

from trafficenvs.errors import InputError


def thread_count(threads: int | None) -> int:
    """The user's choice, or every core that this process may use."""
    if threads is None:
        return int(numba.config.NUMBA_NUM_THREADS)
    if not isinstance(threads, int) or threads < 1:
        raise InputError(f"threads must be a whole number of at least 1, not {threads!r}.")
    return threads


def run_split(function: Callable[..., Any], worlds: int, threads: int, *arguments: Any) -> list[Any]:
    """Call `function(start, stop, *arguments)` on disjoint ranges that cover `worlds`; list the results."""
    parts = min(threads, worlds)
    if parts <= 1:
        return [function(0, worlds, *arguments)]
    pool = _pool(os.getpid(), threads - 1)
    others = [
        pool.submit(function, worlds * part // parts, worlds * (part + 1) // parts, *arguments)
        for part in range(1, parts)
    ]
    try:
        first = function(0, worlds // parts, *arguments)
    finally:  # even on Ctrl-C, no thread may outlive the arrays that it writes
        rest = [other.result() for other in others]
    return [first, *rest]


@functools.cache
def _pool(process: int, workers: int) -> ThreadPoolExecutor:
    """Keyed by process, because a forked child inherits a pool without its threads."""
    return ThreadPoolExecutor(workers, thread_name_prefix="trafficenvs")
