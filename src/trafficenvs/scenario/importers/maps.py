"""Scenarios from maps that say nothing of traffic."""

import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element, tostring

from trafficenvs.errors import InputError
from trafficenvs.scenario.builders import netconvert
from trafficenvs.scenario.executables import sumo_home
from trafficenvs.scenario.importers.random_traffic import trial
from trafficenvs.scenario.importers.traffic import WantedTraffic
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
_FOOTWAY_OPTIONS = {
    "--keep-edges.by-vclass": "passenger,bicycle,pedestrian",
    "--osm.bike-access": "true",
    "--crossings.guess": "true",
}
_FOOTWAY_TYPES = ("osmNetconvertPedestrians.typ.xml", "osmNetconvertBicycle.typ.xml")


def import_osm(
    file: File,
    folder: File,
    *,
    table: File | None = None,
    districts: File | None = None,
    demand: float | None = None,
    mix: Mapping[str, float] | None = None,
    bicycles: float = 0,
    pedestrians: float = 0,
    duration: float | None = None,
    seed: int = 0,
    footways: bool = False,
    left_hand: bool = False,
    netconvert_options: Sequence[str] = (),
) -> Path:
    """Write an OpenStreetMap extract, with traffic, as a scenario in `folder`; return its `.sumocfg`.

    `table` is a CSV of trips or counts, and `districts` SUMO's file of the districts that it names. Without
    one, `demand` is in vehicles an hour; by default it suits the map's size. `mix` gives kinds of vehicle
    their weights. `bicycles` and `pedestrians` add so many an hour, and keep the footways, as `footways`
    does. `netconvert_options` are added to ours, and replace any of the same name.
    """
    traffic = WantedTraffic(table, districts, demand, mix, bicycles, pedestrians, duration, seed)
    require_file(path := Path(file).expanduser())
    if path.suffix.lower() in (".pbf", ".bz2"):
        raise InputError(f"{path} must be XML, plain or gzipped. Convert it: osmium cat FILE -o map.osm")
    footways = bool(footways or bicycles or pedestrians)
    types = (*_ROAD_TYPES, *_FOOTWAY_TYPES) if footways else _ROAD_TYPES
    ours = _OSM_OPTIONS | (_FOOTWAY_OPTIONS if footways else {})
    ours |= {
        "--lefthand": str(bool(left_hand)),
        "--type-files": ",".join(str(sumo_home() / "data" / "typemap" / name) for name in types),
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
    return traffic.write(folder, trial(path, network), network)


def import_network(
    file: File,
    folder: File,
    *,
    table: File | None = None,
    districts: File | None = None,
    demand: float | None = None,
    mix: Mapping[str, float] | None = None,
    bicycles: float = 0,
    pedestrians: float = 0,
    duration: float | None = None,
    seed: int = 0,
) -> Path:
    """As `import_osm`, for a SUMO `.net.xml`. The network is copied unchanged."""
    traffic = WantedTraffic(table, districts, demand, mix, bicycles, pedestrians, duration, seed)
    empty = Scenario.from_files(file)
    document = Collector().document(Path(file).expanduser())
    root = Element("net", document.root.attrib)
    root.extend(document.elements)
    return traffic.write(folder, empty, tostring(root, encoding="unicode"))
