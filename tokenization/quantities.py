"""Find the quantities in a problem's text, with exact values and offsets."""

import re
import string
from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from .chinese_numbers import NUMERALS, read_chinese
from .digit_numbers import VULGAR_FRACTIONS, read_digits
from .english_numbers import ARTICLE, FIRST_WORDS, read_english

KINDS = ("whole", "decimal", "fraction", "percent", "word")


class Quantity(NamedTuple):
    """A number as written at `[start:end]` of the text. `kind` is one of `KINDS`.

    Kind "word" marks words such as "half", "twice" and "dozen", which a model keeps reading as words.
    """

    text: str
    value: Fraction
    start: int
    end: int
    kind: str


def _any_of(words: Iterable[str]) -> str:
    """An alternation grouped by first letter, which `re` rejects far sooner than a flat one."""
    groups = groupby(sorted(words), key=lambda word: word[0])
    return "|".join(f"{first}(?:{'|'.join(word[1:] for word in group)})" for first, group in groups)


# One character for one, so offsets hold. The full-width comma stays: it never groups thousands.
_FOLD = str.maketrans(
    string.ascii_uppercase + "０１２３４５６７８９％．／⁄：（）＄－−–‑\u3000",
    string.ascii_lowercase + "0123456789%.//:()$---- ",
)
# Opening with a character class lets `re` skip through letters in C. The character it matches either begins a
# number or comes just before an English number word.
_CANDIDATE = re.compile(
    rf"""[^a-z](?:
     (?<=[0-9{VULGAR_FRACTIONS}])(?P<digits>)
    |(?<![0-9À-ÖØ-öø-ɏ{NUMERALS}])(?=(?:{_any_of(FIRST_WORDS)}|{ARTICLE}|minus)(?![a-z]))(?P<english>)
    |(?<=[-.(\\{NUMERALS}])(?P<other>))""",
    re.VERBOSE,
)
_SIGN_WORD = re.compile(r"(?:negative |minus |零下)[0-9]")
_LIST_NUMBER = re.compile(
    r"""\s*+(?:(?:q|question|problem|exercise|example|task|no\.|\#|例题?)\ ?\#?
        [0-9]{1,4}(?:\.[0-9]{1,3})?\ ?[:.)、](?![0-9])
    |(?:question|problem|exercise|q)\ \#?[0-9]{1,4}(?=\ ?[\r\n-])|\#[0-9]{1,4}(?=\s)|第[0-9]{1,3}题[:.、]
    |[0-9]{1,3}(?:\.\)|[.、](?![0-9])|\))|\([0-9]{1,3}\)(?!\ ?[-+*/×÷=]))""",
    re.VERBOSE,
)
_MARKS = re.compile(r"(?<=[.?？。])\s*(?:[(\[][0-9]{1,2} ?(?:marks?|points?|pts?\.?|分)[)\]]|\[[0-9]{1,2}\])\s*$")
_LONGEST_MARKS = 24


def find_quantities(text: str) -> list[Quantity]:
    """List the quantities of an English or Chinese text, in order and without overlap.

    Currency signs and units stay outside a span, and a percent sign inside. Ranks, clock times, dates, codes, a list
    number at the start and "(2 marks)" at the end are no quantities. 万 and 亿 after digits are units, as in Math23K.

    >>> [(q.text, str(q.value), q.kind) for q in find_quantities("On the 3rd day, two thirds of $1,200 is 25% off.")]
    [('two thirds', '2/3', 'fraction'), ('1,200', '1200', 'whole'), ('25%', '1/4', 'percent')]
    """
    # The leading line break gives a first word the character before it that `_CANDIDATE` needs.
    folded = "\n" + (text.lower() if text.isascii() else text.translate(_FOLD))
    if marks := _MARKS.search(folded, len(folded) - _LONGEST_MARKS):
        folded = folded[: marks.start()]
    label = _LIST_NUMBER.match(folded)
    position = label.end() if label else 0
    quantities = []
    while candidate := _CANDIDATE.search(folded, position):
        start, found = candidate.start(), candidate.lastgroup
        if found == "english":
            start += 1
        if found == "digits" or _SIGN_WORD.match(folded, start):
            read = read_digits
        elif found == "english":
            read = read_english
        else:
            read = read_chinese if folded[start] in NUMERALS else read_digits
        position, number = read(folded, start)
        if number:
            quantities.append(Quantity(text[start - 1 : position - 1], number[0], start - 1, position - 1, number[1]))
    return quantities
