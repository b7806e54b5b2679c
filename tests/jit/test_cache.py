import errno
import os
import random
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numba
import pytest

from trafficenvs.jit import store

FILES = {
    "main.py": """import sys
from part import part
from trafficenvs.jit import kernel
@kernel
def whole(number):
    return part(number)
print(whole(eval(sys.argv[1])))""",
    "part.py": """from constants import FACTOR
from trafficenvs.jit import inlined
@inlined
def part(number):
    return FACTOR * number""",
    "constants.py": "FACTOR = 2",
    "unrelated.py": "",
}
ALONE = """from trafficenvs.jit import kernel
@kernel
def triple(number):
    return 3 * number"""


@pytest.fixture
def start(tmp_path):
    """Starts a process, and gives a function that waits for its output and whether it compiled."""
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)

    def start(number="1", **variables):
        settings = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "NUMBA_BOUNDSCHECK": "0"} | variables
        command = [sys.executable, "-B", tmp_path / "main.py", number]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        process = subprocess.Popen(command, env=os.environ | settings, text=True, **pipes)

        def outcome():
            output, errors = process.communicate()
            assert process.returncode == 0, errors
            return output.strip(), "compiling" in errors

        return outcome

    return start


def entries(tmp_path):
    return sorted((tmp_path / "cache").glob("*/*"))


def test_only_a_change_in_what_is_imported_or_in_bounds_checks_compiles_again(start, tmp_path):
    assert start()() == ("2", True)
    (tmp_path / "unrelated.py").write_text("FACTOR = 5")
    assert start()() == ("2", False)
    assert start(NUMBA_BOUNDSCHECK="1")() == ("2", True)
    assert len(entries(tmp_path)) == 2
    (tmp_path / "constants.py").write_text("FACTOR = 3")
    assert start()() == ("3", True)
    assert len(entries(tmp_path)) == 1


def test_processes_that_compile_at_once_all_leave_their_signatures(start, tmp_path):
    racing = [start(number) for number in ("1", "1.25", "1")]
    assert [outcome()[0] for outcome in racing] == ["2", "2.5", "2"]
    assert len(entries(tmp_path)) == 2
    assert [start("3")(), start("0.25")()] == [("6", False), ("0.5", False)]


@pytest.fixture
def define(tmp_path, monkeypatch):
    """Defines a kernel afresh, as a new process would."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    numba.config.reload_config()
    (tmp_path / "alone.py").write_text(ALONE)
    monkeypatch.setitem(sys.modules, "alone", sys.modules[__name__])  # a cached function names its module
    yield lambda: runpy.run_path(str(tmp_path / "alone.py"), run_name="alone")["triple"]
    monkeypatch.undo()
    numba.config.reload_config()


def is_compiled(triple):
    assert triple(5) == 15
    return bool(triple.stats.cache_misses)


def flip_a_bit(content, rng):
    flipped = bytearray(content)
    flipped[rng.randrange(len(content))] ^= 1 << rng.randrange(8)
    return flipped


DAMAGE = {
    "emptied": lambda content, rng: b"",
    "truncated": lambda content, rng: content[: rng.randrange(len(content))],
    "garbage": lambda content, rng: rng.randbytes(len(content)),
    "flipped": flip_a_bit,
}


@pytest.mark.parametrize("pattern", ["*.nbc", "*.nbi", "checksum"])
@pytest.mark.parametrize("damage", [*DAMAGE, "deleted"])
def test_a_damaged_file_costs_one_compilation(define, tmp_path, pattern, damage):
    assert is_compiled(define())
    (file,) = tmp_path.rglob(pattern)
    if damage == "deleted":
        file.unlink()
    else:
        file.write_bytes(DAMAGE[damage](file.read_bytes(), random.Random(0)))
    assert [is_compiled(define()), is_compiled(define())] == [True, False]


def test_a_whole_entry_that_cannot_be_loaded_costs_one_compilation(define, tmp_path):
    assert is_compiled(define())
    (entry,) = entries(tmp_path)
    draft = entry.rename(entry.with_name("draft"))
    next(draft.glob("*.nbc")).write_bytes(b"ca_module_that_has_gone\nName\n.")
    store.publish(draft, store.Key(*entry.name.split("-")))
    assert entries(tmp_path) == [entry]
    assert [is_compiled(define()), is_compiled(define())] == [True, False]


def test_an_unwritable_cache_costs_a_compilation_each_time(define, tmp_path):
    (tmp_path / "cache").write_text("a file, in which even root can make no folder")
    assert [is_compiled(define()), is_compiled(define())] == [True, True]


def test_an_unwritable_source_folder_sends_kernels_to_the_users_cache(define, tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    numba.config.reload_config()
    (tmp_path / "__pycache__").touch()
    assert [is_compiled(define()), is_compiled(define())] == [True, False]
    assert len(entries(tmp_path)) == 1


@pytest.mark.parametrize("last_file", [".nbi", ".nbc", "checksum"])
def test_a_disk_that_fills_up_costs_a_compilation_and_keeps_nothing(define, tmp_path, last_file):
    def failing(write):
        def until_full(first, second):
            if last_file in str(first):
                raise OSError(errno.ENOSPC, "No space left on device")
            return write(first, second)

        return until_full

    with pytest.MonkeyPatch.context() as disk:
        disk.setattr(os, "replace", failing(os.replace))
        disk.setattr(Path, "write_bytes", failing(Path.write_bytes))
        assert is_compiled(define())
    assert entries(tmp_path) == []
    assert [is_compiled(define()), is_compiled(define())] == [True, False]


def test_a_module_edited_and_loaded_again_gets_no_stale_code(define, tmp_path):
    assert define()(5) == 15
    (tmp_path / "alone.py").write_text(ALONE.replace("3", "30"))
    assert define()(5) == 150


def test_entries_go_after_a_month_without_use(define, tmp_path):
    define()(5)
    (used,) = entries(tmp_path)
    unused = shutil.copytree(used, used.with_name(store.Key("renamed", "sources", "variant").name))
    for entry in (used, unused):
        os.utime(entry, (0, 0))
    triple = define()
    assert (triple(5), triple(0.5)) == (15, 1.5)
    assert (used.exists(), unused.exists()) == (True, False)


def test_the_users_own_functions_are_cached_as_usual(define, tmp_path):
    triple = define()
    triple(5)
    assert numba.njit(cache=True)(triple.py_func)(5) == 15
    assert not numba.config.CACHE_LOCATOR_CLASSES
    (index,) = (tmp_path / "cache").glob("*/*.nbi")
    assert index.name.startswith("alone.triple-2.")
