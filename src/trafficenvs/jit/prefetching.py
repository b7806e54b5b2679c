"""Ask the processor for memory ahead of its use, so that the cache misses overlap."""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

CACHE_LINE = 64
_FOR_READING, _SECOND_LEVEL, _DATA = 0, 2, 1  # llvm.prefetch's arguments


@intrinsic
def prefetch(_: Any, record: Any) -> Any:
    """Start loading a record. That of an interleaved array spans its block."""

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        number = ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, number, number, number])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        for offset in range(0, record.size, CACHE_LINE):
            address = cgutils.pointer_add(builder, arguments[0], offset, cgutils.voidptr_t)
            builder.call(hint, [address, number(_FOR_READING), number(_SECOND_LEVEL), number(_DATA)])
        return context.get_dummy_value()

    return types.none(record), lower
