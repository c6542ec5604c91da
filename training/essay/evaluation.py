"""Measuring an essay grader: the paper's metrics, kappa, and how it takes essays that were made worse."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain
from random import Random
from statistics import fmean
from typing import Any

from sklearn.metrics import cohen_kappa_score, f1_score

from chalkwork.pipelines.essay.feedback import give_feedback
from chalkwork.pipelines.essay.pipeline import EssayPipeline
from chalkwork.pipelines.essay.results import Probabilities, likeliest
from chalkwork.tokenization.essay.labels import OTHER, OTHER_PARAGRAPH, paragraph_function
from chalkwork.training.essay.alterations import ALTERATIONS, alter
from chalkwork.training.essay.essays import Essay

LEAST_FALL = 0.1
_HEADLINES = {
    "sentence accuracy": ("sentences", "accuracy"),
    "sentence F1": ("sentences", "macro_f1"),
    "paragraph F1": ("paragraphs", "macro_f1"),
    "grade F1": ("grade", "macro_f1"),
    "grade kappa": ("grade", "kappa"),
}


def _predict(grader: EssayPipeline, essays: Sequence[Essay]) -> list[Probabilities]:
    return grader.probabilities([(essay.title, essay.paragraphs) for essay in essays], **grader._forward_params)


def measure(grader: EssayPipeline, essays: Sequence[Essay], altered: bool = True) -> dict[str, Any]:
    """Scores by task, for the tasks that both the model and the essays have. Macro F1 leaves out `Other`."""
    pairs: dict[str, list[tuple[Any, Any]]] = defaultdict(list)
    predictions, grades = _predict(grader, essays), grader.model.config.grades
    for essay, found in zip(essays, predictions, strict=True):
        pairs["grade"].append((essay.grade, likeliest(found.grade)))
        if essay.labels:
            functions = [None if None in labels else paragraph_function(labels) for labels in essay.labels]
            pairs["sentences"] += zip(chain(*essay.labels), map(likeliest, chain(*found.sentences)), strict=True)
            pairs["paragraphs"] += zip(functions, map(likeliest, found.paragraphs), strict=True)
            pairs["paragraphs_by_rules"] += zip(functions, found.by_rules(), strict=True)
    results: dict[str, Any] = {"essays": len(essays)}
    for task in ("sentences", "paragraphs", "paragraphs_by_rules", "grade"):
        if known := [pair for pair in pairs[task] if all(pair)]:
            results[task] = _classes(known) | (_ordered(known, grades) if task == "grade" else {})
    if altered and "grade" in results:
        results["altered"] = _altered(grader, list(zip(essays, predictions, strict=True)))
    if altered and "sentences" in results:
        results["feedback"] = _feedback(essays, predictions)
    return results


def headlines(results: dict[str, Any]) -> dict[str, float]:
    """The few figures of `measure` that a model's card shows."""
    return {name: results[task][figure] for name, (task, figure) in _HEADLINES.items() if task in results}


def _classes(pairs: list[tuple[str, str]]) -> dict[str, Any]:
    gold, found = zip(*pairs, strict=True)
    labels = sorted(set(gold))
    by_label = dict(zip(labels, f1_score(gold, found, labels=labels, average=None).tolist(), strict=True))
    return {
        "count": len(pairs),
        "accuracy": fmean(one == other for one, other in pairs),
        "macro_f1": fmean([by_label[label] for label in labels if label not in (OTHER, OTHER_PARAGRAPH)] or [0]),
        "f1": by_label,
    }


def _ordered(pairs: list[tuple[str, str]], grades: list[str]) -> dict[str, float]:
    if unknown := {gold for gold, _ in pairs} - set(grades):
        raise ValueError(f"Expected grades among {', '.join(grades)}, found {', '.join(sorted(unknown))}.")
    gold, found = ([grades.index(grade) for grade in side] for side in zip(*pairs, strict=True))
    errors = [abs(one - other) for one, other in zip(gold, found, strict=True)]
    varies = len({*gold, *found}) > 1
    kappa = cohen_kappa_score(gold, found, labels=range(len(grades)), weights="quadratic") if varies else 0.0
    return {"mae": fmean(errors), "mse": fmean(error**2 for error in errors), "kappa": float(kappa)}


def _altered(grader: EssayPipeline, graded: list[tuple[Essay, Probabilities]]) -> dict[str, Any]:
    """Over essays above the worst grade: the mean change of the expected grade, and how often it falls by 0.1."""

    def expected(found: Probabilities) -> float:
        return sum(number * probability for number, probability in enumerate(found.grade.values()))

    grades, rng, results = grader.model.config.grades, Random(0), {}
    for kind in ALTERATIONS:
        pairs = [(alter(essay, kind, rng), found) for essay, found in graded if essay.grade in grades[1:]]
        if kept := [(essay, found) for essay, found in pairs if essay]:
            afterwards = _predict(grader, [essay for essay, _ in kept])
            changes = [expected(after) - expected(before) for (_, before), after in zip(kept, afterwards, strict=True)]
            falls = fmean(change <= -LEAST_FALL for change in changes)
            results[kind] = {"count": len(changes), "falls": falls, "mean_change": fmean(changes)}
    return results


def _feedback(essays: Sequence[Essay], predictions: list[Probabilities]) -> dict[str, Any]:
    """For each code: how often it is given, how often the gold labels give it, and how often both do."""
    counts: dict[str, dict[str, int]] = defaultdict(lambda: {"given": 0, "due": 0, "both": 0})
    for essay, found in zip(essays, predictions, strict=True):
        if essay.labels and None not in chain(*essay.labels):
            blank = dict.fromkeys(found.sentences[0][0], 0.0)
            gold = [[blank | {label: 1.0} for label in paragraph] for paragraph in essay.labels]
            given, due = (
                {(fault["code"], fault["paragraph"]) for fault in give_feedback(functions, None)}
                for functions in (found.sentences, gold)
            )
            for name, faults in {"given": given, "due": due, "both": given & due}.items():
                for code, _ in faults:
                    counts[code][name] += 1
    return dict(sorted(counts.items()))
