"""Anti-aliased drawing in pixels, from the bottom left. Each call draws many shapes in one colour."""

import functools
from pathlib import Path as FilePath
from typing import Any

import matplotlib
import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.font_manager import FontProperties
from matplotlib.path import Path
from matplotlib.transforms import IdentityTransform
from numpy.typing import NDArray
from PIL import Image

from trafficenvs.rendering.polylines import Points, Polylines

_CORNERS = np.array([-0.5 - 0.5j, 0.5 - 0.5j, 0.5 + 0.5j, -0.5 + 0.5j])
_CIRCLE = np.exp(2j * np.pi * np.arange(24) / 24)


def boxes(centres: Any, headings: Any, lengths: Any, widths: Any, outline: Points = _CORNERS) -> Points:
    """`outline`, which spans a unit square, placed at each centre: `[shape, corner]`."""
    centre, heading, length, width = (np.reshape(v, (-1, 1)) for v in (centres, headings, lengths, widths))
    return (centre + heading * (length * outline.real + 1j * width * outline.imag)).astype(complex)


def discs(centres: Any, radius: float) -> Points:
    """A circle around each centre: `[shape, corner]`."""
    return np.asarray(centres, np.complex128).reshape(-1, 1) + radius * _CIRCLE


class Canvas:
    """A picture on Matplotlib's rasteriser, without its figures or global state."""

    def __init__(self, width: int, height: int, colour: str) -> None:
        self.width, self.height = width, height
        self._agg = RendererAgg(width, height, 72)  # at 72 dots an inch, a point is a pixel
        self.pixels = np.asarray(self._agg.buffer_rgba()).view(np.uint32)
        self.pixels[:] = np.round(np.multiply(to_rgba(colour), 255)).astype(np.uint8).view(np.uint32)

    def fill(self, shapes: Polylines | Points, colour: str, alpha: float = 1) -> None:
        """Fill polygons."""
        self._draw(shapes, self._pen(colour, 0), to_rgba(colour, alpha))

    def stroke(
        self,
        lines: Polylines | Points,
        colour: str,
        width: float,
        *,
        dashes: tuple[float, float] | None = None,
        round_ends: bool = False,
    ) -> None:
        """Draw lines."""
        pen = self._pen(colour, width)
        pen.set_capstyle("round" if round_ends else "butt")
        pen.set_dashes(0, dashes)
        self._draw(lines, pen, None)

    def text(self, start: complex, text: str, size: float, colour: str) -> None:
        """Write from `start`, which is level with the middle of a capital."""
        baseline = self.height - start.imag + 0.36 * size
        pen = self._pen(colour, 0)
        pen.set_antialiased(True)
        self._agg.draw_text(pen, round(start.real), round(baseline), text, _font(size), 0)

    def text_width(self, text: str, size: float) -> float:
        return self._agg.get_text_width_height_descent(text, _font(size), False)[0]

    def rgb(self) -> NDArray[np.uint8]:
        """A copy of the picture, `[row, column, 3]` from the top left."""
        image = Image.frombuffer("RGBX", (self.width, self.height), self.pixels, "raw", "RGBX", 0, 1)
        packed = bytearray(image.tobytes("raw", "RGB"))  # several times quicker than a strided copy
        return np.frombuffer(packed, np.uint8).reshape(self.height, self.width, 3)

    def _pen(self, colour: str, width: float) -> Any:
        pen = self._agg.new_gc()
        pen.set_foreground(colour)
        pen.set_linewidth(width)
        pen.set_snap(False)
        return pen

    def _draw(self, shapes: Polylines | Points, pen: Any, face: Any) -> None:
        if isinstance(shapes, Polylines):
            points, starts = shapes.points, shapes.first
        else:
            points, starts = shapes.ravel(), np.arange(len(shapes)) * shapes.shape[1]
        if not len(points):
            return
        codes = np.full(len(points), Path.LINETO)
        codes[starts] = Path.MOVETO
        path = Path(np.column_stack([points.real, points.imag]), codes)
        path.should_simplify = False
        self._agg.draw_path(pen, path, IdentityTransform(), face)


@functools.lru_cache(maxsize=16)
def _font(size: float) -> FontProperties:
    """Matplotlib's own font, so that a picture is the same on every machine."""
    return FontProperties(fname=FilePath(matplotlib.get_data_path(), "fonts/ttf/DejaVuSans.ttf"), size=size)
