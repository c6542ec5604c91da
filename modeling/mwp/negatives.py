"""Algorithm 1: wrong expressions that differ little from the right one."""

import math
import operator
import random
from collections.abc import Callable, Sequence
from typing import TypeVar

Symbol = TypeVar("Symbol")

ATTEMPTS = 20
_ROUGH_OPERATIONS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": math.pow,
    "floor": lambda left, right: math.floor(round(left / right, 5)),
    "ceil": lambda left, right: math.ceil(round(left / right, 5)),
    "mod": operator.mod,
}


def rough_value(options: Sequence[int], operators: Sequence[str], leaf_values: Sequence[float]) -> float:
    """The value of a prefix sequence in floating point, which is all that tensors carry; NaN if it has none."""
    stack: list[float] = []
    try:
        for option in reversed(options):
            if option < len(operators):
                stack.append(_ROUGH_OPERATIONS[operators[option]](stack.pop(), stack.pop()))
            else:
                stack.append(leaf_values[option - len(operators)])
    except (ArithmeticError, ValueError):
        return math.nan
    return stack[0] if stack else math.nan


def disturb(
    symbols: Sequence[Symbol], groups: Sequence[Sequence[Symbol]], probability: float, rng: random.Random
) -> list[Symbol]:
    """Swap each symbol, with this probability, for another of its group.

    The printed algorithm repeats until something changes, which may be never. This draws the first change from the
    distribution that those repeats would give, and returns the symbols as they are only if none can change.
    """
    others = [
        [other for group in groups if symbol in group for other in group if other != symbol] for symbol in symbols
    ]
    changeable = [index for index, choices in enumerate(others) if choices]
    result = list(symbols)
    if changeable:
        first = rng.choices(changeable, [(1 - probability) ** rank for rank in range(len(changeable))])[0]
        for index in changeable:
            if index == first or (index > first and rng.random() < probability):
                result[index] = rng.choice(others[index])
    return result


def draw_negative(
    gold: Sequence[int],
    groups: Sequence[Sequence[int]],
    value_of: Callable[[Sequence[int]], float],
    probability: float,
    rng: random.Random,
) -> list[int] | None:
    """A disturbed sequence with another value than the gold's, so never `b + a` for `a + b`; or `None`."""
    answer = value_of(gold)
    for _ in range(ATTEMPTS):
        negative = disturb(gold, groups, probability, rng)
        if negative != gold and not math.isclose(value_of(negative), answer, rel_tol=1e-6):
            return negative
    return None
