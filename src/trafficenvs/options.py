"""An environment's arguments as a frozen class: declared once, checked once, and compared by `restore`."""

import dataclasses
import inspect
import zlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import partial, wraps
from types import CodeType, FunctionType
from typing import Any, Concatenate, ParamSpec, Self, TypeVar, cast

import numpy as np

from trafficenvs.errors import choose, unknown_name

Check = Callable[[str, Any], object]
P = ParamSpec("P")
T = TypeVar("T")


def option(default: T, check: Check | None = None, *bounds: float, moves_results: bool = True) -> T:
    """A field of `Options`, whose value is what `check(name, given, *bounds)` returns.

    Where the default is None, so may the value be. `restore` overlooks a field that never `moves_results`.
    """
    metadata = {"check": check, "bounds": bounds, "moves_results": moves_results}
    return dataclasses.field(default=default, metadata=metadata)


def one_of(kind: str, names: Iterable[str]) -> Check:
    """The check of a name, which suggests the nearest one."""
    return lambda _, value: choose(kind, value, {name: name for name in names})


@dataclasses.dataclass(frozen=True, kw_only=True)
class Options:
    """Subclasses add fields with `option`, and check them against each other in `__post_init__`."""

    def __new__(cls, *_: object, **arguments: object) -> Self:
        refuse_unknown("argument", arguments, cls.defaults())
        return super().__new__(cls)

    def __post_init__(self) -> None:
        for field in dataclasses.fields(self):
            value, check = getattr(self, field.name), field.metadata.get("check")
            if check and not (value is None and field.default is None):
                self._fill(field.name, check(field.name, value, *field.metadata["bounds"]))

    @classmethod
    def defaults(cls) -> dict[str, Any]:
        """Every argument, with its default."""
        return {field.name: field.default for field in dataclasses.fields(cls)}

    def identity(self) -> dict[str, Hashable]:
        """Each value that bears on results, in a form that pickles and is equal in every process."""
        fields = (field for field in dataclasses.fields(self) if field.metadata.get("moves_results", True))
        return {field.name: _token(getattr(self, field.name)) for field in fields}

    def _fill(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)


def refuse_unknown(kind: str, given: Iterable[object], known: Iterable[str]) -> None:
    """Raise for the first of the `given` names that is not `known`, with the nearest that is."""
    names = list(known)
    for name in given:
        if name not in names:
            raise unknown_name(kind, name, names)


def takes(
    arguments: Callable[P, Options],
) -> Callable[[Callable[Concatenate[T, ...], None]], Callable[Concatenate[T, P], None]]:
    """Give an `__init__(self, **arguments)` the signature of an `Options` class, for editors and mypy."""
    parameters = list(inspect.signature(cast(Any, arguments).__init__).parameters.values())
    names = [parameter.name for parameter in parameters[1:]]

    def decorate(initialiser: Callable[..., None]) -> Callable[..., None]:
        @wraps(initialiser)
        def checked(self: T, *positional: object, **given: object) -> None:
            refuse_unknown("argument", given, names)
            initialiser(self, *positional, **given)

        vars(checked)["__signature__"] = inspect.Signature(parameters, return_annotation=None)
        return checked

    return decorate


def _token(value: Any) -> Hashable:
    """Files stand for their contents, functions for their code, and other objects for their class."""
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(digest := getattr(value, "digest", None), str):
        return f"<{type(value).__name__} {digest[:16]}>"
    if dataclasses.is_dataclass(value) and not callable(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, partial):
        value = value.func, value.args, value.keywords
    if isinstance(value, FunctionType):
        code = repr(_token((value.__code__, value.__defaults__))).encode()
        return f"<{value.__qualname__} {zlib.crc32(code):08x}>"
    if isinstance(value, CodeType):
        value = value.co_code.hex(), value.co_names, value.co_consts
    if isinstance(value, Mapping):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return tuple(map(_token, value))
    return getattr(value, "__qualname__", type(value).__qualname__)
