"""Numbers written in digits: "1,250", "-4", "2 1/2", "¾", "\\frac{3}{5}", "1(5/6)", "25%", "1.2 million"."""

import re
import string
import unicodedata
from fractions import Fraction
from functools import lru_cache

from .english_numbers import AND_FRACTION, PARTS, TIMES_SCALE, fraction_value, scale_value
from .number_reading import CACHE_SIZE, PERCENT, SPACE, Number, Reading, follows, with_kind

# Longer runs are codes, and the limit keeps every value within a float's range.
MAX_DIGITS = 30
VULGAR_FRACTIONS = "¼-¾⅐-⅞"

# After a plain space only "000" is a thousands group: "2 100-page books" holds two numbers.
_GROUPED = (
    r"(?<![0-9],)[1-9][0-9]{0,2}(?:(?:(?:[,\u00a0\u2009\u202f]|\{,\}|\\,)[0-9]{3}|(?:\ ?,)?\ 000){1,20}"
    r"|(?:,[0-9]{2}){1,3},[05]00)(?!,?[0-9])"
)
_DECIMAL = rf"(?:(?:{_GROUPED}|[0-9]++)(?:\.[0-9]++)?|\.[0-9]++)"
_SLASHED = rf"[0-9]++(?:/|{SPACE}/{SPACE})[0-9]++(?![./][0-9]|,[0-9]{{3}})"
_BRACKETED = rf"\({SPACE}?{_SLASHED}{SPACE}?\)"
_LATEX = r"\\[dtc]?frac\ ?(?:\{\ ?[0-9]++\ ?\}\ ?\{\ ?[0-9]++\ ?\}|[0-9]{2})"
_UNSLASHED = rf"(?:{_LATEX}|[{VULGAR_FRACTIONS}])"
_NUMBER = re.compile(
    rf"""(?P<sign>-[$£€¥]?|negative\ |minus\ |零下)?
    (?:(?:(?!(?<=between\ )[0-9]++\ and)(?P<whole>[0-9]++)
          (?:(?:{SPACE}(?:and{SPACE})?|又)(?!\()|又?(?=[(\\{VULGAR_FRACTIONS}])|-(?={_SLASHED}[\ -][a-z])))?
       (?P<fraction>{_SLASHED}(?:(?:th|rd)s?\b)?|{_BRACKETED}|{_UNSLASHED})
      |(?P<decimal>{_DECIMAL})(?:(?P<part>{AND_FRACTION})|(?P<parts>(?<![0-9]{{2}})(?!.quarter){PARTS}))?
    )(?P<scale>{TIMES_SCALE})?(?P<percent>{PERCENT})?""",
    re.VERBOSE,
)
_MONEY_SCALES = {"k": 10**3, "m": 10**6, "bn": 10**9}
_MONEY_SUFFIX = re.compile(rf"(?:{'|'.join(_MONEY_SCALES)})\b(?!\$)")
_MYRIADS = re.compile(r"([0-9]{1,4})万([1-9])千(?![克米瓦])")
_BARE = re.compile(r"[0-9]+")
# Most numbers are a few digits before a plain word, and need none of the checks below.
_COMMON = re.compile(
    r"(?<=[ $])[0-9]{1,9}(?:\.[0-9]{1,9})?"
    r"(?=[.,?](?: [a-z]|$)| (?!and|per|hundred|thousand|[a-z]{1,2}illion|[a-z]{2,12}(?:th|rd)s)[a-z])"
)
_NO_QUANTITY = re.compile(
    r"""[0-9]++(?:st|nd|rd|th)s?\b
    |[23]-?d\b
    |[0-9]{1,2}([/.-])[0-9]{1,2}\1(?:19|20)[0-9]{2}(?![0-9])|[0-9]{1,2}/[0-9]{1,2}/[0-9]{2}(?![0-9])
    |(?:19|20)[0-9]{2}([/.-])[0-9]{1,2}\2[0-9]{1,2}(?![0-9])
    |\([0-9]{1,2}\)班|[1-9]年级""",
    re.VERBOSE,
)
_CLOCK = re.compile(r"(?<![0-9]:)(?:[01]?[0-9]|2[0-4])(?::[0-5][0-9]){1,2}(?![0-9]|[:.][0-9])(?P<noon> ?[ap]\.?m\b)?")
_RATIO = re.compile(r"\b(?:ratios?|scale|odds|proportion)\b|比(?!赛)|按照?$")
_RATIO_AFTER = re.compile(r" ?(?:scale|ratio|的比|配)")
_OPERAND = re.compile(r"(?:[0-9%)\]}]\s?|[^\W是为到至温得于从了和与]|\s[b-z]\s|-)$")
_BEFORE_MINUS_SIGN = re.compile(r"\b(?:was|is|to|at|of|from) $")
_UNIT_POWER = re.compile(r"(?:(?<![a-z])(?:[kcdm]?m|ft|in|yd|mi|s)|[a-z}米]\s?\^\s?\{?)$")
# Letters that a number may touch: a currency code, a LaTeX command, or the unit of an earlier number ("5ft6in").
_PREFIX = re.compile(r"(?:\b(?:rs|rm|usd|eur|gbp|inr|php|rmb)|\\[a-z]+|[0-9] ?x|[0-9][a-z]{1,4})$")


