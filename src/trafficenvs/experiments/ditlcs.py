"""DITLCS's comparison: against a fuzzy controller and its own fair mode, with and without emergencies."""

from collections.abc import Mapping
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from trafficenvs import registry
from trafficenvs.agents.ditlcs import PAPERS_SETTINGS, ditlcs_dqn
from trafficenvs.agents.heaviest_side import Ditlcs
from trafficenvs.evaluation import Metrics, evaluate
from trafficenvs.experiments import deep_q_runs
from trafficenvs.experiments.claims import Claim
from trafficenvs.experiments.deep_q_runs import Curve, Training, median_curve, one_thread
from trafficenvs.experiments.derived_demand import classes_in, from_its_peak, with_classes
from trafficenvs.experiments.reproductions import Comparison, Curves, Findings, Run, Seeds, by_row
from trafficenvs.experiments.scoring import means
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.builders.catalogue import RECIPES

RUNS, DECISIONS = 12, 40_000
DITLCS, FAIR, AS_STATED, FUZZY, FIXED = (
    "DITLCS",
    "Fair mode",
    "The paper's settings",
    "Fuzzy rival",
    "Fixed time",
)
WITH, WITHOUT, SIMPLER = "With emergency vehicles", "Without emergency vehicles", "Simpler policies"
# In each run. Emergency vehicles are few, so their mean wait needs many; a real map's are slow to simulate.
_EPISODES, _OWN_EPISODES = {WITH: 18, WITHOUT: 4, SIMPLER: 1}, {WITH: 6, WITHOUT: 4, SIMPLER: 1}
_ID, _FAIR_MODE = "SignalPriority-v0", {"mode": "fair"}
# The paper's five, and whether higher is better. Its CO2 goes by distance alone, so SUMO's stands beside it.
_MEASURES = {
    "waiting_time": ("waits", False),
    "throughput_per_cycle": ("throughput a cycle", True),
    "queue": ("queues", False),
    "speed": ("speed", True),
    "co2_by_distance": ("the paper's CO2", False),
    "co2": ("SUMO's CO2", False),
}
# A typical petrol car: 22.2 miles a US gallon, and 8,887 g of CO2 a gallon.
_LITRES_PER_KM, _CO2_KG_PER_LITRE = 0.106, 2.348
_SHARES = {"bus": 0.05, "emergency": 0.015}  # as in `mixed`
_NO_EMERGENCIES = {"car": 86.5, "bus": 5, "truck": 8.5}  # those of `mixed` become cars
_EMERGENCY_WAIT, _BUS_WAIT = "waiting_time/emergency", "waiting_time/bus"
_CLAIMS = {
    WITH: [
        Claim("Emergency vehicles wait less than in the fair mode", DITLCS, FAIR, _EMERGENCY_WAIT),
        Claim("They wait less than under the fuzzy rival", DITLCS, FUZZY, _EMERGENCY_WAIT),
    ],
    WITHOUT: [
        *(
            Claim(f"It beats the fuzzy rival on {words}", DITLCS, FUZZY, measure, higher_is_better)
            for measure, (words, higher_is_better) in _MEASURES.items()
        ),
        Claim("Buses wait less than in the fair mode", DITLCS, FAIR, _BUS_WAIT),
    ],
}
_CHECKS = {
    WITH: [Claim("It waits less overall than the fair mode", DITLCS, FAIR, "waiting_time")],
    SIMPLER: [
        Claim("DITLCS beats fixed time", DITLCS, FIXED, "delay"),
        Claim("Our settings beat the paper's", DITLCS, AS_STATED, "delay"),
        *deep_q_runs.sanity_checks(DITLCS, "delay"),
    ],
}
_METRICS = {
    WITH: ["waiting_time", _EMERGENCY_WAIT, "delay"],
    WITHOUT: [*_MEASURES, _BUS_WAIT],
    SIMPLER: ["waiting_time", _EMERGENCY_WAIT, "delay"],
}


def co2_by_distance(metrics: Metrics) -> float:
    """The paper's CO2, in kilograms: the same for each kilometre driven, whatever the vehicle does."""
    return _LITRES_PER_KM * _CO2_KG_PER_LITRE * metrics["distance"] * metrics["scheduled"] / 1000


