"""DITLCS's comparison: against fixed time, max-pressure and its fair mode, with and without emergencies."""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from trafficenvs.agents.ditlcs import ditlcs_dqn
from trafficenvs.evaluation import Metrics
from trafficenvs.experiments.deep_q_runs import Trainer, seeds
from trafficenvs.experiments.reproductions import Claim, Comparison, Curves, Findings, Run
from trafficenvs.scenario.builders.catalogue import RECIPES

DITLCS, FAIR = "DITLCS", "Fair mode"
_MODES = {DITLCS: "fuzzy", FAIR: "fair"}
_BASELINES = {"Fixed time": "program", "Max-pressure": "max-pressure"}
# The paper's five, and whether higher is better. Its CO2 goes by distance alone, so SUMO's stands beside it.
_MEASURES = {
    "waiting_time": False,
    "throughput_per_cycle": True,
    "queue": False,
    "speed": True,
    "co2_by_distance": False,
    "co2": False,
}
# A typical petrol car: 22.2 miles a US gallon, and 8,887 g of CO2 a gallon.
_LITRES_PER_KM, _CO2_KG_PER_LITRE = 0.106, 2.348
_NO_EMERGENCIES = {"car": 86.5, "bus": 5, "truck": 8.5}  # those of `mixed` become cars
WITHOUT, WITH = "Without emergency vehicles", "With emergency vehicles"


def co2_by_distance(metrics: Metrics) -> float:
    """The paper's CO2, in kilograms: the same for each kilometre driven, whatever the vehicle does."""
    return _LITRES_PER_KM * _CO2_KG_PER_LITRE * metrics["distance"] * metrics["scheduled"] / 1000


def reproduce(run: Run) -> Findings:
    runs, steps, training, scoring = run.budget((4, 80_000, 600, 3600), (2, 200, 60, 300))
    trainer = Trainer(
        "SignalPriority-v0", ditlcs_dqn, steps=steps, worlds=16, duration=training, curve="delay"
    )
    samples: dict[str, dict[str, list[Metrics]]] = {WITHOUT: defaultdict(list), WITH: defaultdict(list)}
    run.plan(runs * len(_MODES))
    with TemporaryDirectory() as folder:
        scenarios = {WITHOUT: RECIPES["mixed"](Path(folder, "calm"), mix=_NO_EMERGENCIES), WITH: "mixed"}
        for number, (seed, unseen) in enumerate(seeds(run, runs), 1):
            for row, policy in (_MODES | _BASELINES).items():
                run.advance(0, f"Run {number} of {runs}: {row}")
                task = {"scenario": "mixed", "priorities": {"mode": _MODES.get(row, "fuzzy")}}
                act = trainer.train(row, task, seed) if row in _MODES else policy
                for title, scenario in scenarios.items():
                    scored = task | {"scenario": scenario, "duration": scoring, "emissions": True}
                    metrics = trainer.score(act, scored, unseen)
                    samples[title][row].append(metrics | {"co2_by_distance": co2_by_distance(metrics)})
                run.advance(row in _MODES)

    def comparison(title: str, vehicles: str, method: str) -> Comparison:
        wait = f"waiting_time/{vehicles}"
        claims = [
            Claim(f"DITLCS is better: {row}", DITLCS, row, measure, higher_is_better)
            for row in (*_BASELINES, FAIR)
            for measure, higher_is_better in (_MEASURES | {wait: False}).items()
        ]
        return Comparison(title, samples[title], [*_MEASURES, wait, "delay", "cycles"], claims, method)

    method = (
        f"A sample is one of {runs} independent runs on `mixed`. Each learner trains for {steps:,} "
        f"decisions in native episodes of {training:,} s. Its final policy is scored on one SUMO episode of "
        f"{scoring:,} s, on an unseen seed that all rows share."
    )
    return Findings(
        [
            comparison(WITH, "emergency", method),
            comparison(WITHOUT, "bus", "The same policies, with cars in place of the emergency vehicles."),
        ],
        [Curves("Training, while exploring", "Decisions", "Delay (s)", trainer.curves(*_MODES))],
    )
