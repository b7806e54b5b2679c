"""The project's one way to use Numba: decorators, bundles of arrays, and threads."""

from trafficenvs.jit.bundle import Bundle
from trafficenvs.jit.calls import bound, direct
from trafficenvs.jit.decorators import allocating_kernel, inlined, kernel, subroutine
from trafficenvs.jit.prefetching import prefetch
from trafficenvs.jit.threads import run_split, thread_count

__all__ = [
    "Bundle",
    "allocating_kernel",
    "bound",
    "direct",
    "inlined",
    "kernel",
    "prefetch",
    "run_split",
    "subroutine",
    "thread_count",
]
