"""One file format for tabular learners: a NumPy archive of plain arrays with a JSON header, and no pickle."""

import json
import os
import uuid
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trafficenvs.errors import InputError
from trafficenvs.version import __version__

FORMAT = "trafficenvs learner"
FORMAT_VERSION = 1
MOST_BYTES = 2**32
_HEADER = "_header"


def save_learner(
    path: str | os.PathLike[str],
    kind: str,
    settings: Mapping[str, Any],
    arrays: Mapping[str, NDArray[Any]],
    overwrite: bool = False,
) -> None:
    """Write JSON-safe `settings` and `arrays` to exactly `path`. A failed save leaves any old file whole."""
    path = Path(path)
    if path.exists() and not overwrite:
        raise InputError(f"{path} exists; choose another name, or pass overwrite=True.")
    if not path.parent.is_dir():
        raise InputError(f"Cannot save {path}: the folder {path.parent} does not exist.")
    header = {"format": FORMAT, "format_version": FORMAT_VERSION, "trafficenvs": __version__, "kind": kind}
    text = json.dumps(header | {"settings": settings}, default=lambda value: value.tolist())
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("xb") as file:
            contents = {_HEADER: np.frombuffer(text.encode(), np.uint8), **arrays}
            np.savez_compressed(file, allow_pickle=False, **contents)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def load_learner(
    path: str | os.PathLike[str], kind: str, arrays: Iterable[str] = ()
) -> tuple[dict[str, Any], dict[str, NDArray[Any]]]:
    """The settings and all arrays of a saved learner of this `kind`, which must include `arrays`."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_BYTES:
                raise ValueError(f"it unpacks to more than {MOST_BYTES:,} bytes")
        with np.load(path, allow_pickle=False) as saved:
            found = dict(saved)
        header = json.loads(found.pop(_HEADER).tobytes())
        version, saved_kind, settings = header["format_version"], header["kind"], dict(header["settings"])
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error
    except (ValueError, KeyError, TypeError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is not a saved learner, or is damaged: {error}.") from error
    if version != FORMAT_VERSION:
        raise InputError(
            f"{path} has format {version}, from trafficenvs {header.get('trafficenvs')}; "
            f"this release reads format {FORMAT_VERSION}."
        )
    if saved_kind != kind:
        raise InputError(f"{path} holds a {saved_kind!r} learner, not a {kind!r} one.")
    if missing := [name for name in arrays if name not in found]:
        raise InputError(f"{path} is damaged: it lacks {', '.join(missing)}.")
    return settings, found
