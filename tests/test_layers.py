"""Imports run one way between the source folders."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_IMPORT = {
    "tokenization": set(),
    "modeling": set(),
    "checkpoints": set(),
    "pipelines": {"tokenization", "modeling"},
    "training": {"tokenization", "modeling", "checkpoints", "pipelines"},
    "hub_cards": {"tokenization", "modeling", "checkpoints", "pipelines", "training"},
}


@pytest.mark.parametrize("folder", MAY_IMPORT)
def test_a_folder_imports_only_those_below_it(folder):
    sources = "\n".join(path.read_text(encoding="utf-8") for path in (ROOT / folder).rglob("*.py"))
    imported = set(re.findall(r"(?m)^\s*(?:from|import) chalkwork\.?(\w*)", sources))
    assert sources and imported <= MAY_IMPORT[folder] | {folder}
