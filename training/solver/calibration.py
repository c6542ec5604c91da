"""Fitting `score` to be the probability that the best answer is right."""

from collections.abc import Sequence

from sklearn.linear_model import LogisticRegression

from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.training.solver.evaluation import is_right
from chalkwork.training.solver.problems import Problem

MIN_ROWS = 200
MIN_OF_EACH = 20


def calibrate(solver: MWPPipeline, problems: Sequence[Problem]) -> tuple[bool, str]:
    """Fit the model's `config.calibration` on problems that it was not trained on.

    Returns whether it did, and a sentence that says so. With too few rows the calibration stays as it is.
    """
    solutions = solver.solutions([problem.question for problem in problems])
    solved = [(one, problem) for one, problem in zip(solutions, problems, strict=True) if one.candidates]
    marks = [is_right(one.candidates[0].value, problem) for one, problem in solved]
    right, wrong = sum(marks), len(marks) - sum(marks)
    config = solver.model.config
    if len(marks) < MIN_ROWS or min(right, wrong) < MIN_OF_EACH:
        kept = "Kept the base model's calibration" if config.calibration else "Left the score uncalibrated"
        return False, (
            f"{kept}: fitting needs {MIN_ROWS} dev rows, at least {MIN_OF_EACH} of them solved and {MIN_OF_EACH} "
            f"missed, and there are {right} solved and {wrong} missed."
        )
    names = list(solved[0][0].evidence)
    fit = LogisticRegression(max_iter=1_000).fit([[one.evidence[name] for name in names] for one, _ in solved], marks)
    weights = zip(["bias", *names], [*fit.intercept_, *fit.coef_[0]], strict=True)
    config.calibration = {name: round(float(weight), 4) for name, weight in weights}
    return True, f"Calibrated the score on {len(marks)} dev rows: {right} solved and {wrong} missed."
