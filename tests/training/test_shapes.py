import numpy as np
import pytest
from transformers import pipeline

from chalkwork.training.solver.problems import Problem
from chalkwork.training.solver.shapes import ShapeStates, shape_of, shape_states


@pytest.mark.parametrize(
    ("shape", "equations"),
    [
        ("a * b / c", ["12 / 4 * 3", "(5 * 6) / 2", "7 / (3 / 9)"]),
        ("(a - b) / c", ["x=(9-4)/5"]),
        ("a * (b + c)", ["(3 + 4) * 5", "5 * (3 + 4)"]),
        ("a * (1 - b)", ["(1 - 20%) * 50"]),
    ],
)
def test_equations_that_differ_in_order_have_one_shape(shape, equations):
    assert {shape_of(equation) for equation in equations} == {shape}


def test_separation_tells_clusters_from_noise():
    noise, shapes = np.random.default_rng(0).normal(size=(200, 8)), ["a + b", "a - b"] * 100
    apart = ShapeStates(noise + 9 * np.eye(8)[[0, 1] * 100], shapes).separation()
    mixed = ShapeStates(noise, shapes).separation()
    assert apart["silhouette"] > 0.8 and apart["same_shape_neighbours"] == 1
    assert abs(mixed["silhouette"]) < 0.05 and 0.35 < mixed["same_shape_neighbours"] < 0.65


def test_shapes_are_chosen_by_name_or_by_count(trained_solver, story_rows):
    solver = pipeline("mwp-solve", model=trained_solver)
    problems = [Problem("", row["question"], row["equation"], 0) for row in story_rows(28)]
    chosen = shape_states(solver, problems, ["x*y-z", "b + a"])
    assert chosen.shapes == ["a * b - c"] * 5 + ["a + b"] * 6 and chosen.states.shape == (11, 16)
    assert len(set(shape_states(solver, problems).shapes)) == 5
    with pytest.raises(ValueError, match="has 6 of a - b"):
        shape_states(solver, problems, ["a + b", "a ^ b"])
