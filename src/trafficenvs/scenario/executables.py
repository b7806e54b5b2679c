"""The executables of the installed SUMO wheel, whatever `SUMO_HOME` says."""

import os
import subprocess
import sys
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from trafficenvs.errors import InputError, TrafficEnvsError


def package_folder(name: str) -> Path | None:
    """Where a package is installed, found without importing it."""
    spec = find_spec(name)
    return Path(spec.origin).parent if spec and spec.origin else None


def sumo_home() -> Path:
    """The folder of the eclipse-sumo wheel."""
    folder = package_folder("sumo")
    if folder is None:
        raise TrafficEnvsError("SUMO's programs are missing. Run: pip install 'eclipse-sumo==1.28.*'")
    return folder


def sumo_program(name: str) -> Path:
    """The executable of `sumo`, `sumo-gui`, `netconvert`, ..."""
    return sumo_home() / "bin" / (name + ".exe" if os.name == "nt" else name)


def sumo_environment() -> dict[str, str]:
    """This process's environment, with SUMO pointed at the wheels' own data."""
    home = package_folder("sumo_data") or sumo_home()
    projections = str(home / "data" / "proj")
    return {**os.environ, "SUMO_HOME": str(home), "PROJ_LIB": projections, "PROJ_DATA": projections}


def run_program(name: str, arguments: Iterable[object], folder: Path | None = None) -> str:
    """Run a SUMO program or Python tool, in `folder` if given, and return what it printed.

    Its errors become InputError.
    """
    command = [sys.executable, sumo_home() / "tools" / name] if name.endswith(".py") else [sumo_program(name)]
    result = subprocess.run(
        list(map(str, [*command, *arguments])),
        cwd=folder,
        env=sumo_environment(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if result.returncode:
        errors = result.stderr[max(result.stderr.find("Error: "), 0) :].replace("Error: ", "")
        lines = errors.replace("Quitting (on error).", "").splitlines()[:4]
        raise InputError(
            f"{name} failed: {' '.join(' '.join(lines).split()) or f'exit status {result.returncode}'}"
        )
    return result.stdout
