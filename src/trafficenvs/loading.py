"""Classes named by string."""

from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def load(target: str | Callable[..., Any]) -> Any:
    """The object that "module:name" names. Tables hold such strings so that importing them stays cheap."""
    return resolve_name(target) if isinstance(target, str) else target
