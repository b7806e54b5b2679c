import runpy

import pytest

from tests.support.snippets import ROOT, python_blocks

SNIPPETS = {
    f"{page.relative_to(ROOT).as_posix()}:{line}": "\n" * line + code  # tracebacks give the page's lines
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    for line, code in python_blocks(page).items()
}


def test_the_readme_has_a_snippet():
    assert any(place.startswith("README.md") for place in SNIPPETS)


@pytest.mark.parametrize("place", SNIPPETS)
def test_snippet_runs_by_itself_in_an_empty_folder(place, tmp_path, monkeypatch):
    script = tmp_path / "snippet.py"
    script.write_text(SNIPPETS[place], encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(script), run_name="__main__")
