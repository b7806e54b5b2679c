"""Folders of compiled code on disk, which appear whole or not at all and carry a checksum.

An entry is named `kernel-sources-variant`. It is written under another name, renamed, and never changed, so
processes need no locks. No failure of the disk leaves this module as an exception.
"""

import contextlib
import os
import shutil
import time
import uuid
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_CHECKSUM = "checksum"
_UNUSED_SECONDS = 30 * 24 * 3600


class Key(NamedTuple):
    """Three words without hyphens."""

    kernel: str
    sources: str
    variant: str  # the types of the arguments, the compiler and the processor

    @property
    def name(self) -> str:
        return "-".join(self)


def find(roots: Sequence[Path], key: Key) -> Path | None:
    """The first sound entry for a key. Damaged ones are removed."""
    for root in roots:
        entry = root / key.name
        if _is_sound(entry):
            with contextlib.suppress(OSError):
                os.utime(entry)  # marks it as in use
            return entry
    return None


def new_draft(roots: Sequence[Path]) -> Path | None:
    """An empty folder in the first root that can be written."""
    for root in roots:
        with contextlib.suppress(OSError):
            draft = root / f"draft{uuid.uuid4().hex[:16]}"
            draft.mkdir(parents=True)
            return draft
    return None


def publish(draft: Path, key: Key) -> None:
    """Turn a draft into an entry, unless another process came first."""
    with contextlib.suppress(OSError):
        _prune(draft.parent, key)
        if any(draft.iterdir()):
            (draft / _CHECKSUM).write_bytes(_checksum(draft))
            draft.rename(draft.with_name(key.name))


def remove(entry: Path) -> None:
    shutil.rmtree(entry, ignore_errors=True)
    with contextlib.suppress(OSError):
        entry.unlink()  # a file in a folder's place


def _is_sound(entry: Path) -> bool:
    """A flipped byte in machine code would load without complaint, and then crash or miscount."""
    try:
        if not entry.exists():
            return False
        if (entry / _CHECKSUM).read_bytes() == _checksum(entry):
            return True
    except OSError:
        pass
    remove(entry)
    return False


def _checksum(entry: Path) -> bytes:
    files = sorted(file for file in entry.iterdir() if file.name != _CHECKSUM)
    return "\n".join(f"{file.name} {zlib.crc32(file.read_bytes())}" for file in files).encode()


def _prune(root: Path, key: Key) -> None:
    """Remove what this kernel compiled from other sources, and whatever has long been out of use."""
    for entry in list(root.iterdir()):
        with contextlib.suppress(OSError):
            kernel, _, rest = entry.name.partition("-")
            superseded = kernel == key.kernel and not rest.startswith(key.sources)
            if superseded or time.time() - entry.stat().st_mtime > _UNUSED_SECONDS:
                remove(entry)
