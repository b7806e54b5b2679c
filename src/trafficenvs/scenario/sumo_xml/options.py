"""A `.sumocfg`, or options given in Python, under SUMO's long names."""

import functools
import os
import re
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree.ElementTree import Element, fromstring

from trafficenvs.errors import InputError, UnsupportedError, choose
from trafficenvs.scenario.executables import run_program
from trafficenvs.scenario.sumo_xml.collector import NOWHERE
from trafficenvs.scenario.sumo_xml.documents import boolean, number, seconds, whole
from trafficenvs.scenario.sumo_xml.unmodelled import Findings
from trafficenvs.scenario.sumo_xml.vocabulary import (
    IGNORED_OPTION_FAMILIES,
    IGNORED_OPTIONS,
    MODELLED_OPTIONS,
)


class _Option(NamedTuple):
    name: str
    section: str
    kind: str
    default: str


# Most configurations hold nothing else, and are read without asking SUMO for its list.
_COMMON = {
    option.name: option
    for option in (
        *(_Option(name, "input", "FILE", "") for name in ("net-file", "route-files", "additional-files")),
        *(_Option(name, "time", "TIME", "") for name in ("begin", "end", "step-length")),
        _Option("time-to-teleport", "processing", "TIME", ""),
    )
}
# The environment owns the seed, the process and its outputs.
_DROPPED_SECTIONS = ("configuration", "output", "report", "traci_server", "gui_only")
_DROPPED = ("seed", "random", "device.ssm.file", "device.toc.file", "device.rerouting.output")
_NAMING_OPTIONS = ("output-prefix", "output-suffix")  # each episode has a folder in their place
_ACCEPTED = MODELLED_OPTIONS | IGNORED_OPTIONS
_IGNORED_STARTS = tuple(family + mark for family in IGNORED_OPTION_FAMILIES for mark in ".-")
_ON_NO_ENGINE = {
    "mesosim": "The mesoscopic model has no lanes, places or waits to observe",
    "load-state": "The vehicles of a saved state have no whole trip to score; use `warm_up`",
}


def configured_options(root: Element) -> dict[str, str]:
    """The options in a configuration file, as written."""
    given = {}
    for element in root.iter():
        value = element.get("value", element.get("v", "" if len(element) else (element.text or "").strip()))
        if value:
            given[element.tag] = re.sub(r"\$\{(\w+)\}", lambda match: os.environ.get(match[1], ""), value)
    return given


def resolve_options(
    given: Mapping[str, str], folder: Path, findings: Findings
) -> tuple[dict[str, str], dict[str, tuple[Path, ...]]]:
    """The options that bear on traffic, by long name and with absolute paths, and the files they list."""
    options, files = {}, {}
    for spelling, value in given.items():
        option = _COMMON.get(spelling) or choose("SUMO option", spelling, _every_option())
        name = option.name
        if option.section in _DROPPED_SECTIONS or name in _DROPPED or name.endswith(".output"):
            continue
        if _is_default(option, value):
            continue
        if name in _ON_NO_ENGINE:
            raise UnsupportedError(f"Neither engine runs the option {name}. {_ON_NO_ENGINE[name]}.")
        if option.kind == "FILE":
            files[name] = listed_files(value, folder)
            value = ",".join(map(str, files[name]))
        options[name] = _plain(option, value) if name in MODELLED_OPTIONS else value
        if name not in _ACCEPTED and not name.startswith(_IGNORED_STARTS):
            findings.note_option(name, value)
    return options, files


def requested_outputs(given: Mapping[str, str]) -> list[str]:
    """The options among these that ask SUMO to write a file."""
    options = (_COMMON.get(spelling) or _every_option()[spelling] for spelling in given)
    return [
        option.name
        for option, value in zip(options, given.values(), strict=True)
        if value not in NOWHERE
        and not option.name.endswith("input-file")
        and (
            (option.kind == "FILE" and option.section in ("output", "report"))
            or option.name.endswith((".output", ".file", "save-state.times", "save-state.period"))
        )
    ]


def output_options(given: Mapping[str, str], folder: Path) -> dict[str, str]:
    """The options among these that say what SUMO writes, and how. Each file to write loses its folder."""
    options, requested = {}, requested_outputs(given)
    for spelling, value in given.items():
        option = _COMMON.get(spelling) or _every_option()[spelling]
        if option.name in _NAMING_OPTIONS or not (option.section == "output" or option.name in requested):
            continue
        if option.name.endswith("input-file"):
            value = ",".join(map(str, listed_files(value, folder)))
        elif option.kind == "FILE" or option.name.endswith((".output", ".file")):
            value = ",".join(PurePath(name).name for name in value.split(",") if name not in NOWHERE)
        options[option.name] = value
    return options


def long_name(spelling: str) -> str:
    """The name under which SUMO documents an option."""
    return spelling if spelling in _COMMON else choose("SUMO option", spelling, _every_option()).name


def listed_files(value: str, folder: Path) -> tuple[Path, ...]:
    """The files in an option's comma-separated value. SUMO saves a space in a name as %20."""
    names = (unquote(name.strip()) for name in value.split(","))
    return tuple(folder / os.path.expanduser(name) for name in names if name)  # noqa: PTH111


def _plain(option: _Option, value: str) -> str:
    """A time as seconds, and any number checked."""
    if option.kind == "TIME" and ":" in value:
        return f"{seconds(value, option.name):.13g}"
    if check := {"TIME": seconds, "FLOAT": number, "INT": whole}.get(option.kind):
        check(value, option.name)
    return value


def _is_default(option: _Option, value: str) -> bool:
    if option.kind == "BOOL":
        try:
            return boolean(value, option.name) == boolean(option.default, option.name)
        except ValueError as error:
            raise InputError(str(error)) from None
    try:
        return (seconds(value, option.name) if option.kind == "TIME" else float(value)) == float(
            option.default
        )
    except ValueError:
        return value == option.default


@functools.cache
def _every_option() -> dict[str, _Option]:
    """SUMO's own list, by every spelling."""
    options = {}
    for section in fromstring(run_program("sumo", ["--save-template", "stdout"])):
        for entry in section:
            option = _Option(entry.tag, section.tag, entry.attrib["type"], entry.attrib["value"])
            for spelling in (
                entry.tag,
                *f"{entry.get('synonymes', '')} {entry.get('deprecated', '')}".split(),
            ):
                options[spelling] = _COMMON.get(entry.tag, option)
    return options
