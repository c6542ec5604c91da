import random
from fractions import Fraction as F

import pytest

from chalkwork.tokenization.expressions import (
    OPERATORS,
    Operation,
    UndefinedError,
    apply,
    count_operators,
    evaluate,
    format_expression,
    format_number,
    from_prefix,
    leaves,
    same_answer,
    steps,
    to_prefix,
)
from chalkwork.tokenization.infix import parse


def tree(prefix):
    return from_prefix(symbol if symbol in OPERATORS else F(symbol) for symbol in prefix.split())


def random_tree(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return F(rng.randint(-4, 12), rng.choice([1, 1, 1, 2, 3]))
    return Operation(rng.choice(OPERATORS), random_tree(rng, depth - 1), random_tree(rng, depth - 1))


@pytest.mark.parametrize(
    ("prefix", "value"),
    [
        ("floor 50 12", "4"),
        ("ceil 50 12", "5"),
        ("ceil 48 12", "4"),
        ("mod 50 12", "2"),
        ("mod 5.5 2", "1.5"),
        ("^ 2 -2", "1/4"),
        ("^ 4/9 1/2", "2/3"),
        ("^ -8 1/3", "-2"),
        ("^ -8 2/3", "4"),
        ("^ 1e90 1/9", "1e10"),
        ("^ -1 1e99", "1"),
        ("^ 0 1/2", "0"),
    ],
)
def test_values_are_exact(prefix, value):
    assert evaluate(tree(prefix)) == F(value)


@pytest.mark.parametrize(
    "prefix",
    [
        *(f"{operator} 1 0" for operator in ("/", "floor", "ceil", "mod")),
        *("^ 0 -1", "^ 2 1/2", "^ -4 1/2", "^ 9 1e99", "^ 1/2 1e99", "^ 2 1e-99", "* 1e60 1e60", "/ 1e-60 1e60"),
    ],
)
def test_undefined_values(prefix):
    with pytest.raises(UndefinedError):
        evaluate(tree(prefix))


def test_roots_undo_powers():
    rng = random.Random(0)
    for _ in range(200):
        base, degree = F(rng.randint(1, 10**6), rng.randint(1, 999)), rng.randint(1, 12)
        assert apply("^", base**degree, F(1, degree)) == base


def test_prefix_form():
    expression = Operation("/", Operation("-", F(10), F(3)), F(2))
    assert to_prefix(expression) == ["/", "-", 10, 3, 2]
    assert from_prefix(to_prefix(expression)) == expression
    assert (leaves(expression), count_operators(expression)) == ([10, 3, 2], 2)


@pytest.mark.parametrize("symbols", [[], ["+", F(1)], [F(1), F(2)], ["%", F(1), F(2)]])
def test_malformed_prefix(symbols):
    with pytest.raises(ValueError, match="Expected"):
        from_prefix(symbols)


@pytest.mark.parametrize("text", ["7", "100", "0", "3.5", "-0.05", "2/3", "-7/6", "0.0000001", "1" * 40 + ".125"])
def test_format_number(text):
    assert format_number(F(text)) == text


@pytest.mark.parametrize(
    ("prefix", "text"),
    [
        ("/ - 10 3 2", "(10 - 3) / 2"),
        ("+ 1 - 2 3", "1 + 2 - 3"),
        ("- 1 - 2 3", "1 - (2 - 3)"),
        ("* 2 / 3 4", "2 * 3 / 4"),
        ("/ 2 * 3 4", "2 / (3 * 4)"),
        ("* 6 2/3", "6 * 2/3"),
        ("/ 6 2/3", "6 / (2/3)"),
        ("^ 2/3 2", "(2/3) ^ 2"),
        ("+ -3 5", "-3 + 5"),
        ("- 5 -3", "5 - (-3)"),
        ("^ -3 2", "(-3) ^ 2"),
        ("^ 2 ^ 3 2", "2 ^ 3 ^ 2"),
        ("^ ^ 2 3 2", "(2 ^ 3) ^ 2"),
        ("* 2 ceil + 40 10 12", "2 * ceil((40 + 10) / 12)"),
        ("* 2 * mod 50 12 3", "2 * (50 mod 12 * 3)"),
    ],
)
def test_format_expression(prefix, text):
    assert format_expression(tree(prefix)) == text


def test_formatted_text_parses_to_the_same_value():
    rng, checked = random.Random(1), 0
    for _ in range(1500):
        expression = random_tree(rng, 4)
        try:
            value = evaluate(expression)
        except UndefinedError:
            continue
        checked += 1
        assert evaluate(parse(format_expression(expression))) == value
    assert checked > 700


@pytest.mark.parametrize(
    ("prefix", "lines"),
    [
        ("7", []),
        ("/ - 10 3 2", ["10 - 3 = 7", "7 / 2 = 3.5"]),
        ("* + 1 2 + 1 2", ["1 + 2 = 3", "3 * 3 = 9"]),
        ("ceil 50 12", ["50 / 12 rounded up = 5"]),
        ("floor 50 12", ["50 / 12 rounded down = 4"]),
        ("/ 5 / 10 3", ["10 / 3 = 10/3 ≈ 3.33", "5 / (10/3) = 1.5"]),
        ("/ 1 3000", ["1 / 3000 = 1/3000 ≈ 0.00033"]),
    ],
)
def test_steps(prefix, lines):
    assert steps(tree(prefix)) == lines


def test_same_answer():
    assert same_answer(F(1, 3), 0.3333)
    assert not same_answer(F(1, 3), 0.333)
    assert not same_answer(1_000_000.0, F(1_000_001))
    assert not same_answer(float("nan"), F(1))
