"""Records stored eight at a time, word by word, so that a block is a record of packs.

Kernels index such an array like any other, `vehicles[slot]`, or take a whole block as one record of packs
with `pack_of`. A word is 4 bytes, and no field may be wider.
"""

import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import config, from_dtype, types
from numba.core import cgutils
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

from trafficenvs.jit.packs import FLOATS, INTEGERS, WIDTH, repeated

BLOCK = WIDTH
_WORD = 4  # bytes


def interleaved(record: np.dtype[Any]) -> np.dtype[Any]:
    """The type of one block of `BLOCK` aligned records."""
    fields: Any = record.fields
    if record.itemsize % _WORD or any(at % _WORD + kind.itemsize > _WORD for kind, at in fields.values()):
        raise ValueError(f"{record} must be whole words of {_WORD} bytes, with no field across two")
    return np.dtype(f"V{record.itemsize * BLOCK}", metadata={"record": record})


def record_of(kind: np.dtype[Any]) -> Any:
    """The record that a type interleaves, or None for an ordinary type."""
    return kind.metadata.get("record") if kind.metadata else None


def to_blocks(records: NDArray[Any]) -> NDArray[Any]:
    """Ordinary records, a multiple of `BLOCK` of them, as blocks."""
    words = records.view(np.uint32).reshape(-1, BLOCK, records.itemsize // _WORD)
    return words.swapaxes(1, 2).copy().reshape(-1).view(interleaved(records.dtype))


def to_records(blocks: NDArray[Any]) -> NDArray[Any]:
    """A copy of blocks as ordinary records."""
    record = record_of(blocks.dtype)
    words = blocks.view(np.uint32).reshape(-1, record.itemsize // _WORD, BLOCK)
    return words.swapaxes(1, 2).copy().reshape(-1).view(record)


class _Block(types.Record):
    """A record of packs, which NumPy can only see as bytes."""

    @property
    def dtype(self) -> np.dtype[Any]:
        return np.dtype(f"V{self.size}")


register_model(_Block)(models.RecordModel)


class Interleaved(types.Type):
    """What a kernel sees of a row of blocks: their address and their number."""

    def __init__(self, record: np.dtype[Any]) -> None:
        fields: Any = record.fields
        spread = [offset // _WORD * _WORD * BLOCK + offset % _WORD for _, offset in fields.values()]
        formats = [kind for kind, _ in fields.values()]
        self.block_size = record.itemsize * BLOCK
        layout = {"names": list(fields), "formats": formats, "offsets": spread, "itemsize": self.block_size}
        self.record = from_dtype(np.dtype(layout, align=True))  # type: ignore[call-overload]
        packs = [
            (name, {"type": FLOATS if kind.kind == "f" else INTEGERS, "offset": offset})
            for name, kind, offset in zip(fields, formats, spread, strict=True)
            if kind.itemsize == _WORD
        ]
        self.packs = _Block(packs, self.block_size, aligned=False)
        super().__init__(f"Interleaved({self.record})")


@register_model(Interleaved)
class _Model(models.StructModel):
    def __init__(self, manager: Any, kind: Interleaved) -> None:
        super().__init__(manager, kind, [("address", types.int64), ("blocks", types.int64)])


@type_callable(operator.getitem)
def _type_indexing(_: object) -> Any:
    def typer(array: types.Type, index: types.Type) -> Any:
        is_ours = isinstance(array, Interleaved) and isinstance(index, types.Integer)
        return array.record(array, types.int64) if is_ours else None

    return typer


@lower_builtin(operator.getitem, Interleaved, types.Any)
def _lower_indexing(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind, (value, index), word = signature.args[0], arguments, ir.IntType(64)
    array = cgutils.create_struct_proxy(kind)(context, builder, value)
    if config.BOUNDSCHECK:
        cgutils.do_boundscheck(context, builder, builder.udiv(index, word(BLOCK)), array.blocks)
    skipped = builder.mul(builder.and_(index, word(-BLOCK)), word(kind.block_size // BLOCK - _WORD))
    start = builder.inttoptr(array.address, ir.IntType(8).as_pointer())
    for offset in (skipped, builder.mul(index, word(_WORD))):
        start = builder.gep(start, [offset], inbounds=True)
    return builder.bitcast(start, context.get_value_type(kind.record))


@intrinsic
def pack_of(_: Any, array: Any, block: Any) -> Any:
    """A block as one record, whose fields are packs."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        if config.BOUNDSCHECK:
            cgutils.do_boundscheck(context, builder, values[1], builder.extract_value(values[0], 1))
        start = builder.inttoptr(builder.extract_value(values[0], 0), ir.IntType(8).as_pointer())
        start = builder.gep(start, [builder.mul(values[1], values[1].type(array.block_size))], inbounds=True)
        return builder.bitcast(start, context.get_value_type(array.packs))

    return array.packs(array, types.int64), lower


@intrinsic(prefer_literal=True)
def gather(_: Any, array: Any, indices: Any, field: Any) -> Any:
    """A pack of one float field, of the records at a pack of indices."""
    if not isinstance(field, types.StringLiteral):
        return None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        number, floats = ir.IntType(32), context.get_value_type(FLOATS)
        start = builder.inttoptr(builder.extract_value(values[0], 0), floats.element.as_pointer())
        start = builder.gep(start, [number(array.record.offset(field.literal_value) // _WORD)])
        blocks = builder.udiv(values[1], repeated(builder, number(BLOCK)))
        skipped = builder.mul(blocks, repeated(builder, number(array.block_size // _WORD - BLOCK)))
        words, pack = builder.add(values[1], skipped), floats(None)
        for place in map(number, range(BLOCK)):
            word = builder.zext(builder.extract_element(words, place), ir.IntType(64))
            pack = builder.insert_element(pack, builder.load(builder.gep(start, [word])), place)
        return pack

    return FLOATS(array, INTEGERS, field), lower


@intrinsic
def wipe(_: Any, array: Any, index: Any) -> Any:
    """Set every field of one record to zero."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        number = ir.IntType(32)
        start = builder.bitcast(_lower_indexing(context, builder, signature, values), number.as_pointer())
        for word in range(0, array.block_size // _WORD, BLOCK):
            builder.store(number(0), builder.gep(start, [number(word)]))
        return context.get_dummy_value()

    return types.none(array, types.int64), lower
