"""Sentences from `asides.yaml` that have nothing to do with the problem."""

import re
from collections.abc import Mapping
from functools import cache
from random import Random
from typing import NamedTuple

from .lexicon import read_data, word_list
from .relations import Number
from .surface import looks_back, split_sentences
from .templates import Template, choose, draw, parse_template
from .world import Range, World

NUMBERED_RATE = 0.1
FILLER_RATE = 0.05
_PERSON = re.compile(r"\{[A-D][.}]")
_GROUP = re.compile(r"\b(?:they|them|their|together|every\w+|both|friends|children|kids|people|family)\b", re.I)


class Aside(NamedTuple):
    line: Template
    number: Range
    unless: re.Pattern[str]


@cache
def _numbered() -> list[Aside]:
    asides = []
    for group in read_data("asides.yaml")["numbered"]:
        number, unless = World([f"n = {group['n']}"]).variables["n"], re.compile(rf"\b(?:{group['unless']})", re.I)
        assert isinstance(number, Range)
        asides += [Aside(parse_template(line), number, unless) for line in group["lines"].splitlines()]
    return asides


@cache
def _fillers() -> list[Template]:
    return [parse_template(line) for line in read_data("asides.yaml")["fillers"].splitlines()]


def add_asides(
    sentences: list[str], words: Mapping[str, tuple[str, ...]], values: Mapping[str, Number], rng: Random
) -> list[str]:
    """Now and then, put one more sentence somewhere before the question."""
    chance = rng.random()
    if chance >= NUMBERED_RATE + FILLER_RATE:
        return sentences
    aside = choose(draw(_fillers(), rng), rng) if chance < FILLER_RATE else _with_number(sentences, words, values, rng)
    places = [index for index, sentence in enumerate(sentences) if index == 0 or not looks_back(sentence)]
    place = draw(places, rng)
    return [*sentences[:place], *split_sentences(aside), *sentences[place:]]


def _with_number(
    sentences: list[str], words: Mapping[str, tuple[str, ...]], values: Mapping[str, Number], rng: Random
) -> str:
    story = " ".join([*sentences, *(form for forms in words.values() for form in forms)]).replace("$", "dollar ")
    # A stranger would count among "they", and a stranger's things towards a total that names no owner.
    allows_stranger = _PERSON.search(sentences[-1]) and not _GROUP.search(story)
    for _ in range(5):
        aside = draw(_numbered(), rng)
        line, number, things = choose(aside.line, rng), aside.number.sample({}, rng), draw(word_list("things"), rng)
        if aside.unless.search(story) or number in values.values() or ("{E" in line and not allows_stranger):
            continue
        if "{things}" not in line or things[1].split()[-1] not in story:
            written = str(number) if number.denominator == 1 else f"{float(number):.2f}"
            return line.replace("{n}", written).replace("{things}", things[0])
    return ""
