from types import SimpleNamespace

import pytest
from transformers import pipeline

from chalkwork.pipelines.candidates import pool, rank
from chalkwork.tokenization.expressions import evaluate
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.processing_mwp import Reading
from chalkwork.tokenization.quantities import find_quantities
from chalkwork.training.solver.calibration import MIN_OF_EACH, MIN_ROWS, calibrate
from chalkwork.training.solver.problems import Problem


@pytest.fixture
def solve(trained_solver):
    return pipeline("mwp-solve", model=trained_solver, precision="fp32")


def problems(rows, is_missed):
    """Rows that the solver gets right, except where `is_missed(index)` changes the answer."""
    return [
        Problem(str(index), row["question"], None, float(evaluate(parse(row["equation"]))) + is_missed(index))
        for index, row in enumerate(rows)
    ]


def test_the_score_becomes_the_chance_of_being_right_and_is_saved(solve, story_rows, tmp_path):
    # Every fifth story has two operators. Four in five of those are missed, and one in ten of the others.
    dev = problems(story_rows(250), lambda index: index % 25 > 4 if index % 5 == 4 else index % 50 < 4)
    assert calibrate(solve, dev) == (True, "Calibrated the score on 250 dev rows: 190 solved and 60 missed.")
    solve.save_pretrained(tmp_path)
    results = pipeline("mwp-solve", model=str(tmp_path))([row["question"] for row in story_rows(5, seed=1)])
    assert [result["score"] for result in results] == pytest.approx([0.9] * 4 + [0.2], abs=0.08)
    assert [result["reason_code"] for result in results] == [None] * 4 + ["low_score"]


@pytest.mark.parametrize(("rows", "missed"), [(0, 0), (MIN_ROWS - 1, 50), (MIN_ROWS, MIN_OF_EACH - 1)])
def test_too_few_rows_keep_the_calibration_and_say_so(solve, story_rows, rows, missed):
    solve.model.config.calibration = {"bias": 1.5}
    fitted, message = calibrate(solve, problems(story_rows(rows), lambda index: index < missed))
    assert not fitted and solve.model.config.calibration == {"bias": 1.5}
    assert message.startswith("Kept the base model's calibration")
    assert f"{rows - missed} solved and {missed} missed" in message


def test_a_model_with_no_calibration_is_said_to_have_none(solve):
    assert calibrate(solve, [Problem("1", "", None, None)])[1].startswith("Left the score uncalibrated")
    assert solve.model.config.calibration is None


def test_preferences_are_fitted_only_where_the_config_has_them():
    def solution(number):
        text = f"Share {6 * number} kg among 6. How much is that?"
        reading = Reading(text, find_quantities(text), {"input_ids": [0] * 9})
        # The decoder cannot tell the two apart, and only the division that comes out even is right.
        beam = [(parse(f"6 / {6 * number}"), -0.6), (parse(f"{6 * number} / 6"), -0.8)]
        return pool(reading, beam, 5.0)

    numbers = range(7, 307)
    problems = [Problem("", "", None, -1 if number % 10 == 0 else number) for number in numbers]
    config = SimpleNamespace(calibration=None, preferences={})
    solver = SimpleNamespace(model=SimpleNamespace(config=config), outputs=lambda _: list(map(solution, numbers)))
    assert calibrate(solver, problems) == (True, "Calibrated the score on 300 dev rows: 270 solved and 30 missed.")
    unseen = solution(1_001)
    assert unseen.candidates[0].value < 1
    assert rank(unseen.reading, unseen.candidates, 5.0, config.preferences).candidates[0].value == 1_001
    config.preferences = None
    assert not calibrate(solver, problems)[0] and config.preferences is None
