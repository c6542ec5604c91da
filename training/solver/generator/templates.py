"""Lines of wording: `[a|b]` choices around `{placeholders}`."""

import re
from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

type Template = tuple[str | list[Template], ...]
"""Plain text and choices in turn. A choice is the list of its options."""

PLACEHOLDER = re.compile(r"\{(\w+)(?:\.(\w+))?\}")


class WordingError(ValueError):
    """A wording file departs from the format in `wording/README.md`."""


def draw[T](options: Sequence[T], rng: Random) -> T:
    """`rng.choice(options)` at a third of the cost, which counts at dozens of draws a problem."""
    return options[int(rng.random() * len(options))]


def parse_template(line: str) -> Template:
    """
    >>> parse_template("a [red|] hat")
    ('a ', [('red',), ()], ' hat')
    """
    if line == "-":
        return ()
    if re.search("[{}]", PLACEHOLDER.sub("", line)):
        raise WordingError(f"expected placeholders like {{name}} or {{name.2}}, found a stray brace in {line!r}")
    open_choices: list[list[Template]] = [[()]]
    for token in filter(None, re.split(r"([\[\]|])", line)):
        if token == "[":
            open_choices.append([()])
        elif token in ("]", "|") and len(open_choices) == 1:
            raise WordingError(f"expected '[' before {token!r} in {line!r}")
        elif token == "|":
            open_choices[-1].append(())
        else:
            part = open_choices.pop() if token == "]" else token
            open_choices[-1][-1] += (part,)
    if len(open_choices) > 1:
        raise WordingError(f"expected ']' to close the choice in {line!r}")
    return open_choices[0][0]


def choose(template: Template, rng: Random) -> str:
    """Settle every choice, and leave the placeholders as they are."""
    text = ""
    for part in template:
        text += part if isinstance(part, str) else choose(draw(part, rng), rng)
    return text


def by_told(templates: Iterable[Template], variables: frozenset[str]) -> dict[frozenset[str], list[Template]]:
    """Group lines by the variables that they tell. `[{n}|some] pens` becomes two lines, one in each group."""
    groups: dict[frozenset[str], list[Template]] = {}
    for template in templates:
        for parts in product(*(_readings(part, variables) for part in template)):
            told = frozenset[str]().union(*(names for names, _ in parts))
            groups.setdefault(told, []).append(tuple(part for _, part in parts))
    return groups


def _readings(
    part: str | list[Template], variables: frozenset[str]
) -> list[tuple[frozenset[str], str | list[Template]]]:
    if isinstance(part, str):
        return [(variables.intersection(name for name, _ in PLACEHOLDER.findall(part)), part)]
    return list(by_told(part, variables).items())
