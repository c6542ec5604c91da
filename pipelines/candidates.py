"""From the beam's expressions to ranked answers, and the evidence that the best one is right."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, TypeGuard

from chalkwork.pipelines.expectations import expect
from chalkwork.tokenization.expressions import Expression, Operation, UndefinedError, evaluate, leaves
from chalkwork.tokenization.processing_mwp import Reading

# What is left of an implausible answer's probability: it comes first only where the beam has no real rival for it.
IMPLAUSIBLE = 1e-3
_SURE = 1e-4


@dataclass
class Candidate:
    """One value, with its likeliest expression and the summed probability of all that give it."""

    value: Fraction
    expression: Expression
    flaw: str | None
    probability: float = 0.0

    @property
    def weight(self) -> float:
        return self.probability * (IMPLAUSIBLE if self.flaw else 1.0)


class Solution(NamedTuple):
    """A problem's candidates, best first, and the `evidence` about the best that calibration weighs."""

    reading: Reading
    candidates: list[Candidate]
    evidence: dict[str, float]

    def scores(self, calibration: Mapping[str, float] | None) -> list[float]:
        """The probability that each candidate is right. The rest share what the best leaves, and never pass it."""
        if not self.candidates:
            return []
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


def pool(reading: Reading, beam: Iterable[tuple[Expression, float]], answerable_logit: float) -> Solution:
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
        candidate = by_value.setdefault(value, Candidate(value, expression, expectation.flaw(value)))
        candidate.probability += math.exp(max(log_prob, -600.0))
    candidates = sorted(by_value.values(), key=lambda candidate: -candidate.weight)
    return Solution(reading, candidates, _evidence(reading, candidates, answerable_logit) if candidates else {})


def _only_divides(expression: Expression, reading: Reading) -> TypeGuard[Operation]:
    """Whether it divides the text's only two quantities. In longer sums a remainder is more often a sign of a slip."""
    given = [quantity.value for quantity in reading.quantities if quantity.value != 1]
    is_division = isinstance(expression, Operation) and expression.operator == "/"
    return is_division and len(given) == 2 and sorted(leaves(expression)) == sorted(given)


def _evidence(reading: Reading, candidates: list[Candidate], answerable_logit: float) -> dict[str, float]:
    """Saved calibrations name these, so a name keeps its meaning for good."""
    best = candidates[0]
    used, given = leaves(best.expression), [quantity.value for quantity in reading.quantities]
    set_aside = sum(candidate.probability - candidate.weight for candidate in candidates)
    return {
        "probability": _logit(best.probability),
        "plausible_probability": _logit(best.weight / max(1 - set_aside, _SURE)),
        "answerable": min(max(answerable_logit, _logit(0)), _logit(1)),
        "operators": len(used) - 1,
        "unused_quantities": sum(value not in used and value != 1 for value in given),
        "reused_quantities": sum(max(0, used.count(value) - given.count(value)) for value in set(given)),
        "constants": sum(value not in given for value in used),
        "log_tokens": math.log(len(reading.inputs["input_ids"])),
        "implausible": best.flaw is not None,
        "uneven": best.value.denominator > 1 and all(value.denominator == 1 for value in given),
    }
