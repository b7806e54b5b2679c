"""Rebuild the bundled scenarios beside this file: `python nets/rebuild.py`."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from trafficenvs.scenario.builders.catalogue import RECIPES

if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for name, recipe in RECIPES.items():
            print(recipe(Path(scratch, name)).name)
        shutil.copytree(scratch, Path(__file__).parent, dirs_exist_ok=True)
