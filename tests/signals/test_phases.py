import pytest

from trafficenvs.scenario.network import Phase, Program
from trafficenvs.signals.nema import as_fixed_phases
from trafficenvs.signals.phases import make_palette, read_plan
from trafficenvs.signals.plausible_times import safe_yellow


def plan(text, roles=None, speed=14, turns=()):
    words = text.split()
    phases = tuple(
        Phase(s, float(t), float(t), float(t)) for s, t in zip(words[::2], words[1::2], strict=True)
    )
    return read_plan(phases, roles or "v" * len(words[0]), speed, frozenset(map(frozenset, turns)))


def stages(old, new, roles=None):
    palette = make_palette((old, new), roles or "v" * len(old))
    return [palette.states[entry] for entry in palette.changes[0][1] if entry >= 0]


@pytest.mark.parametrize(
    ("text", "greens", "yellow", "all_red"),
    [
        ("Gr 30 yr 4 rG 20 ry 3", ("Gr", "rG"), 4, 0),
        ("rr 2 ur 1 Gr 30 yr 3 rr 2 ru 1 rG 30 ry 3", ("Gr", "rG"), 3, 3),  # starts on all-red; red-amber
        ("Gr 30 rr 5 rG 30 rr 5", ("Gr", "rG"), 0, 5),  # no yellows
        ("Ggr 30 ygr 3 rGr 4 ryr 3 rrG 30 rry 3", ("Ggr", "rGr", "rrG"), 3, 0),  # a short protected turn
        ("GGr 30 Gyr 3 Grr 8 GrG 30 Gry 3 Grr 8", ("GGr", "GrG"), 3, 8),  # all-red beside a permanent green
        ("GGr 30 yGr 3 rGr 12 ryr 3 rrG 30 rry 3", ("GGr", "rGr", "rrG"), 3, 0),  # an early cut-off
        ("Gr 10 yr 3 rG 30 ry 3 Gr 20", ("Gr", "rG"), 3, 0),  # one green split over the cycle's ends
        ("GG 60", ("GG",), 0, 0),
        ("oO 60", (), 0, 0),
    ],
)
def test_only_true_greens_are_phases(text, greens, yellow, all_red):
    found = plan(text)
    assert (found.greens, found.yellow, found.all_red) == (greens, yellow, all_red)


@pytest.mark.parametrize(
    ("text", "speed", "times"),
    [
        ("Gr 100 yr 100 rG 100 ry 100", 14, (0, 0)),
        ("Gr 6 yr 6 rr 6 rG 6 ry 6 rr 6", 14, (0, 2)),
        ("Gr 30 yr 10 rr 10 rG 30 ry 4 rr 1", 14, (4, 2)),
        ("Gr 30 yr 1 rG 30 ry 0.1", 14, (0, 0)),
        ("Gr 30 yr 3 rr 60 rG 30 ry 3", 14, (3, 2)),
        ("Gr 30 yr 2 rr 10 rG 30 ry 2", 14, (2, 10)),
        ("Gr 30 yr 9 rG 30 ry 9", 14, (0, 0)),
        ("Gr 30 yr 9 rG 30 ry 9", 36, (9, 0)),
    ],
)
def test_only_plausible_clearances_are_taken_from_a_program(text, speed, times):
    found = plan(text, speed=speed)
    assert (found.yellow, found.all_red) == times


def test_placeholders_time_neither_pedestrians_nor_a_warm_up():
    found = plan("GrGr 9999 Grrr 100 yrrr 3 rGrG 90 rGrr 100 ryrr 3", "vvcc")
    assert (found.pedestrian_clearance, found.green_times) == (5, (30, 90))


@pytest.mark.parametrize(
    ("text", "turns", "greens"),
    [
        ("r 30 G 2 y 3", [[0]], ("G", "r")),
        ("G 2 r 4", [[0]], ("G", "r")),
        ("GG 60", [[0, 1]], ("GG", "rr")),
        ("GGG 20 GGy 3 GGr 30", [[0, 1], [2]], ("GGG", "GGr")),  # the motorway is part of the signal
        ("Gr 2 rr 4 rG 2 rr 4", [[0, 1]], ("Gr", "rG", "rr")),  # two lanes in turn
        ("GG 80 yy 3 rr 5", [[0], [1]], ("GG", "rr")),
        ("Gr 30 yr 3 rG 30 ry 3", [[0], [1]], ("Gr", "rG")),
    ],
)
def test_a_meter_has_its_red_as_a_phase(text, turns, greens):
    found = plan(text, turns=turns)
    assert (found.greens, found.all_red) == (greens, 0)


def test_pedestrian_clearance_is_timed_but_is_no_phase():
    found = plan("GrGr 30 Grrr 7 yrrr 3 rGrG 30 rGrr 7 ryrr 3", "vvcc")
    assert (found.greens, found.pedestrian_clearance, found.all_red) == (("GrGr", "rGrG"), 7, 0)
    assert stages("GrGr", "rGrG", "vvcc") == ["Grrr", "yrrr", "rrrr"]


def test_a_link_that_loses_any_right_is_stopped_and_none_gains_early():
    assert stages("GGGggsrG", "rgsrGrGG") == ["yyyygrrG", "rrrrgrrG"]
    assert stages("Grg", "GGG") == []


def test_the_safe_yellow_grows_with_speed():
    assert [safe_yellow(kilometres / 3.6) for kilometres in (30, 50, 70, 100)] == [3, 3, 4, 5]


def test_a_full_nema_program_has_eight_pairs_that_respect_its_barriers():
    phases = tuple(Phase("r" * n + "G" + "r" * (7 - n), 99, 5, 30, (), str(n + 1), 4, 1) for n in range(8))
    rings = {"ring1": "1,2,3,4", "ring2": "5,6,7,8", "barrierPhases": "4,8", "coordinatePhases": "2,6"}
    found = read_plan(as_fixed_phases(Program("signal", "NEMA", 0, phases, rings)), "v" * 8)
    pairs = [(state.find("G") + 1, state.rfind("G") + 1) for state in found.greens]
    assert pairs == [(1, 5), (1, 6), (2, 5), (2, 6), (3, 7), (3, 8), (4, 7), (4, 8)]
    assert (found.yellow, found.all_red) == (4, 1)
