"""Named arrays that reach a kernel as one pointer.

Numba unpacks every array of a tuple on each call from Python, and copies seven words an array on each
call between kernels. A bundle costs the same however many arrays it holds.
"""

import functools
import hashlib
import math
import mmap
import operator
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.typing.templates import AttributeTemplate
from numba.extending import (
    NativeValue,
    infer_getattr,
    intrinsic,
    lower_getattr_generic,
    models,
    overload,
    register_model,
    unbox,
)
from numba.np.arrayobj import populate_array
from numpy.typing import NDArray

from trafficenvs.jit.interleaving import Interleaved, record_of
from trafficenvs.jit.prefetching import CACHE_LINE

Arrays = Mapping[str, NDArray[Any]]
Loans = Mapping[str, Sequence[NDArray[Any]]]
_SPARSE_BYTES = 2**25
_WORD = ir.IntType(64)


class Bundle:
    """C-contiguous arrays by name: `per_world` ones shaped `[world, ...]`, and `shared` ones.

    In Python, `bundle.speed` is the whole array. In a kernel, `bundle[world].speed` is that world's part,
    and shared arrays are reached the same way or as `bundle.name`. For a few scalars a world, use a record
    array shaped `[world]`: a kernel sees `bundle[world].name` as one record.

    `lent` gives each world a one-dimensional array of its own length, which is not copied, so that many
    worlds can share one. Kernels must not write to these.
    """

    def __init__(self, per_world: Arrays, shared: Arrays | None = None, lent: Loans | None = None) -> None:
        self._per_world, self._shared = dict(per_world), dict(shared or {})
        self._lent = {name: list(arrays) for name, arrays in (lent or {}).items()}
        self._link()

    def lend(self, name: str, worlds: Iterable[int], arrays: Iterable[NDArray[Any]]) -> None:
        """Point some worlds at other arrays of the same type."""
        loans, column = self._lent[name], self._numba_type_.members[name][1]
        for world, array in zip(worlds, arrays, strict=True):
            if array is not loans[world]:
                loans[world] = array = np.ascontiguousarray(array, loans[world].dtype)
                self._rows[world, column : column + 2] = array.ctypes.data, len(array)

    def replace(self, **arrays: NDArray[Any]) -> None:
        """Swap arrays for others, such as larger ones. Holders of the bundle see the new ones."""
        for name, array in arrays.items():
            (self._shared if name in self._shared else self._per_world)[name] = array
        self._link()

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
        """Put a snapshot back, in place wherever the shapes still agree."""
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

    def _link(self) -> None:
        """Write each world's row of addresses and shapes."""
        worlds = len(next(iter(self._per_world.values()), [0]))
        columns: list[Any] = []
        fields = []
        for name, array in {**self._per_world, **self._shared}.items():
            private = name in self._per_world
            if not array.flags.c_contiguous or (private and len(array) != worlds):
                raise ValueError(f"{name} must be C-contiguous, with one row a world unless it is shared")
            shape = array.shape[private:]
            record = record_of(array.dtype)
            fields.append((name, array.dtype if record is None else record, len(shape), record is not None))
            columns += [array.ctypes.data + np.arange(worlds) * (array.strides[0] if private else 0), *shape]
            self.__dict__[name] = array
        for name, loans in self._lent.items():
            fields.append((name, loans[0].dtype, 1, False))
            columns += [[array.ctypes.data for array in loans], list(map(len, loans))]
            self.__dict__[name] = loans
        self._rows = np.empty((worlds, len(columns)), np.int64)
        for index, column in enumerate(columns):
            self._rows[:, index] = column
        self._address = self._rows.ctypes.data
        self._numba_type_ = _bundle_type(tuple(fields))

    def __reduce__(self) -> tuple[Any, ...]:
        return Bundle, (self._per_world, self._shared, self._lent)

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"this bundle has no array named {name!r}")

    if TYPE_CHECKING:

        def __getitem__(self, world: int) -> Any:
            """One world's view, which only kernels have."""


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


class _BundleType(types.Type):
    def __init__(self, fields: tuple[tuple[str, np.dtype[Any], int, bool], ...]) -> None:
        self.members: dict[str, tuple[Any, int]] = {}
        self.row_words = 0
        for name, dtype, ndim, is_interleaved in fields:
            item = from_dtype(dtype)
            member = Interleaved(dtype) if is_interleaved else types.Array(item, ndim, "C") if ndim else item
            self.members[name] = (member, self.row_words)
            self.row_words += 1 + ndim
        super().__init__(f"Bundle{hashlib.sha256(repr(fields).encode()).hexdigest()[:16]}")


_bundle_type = functools.cache(_BundleType)
register_model(_BundleType)(models.OpaqueModel)


@unbox(_BundleType)
def _unbox(_: Any, bundle: Any, context: Any) -> Any:
    address = context.pyapi.object_getattr_string(bundle, "_address")
    pointer = context.pyapi.long_as_voidptr(address)
    context.pyapi.decref(address)
    return NativeValue(pointer)


@infer_getattr
class _Members(AttributeTemplate):
    key = _BundleType

    def generic_resolve(self, bundle: _BundleType, name: str) -> Any:
        return bundle.members[name][0] if name in bundle.members else None


@lower_getattr_generic(_BundleType)
def _lower_member(context: Any, builder: Any, bundle: _BundleType, row: Any, name: str) -> Any:
    member, first_word = bundle.members[name]

    def word(offset: int) -> Any:
        value = builder.load(
            builder.gep(builder.bitcast(row, _WORD.as_pointer()), [_WORD(first_word + offset)])
        )
        value.set_metadata("invariant.load", builder.module.add_metadata([]))  # lets LLVM hoist it from loops
        return value

    if isinstance(member, Interleaved):
        return cgutils.make_anonymous_struct(builder, [word(0), word(1)])
    if not isinstance(member, types.Array):
        pointer = builder.inttoptr(word(0), context.get_data_type(member).as_pointer())
        return context.unpack_value(builder, member, pointer)
    array = context.make_array(member)(context, builder)
    shape = [word(1 + axis) for axis in range(member.ndim)]
    strides = [_WORD(context.get_abi_sizeof(context.get_data_type(member.dtype)))]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    data = builder.inttoptr(word(0), array.data.type)
    populate_array(array, data=data, shape=shape, strides=strides, itemsize=strides[-1], meminfo=None)
    return array._getvalue()


@intrinsic
def _row(_: Any, bundle: _BundleType, world: Any) -> Any:
    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return cgutils.pointer_add(
            builder, arguments[0], builder.mul(arguments[1], _WORD(8 * bundle.row_words))
        )

    return bundle(bundle, types.int64), lower


@overload(operator.getitem, jit_options={"_nrt": False, "forceinline": True})
def _world(bundle, world):  # type: ignore[no-untyped-def]  # Numba compares this signature with the lambda's
    if isinstance(bundle, _BundleType):
        return lambda bundle, world: _row(bundle, world)
    return None
