"""A shop as a Gantt chart: a row a machine, a colour a job, hatching for setups and repairs."""

import functools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw, ImageFont

from trafficenvs.jobshop.records import NONE
from trafficenvs.jobshop.repairs import repairs_since
from trafficenvs.jobshop.shops import Shops
from trafficenvs.jobshop.workload import Workload

Colour = tuple[int, ...]
_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 960, 88, 64, 40, 32
_ROW_HEIGHT, _MOST_HEIGHT = 32, 960
_KEY_COLUMNS, _KEY_HEIGHT, _MOST_KEYS = 10, 20, 100
_INK, _FAINT, _ALARM, _WHITE = (40, 44, 52), (226, 229, 234), (200, 30, 40), (255, 255, 255)
REPAIR = (70, 72, 78)
_OPERATIONS_IN_VIEW = 16  # a machine, in a dynamic shop
# Far apart in hue or in lightness, and none of them grey, which is for repairs.
_PALETTE = (
    "#5b9bd5 #f5a142 #5cb85c #c586d6 #f2dc5d #4fd1c5 #f58fa8 #9c6b3f #2f4b9e #c3e88d "
    "#8a2f7a #b9dcf7 #1e7a55 #f9d3b4 #e2543e #8c9a2b #7a5cf0 #e040a8 #0f7f9c #ded0f7"
)
_COLOURS = [ImageColor.getrgb(code) for code in _PALETTE.split()]


@functools.cache
def font(size: int) -> Any:
    return ImageFont.load_default(size)


def draw_shop(shops: Shops, workload: Workload, world: int) -> NDArray[np.uint8]:
    """All of a static schedule, or the latest part of a dynamic one. Late operations are underlined."""
    return _Chart(shops, workload, world).picture()


