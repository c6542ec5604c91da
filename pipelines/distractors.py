"""Wrong but plausible answers for multiple choice."""

import random
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain
from typing import Any

from chalkwork.modeling.mwp.negatives import disturb
from chalkwork.pipelines.attempts import check_attempt, slips
from chalkwork.pipelines.candidates import Solution
from chalkwork.pipelines.expectations import expect
from chalkwork.tokenization.expressions import (
    Expression,
    Operation,
    UndefinedError,
    decimal_places,
    evaluate,
    format_expression,
    from_prefix,
    to_prefix,
)

MAX_DISTRACTORS = 20
# A candidate with this score may be the true answer, so it is neither offered nor marked as wrong.
RIVAL_SCORE = 0.05
_DRAWS = 40
_DISTURBANCE = 0.1
_FARTHEST = 100


def _negatives(truth: Expression, solution: Solution) -> Iterator[Expression]:
    """Algorithm 1, seeded by the text so that a problem always gets the same choices."""
    rng, symbols = random.Random(solution.reading.text.encode(errors="replace")), to_prefix(truth)
    groups: list[list[Any]] = [list("+-*/"), [quantity.value for quantity in solution.reading.quantities]]
    for _ in range(_DRAWS):
        yield from_prefix(disturb(symbols, groups, _DISTURBANCE, rng))


def _near_misses(answer: Fraction) -> Iterator[Expression]:
    """The last resort. It is finite because near the limit of size most of these have no value."""
    step = Fraction(1, answer.denominator) if abs(answer) < 1 else Fraction(1)
    for distance in range(1, _FARTHEST + 1):
        yield from (Operation(operator, answer, distance * step) for operator in "+-")


def find_distractors(
    truth: Expression, solution: Solution, rivals: list[Fraction], wanted: int
) -> list[dict[str, Any]]:
    """`wanted` wrong answers that differ from each other and look like the right one: its sign, no more decimals."""
    answer, reading = evaluate(truth), solution.reading
    signed = answer < 0 or expect(reading.text, reading.quantities).signed
    places = decimal_places(answer)
    if places:
        places = max(places, 2)

    def looks_right(value: Fraction) -> bool:
        return (value > 0 or signed) and (places is None or (value * 10**places).denominator == 1)

    likely = chain(
        (candidate.expression for candidate in solution.candidates),
        _negatives(truth, solution),
        (expression for _, expression in slips(truth, reading.quantities)),
    )
    # Two choices must still differ when a worksheet shows them to two decimal places.
    scale = 100 if abs(answer) >= 1 else 100 * answer.denominator
    seen = {round(value * scale) for value in (answer, *rivals)}
    found: list[dict[str, Any]] = []
    for expression in chain(likely, _near_misses(answer)):
        if len(found) == wanted:
            break
        try:
            value = evaluate(expression)
        except UndefinedError:
            continue
        near = abs(value) <= _FARTHEST * max(abs(answer), Fraction(10))
        if near and looks_right(value) and round(value * scale) not in seen:
            seen.add(round(value * scale))
            # 0.33 is not 1/3, but a pupil who chose it would be right.
            if not check_attempt(plain_number(value), answer, [])["correct"]:
                found.append({"answer": plain_number(value), "expression": format_expression(expression)})
    return found


def plain_number(value: Fraction) -> int | float:
    """A value as JSON holds it: `15`, not `15.0`."""
    return value.numerator if value.denominator == 1 else float(value)
