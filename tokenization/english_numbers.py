"""English number words: "twenty-two", "two and a half", "a third of", "twice"."""

import re
from fractions import Fraction
from functools import lru_cache
from math import prod

from text_to_num import text2num

from .number_reading import CACHE_SIZE, PERCENT, Number, Reading, follows, with_kind

SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_WORD_VALUES = {
    "half": Fraction(1, 2),
    **dict.fromkeys(("twice", "double", "doubled", "doubles"), Fraction(2)),
    **dict.fromkeys(("thrice", "triple", "tripled", "triples"), Fraction(3)),
    **dict.fromkeys(("quadruple", "quadrupled", "quadruples"), Fraction(4)),
    **dict.fromkeys(("dozen", "dozens"), Fraction(12)),
}
_ORDINAL = "third|fourth|fifth|sixth|seventh|eighth|ninth|tenth|eleventh|twelfth"
_DENOMINATORS = {
    **{word: n for n, word in enumerate(_ORDINAL.split("|"), 3)},
    **{"half": 2, "quarter": 4, "fifteenth": 15, "sixteenth": 16, "twentieth": 20},
    **{"hundredth": 100, "thousandth": 1000},
}

_UNIT = "one|two|three|four|five|six|seven|eight|nine"
_TEEN = "ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fourty|fifty|sixty|seventy|eighty|ninety"
_SCALE = "|".join(SCALES)
_PART = "|".join(_DENOMINATORS)
_GAP = r"(?:\s{1,2}|-)"
_AND = rf"{_GAP}(?:and{_GAP})?"

# In "twenty five-dollar bills" the hyphen binds "five" to the noun, not to "twenty".
_SMALL = rf"(?:(?:{_TENS})(?:-(?:{_UNIT})\b|\s(?:{_UNIT})\b(?!-[a-z]))?|{_TEEN}|{_UNIT})\b"
# The lookaheads keep "between one hundred and two hundred" as two numbers.
_GROUP = rf"(?:(?:(?:{_SMALL}|a){_GAP})?hundred\b(?:{_AND}(?>{_SMALL})(?!{_GAP}hundred\b))?|{_SMALL})"
_LARGE = "thousand|million|billion"
_CARDINAL = (
    rf"(?:zero\b|(?:(?:{_GROUP}|a){_GAP})?(?:{_LARGE})\b(?:,?{_GAP}{_GROUP}{_GAP}(?:thousand|million)\b){{0,2}}"
    rf"(?:(?:{_AND}|,\s(?=[a-z]{{3,5}}\shundred))(?>{_GROUP})(?!{_GAP}(?:{_LARGE})\b))?|{_GROUP})"
)

# What shows that "a third" or "three quarters" is a share, and neither a rank nor coins.
_AS_SHARE = (
    rf"(?={_GAP}(?:of|as|the|that|his|her|their|its|more|less|full|empty|off|an?|cups?|miles?|pounds?|inch|hour"
    r"|teaspoons?|tablespoons?|gallons?|lit(?:er|re)s?|acres?)\b)"
)
_NOT_RANK = rf"(?!{_GAP}(?:grade|graders?|place|prize|floor|class|year)\b)"
_PLAIN_PART = "|".join(word for word in _DENOMINATORS if word not in ("half", "quarter"))
_QUARTERS = rf"(?:-quarters?\b|\squarters?(?!\s(?:more|less|an?|the|that|his|her|their)\b){_AS_SHARE})"
PARTS = rf"(?:{_GAP}(?:{_PLAIN_PART})s\b|{_QUARTERS})"
_FRACTION = (
    rf"(?:(?:a{_GAP}(?:{_PART})|one\squarter)(?:{_AS_SHARE}|(?=\s(?:are|were)\b))"
    rf"|one{_GAP}(?:{_PLAIN_PART})\b{_NOT_RANK}"
    rf"|{_SMALL}(?:{PARTS}|{_GAP}(?:{_PLAIN_PART})(?=\sof\b)|-(?:{_PLAIN_PART})\b{_NOT_RANK}))"
)
AND_FRACTION = rf"{_GAP}and{_GAP}(?:(?:a|one){_GAP}(?:{_PART})\b{_NOT_RANK}|{_SMALL}{_GAP}(?:{_PART})s\b)"
TIMES_SCALE = rf"(?:{_GAP}(?:{_SCALE})\b){{1,2}}"