def read_digits(text: str, start: int) -> Reading:
    """Read the number at `start`, which is at a digit or at the sign, point, bracket or command before one.

    >>> read_digits("2 1/2 cups", 0)
    (5, (Fraction(5, 2), 'fraction'))
    """
    if common := _COMMON.match(text, start):
        return common.end(), _plain(common[0])
    if end := _end_of_non_quantity(text, start):
        return end, None
    if myriads := _MYRIADS.match(text, start):
        return myriads.end(), _plain(f"{myriads[1]}{myriads[2]}000")
    match = _NUMBER.match(text, start)
    if match is None:
        return start + 1, None
    number = _number(*match.groups())
    if number is None and not match["decimal"]:
        # Parts that make no fraction, as in "1/0" or the division "12/4", are numbers of their own.
        bare = _BARE.match(text, start)
        return (bare.end(), _plain(bare[0])) if bare else (start + 1, None)
    end = match.end()
    if number and text[start - 1 : start] in ("$", "£", "€") and (suffix := _MONEY_SUFFIX.match(text, end)):
        return suffix.end(), with_kind(number[0] * _MONEY_SCALES[suffix[0]], "decimal")
    return end, number


def _end_of_non_quantity(text: str, start: int) -> int | None:
    """Where a rank, date, time, code, unit's power or mere punctuation at `start` ends."""
    first, before = text[start], text[start - 1 : start]
    if first == "-":
        return start + 1 if follows(_OPERAND, text, start, 3) else None
    if first == "m":
        return None if follows(_BEFORE_MINUS_SIGN, text, start, 6) else start + 1
    if first == ".":
        return start + 1 if before.isalnum() or before in (".", ")", "%") else None
    if other := _NO_QUANTITY.match(text, start):
        return other.end()
    if (clock := _CLOCK.match(text, start)) and not _is_ratio(clock, text):
        return clock.end()
    in_word = "a" <= before <= "z"
    if (in_word or first in "23") and (digits := _BARE.match(text, start)):
        is_power = digits[0] in ("2", "3") and follows(_UNIT_POWER, text, start, 6)
        if is_power or (in_word and not follows(_PREFIX, text, start, 10)):
            return digits.end()
    return None


def _is_ratio(clock: re.Match[str], text: str) -> bool:
    return not clock["noon"] and bool(follows(_RATIO, text, clock.start(), 80) or _RATIO_AFTER.match(text, clock.end()))


def _plain(digits: str) -> Number | None:
    return _number(None, None, None, digits, None, None, None, None)


@lru_cache(CACHE_SIZE)
def _number(*groups: str | None) -> Number | None:
    sign, whole, fraction, decimal, part, parts, scale, percent = groups
    value = _fraction(whole, fraction) if fraction else _decimal(decimal or "")
    if value is None:
        return None
    if part:
        value += fraction_value(part)
    if parts:
        value *= fraction_value(parts)
    if scale:
        value *= scale_value(scale)
    if sign:
        value = -value
    if percent:
        return value / 100, "percent"
    return with_kind(value, "fraction" if fraction or part or parts else "decimal")


def _decimal(written: str) -> Fraction | None:
    digits = re.sub(r"[^0-9.]", "", written)
    return Fraction(digits) if all(len(run) <= MAX_DIGITS for run in digits.split(".")) else None


def _fraction(whole: str | None, written: str) -> Fraction | None:
    runs = _BARE.findall(unicodedata.normalize("NFKD", written))
    # One run is TeX's short form, \frac12.
    top, bottom = map(_decimal, runs if len(runs) == 2 else runs[0])
    units = _decimal(whole or "0")
    if top is None or not bottom or units is None:
        return None
    is_division = written[0] in string.digits and (" / " in written or top % bottom == 0)
    return None if top >= bottom and (whole or is_division) else units + top / bottom
