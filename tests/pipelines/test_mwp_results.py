"""From a given beam to the caller's result, with no model."""

import json
import math
import random

import pytest

from chalkwork.pipelines.candidates import pool
from chalkwork.pipelines.results import describe
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.processing_mwp import Reading
from chalkwork.tokenization.quantities import find_quantities

STICKERS = "Mia had 24 stickers and gave 9 away. How many are left?"
BUSES = "70 pupils ride in buses of 20. How many buses are needed?"


def result(text, beam, answerable=99.0, calibration=None, min_score=0.5, **item):
    reading = Reading(text, find_quantities(text), {"input_ids": [0] * 10})
    pairs = [(parse(expression), math.log(probability)) for expression, probability in beam.items()]
    return describe(pool(reading, pairs, answerable), item, calibration, min_score)


def test_equal_values_pool_their_probability_under_the_likeliest_expression():
    found = result(STICKERS, {"24 + 9": 0.4, "24 - 9": 0.35, "24 * 1 - 9": 0.2})
    assert (found["answer"], found["exact"], found["steps"]) == (15, "15", ["24 - 9 = 15"])
    assert found["candidates"] == [
        {"answer": 15, "expression": "24 - 9", "score": pytest.approx(0.55, abs=1e-3)},
        {"answer": 33, "expression": "24 + 9", "score": pytest.approx(0.4, abs=1e-3)},
    ]


def test_fractions_and_zero_are_answers():
    found = result("A 10 m rope loses 3 m and is cut in 2. How long is a part?", {"(10 - 3) / 2": 0.9})
    assert (found["answer"], found["exact"], found["steps"]) == (3.5, "7/2", ["10 - 3 = 7", "7 / 2 = 3.5"])
    found = result(STICKERS, {"9 - 9": 0.9}, attempt=0)
    assert (found["answer"], found["exact"], found["check"]["correct"]) == (0, "0", True)


@pytest.mark.parametrize(("ending", "expression"), [("are needed", "ceil(70 / 20)"), ("are full", "floor(70 / 20)")])
def test_an_uneven_count_is_rounded_as_the_question_asks(ending, expression):
    found = result(BUSES.replace("are needed", ending), {"70 / 20": 0.9, expression: 0.05})
    assert (found["expression"], found["score"]) == (expression, pytest.approx(0.95, abs=1e-3))


def test_an_expression_with_no_value_is_dropped():
    undefined = {"24 / (9 - 9)": 0.5, "24 ^ (24 ^ 9)": 0.3}
    assert [one["answer"] for one in result(STICKERS, undefined | {"24 - 9": 0.1})["candidates"]] == [15]
    found = result(STICKERS, undefined, min_score=0)
    assert (found["answer"], found["score"], found["reason_code"]) == (None, 0, "no_candidate")


@pytest.mark.parametrize(
    ("text", "beam", "answerable", "code", "forced"),
    [
        (STICKERS, {"24 - 9": 0.4}, 9, "low_score", 15),
        (STICKERS, {"24 - 9": 0.99}, -3, "unanswerable", 15),
        (STICKERS, {"9 - 24": 0.99}, 9, "negative", -15),
        (BUSES.replace("are needed", "go"), {"70 / 20": 0.99}, 9, "not_whole", 3.5),
        ("5 teachers wait. " + BUSES, {"70 / 20": 0.99}, 9, "not_whole", 3.5),
    ],
)
def test_it_declines_with_a_reason_unless_min_score_is_zero(text, beam, answerable, code, forced):
    found = result(text, beam, answerable)
    assert [found[name] for name in ("answer", "exact", "expression", "steps")] == [None, None, None, []]
    assert found["reason_code"] == code and found["reason"].endswith(".")
    assert found["candidates"][0]["answer"] == forced
    found = result(text, beam, answerable, min_score=0)
    assert (found["answer"], found["reason"], found["reason_code"]) == (forced, None, None)


def test_a_whole_count_outranks_a_likelier_fraction_but_is_not_made_sure_by_it():
    found = result(BUSES.replace("are needed", "go"), {"70 / 20": 0.9, "70 - 20": 0.05})
    assert [one["answer"] for one in found["candidates"]] == [50, 3.5]
    assert (found["answer"], found["score"]) == (None, pytest.approx(0.05, abs=1e-3))


def test_calibration_weighs_the_named_evidence():
    calibration = {"bias": -1.0, "probability": 2.0, "unused_quantities": -0.5}
    score = result(STICKERS, {"24 + 1": 0.75}, calibration=calibration)["score"]
    assert score == pytest.approx(1 / (1 + math.exp(1 - 2 * math.log(3) + 0.5)))


def test_scores_are_ordered_probabilities_under_any_calibration():
    rng = random.Random(0)
    expressions = [f"{a} {operator} {b}" for a in (24, 9) for b in (24, 9) for operator in "+-*/"]
    for _ in range(300):
        shares = sorted((math.exp(-rng.choice([1, 20, 700]) * rng.random()) for _ in range(5)), reverse=True)
        chosen = rng.sample(expressions, rng.randint(1, 5))
        beam = {one: share / max(1, sum(shares)) for one, share in zip(chosen, shares, strict=False)}
        calibration = rng.choice([None, {"bias": rng.uniform(-50, 50), "probability": rng.uniform(-2, 2)}])
        found = result(STICKERS, beam, rng.uniform(-20, 20), calibration)
        scores = [one["score"] for one in json.loads(json.dumps(found, allow_nan=False))["candidates"]]
        assert scores == pytest.approx(sorted(scores, reverse=True))
        assert min(scores) >= 0 and sum(scores) <= 1 + 1e-9


@pytest.mark.parametrize(
    ("item", "correct", "code"),
    [
        ({"attempt": "15 stickers"}, True, "correct"),
        ({"attempt": "24 * 9"}, False, "wrong_operation"),
        ({"attempt": "no idea"}, None, "unreadable"),
        ({"attempt": "33"}, None, "unsure"),
        ({"attempt": "15", "min_score": 0.99}, None, "unsure"),
        ({"attempt": "15", "key": "24 + 9"}, False, "wrong_operation"),
        ({"attempt": "33", "key": 33, "min_score": 0.99}, True, "correct"),
        ({"attempt": "33", "key": "24 - 9"}, False, "wrong_operation"),
        ({"attempt": "25", "key": "25%"}, True, "correct"),
        ({"attempt": "0.25", "key": "25%"}, True, "correct"),
        ({"attempt": "2500%", "key": "25%"}, False, "wrong"),
        ({"attempt": "15", "key": " "}, True, "correct"),
        ({"attempt": "15", "key": math.nan}, True, "correct"),
        ({"attempt": "15", "key": "ask Leo"}, None, "unreadable_key"),
        ({"attempt": "15", "key": "24 / 0"}, None, "unreadable_key"),
    ],
)
def test_an_attempt_is_checked_against_the_key_or_else_a_sure_answer(item, correct, code):
    check = result(STICKERS, {"24 - 9": 0.8, "24 + 9": 0.15}, **item)["check"]
    assert (check["correct"], check["code"]) == (correct, code)


def test_distractors_rest_on_the_key_or_else_a_sure_answer():
    def offered(**item):
        found = result(STICKERS, {"24 - 9": 0.8, "24 + 9": 0.15}, distractors=3, **item)
        return [one["answer"] for one in found["distractors"]]

    assert len(set(offered()) - {15, 33}) == 3
    assert offered(min_score=0.99) == []
    assert offered(key="24 + 9")[0] == 15