class _Chart:
    def __init__(self, shops: Shops, workload: Workload, world: int) -> None:
        self._shops, self._workload, self._world = shops, workload, world
        state, self._instance = shops.arrays.state[world], shops.instance(world)
        self._machines, self._now = shops.arrays.machines[world, : state["machines"]], float(state["now"])
        machines = self._machines
        self._expected_ends = np.where(machines["down"], self._now + machines["left"], machines["done_at"])
        self._first, self._last = self._window(float(state["mean_duration"]))
        self._row = min(_ROW_HEIGHT, _MOST_HEIGHT / workload.machines)
        self._floor = _TOP + self._row * workload.machines
        self._keyed_jobs = workload.jobs if self._instance and workload.jobs <= _MOST_KEYS else 0
        height = self._floor + _BOTTOM + _KEY_HEIGHT * (1 + math.ceil(self._keyed_jobs / _KEY_COLUMNS))
        self._image = Image.new("RGB", (_WIDTH, 2 * math.ceil(height / 2)), "white")
        self._draw = ImageDraw.Draw(self._image)

    def picture(self) -> NDArray[np.uint8]:
        draw, log = self._draw, self._shops.recent_operations(self._world)
        for tick in _ticks(self._first, self._last):
            draw.line((self._x(tick), _TOP, self._x(tick), self._floor), _FAINT)
            draw.text((self._x(tick), self._floor + 6), f"{tick:,.10g}", _INK, font(12), "ma")
        log = log[~(log["end"] < self._first)]
        for machine in range(len(self._machines)):
            self._draw_row(machine, log[log["machine"] == machine])
        draw.line((self._x(self._now), _TOP - 4, self._x(self._now), self._floor), _INK)
        dated = self._instance is None or not np.isnan(self._instance.dues).all()
        self._label_rows()
        self._write_title(dated)
        self._draw_key(dated)
        return np.array(self._image)

    def _window(self, mean: float) -> tuple[float, float]:
        if (instance := self._instance) is None:
            first = max(self._now - (_OPERATIONS_IN_VIEW - 2) * mean, 0)
            return first, max(first + _OPERATIONS_IN_VIEW * mean, math.nextafter(first, math.inf))
        latest = self._expected_ends[self._machines["job"] != NONE].max(initial=self._now)
        return 0.0, max(latest, instance.durations.sum() / len(instance.machine_names), mean)

    def _x(self, time: Any) -> Any:
        share = np.clip((time - self._first) / (self._last - self._first), 0, 1)
        return _LEFT + share * (_WIDTH - _LEFT - _RIGHT)

    def _draw_row(self, machine: int, log: NDArray[Any]) -> None:
        instance, row = self._instance, self._row
        upper, lower = _TOP + row * (machine + 0.1), _TOP + row * (machine + 0.9)
        repairs = repairs_since(
            self._shops.arrays, self._world, machine, log["start"].min(initial=self._first)
        )
        ends = np.where(np.isnan(log["end"]), self._expected_ends[machine], log["end"])
        set_up = _after_working(log["start"], log["setup"], repairs)
        dated = True if instance is None else ~np.isnan(instance.dues[log["job"]])
        bars = log["job"], self._x(log["start"]), self._x(set_up), self._x(ends), dated & (ends > log["due"])
        gaps, labels = self._x(repairs[repairs[:, 1] > self._first]), []
        for job, left, middle, right, late in zip(*(column.tolist() for column in bars), strict=True):
            if middle > left:
                self._hatch((left, upper, middle, lower), _WHITE, _colour(job))
            self._bar((middle, upper, max(middle, right), lower), job)
            if late:
                self._draw.rectangle((left, lower - row * 0.08, right, lower), _ALARM)
            labels.append((job, *_widest_part(middle, right, gaps)))
        for left, right in np.unique(gaps.round(), axis=0).tolist():
            self._hatch((left, upper, right, lower), REPAIR, _FAINT)
        for job, left, right in labels if row >= 14 else ():
            if right - left > 8 and right - left > font(11).getlength(name := self._job_name(job)) + 2:
                ink = _INK if np.dot(_colour(job), (0.3, 0.59, 0.11)) > 135 else _WHITE
                self._draw.text(((left + right) / 2, (upper + lower) / 2), name, ink, font(11), "mm")

    def _bar(self, box: tuple[float, float, float, float], job: int) -> None:
        """Jobs beyond the palette also have a band of a second colour."""
        left, upper, right, lower = box
        self._draw.rectangle(box, _colour(job))
        if lap := job // len(_COLOURS) % len(_COLOURS):
            self._draw.rectangle((left, upper, right, upper + (lower - upper) * 0.22), _colour(job + lap))
        if right - left > 3:
            self._draw.rectangle(box, outline=_WHITE)

    def _hatch(self, box: tuple[float, float, float, float], ground: Colour, stripes: Colour) -> None:
        left, upper, right, lower = map(int, box)
        across, down = np.ogrid[left : right + 1, upper + 1 : max(lower, upper + 2)]
        striped = (across - down) % 6 == 0 if ground == REPAIR else (across + down) % 4 < 2
        self._image.paste(
            Image.fromarray(np.uint8(np.where(striped.T[..., None], stripes, ground))), (left, upper + 1)
        )

    def _job_name(self, job: int) -> str:
        return str(job if self._instance is None else self._instance.job_names[job])

    def _label_rows(self) -> None:
        draw = self._draw
        for index in range(0, len(self._machines), math.ceil(14 / self._row)):
            middle, machine = _TOP + self._row * (index + 0.5), self._machines[index]
            name = str(index if self._instance is None else self._instance.machine_names[index])
            draw.text(
                (_LEFT - 8, middle), f"M{name}" if name.isdecimal() else name[:12], _INK, font(12), "rm"
            )
            note = f"{machine['queued']}" + " down" * int(machine["down"])
            draw.text(
                (_WIDTH - _RIGHT + 8, middle), note, _ALARM if machine["down"] else _INK, font(12), "lm"
            )
        draw.text((_WIDTH - _RIGHT + 8, _TOP - 4), "queue", _INK, font(12), "ld")

    def _write_title(self, dated: bool) -> None:
        metrics = self._shops.metrics(self._world)
        title = f"time {self._now:,.0f}     jobs done {metrics['jobs'] - metrics['unfinished']:,}"
        title += f"     utilization {metrics['utilization']:.0%}"
        if dated:
            title += f"     mean tardiness {metrics['tardiness']:,.1f}"
        if math.isfinite(metrics.get("gap", math.nan)):
            title += f"     gap {metrics['gap']:.1%}"
        self._draw.text((_LEFT, 10), title, _INK, font(15))

    def _draw_key(self, dated: bool) -> None:
        """The jobs of a static instance, and then the marks that this shop can show."""
        settings, width = self._workload.settings, (_WIDTH - _LEFT - _RIGHT) / _KEY_COLUMNS

        def swatch(place: int, name: str) -> tuple[float, float, float, float]:
            line, column = divmod(place, _KEY_COLUMNS)
            left, upper = _LEFT + column * width, self._floor + _BOTTOM + line * _KEY_HEIGHT - 2
            while font(11).getlength(name) > width - 24:  # names tend to differ at their ends
                name = ".." + name[3:]
            self._draw.text((left + 20, upper + 7), name, _INK, font(11), "lm")
            return left, upper, left + 16, upper + 14

        jobs = len(self._instance.job_names) if self._instance and self._keyed_jobs else 0
        for job in range(jobs):
            self._bar(swatch(job, self._job_name(job)[-40:]), job)
        place = math.ceil(jobs / _KEY_COLUMNS) * _KEY_COLUMNS
        marks = {"setup": (_WHITE, _colour(0)), "repair": (REPAIR, _FAINT)}
        for name in np.compress([settings["has_setups"], settings["uptime"]], list(marks)).tolist():
            self._hatch(swatch(place, name), *marks[name])
            place += 1
        if dated:
            left, _, right, lower = swatch(place, "late")
            self._draw.rectangle((left, lower - 6, right, lower - 4), _ALARM)


def _after_working(starts: NDArray[Any], times: NDArray[Any], repairs: NDArray[Any]) -> NDArray[Any]:
    """When a machine has worked for `times` since `starts`, given that it stands still during `repairs`."""
    lost = np.concatenate([[0], np.cumsum(repairs[:, 1] - repairs[:, 0])])
    worked = starts - lost[np.searchsorted(repairs[:, 0], starts)] + times
    return np.where(times > 0, worked + lost[np.searchsorted(repairs[:, 0] - lost[:-1], worked)], starts)


def _widest_part(left: float, right: float, gaps: NDArray[Any]) -> tuple[float, float]:
    inside = gaps[(gaps[:, 1] > left) & (gaps[:, 0] < right)].ravel().tolist()
    edges = [left, *inside, right]
    return max(zip(edges[::2], edges[1::2], strict=True), key=lambda part: part[1] - part[0])


def _ticks(first: float, last: float) -> list[float]:
    power = 10.0 ** math.floor(math.log10((last - first) / 10))
    gap = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor * 10 >= last - first)
    return [gap * index for index in range(math.ceil(first / gap), math.floor(last / gap) + 1)]


def _colour(job: int) -> Colour:
    return _COLOURS[job % len(_COLOURS)]
