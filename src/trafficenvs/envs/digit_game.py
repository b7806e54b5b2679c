"""DigitGame-v0 through Gymnasium."""

from dataclasses import dataclass
from typing import Any

from trafficenvs.envs.shell import ShellArguments
from trafficenvs.envs.single import TaskEnv
from trafficenvs.jobshop.digit_game import MOVES, DigitGame, DigitGameOptions
from trafficenvs.options import takes


@dataclass(frozen=True, kw_only=True)
class _Arguments(DigitGameOptions, ShellArguments):
    pass


class DigitGameEnv(TaskEnv[DigitGame]):
    """Turn binary digits into a goal. `moves` names the actions."""

    moves = MOVES

    @takes(_Arguments)
    def __init__(self, **arguments: Any) -> None:
        super().__init__(DigitGame, **arguments)

    @property
    def goal(self) -> tuple[int, ...]:
        """The digits to be reached."""
        return self.task.goal
