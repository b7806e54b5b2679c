import importlib
import re
from collections import Counter

import pytest

from tests.support.snippets import ROOT
from trafficenvs.registry import ENVIRONMENTS

LISTED = Counter(
    name.rpartition(".")[2] for name in re.findall(r"(?m)^::: (\S+)", (ROOT / "docs/api.md").read_text())
)
PACKAGES = [
    "",
    ".agents",
    ".incidents",
    ".jobshop",
    ".rendering",
    ".scenario",
    ".scenario.builders",
    ".scenario.importers",
    ".signals",
]


@pytest.mark.parametrize("package", PACKAGES)
def test_every_public_name_is_listed(package):
    names = importlib.import_module(f"trafficenvs{package}").__all__
    assert [name for name in names if name not in LISTED and not name.endswith("Error")] == []


def test_every_environment_is_listed_and_nothing_twice():
    classes = {
        target.partition(":")[2] for entry in ENVIRONMENTS.values() for target in entry.classes.values()
    }
    assert classes <= LISTED.keys()
    assert [name for name, count in LISTED.items() if count > 1] == []
