"""The shop as a graph of its unfinished operations and its machines.

Step s of the job in row r is node r * steps + s, and its alternative k is assignment node * width + k.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel
from trafficenvs.jobshop.details import (
    COUNT,
    JOB,
    OPERATION,
    QUEUE_WORK,
    SHARE,
    STEPS,
    WEIGHT,
    measure_units,
    scale,
)
from trafficenvs.jobshop.queues import alternative, setup_time, time_until_free
from trafficenvs.jobshop.records import NONE, QUEUED, RUNNING

GRAPH_COLUMNS = {
    "operations": {
        "queued": SHARE,
        "running": SHARE,
        "duration": OPERATION,
        "earliest_start": JOB,
        "work_left": JOB,
        "operations_left": STEPS,
        "alternatives": COUNT,
        "slack": JOB,
        "weight": WEIGHT,
    },
    "machines": {
        "working": SHARE,
        "down": SHARE,
        "time_until_free": OPERATION,
        "queue_length": COUNT,
        "queued_work": QUEUE_WORK,
        "work_left": JOB,
    },
    "assignments": {"can_start": SHARE, "duration": OPERATION, "setup": OPERATION},
}
LINKS = ("precedence_links", "assignment_links", "action_links")


class Graph(NamedTuple):
    """Each array starts with the world. `LINKS` are padded with NONE, and the others with zeros."""

    operations: NDArray[np.float32]
    machines: NDArray[np.float32]
    assignments: NDArray[np.float32]
    operation_mask: NDArray[np.int8]
    machine_mask: NDArray[np.int8]
    precedence_links: NDArray[np.int32]  # (operation, the next of its job)
    assignment_links: NDArray[np.int32]  # (operation, machine)
    action_links: NDArray[np.int32]  # the assignment that each action starts


@kernel
def observe_graph(shops: Any, scales: tuple[Any, Any, Any], graph: Graph) -> None:
    """Write into a graph that is all padding. `scales` go with `GRAPH_COLUMNS`."""
    for world in range(len(graph.operations)):
        shop = shops[world]
        for part in scales:
            measure_units(shop, part)
        for row in range(len(shop.row_slots)):
            if shop.row_slots[row] != NONE:
                _add_job(shop, row, scales, graph, world)
        for index in range(shop.state.machines):
            machine, values = shop.machines[index], graph.machines[world, index]
            values[0], values[1] = machine.loaded * (1 - machine.down), machine.down
            values[2], values[3] = time_until_free(shop, machine), machine.queued
            values[4] = max(machine.queued_work, 0.0)
            scale(values, scales[1])
            graph.machine_mask[world, index] = 1


@inlined
def _add_job(shop: Any, row: int, scales: tuple[Any, Any, Any], graph: Graph, world: int) -> None:
    job, now, width = shop.jobs[shop.row_slots[row]], shop.state.now, shop.settings.width
    head = max(job.release - now, 0.0)
    for step in range(job.step, job.steps):
        fastest, node = alternative(shop, job.first + step, 0), row * shop.settings.most_operations + step
        current = step == job.step
        running = current and job.stage == RUNNING
        duration = time_until_free(shop, shop.machines[job.machine]) if running else fastest.duration
        soonest = np.inf
        for rank in range(fastest.count):
            option, link = alternative(shop, job.first + step, rank), node * width + rank
            if running and option.machine != job.machine:
                continue
            values = graph.assignments[world, link]
            values[1] = duration if running else option.duration
            values[2] = 0.0 if running else setup_time(shop, option.machine, fastest.family)
            graph.machines[world, option.machine, 5] += values[1] / (1 if running else fastest.count)
            soonest = min(soonest, 0.0 if running else time_until_free(shop, shop.machines[option.machine]))
            if current:
                values[0] = shop.mask[row * width + rank]
                graph.action_links[world, row * width + rank] = link
            scale(values, scales[2])
            graph.assignment_links[world, link, 0] = node
            graph.assignment_links[world, link, 1] = option.machine
        head, work = max(head, soonest), fastest.work - fastest.duration + duration
        values = graph.operations[world, node]
        values[0], values[1], values[2] = current and job.stage == QUEUED, running, duration
        values[3], values[4], values[5] = head, max(work, 0.0), job.steps - step
        values[6], values[7], values[8] = fastest.count, job.due - now - head - work, job.weight
        scale(values, scales[0])
        graph.operation_mask[world, node] = 1
        if step + 1 < job.steps:
            graph.precedence_links[world, node, 0], graph.precedence_links[world, node, 1] = node, node + 1
        head += duration
