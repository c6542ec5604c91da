"""Writing a story's numbers in digits or in words."""

from random import Random

from .relations import Number
from .world import Listed, World

_SMALL = (
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
)  # fmt: skip
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_YEARS = range(1700, 2050)


def in_words(number: int) -> str:
    """
    >>> in_words(42)
    'forty-two'
    """
    if number < 20:
        return _SMALL[number]
    tens, ones = divmod(number, 10)
    return _TENS[tens - 2] + (f"-{_SMALL[ones]}" if ones else "")


class Numerals:
    """One story's habits: how often it spells numbers out, and whether it groups thousands."""

    def __init__(self, world: World, values: dict[str, Number], rng: Random) -> None:
        self._world, self._values, self._rng = world, values, rng
        self._word_rate = 0.7 if rng.random() < 0.12 else 0.01
        self._grouping = "," if rng.random() < 0.5 else ""

    def __contains__(self, name: str) -> bool:
        return name in self._values

    def write(self, name: str, before: str, after: str) -> str:
        """The variable's value as it reads between `before` and `after`: "$" makes 2.5 "2.50"."""
        value, variable = self._values[name], self._world.variables[name]
        notation = self._world.notations.get(name)
        if isinstance(variable, Listed) and (notation or value.denominator > 1):
            return variable.spellings[value]
        if notation:
            return f"{float(value * 100):g}%" if notation == "%" else str(value)
        if value.denominator > 1:
            is_money = before.endswith(("$", "$ ")) or after.startswith(" dollar")
            if is_money and 100 % value.denominator == 0:
                return f"{float(value):{self._grouping}.2f}"
            return f"{float(value):{self._grouping}.6f}".rstrip("0")
        # Readers expect a sentence to open with a word.
        word_rate = self._word_rate if before else max(self._word_rate, 0.3)
        if 1 < value < 100 and self._rng.random() < word_rate and _stands_alone(before, after):
            return in_words(value.numerator)
        return str(value) if value.numerator in _YEARS else f"{value.numerator:{self._grouping}}"


def _stands_alone(before: str, after: str) -> bool:
    """False in "$5", "5:30" and "5th", and next to another number, where "twenty five" would read as one."""
    if before[-1:] not in ("", " ") or before.endswith(("$ ", "} ")):
        return False
    return after in (".", "?") or after.startswith(", ") or (after[:1] == " " and not after[1:2].isdigit())
