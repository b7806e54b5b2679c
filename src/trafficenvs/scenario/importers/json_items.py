"""JSON values that know where in their file they stand."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from trafficenvs.errors import InputError, unknown_name
from trafficenvs.scenario.sumo_xml.documents import read_file

T = TypeVar("T")
_LARGEST = 1e9


@dataclass(frozen=True, slots=True)
class Item:
    """Each reader raises an InputError that names the file and a place such as `roads[3].lanes`."""

    value: Any
    path: Path
    place: str = ""

    @classmethod
    def read(cls, path: Path) -> "Item":
        content = read_file(path)
        try:
            return cls(json.loads(content), path)
        except (ValueError, RecursionError) as error:
            raise InputError(f"{path} is not well-formed JSON: {error}.") from None

    def fault(self, problem: str) -> InputError:
        return InputError(f"{self.path}: {self.place.lstrip('.') or 'the top level'}: {problem}")

    def field(self, name: str, default: Any = None) -> "Item":
        if not isinstance(self.value, dict):
            raise self.fault(f"It must be an object with {name!r}.")
        if name not in self.value and default is None:
            raise self.fault(f"{name!r} is missing.")
        return Item(self.value.get(name, default), self.path, f"{self.place}.{name}")

    def members(self, fewest: int = 0) -> list["Item"]:
        if not isinstance(self.value, list) or len(self.value) < fewest:
            raise self.fault("It must be a list" + (f" of at least {fewest}." if fewest else "."))
        return [Item(value, self.path, f"{self.place}[{index}]") for index, value in enumerate(self.value)]

    def number(self, least: float = -_LARGEST) -> float:
        if type(self.value) not in (int, float) or not least <= self.value <= _LARGEST:
            raise self.fault(f"{self.value!r:.40} is not a number from {least:g} to {_LARGEST:g}.")
        return float(self.value)

    def index(self, count: int) -> int:
        if type(self.value) is not int or not 0 <= self.value < count:
            raise self.fault(f"{self.value!r:.40} is not an index from 0 to {count - 1}.")
        return self.value

    def name(self) -> str:
        if not (isinstance(self.value, str) and self.value and self.value.isprintable()):
            raise self.fault(f"{self.value!r:.40} is not a name.")
        return self.value

    def among(self, kind: str, options: Mapping[str, T]) -> T:
        if self.name() not in options:
            raise self.fault(str(unknown_name(kind, self.value, options)))
        return options[self.value]
