"""Run a script of examples/ as a user would."""

import os
import re
import subprocess
import sys

from tests.support.snippets import ROOT


def run_example(line, folder, **variables):
    """The figures that it prints as `label: number`."""
    script, *words = line.split()
    done = subprocess.run(
        [sys.executable, ROOT / "examples" / script, *words],
        cwd=folder,
        env=os.environ | variables,
        capture_output=True,
        text=True,
        timeout=1500,
    )
    assert done.returncode == 0, done.stderr
    return {label: float(figure) for label, figure in re.findall(r"^(.+): (-?[\d.]+)$", done.stdout, re.M)}
