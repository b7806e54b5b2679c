"""The two job shops, through Gymnasium's two interfaces."""

from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from trafficenvs.envs.shell import Shell, ShellArguments
from trafficenvs.envs.single import TaskEnv
from trafficenvs.envs.vector import TaskVectorEnv, VectorArguments, each_world
from trafficenvs.jobshop.instance import Instance
from trafficenvs.jobshop.options import DirectOptions, RuleOptions
from trafficenvs.jobshop.task import DirectTask, RuleTask, ShopTask
from trafficenvs.options import takes
from trafficenvs.tables import Table

AnyShop = TypeVar("AnyShop", bound=ShopTask)


class _ShopShell(Shell[AnyShop]):
    @property
    def instance(self) -> Instance | None:
        """The static instance, or None for random jobs."""
        return self.task.instance


class _OneShop(_ShopShell[AnyShop], TaskEnv[AnyShop]):
    def schedule(self) -> Table:
        """Every operation started so far, in that order. `end` is NaN while one runs."""
        return self._ask(self.task.schedule, 0)


class _ManyShops(_ShopShell[AnyShop], TaskVectorEnv[AnyShop]):
    @each_world
    def schedule(self, world: int) -> Table:
        """Every operation started so far, in that order. `end` is NaN while one runs."""
        return self._ask(self.task.schedule, world)


class _RuleShell(Shell[RuleTask]):
    @property
    def rules(self) -> tuple[str, ...]:
        """The rule that each action applies."""
        return tuple(self.task.options.rules)


@dataclass(frozen=True, kw_only=True)
class _RuleArguments(RuleOptions, ShellArguments):
    pass


@dataclass(frozen=True, kw_only=True)
class _RuleVectorArguments(RuleOptions, VectorArguments):
    pass


@dataclass(frozen=True, kw_only=True)
class _DirectArguments(DirectOptions, ShellArguments):
    pass


@dataclass(frozen=True, kw_only=True)
class _DirectVectorArguments(DirectOptions, VectorArguments):
    pass


class JobShopEnv(_RuleShell, _OneShop[RuleTask]):
    """JobShop-v0 through `gymnasium.make`."""

    @takes(_RuleArguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(RuleTask, **arguments)


class JobShopVectorEnv(_RuleShell, _ManyShops[RuleTask]):
    """JobShop-v0 through `gymnasium.make_vec`."""

    @takes(_RuleVectorArguments)
    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        super().__init__(RuleTask, num_envs, **arguments)


class JobShopDirectEnv(_OneShop[DirectTask]):
    """JobShopDirect-v0 through `gymnasium.make`."""

    @takes(_DirectArguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(DirectTask, **arguments)

    def row_jobs(self) -> NDArray[np.int32]:
        """The number of the job in each row, or -1."""
        return self._ask(self.task.row_jobs)[0]


class JobShopDirectVectorEnv(_ManyShops[DirectTask]):
    """JobShopDirect-v0 through `gymnasium.make_vec`."""

    @takes(_DirectVectorArguments)
    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        super().__init__(DirectTask, num_envs, **arguments)

    def row_jobs(self) -> NDArray[np.int32]:
        """`[world, row]`: the number of the job in each row, or -1."""
        return self._ask(self.task.row_jobs)
