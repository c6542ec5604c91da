"""The questions that an evaluation asks, chosen so that every model gets the same ones."""

import random
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from transformers import PreTrainedTokenizerBase

from chalkwork.training.mathbert.passages import SENTENCE_BREAK

PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
# Two or more letters that are not the name of a LaTeX command.
WORD = re.compile(r"(?<![\\\w])[^\W\d_]{2,}(?!\w)")
# Each side of a sentence pair is whole sentences, of at least so many characters.
SIDE_LENGTH = 200


class Tokens(NamedTuple):
    """A paragraph as one tokenizer reads it, with each token's character offsets."""

    ids: list[int]
    starts: list[int]
    ends: list[int]


class Site(NamedTuple):
    """A word to mask, by its offsets in a paragraph."""

    paragraph: str
    start: int
    end: int


class Pair(NamedTuple):
    """`label` is BERT's: 0 if `second` follows `first`, and 1 if it comes from another document."""

    first: str
    second: str
    label: int


def split_paragraphs(texts: Sequence[str]) -> list[str]:
    return [paragraph for text in texts for paragraph in PARAGRAPH_BREAK.split(text) if paragraph.strip()]


def read_tokens(tokenizer: PreTrainedTokenizerBase, text: str) -> Tokens:
    found = tokenizer(
        text, add_special_tokens=False, split_special_tokens=True, return_offsets_mapping=True, verbose=False
    )
    offsets = found["offset_mapping"]
    return Tokens(found["input_ids"], [start for start, _ in offsets], [end for _, end in offsets])


def find_sites(paragraph: str, readings: Sequence[Tokens], unknown_ids: Sequence[int]) -> Iterator[Site]:
    """The words of `paragraph` that are one known token in every reading of it."""
    spans = [
        {(start, end) for token, start, end in zip(*tokens, strict=True) if token != unknown}
        for tokens, unknown in zip(readings, unknown_ids, strict=True)
    ]
    for word in WORD.finditer(paragraph):
        if all(word.span() in known for known in spans):
            yield Site(paragraph, *word.span())


def windows(site: Site, readings: Sequence[Tokens], room: int) -> list[tuple[list[int], int]]:
    """For each reading, at most `room` ids around `site` and the site's index in them. All cover the same text."""
    low, high = 0, len(site.paragraph)
    for tokens in readings:
        if len(tokens.ids) > room:
            first = max(0, min(bisect_left(tokens.starts, site.start) - room // 2, len(tokens.ids) - room))
            low, high = max(low, tokens.starts[first]), min(high, tokens.ends[first + room - 1])
    # An edge must not fall inside a token of any reading.
    if low > 0:
        low = min(start for start in set.intersection(*(set(tokens.starts) for tokens in readings)) if start >= low)
    if high < len(site.paragraph):
        high = max(end for end in set.intersection(*(set(tokens.ends) for tokens in readings)) if end <= high)
    found = []
    for tokens in readings:
        first, stop = bisect_left(tokens.starts, low), bisect_right(tokens.ends, high)
        found.append((tokens.ids[first:stop], bisect_left(tokens.starts, site.start) - first))
    return found


def _sides(text: str) -> Iterator[str]:
    side = ""
    for sentence in SENTENCE_BREAK.split(text):
        side = f"{side} {sentence}".strip()
        if len(side) >= SIDE_LENGTH:
            yield side
            side = ""


def sentence_pairs(texts: Sequence[str], limit: int | None, rng: random.Random) -> list[Pair]:
    """Up to `limit` pairs, true and false in turn. There are none unless two documents are long enough."""
    documents = [sides for text in texts if (sides := list(_sides(text)))]
    if len(documents) < 2:
        return []
    every_side = [(number, side) for number, sides in enumerate(documents) for side in sides]
    neighbours = [(number, *two) for number, sides in enumerate(documents) for two in pairwise(sides)]
    rng.shuffle(neighbours)
    pairs = []
    for index, (number, first, second) in enumerate(neighbours[:limit]):
        other = number
        while index % 2 and other == number:
            other, second = rng.choice(every_side)
        pairs.append(Pair(first, second, index % 2))
    return pairs
