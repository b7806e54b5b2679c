"""A shop as a Gantt chart: a row a machine, a colour a job."""

import colorsys
import functools
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from trafficenvs.jobshop.records import NONE
from trafficenvs.jobshop.shops import Shops
from trafficenvs.jobshop.workload import Workload

_WIDTH, _LEFT, _RIGHT, _TOP, _BOTTOM = 960, 88, 64, 40, 32
_ROW_HEIGHT, _MOST_HEIGHT = 32, 960
_INK, _FAINT, _ALARM = (40, 44, 52), (226, 229, 234), (200, 30, 40)
_OPERATIONS_IN_VIEW = 16  # a machine, in a dynamic shop


@functools.cache
def font(size: int) -> Any:
    return ImageFont.load_default(size)


def draw_shop(shops: Shops, workload: Workload, world: int) -> NDArray[np.uint8]:
    """All of a static schedule, or the latest part of a dynamic one. Late operations are underlined."""
    machines, now = shops.arrays.machines[world], float(shops.arrays.state["now"][world])
    log = shops.recent_operations(world)
    running = machines["job"] != NONE
    expected_ends = np.where(machines["down"], now + machines["left"], machines["done_at"])
    first, last = _window(workload, max(now, expected_ends[running].max(initial=0)), now)
    log = log[~(log["end"] < first)]
    ends = np.where(np.isnan(log["end"]), expected_ends[log["machine"]], log["end"])

    row = min(_ROW_HEIGHT, _MOST_HEIGHT / len(machines))
    floor = _TOP + row * len(machines)
    picture = Image.new("RGB", (_WIDTH, 2 * math.ceil((floor + _BOTTOM) / 2)), "white")
    draw = ImageDraw.Draw(picture)

    def x(time: Any) -> Any:
        return _LEFT + np.clip((time - first) / (last - first), 0, 1) * (_WIDTH - _LEFT - _RIGHT)

    for tick in _ticks(first, last):
        draw.line((x(tick), _TOP, x(tick), floor), _FAINT)
        draw.text((x(tick), floor + 6), f"{tick:,.10g}", _INK, font(12), "ma")
    instance = workload.instance
    dated = np.ones(len(log), bool) if instance is None else ~np.isnan(instance.dues[log["job"]])
    names = log["job"] if instance is None else instance.job_names[log["job"]]
    bars = (
        log["job"],
        names,
        x(log["start"]),
        x(ends),
        _TOP + row * log["machine"],
        dated & (ends > log["due"]),
    )
    for job, name, left, right, top, late in zip(*(column.tolist() for column in bars), strict=True):
        upper, lower = top + row * 0.1, top + row * 0.9
        draw.rectangle((left, upper, right, lower), _colour(job), "white" if right - left > 3 else None)
        if late:
            draw.rectangle((left, lower - row * 0.08, right, lower), _ALARM)
        if row >= 14 and right - left > 7 * len(str(name)) + 2:
            draw.text(((left + right) / 2, top + row / 2), str(name), _INK, font(11), "mm")
    draw.line((x(now), _TOP - 4, x(now), floor), _INK)

    for index in range(0, len(machines), math.ceil(14 / row)):
        middle, machine = _TOP + row * (index + 0.5), machines[index]
        name = str(workload.machine_names[index])
        draw.text((_LEFT - 8, middle), f"M{name}" if name.isdecimal() else name[:12], _INK, font(12), "rm")
        note = f"{machine['queued']}" + " down" * int(machine["down"])
        draw.text((_WIDTH - _RIGHT + 8, middle), note, _ALARM if machine["down"] else _INK, font(12), "lm")
    draw.text((_WIDTH - _RIGHT + 8, _TOP - 4), "queue", _INK, font(12), "ld")
    metrics = shops.metrics(world)
    title = f"time {now:,.0f}     jobs done {metrics['jobs'] - metrics['unfinished']:,}"
    title += f"     utilization {metrics['utilization']:.0%}"
    if dated.any():
        title += f"     mean tardiness {metrics['tardiness']:,.1f}"
    draw.text((_LEFT, 10), title, _INK, font(15))
    return np.array(picture)


def _window(workload: Workload, latest: float, now: float) -> tuple[float, float]:
    mean = float(workload.settings["mean_duration"])
    if workload.instance is None:
        first = max(now - (_OPERATIONS_IN_VIEW - 2) * mean, 0)
        return first, max(first + _OPERATIONS_IN_VIEW * mean, math.nextafter(first, math.inf))
    busiest = np.bincount(workload.instance.machines, workload.instance.durations).max()
    return 0.0, max(latest, busiest, mean)


def _ticks(first: float, last: float) -> list[float]:
    power = 10.0 ** math.floor(math.log10((last - first) / 10))
    gap = next(power * factor for factor in (1, 2, 5, 10, 20) if power * factor * 10 >= last - first)
    return [gap * index for index in range(math.ceil(first / gap), math.floor(last / gap) + 1)]


def _colour(job: int) -> tuple[int, ...]:
    """Hues a golden angle apart keep neighbouring jobs distinct."""
    shade = colorsys.hls_to_rgb((0.58 + job * 0.381966) % 1, (0.74, 0.82, 0.66)[job % 3], 0.6)
    return tuple(round(255 * channel) for channel in shade)
