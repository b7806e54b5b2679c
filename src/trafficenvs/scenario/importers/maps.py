"""Scenarios from maps that say nothing of traffic."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, tostring

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import netconvert, write_scenario
from trafficenvs.scenario.executables import sumo_home
from trafficenvs.scenario.importers.random_traffic import check_traffic, random_traffic, trial
from trafficenvs.scenario.scenario import File, Scenario
from trafficenvs.scenario.sumo_xml.collector import Collector
from trafficenvs.scenario.sumo_xml.documents import require_file

# The largest connected set of roads for cars, with one junction and one signal for each real one.
_OSM_OPTIONS = {
    "--keep-edges.by-vclass": "passenger",
    "--keep-edges.components": "1",
    "--geometry.remove": "true",
    "--junctions.join": "true",
    "--tls.guess-signals": "true",
    "--tls.discard-simple": "true",
    "--tls.join": "true",
    "--no-turnarounds.except-deadend": "true",
    "--osm.turn-lanes": "true",
    "--ignore-change-restrictions": "all",
    "--output.street-names": "true",
}
_ROAD_TYPES = ("osmNetconvert.typ.xml", "osmNetconvertUrbanDe.typ.xml")  # town speeds where none is mapped


def import_osm(
    file: File,
    folder: File,
    *,
    demand: float | None = None,
    mix: Mapping[str, float] | None = None,
    duration: float = 3600,
    seed: int = 0,
    left_hand: bool = False,
    netconvert_options: Sequence[str] = (),
) -> Path:
    """Write an OpenStreetMap extract, with random traffic, as a scenario in `folder`; return its `.sumocfg`.

    `demand` is in vehicles an hour; by default it suits the map's size. `mix` gives car, bus, truck and
    emergency their weights. `netconvert_options` are added to ours, and replace any of the same name.
    """
    check_traffic(demand, mix, duration, seed)
    require_file(path := Path(file).expanduser())
    if path.suffix.lower() in (".pbf", ".bz2"):
        raise InputError(f"{path} must be XML, plain or gzipped. Convert it: osmium cat FILE -o map.osm")
    ours = _OSM_OPTIONS | {
        "--lefthand": str(bool(left_hand)),
        "--type-files": ",".join(str(sumo_home() / "data" / "typemap" / name) for name in _ROAD_TYPES),
    }
    theirs = {word.partition("=")[0] for word in netconvert_options}
    options = [
        *(f"{name}={value}" for name, value in ours.items() if name not in theirs),
        *netconvert_options,
    ]
    with TemporaryDirectory(prefix="trafficenvs-") as scratch:
        copy = shutil.copyfile(path, Path(scratch, "map.osm"))  # netconvert would split a name at its commas
        try:
            network = netconvert(["--osm-files", str(copy), *options])
        except InputError as error:
            raise InputError(f"{path}: {str(error).replace(str(copy), path.name)}") from None
    traffic = random_traffic(trial(path, network), demand, mix, seed)
    return write_scenario(folder, network=network, demand=traffic, end=duration)


def import_network(
    file: File,
    folder: File,
    *,
    demand: float | None = None,
    mix: Mapping[str, float] | None = None,
    duration: float = 3600,
    seed: int = 0,
) -> Path:
    """As `import_osm`, for a SUMO `.net.xml`. The network is copied unchanged."""
    check_traffic(demand, mix, duration, seed)
    traffic = random_traffic(Scenario.from_files(file), demand, mix, seed)
    document = Collector().document(Path(file).expanduser())
    root = Element("net", document.root.attrib)
    root.extend(document.elements)
    return write_scenario(folder, network=tostring(root, encoding="unicode"), demand=traffic, end=duration)
