"""Runs the Python examples of the README and of every page under docs/."""

import re
import runpy
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r"^( *)```python\n(.*?)^\1```", re.MULTILINE | re.DOTALL)


def script_of(page):
    """The page's Python blocks as one script, each line at the number that it has on the page."""
    script = ""
    for block in BLOCK.finditer(page):
        script += "\n" * (page.count("\n", 0, block.start(2)) - script.count("\n")) + textwrap.dedent(block[2])
    return script


def test_only_python_blocks_are_taken():
    assert script_of("A\n```python\na = 1\n```\n```sh\nls\n```\n- B\n  ```python\n  b = a\n  ```\n") == (
        "\n\na = 1\n\n\n\n\n\n\nb = a\n"
    )


@pytest.mark.parametrize("page", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = tmp_path / f"{page.stem}_examples.py"
    script.write_text(script_of(page.read_text(encoding="utf-8")), encoding="utf-8")
    runpy.run_path(str(script))
