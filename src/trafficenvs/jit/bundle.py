"""Named arrays that reach a kernel as one pointer.

Numba unpacks every array of a tuple on each call from Python, and copies seven words an array on each
call between kernels. A bundle costs the same however many arrays it holds.
"""

import math
import mmap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numba.extending import typeof_impl
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.jit.bundle_type import BundleType, bundle_type
from trafficenvs.jit.interleaving import record_of
from trafficenvs.jit.prefetching import CACHE_LINE

Arrays = Mapping[str, NDArray[Any]]
Loans = Mapping[str, Sequence[NDArray[Any]]]
_SPARSE_BYTES = 2**24


class Bundle:
    """C-contiguous arrays by name: `per_world` ones shaped `[world, ...]`, and `shared` ones.

    In Python, `bundle.speed` is the whole array. In a kernel, `bundle[world].speed` is that world's part,
    and shared arrays are reached the same way or as `bundle.name`. For a few scalars a world, use a record
    array shaped `[world]`: a kernel sees `bundle[world].name` as one record.

    `lent` gives each world a one-dimensional array of its own length, which is not copied, so that many
    worlds can share one. Kernels must not write to these, nor to a shared array that is read-only: the flag
    is no part of a bundle's type, or each mix of flags would compile every kernel again.

    `forward` promises that no kernel counts from an array's end with a negative index, which is quicker.
    """

    _per_world: dict[str, NDArray[Any]]
    _shared: dict[str, NDArray[Any]]
    _rows: NDArray[np.int64]
    _address: int
    _numba_type_: BundleType  # only a short cut: by this name, Numba finds the type without calling `_typeof`

    def __init__(
        self,
        per_world: Arrays,
        shared: Arrays | None = None,
        lent: Loans | None = None,
        forward: bool = False,
    ) -> None:
        self._forward = forward
        self._lent = {name: list(arrays) for name, arrays in (lent or {}).items()}
        self._link(dict(per_world), dict(shared or {}))

    def lend(self, name: str, worlds: Iterable[int], arrays: Iterable[NDArray[Any]]) -> None:
        """Point some worlds at other arrays of the same type."""
        loans, column = self._lent[name], self._numba_type_.members[name][1]
        for world, array in zip(worlds, arrays, strict=True):
            if array is not loans[world]:
                array = np.ascontiguousarray(array, loans[world].dtype)
                words = array.ctypes.data, len(array)
                # One statement with no call in it, so that Ctrl-C cannot leave the address of a freed array.
                self._rows[world, column : column + 2], loans[world] = words, array

    def replace(self, **arrays: NDArray[Any]) -> None:
        """Swap arrays for others, such as larger ones. Holders of the bundle see the new ones."""
        per_world, shared = dict(self._per_world), dict(self._shared)
        for name, array in arrays.items():
            (shared if name in shared else per_world)[name] = array
        self._link(per_world, shared)

    def widen(self, name: str, size: int, axis: int = 1) -> None:
        """Lengthen an axis of one array to at least `size`, keeping its contents and adding zeros."""
        old = getattr(self, name)
        if size > old.shape[axis]:
            new = aligned_zeros((*old.shape[:axis], size, *old.shape[axis + 1 :]), old.dtype)
            target = _as_bytes(new)[tuple(map(slice, old.shape))]
            if old.nbytes <= _SPARSE_BYTES:
                target[...] = _as_bytes(old)
            else:  # leave untouched what was untouched
                for world, rows in enumerate(_as_bytes(old)):
                    used = np.flatnonzero(rows.view(np.uint8).reshape(len(rows), -1).any(axis=1))
                    target[world, used] = rows[used]
            self.replace(**{name: new})

    def snapshot(self, names: Iterable[str] | None = None) -> dict[str, Any]:
        """Copies of the named per-world arrays, by default of all, and the loans."""
        arrays = {name: self._per_world[name] for name in names or self._per_world}
        copies = {name: _as_bytes(array).copy().view(array.dtype) for name, array in arrays.items()}
        return copies | {name: tuple(loans) for name, loans in self._lent.items()}

    def restore(self, snapshot: Mapping[str, Any]) -> None:
        """Put a snapshot back, in place wherever the shapes still agree. A refusal changes nothing."""
        for name, saved in snapshot.items():
            if not self._fits(name, saved):
                raise InputError(f"The snapshot's {name!r} is of another type or number of worlds.")
        resized = {}
        for name, saved in snapshot.items():
            if name in self._lent:
                self.lend(name, range(len(saved)), saved)
            elif self._per_world[name].shape == saved.shape:
                _as_bytes(self._per_world[name])[...] = _as_bytes(saved)
            else:
                resized[name] = aligned_zeros(saved.shape, self._per_world[name].dtype)
                _as_bytes(resized[name])[...] = _as_bytes(saved)
        if resized:
            self.replace(**resized)

    def _fits(self, name: str, saved: Any) -> bool:
        if name in self._lent:
            layout = _layout(self._lent[name][0])
            arrays = saved if isinstance(saved, tuple) and len(saved) == len(self._rows) else [None]
        elif name in self._per_world:
            layout = _layout(self._per_world[name])
            arrays = [saved if np.shape(saved)[:1] == (len(self._rows),) else None]
        else:
            return False
        return all(isinstance(array, np.ndarray) and _layout(array) == layout for array in arrays)

    def _link(self, per_world: Arrays, shared: Arrays) -> None:
        """Write each world's row of addresses and shapes."""
        worlds = len(next(iter(per_world.values()), [0]))
        columns: list[Any] = []
        fields = []
        for name, array in {**per_world, **shared}.items():
            private = name in per_world
            if not array.flags.c_contiguous or (private and len(array) != worlds):
                raise ValueError(f"{name} must be C-contiguous, with one row a world unless it is shared")
            shape = array.shape[private:]
            record = record_of(array.dtype)
            fields.append((name, array.dtype if record is None else record, len(shape), record is not None))
            columns += [array.ctypes.data + np.arange(worlds) * (array.strides[0] if private else 0), *shape]
        for name, loans in self._lent.items():
            fields.append((name, loans[0].dtype, 1, False))
            columns += [[array.ctypes.data for array in loans], list(map(len, loans))]
        rows = np.empty((worlds, len(columns)), np.int64)
        for index, column in enumerate(columns):
            rows[:, index] = column
        self.__dict__.update(  # all at once, so that Ctrl-C cannot part the addresses from their arrays
            {**per_world, **shared, **self._lent},
            _per_world=per_world,
            _shared=shared,
            _rows=rows,
            _address=rows.ctypes.data,
            _numba_type_=bundle_type(tuple(fields), self._forward),
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Bundle, (self._per_world, self._shared, self._lent, self._forward)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"this bundle has no array named {name!r}")

    def __getitem__(self, world: int) -> Any:
        """One world's view. In Python, it is for a test to pass to a subroutine."""
        return World(self, range(len(self._rows))[world])


