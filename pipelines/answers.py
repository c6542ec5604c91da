"""Read an answer as a pupil or a teacher writes it: a number, a sentence, an equation or several steps."""

import math
import re
from collections.abc import Collection
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from chalkwork.tokenization.expressions import (
    Expression,
    Operation,
    UndefinedError,
    decimal_places,
    evaluate,
    from_prefix,
    leaves,
    to_prefix,
)
from chalkwork.tokenization.infix import ExpressionError, parse
from chalkwork.tokenization.quantities import find_quantities

MAX_LENGTH = 500
# A value with this many places or fewer, such as 1.25, has to be given in full.
EXACT_PLACES = 2

_LETTER = r"[^\W\d_²³¼-¾⅐-⅞π]"
_WORD = re.compile(rf"{_LETTER}+(?:['’/-]{_LETTER}+)*(?:[²³]|\^[23]|(?<=m)[23]\b)?|[°¢]")
_UNIT_LETTERS = "cdfghklmpst"
_OPERATOR = r"[-+*/×÷·−–^=]"
_HEDGE = re.compile(r"\b(?:or|not|between|(?:more|less|fewer) than \d+\W*$)(?![a-z])|n['’]t\b|[或不<>≠]")
_JUSTIFICATION = re.compile(r"\b(?:because|since|check)\b|因为")
_REWORDINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in {
        r"\bstep \d+\s*[:.)]|(?m:^\s*[\da-h]\)\s)": ";",
        # Emphasis, smiles, ticks, emoji, and a dash used as punctuation.
        r"^\*+|\*+$|[:;]-?\)|[\u2600-\u27bf\ufe0f\U0001f300-\U0001faff](?<![✕✖➕➖➗])": " ",
        r"(?<![a-z])['‘’“”]|['‘’“”](?![a-z])|(?<=answer)\s*[-–—]\s": ";",
        # Within a problem "a quarter" may be a coin and "a third" a rank. Ending an answer, they are fractions.
        r"\b((?:a|one)[ -](?:third|quarter|fourth|fifth|sixth|eighth|tenth)|three quarters)\W*$": r"\1 of it",
        r"(?<=\d)\s+dozen\b": " * 12",
        r"\bplus\b|加上?(?=\s*\d)|＋": "+",
        r"\b(?:minus|take away|negative)\b|减去?(?=\s*\d)|－": "-",
        r"\bmultiplied by\b|\btimes(?=\s+[\d($])|乘以?(?=\s*\d)": "*",
        r"\bdivided by\b|除以": "/",
        r"\b(?:equals|is equal to)\b|等于|[≈＝]": "=",
        r"([-+*/×÷−]\s*[\d.]+\s+)(?:is|makes|gives|leaves)(?=\s+[\d$])": r"\1=",
        r"\s*\bper ?cent\b|％": "%",
        r"[$€£¥￥~]|\bno one\b|\b(?:each|every) one\b": " ",
    }.items()
]
_CLAUSE_END = re.compile(r"[;\n!，。；、→⇒\"]|[-=]>|,(?!\d{3}(?!\d))|\.(?!\d)|(?<=\d)\?|(?<=\|)\s*[:：]|\|")


class Written(NamedTuple):
    """One side of an equation, or a lone number, with the precision that it was written to."""

    expression: Expression
    value: Fraction
    places: int
    is_percent: bool

    def means(self, truth: Fraction) -> bool:
        """Whether this is a fair way to write `truth`: "3.33" means 10/3, and "25%" both 0.25 and 25."""
        if self.is_percent:
            return _shows(self.value, self.places + 2, truth) or _shows(self.value * 100, self.places, truth)
        return _shows(self.value, self.places, truth)


class Answer(NamedTuple):
    """The final `result`, the `working` as one tree, and whether every stated step holds."""

    result: Written
    working: Expression
    is_sound: bool


def _shows(value: Fraction, places: int, truth: Fraction) -> bool:
    # Either number may have passed through a float.
    if value == truth or (max(value.denominator, truth.denominator) > 10**6 and math.isclose(value, truth)):
        return True
    needed = decimal_places(truth)
    if not places or not value or (needed is not None and needed <= max(places, EXACT_PLACES)):
        return False
    digits = abs(truth) * 10**places
    return value * truth > 0 and abs(value) * 10**places in (int(digits), int(digits + Fraction(1, 2)))


