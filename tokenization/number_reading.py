"""What the readers of digits, English and Chinese share.

A reader takes folded text (lower case, ASCII digits and signs) and a position. It returns where the thing at that
position ends, and its value and kind, or `None` in their place when it is no quantity.
"""

import re
from fractions import Fraction

Number = tuple[Fraction, str]
Reading = tuple[int, Number | None]

# A line break never joins two parts of a number written in digits.
SPACE = "[ \t\u00a0\u2009\u202f]"
PERCENT = rf"(?:{SPACE}?\\?%|[\s-]?per\s?cent(?![a-z]))"
CACHE_SIZE = 4096


def with_kind(value: Fraction, otherwise: str) -> Number:
    """Name the kind by value, so that "70.0" and "70" look alike to a model.

    >>> with_kind(Fraction("70.0"), "decimal")
    (Fraction(70, 1), 'whole')
    """
    return value, "whole" if value.denominator == 1 else otherwise


def follows(pattern: re.Pattern[str], text: str, position: int, reach: int = 40) -> bool:
    """Whether `pattern` occurs just before `position`. The bounded reach keeps a scan linear in the text."""
    return pattern.search(text, max(0, position - reach), position) is not None
