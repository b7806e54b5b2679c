"""A binary heap of edges by cost, in the first `size` rows of a record array with those two fields."""

from typing import Any

from numpy.typing import NDArray

from trafficenvs.jit.decorators import inlined


@inlined
def push(heap: NDArray[Any], size: int, cost: float, edge: int) -> int:
    """Returns the new size."""
    at = size
    while at and heap[(at - 1) >> 1].cost > cost:
        parent = (at - 1) >> 1
        heap[at].cost, heap[at].edge, at = heap[parent].cost, heap[parent].edge, parent
    heap[at].cost, heap[at].edge = cost, edge
    return size + 1


@inlined
def pop(heap: NDArray[Any], size: int) -> int:
    """Drop `heap[0]`, the cheapest. Returns the new size."""
    at = 0
    size -= 1
    cost, edge = heap[size].cost, heap[size].edge
    while 2 * at + 1 < size:
        child = 2 * at + 1
        child += child + 1 < size and heap[child + 1].cost < heap[child].cost
        if heap[child].cost >= cost:
            break
        heap[at].cost, heap[at].edge, at = heap[child].cost, heap[child].edge, child
    heap[at].cost, heap[at].edge = cost, edge
    return size
