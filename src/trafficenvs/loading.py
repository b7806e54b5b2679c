"""Classes named by string, and the arguments that they take."""

import inspect
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any


def load(target: str | Callable[..., Any]) -> Any:
    """The object that "module:name" names. Tables hold such strings so that importing them stays cheap."""
    return resolve_name(target) if isinstance(target, str) else target


def keyword_defaults(function: Callable[..., Any]) -> dict[str, Any]:
    """Each argument that has a default, following `**kwargs` into base classes and `forwards_to`."""
    defaults: dict[str, Any] = {}
    bases = [base for base in getattr(function, "__mro__", ()) if "__init__" in vars(base)]
    for link in [base.__init__ for base in bases] or [function]:
        parameters = inspect.signature(link).parameters.values()
        defaults = {p.name: p.default for p in parameters if p.default is not p.empty} | defaults
        if not any(p.kind is p.VAR_KEYWORD for p in parameters):
            break
    for target in getattr(function, "forwards_to", ()):
        defaults = keyword_defaults(target) | defaults
    return defaults
