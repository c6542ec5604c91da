"""Reading the scenarios of a wording file. `wording/README.md` gives the format."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import yaml

from .lexicon import FOLDER, split_forms, word_list
from .templates import PLACEHOLDER, Template, WordingError, by_told, draw, parse_template
from .world import World

TOPICS = (
    "join", "separate", "part and whole", "compare", "equal groups", "sharing", "rates", "money", "times as many",
    "fractions", "percentages", "averages", "area and perimeter", "unit conversions", "rounding", "unsupported",
)  # fmt: skip
PEOPLE = ("A", "B", "C", "D")
NO_ANSWER = "none"
_KEYS = ("topic", "weight", "pick", "state", "story", "shuffle", "ask")

type Lines = dict[frozenset[str], list[Template]]
"""Alternative lines, grouped by the variables that they tell."""


def shipped_files() -> list[Path]:
    return sorted((FOLDER / "wording").glob("*.yaml"))


def read_entries(path: Path) -> Iterator[tuple[str, Any]]:
    """Each scenario's place, such as `money.yaml:12`, and its unchecked content."""
    loader = yaml.CSafeLoader(path.read_text(encoding="utf-8"))
    root = loader.get_single_node()
    if not isinstance(root, yaml.SequenceNode):
        raise WordingError(f"expected a list of scenarios in {path}: start each with `- topic:`")
    for node in root.value:
        yield f"{path.name}:{node.start_mark.line + 1}", loader.construct_document(node)


class Scenario:
    """A world and the ways to talk about it. Raises `WordingError` for an entry that breaks the format."""

    def __init__(self, place: str, entry: Any) -> None:
        if not isinstance(entry, dict) or not {"topic", "story", "ask"} <= set(entry) <= set(_KEYS):
            found = list(entry) if isinstance(entry, dict) else entry
            raise WordingError(f"expected the keys {', '.join(_KEYS)} (topic, story and ask at least), found {found}")
        self.place = place
        self.topic: str = entry["topic"]
        if self.topic not in TOPICS:
            raise WordingError(f"expected one of the topics {', '.join(TOPICS)}, found {self.topic!r}")
        self.weight: float = entry.get("weight", 1)
        if not isinstance(self.weight, int | float) or self.weight <= 0:
            raise WordingError(f"expected a positive weight, found {self.weight!r}")
        self.world = World(_block(entry, "state"))
        self.picks = _picks(entry.get("pick") or {})
        self._forms = self._placeholder_forms()

        beats = self._lines(_block(entry, "story"), r"(\d+)\s+(.+)", "`1 Some text.` in story")
        numbers = sorted(beats, key=int)
        self.beats = [beats[number] for number in numbers]
        self.shuffles = _shuffles(entry.get("shuffle") or [], numbers)
        self.questions = self._lines(_block(entry, "ask"), r"(\w+):\s*(.+)", "`variable: A question?` in ask")
        for target in self.questions:
            if target != NO_ANSWER and target not in self.world.variables:
                raise WordingError(f"expected a variable or `none` before a question, found {target!r}")

    def _placeholder_forms(self) -> dict[str, set[str]]:
        named = [(name, {"", "he", "him", "his"}) for name in PEOPLE] + [(name, {""}) for name in self.world.variables]
        for names, entries in self.picks:
            forms = {"", *(str(form + 1) for form in range(min(map(len, entries))))}
            named += [(name, forms) for name in names]
        names = [name for name, _ in named]
        if repeated := sorted({name for name in names if names.count(name) > 1}):
            raise WordingError(f"expected different names for people, picks and variables, found {repeated} twice")
        return dict(named)

    def _lines(self, lines: list[str], pattern: str, example: str) -> dict[str, Lines]:
        if not lines:
            raise WordingError(f"expected lines like {example}, found none")
        templates: dict[str, list[Template]] = {}
        for line in lines:
            if not (match := re.fullmatch(pattern, line)):
                raise WordingError(f"expected a line like {example}, found {line!r}")
            for found in PLACEHOLDER.finditer(line):
                if (found[2] or "") not in self._forms.get(found[1], ()):
                    raise WordingError(
                        f"unknown placeholder {found[0]} in {line!r}: "
                        "expected a person, a variable, or a form that every entry of a pick has"
                    )
            templates.setdefault(match[1], []).append(parse_template(match[2]))
        variables = frozenset(self.world.variables)
        return {label: by_told(each, variables) for label, each in templates.items()}

    def draw_words(self, rng: Random) -> dict[str, tuple[str, ...]]:
        """The forms of one entry for each pick."""
        words: dict[str, tuple[str, ...]] = {}
        for names, entries in self.picks:
            drawn = rng.sample(entries, len(names)) if len(names) > 1 else [draw(entries, rng)]
            words.update(zip(names, drawn, strict=True))
        return words


def _block(entry: dict[str, Any], key: str) -> list[str]:
    text = entry.get(key) or ""
    if not isinstance(text, str):
        raise WordingError(f"expected a block of lines after `{key}: |`, found {text!r}")
    return [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]


def _picks(picks: Any) -> list[tuple[list[str], list[tuple[str, ...]]]]:
    if not isinstance(picks, dict):
        raise WordingError(f"expected `name: [words]` lines under pick, found {picks!r}")
    result = []
    for key, source in picks.items():
        if isinstance(source, str) and source.startswith("@"):
            entries = word_list(source[1:])
        elif isinstance(source, list) and all(type(each) in (str, int) for each in source):
            entries = [split_forms(str(each)) for each in source]
        else:
            raise WordingError(f'expected "@list" or a list of words (quote yes, no, on, off), found {source!r}')
        if isinstance(source, list) and re.search(r"[{}|@]", " ".join(map(str, source))):
            raise WordingError(f"expected plain words in pick {key!r}, found a placeholder, choice or @list")
        names = [name.strip() for name in str(key).split(",")]
        if len(entries) < len(names):
            raise WordingError(f"expected at least {len(names)} entries for pick {key!r}, found {len(entries)}")
        result.append((names, entries))
    return result


def _shuffles(groups: Any, numbers: list[str]) -> list[list[int]]:
    try:
        return [[numbers.index(str(number)) for number in group] for group in groups]
    except TypeError, ValueError:
        raise WordingError(f"expected lists of the story's beats, such as [[2, 3]], found shuffle {groups}") from None
