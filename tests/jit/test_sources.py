import pytest

from trafficenvs.jit.sources import Sources

FILES = ["__init__.py", "other.py", "far.py", "parts/__init__.py", "parts/near.py", "loose/leaf.py"]


@pytest.mark.parametrize(
    ("statement", "watched"),
    [
        ("import numpy as np\nfrom math import pi", []),
        ("from toy.other import A", ["other.py", "far.py"]),
        ("import os, toy.far as other", ["far.py"]),
        ("from toy import far", ["far.py"]),
        ("from toy import A", ["__init__.py"]),
        ("from toy.parts import *", ["parts/__init__.py"]),
        ("from toy import (  # not (other)\n    far,\n    parts,\n)", ["far.py", "parts/__init__.py"]),
        ("from toy import far, \\\n    parts", ["far.py", "parts/__init__.py"]),
        ("if True:\n    from .near import A", ["parts/near.py"]),
        ("from . import near", ["parts/near.py"]),
        ("from ..far import A", ["far.py"]),
        ("from toy.loose import leaf", ["loose/leaf.py"]),
    ],
)
def test_exactly_the_imported_files_are_watched(tmp_path, statement, watched):
    def fingerprint(changed):
        package = tmp_path / str(changed).replace("/", " ") / "toy"
        texts = dict.fromkeys(FILES, "A = 1") | {
            "other.py": "from toy.far import A",
            "parts/top.py": statement,
        }
        for name, text in texts.items():
            (package / name).parent.mkdir(parents=True, exist_ok=True)
            (package / name).write_text(text + "\nB = 2" * (name == changed))
        return Sources(package / "parts/top.py", package).fingerprint

    original = fingerprint(None)
    assert [name for name in FILES if fingerprint(name) != original] == watched
