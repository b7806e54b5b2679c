"""libsumo and TraCI behind one set of flat names, such as `lane_getLength`."""

import functools
import importlib.util
import os
import subprocess
import sys
import threading
from typing import Any

_INSTALL_HINT = (
    "It comes with `pip install 'libsumo==1.28.*'`, and on Linux it needs some system libraries even without "
    "a display: `apt-get install libgl1 libx11-6 libxext6 libxrender1 libatomic1`."
)


@functools.cache
def load_libsumo() -> Any:
    """libsumo's compiled module, which is quicker to call than the classes around it."""
    try:
        package = importlib.util.find_spec("libsumo")
        if package and package.submodule_search_locations and os.name == "posix":
            # Its __init__ takes most of the time to load, and only Windows needs it, to find the DLLs.
            sys.modules["libsumo"] = importlib.util.module_from_spec(package)
        return importlib.import_module("libsumo.libsumo")._libsumo
    except ImportError as error:
        raise ImportError(f"libsumo could not be loaded ({error}). {_INSTALL_HINT}") from None


def interface_of(sumo: Any) -> Any:
    """The same simulation as users know it, with `vehicle`, `lane` and TraCI's other domains."""
    return sumo.connection if isinstance(sumo, Traci) else _whole_libsumo()


@functools.cache
def _whole_libsumo() -> Any:
    package = importlib.import_module("libsumo")
    if not hasattr(package, "vehicle"):  # `load_libsumo` left out its __init__
        importlib.reload(package)
    return package


def start_libsumo(arguments: list[str]) -> Any:
    """Load the simulation from a new thread, to which the C library gives an unused heap.

    SUMO breaks some ties by the addresses of the network's objects. In a heap with holes they come in another
    order than in a plain `sumo` run, and the traffic differs.
    """
    sumo = load_libsumo()
    errors = []

    def load() -> None:
        try:
            sumo.simulation_start(["sumo", *arguments])
        except Exception as error:
            errors.append(error)

    thread = threading.Thread(target=load)
    thread.start()
    thread.join()
    if errors:
        raise errors[0]
    return sumo


class Traci:
    """A SUMO program of its own, such as sumo-gui, driven over its socket."""

    def __init__(self, program: str, arguments: list[str]) -> None:
        import traci
        from sumolib.miscutils import getFreeSocketPort

        port = getFreeSocketPort()
        process = subprocess.Popen([program, *arguments, "--remote-port", str(port)])
        self.connection = traci.connect(port, numRetries=12_000, proc=process, waitBetweenRetries=0.05)
        self.simulation_step = self.connection.simulationStep
        self.simulation_close = self.connection.close

    def __getattr__(self, name: str) -> Any:
        domain, method = name.split("_")
        return getattr(getattr(self.connection, domain), method)
