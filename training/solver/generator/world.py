"""A scenario's `state`: variables that are drawn or computed, in order."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, floor
from random import Random

from chalkwork.tokenization.expressions import apply

from .relations import Formula, Number, Rule, parse_formula, rules_of, variables_in
from .templates import WordingError, draw

_LITERAL = re.compile(r"(?:(\d+) )?(\d+/[1-9]\d*|\d+(?:\.\d+)?)(%?)")


@dataclass(frozen=True)
class Range:
    low: Formula
    high: Formula
    scale: int
    """1 for whole numbers, 100 for two decimal places."""

    def sample(self, values: Mapping[str, Number], rng: Random) -> Number:
        low, high = ceil(compute(self.low, values) * self.scale), floor(compute(self.high, values) * self.scale)
        return _divide(low + int(rng.random() * (high - low + 1)), self.scale) if low <= high else 0


@dataclass(frozen=True)
class Listed:
    options: list[Number]
    spellings: dict[Number, str]

    def sample(self, values: Mapping[str, Number], rng: Random) -> Number:
        return draw(self.options, rng)


@dataclass(frozen=True)
class Relation:
    formula: Formula
    scale: int | None
    """What the result's denominator must divide, or None for any fraction."""

    def sample(self, values: Mapping[str, Number], rng: Random) -> Number:
        value = compute(self.formula, values)
        if value.denominator == 1:
            return value.numerator
        return value if self.scale is None or self.scale % value.denominator == 0 else 0


class World:
    """
    >>> World(["a = 3..3", "b = a * 2"]).sample(Random(0))
    {'a': 3, 'b': 6}
    """

    def __init__(self, lines: Iterable[str]) -> None:
        self.variables: dict[str, Range | Listed | Relation] = {}
        self.notations: dict[str, str] = {}
        """`%` for the variables that are percentages, and `/` for the fractions."""
        self.rules: list[Rule] = []
        for line in lines:
            match = re.fullmatch(r"([A-Za-z]\w*)\s*([=~])\s*(.+)", line)
            if not match:
                raise WordingError(f"expected `name = ...` or `name ~ ...` in state, found {line!r}")
            name, sign, definition = match.groups()
            if name in self.variables:
                raise WordingError(f"expected one line for each variable, found a second for {name!r}")
            self.variables[name] = self._define(name, sign, definition)

    def _define(self, name: str, sign: str, definition: str) -> Range | Listed | Relation:
        if ".." in definition:
            low, high = definition.split("..", 1)
            places = max(map(len, re.findall(r"\.(\d+)", f"{low} {high}")), default=0)
            return Range(self._formula(low), self._formula(high), 10**places)
        entries = [entry.strip() for entry in definition.split(",")]
        if len(entries) > 1 or (_LITERAL.fullmatch(definition) and not definition.isdigit()):
            if mark := re.search("[/%]", definition):
                self.notations[name] = mark[0]
            options = [_literal(entry) for entry in entries]
            return Listed(options, dict(zip(options, entries, strict=True)))
        formula = self._formula(definition)
        self.rules += rules_of(name, formula)
        if sign == "=":
            return Relation(formula, 1)
        notations = {self.notations.get(each, "") for each in variables_in(formula)}
        if notations in ({"/"}, {"%"}):
            self.notations[name] = notations.pop()
            return Relation(formula, None if self.notations[name] == "/" else 10_000)
        scales = [getattr(self.variables[each], "scale", None) or 1 for each in variables_in(formula)]
        return Relation(formula, max([100, *scales]))

    def _formula(self, text: str) -> Formula:
        formula = parse_formula(text)
        for name in variables_in(formula):
            if name not in self.variables:
                raise WordingError(f"expected an earlier variable in {text.strip()!r}, found {name!r}")
        return formula

    def sample(self, rng: Random, tries: int = 300) -> dict[str, Number] | None:
        """Values that are all positive and fit their relations, or None if no try gave any."""
        for _ in range(tries):
            values: dict[str, Number] = {}
            for name, variable in self.variables.items():
                try:
                    value = variable.sample(values, rng)
                except ZeroDivisionError:
                    break
                if value.numerator <= 0:
                    break
                values[name] = value
            else:
                return values
        return None

    def determines(self, told: Iterable[str], target: str) -> bool:
        """Whether the told values fix the target by any means, simultaneous equations included.

        They do when the target's gradient, over the drawn variables, lies in the span of theirs.
        """
        basis: list[list[float]] = []
        for name in (*sorted(told), target):
            rest = self._gradients[name]
            for unit in basis:
                overlap = sum(a * b for a, b in zip(rest, unit, strict=True))
                rest = [a - overlap * b for a, b in zip(rest, unit, strict=True)]
            length = sum(a * a for a in rest) ** 0.5
            if independent := length > 1e-7:
                basis.append([a / length for a in rest])
        return not independent

    @cached_property
    def _gradients(self) -> dict[str, list[float]]:
        """Complex-step derivatives at an arbitrary point."""
        rng, step = Random(0), 1e-20
        drawn = {name: 1 + rng.random() for name, each in self.variables.items() if not isinstance(each, Relation)}
        gradients: dict[str, list[float]] = {name: [] for name in self.variables}
        for moved in drawn:
            point: dict[str, complex] = {**drawn, moved: complex(drawn[moved], step)}
            for name, variable in self.variables.items():
                if isinstance(variable, Relation):
                    point[name] = _smooth(variable.formula, point)
                gradients[name].append(point[name].imag / step)
        return gradients


def compute(formula: Formula, values: Mapping[str, Number]) -> Number:
    """A formula's value. Whole numbers stay `int`, which is many times as fast as `Fraction`."""
    if isinstance(formula, str):
        return values[formula]
    if not isinstance(formula, tuple):
        return formula
    operator, left, right = formula[0], compute(formula[1], values), compute(formula[2], values)
    match operator:
        case "+":
            return left + right
        case "-":
            return left - right
        case "*":
            return left * right
        case "/":
            return _divide(left, right)
    return apply(operator, Fraction(left), Fraction(right))


def _divide(left: Number, right: Number) -> Number:
    return Fraction(left, right) if left % right else left // right


def _smooth(formula: Formula, point: Mapping[str, complex]) -> complex:
    """`compute`, with a smooth curve in place of rounding so that it has a derivative."""
    if not isinstance(formula, tuple):
        return point[formula] if isinstance(formula, str) else float(formula)
    left, right = _smooth(formula[1], point), _smooth(formula[2], point)
    ratio = left / right if right else 0
    rounded = ratio + 1 / (3 + ratio * ratio)
    results = {"+": left + right, "-": left - right, "*": left * right, "/": ratio, "mod": left - right * rounded}
    return results.get(formula[0], rounded)


def _literal(text: str) -> Number:
    match = _LITERAL.fullmatch(text)
    if not match:
        raise WordingError(f"expected a list of numbers such as 3, 0.5, 2/3 or 10%, found {text!r} in it")
    return _divide(int(match[1] or 0) + Fraction(match[2]), 100 if match[3] else 1)
