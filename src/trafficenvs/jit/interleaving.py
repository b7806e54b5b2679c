"""Records stored eight at a time, word by word, so that a loop over a block compiles to SIMD.

Kernels index such an array like any other, `cars[slot]`, or by `cars[block, place]` with `place` in
`range(places())` where the loop should vectorise. Only 8-byte fields lie side by side.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global
from numba.extending import intrinsic, lower_builtin, models, register_model
from numpy.typing import NDArray

BLOCK = 8
_WORD = 8


def interleaved(record: np.dtype[Any]) -> np.dtype[Any]:
    """The type of one block of `BLOCK` aligned records."""
    return np.dtype(f"V{record.itemsize * BLOCK}", metadata={"record": record})


def record_of(kind: np.dtype[Any]) -> Any:
    """The record that a type interleaves, or None for an ordinary type."""
    return kind.metadata.get("record") if kind.metadata else None


def to_blocks(records: NDArray[Any]) -> NDArray[Any]:
    """Ordinary records, a multiple of `BLOCK` of them, as blocks."""
    words = records.view(np.uint64).reshape(-1, BLOCK, records.itemsize // _WORD)
    return words.swapaxes(1, 2).copy().reshape(-1).view(interleaved(records.dtype))


def to_records(blocks: NDArray[Any]) -> NDArray[Any]:
    """A copy of blocks as ordinary records."""
    record = record_of(blocks.dtype)
    words = blocks.view(np.uint64).reshape(-1, record.itemsize // _WORD, BLOCK)
    return words.swapaxes(1, 2).copy().reshape(-1).view(record)


@intrinsic
def places(_: Any) -> Any:
    """`BLOCK`, hidden from LLVM, which would unroll a loop of eight turns before it could vectorise it."""

    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        word = ir.IntType(64)
        hidden = builder.asm(ir.FunctionType(word, [word]), "", "=r,0", [word(1)], side_effect=False)
        return builder.mul(hidden, word(BLOCK))

    return types.int64(), lower


class Interleaved(types.Type):
    """What a kernel sees of a row of blocks: their address and their number."""

    def __init__(self, record: np.dtype[Any]) -> None:
        fields: Any = record.fields
        spread = [offset // _WORD * _WORD * BLOCK + offset % _WORD for _, offset in fields.values()]
        formats = [kind for kind, _ in fields.values()]
        self.block_size = record.itemsize * BLOCK
        layout = {"names": list(fields), "formats": formats, "offsets": spread, "itemsize": self.block_size}
        self.record = from_dtype(np.dtype(layout, align=True))  # type: ignore[call-overload]
        super().__init__(f"Interleaved({self.record})")


@register_model(Interleaved)
class _Model(models.StructModel):
    def __init__(self, manager: Any, kind: Interleaved) -> None:
        super().__init__(manager, kind, [("address", types.int64), ("blocks", types.int64)])


@infer_global(operator.getitem)
class _Indexing(AbstractTemplate):
    def generic(self, arguments: Any, _: Any) -> Any:
        array, index = arguments
        if not isinstance(array, Interleaved):
            return None
        return array.record(
            array, types.int64 if isinstance(index, types.Integer) else types.UniTuple(types.int64, 2)
        )


@lower_builtin(operator.getitem, Interleaved, types.Any)
def _lower_indexing(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (kind, index_kind), (value, index) = signature.args, arguments
    word = ir.IntType(64)
    if isinstance(index_kind, types.Integer):
        block, place = builder.udiv(index, word(BLOCK)), builder.urem(index, word(BLOCK))
    else:
        block, place = cgutils.unpack_tuple(builder, index)
    array = cgutils.create_struct_proxy(kind)(context, builder, value)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, block, array.blocks)
    offset = builder.add(builder.mul(block, word(kind.block_size)), builder.mul(place, word(_WORD)))
    start = builder.gep(builder.inttoptr(array.address, ir.IntType(8).as_pointer()), [offset], inbounds=True)
    return builder.bitcast(start, context.get_value_type(kind.record))
