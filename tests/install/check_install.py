"""Install the last commit as a user would, outside the checkout, and run what the README shows.

Run by `make test-install`: from a wheel and from a git URL, on the oldest Gymnasium and on the newest.
"""

import json
import os
import runpy
import subprocess
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
python_blocks = runpy.run_path(str(ROOT / "tests/support/snippets.py"))["python_blocks"]
WITHOUT_HINTS = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "SUMO_HOME")}


def check(folder):
    variables = WITHOUT_HINTS | {"NUMBA_CACHE_DIR": str(folder / "kernels")}  # outlives the reinstall

    def run(program, *words):
        command = [folder / "venv/bin" / program, *words]
        done = subprocess.run(
            command, cwd=folder, env=variables, check=True, stdout=subprocess.PIPE, text=True
        )
        return done.stdout.strip()

    venv.create(folder / "venv", with_pip=True)
    url = f"git+{ROOT.as_uri()}"
    run("pip", "wheel", "--quiet", "--no-deps", url)
    for source in (next(folder.glob("*.whl")), url):
        run("pip", "install", "--quiet", source)
        assert Path(run("python", "-c", "import trafficenvs as t; print(t.__file__)")).is_relative_to(folder)
        for gymnasium in ("gymnasium==1.2.2", "gymnasium<2"):
            run("pip", "install", "--quiet", "--upgrade", gymnasium)
            for code in python_blocks(ROOT / "README.md").values():
                run("python", "-c", code)
            for engine in ("sumo", "native"):
                printed = run(
                    "trafficenvs", "evaluate", "Signal-v0", "--engine", engine, "--duration=300", "--json"
                )
                assert json.loads(printed)[0]["arrived"] > 0
            version = run("python", "-c", "import gymnasium; print(gymnasium.__version__)")
            print(f"ok: {source} on Gymnasium {version}", flush=True)
        run("pip", "uninstall", "--quiet", "--yes", "trafficenvs")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        check(Path(temporary).resolve())
