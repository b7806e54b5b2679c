"""From a file's bytes to its rows of cells."""

import csv
import io
from collections.abc import Iterator
from pathlib import Path

import charset_normalizer

from trafficenvs.errors import InputError

DELIMITERS = ",;\t|"
MOST_ROWS_ABOVE_HEADER = 50
_HEAD_CHARACTERS = 65_536
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


def read_text(path: Path, most_bytes: int) -> str:
    with path.open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise InputError(f"It is larger than the limit of {most_bytes:,} bytes.")
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise InputError("It is a workbook or an archive; save the sheet as CSV.")
    text = charset_normalizer.from_bytes(content, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None:
        raise InputError("It is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8.")
    return str(text)


def read_rows(text: str, delimiter: str, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with the line on which it starts."""
    source = io.StringIO(text, newline="").readlines()
    reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if strict and reader.line_num > line:  # a cell of several lines, or a quote that swallows rows
                list(csv.reader(source[line - 1 : reader.line_num], reader.dialect, strict=True))
            if any(stripped := [cell.strip() for cell in cells]):
                yield line, stripped
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise InputError(f"Line {line}: {error}; is a quotation mark left open?") from error


def possible_headers(text: str) -> Iterator[tuple[str, int, list[str]]]:
    """Each of the first rows under each delimiter, with that and its line."""
    for delimiter in DELIMITERS:
        for line, cells in read_rows(text[:_HEAD_CHARACTERS], delimiter, strict=False):
            if line > MOST_ROWS_ABOVE_HEADER:
                break
            yield delimiter, line, cells
