"""The exceptions that users see, and the nearest-name hint."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import TypeVar

T = TypeVar("T")
_MOST_NAMES_LISTED = 16


class TrafficEnvsError(Exception):
    """Base of every error that this library raises on purpose."""


class InputError(TrafficEnvsError, ValueError):
    """A wrong name, path, argument, action or file."""


class UnsupportedError(InputError):
    """The scenario needs something that the chosen engine does not model."""


class EngineError(TrafficEnvsError, RuntimeError):
    """The simulator failed; `reset` starts a new one."""


def unknown_name(kind: str, name: object, valid: Iterable[str]) -> InputError:
    """The error for a name that is not among `valid`, with the nearest one suggested."""
    names = {candidate.lower(): candidate for candidate in valid}
    message = f"Unknown {kind} {name!r}."
    if nearest := get_close_matches(str(name).lower(), names, n=1, cutoff=0.5):
        message += f" Did you mean {names[nearest[0]]!r}?"
    if 0 < len(names) <= _MOST_NAMES_LISTED:
        message += f" Choose from: {', '.join(names.values())}."
    return InputError(message)


def choose(kind: str, name: object, options: Mapping[str, T]) -> T:
    """`options[name]`, or the error that suggests the nearest name."""
    if isinstance(name, str) and name in options:
        return options[name]
    raise unknown_name(kind, name, options)
