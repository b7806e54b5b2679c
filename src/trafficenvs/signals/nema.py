"""A NEMA program lists single movements on two rings. Its greens are the pairs that may run together."""

from itertools import product

from trafficenvs.scenario.network import Phase, Program

_BY_RIGHTS = "rsoOgG"


def as_fixed_phases(program: Program) -> tuple[Phase, ...]:
    """Each such pair, followed by its yellow and its all-red."""
    by_name, given = {phase.name: phase for phase in program.phases}, program.parameters

    def listed(*keys: str) -> list[str]:
        return [name.strip() for key in keys for name in given.get(key, "").split(",")]

    barriers = listed("barrierPhases", "barrier2Phases" if "barrier2Phases" in given else "coordinatePhases")
    rings = []
    for ring in (listed("ring1"), listed("ring2")):
        sides: list[list[Phase]] = [[]]
        for name in ring:
            sides[-1] += [by_name[name]] if name in by_name else []  # "0" marks a phase that is absent
            sides += [[]] if name in barriers else []
        rings.append(sides)

    result = []
    for one, other in zip(*rings, strict=False):
        for pair in product(*filter(None, (one, other))) if one or other else ():
            state = "".join(
                max(letters, key=_BY_RIGHTS.find) for letters in zip(*(p.state for p in pair), strict=True)
            )
            stages = (
                (state, min(phase.max_duration for phase in pair)),
                (state.replace("G", "y").replace("g", "y"), max(phase.yellow for phase in pair)),
                ("r" * len(state), max(phase.red for phase in pair)),
            )
            result += [Phase(shown, seconds, seconds, seconds) for shown, seconds in stages]
    return tuple(result) or program.phases
