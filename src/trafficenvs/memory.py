"""Refusing what cannot fit in memory, before it is allocated."""

import math
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from trafficenvs.errors import InputError

_ALWAYS_FITS = 2**26  # bytes; less is not worth a look at the system
_CGROUPS = Path("/sys/fs/cgroup")


def require(size: float, what: str) -> None:
    """Raise unless `size` more bytes fit. `what` names the arguments that ask for them."""
    if size > _ALWAYS_FITS and size > (free := available()):
        raise InputError(
            f"Too little memory for {what}: {size / 1e9:,.1f} GB is needed, and {free / 1e9:,.1f} GB is free."
        )


def zeros(shape: tuple[int, ...], dtype: DTypeLike, what: str) -> NDArray[Any]:
    """An array that will be written whole, if it fits."""
    require(math.prod(shape) * np.dtype(dtype).itemsize, what)
    return np.zeros(shape, dtype)


def available() -> float:
    """The bytes that this process may still take, within the limits of `ulimit -v` and of its container."""
    import psutil

    process = psutil.Process()
    used, room = process.memory_info(), [float(psutil.virtual_memory().available)]
    if psutil.LINUX:
        address_space = process.rlimit(psutil.RLIMIT_AS)[0]
        room += [address_space - used.vms] * (address_space != psutil.RLIM_INFINITY)
        room += [limit - used.rss for limit in _cgroup_limits()]
    return max(min(room), 0.0)


def _cgroup_limits() -> Iterator[int]:
    """Docker and Slurm set these, and the system's own count of free memory ignores them."""
    with suppress(OSError):
        group = _CGROUPS / Path("/proc/self/cgroup").read_text().rpartition(":/")[2].strip()
        for folder in (group, *group.parents):
            with suppress(OSError, ValueError):  # "max" where there is none
                yield int((folder / "memory.max").read_text())
