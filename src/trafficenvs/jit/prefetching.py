"""Ask the processor for memory ahead of its use, so that the cache misses overlap."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from trafficenvs.jit.bundle_type import BundleType

CACHE_LINE = 64
_FOR_READING, _SECOND_LEVEL, _DATA = 0, 2, 1  # llvm.prefetch's arguments


@intrinsic
def prefetch(_: Any, item: Any) -> Any:
    """Start loading a record, a contiguous array, or the addresses of one world of a bundle.

    A record of an interleaved array spans its block.
    """

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        number, word, start = ir.IntType(32), ir.IntType(64), arguments[0]
        if isinstance(item, types.Array):
            array = cgutils.create_struct_proxy(item)(context, builder, start)
            start, size = array.data, builder.mul(array.nitems, array.itemsize)
        elif isinstance(item, BundleType):
            start, size = builder.extract_value(start, 0), word(8 * item.row_words)
        else:
            size = word(item.size)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, number, number, number])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        with cgutils.for_range_slice(builder, word(0), size, word(CACHE_LINE)) as (offset, _):
            address = cgutils.pointer_add(builder, start, offset, cgutils.voidptr_t)
            builder.call(hint, [address, number(_FOR_READING), number(_SECOND_LEVEL), number(_DATA)])
        return context.get_dummy_value()

    return types.none(item), lower
