import json
import subprocess
import sys

import numpy as np
import pytest

from tests.support.traffic import two_roads
from trafficenvs.scenario import Scenario
from trafficenvs.scenario.classes import CLASS_DEFAULTS
from trafficenvs.scenario.executables import sumo_environment

GETTERS = {
    **{"length": "getLength", "width": "getWidth", "min_gap": "getMinGap", "max_speed": "getMaxSpeed"},
    **{"accel": "getAccel", "decel": "getDecel", "emergency_decel": "getEmergencyDecel", "tau": "getTau"},
    **{"sigma": "getImperfection", "factor_mean": "getSpeedFactor", "factor_deviation": "getSpeedDeviation"},
}
ASK_SUMO = """
import json, sys, libsumo
libsumo.start(["sumo", "-c", sys.argv[1], "--no-warnings", "--route-steps", "0", "--ignore-route-errors"])
kinds, getters = libsumo.vehicletype, sys.argv[2:]
print(json.dumps({name: [getattr(kinds, get)(name) for get in getters] for name in kinds.getIDList()}))
"""
VARIED = {
    "brakes": 'decel="11"',
    "fast-bike": 'vClass="bicycle" maxSpeed="9"',
    "normal": 'speedFactor="normc(1.1,0.2,0.5,1.5)"',
    "spread": 'vClass="truck" speedFactor="0.9" speedDev="0.3"',
    "old-name": 'vClass="public_transport"',
    "heir": 'refId="spread" length="9"',
    "heir-of-another-class": 'refId="spread" vClass="bus"',
    "heir-with-a-mean": 'refId="normal" speedFactor="1.2"',
    "heir-with-a-spread": 'refId="spread" speedFactor="normc(1,0.2,0.5,2)"',
}


@pytest.mark.parametrize("options", [{}, {"default.speeddev": 0.25, "default.emergencydecel": "decel"}])
def test_every_class_has_the_values_that_sumo_gives_it(tmp_path, options):
    types = {name: f'vClass="{name}"' for name in CLASS_DEFAULTS} | VARIED
    demand = "".join(f'<vType id="{name}" {text}/>' for name, text in types.items())
    demand += "".join(f'<trip id="{name}" type="{name}" depart="0" from="open" to="open"/>' for name in types)
    path = two_roads(tmp_path / "types", demand, options=options)
    command = [sys.executable, "-c", ASK_SUMO, path, *GETTERS.values()]
    answer = subprocess.run(command, capture_output=True, text=True, env=sumo_environment(), check=True)
    expected, read = json.loads(answer.stdout.splitlines()[-1]), Scenario.load(path).demand
    assert set(read.type_ids) == set(types)
    differences = {
        (name, field): (float(row[field]), value)
        for name, row in zip(read.type_ids, read.types, strict=True)
        for field, value in zip(GETTERS, expected[name], strict=True)
        if value >= 0 and not np.isclose(row[field], value, rtol=1e-3)  # SUMO's trains have no sigma
    }
    assert differences == {}
