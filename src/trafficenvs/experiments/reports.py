"""Run a reproduction, and write its tables and its plot."""

import itertools
import json
import math
import os
import shlex
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from trafficenvs import registry
from trafficenvs.checks import whole_number
from trafficenvs.envs.seeds import checked_seed
from trafficenvs.errors import InputError, choose
from trafficenvs.experiments.claims import Claim
from trafficenvs.experiments.derived_demand import from_its_peak
from trafficenvs.experiments.reproductions import MOST_RUNS, REPRODUCTIONS, Comparison, Findings, Run
from trafficenvs.loading import load
from trafficenvs.scenario import Scenario
from trafficenvs.tables import Table
from trafficenvs.version import __version__

FORMAT_VERSION = 1
_PANELS_A_ROW = 3
_JUDGED = ("Metric", "Effect", "Verdict")


def reproduce(name: str, output: str | os.PathLike[str] | None = None, run: Run | None = None) -> Path:
    """Rerun one paper's comparison, and return the folder of results.

    `output` must be new or empty. By default it is the first free one of results/NAME, results/NAME-2, ...
    """
    reproduction, run = choose("reproduction", name, REPRODUCTIONS), run or Run()
    checked_seed(run.seed)
    _check_traffic(name, run)
    function = load(reproduction.function)
    folder = _claim_folder(name, output)  # before the minutes of work that a bad path would waste
    findings: Findings = function(run)
    if any(folder.iterdir()):
        folder = _first_free(folder / name)
    versions = {"trafficenvs": __version__, "sumo": version("libsumo")}
    record = {"format_version": FORMAT_VERSION, "name": name, "seed": run.seed, "quick": run.quick} | versions
    record |= {"scenario": run.scenario and os.fspath(run.scenario), "runs": run.runs}
    record["claims"] = [_record(each, claim) for each in findings.comparisons for claim in each.claims]
    record["checks"] = [_record(each, claim) for each in findings.comparisons for claim in each.checks]
    (folder / "run.json").write_text(json.dumps(record, indent=2) + "\n", encoding="utf-8")
    _samples(findings).to_csv(folder / "samples.csv")
    _summary(findings).to_csv(folder / "summary.csv")
    command = f"trafficenvs reproduce {name} --seed {run.seed}" + " --quick" * run.quick
    command += f" --scenario {shlex.quote(os.fspath(run.scenario))}" if run.scenario else ""
    command += f" --runs {run.runs}" if run.runs else ""
    preface = f"`{command}`, trafficenvs {__version__}, SUMO {versions['sumo']}. Intervals are at 95%."
    if run.quick:
        preface += " A quick run is too short to say anything about the claims."
    sections = [f"# {reproduction.summary}", preface, _claims_table(findings)]
    sections += map(_markdown, findings.comparisons)
    (folder / "report.md").write_text("\n\n".join(filter(None, sections)) + "\n", encoding="utf-8")
    _plot(findings, folder / "plot.png")
    return folder


def _check_traffic(name: str, run: Run) -> None:
    if not REPRODUCTIONS[name].is_traffic and (run.scenario is not None or run.runs is not None):
        raise InputError(f"A scenario and a number of runs are for the traffic papers, not for {name}.")
    if run.runs is not None:
        whole_number("runs", run.runs, 2, MOST_RUNS)
    if run.scenario is not None:  # it must have signals and vehicles, and run on the engine that trains
        scenario = Scenario.load(run.scenario)
        registry.make("Signal-v0", "gymnasium", scenario=scenario, engine="native").close()
        from_its_peak(scenario, scenario.duration)


def _claim_folder(name: str, output: str | os.PathLike[str] | None) -> Path:
    if output is None:
        return _first_free(Path("results", name))
    folder = Path(output)
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not an empty folder; results never replace files.")
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def _first_free(first: Path) -> Path:
    numbered = (first.with_name(f"{first.name}-{number}") for number in itertools.count(2))
    folder = next(path for path in itertools.chain([first], numbered) if not path.exists())
    folder.mkdir(parents=True)
    return folder


def _table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> Table:
    return Table(zip(header, map(np.array, zip(*rows, strict=True)), strict=True))


