"""Read an expression or an equation, as data sets and pupils write them, into a tree."""

from __future__ import annotations

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from chalkwork.tokenization.expressions import (
    LARGEST,
    Expression,
    Operation,
    UndefinedError,
    count_operators,
    evaluate,
    format_expression,
    format_number,
    same_answer,
)

MAX_LENGTH = 1000
MAX_NESTING = 40
MAX_OPERATORS = 100
MAX_COLLECTED_OPERATORS = 20
PI = Fraction("3.14")
_ZERO, _ONE = Fraction(0), Fraction(1)


class ExpressionError(ValueError):
    """The text is not an expression, or not an equation that can be solved."""


class _Open(NamedTuple):
    """An operation with the unknown somewhere below it."""

    operator: str
    left: _Term
    right: _Term


# A string is the unknown itself.
_Term: TypeAlias = Fraction | Operation | _Open | str


class _Token(NamedTuple):
    kind: str  # "number", "unknown", "end", or the symbol itself
    text: str
    value: Fraction = _ZERO


_SPELLINGS = str.maketrans(
    {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # full-width ASCII
    | dict.fromkeys("×✕·⋅∙∗", "*")
    | dict.fromkeys("÷:：∶⁄∕", "/")
    | dict.fromkeys("−–—", "-")
    | dict.fromkeys("【〔", "[")
    | dict.fromkeys("】〕", "]")
    | dict.fromkeys("$€£¥＄￥", " ")
    | {"²": "^2 ", "³": "^3 "}
)
_CLOSERS = {"(": ")", "[": "]", "{": "}"}
_TOKEN = re.compile(
    r"""
      (?P<whole>\d+) (?: \s+ (\d+)/(\d+) | \( (\d+)/(\d+) \) | \(\( (\d+) \)/\( (\d+) \)\) ) (?!\d|\.\d)
    | (?P<vulgar> (?:\d+\s*)? [¼-¾⅐-⅞] )
    | (?P<decimal> (?: (?:[1-9]\d{0,2}(?:,\d{3})+(?!\d) | \d+) (?:\.\d*)? | \.\d+ ) (?:[eE][-+]?\d+)? )
    | (?P<symbol> \*\* | [-+*/^%=()\[\]{}] )
    | (?P<word> [^\W\d_¼-¾⅐-⅞]+ | [?□] | _+ )
    | \S
    """,
    re.VERBOSE,
)
_LABEL = re.compile(r"^[A-Za-z_]{3,}\s*=")  # "total = 4 * 6"
_OPERAND_STARTS = ("number", "floor", "ceil", *_CLOSERS)
_OPERAND_ENDS = ("number", "%", *_CLOSERS.values())


def _number(text: str) -> Fraction:
    # Fraction("1e999999999") would build the whole power before its size could be checked.
    if abs(int(text.lower().partition("e")[2] or 0)) <= MAX_LENGTH:
        value = Fraction(text.replace(",", ""))
        if max(value.numerator, value.denominator) <= LARGEST:
            return value
    raise ExpressionError(f"Expected a number of at most 100 digits, found {text[:20]!r}.")


def _read_tokens(match: re.Match[str]) -> list[_Token]:
    text = match[0]
    if match["whole"]:
        whole, top, bottom = (_number(group) for group in match.groups() if group)
        if top < bottom:
            return [_Token("number", text, whole + top / bottom)]
        # Not a mixed number: 2(7/2) is a product.
        return [_Token("number", match["whole"], whole), *_tokenize(text[len(match["whole"]) :])]
    if match["vulgar"]:
        part = Fraction(unicodedata.numeric(text[-1])).limit_denominator(10)
        return [_Token("number", text, _number(text[:-1].strip() or "0") + part)]
    if match["decimal"]:
        return [_Token("number", text, _number(text))]
    if match["symbol"]:
        return [_Token("^" if text == "**" else text, text)]
    if text.lower() in ("π", "pi"):
        return [_Token("number", "π", PI)]
    if text.lower() in ("floor", "ceil", "mod"):
        return [_Token(text.lower(), text)]
    if match["word"] and len(set(text)) == 1 and (len(text) == 1 or text[0] == "_"):
        return [_Token("unknown", text[0].lower())]
    raise ExpressionError(f"Expected a number, an operator or a one-letter unknown, found {text[:20]!r}.")


def _tokenize(text: str) -> list[_Token]:
    tokens = [token for match in _TOKEN.finditer(text) for token in _read_tokens(match)]
    for index in range(1, len(tokens) - 1):
        before, token, after = tokens[index - 1 : index + 2]
        if token.text == "x" and before.kind in _OPERAND_ENDS and after.kind in _OPERAND_STARTS:
            tokens[index] = _Token("*", "x")
    return tokens


def _join(operator: str, left: _Term, right: _Term) -> _Term:
    if isinstance(left, _Open | str) or isinstance(right, _Open | str):
        return _Open(operator, left, right)
    return Operation(operator, left, right)


class _Parser:
    """Recursive descent: sides, sums, products, signs and powers, atoms."""

    def __init__(self, tokens: list[_Token]) -> None:
        self.tokens = [_Token("end", ""), *reversed(tokens)]
        self.last = self.tokens[0]
        self.nesting = self.operators = 0

    def take(self, *kinds: str) -> bool:
        if self.tokens[-1].kind not in kinds:
            return False
        self.last = self.tokens.pop()
        return True

    def expect(self, expected: str, *kinds: str) -> _Token:
        if not self.take(*kinds):
            found = self.tokens[-1].text
            raise ExpressionError(f"Expected {expected}, found {repr(found) if found else 'the end of the text'}.")
        return self.last

    def join(self, operator: str, left: _Term, right: _Term) -> _Term:
        self.operators += 1
        if self.operators > MAX_OPERATORS:
            raise ExpressionError(f"Expected at most {MAX_OPERATORS} operators, found more.")
        return _join(operator, left, right)

    def sides(self) -> list[_Term]:
        sides = [self.sum()]
        while self.take("="):
            sides.append(self.sum())
        self.expect("an operator", "end")
        return sides

    def sum(self) -> _Term:
        term = self.product()
        while self.take("+", "-"):
            term = self.join(self.last.kind, term, self.product())
        return term

    def product(self) -> _Term:
        term = self.signed()
        while True:
            if self.take("*", "/", "mod"):
                term = self.join(self.last.kind, term, self.signed())
            elif self.implies_times():
                term = self.join("*", term, self.signed())
            else:
                return term

    def implies_times(self) -> bool:
        """2(3 + 4), 3x, 2π and (1 + 2)3 are products; "15 16" is not."""
        ahead = self.tokens[-1]
        if ahead.kind == "number":
            return self.last.kind in _CLOSERS.values() or "π" in (self.last.text, ahead.text)
        return ahead.kind in ("unknown", *_OPERAND_STARTS)

    def signed(self) -> _Term:
        self.nesting += 1
        if self.nesting > MAX_NESTING + 1:
            raise ExpressionError(f"Expected brackets, signs and powers nested at most {MAX_NESTING} deep, found more.")
        if self.take("-"):
            term = self.signed()
            term = -term if isinstance(term, Fraction) else self.join("-", _ZERO, term)
        elif self.take("+"):
            term = self.signed()
        else:
            term = self.atom()
            if self.take("%"):
                term = term / 100 if isinstance(term, Fraction) else self.join("/", term, Fraction(100))
            if self.take("^"):
                term = self.join("^", term, self.signed())
        self.nesting -= 1
        return term

    def atom(self) -> _Term:
        token = self.expect("a number or an opening bracket", "unknown", *_OPERAND_STARTS)
        if token.kind == "number":
            return token.value
        if token.kind == "unknown":
            return token.text
        opener = token if token.kind in _CLOSERS else self.expect(f"a bracket after {token.text!r}", *_CLOSERS)
        term = self.sum()
        self.expect(repr(_CLOSERS[opener.kind]), _CLOSERS[opener.kind])
        if token is opener:
            return term
        if isinstance(term, Operation) and term.operator == "/":
            return term._replace(operator=token.kind)
        return self.join(token.kind, term, _ONE)


def _unknowns(term: _Term) -> list[str]:
    if isinstance(term, _Open):
        return _unknowns(term.left) + _unknowns(term.right)
    return [term] if isinstance(term, str) else []


def _undo(term: _Term, value: Expression) -> Expression:
    """Solve `term = value`, where the unknown stands once, by undoing one operation at a time."""
    while isinstance(term, _Open):
        operator, left, right = term
        if isinstance(right, Fraction | Operation) and operator in "+-*/":
            term, value = left, Operation({"+": "-", "-": "+", "*": "/", "/": "*"}[operator], value, right)
        elif isinstance(right, Fraction | Operation) and operator == "^":
            term, value = left, Operation("^", value, Operation("/", _ONE, right))
        elif isinstance(left, Fraction | Operation) and operator in "+*":
            term, value = right, Operation("-" if operator == "+" else "/", value, left)
        elif isinstance(left, Fraction | Operation) and operator in "-/":
            term, value = right, Operation(operator, left, value)
        else:
            raise ExpressionError(f"Expected an unknown that can be isolated, found one under {operator!r}.")
    return value


def _simplified(operator: str, left: Expression, right: Expression) -> Expression:
    """An operation without the zeros and ones that collecting terms brings in."""
    if right == (0 if operator in "+-" else 1) or (left == 0 and operator in "*/"):
        return left
    if (operator, left) in (("+", 0), ("*", 1)) or (operator, right) == ("*", 0):
        return right
    if operator == "-" and isinstance(right, Operation) and right[:2] == ("-", 0):
        return _simplified("+", left, right.right)
    return Operation(operator, left, right)


def _collect(term: _Term) -> tuple[Expression, Expression]:
    """The trees `a` and `b` for which `term` is `a * unknown + b`."""
    if isinstance(term, str):
        return _ONE, _ZERO
    if not isinstance(term, _Open):
        return _ZERO, term
    operator, left, right = term
    if operator in "+-":
        (a, b), (c, d) = _collect(left), _collect(right)
        return _simplified(operator, a, c), _simplified(operator, b, d)
    if operator == "*" and isinstance(left, Fraction | Operation):
        left, right = right, left
    if operator in "*/" and isinstance(right, Fraction | Operation):
        a, b = _collect(left)
        return _simplified(operator, a, right), _simplified(operator, b, right)
    raise ExpressionError("Expected an equation that is linear in its repeated unknown. Give its solution instead.")


def _value(expression: Expression) -> Fraction:
    try:
        return evaluate(expression)
    except UndefinedError as error:
        raise ExpressionError(f"The equation has no value. {error}") from None


def isolate(left: _Term, right: _Term) -> Expression:
    """Solve `left = right`, where a string stands for the unknown, keeping the equation's own numbers as leaves.

    `parse` builds the two sides and calls this: "5 + x = 12" gives 12 - 5, and "x + 3x = 12" gives 12 / (1 + 3).
    """
    unknowns = _unknowns(left) + _unknowns(right)
    if len(set(unknowns)) != 1:
        raise ExpressionError(f"Expected one unknown, found {sorted(set(unknowns))}.")
    if isinstance(left, Fraction | Operation):
        left, right = right, left
    if len(unknowns) == 1 and isinstance(right, Fraction | Operation):
        return _undo(left, right)
    (a, b), (c, d) = _collect(left), _collect(right)
    slope = _value(a) - _value(c)
    if slope == 0:
        raise ExpressionError("Expected an equation with one solution, found one whose unknown cancels out.")
    if slope < 0:
        a, b, c, d = c, d, a, b
    solution = _simplified("/", _simplified("-", d, b), _simplified("-", a, c))
    if (size := count_operators(solution)) > MAX_COLLECTED_OPERATORS:
        raise ExpressionError(f"Expected a solution of at most {MAX_COLLECTED_OPERATORS} operators, found {size}.")
    return solution


def parse(text: str) -> Expression:
    """Read an expression, or an equation in one unknown. Raises `ExpressionError` for anything else.

    The text may have `MAX_LENGTH` characters, `MAX_OPERATORS` operators and `MAX_NESTING` levels of nesting.

    >>> [format_expression(parse(text)) for text in ("x = 80 × 25%", "24 - 9 = 15", "3x + 2 = 14", "2 1/2")]
    ['80 * 0.25', '24 - 9', '(14 - 2) / 3', '2.5']
    """
    if len(text) > MAX_LENGTH:
        raise ExpressionError(f"Expected an expression of at most {MAX_LENGTH} characters, found {len(text)}.")
    text = _LABEL.sub("", text.translate(_SPELLINGS).strip()).removesuffix("=")
    sides = _Parser(_tokenize(text)).sides()
    known = [side for side in sides if isinstance(side, Fraction | Operation)]
    if len(sides) == 2 and any(isinstance(side, _Open) for side in sides):
        return isolate(*sides)
    if not known or any(isinstance(side, _Open) for side in sides):
        raise ExpressionError(f"Expected numbers only, or an unknown in an equation with two sides, found {text!r}.")
    working = max(known, key=count_operators)
    for side in known:
        if side is not working and not same_answer(_value(side), _value(working)):
            raise ExpressionError(
                f"Expected {format_expression(working)} to equal {format_expression(side)}, "
                f"found that it is {format_number(_value(working))}."
            )
    return working
