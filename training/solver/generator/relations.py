"""Relations between a story's variables, and the shortest way from the told ones to the others."""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from chalkwork.tokenization.expressions import Expression, Operation

from .templates import WordingError

type Number = int | Fraction
type Formula = str | Number | tuple[str, Formula, Formula]
"""A variable's name, a constant, or (operator, left, right)."""

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Mod: "mod"}
_INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*"}


def parse_formula(text: str) -> Formula:
    """
    >>> parse_formula("ceil(a / b) + 2")
    ('+', ('ceil', 'a', 'b'), 2)
    """
    problem = WordingError(f"expected variables and numbers joined by + - * / mod, floor(/) or ceil(/), found {text!r}")

    def convert(node: ast.expr) -> Formula:
        match node:
            case ast.Name(id=name):
                return name.removeprefix("_")
            case ast.Constant(value=int() | float() as value):
                return value if isinstance(value, int) else Fraction(str(value))
            case ast.BinOp(left=left, op=operator, right=right) if type(operator) in _OPERATORS:
                return _OPERATORS[type(operator)], convert(left), convert(right)
            case ast.Call(
                func=ast.Name(id="_floor" | "_ceil" as name), args=[ast.BinOp(left=left, op=ast.Div(), right=right)]
            ):
                return name.removeprefix("_"), convert(left), convert(right)
        raise problem

    # The underscore lets a variable be called `class` or `pass`.
    source = re.sub(r"\b[A-Za-z_]\w*", lambda word: "%" if word[0] == "mod" else f"_{word[0]}", text)
    try:
        return convert(ast.parse(source.strip(), mode="eval").body)
    except SyntaxError:
        raise problem from None


def leaves(formula: Formula) -> list[str | Number]:
    """The variables and constants from left to right: one more than there are operators."""
    return leaves(formula[1]) + leaves(formula[2]) if isinstance(formula, tuple) else [formula]


def variables_in(formula: Formula) -> list[str]:
    return [leaf for leaf in leaves(formula) if isinstance(leaf, str)]


def substitute(formula: Formula, formulas: Mapping[str, Formula]) -> Formula:
    if isinstance(formula, tuple):
        return formula[0], substitute(formula[1], formulas), substitute(formula[2], formulas)
    return formulas[formula] if isinstance(formula, str) else formula


def to_expression(formula: Formula, values: Mapping[str, Number]) -> Expression:
    if isinstance(formula, tuple):
        return Operation(formula[0], to_expression(formula[1], values), to_expression(formula[2], values))
    return Fraction(values[formula] if isinstance(formula, str) else formula)


@dataclass(frozen=True)
class Rule:
    """A way to compute `result` from `inputs`."""

    result: str
    formula: Formula
    inputs: list[str]
    operators: int


def rules_of(name: str, formula: Formula) -> list[Rule]:
    """The relation `name = formula`, as written and solved for each variable that stands in it once."""
    names = variables_in(formula)
    solved = [(name, formula), *((each, how) for each, how in _isolate(formula, name) if names.count(each) == 1)]
    return [Rule(result, how, variables_in(how), len(leaves(how)) - 1) for result, how in solved]


def _isolate(side: Formula, other: Formula) -> Iterator[tuple[str, Formula]]:
    if isinstance(side, str):
        yield side, other
    elif isinstance(side, tuple) and side[0] in _INVERSE:
        operator, left, right = side
        yield from _isolate(left, (_INVERSE[operator], other, right))
        yield from _isolate(right, (_INVERSE[operator], other, left) if operator in "+*" else (operator, left, other))


def derive(rules: Sequence[Rule], told: frozenset[str]) -> dict[str, Formula]:
    """The formula with the fewest operators for every variable that follows from the told ones.

    >>> derive(rules_of("left", ("-", "had", "gone")), frozenset({"had", "left"}))["gone"]
    ('-', 'had', 'left')
    """
    formulas: dict[str, Formula] = {name: name for name in told}
    costs = dict.fromkeys(told, 0)
    pending = [rule for rule in rules if rule.result not in told]
    improved = True
    while improved:
        improved = False
        for rule in pending:
            cost = rule.operators
            for name in rule.inputs:
                if name not in costs:
                    break
                cost += costs[name]
            else:
                if cost < costs.get(rule.result, cost + 1):
                    costs[rule.result], formulas[rule.result] = cost, substitute(rule.formula, formulas)
                    improved = True
    return formulas
