"""The CityFlow data sets of Jinan, Hangzhou and Manhattan, which are not ours to ship."""

from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory

from trafficenvs.errors import InputError
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.importers import import_cityflow

# Each case's roads and flow, by the names under which they are published.
FILES = {
    "jinan1": ("roadnet_3_4.json", "anon_3_4_jinan_real.json"),
    "jinan2": ("roadnet_3_4.json", "anon_3_4_jinan_real_2000.json"),
    "jinan3": ("roadnet_3_4.json", "anon_3_4_jinan_real_2500.json"),
    "hangzhou1": ("roadnet_4_4.json", "anon_4_4_hangzhou_real.json"),
    "hangzhou2": ("roadnet_4_4.json", "anon_4_4_hangzhou_real_5816.json"),
    "manhattan": ("roadnet_16_3.json", "anon_16_3_newyork_real.json"),
}
# Zhang et al. (ICML 2022): an hour on the first four greens, and 15 s a decision, of which a change takes 5.
PROTOCOL = {"duration": 3600, "phases": [0, 1, 2, 3], "decision_interval": 15, "yellow": 3, "all_red": 2}
_SOURCES = (
    "They are published in the data folder of https://github.com/LiangZhang1996/Advanced_XLight, "
    "and with LibSignal."
)


def find_files(case: str, data: str | PathLike[str] | None) -> tuple[Path, Path]:
    """The case's flow, at any depth below `data`, after the roads that lie beside it."""
    roads, flow = FILES[case]
    if data is None:
        raise InputError(
            f"This suite reads your own copy of its files: give their folder as --data. {_SOURCES}"
        )
    for path in sorted(Path(data).expanduser().rglob(flow)):
        if path.with_name(roads).is_file():
            return path.with_name(roads), path
    raise InputError(f"The case {case} needs {flow} beside {roads}, and {data} has no such pair. {_SOURCES}")


def load_case(case: str, data: str | PathLike[str] | None) -> Scenario:
    """Imported, with the files' own vehicles."""
    with TemporaryDirectory(prefix="trafficenvs-") as scratch:
        return Scenario.load(import_cityflow(*find_files(case, data), Path(scratch, case), duration=3600))
