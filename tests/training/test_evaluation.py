import json

import pytest
from transformers import pipeline

from chalkwork.training.solver.evaluation import accuracy, predict, summarize
from chalkwork.training.solver.problems import Problem

STICKERS = "Mia had 24 stickers and gave 9 away. How many stickers are left?"
PROBLEMS = [
    Problem("right", STICKERS, "24 - 9", 15.0),
    Problem("wrong", STICKERS, "24 + 9", 33.0),
    Problem("refused", "How many legs do cats have?", None, 4.0, "no equation"),
    Problem("unanswerable", STICKERS, None, None),
]


def record(score, right, outcome, equation="2 + 3", gold=5.0, best=5):
    fields = {"gold_equation": equation, "gold_answer": gold, "best_answer": best}
    return fields | {"score": score, "best_is_right": right, "outcome": outcome}


def test_outcomes_follow_min_score_and_accuracy_does_not(trained_solver):
    solve = pipeline("mwp-solve", model=trained_solver)
    usual, strict = predict(solve, PROBLEMS), predict(solve, PROBLEMS, min_score=1)
    assert [one["outcome"] for one in usual] == ["right", "wrong", "declined", "wrong"]
    assert [one["reason_code"] for one in strict] == ["low_score", "low_score", "no_quantities", "low_score"]
    assert [one["best_expression"] for one in strict] == ["24 - 9", "24 - 9", None, "24 - 9"]
    assert accuracy(usual) == accuracy(strict) == pytest.approx(1 / 3)
    assert json.loads(json.dumps(usual, allow_nan=False)) == usual


def test_summary():
    records = [
        record(1.0, True, "right"),
        record(0.9, False, "wrong", "2 * 3 - 1"),
        record(0.25, True, "declined", "1 + 1 + 1 + 1 + 1 + 1 - 1"),
        record(0.0, False, "declined", best=None),
        record(0.25, False, "declined", None, gold=None),
    ]
    assert summarize(records) == {
        "problems": 5,
        "accuracy": 0.5,
        "right": 0.2,
        "wrong": 0.2,
        "declined": 0.6,
        "by_operators": {
            "1": {"problems": 2, "accuracy": 0.5},
            "2": {"problems": 1, "accuracy": 0.0},
            "5+": {"problems": 1, "accuracy": 1.0},
        },
        "calibration_error": pytest.approx((2 * 0.25 + 2 * 0.45) / 5),
        "reliability": [
            {"problems": 2, "score": 0.25, "accuracy": 0.5},
            {"problems": 2, "score": 0.95, "accuracy": 0.5},
        ],
    }


def test_a_set_with_no_answers_has_no_accuracy():
    summary = summarize([record(0.0, False, "declined", None, gold=None, best=None)])
    assert (summary["accuracy"], summary["declined"], summary["reliability"]) == (None, 1, [])
