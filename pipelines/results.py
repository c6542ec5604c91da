"""A solved problem as the plain JSON that callers get."""

from collections.abc import Mapping
from typing import Any

from chalkwork.pipelines.answers import read_answer, read_key
from chalkwork.pipelines.attempts import check_attempt
from chalkwork.pipelines.candidates import Solution
from chalkwork.pipelines.distractors import RIVAL_SCORE, find_distractors, plain_number
from chalkwork.tokenization.expressions import Expression, format_expression, steps
from chalkwork.tokenization.language import detect_language
from chalkwork.tokenization.processing_mwp import MAX_CHARACTERS

_REASONS = {
    "no_candidate": "Every expression that the solver found divides by zero or is too large.",
    "unanswerable": "This does not look like a problem that arithmetic on its numbers can answer.",
    "not_whole": "The question asks for a count, but the best answer found is not a whole number.",
    "negative": "The best answer found is negative, which does not fit the question.",
    "low_score": "The solver is not sure enough of its best answer.",
}


def _decline(solution: Solution, score: float, min_score: float) -> str | None:
    if solution.reading.refusal:
        return solution.reading.refusal.code
    if not solution.candidates:
        return "no_candidate"
    flaw = solution.candidates[0].flaw
    if min_score == 0 or (score >= min_score and not flaw):
        return None
    return "unanswerable" if solution.evidence["answerable"] < 0 else flaw or "low_score"


def describe(
    solution: Solution, item: Mapping[str, Any], calibration: Mapping[str, float] | None, min_score: float
) -> dict[str, Any]:
    """The result for one `item`, which may hold an `attempt`, a `key` and a number of `distractors`."""
    reading, scores = solution.reading, solution.scores(calibration)
    score = scores[0] if scores else 0.0
    code = _decline(solution, score, min_score)
    best = None if code else solution.candidates[0]
    result = {
        "answer": best and plain_number(best.value),
        "exact": best and str(best.value),
        "expression": best and format_expression(best.expression),
        "steps": steps(best.expression) if best else [],
        "score": score,
        "candidates": [
            {"answer": plain_number(one.value), "expression": format_expression(one.expression), "score": its_score}
            for one, its_score in zip(solution.candidates, scores, strict=True)
        ],
        "quantities": [
            {"text": quantity.text, "value": float(quantity.value), "start": quantity.start, "end": quantity.end}
            for quantity in reading.quantities
        ],
        "reason": code and str(reading.refusal or _REASONS[code]),
        "reason_code": code,
    }
    if item.get("attempt") is not None or item.get("distractors"):
        result |= _for_teachers(solution, scores, best.expression if best else None, item)
    return result


def _for_teachers(
    solution: Solution, scores: list[float], truth: Expression | None, item: Mapping[str, Any]
) -> dict[str, Any]:
    rivals = [one for one, score in zip(solution.candidates[1:], scores[1:], strict=True) if score >= RIVAL_SCORE]
    key, attempt, quantities = item.get("key"), item.get("attempt"), solution.reading.quantities
    unknown, in_percent = "unsure", False
    # A blank cell reaches here as "" from a CSV reader and as NaN from pandas.
    if key is not None and str(key).strip() not in ("", "nan"):
        try:
            truth, rivals, in_percent = read_key(key), [], read_answer(key).result.is_percent
        except ValueError:
            truth, unknown = None, "unreadable_key"
    extras: dict[str, Any] = {}
    if attempt is not None:
        language = detect_language(solution.reading.text[:MAX_CHARACTERS]) or "en"
        check = check_attempt(attempt, truth, quantities, language, in_percent)
        if truth is None or (
            check["correct"] is False
            and any(check_attempt(attempt, one.value, quantities)["correct"] for one in rivals)
        ):
            check = {"correct": None, "code": unknown, "hint": None}
        extras["check"] = check
    if wanted := item.get("distractors"):
        values = [one.value for one in rivals]
        extras["distractors"] = [] if truth is None else find_distractors(truth, solution, values, wanted)
    return extras
