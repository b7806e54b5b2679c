"""The connections to one engine's workers, and what happens when one of them fails."""

import contextlib
import os
import shutil
import weakref
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from trafficenvs.engines.sumo.launch import Launcher, new_launcher
from trafficenvs.engines.sumo.outputs import KeptOutputs, finish_all
from trafficenvs.engines.sumo.worker.channel import BUSY, DONE, Channel
from trafficenvs.engines.sumo.worker.trips import cannot_write
from trafficenvs.errors import EngineError

OnReply = Callable[[int, Any, Any], object]  # world, request, reply
OnPart = Callable[[int, bytes], object]  # world, the part of a report that a busy worker sent ahead
_RECOVERY = "Call reset() to start a new episode."


class WorkerPool:
    """A world has a live worker, or has failed, or has simply none yet."""

    def __init__(self, patience: float, width: int, gui: bool) -> None:
        """`patience` is the seconds of silence that mean a hang; `width` workers may run at once."""
        self._patience, self._width, self._gui = patience, width, gui
        self._launcher: Launcher | None = None
        self.channels: dict[int, Channel] = {}
        self.failures: dict[int, str] = {}
        self._kept: dict[int, KeptOutputs] = {}
        self._finisher: Any = None
        _POOLS.add(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return WorkerPool, (self._patience, self._width, self._gui), {"failures": self.failures}

    def open(self, world: int) -> Path:
        """Give the world a fresh worker, and return an empty folder for it."""
        self._hang_up(world)
        self.failures[world] = "it did not start."
        for last_try in (False, True):
            try:
                if not self._launcher:
                    self._launcher = new_launcher(self._patience)
                    self._launcher.start()  # only now, so that `close` finds it after an interrupt
                launcher = self._launcher
                connection = launcher.launch(world)
                break
            except OSError as error:
                self.close()
                if last_try:
                    raise EngineError(f"A SUMO worker could not be started: {error}.") from error
        self.channels[world] = Channel(connection, None if self._gui else self._patience)
        folder = launcher.folder / f"{world:04}"
        shutil.rmtree(folder, ignore_errors=True)
        try:
            folder.mkdir(parents=True)
        except OSError as error:
            self.fail(world, cannot_write(launcher.folder, error))
            raise self.error(world) from error
        del self.failures[world]
        return folder

    def keep(self, world: int, outputs: KeptOutputs) -> None:
        """Save these outputs when the world's worker ends, even if that is with the user's process."""
        self._kept[world] = outputs
        if self._finisher:
            self._finisher.detach()
        self._finisher = weakref.finalize(
            self, finish_all, self._kept
        )  # the latest runs before the launcher's

    def exchange(
        self, requests: Iterable[tuple[int, Any]], on_reply: OnReply, on_part: OnPart | None = None
    ) -> None:
        """Send each world its message and hand on the replies. The workers run side by side.

        If one fails, the others are still heard out before the error is raised.
        """
        asked: deque[tuple[int, Any]] = deque()
        failed: list[int] = []
        try:
            for world, message in requests:
                asked.append((world, message))
                try:
                    self.channels[world].send(message)
                except OSError as error:
                    failed.append(self._lost(asked.pop()[0], error))
                if len(asked) >= self._width:
                    self._hear(asked, on_reply, on_part, failed)
            while asked:
                self._hear(asked, on_reply, on_part, failed)
        except BaseException:
            for world, _ in asked:
                self.fail(world, "it was interrupted.")
            raise
        if failed:
            raise self.error(failed[0])

    def error(self, world: int) -> EngineError:
        return EngineError(f"SUMO failed in world {world}: {self.failures[world]} {_RECOVERY}")

    def fail(self, world: int, cause: str) -> int:
        """End the world's worker until its next reset, and return the exit code."""
        self.failures[world] = cause
        if world in self._kept:  # it may never answer
            self._kept[world].channel.connection.close()
        self._hang_up(world)
        with contextlib.suppress(OSError):
            return self._launcher.end(world) if self._launcher else 0
        return 0

    def close(self) -> None:
        for world in list(self.channels):
            self._hang_up(world)
        if self._launcher:
            self._launcher.close()
        self._launcher = None

    def disown(self) -> None:
        """In a forked copy of the user's process, let go of the original's workers."""
        for channel in self.channels.values():
            channel.connection.close()
        self.channels.clear()
        self._kept.clear()
        if self._launcher:
            self._launcher.disown()
        self._launcher = None

    def _hear(
        self, asked: deque[tuple[int, Any]], on_reply: OnReply, on_part: OnPart | None, failed: list[int]
    ) -> None:
        (world, request), status = asked[0], BUSY
        try:
            while status == BUSY:
                status, value = self.channels[world].receive()
                if status == BUSY and on_part:
                    on_part(world, value)
        except OSError as error:
            failed.append(self._lost(world, error))
        else:
            if status == DONE:
                on_reply(world, request, value)
            else:
                self.fail(world, value.removesuffix(".") + ".")
                failed.append(world)
        asked.popleft()

    def _lost(self, world: int, error: OSError) -> int:
        if isinstance(error, TimeoutError):
            self.fail(world, f"its worker hung for {self._patience:.0f} s and was ended.")
        elif code := self.fail(world, "its worker died."):
            self.failures[world] = f"its worker died with exit code {code}."
        return world

    def _hang_up(self, world: int) -> None:
        if channel := self.channels.pop(world, None):
            with channel.connection, contextlib.suppress(OSError):
                if kept := self._kept.pop(world, None):
                    kept.finish()
                elif self._gui:  # only the worker can close its window
                    channel.connection.settimeout(1)
                    channel.patience = 5
                    channel.send(("close",))
                    channel.receive()


def _disown_all() -> None:
    for pool in list(_POOLS):
        pool.disown()


_POOLS: weakref.WeakSet[WorkerPool] = weakref.WeakSet()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