def _samples(findings: Findings) -> Table:
    rows = (
        (comparison.title, row, index, metric, value)
        for comparison in findings.comparisons
        for row, samples in comparison.samples.items()
        for index, sample in enumerate(samples)
        for metric, value in sample.items()
    )
    return _table(("comparison", "row", "sample", "metric", "value"), rows)


def _summary(findings: Findings) -> Table:
    rows = (
        (comparison.title, row, metric, *estimate, len(comparison.samples[row]))
        for comparison in findings.comparisons
        for row, by_metric in comparison.estimates().items()
        for metric, estimate in by_metric.items()
    )
    return _table(("comparison", "row", "metric", "mean", "margin_95", "samples"), rows)


def _record(comparison: Comparison, claim: Claim) -> dict[str, Any]:
    """JSON has no NaN or infinity, so an undefined figure is null."""
    effect = comparison.effect(claim)
    figures = effect._asdict() | {"runs_needed": effect.runs_needed}
    defined = {name: value if math.isfinite(value) else None for name, value in figures.items()}
    return {"comparison": comparison.title, **claim._asdict(), **defined, "verdict": claim.verdict(effect)}


def _judged(comparison: Comparison, claim: Claim) -> tuple[object, ...]:
    effect = comparison.effect(claim)
    return claim.text, f"`{claim.metric}`", effect, claim.verdict(effect)


def _claims_table(findings: Findings) -> str:
    """What a report and its page open with."""
    rows = [(each.title, *_judged(each, claim)) for each in findings.comparisons for claim in each.claims]
    return _markdown_table(("Experiment", "Claim", *_JUDGED), rows) if rows else ""


def _markdown(comparison: Comparison) -> str:
    scores = [(row, *by_metric.values()) for row, by_metric in comparison.estimates().items()]
    parts = [f"## {comparison.title}", comparison.method, _markdown_table(("", *comparison.metrics), scores)]
    if comparison.checks:
        parts.append(
            _markdown_table(("Check", *_JUDGED), [_judged(comparison, c) for c in comparison.checks])
        )
    return "\n\n".join(filter(None, parts))


def _markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    cells = [[str(cell).replace("|", "\\|") for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join("| " + " | ".join(map(str.ljust, row, widths)) + " |" for row in cells)


def _plot(findings: Findings, path: Path) -> None:
    from matplotlib.figure import Figure

    counts = [len(comparison.metrics) for comparison in findings.comparisons] + [len(findings.curves)]
    heights = [-(-count // _PANELS_A_ROW) for count in counts if count]
    figure = Figure(figsize=(11, 3.2 * sum(heights)), layout="constrained")
    bands = figure.subfigures(len(heights), 1, height_ratios=heights, squeeze=False)[:, 0]

    def panels(band: Any, count: int) -> list[Any]:
        columns = min(count, _PANELS_A_ROW)
        return [band.add_subplot(-(-count // columns), columns, index + 1) for index in range(count)]

    for band, comparison in zip(bands, findings.comparisons, strict=False):
        band.suptitle(comparison.title, fontweight="bold")
        found = comparison.estimates()
        labels, colours = [row.replace("`", "") for row in found], [f"C{i}" for i in range(len(found))]
        for axes, metric in zip(panels(band, len(comparison.metrics)), comparison.metrics, strict=True):
            means, margins = zip(*(by_metric[metric] for by_metric in found.values()), strict=True)
            axes.barh(labels, means, xerr=np.nan_to_num(margins), color=colours, capsize=3)
            axes.set(xlabel=metric, yinverted=True)
            axes.spines[["top", "right"]].set_visible(False)
    if findings.curves:
        for axes, curves in zip(panels(bands[-1], len(findings.curves)), findings.curves, strict=True):
            for label, (x, y) in curves.lines.items():
                axes.plot(x, y, label=label)
            axes.set(title=curves.title, xlabel=curves.x_label, ylabel=curves.y_label)
            axes.spines[["top", "right"]].set_visible(False)
            axes.locator_params("x", nbins=4, integer=True)
            axes.legend(frameon=False, fontsize="small")
    figure.savefig(path, dpi=90)
