"""The scenarios that load by name."""

from pathlib import Path

from trafficenvs.errors import InputError, unknown_name
from trafficenvs.scenario.executables import package_folder

RESCO_NAMES = (
    *("cologne1", "cologne3", "cologne8"),
    *("ingolstadt1", "ingolstadt7", "ingolstadt21"),
    *("grid4x4", "arterial4x4"),
)


def bundled_folder() -> Path:
    """`nets/`: inside the package when installed from a wheel, and beside `src/` in a checkout."""
    package = Path(__file__).parents[1]
    return package / "nets" if (package / "nets").is_dir() else package.parents[1] / "nets"


def scenario_names() -> list[str]:
    """The bundled scenarios, then RESCO's if the extra `[resco]` is installed."""
    return list(_configurations())


def find_configuration(name: str) -> Path:
    """The `.sumocfg` of a named scenario."""
    configurations = _configurations()
    if name in configurations:
        return configurations[name]
    if name in RESCO_NAMES:
        raise InputError(f"The scenario {name!r} comes with an extra: pip install 'trafficenvs[resco]'")
    raise unknown_name("scenario", name, [*configurations, *RESCO_NAMES])


def _configurations() -> dict[str, Path]:
    folders = sorted(bundled_folder().glob("*"))
    if (wheel := package_folder("sumo_rl")) is not None:
        folders += [wheel / "nets" / "RESCO" / name for name in RESCO_NAMES]
    paths = (folder / f"{folder.name}.sumocfg" for folder in folders)
    return {path.stem: path for path in paths if path.is_file()}