class World:
    """`bundle[world]` in Python. Its attributes are that world's parts of the arrays."""

    def __init__(self, bundle: Bundle, index: int) -> None:
        self._bundle, self._index = bundle, index

    @property
    def _address(self) -> int:
        return self._bundle._rows[self._index].ctypes.data

    @property
    def _numba_type_(self) -> BundleType:
        return self._bundle._numba_type_

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        whole = getattr(self._bundle, name)
        if name in self._bundle._shared:
            return whole
        is_record = isinstance(whole, np.ndarray) and whole.dtype.names
        return (whole.view(np.recarray) if is_record else whole)[self._index]


def aligned_zeros(shape: tuple[int, ...], dtype: Any) -> NDArray[Any]:
    """Zeros that start on a cache line, as vector loads like."""
    size = math.prod(shape) * np.dtype(dtype).itemsize
    if size > _SPARSE_BYTES:  # NumPy would ask for huge pages, which commit each world's spare capacity too
        return np.ndarray(shape, dtype, mmap.mmap(-1, size, access=mmap.ACCESS_COPY))
    memory = np.zeros(size + CACHE_LINE, np.uint8)
    return np.ndarray(shape, dtype, memory, offset=-memory.ctypes.data % CACHE_LINE)


def _as_bytes(array: NDArray[Any]) -> NDArray[Any]:
    """NumPy copies records field by field, and opaque items many times faster."""
    return array.view(f"V{array.itemsize}")


def _layout(array: NDArray[Any]) -> tuple[object, ...]:
    """What a kernel was compiled for. Blocks of different records can have equal types."""
    return array.dtype, repr(record_of(array.dtype)), array.ndim


@typeof_impl.register(Bundle)
@typeof_impl.register(World)
def _typeof(value: Bundle | World, _: object) -> BundleType:
    return value._numba_type_
