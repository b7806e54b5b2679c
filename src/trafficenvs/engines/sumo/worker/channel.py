"""Messages of plain Python values over a socket."""

import marshal
import socket
import struct
from collections.abc import Callable
from typing import Any

DONE, BUSY, FAILED = range(3)  # the first item of every reply
NUMBER = struct.Struct("<i")
_LONG_WAIT = 3600.0


class Channel:
    """One end of a connection. Raises `OSError` when the other end has gone or stays silent."""

    def __init__(self, connection: socket.socket, patience: float | None = None) -> None:
        self.connection, self.patience = connection, patience
        # With a timeout Python waits in poll(). In recv() it would also be woken when the other end reads.
        connection.settimeout(_LONG_WAIT if patience is None else 1.0)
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
            except TimeoutError:
                silent += 1
                if self.patience is not None and silent >= self.patience:
                    raise
