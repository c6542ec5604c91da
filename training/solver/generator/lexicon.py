"""The shared word lists and people of `lexicon.yaml`."""

from collections.abc import Container
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import yaml

from .templates import WordingError, draw

FOLDER = Path(__file__).parent
TITLES = {"he": ("Mr.", "Mr.", "Dr.", "Coach"), "she": ("Mrs.", "Ms.", "Miss", "Dr.")}


class Person(NamedTuple):
    name: str
    pronoun: str


@cache
def read_data(name: str) -> dict[str, Any]:
    return yaml.load((FOLDER / name).read_text(encoding="utf-8"), yaml.CSafeLoader)


def split_forms(entry: str) -> tuple[str, ...]:
    return tuple(form.strip() for form in entry.split("/"))


@cache
def word_list(name: str) -> list[tuple[str, ...]]:
    """
    >>> word_list("days")[0], word_list("fruits")[0]
    (('Monday',), ('apples', 'apple'))
    """
    lists = read_data("lexicon.yaml")["lists"]
    if name not in lists:
        raise WordingError(f"expected one of the lists @{', @'.join(lists)}, found @{name}")
    return [split_forms(entry) for entry in lists[name]]


def draw_person(rng: Random, taken: Container[Person], child: bool) -> Person:
    """Mostly a first name; now and then "Mrs. Okafor" or "Grandpa", unless the story needs a child."""
    people = read_data("lexicon.yaml")["people"]
    while True:
        pronoun = "he" if rng.random() < 0.5 else "she"
        kind = 1 if child else rng.random()
        if kind < 0.08:
            name = f"{draw(TITLES[pronoun], rng)} {draw(people['surnames'], rng)}"
        else:
            name = draw(people["relatives" if kind < 0.11 else "first names"][pronoun], rng)
        if (person := Person(name, pronoun)) not in taken:
            return person
