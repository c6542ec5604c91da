"""From the beam's expressions to ranked answers, and the evidence that the best one is right."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeGuard

from chalkwork.pipelines.expectations import Expectation, expect
from chalkwork.tokenization.expressions import Expression, Operation, UndefinedError, decimal_places, evaluate, leaves
from chalkwork.tokenization.processing_mwp import Reading

# What is left of an implausible answer's probability: it comes first only where the beam has no real rival for it.
IMPLAUSIBLE = 1e-3
_SURE = 1e-4
_WIDEST_PREFERENCE = 30.0


@dataclass
class Candidate:
    """One value, with its likeliest expression and the summed probability of all that give it.

    `place` is that expression's among the beam's values, from 0. `preference` is the factor that its traits earn it.
    """

    value: Fraction
    expression: Expression
    flaw: str | None
    probability: float = 0.0
    place: int = 0
    preference: float = 1.0

    @property
    def plausible_probability(self) -> float:
        return self.probability * (IMPLAUSIBLE if self.flaw else 1.0)

    @property
    def weight(self) -> float:
        return self.plausible_probability * self.preference


class Solution(NamedTuple):
    """A problem's candidates, best first, and the `evidence` about the best that calibration weighs.

    A bare calculation has one candidate, which is certain, and no evidence.
    """

    reading: Reading
    candidates: list[Candidate]
    evidence: dict[str, float]

    def scores(self, calibration: Mapping[str, float] | None) -> list[float]:
        """The probability that each candidate is right. The rest share what the best leaves, and never pass it."""
        if not self.evidence:
            return [1.0] * len(self.candidates)
        best, *rest = self.candidates
        if calibration is None:
            score = best.probability * _sigmoid(self.evidence["answerable"])
        else:
            weighed = sum(calibration.get(name, 0.0) * value for name, value in self.evidence.items())
            score = _sigmoid(calibration["bias"] + weighed)
        others = sum(candidate.weight for candidate in rest)
        scale = min(score / best.weight, (1 - score) / max(others, _SURE))
        return [score, *(candidate.weight * scale for candidate in rest)]


def _sigmoid(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def _logit(probability: float) -> float:
    probability = min(max(probability, _SURE), 1 - _SURE)
    return math.log(probability / (1 - probability))


def pool(
    reading: Reading,
    beam: Iterable[tuple[Expression, float]],
    answerable_logit: float,
    preferences: Mapping[str, float] | None = None,
) -> Solution:
    """Pool `(expression, log-probability)` pairs, likeliest first, by value. Those with no value are dropped."""
    expectation = expect(reading.text, reading.quantities)
    by_value: dict[Fraction, Candidate] = {}
    for expression, log_prob in beam:
        try:
            value = evaluate(expression)
        except UndefinedError:
            continue
        # The model never sees the numbers, so it cannot tell a division that comes out even from one to be rounded.
        if expectation.rounding and value > 1 and value.denominator > 1 and _only_divides(expression, reading):
            expression = expression._replace(operator=expectation.rounding)
            value = evaluate(expression)
        candidate = by_value.setdefault(value, Candidate(value, expression, expectation.flaw(value), 0, len(by_value)))
        candidate.probability += math.exp(max(log_prob, -600.0))
    return rank(reading, list(by_value.values()), answerable_logit, preferences)


def rank(
    reading: Reading, candidates: list[Candidate], answerable_logit: float, preferences: Mapping[str, float] | None
) -> Solution:
    """Order candidates by their probability, their plausibility and the `preferences` for their traits."""
    if preferences:
        expectation = expect(reading.text, reading.quantities)
        logits = [
            sum(preferences.get(name, 0.0) * value for name, value in traits(one, reading, expectation).items())
            for one in candidates
        ]
        for candidate, logit in zip(candidates, logits, strict=True):
            candidate.preference = math.exp(max(logit - max(logits), -_WIDEST_PREFERENCE))
    candidates = sorted(candidates, key=lambda candidate: -candidate.weight)
    return Solution(reading, candidates, _evidence(reading, candidates, answerable_logit) if candidates else {})


def traits(candidate: Candidate, reading: Reading, expectation: Expectation) -> dict[str, float]:
    """What the decoder cannot see, since it never sees a number. Setters choose numbers that come out even.

    Saved preferences name these, so a name keeps its meaning for good.
    """
    value, places = candidate.value, decimal_places(candidate.value)
    given = [quantity.value for quantity in reading.quantities]
    is_amount, has_fractions = not expectation.share, any(one.kind == "fraction" for one in reading.quantities)
    return _use_of_quantities(candidate, given) | {
        "fractional": is_amount and value.denominator > 1,
        "uneven": is_amount and value.denominator > 1 and all(one.denominator == 1 for one in given),
        "long_decimal": places is not None and places > 2 + expectation.share,
        "endless_amount": is_amount and places is None and not has_fractions,
        "endless_from_fractions": is_amount and places is None and has_fractions,
        "large_denominator": places is None and value.denominator > 100,
        "share_over_one": expectation.share and value > 1,
        "amount_under_one": is_amount and value < 1,
        "zero": value == 0,
        "given": value in given,
        "log_excess": math.log(max(1.0, float(min(abs(value) / max([Fraction(1), *given]), Fraction(10**6))))),
    }


def _use_of_quantities(candidate: Candidate, given: list[Fraction]) -> dict[str, float]:
    used = leaves(candidate.expression)
    return {
        "operators": len(used) - 1,
        "unused_quantities": sum(value not in used and value != 1 for value in given),
        "reused_quantities": sum(max(0, used.count(value) - given.count(value)) for value in set(given)),
        "constants": sum(value not in given for value in used),
    }


def _only_divides(expression: Expression, reading: Reading) -> TypeGuard[Operation]:
    """Whether it divides the text's only two quantities. In longer sums a remainder is more often a sign of a slip."""
    given = [quantity.value for quantity in reading.quantities if quantity.value != 1]
    is_division = isinstance(expression, Operation) and expression.operator == "/"
    return is_division and len(given) == 2 and sorted(leaves(expression)) == sorted(given)


def _evidence(reading: Reading, candidates: list[Candidate], answerable_logit: float) -> dict[str, float]:
    """Saved calibrations name these, so a name keeps its meaning for good."""
    best = candidates[0]
    given = [quantity.value for quantity in reading.quantities]
    set_aside = sum(candidate.probability - candidate.plausible_probability for candidate in candidates)
    return {
        "probability": _logit(best.probability),
        "plausible_probability": _logit(best.plausible_probability / max(1 - set_aside, _SURE)),
        "share_of_weight": _logit(best.weight / sum(candidate.weight for candidate in candidates)),
        "answerable": min(max(answerable_logit, _logit(0)), _logit(1)),
        **_use_of_quantities(best, given),
        "log_tokens": math.log(len(reading.inputs["input_ids"])),
        "implausible": best.flaw is not None,
        "endless": decimal_places(best.value) is None and all(one.kind != "fraction" for one in reading.quantities),
        "uneven": best.value.denominator > 1 and all(value.denominator == 1 for value in given),
    }
