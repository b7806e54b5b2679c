"""Files kept between runs, each named by a digest of all that it was made from."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

_SUMO = version("eclipse-sumo"), version("libsumo")


def digest(*content: object) -> str:
    """Of plain values."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]


@dataclass(frozen=True)
class Store:
    """A folder that several processes may fill at once."""

    folder: Path

    def entry(self, name: str, content: object, make: Callable[[Path], object]) -> Path:
        """The file or folder `name` for this content. If it is not kept yet, `make` writes it at a path."""
        kept = self.folder / f"{Path(name).stem}s" / digest(content, _SUMO)
        if not kept.exists():
            kept.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=kept.parent) as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                make(draft / name)
                try:
                    draft.rename(kept)
                except OSError:
                    if not kept.exists():  # or else another process was first
                        raise
        return kept / name