def _spell_in_digits(text: str) -> str:
    for quantity in reversed(find_quantities(text)):
        if re.search(_LETTER, quantity.text) and not re.fullmatch(r"-?[\d.]+e[-+]?\d+", quantity.text):
            places = decimal_places(quantity.value)
            digits = f"({quantity.value})" if places is None else f"{float(quantity.value):.{places}f}"
            text = f"{text[: quantity.start]} {digits} {text[quantity.end :]}"
    return text


def _mask_word(match: re.Match[str]) -> str:
    """Keep what `parse` reads (functions, exponents, unknowns, x as times), and turn any other word into "|"."""
    word, before, after = match[0], match.string[: match.start()], match.string[match.end() :]
    if word in ("floor", "ceil"):
        return word if after.startswith("(") else "|"
    if word in ("mod", "pi") or (word == "e" and before[-1:].isdigit() and re.match(r"[-+]?\d", after)):
        return word
    if word == "i" or not re.fullmatch("[a-z]", word):
        return "|"
    if re.search(r"[\d)]\s*$", before):
        return "|" if word in _UNIT_LETTERS or (word != "x" and before.endswith(" ")) else word
    return word if re.search(rf"{_OPERATOR}\s*$", before) or re.match(rf"\s*{_OPERATOR}", after) else "|"


def _split_clauses(text: str) -> list[str]:
    """The stretches of mathematics in a text: "24 pens - 9 pens = 15, so 15 pens" has "24 - 9 = 15" and "15"."""
    for pattern, replacement in _REWORDINGS:
        text = pattern.sub(replacement, text)
    text = _WORD.sub(_mask_word, _spell_in_digits(text))
    text = re.sub(r"[(（]\s*\|[|\s]*[)）]", "|", text)
    text = re.sub(r"\s[-–—]\s+\|(?=\D*$)", "|", text)  # "15 - I subtracted"
    # A unit or a word such as "about" does not end a calculation that goes on after it.
    text = re.sub(rf"(?<=[\d%)¼-¾⅐-⅞])\s*\|[|\s]*(?={_OPERATOR}|\)|x\s*\d)|(?<==)\s*\|[|\s]*", " ", text)
    clauses = (clause.strip().strip("=:：") for clause in _CLAUSE_END.split(text))
    return [clause for clause in clauses if re.search(r"[\d¼-¾⅐-⅞π]", clause)]


def _read_side(text: str) -> Written:
    expression = parse(text)
    is_number = isinstance(expression, Fraction)
    decimals = re.search(r"\.(\d+)\s*%?\s*$", text) if is_number else None
    places = len(decimals[1]) if decimals else 0
    return Written(expression, evaluate(expression), places, is_number and text.rstrip().endswith("%"))


def _read_sides(clause: str) -> list[Written]:
    sides = [side for side in clause.split("=") if not re.fullmatch(r"\s*[a-z?□_]*\s*", side.replace("pi", "π"))]
    try:
        return [_read_side(side) for side in sides]
    except ExpressionError:
        # A side with an unknown in it has no value of its own.
        return [_read_side(clause)]


def _follows(before: Written, after: Written) -> bool:
    """Whether `before = after` holds, allowing a division to be rounded to a whole number."""
    if after.means(before.value) or before.means(after.value):
        return True
    divides = isinstance(before.expression, Operation) and before.expression.operator == "/"
    return divides and after.value in (math.floor(before.value), math.ceil(before.value))


def _substitute(expression: Expression, results: dict[Fraction, Expression]) -> Expression:
    """Put each earlier step's tree in place of the first use of its result."""
    symbols: list[str | Fraction] = []
    for symbol in to_prefix(expression):
        symbols += to_prefix(results.pop(symbol)) if isinstance(symbol, Fraction) and symbol in results else [symbol]
    return from_prefix(symbols)


