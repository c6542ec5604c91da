"""Fitting how candidates are ranked, and `score` to be the probability that the best answer is right."""

from collections.abc import Sequence

import torch
from sklearn.linear_model import LogisticRegression
from torch.nn.utils.rnn import pad_sequence

from chalkwork.pipelines.candidates import Solution, rank, traits
from chalkwork.pipelines.expectations import expect
from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.training.solver.evaluation import is_right
from chalkwork.training.solver.problems import Problem

MIN_ROWS = 200
MIN_OF_EACH = 20
# The standard deviation of the normal prior on a preference.
_PRIOR = 2.0


def calibrate(solver: MWPPipeline, problems: Sequence[Problem]) -> tuple[bool, str]:
    """Fit the model's `config.calibration`, and its `preferences` if it has any, on problems it was not trained on.

    Returns whether it did, and a sentence that says so. With too few rows both stay as they are.
    """
    solutions = solver.outputs([problem.question for problem in problems])
    solved = [(one, problem) for one, problem in zip(solutions, problems, strict=True) if one.evidence]
    config = solver.model.config
    preferences = config.preferences
    if preferences is not None and len(solved) >= MIN_ROWS:
        preferences = _fit_preferences(solved)
        solved = [
            (rank(one.reading, one.candidates, one.evidence["answerable"], preferences), problem)
            for one, problem in solved
        ]
    marks = [is_right(one.candidates[0].value, problem) for one, problem in solved]
    right, wrong = sum(marks), len(marks) - sum(marks)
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
    config.preferences = preferences
    return True, f"Calibrated the score on {len(marks)} dev rows: {right} solved and {wrong} missed."


@torch.enable_grad()
def _fit_preferences(solved: Sequence[tuple[Solution, Problem]]) -> dict[str, float]:
    """A softmax over each problem's candidates, fitted to put the right one first."""
    tables, priors, marks, names = [], [], [], []
    for one, problem in solved:
        if any(own := [is_right(candidate.value, problem) for candidate in one.candidates]):
            expectation = expect(one.reading.text, one.reading.quantities)
            rows = [traits(candidate, one.reading, expectation) for candidate in one.candidates]
            names = list(rows[0])
            tables.append(torch.tensor([list(row.values()) for row in rows], dtype=torch.float64))
            priors.append(torch.tensor([c.plausible_probability for c in one.candidates], dtype=torch.float64).log())
            marks.append(torch.tensor(own))
    if not tables:
        return {}
    table, prior, is_gold = (pad_sequence(rows, batch_first=True) for rows in (tables, priors, marks))
    is_padding = torch.arange(prior.shape[1]) >= torch.tensor([len(row) for row in marks])[:, None]
    # A trained decoder is too sure of itself, so its log-probability gets a weight as well.
    weights, log_trust = (torch.zeros(size, dtype=torch.float64, requires_grad=True) for size in (len(names), 1))
    optimizer = torch.optim.LBFGS([weights, log_trust], max_iter=100, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        log_probs = (log_trust.exp() * prior + table @ weights).masked_fill(is_padding, -1e9).log_softmax(1)
        penalty = (weights.square().sum() + log_trust.square().sum()) / (2 * _PRIOR**2)
        total = penalty - log_probs.masked_fill(~is_gold, -1e9).logsumexp(1).sum()
        total.backward()
        return total.detach()

    optimizer.step(loss)
    return {name: round(weight, 4) for name, weight in zip(names, (weights / log_trust.exp()).tolist(), strict=True)}
