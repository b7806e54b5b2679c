"""Plain SUMO XML in, a scenario folder out. The same input gives the same bytes on every machine."""

import re
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import quoteattr

from trafficenvs.errors import InputError
from trafficenvs.scenario.executables import run_program

# netconvert's opening comment holds the time of day and the paths of its inputs.
_HEADER = re.compile(r"<!--.*?-->\s*", re.DOTALL)


def element(tag: str, attributes: Mapping[str, object], *children: str) -> str:
    """One XML element with its values escaped. Attributes whose value is None are left out."""
    texts = {
        name: f"{value:.10g}" if isinstance(value, float) else value for name, value in attributes.items()
    }
    head = tag + "".join(
        f" {name}={quoteattr(str(text))}" for name, text in texts.items() if text is not None
    )
    return f"<{head}>{''.join(children)}</{tag}>" if children else f"<{head}/>"


def run_on_texts(program: str, options: Sequence[object], inputs: Mapping[str, str]) -> str:
    """What a SUMO program writes for `-o`, in a temporary folder that holds `inputs` by file name."""
    with TemporaryDirectory(prefix="trafficenvs-") as scratch:
        for name, text in inputs.items():
            Path(scratch, name).write_text(text, encoding="utf-8")
        run_program(program, [*options, "-o", "output.xml"], Path(scratch))
        return Path(scratch, "output.xml").read_text(encoding="utf-8")


def netconvert(options: Sequence[str], inputs: Mapping[str, str] | None = None) -> str:
    """The text of the network that netconvert makes.

    It runs in a temporary folder that holds `inputs`, texts by file name, so other paths must be absolute.
    """
    network = run_on_texts("netconvert", [*options, "--xml-validation", "never"], inputs or {})
    return _HEADER.sub("", network, count=1)


def write_scenario(
    folder: str | PathLike[str],
    *,
    network: str,
    demand: str,
    additional: str = "",
    begin: float = 0,
    end: float | None = 3600,
    options: Mapping[str, object] | None = None,
) -> Path:
    """Write a network's text and its demand as a scenario named after `folder`; return its `.sumocfg`.

    `demand` and `additional` are XML elements without a root. `options` are SUMO's, by their long names.
    Files that exist are never replaced.
    """
    folder = Path(folder)
    name = folder.resolve().name
    if end is not None and not begin < end:
        raise InputError(f"The scenario must end after it begins, but begin is {begin} and end is {end}.")
    # SUMO reads a file option as a comma-separated list, with %-escapes and ${variables}.
    stem = re.sub(r"[^\w.-]", "_", name)
    parts = {
        "net-file": (f"{stem}.net.xml", network),
        "route-files": (f"{stem}.rou.xml", _document("routes", demand)),
    }
    if additional:
        parts["additional-files"] = (f"{stem}.add.xml", _document("additional", additional))
    settings = {**{option: file for option, (file, _) in parts.items()}, "begin": begin, "end": end}
    lines = [
        element(key, {"value": value})
        for key, value in {**settings, **(options or {})}.items()
        if value is not None
    ]
    configuration = folder / f"{name}.sumocfg"
    texts = {folder / file: text for file, text in parts.values()}
    texts[configuration] = _document("configuration", "\n".join(lines))
    if taken := [path for path in texts if path.exists()]:
        raise InputError(f"{taken[0]} exists already. Choose another folder, or remove it first.")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise InputError(f"Cannot write the scenario to {folder}: {error.strerror}.") from error
    return configuration


def build_scenario(
    folder: str | PathLike[str],
    *,
    nodes: str,
    edges: str,
    demand: str,
    connections: str = "",
    programs: str = "",
    additional: str = "",
    begin: float = 0,
    end: float | None = 3600,
    options: Mapping[str, object] | None = None,
    netconvert_options: Sequence[str] = (),
) -> Path:
    """Build a scenario from SUMO's plain XML, each part given as elements without a root.

    `programs` holds `<tlLogic>` elements. Coordinates are kept as given, and there are no U-turns unless
    `connections` has them. The rest is as in `write_scenario`.
    """
    arguments = ["--offset.disable-normalization", "--no-turnarounds", *netconvert_options]
    inputs = {}
    for option, root, text in (
        ("--node-files", "nodes", nodes),
        ("--edge-files", "edges", edges),
        ("--connection-files", "connections", connections),
        ("--tllogic-files", "tlLogics", programs),
    ):
        if text:
            inputs[f"{root}.xml"] = _document(root, text)
            arguments += [option, f"{root}.xml"]
    network = netconvert(arguments, inputs)
    return write_scenario(
        folder, network=network, demand=demand, additional=additional, begin=begin, end=end, options=options
    )


def _document(root: str, body: str) -> str:
    lines = "".join(f"    {line}\n" for line in body.splitlines())
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<{root}>\n{lines}</{root}>\n'
