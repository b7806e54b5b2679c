"""Records stored eight at a time, word by word, so that a loop over a block compiles to SIMD.

Kernels index such an array like any other, `cars[slot]`, or by `cars[block, place]` with `place` in
`range(places())` where the loop should vectorise. Fields as wide as a word lie side by side. A word is 4
bytes in a record with no wider field, and otherwise 8.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, from_dtype, types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

BLOCK = 8


def interleaved(record: np.dtype[Any]) -> np.dtype[Any]:
    """The type of one block of `BLOCK` aligned records."""
    return np.dtype(f"V{record.itemsize * BLOCK}", metadata={"record": record})


def record_of(kind: np.dtype[Any]) -> Any:
    """The record that a type interleaves, or None for an ordinary type."""
    return kind.metadata.get("record") if kind.metadata else None


def to_blocks(records: NDArray[Any]) -> NDArray[Any]:
    """Ordinary records, a multiple of `BLOCK` of them, as blocks."""
    word = _word_size(records.dtype)
    words = records.view(f"u{word}").reshape(-1, BLOCK, records.itemsize // word)
    return words.swapaxes(1, 2).copy().reshape(-1).view(interleaved(records.dtype))


def to_records(blocks: NDArray[Any]) -> NDArray[Any]:
    """A copy of blocks as ordinary records."""
    record = record_of(blocks.dtype)
    word = _word_size(record)
    words = blocks.view(f"u{word}").reshape(-1, record.itemsize // word, BLOCK)
    return words.swapaxes(1, 2).copy().reshape(-1).view(record)


def _word_size(record: np.dtype[Any]) -> int:
    fields: Any = record.fields
    word = 8 if any(kind.itemsize > 4 for kind, _ in fields.values()) else 4
    if record.itemsize % word or any(at % word + kind.itemsize > word for kind, at in fields.values()):
        raise ValueError(f"{record} must be whole words of {word} bytes, with no field across two")
    return word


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
        self.word_size = word = _word_size(record)
        spread = [offset // word * word * BLOCK + offset % word for _, offset in fields.values()]
        formats = [kind for kind, _ in fields.values()]
        self.block_size = record.itemsize * BLOCK
        layout = {"names": list(fields), "formats": formats, "offsets": spread, "itemsize": self.block_size}
        self.record = from_dtype(np.dtype(layout, align=True))  # type: ignore[call-overload]
        super().__init__(f"Interleaved({self.record})")


@register_model(Interleaved)
class _Model(models.StructModel):
    def __init__(self, manager: Any, kind: Interleaved) -> None:
        super().__init__(manager, kind, [("address", types.int64), ("blocks", types.int64)])


@type_callable(operator.getitem)
def _type_indexing(_: object) -> Any:
    def typer(array: types.Type, index: types.Type) -> Any:
        if not isinstance(array, Interleaved):
            return None
        return array.record(
            array, types.int64 if isinstance(index, types.Integer) else types.UniTuple(types.int64, 2)
        )

    return typer


@lower_builtin(operator.getitem, Interleaved, types.Any)
def _lower_indexing(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (kind, index_kind), (value, index) = signature.args, arguments
    word = ir.IntType(64)
    if isinstance(index_kind, types.Integer):
        block, place = builder.udiv(index, word(BLOCK)), builder.urem(index, word(BLOCK))
    else:
        block, place = cgutils.unpack_tuple(builder, index)
    array = cgutils.create_struct_proxy(kind)(context, builder, value)
    if config.BOUNDSCHECK:
        cgutils.do_boundscheck(context, builder, block, array.blocks)
    offset = builder.add(builder.mul(block, word(kind.block_size)), builder.mul(place, word(kind.word_size)))
    start = builder.gep(builder.inttoptr(array.address, ir.IntType(8).as_pointer()), [offset], inbounds=True)
    return builder.bitcast(start, context.get_value_type(kind.record))
