"""Check a pupil's attempt against a solution, and name the likely slip without giving the answer away."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import chain, combinations
from typing import Any

from chalkwork.pipelines.answers import Answer, Written, read_answer
from chalkwork.pipelines.hints import HINTS
from chalkwork.tokenization.expressions import Expression, Operation, UndefinedError, decimal_places, evaluate, leaves
from chalkwork.tokenization.quantities import Quantity

_CONFUSED_WITH = {"+": "-*/", "-": "+*/", "*": "+/-", "/": "*-+", "^": "*", "floor": "*-+", "ceil": "*-+", "mod": "/-"}
_Change = Callable[[Expression], Sequence[Expression]]


def _anywhere(node: Expression, change: _Change) -> Iterator[Expression]:
    """Every tree that differs by one change, those nearest the last step first."""
    yield from change(node)
    if isinstance(node, Operation):
        yield from (node._replace(left=left) for left in _anywhere(node.left, change))
        yield from (node._replace(right=right) for right in _anywhere(node.right, change))


def _swapping(operators: Mapping[str, Sequence[str]]) -> _Change:
    return lambda node: (
        [node._replace(operator=other) for other in operators.get(node.operator, ())]
        if isinstance(node, Operation)
        else []
    )


def _reverse(node: Expression) -> list[Expression]:
    return [Operation(node.operator, node.right, node.left)] if isinstance(node, Operation) else []


def _skip(node: Expression) -> list[Expression]:
    return [node.left, node.right] if isinstance(node, Operation) else []


def _miscalculate(node: Expression) -> list[Expression]:
    """Column arithmetic that never carries, or that takes the smaller digit from the larger."""
    if not isinstance(node, Operation) or node.operator not in "+-":
        return []
    left, right = evaluate(node.left), evaluate(node.right)
    if min(left, right) < 0 or left.denominator > 1 or right.denominator > 1:
        return []
    width = len(str(max(left, right)))
    columns = zip(map(int, str(left).zfill(width)), map(int, str(right).zfill(width)), strict=True)
    digits = "".join(str((a + b) % 10 if node.operator == "+" else abs(a - b)) for a, b in columns)
    return [Fraction(digits)] if width > 1 else []


def _near_misses(truth: Fraction) -> list[Expression]:
    """Off by one in a column, or with the decimal point one place out."""
    places = decimal_places(truth)
    if places is None:
        return []
    columns = [Fraction(10) ** power for power in range(-places, 4)]
    errors = [column for column in columns if column == columns[0] or column <= abs(truth)]
    shifted = [truth * 10, truth / 10] if places or truth % 10 == 0 else []
    return [*(truth + sign * error for error in errors for sign in (1, -1)), *shifted]


def _with_working(solution: Expression, given: Sequence[Fraction]) -> Expression:
    """A bare key as the single operation on the problem's numbers that gives it, if there is just one."""
    if isinstance(solution, Operation) or solution in given:
        return solution
    pairs = [(max(pair), min(pair)) for pair in combinations(given, 2) if all(pair)]
    trees = {Operation(operator, *pair) for pair in pairs for operator in "+-*/"}
    fitting = []
    for tree in trees:
        with suppress(UndefinedError):
            fitting += [tree] if evaluate(tree) == solution else []
    return fitting[0] if len(fitting) == 1 else solution


