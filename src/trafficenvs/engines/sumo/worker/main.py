"""The entry points: a helper that forks workers, and a worker started ahead of time."""

import contextlib
import gc
import marshal
import os
import shutil
import signal
import socket
import sys
from pathlib import Path
from typing import Any

from .backends import Traci, load_libsumo, start_libsumo
from .channel import BUSY, DONE, FAILED, NUMBER, Channel
from .simulation import Simulation

LOG_FILE = "trafficenvs.log"
_MOST_ERROR_LINES = 12


def fork_on_request(folder: str) -> None:
    """Serve the socket on standard input until its owner closes it or dies; then leave nothing behind.

    A request names a world. Its old worker is ended and the exit code sent back. If a socket came with the
    request, a new worker is forked to serve it.
    """
    control = socket.socket(fileno=os.dup(0))
    workers: dict[bytes, int] = {}
    for stop in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
        signal.signal(stop, lambda *_: sys.exit())
    try:
        with contextlib.suppress(ImportError):  # each worker reports it
            load_libsumo()
        gc.disable()  # workers make no cycles, and a collection would copy every page that they share with us
        while True:
            world, sockets, _, _ = socket.recv_fds(control, NUMBER.size, 1)
            if not world:
                control.sendall(
                    NUMBER.pack(os.getpid())
                )  # for an owner that was interrupted as it started us
                return
            code = _end(workers.pop(world)) if world in workers else 0
            for descriptor in sockets:
                workers[world] = _fork(descriptor, control)
            control.sendall(NUMBER.pack(code))
    except OSError:
        return
    finally:
        for worker in workers.values():
            _end(worker)
        shutil.rmtree(folder, ignore_errors=True)


def _fork(descriptor: int, control: socket.socket) -> int:
    if worker := os.fork():
        os.close(descriptor)
        return worker
    try:
        for stop in (signal.SIGTERM, signal.SIGHUP, signal.SIGINT):
            signal.signal(stop, signal.SIG_DFL)
        control.close()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        _serve(Channel(socket.socket(fileno=descriptor)))
    finally:
        os._exit(0)


def _end(worker: int) -> int:
    os.kill(worker, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(worker, 0)[1])


def wait_for_episode(folder: str) -> None:
    """Load libsumo, then serve the port named on standard input. Without one, the owner has gone."""
    with contextlib.suppress(ImportError):
        load_libsumo()
    if invitation := sys.stdin.readline():
        port, token = invitation.split()
        connection = socket.create_connection(("127.0.0.1", int(port)))
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        connection.sendall(token.encode())
        _serve(Channel(connection))
    else:
        shutil.rmtree(folder, ignore_errors=True)


def _serve(channel: Channel) -> None:
    """Run one episode. The first message starts SUMO, and each later one calls a method of `Simulation`."""
    inputs, program, arguments, layout, episode = channel.receive()
    log = Path(episode["folder"], LOG_FILE)
    sumo: Any = None
    try:
        os.chdir(inputs)
        with log.open("ab") as file:  # SUMO gives the cause of many failures only here
            os.dup2(file.fileno(), 2)
        sumo = Traci(program, arguments) if program else start_libsumo(arguments)
        simulation = Simulation(
            sumo, lambda part: channel.send((BUSY, part)), **marshal.loads(layout), **episode
        )
        channel.send((DONE, None))
        while True:
            method, *parameters = channel.receive()
            channel.send((DONE, getattr(simulation, method)(*parameters)))
    except Exception as error:
        with contextlib.suppress(OSError):
            channel.send((FAILED, _explain(error, log)))
    finally:
        if isinstance(sumo, Traci):
            with contextlib.suppress(Exception):
                sumo.simulation_close()


def _explain(error: Exception, log: Path) -> str:
    lines = log.read_text(errors="replace").splitlines() if log.is_file() else []
    causes = [line.removeprefix("Error:") for line in lines if not line.startswith(("Warning:", "Quitting"))]
    if str(error) not in ("", "Process Error"):
        causes.append(str(error))
    return " ".join(" ".join(dict.fromkeys(causes[-_MOST_ERROR_LINES:])).split()) or repr(error)
