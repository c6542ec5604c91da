"""Inputs to show a model with."""

from pathlib import Path

import yaml


def examples(kind: str, language: str | None) -> list[str]:
    """For `"solver"`, `"grader"` or `"bert"`: in `language` if there are any, and else in English."""
    by_language = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text(encoding="utf-8"))[kind]
    return [text.strip() for text in by_language.get(language, by_language["en"])]
