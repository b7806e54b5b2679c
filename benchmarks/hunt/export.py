"""A case's files, for a person to read, edit and run."""

import shutil
from pathlib import Path

from benchmarks.hunt.cases import Case
from trafficenvs.scenario.builders import element


def export(case: Case, folder: Path) -> str:
    """Copy the scenario to `folder`, and return a command that shows it with its lights."""
    shutil.copytree(case.scenario.net_file.parent, folder, dirs_exist_ok=True)
    command = f"sumo-gui -c {folder / 'scenario.sumocfg'}"
    if not case.lights:
        return command
    programs = []
    for signal, timeline in case.lights.items():
        ends = [*(time for time, _ in timeline.switches[1:]), case.scenario.end]
        phases = (
            "\n    " + element("phase", {"duration": end - time, "state": timeline.palette[entry]})
            for (time, entry), end in zip(timeline.switches, ends, strict=True)
            if end > time
        )
        name = case.scenario.network.programs[signal].signal_id
        programs.append(element("tlLogic", {"id": name, "programID": "hunt", "type": "static"}, *phases))
    lights = folder / "lights.add.xml"
    lights.write_text("\n".join(["<additional>", *programs, "</additional>\n"]), encoding="utf-8")
    files = [*(folder / file.name for file in case.scenario.additional_files), lights]
    return f"{command} -a {','.join(map(str, files))}"
