"""A scenario's files as they were loaded, so that nothing which later happens on disk changes an episode."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, eq=False, repr=False)
class Files:
    """They name each other as neighbours in one folder, wherever the originals were."""

    contents: Mapping[str, bytes]  # by name
    listed: Mapping[str, tuple[str, ...]]  # the names that each of SUMO's file options lists


def save_once(folder: Path, contents: Mapping[str, bytes]) -> None:
    """Write each file that is absent, or that an earlier attempt left short."""
    for name, content in contents.items():
        path = folder / name
        if not (path.is_file() and path.stat().st_size == len(content)):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
