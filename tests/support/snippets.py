"""The Python blocks of a Markdown page."""

import re
import textwrap
from pathlib import Path

ROOT = Path(__file__).parents[2]
_BLOCK = re.compile(r"^( *)```python\b[^\n]*\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


def python_blocks(page):
    """Each block's code, by the line of its opening fence."""
    text = page.read_text(encoding="utf-8")
    return {
        text.count("\n", 0, block.start()) + 1: textwrap.dedent(block[2]) for block in _BLOCK.finditer(text)
    }
