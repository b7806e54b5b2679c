"""Eight numbers that a kernel treats as one, so that its arithmetic is SIMD by construction.

A pack holds 32-bit floats, 32-bit integers or flags. It has the usual operators, `min`, `max`, `np.floor` and
`np.sqrt`. A plain number beside a pack stands for eight of itself, in the pack's precision.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

WIDTH = 8


class Pack(types.Type):
    def __init__(self, item: Any) -> None:
        self.item = item
        super().__init__(f"Pack({item})")


FLOATS, INTEGERS, FLAGS = Pack(types.float32), Pack(types.int32), Pack(types.boolean)


@register_model(Pack)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, pack: Pack) -> None:
        super().__init__(manager, pack, ir.VectorType(manager.lookup(pack.item).get_value_type(), WIDTH))


def call(builder: Any, name: str, result: Any, *values: Any) -> Any:
    """Call one of LLVM's own functions."""
    kind = ir.FunctionType(result, [value.type for value in values])
    return builder.call(builder.module.globals.get(name) or ir.Function(builder.module, kind, name), values)


def repeated(builder: Any, value: Any) -> Any:
    """An LLVM vector of eight of `value`."""
    blank, number = ir.VectorType(value.type, WIDTH)(None), ir.IntType(32)
    first = builder.insert_element(blank, value, number(0))
    return builder.shuffle_vector(first, blank, ir.VectorType(number, WIDTH)(None))


def _as_packs(context: Any, builder: Any, pack: Pack, kinds: Any, values: Any) -> list[Any]:
    return [
        value if isinstance(kind, Pack) else repeated(builder, context.cast(builder, value, kind, pack.item))
        for kind, value in zip(kinds, values, strict=True)
    ]


def _define(function: Any, emitters: dict[Pack, Callable[..., Any]], result: Pack | None = None) -> None:
    """Give packs a function of two arguments. An emitter takes the builder and two LLVM vectors."""

    def pack_among(*kinds: Any) -> Any:
        packs = {kind for kind in kinds if not isinstance(kind, types.Number)}
        return packs.pop() if len(packs) == 1 and packs <= emitters.keys() else None

    def typer(one: Any, other: Any) -> Any:
        return (pack := pack_among(one, other)) and (result or pack)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        pack = pack_among(*signature.args)
        return emitters[pack](builder, *_as_packs(context, builder, pack, signature.args, values))

    type_callable(function)(lambda _: typer)
    for kinds in ((Pack, Pack), (Pack, types.Number), (types.Number, Pack)):
        lower_builtin(function, *kinds)(lower)


def _arithmetic(name: str) -> dict[Pack, Callable[..., Any]]:
    return {
        FLOATS: lambda builder, *pair: getattr(builder, f"f{name}")(*pair),
        INTEGERS: lambda builder, *pair: getattr(builder, name)(*pair),
    }


def _comparison(symbol: str) -> dict[Pack, Callable[..., Any]]:
    return {
        FLOATS: lambda builder, *pair: builder.fcmp_ordered(symbol, *pair),
        INTEGERS: lambda builder, *pair: builder.icmp_signed(symbol, *pair),
    }


def _choice(symbol: str) -> dict[Pack, Callable[..., Any]]:
    return {FLOATS: lambda builder, *pair: builder.select(builder.fcmp_ordered(symbol, *pair), *pair)}


def _define_unary(function: Any, name: str) -> None:
    type_callable(function)(lambda _: lambda value: FLOATS if value == FLOATS else None)
    lower_builtin(function, Pack)(lambda _, builder, __, values: call(builder, name, values[0].type, *values))


for _name in ("add", "sub", "mul"):
    _define(getattr(operator, _name), _arithmetic(_name))
    _define(getattr(operator, f"i{_name}"), _arithmetic(_name))
for _name, _symbol in {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _define(getattr(operator, _name), _comparison(_symbol), FLAGS)
_define(operator.truediv, {FLOATS: ir.IRBuilder.fdiv})
_define(operator.and_, {FLAGS: ir.IRBuilder.and_})
_define(operator.or_, {FLAGS: ir.IRBuilder.or_})
_define(min, _choice("<"))
_define(max, _choice(">"))
_define_unary(np.floor, f"llvm.floor.v{WIDTH}f32")
_define_unary(np.sqrt, f"llvm.sqrt.v{WIDTH}f32")


@intrinsic
def where(context: Any, flags: Any, one: Any, other: Any) -> Any:
    """`one if flags else other`, for a pack of flags or a single one."""
    if flags != FLAGS:
        number = context.unify_types(one, other)
        signature = number(types.boolean, number, number)
        return signature, lambda _, builder, __, values: builder.select(*values)

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.select(*_as_packs(context, builder, FLOATS, signature.args, values))

    return FLOATS(flags, one, other), lower


@intrinsic
def bits_of(_: Any, flags: Any) -> Any:
    """A pack of flags as a number, with the first in its lowest bit."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.zext(builder.bitcast(values[0], ir.IntType(WIDTH)), ir.IntType(64))

    return types.int64(FLAGS), lower


@intrinsic
def fraction_of(_: Any, integers: Any) -> Any:
    """The high 24 bits of each integer, as a float in [0, 1)."""

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        high = builder.lshr(values[0], repeated(builder, ir.IntType(32)(8)))
        scale = repeated(builder, ir.FloatType()(2.0**-24))
        return builder.fmul(builder.sitofp(high, scale.type), scale)

    return FLOATS(INTEGERS), lower
