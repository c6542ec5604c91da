"""Expression trees over exact fractions: their value, their prefix form and how they are written."""

from __future__ import annotations

import math
import operator as arithmetic
from collections.abc import Callable, Iterable
from decimal import Decimal
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias


class Operation(NamedTuple):
    """An inner node. All operators are binary: "floor" and "ceil" are division rounded down and up."""

    operator: str
    left: Expression
    right: Expression


Expression: TypeAlias = Fraction | Operation

OPERATORS = ("+", "-", "*", "/", "^", "floor", "ceil", "mod")
LARGEST = 10**100
TOLERANCE = 1e-4


class UndefinedError(ArithmeticError):
    """An operation has no exact value, or one too large to be a school answer."""


def _root(number: int, degree: int) -> int:
    """The exact whole root of a non-negative number."""
    if number < 2 or degree == 1:
        return number
    if degree < number.bit_length():
        # Newton's method falls monotonically from any start above the root.
        root = 1 << -(-number.bit_length() // degree)
        while (lower := ((degree - 1) * root + number // root ** (degree - 1)) // degree) < root:
            root = lower
        if root**degree == number:
            return root
    raise UndefinedError("Expected a root that is a fraction, found an irrational one.")


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    degree = exponent.denominator
    if base < 0 and degree % 2 == 0:
        raise UndefinedError("Expected a real result, found an even root of a negative number.")
    top, bottom = _root(abs(base.numerator), degree), _root(base.denominator, degree)
    if (max(top, bottom).bit_length() - 1) * abs(exponent.numerator) > LARGEST.bit_length():
        raise UndefinedError("Expected a power of at most 100 digits, found a larger one.")
    return Fraction(-top if base < 0 else top, bottom) ** exponent.numerator


_FUNCTIONS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": arithmetic.add,
    "-": arithmetic.sub,
    "*": arithmetic.mul,
    "/": arithmetic.truediv,
    "^": _power,
    "floor": lambda left, right: Fraction(left // right),
    "ceil": lambda left, right: Fraction(-(-left // right)),
    "mod": arithmetic.mod,
}


def apply(operator: str, left: Fraction, right: Fraction) -> Fraction:
    """One exact operation. Raises `UndefinedError` where there is no such value.

    >>> apply("ceil", Fraction(50), Fraction(12))
    Fraction(5, 1)
    """
    if operator not in _FUNCTIONS:
        raise ValueError(f"Expected one of the operators {OPERATORS}, found {operator!r}.")
    try:
        value = _FUNCTIONS[operator](left, right)
    except ZeroDivisionError:
        raise UndefinedError("Expected a divisor other than zero, found a division by zero.") from None
    if abs(value.numerator) > LARGEST or value.denominator > LARGEST:
        raise UndefinedError("Expected a result of at most 100 digits, found a larger one.")
    return value


def evaluate(expression: Expression) -> Fraction:
    """The exact value of a tree.

    >>> evaluate(Operation("/", Fraction(7), Fraction(2)))
    Fraction(7, 2)
    """
    if isinstance(expression, Operation):
        return apply(expression.operator, evaluate(expression.left), evaluate(expression.right))
    return expression


def same_answer(a: float | Fraction, b: float | Fraction) -> bool:
    """Answer accuracy as the papers count it: within 1e-4.

    >>> same_answer(Fraction(1, 3), 0.33333), same_answer(Fraction(1, 3), 0.33)
    (True, False)
    """
    return -TOLERANCE <= a - b <= TOLERANCE


def to_prefix(expression: Expression) -> list[str | Fraction]:
    """The symbols in the order that the tree decoder emits them.

    >>> to_prefix(Operation("-", Fraction(24), Fraction(9)))
    ['-', Fraction(24, 1), Fraction(9, 1)]
    """
    if isinstance(expression, Operation):
        return [expression.operator, *to_prefix(expression.left), *to_prefix(expression.right)]
    return [expression]


def from_prefix(symbols: Iterable[str | Fraction]) -> Expression:
    """The inverse of `to_prefix`. Raises `ValueError` unless the symbols make exactly one tree."""
    stack: list[Expression] = []
    for symbol in reversed(list(symbols)):
        if not isinstance(symbol, str):
            stack.append(symbol)
        elif symbol not in OPERATORS:
            raise ValueError(f"Expected one of the operators {OPERATORS}, found {symbol!r}.")
        elif len(stack) < 2:
            raise ValueError(f"Expected two operands after {symbol!r}, found {len(stack)}.")
        else:
            stack.append(Operation(symbol, stack.pop(), stack.pop()))
    if len(stack) != 1:
        raise ValueError(f"Expected the symbols of one tree, found {len(stack)} trees.")
    return stack[0]


def leaves(expression: Expression) -> list[Fraction]:
    """The numbers of a tree, from left to right."""
    if isinstance(expression, Operation):
        return leaves(expression.left) + leaves(expression.right)
    return [expression]


def count_operators(expression: Expression) -> int:
    """The number of inner nodes."""
    return len(leaves(expression)) - 1


def decimal_places(value: Fraction) -> int | None:
    """How many places a value's decimal has, or `None` if it never ends.

    >>> decimal_places(Fraction(5, 4)), decimal_places(Fraction(1, 3))
    (2, None)
    """
    denominator = value.denominator
    return next((places for places in range(denominator.bit_length()) if 10**places % denominator == 0), None)


def format_number(value: Fraction) -> str:
    """An exact spelling: a decimal where that ends, otherwise a fraction.

    >>> [format_number(Fraction(value)) for value in ("7", "7/2", "2/3")]
    ['7', '3.5', '2/3']
    """
    places = decimal_places(value)
    return f"{Decimal(f'{value * 10**places}e-{places}'):f}" if places else str(value)


class _Binding(IntEnum):
    """How tightly a piece of text holds together, loosest first."""

    SUM = 0
    # A product with "mod" in it may lead a chain but not continue one: a * (b mod c) is not a * b mod c.
    REMAINDER = 1
    PRODUCT = 2
    POWER = 3
    ATOM = 4


# For each operator: the binding that its left and its right operand need to go without brackets, and its own.
_BINDINGS = {
    "+": (_Binding.SUM, _Binding.SUM, _Binding.SUM),
    "-": (_Binding.SUM, _Binding.REMAINDER, _Binding.SUM),
    "*": (_Binding.REMAINDER, _Binding.PRODUCT, _Binding.PRODUCT),
    "/": (_Binding.REMAINDER, _Binding.POWER, _Binding.PRODUCT),
    "mod": (_Binding.REMAINDER, _Binding.POWER, _Binding.REMAINDER),
    "^": (_Binding.ATOM, _Binding.POWER, _Binding.POWER),
}


def _write(expression: Expression) -> tuple[str, _Binding]:
    if not isinstance(expression, Operation):
        text = format_number(expression)
        return text, _Binding.PRODUCT if "/" in text or expression < 0 else _Binding.ATOM
    operator = expression.operator
    if operator in ("floor", "ceil"):
        return f"{operator}({format_expression(expression._replace(operator='/'))})", _Binding.ATOM
    needs_left, needs_right, binding = _BINDINGS[operator]
    (left, left_binding), (right, right_binding) = _write(expression.left), _write(expression.right)
    if left_binding < needs_left:
        left = f"({left})"
    else:
        binding = min(binding, left_binding)
    # School notation never puts two signs side by side.
    if right_binding < needs_right or right.startswith("-"):
        right = f"({right})"
    return f"{left} {operator} {right}", binding


def format_expression(expression: Expression) -> str:
    """Infix text with the fewest brackets that keep the value.

    >>> format_expression(from_prefix(["/", "-", Fraction(10), Fraction(3), Fraction(2)]))
    '(10 - 3) / 2'
    """
    return _write(expression)[0]


def _write_step(step: Operation, value: Fraction) -> str:
    if step.operator in ("floor", "ceil"):
        direction = "down" if step.operator == "floor" else "up"
        return f"{format_expression(step._replace(operator='/'))} rounded {direction} = {value}"
    result = format_number(value)
    if "/" in result:
        # Two places, or as many as it takes to show two digits of a small value.
        places = max(2, 1 - math.floor(math.log10(abs(value))))
        result += f" ≈ {float(value):.{places}f}"
    return f"{format_expression(step)} = {result}"


def steps(expression: Expression) -> list[str]:
    """The working, one operation a line. A repeated subtree is worked out once.

    >>> steps(from_prefix(["/", "-", Fraction(13), Fraction(3), Fraction(3)]))
    ['13 - 3 = 10', '10 / 3 = 10/3 ≈ 3.33']
    """
    lines: list[str] = []

    def work_out(node: Expression) -> Fraction:
        if not isinstance(node, Operation):
            return node
        step = Operation(node.operator, work_out(node.left), work_out(node.right))
        value = evaluate(step)
        lines.append(_write_step(step, value))
        return value

    work_out(expression)
    return list(dict.fromkeys(lines))