def reproduce(run: Run) -> Findings:
    runs = run.runs or run.budget(RUNS, 2)
    decisions, practice, longest = run.budget((DECISIONS, 600, 3600), (200, 60, 300))
    episodes = run.budget(_OWN_EPISODES if run.scenario else _EPISODES, dict.fromkeys(_EPISODES, 1))
    run.plan(runs)
    given = Scenario.load(run.scenario or "mixed")
    with TemporaryDirectory(prefix="trafficenvs-") as folder:
        if run.scenario:
            scenarios = with_priority_vehicles(from_its_peak(given, longest), Path(folder))
        else:
            scenarios = _bundled(given, Path(folder))
        training = (Training.at_peak if run.scenario else Training)(_ID, scenarios[WITH], decisions, practice)
    duration = min(scenarios[WITH].duration, longest)
    trial = partial(_trial, training, scenarios, episodes, duration)
    scores, learning = zip(*run.independent(trial, runs, "Training and scoring"), strict=True)

    methods = {
        WITH: f"{runs} independent runs on `{given.name}`. In each, a network trains for {decisions:,} "
        f"decisions on the native engine, and {deep_q_runs.scoring_method(episodes[WITH], duration)}",
        WITHOUT: f"The same networks, and {deep_q_runs.scoring_method(episodes[WITHOUT], duration)}",
        SIMPLER: "The first of each run's episodes with emergency vehicles.",
    }
    comparisons = []
    for title in scores[0]:
        samples, claims = by_row([each[title] for each in scores]), _CLAIMS.get(title, ())
        comparisons.append(
            Comparison(title, samples, _METRICS[title], claims, methods[title], _CHECKS.get(title, ()))
        )
    lines = {row: median_curve(each[row] for each in learning) for row in learning[0]}
    return Findings(comparisons, [Curves("Training, while exploring", "Decisions", "Delay (s)", lines)])


def _bundled(mixed: Scenario, folder: Path) -> dict[str, Scenario]:
    return {WITH: mixed, WITHOUT: Scenario.load(RECIPES["mixed"](folder / "calm", mix=_NO_EMERGENCIES))}


def with_priority_vehicles(own: Scenario, folder: Path) -> dict[str, Scenario]:
    """The user's scenario gets the classes that it lacks. Its own emergency vehicles cannot be taken out."""
    lacking = {kind: share for kind, share in _SHARES.items() if kind not in classes_in(own)}
    scenarios = {WITH: with_classes(own, lacking, folder / "with.rou.xml")}
    if lacking.pop("emergency", None):
        scenarios[WITHOUT] = with_classes(own, lacking, folder / "without.rou.xml")
    return scenarios


def _trial(
    training: Training,
    scenarios: Mapping[str, Scenario],
    episodes: Mapping[str, int],
    duration: float,
    seeds: Seeds,
) -> tuple[dict[str, dict[str, Metrics]], dict[str, Curve]]:
    def sumo(title: str, **task: Any) -> Any:
        task |= {"scenario": scenarios[title], "duration": duration, "emissions": title == WITHOUT}
        return closing(registry.make(_ID, "vector", 1, engine="sumo", **task))

    def play(envs: Any, policy: Any, title: str) -> list[Metrics]:
        found = evaluate(envs, policy, episodes[title], seeds.unseen)
        return [each | {"co2_by_distance": co2_by_distance(each)} for each in found]

    played: dict[str, dict[str, list[Metrics]]] = {}
    with one_thread():
        ours = training.run(ditlcs_dqn, seeds.training, priorities=_FAIR_MODE)
        stated = training.run(partial(ditlcs_dqn, **PAPERS_SETTINGS), seeds.training)
        for title in scenarios:
            with sumo(title) as envs, sumo(title, priorities=_FAIR_MODE) as fair:
                played[title] = {
                    DITLCS: play(envs, Ditlcs(envs, ours.policy), title),
                    FAIR: play(fair, Ditlcs(fair, ours.policy), title),
                    FUZZY: play(envs, "fuzzy", title),
                }
        with sumo(WITH) as envs:
            rivals = {AS_STATED: Ditlcs(envs, stated.policy, learnt_fair=False), FIXED: "program"}
            played[SIMPLER] = {DITLCS: played[WITH][DITLCS][: episodes[SIMPLER]]} | {
                row: play(envs, rival, SIMPLER)
                for row, rival in (rivals | dict(deep_q_runs.simple_policies(envs))).items()
            }
    scores = {title: {row: means(each) for row, each in rows.items()} for title, rows in played.items()}
    return scores, {"Our settings, fair mode": ours.curve, AS_STATED: stated.curve}
