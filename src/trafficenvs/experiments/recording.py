"""An episode as a GIF, a video or a still picture."""

from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from os import PathLike
from pathlib import Path
from typing import Any

from gymnasium.vector import VectorEnv

from trafficenvs.agents.policies import Policy, make_policy
from trafficenvs.checks import number, whole_number
from trafficenvs.errors import InputError
from trafficenvs.evaluation import evaluate
from trafficenvs.new_files import new_file
from trafficenvs.rendering.films import Film, film_for
from trafficenvs.rendering.slow_motion import watching
from trafficenvs.traffic.task import TrafficTask

_MOST_FRAMES = 10_000_000
_POLICY_EXTRAS = ("reset_options", "start", "check")


def record(
    env: Any,
    policy: Policy | str,
    path: str | PathLike[str],
    *,
    seed: int = 0,
    frames: int = 300,
    skip: int = 0,
    interval: float = 1.0,
    fps: float = 20,
    on_frame: Callable[[], object] | None = None,
) -> int:
    """Film the episode that `evaluate` plays with this seed, and return the number of frames written.

    Args:
        env: A Gymnasium or PettingZoo environment of this library, wrapped or not.
        policy: A name, or a callable from (observation, info) to what `env.step` takes.
        path: A new file ending in .gif, .mp4 or .webm, or in .png for one frame.
        seed: Of the episode.
        frames: Stop after this many, if the episode has not ended by then.
        skip: Frames to leave out at the start, such as those of empty roads.
        interval: Simulated seconds between frames of traffic. Other environments give one frame a step.
        fps: Frames a second when played.
        on_frame: Called for each frame, skipped ones too.
    """
    frames = whole_number("frames", frames, 1, _MOST_FRAMES)
    skip = whole_number("skip", skip, 0, _MOST_FRAMES)
    number("interval", interval, 0.001, 1e6)
    number("fps", fps, 0.1, 50)
    task = getattr(getattr(env, "unwrapped", None), "task", None)
    if task is None or isinstance(env, VectorEnv):
        raise InputError(f"record takes one Gymnasium or PettingZoo environment, not a {type(env).__name__}.")
    path = Path(path)
    kind = film_for(path)
    act = make_policy(policy, env) if isinstance(policy, str) else policy
    with new_file(path) as file, closing(kind(file, fps)) as film:
        camera = _Camera(env.unwrapped, film, skip, 1 if kind.still else frames, on_frame)
        camera.follow(env, act, seed, interval)
        if not camera.taken:
            raise InputError(f"The episode has only {camera.seen} frames, so skip={skip} leaves none.")
        film.finish()
    return camera.taken


class _FilmIsFull(Exception):
    """Ends the episode between two steps."""


class _Camera:
    """Takes the frames from number `skip` on, until it has `frames`."""

    def __init__(
        self, shell: Any, film: Film, skip: int, frames: int, on_frame: Callable[[], object] | None
    ) -> None:
        self._shell, self._film, self._on_frame = shell, film, on_frame
        self._wanted = range(skip, skip + frames)
        self.seen = self.taken = 0

    def follow(self, env: Any, policy: Policy, seed: int, interval: float) -> None:
        """Play the episode. Traffic is filmed by its own clock, and anything else after each step."""
        has_traffic = isinstance(self._shell.task, TrafficTask)

        def act(observation: Any, info: Any) -> Any:
            if has_traffic and not self.seen:  # only the reset settles which engine runs
                rig.enter_context(watching(self._shell.task.traffic.engine, interval, self._shoot))
            if not has_traffic or not self.seen:
                self._shoot()
            if self.seen >= self._wanted.stop:
                raise _FilmIsFull
            return policy(observation, info)

        vars(act).update({name: getattr(policy, name) for name in _POLICY_EXTRAS if hasattr(policy, name)})
        with ExitStack() as rig, suppress(_FilmIsFull):
            evaluate(env, act, seed=seed)
            if not has_traffic:
                self._shoot()

    def _shoot(self) -> None:
        if self.seen in self._wanted:
            self._film.add(self._shell.task.render(0))
            self.taken += 1
        self.seen += 1
        if self._on_frame:
            self._on_frame()
