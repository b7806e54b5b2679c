import subprocess
import sys

MAIN = """from part import part
from trafficenvs.jit import kernel
@kernel
def whole():
    return part()
print(whole())"""
PART = "from trafficenvs.jit import inlined\n@inlined\ndef part():\n    return {}"


def test_a_change_in_another_file_is_compiled_and_announced(tmp_path):
    def run():
        done = subprocess.run(
            [sys.executable, "-B", tmp_path / "main.py"], capture_output=True, text=True, check=True
        )
        return done.stdout.strip(), "compiling" in done.stderr

    (tmp_path / "main.py").write_text(MAIN)
    (tmp_path / "part.py").write_text(PART.format(1))
    assert [run(), run()] == [("1", True), ("1", False)]
    (tmp_path / "part.py").write_text(PART.format(2))
    assert run() == ("2", True)
