"""Measuring a solver from raw text, through its pipeline."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

lazy from matplotlib.figure import Figure

from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.tokenization.expressions import count_operators, same_answer
from chalkwork.tokenization.infix import parse
from chalkwork.training.solver.problems import Problem

SCORE_BINS = 10
MOST_OPERATORS = 5


def is_right(answer: Any, problem: Problem) -> bool:
    return answer is not None and problem.answer is not None and same_answer(answer, problem.answer)


def predict(solver: MWPPipeline, problems: Sequence[Problem], **options: Any) -> list[dict[str, Any]]:
    """One record a problem. `outcome` is what the user gets; `best_is_right` is what `min_score=0` would give."""
    records = []
    for problem, result in zip(problems, solver([problem.question for problem in problems], **options), strict=True):
        best = result["candidates"][0] if result["candidates"] else {"answer": None, "expression": None}
        right = is_right(best["answer"], problem)
        records.append(
            {
                "id": problem.id,
                "question": problem.question,
                "gold_equation": problem.equation,
                "gold_answer": problem.answer,
                "best_expression": best["expression"],
                "best_answer": best["answer"],
                "best_is_right": right,
                "score": result["score"],
                "outcome": "declined" if result["reason_code"] else "right" if right else "wrong",
                "reason_code": result["reason_code"],
            }
        )
    return records


def accuracy(records: Sequence[dict[str, Any]]) -> float | None:
    """Answer accuracy with `min_score=0`, over the problems that have an answer."""
    marks = [record["best_is_right"] for record in records if record["gold_answer"] is not None]
    return fmean(marks) if marks else None


def score_test(solver: MWPPipeline, problems: Sequence[Problem]) -> dict[str, Any]:
    """Accuracy with `min_score=0` and its standard error, over the problems that have an answer.

    `decoder_accuracy` is the papers' measure: the beam's likeliest expression that has a value, with no ranking by the
    pipeline. `calculations` counts the problems that were bare calculations, which no model sees.
    """
    problems = [problem for problem in problems if problem.answer is not None]
    solutions = solver.outputs([problem.question for problem in problems])
    pairs = [(one.candidates, problem) for one, problem in zip(solutions, problems, strict=True) if one.candidates]
    count = max(1, len(problems))
    share = sum(is_right(candidates[0].value, problem) for candidates, problem in pairs) / count
    firsts = [(min(candidates, key=lambda one: one.place), problem) for candidates, problem in pairs]
    return {
        "problems": len(problems),
        "calculations": sum(bool(one.candidates) and not one.evidence for one in solutions),
        "accuracy": share,
        "accuracy_error": math.sqrt(share * (1 - share) / count),
        "decoder_accuracy": sum(is_right(first.value, problem) for first, problem in firsts) / count,
    }


def summarize(records: Sequence[dict[str, Any]]) -> dict[str, Any]:
    """Accuracy, the shares right, wrong and declined, accuracy by number of operators, and the reliability curve."""
    by_operators, by_score = defaultdict(list), defaultdict(list)
    for record in records:
        if record["gold_equation"]:
            by_operators[min(count_operators(parse(record["gold_equation"])), MOST_OPERATORS)].append(record)
        if record["best_answer"] is not None:
            by_score[min(int(record["score"] * SCORE_BINS), SCORE_BINS - 1)].append(record)
    curve = [
        {
            "problems": len(group),
            "score": fmean(record["score"] for record in group),
            "accuracy": fmean(record["best_is_right"] for record in group),
        }
        for _, group in sorted(by_score.items())
    ]
    gaps = sum(point["problems"] * abs(point["score"] - point["accuracy"]) for point in curve)
    return {
        "problems": len(records),
        "accuracy": accuracy(records),
        **{name: fmean(record["outcome"] == name for record in records) for name in ("right", "wrong", "declined")},
        "by_operators": {
            f"{count}{'+' * (count == MOST_OPERATORS)}": {"problems": len(group), "accuracy": accuracy(group)}
            for count, group in sorted(by_operators.items())
        },
        "calibration_error": gaps / len(records),
        "reliability": curve,
    }


def draw_reliability(curves: Mapping[str, Sequence[dict[str, Any]]], path: Path) -> None:
    """Plot each named reliability curve. A point's area follows its number of problems."""
    figure = Figure(figsize=(5.5, 5.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], ":", color="grey", label="perfectly calibrated")
    for name, curve in curves.items():
        scores, accuracies, counts = ([point[key] for point in curve] for key in ("score", "accuracy", "problems"))
        (line,) = axes.plot(scores, accuracies, label=name.replace("$", r"\$"))
        axes.scatter(scores, accuracies, [10 + 300 * count / sum(counts) for count in counts], color=line.get_color())
    axes.set(xlabel="score", ylabel="share of best answers that are right", aspect="equal")
    axes.legend(loc="upper left")
    figure.savefig(path, dpi=120)
