"""Calls in a child process, so that a hang or a crash costs one result and not the rest."""

import faulthandler
import multiprocessing
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")


class CallError(Exception):
    """The call raised, hung or crashed."""


class Child:
    """One process that serves call after call, and is replaced when it dies."""

    def __init__(self) -> None:
        self._connection: Connection | None = None

    def call(self, patience: float, function: Callable[..., T], *arguments: object) -> T:
        """`patience` is the seconds after which the call counts as hung."""
        if self._connection is None:
            context = multiprocessing.get_context("spawn")
            self._connection, theirs = context.Pipe()
            self._process = context.Process(target=_serve, args=(theirs,), daemon=True)
            self._process.start()
            theirs.close()
        started = time.monotonic()
        try:
            self._connection.send((patience, function, arguments))
            error, result = self._connection.recv()
        except (EOFError, OSError):
            self._process.join()
            self.close()
            hung = self._process.exitcode == 1 and time.monotonic() - started >= patience
            cause = f"hung for {patience:g} s" if hung else f"crashed with exit code {self._process.exitcode}"
            raise CallError(cause) from None
        if error:
            raise CallError(error)
        return result

    def close(self) -> None:
        if self._connection is not None:
            self._process.kill()
            self._process.join()
            self._connection.close()
        self._connection = None


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler never runs inside a kernel
    faulthandler.enable()
    while True:
        try:
            patience, function, arguments = connection.recv()
        except EOFError:
            return
        # The child keeps the time itself, so that it says where it hung, and ends even if its parent has.
        faulthandler.dump_traceback_later(patience, exit=True)
        reply: tuple[str, Any]
        try:
            reply = "", function(*arguments)
        except Exception as error:
            reply = f"{type(error).__name__}: {error}", None
        faulthandler.cancel_dump_traceback_later()
        connection.send(reply)
