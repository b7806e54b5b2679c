"""Install the last commit as a user would, outside the checkout, and run what the README shows.

Run by `make test-install`: from a git URL with this Python and the oldest Gymnasium, and from a wheel with
the Python that the argument names and the newest Gymnasium.
"""

import json
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
python_blocks = runpy.run_path(str(ROOT / "tests/support/snippets.py"))["python_blocks"]
WITHOUT_HINTS = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "SUMO_HOME")}


def check(folder, python, gymnasium, as_wheel):
    def run(program, *words):
        command = [folder / "venv/bin" / program, *words]
        done = subprocess.run(
            command, cwd=folder, env=WITHOUT_HINTS, check=True, stdout=subprocess.PIPE, text=True
        )
        return done.stdout.strip()

    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)
    source = f"git+{ROOT.as_uri()}"
    if as_wheel:
        run("pip", "wheel", "--quiet", "--no-deps", source)
        source = next(folder.glob("*.whl"))
    run("pip", "install", "--quiet", "--no-compile", source, gymnasium)
    assert Path(run("python", "-c", "import trafficenvs as t; print(t.__file__)")).is_relative_to(folder)
    for code in python_blocks(ROOT / "README.md").values():
        run("python", "-c", code)
    for engine in ("sumo", "native"):
        printed = run("trafficenvs", "evaluate", "Signal-v0", "--engine", engine, "--duration=300", "--json")
        assert json.loads(printed)[0]["arrived"] > 0
    run("trafficenvs", "evaluate", "Signal-v0", "--duration=60", "--policy=pretrained")  # with no PyTorch
    version = run("python", "-c", "import gymnasium; print(gymnasium.__version__)")
    print(f"ok: {source} on {run('python', '--version')} and Gymnasium {version}", flush=True)


if __name__ == "__main__":
    for setting in (
        (sys.executable, "gymnasium==1.2.2", False),
        (Path(sys.argv[1]).absolute(), "gymnasium<2", True),
    ):
        with tempfile.TemporaryDirectory() as temporary:
            check(Path(temporary).resolve(), *setting)