_PHRASE = re.compile(
    rf"""(?P<rank>(?:{_TENS}){_GAP}(?:first|{_ORDINAL})\b|(?:{_TENS})-second(?=\s(?:of|day|birthday|floor)\b))
    |(?P<half_of>half{_GAP}a(?=\s(?:{_SCALE})\b))(?P<half_scale>{TIMES_SCALE})
    |(?:(?:a|one){_GAP}(?=half\b))?(?P<word>{"|".join(_WORD_VALUES)})\b
    |(?:(?P<fraction>{_FRACTION})
      |(?P<sign>negative\s)?(?P<cardinal>{_CARDINAL}|a(?=\strillion\b))
       (?:(?P<part>{AND_FRACTION})|\spoint(?P<decimals>(?:\s(?:zero|{_UNIT})\b){{1,12}}))?
       (?P<scale>(?:(?(part)|(?(decimals)|(?=\strillion))){TIMES_SCALE}))?
     )(?P<percent>{PERCENT})?""",
    re.VERBOSE,
)
FIRST_WORDS = (*f"zero|{_UNIT}|{_TEEN}|{_TENS}|negative".split("|"), *SCALES, *_WORD_VALUES)
ARTICLE = rf"a(?=[\s-](?:{_PART}|{_SCALE})\b)"

_HALF_AS_PERIOD = re.compile(r"\b(?:first|second|1st|2nd|last|latter)[\s-]$")
_IDIOM = re.compile(r"half[\s-](?:time|past)\b|double[\s-](?:check|decker)|one(?:\sanother\b|[\s-]by[\s-]one\b|['’]s)")
_ROUNDING = re.compile(r"\bnearest\s$")
_DETERMINER = re.compile(r"\b(?:each|no|any|which)\s$")
_NOUN_PHRASE = re.compile(r"\b(?:the|this|that|every|another|each|an?|his|her|my|your|their|our)\s(?:[a-z0-9-]+\s)?$")
# The noun that "one" counts is singular, so a next word in -s or -ed is a verb.
_NO_NOUN = re.compile(
    r"\s?(?:[.,;:?!)]|$)|\s(?:[a-z]+[^\Wsu]s|[a-z]{3,}ed|is|had|cost|can|will|took|and|or|but|for|with|in|at|on|to|by"
    r"|that|which|who|if|he|she|they|have|weigh|hold|(?P<of>of))\b"
)
_OPENER = re.compile(
    r"one\s(?:(?:fine|sunny|rainy)\s)?(?:day|morning|afternoon|evening|night|weekend|summer|[a-z]{3,6}day)\b"
    r"(?!\s(?:has|is|of|equals|costs|lasts)\b)"
)
_SENTENCE_START = re.compile(r"(?:^|[.!?\"“\n]|\bthen)\s{0,3}$")


def read_english(text: str, start: int) -> Reading:
    """Read the number words at `start`.

    >>> read_english("two and a half pies", 0)
    (14, (Fraction(5, 2), 'fraction'))
    """
    if idiom := _IDIOM.match(text, start):
        return idiom.end(), None
    match = _PHRASE.match(text, start)
    if match is None:
        return start + 1, None
    phrase, end = match[0], match.end()
    if (
        match["rank"]
        or (phrase == "one" and _is_pronoun(text, start, end))
        or (phrase == "half" and follows(_HALF_AS_PERIOD, text, start))
        or (phrase in SCALES and follows(_ROUNDING, text, start))
    ):
        return end, None
    return end, _number(*match.groups()[1:])


def _is_pronoun(text: str, start: int, end: int) -> bool:
    if follows(_DETERMINER, text, start, 8):
        return True
    if _OPENER.match(text, start):
        return follows(_SENTENCE_START, text, start, 8)
    after = _NO_NOUN.match(text, end)
    # "gave each child one of them" counts; "the red one is" does not.
    return after is not None and not after["of"] and follows(_NOUN_PHRASE, text, start)


@lru_cache(CACHE_SIZE)
def _number(*groups: str) -> Number | None:
    half_of, half_scale, word, fraction, sign, cardinal, part, decimals, scale, percent = groups
    if word:
        return _WORD_VALUES[word], "word"
    if half_of:
        return Fraction(scale_value(half_scale), 2), "whole"
    try:
        value = fraction_value(fraction) if fraction else Fraction(_cardinal_value(cardinal))
    except ValueError:  # Scales out of order, as in "two thousand three thousand".
        return None
    if part:
        value += fraction_value(part)
    if decimals:
        value += Fraction("." + "".join(str(_cardinal_value(digit)) for digit in decimals.split()))
    value *= scale_value(scale or "") * (-1 if sign else 1)
    return (value / 100, "percent") if percent else with_kind(value, "decimal" if decimals else "fraction")


def _words(phrase: str) -> list[str]:
    return ["one" if word == "a" else word for word in re.findall("[a-z]+", phrase) if word != "and"]


def _cardinal_value(phrase: str) -> int:
    return int(text2num(" ".join(_words(phrase)), "en"))


def fraction_value(phrase: str) -> Fraction:
    """The value of "two thirds" or "and a half"; of a bare "thirds", one part."""
    *count, part = _words(phrase)
    return Fraction(_cardinal_value(" ".join(count)) if count else 1, _DENOMINATORS[part.removesuffix("s")])


def scale_value(phrase: str) -> int:
    """The value of "million" or "hundred thousand"; of no words, 1."""
    return prod(SCALES[word] for word in _words(phrase))
