"""Frames to a GIF, a video or a still picture."""

import zlib
from abc import ABC, abstractmethod
from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from trafficenvs.errors import InputError, choose

_MOST_GIF_PIXELS = 1_000_000_000  # Pillow keeps every frame, at a byte a pixel, until it has them all
_PALETTE_SAMPLES = 6


class Film(ABC):
    """Takes frames of one size, and has written them all after `finish`."""

    still = False  # it holds a single frame

    def __init__(self, file: BinaryIO, fps: float) -> None:
        self._file, self._fps = file, fps

    @abstractmethod
    def add(self, frame: NDArray[np.uint8]) -> None: ...

    @abstractmethod
    def finish(self) -> None: ...

    def close(self) -> None:  # noqa: B027
        """Let go of the file, finished or not."""


def film_for(path: Path) -> type[Film]:
    """The kind of film that the name's ending asks for."""
    return choose(
        "file ending", path.suffix.lower(), {".gif": _Gif, ".mp4": _Mp4, ".webm": _WebM, ".png": _Png}
    )


class _Png(Film):
    still = True

    def add(self, frame: NDArray[np.uint8]) -> None:
        self._image = Image.fromarray(frame)

    def finish(self) -> None:
        self._image.save(self._file, "PNG")


class _Gif(Film):
    def __init__(self, file: BinaryIO, fps: float) -> None:
        super().__init__(file, fps)
        self._packed: list[bytes] = []

    def add(self, frame: NDArray[np.uint8]) -> None:
        self._shape = frame.shape
        if len(self._packed) * frame.size // 3 > _MOST_GIF_PIXELS:
            raise InputError(f"A GIF of this size holds at most {len(self._packed)} frames; write an .mp4.")
        self._packed.append(zlib.compress(frame.tobytes(), 1))

    def finish(self) -> None:
        # With one palette the background is the same in every frame, and is stored only once.
        sampled = np.linspace(0, len(self._packed) - 1, _PALETTE_SAMPLES).astype(int)
        sheet = Image.fromarray(np.vstack([self._frame(index) for index in sampled]))
        palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)
        images = (
            Image.fromarray(self._frame(index)).quantize(palette=palette, dither=Image.Dither.NONE)
            for index in range(len(self._packed))
        )
        first, duration = next(images), 10 * round(100 / self._fps)  # a GIF counts in hundredths of a second
        first.save(self._file, "GIF", save_all=True, append_images=images, duration=duration, loop=0)

    def _frame(self, index: int) -> NDArray[np.uint8]:
        return np.frombuffer(zlib.decompress(self._packed[index]), np.uint8).reshape(self._shape)


class _Mp4(Film):
    _container, _codec = "mp4", "libx264"

    def __init__(self, file: BinaryIO, fps: float) -> None:
        super().__init__(file, fps)
        try:
            import av
        except ImportError as error:
            raise InputError("Video needs `pip install trafficenvs[video]`; a .gif needs nothing.") from error
        self._to_video_frame = av.VideoFrame.from_ndarray
        output: Any = av.open(file, "w", self._container)
        rate = Fraction(fps).limit_denominator(1000)
        stream: Any = output.add_stream(self._codec, rate, {"crf": "20"})
        stream.pix_fmt = "yuv420p"  # the one that every player shows; it needs even sides
        self._output, self._stream = output, stream

    def add(self, frame: NDArray[np.uint8]) -> None:
        even = np.pad(frame, ((0, frame.shape[0] % 2), (0, frame.shape[1] % 2), (0, 0)), "edge")
        if not self._stream.codec_context.is_open:
            self._stream.height, self._stream.width = even.shape[:2]
        self._output.mux(self._stream.encode(self._to_video_frame(even, format="rgb24")))

    def finish(self) -> None:
        self._output.mux(self._stream.encode())

    def close(self) -> None:
        self._output.close()


class _WebM(_Mp4):
    _container, _codec = "webm", "libvpx-vp9"
