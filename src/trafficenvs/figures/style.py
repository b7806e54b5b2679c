"""What the figures have in common: their size, text, lights and files."""

from collections.abc import Container, Sequence
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from trafficenvs.errors import choose
from trafficenvs.figures.samples import Samples, Shown

WIDTH = 7.0  # inches: both columns of a page
TEXT = 8  # points
_DPI = 300
_LONGEST_NAME = 24
# From the most permissive. They differ in lightness too, for print in grey and for colour-blind readers.
_LIGHTS = {"G": "#2fb36b", "gs": "#a5dfb4", "yYu": "#ffc821", "oO": "#9aa1a9", "r": "#b5182b"}
_LIGHT_NAMES = ("Green", "Green, giving way", "Amber", "Off", "Red")


def new_figure(height: float) -> Figure:
    return Figure((WIDTH, height), dpi=150, layout="constrained")


def plain(name: str) -> str:
    """A user's id as a label: short, and never read as a formula."""
    half = _LONGEST_NAME // 2
    short = name if len(name) <= _LONGEST_NAME else f"{name[:half]}…{name[1 - half :]}"
    return short.replace("$", r"\$")


def time_axis(axes: Axes, samples: Samples) -> None:
    axes.set_xlim(samples.start, samples.end)
    axes.set_xlabel("Time (s)", size=TEXT)


def colours_of(shown: Sequence[Shown], indices: Sequence[int]) -> tuple[Shown, ...]:
    """The stretches of the most permissive of these lights, each with its colour as its state."""

    def colour(stretch: Shown) -> str:
        letters = {stretch.state[index] for index in indices}
        return next((shade for kind, shade in _LIGHTS.items() if letters & set(kind)), _LIGHTS["r"])

    runs = [(shade, list(run)) for shade, run in groupby(shown, colour)]
    return tuple(Shown(run[0].start, run[-1].end, shade) for shade, run in runs)


def draw_lights(axes: Axes, colours: Sequence[Shown], level: float, width: float) -> None:
    """A line at `level`, `width` points thick."""
    lines = [[(start, level), (end, level)] for start, end, _ in colours]
    shades = [stretch.state for stretch in colours]
    axes.add_collection(LineCollection(lines, colors=shades, linewidths=width, capstyle="butt", zorder=3))


def light_keys(shades: Container[str]) -> list[Patch]:
    """A legend's entries for the lights of these colours."""
    named = zip(_LIGHT_NAMES, _LIGHTS.values(), strict=True)
    return [Patch(color=shade, label=name) for name, shade in named if shade in shades]


def file_format(path: Path) -> str:
    return choose("file ending", path.suffix.lower(), {".pdf": "pdf", ".png": "png", ".svg": "svg"})


def save(figure: Figure, file: BinaryIO, kind: str) -> None:
    with rc_context({"pdf.fonttype": 42}):  # publishers refuse the default, Type 3
        figure.savefig(file, format=kind, dpi=_DPI)
