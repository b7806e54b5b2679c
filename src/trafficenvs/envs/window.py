"""The live window of `render_mode="human"`."""

import logging
import time
from collections.abc import Callable

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.image import AxesImage
from numpy.typing import NDArray


class Window:
    """Shows frames, at most `fps` a second. Once the user closes it, the episode runs on unseen."""

    def __init__(self, title: str, fps: float) -> None:
        self._period, self._due = 1 / fps, 0.0
        self._image: AxesImage | None = None
        with plt.rc_context({"toolbar": "None"}):
            self._figure = plt.figure(layout="none")
        self._open = True
        self._figure.canvas.mpl_connect("close_event", lambda _: setattr(self, "_open", False))
        manager = self._figure.canvas.manager
        if manager is None or self._figure.canvas.required_interactive_framework is None:
            logging.getLogger("trafficenvs").warning(
                'No window can open without a display and Tk or Qt; use render_mode="rgb_array".'
            )
            self.close()
        else:
            manager.set_window_title(title)

    def show(self, draw: Callable[[], NDArray[np.uint8]]) -> None:
        figure = self._figure
        if not self._open:
            return
        frame = draw()
        if self._image is None:
            figure.set_size_inches(frame.shape[1] / figure.dpi, frame.shape[0] / figure.dpi)
            axes = figure.add_axes((0, 0, 1, 1))
            axes.set_axis_off()
            self._image = axes.imshow(frame)
            figure.show()
        self._image.set_data(frame)
        figure.canvas.draw_idle()
        figure.canvas.start_event_loop(max(self._due - time.monotonic(), 1e-3))
        self._due = time.monotonic() + self._period

    def close(self) -> None:
        if self._open:
            self._open = False
            plt.close(self._figure)
