"""The calls that Python makes on a batch of shops."""

from typing import Any

from numpy.typing import NDArray

from trafficenvs.jit import inlined, kernel, subroutine
from trafficenvs.jobshop.accounts import objective
from trafficenvs.jobshop.episodes import begin
from trafficenvs.jobshop.events import act, advance
from trafficenvs.jobshop.observations import fill_mask, observe_jobs, observe_queue
from trafficenvs.jobshop.queues import quickest_free
from trafficenvs.jobshop.records import DECIDING, FINISHED, JOBS, NEEDS_ROOM, OUT_OF_TIME, QUEUE
from trafficenvs.jobshop.rows import action_of, share_rows
from trafficenvs.jobshop.rules import pick

BAD_ACTION = -1


@kernel
def begin_episodes(shops: Any, worlds: NDArray[Any], seeds: NDArray[Any]) -> None:
    """Leaves each of `worlds` to be run by `resume`."""
    for index in range(len(worlds)):
        begin(shops[worlds[index]], seeds[index])
        shops[worlds[index]].state.status = NEEDS_ROOM


@kernel
def step(start: int, stop: int, shops: Any, actions: NDArray[Any], active: NDArray[Any]) -> int:
    """Returns how many shops need room, or BAD_ACTION with nothing changed in any range of worlds."""
    for world in range(len(actions)):
        if active[world] and not 0 <= actions[world] < len(shops.mask):
            return BAD_ACTION
    stalled = 0
    for world in range(start, stop):
        if active[world]:
            if shops[world].state.status == DECIDING:
                act(shops[world], actions[world])
            stalled += _run(shops, world, True)
    return stalled


@kernel
def resume(shops: Any, stepping: bool) -> int:
    """Run on the shops that needed room, and return how many need more."""
    stalled = 0
    for world in range(len(shops.reward)):
        if shops[world].state.status == NEEDS_ROOM:
            stalled += _run(shops, world, stepping)
    return stalled


@kernel
def observe_all(shops: Any, kind: int) -> None:
    for world in range(len(shops.reward)):
        _observe(shops[world], kind)


@kernel
def follow_rule(shops: Any, rule: int, actions: NDArray[Any]) -> None:
    """Write what `rule` would do in each direct shop; one that has ended waits."""
    for world in range(len(actions)):
        shop = shops[world]
        actions[world] = len(shop.mask) - 1
        if shop.state.status == DECIDING:
            actions[world] = action_of(shop, quickest_free(shop, pick(shop, shop.state.machine, rule)))


@inlined
def _observe(shop: Any, kind: int) -> None:
    if kind == JOBS:
        observe_jobs(shop)
    elif kind == QUEUE:
        observe_queue(shop)


@subroutine
def _run(shops: Any, world: int, stepping: bool) -> bool:
    """Cost that accrues before the first decision is paid by the first step."""
    shop = shops[world]
    settings, state = shop.settings, shop.state
    advance(shop)
    if state.status == NEEDS_ROOM:
        return True
    cost = objective(shop) if stepping else 0.0
    shops.reward[world] = state.paid - cost
    shops.terminated[world] = stepping and state.status == FINISHED
    shops.truncated[world] = stepping and state.status == OUT_OF_TIME
    shops.time[world] = state.now
    shops.elapsed[world] = state.now - state.reported if stepping else 0.0
    state.paid, state.reported = cost, state.now
    if settings.direct:
        if state.rowless and not settings.capped:
            share_rows(shop)
        if settings.observation != JOBS:
            fill_mask(shop)
    _observe(shop, settings.observation)
    return False
