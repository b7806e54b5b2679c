"""Starting and ending worker processes.

They are plain subprocesses, not `multiprocessing` children, so they start from daemons and from scripts with
no main guard. They have a session of their own: Ctrl-C reaches only the user's process, and when that ends,
in whatever way, they see their connection close and clean up.
"""

import contextlib
import functools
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
from collections.abc import Callable
from pathlib import Path
from typing import Any

from trafficenvs.engines.sumo.worker.channel import NUMBER
from trafficenvs.scenario.executables import sumo_environment

_BOOTSTRAP = (
    "import sys; entry, folder, package, *paths = sys.argv[1:]; sys.path += [package, *paths]; "
    "import worker.main; getattr(worker.main, entry)(folder)"
)
_GRACE_SECONDS = 5
_AHEAD = -1  # the process that loads libsumo ahead of time, among those of the worlds
Processes = dict[int, "subprocess.Popen[bytes]"]


class Launcher(ABC):
    """At most one worker for each world, and a temporary folder that lasts as long as they do.

    Nothing exists before `start`. `close` works from any half-done state, its own included.
    """

    def __init__(self, patience: float, end_processes: Callable[[Processes], None]) -> None:
        self.patience = patience
        self.folder = Path(tempfile.gettempdir(), f"trafficenvs-{secrets.token_hex(8)}").resolve()
        self._processes: Processes = {}
        self._release = functools.partial(_release, end_processes, self._processes, self.folder)
        self._finalizer = weakref.finalize(self, self._release)

    def start(self) -> None:
        """Make the folder, and have libsumo loaded."""
        self.folder.mkdir(0o700)

    @abstractmethod
    def launch(self, world: int) -> socket.socket:
        """Replace the world's worker with a fresh one. Raises `OSError` if this launcher is beyond use."""

    @abstractmethod
    def end(self, world: int) -> int:
        """End the world's worker, and return its exit code."""

    def close(self) -> None:
        """End every process and remove the folder."""
        self._release()
        self._finalizer.detach()

    def disown(self) -> None:
        """In a forked copy of the user's process, let go of what belongs to the original."""
        self._finalizer.detach()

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


def _release(end_processes: Callable[[Processes], None], processes: Processes, folder: Path) -> None:
    end_processes(processes)
    shutil.rmtree(folder, ignore_errors=True)


class ForkLauncher(Launcher):
    """Forks each worker from a helper that has loaded libsumo and never run it."""

    def __init__(self, patience: float) -> None:
        self._control, self._theirs = socket.socketpair()
        self._control.settimeout(patience)
        super().__init__(patience, functools.partial(_end_helper, self._control, self._theirs))

    def start(self) -> None:
        super().start()
        with self._theirs:
            self._processes[_AHEAD] = self._python("fork_on_request", self._theirs)

    def launch(self, world: int) -> socket.socket:
        ours, theirs = socket.socketpair()
        with theirs, contextlib.ExitStack() as on_failure:
            on_failure.callback(ours.close)
            self._request(world, [theirs.fileno()])
            on_failure.pop_all()
        return ours

    def end(self, world: int) -> int:
        return self._request(world, [])

    def disown(self) -> None:
        super().disown()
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


def _end_helper(control: socket.socket, theirs: socket.socket, processes: Processes) -> None:
    theirs.close()
    last_words = b""
    with contextlib.suppress(OSError):
        control.settimeout(_GRACE_SECONDS)
        control.shutdown(socket.SHUT_WR)
        while words := control.recv(NUMBER.size):
            last_words = words
    control.close()
    if (helper := processes.get(_AHEAD)) is None:
        if last_words:  # an interrupt came between its start and our learning its id
            with contextlib.suppress(ChildProcessError):
                os.waitpid(NUMBER.unpack(last_words)[0], 0)
    elif helper.returncode is None:
        with contextlib.suppress(OSError):  # whatever is left of its group, if it was killed or hangs
            os.killpg(helper.pid, signal.SIGKILL)
        helper.wait()


class SpawnLauncher(Launcher):
    """Where there is no fork: one spare worker loads libsumo while the others run."""

    def __init__(self, patience: float) -> None:
        super().__init__(patience, _end_workers)

    def start(self) -> None:
        super().start()
        self._processes[_AHEAD] = self._python("wait_for_episode", subprocess.PIPE)

    def launch(self, world: int) -> socket.socket:
        self.end(world)
        worker = self._processes[world] = self._processes[_AHEAD]
        self._processes[_AHEAD] = self._python("wait_for_episode", subprocess.PIPE)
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
        return _kill(self._processes[world]) if world in self._processes else 0


def _kill(worker: "subprocess.Popen[bytes]") -> int:
    worker.kill()
    with worker:
        return worker.wait()


def _end_workers(workers: Processes) -> None:
    for worker in workers.values():
        _kill(worker)


def new_launcher(patience: float) -> Launcher:
    return (ForkLauncher if hasattr(os, "fork") else SpawnLauncher)(patience)
