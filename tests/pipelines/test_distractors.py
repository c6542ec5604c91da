import random
from fractions import Fraction

import pytest

from chalkwork.pipelines.attempts import check_attempt
from chalkwork.pipelines.candidates import Solution, pool
from chalkwork.pipelines.distractors import MAX_DISTRACTORS, find_distractors
from chalkwork.tokenization.expressions import evaluate
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.processing_mwp import Reading
from chalkwork.tokenization.quantities import find_quantities

PROBLEM = "Mia had 24 stickers and gave 9 away. How many are left?"


def solution_of(text, *beam):
    reading = Reading(text, find_quantities(text), {"input_ids": [0]})
    return pool(reading, [(parse(one), -1.0 - rank) for rank, one in enumerate(beam)], 5.0)


def answers(*arguments):
    return [one["answer"] for one in find_distractors(*arguments)]


@pytest.mark.parametrize("seed", range(4))
def test_distractors_are_distinct_wrong_and_like_the_answer(seed):
    rng = random.Random(seed)
    for _ in range(50):
        numbers = rng.choices(["1", "2", "3", "9", "24", "100", "0.5", "0.33", "0.004", "1250"], k=rng.randint(1, 4))
        solution = solution_of(f"Mia has {' m and '.join(numbers)} m. How long is it?")
        equation = rng.choice(numbers)
        for _ in range(rng.randrange(3)):
            equation = f"({equation}) {rng.choice('+-*/')} {rng.choice(numbers)}"
        truth, wanted = parse(equation), rng.randint(1, MAX_DISTRACTORS)
        answer, found = evaluate(truth), find_distractors(truth, solution, [], wanted)
        values = [evaluate(parse(one["expression"])) for one in found]
        assert [one["answer"] for one in found] == list(map(float, values))
        assert len({answer, *values}) == wanted + 1
        assert answer < 0 or min(values) > 0
        assert answer.denominator > 1 or all(value.denominator == 1 for value in values)
        for value in values:
            assert check_attempt(str(value), truth, solution.reading.quantities)["correct"] is False, (equation, value)


def test_a_rounding_of_the_answer_is_no_distractor():
    solution = solution_of("Mia cuts 1 m of rope in 3. Leo has 0.33 m. How long is her part?", "0.33")
    assert 0.33 not in answers(parse("1 / 3"), solution, [], 5)


def test_the_beam_comes_first_but_a_rival_is_never_offered():
    solution = solution_of(PROBLEM, "24 - 9", "24 + 9", "24 / 9", "9 - 24", "24 * 9")
    assert answers(parse("24 - 9"), solution, [], 2) == [33, 216]
    assert 33 not in answers(parse("24 - 9"), solution, [Fraction(33)], MAX_DISTRACTORS)


def test_a_problem_always_gets_the_same_choices():
    first, again, more = (answers(parse("24 - 9"), solution_of(PROBLEM), [], wanted) for wanted in (4, 4, 8))
    assert first == again == more[:4]


def test_an_answer_of_zero_with_no_quantities_gets_near_misses():
    assert answers(Fraction(0), Solution(Reading("", [], {}), [], {}), [], 3) == [1, 2, 3]


def test_an_answer_at_the_limit_of_size_ends_the_search():
    truth = Fraction(10**100 - 1, 7 * 10**99 + 1)
    found = answers(truth, solution_of(PROBLEM), [], MAX_DISTRACTORS)
    assert 0 < len(found) == len(set(found))
