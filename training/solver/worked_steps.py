"""Chains the steps of a GSM8K worked solution into one expression."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import pairwise

from chalkwork.tokenization.expressions import Expression, Operation, UndefinedError, evaluate, same_answer
from chalkwork.tokenization.infix import ExpressionError, parse
from chalkwork.tokenization.quantities import find_quantities

_MARKED = re.compile(r"<<([^<>=]+)=[^<>]*>>")
_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
_TIMES = re.compile(r"(?<=\d)x(?=\d)| x |×")
_WORD = re.compile(r"/ ?[A-Za-z]+|[A-Za-z][A-Za-z'’-]*|\$")
_NUMBER = re.compile(r"\s*(\d*\.?\d+(?:/\d+)?%?)")
_STEP_START = re.compile(r"(?<![\d.])[\d(.]")


def chain_steps(question: str, solution: str, answer: Fraction) -> Expression | None:
    """The tree of the last step that gives `answer`, with earlier steps in place of their results.

    >>> format_expression(chain_steps("Half of 48, and 48?", "<<48/2=24>>\\n<<48+24=72>>", Fraction(72)))
    '48 + 48 / 2'
    """
    stated = {quantity.value for quantity in find_quantities(question)}
    results: dict[Fraction, Expression] = {}
    unused: dict[Fraction, list[Expression]] = {}

    def expand(node: Expression) -> Expression:
        if isinstance(node, Operation):
            return Operation(node.operator, expand(node.left), expand(node.right))
        # A result is worked out in order to be used, so it goes first. Once it has been, a number of the text does.
        if unused.get(node):
            return unused[node].pop()
        return node if node in stated else results.get(node, node)

    final = None
    for step, value in _steps(solution):
        tree = results[value] = expand(step)
        unused.setdefault(value, []).append(tree)
        if same_answer(value, answer):
            final = tree
    return final


def _steps(solution: str) -> Iterator[tuple[Expression, Fraction]]:
    for line in solution.splitlines():
        if marked := _MARKED.findall(line):
            yield from filter(None, map(_read_step, marked))
        else:
            yield from _unmarked_steps(line)


def _unmarked_steps(line: str) -> Iterator[tuple[Expression, Fraction]]:
    """Finds `3 boxes x 4 pens = 12 pens`, and trusts it only if the arithmetic holds."""
    sides = _WORD.sub(" ", _TIMES.sub("*", _THOUSANDS_COMMA.sub("", line))).split("=")
    for left, right in pairwise(sides):
        if not (result := _NUMBER.match(right)) or not (stated := _read_step(f"0+{result[1]}")):
            continue
        for start in _STEP_START.finditer(left):
            step = _read_step(left[start.start() :])
            if step and step[1] == stated[1]:
                yield step
                break


def _read_step(text: str) -> tuple[Expression, Fraction] | None:
    try:
        step = parse(text)
        return (step, evaluate(step)) if isinstance(step, Operation) else None
    except ExpressionError, UndefinedError:
        return None
