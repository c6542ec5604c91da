"""Rewrite a gold equation into a training target: the text's own quantities, in one canonical order."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import permutations
from typing import Any, NamedTuple

from chalkwork.tokenization.expressions import (
    Expression,
    Operation,
    UndefinedError,
    decimal_places,
    evaluate,
    format_number,
    from_prefix,
    leaves,
    same_answer,
    to_prefix,
)
from chalkwork.tokenization.quantities import Quantity

_ZERO, _ONE, _HUNDRED, _HUNDREDTH = Fraction(0), Fraction(1), Fraction(100), Fraction(1, 100)
_WRITTEN_FRACTION = re.compile(r"(\d+)\)?\s*/\s*\(?(\d+)")
_WRITTEN_WITH_SCALE = re.compile(r"(\d+(?:\.\d+)?)\s*[^\d\s.,/]+")


class _Chain(NamedTuple):
    """A run of one operator and its inverse, in which the terms may stand in any order."""

    operator: str
    inverse: str
    identity: Fraction


_SUM, _PRODUCT = _Chain("+", "-", _ZERO), _Chain("*", "/", _ONE)
_CHAINS = {"+": _SUM, "-": _SUM, "*": _PRODUCT, "/": _PRODUCT}
# Whether a term is subtracted (or divided by), and the term.
_Term = tuple[bool, Expression]
_SortKey = tuple[Any, ...]


def _flatten(node: Expression, chain: _Chain, inverted: bool = False) -> list[_Term]:
    if isinstance(node, Operation) and _CHAINS.get(node.operator) is chain:
        flipped = inverted != (node.operator == chain.inverse)
        return _flatten(node.left, chain, inverted) + _flatten(node.right, chain, flipped)
    return [(inverted, node)]


def _rebuild(terms: list[_Term], chain: _Chain) -> Expression:
    """A left-deep tree with the inverted terms last, led by 0 or 1 if there are no others."""
    terms = sorted(terms, key=lambda term: term[0])
    tree = terms.pop(0)[1] if terms and not terms[0][0] else chain.identity
    for inverted, node in terms:
        tree = Operation(chain.inverse if inverted else chain.operator, tree, node)
    return tree


def _merge_pairs(terms: list[_Term], merge: Callable[[_Term, _Term], Expression | None]) -> list[_Term]:
    """Replace each pair of terms that `merge` can say in one, neighbours first."""
    for first, second in sorted(permutations(range(len(terms)), 2), key=lambda pair: abs(pair[1] - pair[0] - 0.5)):
        if (merged := merge(terms[first], terms[second])) is not None:
            rest = [term for index, term in enumerate(terms) if index not in (first, second)]
            return [(terms[first][0], merged), *_merge_pairs(rest, merge)]
    return terms


class _Text:
    """The numbers that one problem offers, and the rewrites that lead to them."""

    def __init__(self, quantities: Sequence[Quantity], constants: Collection[Fraction] | None) -> None:
        self.quantities, self.constants = quantities, constants
        # Hashing a pair of integers is several times as fast as hashing a Fraction.
        self.starts = {quantity.value.as_integer_ratio(): quantity.start for quantity in reversed(quantities)}
        # Only these are taken apart in equations: "3/4", "25%", "half", "1.2 million".
        self.parts = [
            quantity
            for quantity in quantities
            if quantity.kind in ("fraction", "percent") or (quantity.kind == "word" and quantity.value.denominator > 1)
        ]
        self.scaled = [
            (Fraction(match[1]), quantity.value)
            for quantity in quantities
            if quantity.kind != "percent" and (match := _WRITTEN_WITH_SCALE.fullmatch(quantity.text))
        ]

    def has(self, value: Fraction) -> bool:
        return value.as_integer_ratio() in self.starts

    def allows(self, value: Fraction) -> bool:
        return self.has(value) or self.constants is None or value in self.constants

    def has_part(self, value: Fraction, kind: str | None = None) -> bool:
        return any(part.value == value and kind in (None, part.kind) for part in self.parts)

    def spells(self, top: Fraction, bottom: Fraction) -> bool:
        """Whether the text has this very fraction, unreduced."""
        matches = (_WRITTEN_FRACTION.search(part.text) for part in self.parts)
        return any(match and (int(match[1]), int(match[2])) == (top, bottom) for match in matches)

    def as_part(self, value: Fraction) -> Expression | None:
        """0.25 as the text's 25%, and 0.75 or 1.25 as what is left of the whole or has grown from it."""
        if self.has_part(value):
            return value
        if value.denominator > 1 and value > 0 and self.allows(_ONE) and self.has_part(abs(value - 1)):
            return Operation("+" if value > 1 else "-", _ONE, abs(value - 1))
        return None

    def as_percent(self, node: Expression) -> Expression | None:
        """`node / 100` in the text's percents, for a node such as 25, 75 or 100 - 25."""
        if not isinstance(node, Operation):
            return None if self.has(node) and not self.has_part(node / 100) else self.as_part(node / 100)
        terms = _flatten(node, _SUM)
        scaled = [(inverted, term / 100) for inverted, term in terms if isinstance(term, Fraction)]
        if len(scaled) == len(terms) and all(value == 1 or self.has_part(value, "percent") for _, value in scaled):
            return _rebuild(list(scaled), _SUM) if self.allows(_ONE) else None
        return None

    def merge_factors(self, first: _Term, second: _Term) -> Expression | None:
        """3 / 4, 25 / 100, 25 * 0.01 or 1.2 * 1000000 as one quantity."""
        (top_inverted, top), (bottom_inverted, bottom) = first, second
        if isinstance(bottom, Operation) or bottom == 0:
            return None
        divides = top_inverted != bottom_inverted
        if isinstance(top, Fraction) and divides and self.spells(top, bottom) and self.has_part(top / bottom):
            return top / bottom
        if self.has(bottom) and all(map(self.has, leaves(top))):
            return None
        if bottom == (_HUNDRED if divides else _HUNDREDTH) and any(part.kind == "percent" for part in self.parts):
            return self.as_percent(top)
        if isinstance(top, Operation):
            return None
        if not divides:
            return top * bottom if (top, top * bottom) in self.scaled else None
        # 6 / 12 is no sign of "half", and with "a third" in the text, 2 / 3 is a complement only if 2 is not there.
        value = top / bottom
        if value.as_integer_ratio() != (top, bottom) or bottom == 1:
            return None
        return self.as_part(value) if self.has_part(value) or not (self.has(top) or self.has(bottom)) else None

    def merge_addends(self, first: _Term, second: _Term) -> Expression | None:
        """2 + 1 / 2 as the mixed number 2 1/2."""
        (whole_inverted, whole), (part_inverted, part) = first, second
        if whole_inverted != part_inverted or isinstance(whole, Operation) or whole.denominator > 1 or whole < 1:
            return None
        if isinstance(part, Operation):
            if part.operator != "/" or isinstance(part.left, Operation) or isinstance(part.right, Operation):
                return None
            part = part.left / part.right if part.right else _ZERO
        if 0 < part < 1 and self.has_part(whole + part) and not (self.has(whole) and self.has(part)):
            return whole + part
        return None

    def ground_leaf(self, leaf: Fraction, is_divisor: bool) -> Expression:
        """The best way to say a number, from the most telling to the last resort; itself if there is none."""
        if self.has(leaf) or leaf in (0, 1):
            return leaf
        if is_divisor and leaf > 1 and self.has_part(1 / leaf):
            return Operation("/", _ONE, 1 / leaf)
        if (part := self.as_part(leaf)) is not None:
            return part
        if self.constants is not None and leaf in self.constants:
            return leaf
        if leaf < 0 or self.has(-leaf):
            return Operation("-", _ZERO, -leaf if self.has(-leaf) else self.ground_leaf(-leaf, is_divisor))
        if leaf != 100 and self.has_part(leaf / 100, "percent") and self.allows(_HUNDRED):
            return Operation("*", leaf / 100, _HUNDRED)
        for written, value in self.scaled:
            if written == leaf and value and self.allows(value / leaf):
                return Operation("/", value, value / leaf)
        # "25 cents" as 0.25 dollars, and "$1.50" as 150 cents.
        if leaf.denominator > 1 and self.has(leaf * 100) and self.allows(_HUNDRED):
            return Operation("/", leaf * 100, _HUNDRED)
        if self.allows(leaf):
            return leaf
        if self.allows(1 / leaf):
            return Operation("/", _ONE, 1 / leaf)
        if leaf % 100 and self.has(leaf / 100) and self.allows(_HUNDRED):
            return Operation("*", leaf / 100, _HUNDRED)
        return leaf

    def ground(self, node: Expression, is_divisor: bool = False) -> Expression:
        """The same value, leaning on the text wherever it can."""
        if not isinstance(node, Operation):
            return self.ground_leaf(node, is_divisor)
        chain = _CHAINS.get(node.operator)
        if chain is None:
            return Operation(node.operator, self.ground(node.left), self.ground(node.right))
        terms = _flatten(node, chain)
        if self.parts or self.scaled:
            terms = _merge_pairs(terms, self.merge_addends if chain is _SUM else self.merge_factors)
        grounded = [
            piece
            for inverted, term in terms
            for piece in _flatten(self.ground(term, inverted and chain is _PRODUCT), chain, inverted)
            if piece[1] != chain.identity or (self.has(chain.identity) and chain.identity in leaves(term))
        ]
        if chain is _SUM:
            return _rebuild(grounded, chain)
        if (False, _ZERO) in grounded and not self.has(_ZERO):
            return _ZERO
        # Signs move out of a product, where the sum above can absorb them: 9 + (0 - 2) * 3 is 9 - 2 * 3.
        negative = False
        for index, (inverted, term) in enumerate(grounded):
            if isinstance(term, Operation) and term.operator == "-" and term.left == 0:
                grounded[index], negative = (inverted, term.right), not negative
        product = _rebuild([term for term in grounded if term[1] != 1 or self.has(_ONE)], chain)
        return Operation("-", _ZERO, product) if negative else product

    def unround(self, expression: Expression) -> Expression:
        """Put the text's 2/3 back for 0.6666667 or 0.67, if that leaves the answer the same."""

        def exact(symbol: str | Fraction) -> str | Fraction:
            if isinstance(symbol, str) or self.has(symbol) or not (places := decimal_places(symbol)):
                return symbol
            values = (value for part in self.parts for value in (part.value, 1 - part.value, 1 + part.value))
            # A double's sixteenth digit is noise.
            return next((value for value in values if abs(value - symbol) * 10 ** min(places, 15) < 1), symbol)

        restored = from_prefix(map(exact, to_prefix(expression)))
        with suppress(UndefinedError):
            if restored != expression and same_answer(evaluate(restored), evaluate(expression)):
                return restored
        return expression

    def order(self, node: Expression) -> tuple[_SortKey, Expression]:
        """The canonical tree and its sort key: where its first quantity stands, then its shape to break ties."""
        if not isinstance(node, Operation):
            start = self.starts.get(node.as_integer_ratio())
            return ((math.inf, "", node) if start is None else (start, "")), node
        chain = _CHAINS.get(node.operator)
        if chain is None:
            operands = [(node.operator, *self.order(node.left)), (node.operator, *self.order(node.right))]
        else:
            terms = sorted((inverted, *self.order(term)) for inverted, term in _flatten(node, chain))
            operands = [(chain.inverse if inverted else chain.operator, key, term) for inverted, key, term in terms]
        _, key, tree = operands[0]
        for operator, term_key, term in operands[1:]:
            key, tree = (min(key[0], term_key[0]), operator, key, term_key), Operation(operator, tree, term)
        return key, tree


def express(
    expression: Expression, quantities: Sequence[Quantity], constants: Collection[Fraction] | None
) -> Expression:
    """The training target for a gold equation: the same value, with each leaf a quantity or a constant.

    Chains of `+ -` and of `* /` are put in the order of the text, so that equal trees are one target. A number
    that cannot be said raises `ValueError`, unless `constants` is `None`, which keeps it.

    >>> from chalkwork.tokenization import expressions, infix, quantities
    >>> found = quantities.find_quantities("A coat costs $80 and is 25% off. What does it cost now?")
    >>> expressions.format_expression(express(infix.parse("75 / 100 * 80"), found, [Fraction(1)]))
    '80 * (1 - 0.25)'
    """
    text = _Text(quantities, constants)
    if not all(map(text.has, leaves(expression))) or any(part.kind == "fraction" for part in text.parts):
        expression = text.ground(text.unround(expression) if text.parts else expression)
        for leaf in leaves(expression):
            if not text.allows(leaf):
                raise ValueError(
                    f"Expected every number of the equation to be in the text or a constant, found "
                    f"{format_number(leaf)}. Add it to the constants, or write it in terms of the text's numbers."
                )
    return text.order(expression)[1]
