"""The two job shops, through Gymnasium's two interfaces."""

from collections.abc import Callable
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
from trafficenvs.jobshop.views import Candidates
from trafficenvs.options import takes
from trafficenvs.tables import Table

AnyShop = TypeVar("AnyShop", bound=ShopTask)


class _ShopShell(Shell[AnyShop]):
    @property
    def instance(self) -> Instance | None:
        """The static instance, if every episode plays the same one."""
        return self.task.instance


class _OneShop(_ShopShell[AnyShop], TaskEnv[AnyShop]):
    @property
    def instance(self) -> Instance | None:
        """The static instance of this episode. None in a dynamic shop, and until a reset has drawn one."""
        return self.task.instance or (self.episode_instance() if self._started else None)

    def episode_instance(self) -> Instance | None:
        """The static instance that is being played; None in a dynamic shop."""
        return self._ask(self.task.episode_instance, 0)

    def schedule(self) -> Table:
        """Every operation started so far, in that order. `end` is NaN while one runs."""
        return self._ask(self.task.schedule, 0)


class _ManyShops(_ShopShell[AnyShop], TaskVectorEnv[AnyShop]):
    @each_world
    def episode_instance(self, world: int) -> Instance | None:
        """The static instance that is being played; None in a dynamic shop."""
        return self._ask(self.task.episode_instance, world)

    @each_world
    def schedule(self, world: int) -> Table:
        """Every operation started so far, in that order. `end` is NaN while one runs."""
        return self._ask(self.task.schedule, world)


class _RuleShell(Shell[RuleTask]):
    @property
    def rules(self) -> tuple[str | Callable[..., Any], ...]:
        """The rule that each action applies."""
        return tuple(self.task.options.rules)


class _DirectShell(Shell[DirectTask]):
    @property
    def alternatives(self) -> int:
        """The actions of each row: the most machines that any operation has."""
        return self.task.width

    def candidates(self) -> Candidates:
        """Every legal action but waiting, with features that look ahead. A single shop is world 0."""
        return self._ask(self.task.candidates)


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


class JobShopDirectEnv(_DirectShell, _OneShop[DirectTask]):
    """JobShopDirect-v0 through `gymnasium.make`."""

    @takes(_DirectArguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(DirectTask, **arguments)

    def row_jobs(self) -> NDArray[np.int32]:
        """The number of the job in each row, or -1."""
        return self._ask(self.task.row_jobs)[0]

    def rule_action(self, rule: str) -> int:
        """The action that a named rule would take."""
        return self._ask(self.task.rule_actions, rule).item(0)


class JobShopDirectVectorEnv(_DirectShell, _ManyShops[DirectTask]):
    """JobShopDirect-v0 through `gymnasium.make_vec`."""

    @takes(_DirectVectorArguments)
    def __init__(self, num_envs: int = 1, **arguments: Any) -> None:
        super().__init__(DirectTask, num_envs, **arguments)

    def row_jobs(self) -> NDArray[np.int32]:
        """`[world, row]`: the number of the job in each row, or -1."""
        return self._ask(self.task.row_jobs)

    def rule_action(self, rule: str) -> NDArray[np.int64]:
        """The action that a named rule would take in each world."""
        return self._ask(self.task.rule_actions, rule)
