"""Starting and ending worker processes.

They are plain subprocesses, not `multiprocessing` children, so they start from daemons and from scripts with
no main guard. They have a session of their own: Ctrl-C reaches only the user's process, and when that ends,
in whatever way, they see their connection close and clean up.
"""

import contextlib
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import weakref
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from trafficenvs.engines.sumo.worker.channel import NUMBER
from trafficenvs.scenario.executables import sumo_environment

_BOOTSTRAP = (
    "import sys; entry, folder, package, *paths = sys.argv[1:]; sys.path += [package, *paths]; "
    "import worker.main; getattr(worker.main, entry)(folder)"
)
_GRACE_SECONDS = 5


class Launcher(ABC):
    """At most one worker for each world, and a temporary folder that lasts as long as they do."""

    def __init__(self, patience: float) -> None:
        self.patience = patience
        self.folder = Path(tempfile.mkdtemp(prefix="trafficenvs-")).resolve()

    @abstractmethod
    def launch(self, world: int) -> socket.socket:
        """Replace the world's worker with a fresh one. Raises `OSError` if this launcher is beyond use."""

    @abstractmethod
    def end(self, world: int) -> int:
        """End the world's worker, and return its exit code."""

    @abstractmethod
    def close(self) -> None:
        """End every process and remove the folder."""

    @abstractmethod
    def disown(self) -> None:
        """In a forked copy of the user's process, let go of what belongs to the original."""

    def _python(self, entry: str, stdin: Any) -> "subprocess.Popen[bytes]":
        paths = [str(Path(path).resolve()) for path in sys.path]
        arguments = [entry, str(self.folder), str(Path(__file__).parent), *paths]
        return subprocess.Popen(
            [sys.executable, "-S", "-P", "-c", _BOOTSTRAP, *arguments],
            stdin=stdin,
            stdout=subprocess.DEVNULL,
            env=sumo_environment(),
            start_new_session=True,
        )


class ForkLauncher(Launcher):
    """Forks each worker from a helper that has loaded libsumo and never run it."""

    def __init__(self, patience: float) -> None:
        super().__init__(patience)
        self._control, theirs = socket.socketpair()
        self._control.settimeout(patience)
        with theirs:
            helper = self._python("fork_on_request", theirs)
        self._finalizer = weakref.finalize(self, _close_helper, helper, self._control, self.folder)

    def launch(self, world: int) -> socket.socket:
        ours, theirs = socket.socketpair()
        with theirs, contextlib.ExitStack() as on_failure:
            on_failure.callback(ours.close)
            self._request(world, [theirs.fileno()])
            on_failure.pop_all()
        return ours

    def end(self, world: int) -> int:
        return self._request(world, [])

    def close(self) -> None:
        self._finalizer()

    def disown(self) -> None:
        self._finalizer.detach()
        self._control.close()

    def _request(self, world: int, sockets: list[int]) -> int:
        try:
            socket.send_fds(self._control, [NUMBER.pack(world)], sockets)
            if not (reply := self._control.recv(NUMBER.size)):
                raise ConnectionResetError
        except BaseException:  # a late reply would be taken for the next one's
            self.close()
            raise
        return NUMBER.unpack(reply)[0]


def _close_helper(helper: "subprocess.Popen[bytes]", control: socket.socket, folder: Path) -> None:
    with control, contextlib.suppress(OSError):
        control.settimeout(_GRACE_SECONDS)
        control.shutdown(socket.SHUT_WR)
        while control.recv(NUMBER.size):
            pass
    with contextlib.suppress(OSError):  # whatever is left of its group, if the helper was killed or hangs
        os.killpg(helper.pid, signal.SIGKILL)
    helper.wait()
    shutil.rmtree(folder, ignore_errors=True)


class SpawnLauncher(Launcher):
    """Where there is no fork: one spare worker loads libsumo while the others run."""

    _SPARE = -1

    def __init__(self, patience: float) -> None:
        super().__init__(patience)
        self._workers = {self._SPARE: self._python("wait_for_episode", subprocess.PIPE)}
        self._finalizer = weakref.finalize(self, _close_workers, self._workers, self.folder)

    def launch(self, world: int) -> socket.socket:
        self.end(world)
        worker = self._workers[world] = self._workers[self._SPARE]
        self._workers[self._SPARE] = self._python("wait_for_episode", subprocess.PIPE)
        token = secrets.token_hex(16)
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(self.patience)
            assert worker.stdin
            with worker.stdin:
                worker.stdin.write(f"{server.getsockname()[1]} {token}\n".encode())
            connection, _ = server.accept()
        connection.settimeout(self.patience)
        if not secrets.compare_digest(connection.recv(len(token)), token.encode()):
            connection.close()
            raise ConnectionRefusedError("another program answered in the worker's place")
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return connection

    def end(self, world: int) -> int:
        return _kill(self._workers.pop(world)) if world in self._workers else 0

    def close(self) -> None:
        self._finalizer()

    def disown(self) -> None:
        self._finalizer.detach()


def _kill(worker: "subprocess.Popen[bytes]") -> int:
    worker.kill()
    with worker:
        return worker.wait()


def _close_workers(workers: "dict[int, subprocess.Popen[bytes]]", folder: Path) -> None:
    for worker in workers.values():
        _kill(worker)
    shutil.rmtree(folder, ignore_errors=True)


def new_launcher(patience: float) -> Launcher:
    return (ForkLauncher if hasattr(os, "fork") else SpawnLauncher)(patience)