def slips(solution: Expression, quantities: Sequence[Quantity]) -> Iterator[tuple[str, Expression]]:
    """Wrong solutions that are one slip away, each with its code: likeliest first, and one for each value.

    Every one has a value, which may be negative or fractional. An "arithmetic" slip holds a miscalculated number.

    >>> from chalkwork.pipelines.answers import read_key
    >>> from chalkwork.tokenization.expressions import format_expression
    >>> [(code, format_expression(tree)) for code, tree in slips(read_key("24 - 9"), [])][:3]
    [('reversed_order', '9 - 24'), ('wrong_operation', '24 + 9'), ('wrong_operation', '24 * 9')]
    """
    given = [quantity.value for quantity in quantities]
    truth, solution = evaluate(solution), _with_working(solution, given)
    used = leaves(solution)
    # Without working there is no telling which numbers are spare.
    spare = [value for value in given if value not in used] if isinstance(solution, Operation) else []
    candidates = {
        "missed_rounding": _anywhere(solution, _swapping({"floor": ["/"], "ceil": ["/"]})),
        "wrong_rounding": _anywhere(
            solution, _swapping({"floor": ["ceil"], "ceil": ["floor"], "/": ["floor", "ceil"]})
        ),
        "reversed_order": _anywhere(solution, _reverse),
        "wrong_operation": chain(
            _anywhere(solution, _swapping(_CONFUSED_WITH)),
            _anywhere(solution, _swapping({"floor": ["mod"], "ceil": ["mod"], "mod": ["floor"]})),
        ),
        "missing_step": _anywhere(solution, _skip),
        "irrelevant_number": chain(
            _anywhere(solution, lambda node: [] if isinstance(node, Operation) else spare),
            (Operation(operator, solution, value) for operator in "+-*/" for value in spare),
        ),
        "arithmetic": chain(_anywhere(solution, _miscalculate), _near_misses(truth)),
    }
    seen = {truth}
    for code, trees in candidates.items():
        for tree in trees:
            try:
                value = evaluate(tree)
            except UndefinedError:
                continue
            if value not in seen:
                seen.add(value)
                yield code, tree


def _is_right(answer: Answer, truth: Fraction, given: Sequence[Fraction]) -> bool:
    if not answer.is_sound:
        return False
    # "9 + 15 = 24" answers with the number that fills the gap.
    brought_in = [leaf for leaf in leaves(answer.working) if leaf not in given]
    return answer.result.means(truth) or (brought_in == [truth] and answer.result.expression in given)


def _diagnose(answer: Answer, solution: Expression, quantities: Sequence[Quantity]) -> str:
    truth, result = evaluate(solution), answer.result
    if not answer.is_sound:
        # The stated result is not what the working gives, so judge the plan by itself.
        result = Written(answer.working, evaluate(answer.working), 0, False)
        if result.means(truth):
            return "arithmetic"
    elif isinstance(result.expression, Fraction) and truth.denominator > 1:
        unit = Fraction(1, 10 ** (result.places + 2 * result.is_percent))
        if result.value % unit == 0 and abs(result.value - truth) < unit and truth % unit:
            return "wrong_rounding"
    shows_working = isinstance(answer.working, Operation)
    codes = [code for code, tree in slips(solution, quantities) if result.means(evaluate(tree))]
    # Working that is calculated correctly cannot be an arithmetic slip, however near it lands.
    if codes and not (codes[0] == "arithmetic" and shows_working):
        return codes[0]
    if not answer.is_sound:
        return "arithmetic"
    if shows_working and isinstance(solution, Operation):
        used, needed = sorted(leaves(answer.working)), sorted(leaves(solution))
        if any(quantity.value in used and quantity.value not in needed for quantity in quantities):
            return "irrelevant_number"
        if set(used) < set(needed):
            return "missing_step"
        if used == needed:
            return "wrong_operation"
    return "wrong"


def _judge(
    attempt: str | int | float, solution: Expression | None, quantities: Sequence[Quantity], in_percent: bool
) -> str:
    given = [quantity.value for quantity in quantities]
    try:
        answer = read_answer(attempt, given)
    except ValueError:
        return "unsure" if solution is None else "unreadable"
    if solution is None:
        return "unsure"
    truth = evaluate(solution)
    lacks_the_unit = in_percent and not answer.result.is_percent and _is_right(answer, 100 * truth, given)
    return "correct" if lacks_the_unit or _is_right(answer, truth, given) else _diagnose(answer, solution, quantities)


def check_attempt(
    attempt: str | int | float,
    solution: Expression | None,
    quantities: Sequence[Quantity],
    language: str = "en",
    in_percent: bool = False,
) -> dict[str, Any]:
    """Mark an attempt. `correct` is `None` if it cannot be read, or if there is no `solution` to trust.

    With `in_percent`, a pupil who answers 25 for 25% has only left out the unit.

    >>> from chalkwork.pipelines.answers import read_key
    >>> check_attempt("She has fifteen left.", read_key("24 - 9"), [])
    {'correct': True, 'code': 'correct', 'hint': None}
    >>> check_attempt(33, read_key("24 - 9"), [])["code"]
    'wrong_operation'
    """
    code = _judge(attempt, solution, quantities, in_percent)
    correct = None if code in ("unsure", "unreadable") else code == "correct"
    return {"correct": correct, "code": code, "hint": HINTS[language].get(code)}
