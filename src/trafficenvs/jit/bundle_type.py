"""What compiled code sees of a bundle: a pointer to one world's row of addresses and shapes."""

import functools
import hashlib
import operator
from typing import Any

import numpy as np
from llvmlite import ir
from numba import from_dtype, types
from numba.core import cgutils
from numba.extending import (
    NativeValue,
    lower_builtin,
    lower_getattr,
    make_attribute_wrapper,
    models,
    register_model,
    type_callable,
    unbox,
)

from trafficenvs.jit.interleaving import Interleaved

Field = tuple[str, np.dtype[Any], int, bool]  # name, type of an item, dimensions in a world, is interleaved
_WORD = ir.IntType(64)


class _HasMembers(types.Type):
    """Attributes are typed for this class, and lowered for its subclass, which takes precedence."""


class _Forward(types.Array):
    """An array whose indices are never negative, which spares Numba's test for that. Its parts are plain."""

    def __init__(self, item: types.Type, ndim: int, layout: str) -> None:
        super().__init__(item, ndim, layout, name=f"forward({item}, {ndim}d)")


register_model(_Forward)(models.ArrayModel)


def _lower_unsigned(function: Any, context: Any, builder: Any, signature: Any, values: Any) -> Any:
    array, index, *rest = signature.args
    unsigned = types.uint64 if isinstance(index, types.Integer) else index
    if isinstance(index, types.BaseTuple) and all(isinstance(part, types.Integer) for part in index):
        unsigned = types.UniTuple(types.uint64, len(index))
    plain = context.get_function(function, signature.return_type(array.copy(), unsigned, *rest))
    return plain(builder, (values[0], context.cast(builder, values[1], index, unsigned), *values[2:]))


for _index in (types.Integer, types.BaseTuple):
    lower_builtin(operator.getitem, _Forward, _index)(functools.partial(_lower_unsigned, operator.getitem))
    lower_builtin(operator.setitem, _Forward, _index, types.Any)(
        functools.partial(_lower_unsigned, operator.setitem)
    )


class BundleType(_HasMembers):
    """`members` gives each array's type and first word in a row: its address, which its shape follows."""

    def __init__(self, fields: tuple[Field, ...], forward: bool) -> None:
        array = _Forward if forward else types.Array
        self.members: dict[str, tuple[types.Type, int]] = {}
        self.row_words = 0
        for name, dtype, ndim, is_interleaved in fields:
            item = from_dtype(dtype)
            member = Interleaved(dtype) if is_interleaved else array(item, ndim, "C") if ndim else item
            self.members[name] = (member, self.row_words)
            self.row_words += 1 + ndim
            _declare_member(name)
        super().__init__(f"Bundle{hashlib.sha256(repr((fields, forward)).encode()).hexdigest()[:16]}")


bundle_type = functools.cache(BundleType)


@register_model(BundleType)
class _Model(models.StructModel):
    """Holds the pointer alone, but answers for the types of all the members."""

    def __init__(self, manager: object, bundle: BundleType) -> None:
        super().__init__(manager, bundle, [("row", types.CPointer(types.int64))])
        self._member_types = {name: member for name, (member, _) in bundle.members.items()}

    def get_member_fe_type(self, name: str) -> types.Type | None:
        return self._member_types.get(name)


@unbox(BundleType)
def _unbox(_: BundleType, bundle: ir.Value, context: Any) -> NativeValue:
    address = context.pyapi.object_getattr_string(bundle, "_address")
    pointer = context.pyapi.long_as_voidptr(address)
    context.pyapi.decref(address)
    row = context.builder.bitcast(pointer, _WORD.as_pointer())
    return NativeValue(cgutils.make_anonymous_struct(context.builder, [row]))


@functools.cache
def _declare_member(name: str) -> None:
    """`overload_attribute` would compile a function for every member, which takes seconds in all."""
    make_attribute_wrapper(_HasMembers, name, name)
    lower_getattr(BundleType, name)(functools.partial(_lower_member, name))


def _lower_member(
    name: str, context: Any, builder: ir.IRBuilder, bundle: BundleType, view: ir.Value
) -> ir.Value:
    member, first_word = bundle.members[name]

    def word(offset: int) -> ir.Value:
        value = builder.load(_word_pointer(builder, view, _WORD(first_word + offset)))
        value.set_metadata("invariant.load", builder.module.add_metadata([]))  # lets LLVM hoist it from loops
        return value

    if isinstance(member, Interleaved):
        return cgutils.make_anonymous_struct(builder, [word(0), word(1)])
    if not isinstance(member, types.Array):
        pointer = builder.inttoptr(word(0), context.get_data_type(member).as_pointer())
        return context.unpack_value(builder, member, pointer)
    shape = [word(1 + axis) for axis in range(member.ndim)]
    strides = [_WORD(context.get_abi_sizeof(context.get_data_type(member.dtype)))]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    array = cgutils.create_struct_proxy(member)(context, builder)  # starts as zeros, so it has no owner
    array.data = builder.inttoptr(word(0), array.data.type)
    array.shape, array.strides = cgutils.pack_array(builder, shape), cgutils.pack_array(builder, strides)
    array.itemsize = strides[-1]
    array.nitems = functools.reduce(functools.partial(builder.mul, flags=["nsw"]), shape)
    return array._getvalue()


@type_callable(operator.getitem)
def _type_world(_: object) -> Any:
    def typer(bundle: types.Type, world: types.Type) -> Any:
        fits = isinstance(bundle, BundleType) and isinstance(world, types.Integer)
        return bundle(bundle, types.int64) if fits else None

    return typer


@lower_builtin(operator.getitem, BundleType, types.Integer)
def _lower_world(_: object, builder: ir.IRBuilder, signature: Any, arguments: Any) -> ir.Value:
    view, world = arguments
    words = builder.mul(world, _WORD(signature.return_type.row_words))
    return builder.insert_value(view, _word_pointer(builder, view, words), 0)


def _word_pointer(builder: ir.IRBuilder, view: ir.Value, index: ir.Value) -> ir.Value:
    return builder.gep(builder.extract_value(view, 0), [index])
