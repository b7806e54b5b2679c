"""Files that never replace one of the user's."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from trafficenvs.errors import InputError


@contextmanager
def new_file(path: Path) -> Iterator[BinaryIO]:
    """Open a file that does not exist yet. It is removed again if the block fails."""
    try:
        file = path.open("xb")
    except FileExistsError:
        raise InputError(f"{path} exists already. Choose another name, or remove it first.") from None
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
    try:
        with file:
            yield file
    except BaseException:
        path.unlink()
        raise