def _read_working(equations: list[list[Written]]) -> Answer:
    results: dict[Fraction, Expression] = {}
    is_sound = True
    for sides in equations:
        if len(sides) == 2 and isinstance(sides[0].expression, Fraction) and isinstance(sides[1].expression, Operation):
            sides = sides[::-1]
        working = _substitute(sides[0].expression, results)
        for index, (before, after) in enumerate(pairwise(sides), start=2):
            if _follows(before, after):
                continue
            # Pupils run steps together: 10 - 3 = 7 / 2 = 3.5.
            if index < len(sides) and leaves(after.expression)[0] == before.value:
                working = _substitute(after.expression, {before.value: working})
            else:
                is_sound = False
        results[sides[-1].value] = working
    return Answer(sides[-1], working, is_sound)


def _is_check(equation: list[Written], previous: list[Written]) -> bool:
    """Whether an equation only undoes the one before it, as 15 + 9 = 24 does after 24 - 9 = 15."""
    numbers, earlier = ([leaf for side in sides for leaf in leaves(side.expression)] for sides in (equation, previous))
    return sorted(numbers) == sorted(earlier) and previous[-1].value in numbers[:-1] and _follows(*equation[:2])


def _read_text(text: str, given: Collection[Fraction]) -> Answer:
    claim = _JUSTIFICATION.split(text)[0]
    text = claim if _split_clauses(claim) else text
    if _HEDGE.search(text.replace("->", " ").replace("=>", " ")):
        raise ValueError(f"Expected one definite answer, found {text!r}.")
    equations: list[list[Written]] = []
    closing: dict[Fraction, Written] = {}
    for clause in _split_clauses(text):
        sides = _read_sides(clause)
        if len(sides) > 1:
            if not (equations and _is_check(sides, equations[-1])):
                equations.append(sides)
            closing.clear()
        else:
            closing[sides[0].value] = sides[0]
    # "She has 15 left after giving 9 away" repeats a number of the problem; a bare "15 9" is two answers.
    if equations or (len(closing) > 1 and len(_WORD.findall(text)) > len(closing)):
        closing = {value: written for value, written in closing.items() if value not in given}
    if len(closing) > 1 or not (closing or equations):
        raise ValueError(f"Expected one number or one calculation, such as '15' or '24 - 9', found {text!r}.")
    result = next(iter(closing.values()), None)
    answer = _read_working(equations or [[*closing.values()]])
    return answer if result is None else answer._replace(result=result)


def read_answer(answer: str | int | float, given: Collection[Fraction] = ()) -> Answer:
    """Read a written answer. `given` holds the problem's own numbers, which a sentence may repeat.

    Raises `ValueError` if the answer is unreadable, ambiguous or undefined, and `TypeError` for a wrong type.

    >>> read_answer("24 - 9 = 14, so she has fourteen left.").result.value
    Fraction(14, 1)
    """
    if isinstance(answer, bool) or not isinstance(answer, str | int | float):
        raise TypeError(f"Expected an answer as text or a number, found {type(answer).__name__}.")
    text = answer.lower() if isinstance(answer, str) else str(answer).removesuffix(".0")
    if len(text) > MAX_LENGTH:
        raise ValueError(f"Expected an answer of at most {MAX_LENGTH} characters, found {len(text)}.")
    try:
        reading = _read_text(text, given)
        # Each step has a value, but the steps put together may not.
        evaluate(reading.working)
    except UndefinedError as error:
        raise ValueError(f"The answer {text!r} has no value. {error}") from None
    return reading


def read_key(key: str | int | float) -> Expression:
    """A teacher's key as a tree, with its working where it shows any. Raises `ValueError` if it is unusable.

    >>> from chalkwork.tokenization.expressions import format_expression
    >>> format_expression(read_key("10 - 3 = 7, 7 / 2 = 3.5 liters"))
    '(10 - 3) / 2'
    """
    result, working, is_sound = read_answer(key)
    if not is_sound:
        raise ValueError(f"Expected a key whose steps all hold, found {key!r}. Check its arithmetic.")
    candidates = [working]
    if isinstance(working, Operation) and working.operator == "/":
        candidates += [working._replace(operator="floor"), working._replace(operator="ceil")]
    return next((tree for tree in candidates if result.means(evaluate(tree))), result.expression)
