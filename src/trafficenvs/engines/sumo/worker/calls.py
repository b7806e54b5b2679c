"""A user's function, called with TraCI's interface."""

import pickle
import sys
import traceback
from typing import Any


def call(interface: Any, function: bytes, paths: list[str]) -> tuple[bool, bytes | str]:
    """Whether the pickled function returned, with its pickled result or else what went wrong."""
    import cloudpickle

    sys.path += [path for path in paths if path not in sys.path]
    try:
        result = pickle.loads(function)(interface)
    except (Exception, SystemExit) as error:
        frames = traceback.format_tb(error.__traceback__)[1:]
        return False, f"raised {type(error).__name__}: {error}\n{''.join(frames)}".rstrip()
    try:
        return True, cloudpickle.dumps(result)
    except Exception as error:
        return False, f"returned what cannot leave SUMO's process ({error}). Return numbers, text and lists."
