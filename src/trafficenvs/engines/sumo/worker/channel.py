"""Messages of plain Python values over a socket."""

import marshal
import socket
import struct
import sys
from collections.abc import Callable
from typing import Any

DONE, BUSY, FAILED = range(3)  # the first item of every reply
NUMBER = struct.Struct("<i")


class Channel:
    """One end of a connection. Raises `OSError` when the other end has gone or stays silent."""

    def __init__(self, connection: socket.socket, patience: float | None = None) -> None:
        self.connection, self.patience = connection, patience
        if patience is None or sys.platform == "win32":
            connection.settimeout(patience and 1.0)
        else:  # Python's own timeout costs a second system call on every transfer
            connection.setblocking(True)
            for option in (socket.SO_RCVTIMEO, socket.SO_SNDTIMEO):
                connection.setsockopt(socket.SOL_SOCKET, option, struct.pack("ll", 1, 0))
        self._buffer = memoryview(bytearray(1 << 16))
        self._filled = 0

    def send(self, message: Any) -> None:
        body = marshal.dumps(message)
        data = memoryview(NUMBER.pack(len(body)) + body)
        while data:
            data = data[self._patiently(self.connection.send, data) :]

    def receive(self) -> Any:
        self._fill(NUMBER.size)
        end = NUMBER.size + NUMBER.unpack_from(self._buffer)[0]
        self._fill(end)
        message = marshal.loads(self._buffer[NUMBER.size : end])
        self._buffer[: self._filled - end] = self._buffer[end : self._filled]
        self._filled -= end
        return message

    def _fill(self, size: int) -> None:
        if size > len(self._buffer):
            self._buffer = memoryview(bytearray(self._buffer).ljust(size + size // 2))
        while self._filled < size:
            count = self._patiently(self.connection.recv_into, self._buffer[self._filled :])
            if not count:
                raise ConnectionResetError
            self._filled += count

    def _patiently(self, transfer: Callable[[memoryview], int], data: memoryview) -> int:
        """Silence is counted a second at a time, so that a suspended machine does not look hung."""
        silent = 0
        while True:
            try:
                return transfer(data)
            except (TimeoutError, BlockingIOError):
                silent += 1
                if self.patience is None or silent >= self.patience:
                    raise TimeoutError from None
