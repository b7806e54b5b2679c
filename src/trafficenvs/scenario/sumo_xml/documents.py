"""XML files and their attribute values, with errors that name the file and the item."""

import math
import re
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar
from xml.etree.ElementTree import Element, ParseError, fromstring

from sumolib.miscutils import openz, parseTime

from trafficenvs.errors import InputError, unknown_name
from trafficenvs.scenario import limits

T = TypeVar("T")
_CHUNK_BYTES = 2**20
_BAD_ID = re.compile(r"""^$|[ \t\n\r|\\'";,<>&]""")
_CLOCK_TIME = re.compile(r"[^:_]+(:[^:_]+){2,3}")
_BOOLEANS = dict.fromkeys(("1", "yes", "true", "on", "x", "t"), True) | dict.fromkeys(
    ("0", "no", "false", "off", "-", "f"), False
)


class Document(NamedTuple):
    """A file's top-level elements. At every depth, an <include> is replaced by what it names."""

    path: Path
    root: Element
    elements: list[Element]

    def tagged(self, *tags: str) -> list[Element]:
        return [element for element in self.elements if element.tag in tags]

    def each(self, elements: Iterable[Element], read: Callable[[Element], T]) -> list[T]:
        """`read` each element; a missing attribute or a bad value is reported with the element."""
        results = []
        for element in elements:
            try:
                results.append(read(element))
            except KeyError as error:
                raise self.fault(element, f"The attribute {error} is missing.") from None
            except (ValueError, OverflowError) as error:
                raise self.fault(element, str(error)) from None
            except RecursionError:
                raise self.fault(element, "Its children are nested too deeply.") from None
        return results

    def fault(self, element: Element, problem: str) -> InputError:
        return InputError(f"{self.path}: {describe(element)}: {problem}")


class Index(dict[str, T]):
    """Things by id. Asking for an absent one gives the error that suggests the nearest id."""

    def __init__(self, kind: str, items: Iterable[tuple[str, T]] = ()) -> None:
        super().__init__(items)
        self.kind = kind

    def __missing__(self, name: str) -> T:
        raise unknown_name(self.kind, name, self)

    def add(self, name: str, value: T) -> None:
        if name in self:
            raise ValueError(f"Another {self.kind} has the id {name!r}.")
        self[name] = value


def identifier(element: Element) -> str:
    """The `id` of a vehicle or a type."""
    if _BAD_ID.search(name := element.attrib["id"]):
        raise ValueError("SUMO accepts no id that is empty, or has a space or one of | \\ ' \" ; , < > &.")
    return name


def describe(element: Element) -> str:
    """The element's opening tag, cut down to what identifies it."""
    names = ["id"] if "id" in element.attrib else [name for name in ("from", "to") if name in element.attrib]
    return "<" + " ".join([element.tag, *(f'{name}="{element.attrib[name]}"' for name in names)]) + ">"


def require_file(path: Path) -> None:
    """Refuse a file that is absent or too large."""
    try:
        if path.is_file():
            limits.enforce(f"bytes in {path}", path.stat().st_size, limits.FILE_BYTES)
            return
        neighbours = [other.name for other in path.parent.glob(f"*{path.suffix}") if other.is_file()]
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    raise InputError(f"Cannot read {path}. {unknown_name('file', path.name, neighbours)}")


def read_file(path: Path) -> bytes:
    """The contents of a plain or gzipped file."""
    require_file(path)
    chunks, size = [], 0
    try:
        with openz(str(path.absolute()), "rb") as file:
            while chunk := file.read(_CHUNK_BYTES):
                limits.enforce(f"bytes in {path}", size := size + len(chunk), limits.FILE_BYTES)
                chunks.append(chunk)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {error}.") from None
    return b"".join(chunks)


def parse(path: Path, content: bytes) -> Element:
    """The root of the XML that was read from `path`."""
    try:
        return fromstring(content)
    except (ParseError, LookupError, ValueError) as error:
        raise InputError(f"{path} is not well-formed XML: {error}.") from None


def number(text: str, name: str, least: float = -math.inf) -> float:
    """The finite number in the attribute `name`."""
    try:
        value = math.nan if "_" in text or not text.isascii() else float(text)  # which only Python reads
    except ValueError:
        value = math.nan
    if not math.isfinite(value):
        raise ValueError(f"{name}={text!r} is not a number.")
    if value < least:
        raise ValueError(f"{name}={text!r} is below {least:g}.")
    return value


def positive(text: str, name: str) -> float:
    value = number(text, name)
    if value <= 0:
        raise ValueError(f"{name}={text!r} must be above 0.")
    return value


def whole(text: str, name: str) -> int:
    """A count or an index."""
    if not (text.strip().isdecimal() and len(text) < 20 and int(text) < 2**31):
        raise ValueError(f"{name}={text!r} is not a whole number from 0 to 2147483647.")
    return int(text)


def seconds(text: str, name: str) -> float:
    """A time such as 25200 or 7:00:00, to the millisecond as in SUMO."""
    try:
        if ":" in text:
            value = parseTime(text) if _CLOCK_TIME.fullmatch(text) else None
        else:
            value = number(text, name)
    except (ValueError, IndexError):
        value = None
    if value is None or not abs(value) <= limits.SECONDS:
        raise ValueError(f"{name}={text!r} is not a time in seconds or h:m:s, up to {limits.SECONDS:,.0f} s.")
    return milliseconds(value) / 1000


def milliseconds(value: float) -> int:
    return math.floor(value * 1000 + 0.5)


def boolean(text: str, name: str) -> bool:
    if text.lower() not in _BOOLEANS:
        raise ValueError(f"{name}={text!r} is neither true nor false.")
    return _BOOLEANS[text.lower()]
