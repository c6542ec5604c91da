import random
from contextlib import suppress
from fractions import Fraction as F

import pytest

from chalkwork.tokenization.expressions import Operation, UndefinedError, evaluate, format_expression
from chalkwork.tokenization.infix import MAX_NESTING, MAX_OPERATORS, ExpressionError, parse

READINGS = {
    "2 + 3 × 4 ÷ 6 − 1": "2 + 3 * 4 / 6 - 1",
    "3x4 – 2 X (1 + 1)": "3 * 4 - 2 * (1 + 1)",
    "12 : 4 · 2": "12 / 4 * 2",
    "2**3^2 + 5² - 2³": "2 ^ 3 ^ 2 + 5 ^ 2 - 2 ^ 3",
    "{[(1 + 2) * 3] - 4} / 5": "((1 + 2) * 3 - 4) / 5",
    "【（１＋２）＊３】": "(1 + 2) * 3",
    "-2^2": "0 - 2 ^ 2",
    "5 - -3": "5 - (-3)",
    "2(3+4)(5)": "2 * (3 + 4) * 5",
    "2(7/2)": "2 * 7 / 2",
    "2π * 3": "2 * 3.14 * 3",
    "(1 + 2)%": "(1 + 2) / 100",
    "ceil(50 / 12) + floor(2.5) + 50 mod 12": "ceil(50 / 12) + floor(2.5 / 1) + 50 mod 12",
    **dict.fromkeys(
        ["x = 24 - 9", "24 - 9 = y", "24 - 9 = 15", "15 = 24 - 9", "24 - 9 =", "24 - 9 = ?", "x = 24 - 9 = 15"],
        "24 - 9",
    ),
    "miles = 4 * 6": "4 * 6",
    "5 + x = 12": "12 - 5",
    "5 + ? = 12": "12 - 5",
    "3x = 12": "12 / 3",
    "12 = 20 - n": "20 - 12",
    "12 / x = 3": "12 / 3",
    "2(x - 1) = 8": "8 / 2 + 1",
    "x² = 49": "49 ^ (1 / 2)",
    "x + 3x = 12": "12 / (1 + 3)",
    "2x - 3 = x + 4": "(4 + 3) / (2 - 1)",
    "x = 3x - 8": "8 / (3 - 1)",
}
NUMBERS = {
    **{"20%": "1/5", "1,250": "1250", "$1.50": "3/2", ".75": "3/4", "1e-05": "1/100000", "-3": "-3", "π": "3.14"},
    **{"1(5/6)": "11/6", "1((5)/(6))": "11/6", "2 1/2": "5/2", "-2 1/2": "-5/2", "¾": "3/4", "2⅓": "7/3"},
}


@pytest.mark.parametrize(("text", "expected"), READINGS.items())
def test_readings(text, expected):
    assert format_expression(parse(text)) == expected


@pytest.mark.parametrize(("text", "value"), NUMBERS.items())
def test_a_number_is_one_leaf(text, value):
    assert parse(text) == F(value)


def test_an_undefined_expression_still_parses():
    assert parse("1/0") == Operation("/", F(1), F(0))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the end of the text"),
        ("3 +", "the end of the text"),
        ("(1 + 2]", r"Expected '\)'"),
        ("15 16", "Expected an operator"),
        ("1,25", "found ','"),
        ("two + 2", "found 'two'"),
        ("24 - 9 = 14", "found that it is 15"),
        ("1/0 = 3", "no value"),
        ("x + 1", "two sides"),
        ("x + y = 3", "one unknown"),
        ("x * x = 9", "linear"),
        ("2^x = 8", "isolated"),
        ("x + 1 = x", "cancels"),
        ("+".join(["2x"] * 30) + "=1", "solution of at most"),
        ("1e999999999", "100 digits"),
        ("9" * 200, "100 digits"),
        ("1" * 5000, "characters"),
        ("(" * 400 + "1" + ")" * 400, "nested"),
        ("-" * 900 + "1", "nested"),
        ("2^" * 400 + "2", "nested"),
        ("1+" * 400 + "1", "operators"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, message):
    with pytest.raises(ExpressionError, match=message):
        parse(text)


def test_the_limits_themselves_are_allowed():
    assert parse("(" * MAX_NESTING + "1" + ")" * MAX_NESTING) == 1
    assert evaluate(parse("1+" * MAX_OPERATORS + "1")) == MAX_OPERATORS + 1


def test_linear_equations_give_back_their_solution():
    rng = random.Random(0)
    shapes = ["({} + {n})", "({n} - {})", "({} - {n})", "({n} * {})", "({} / {n})", "(-{})", "({} + {n} * x)"]
    for _ in range(300):
        side, solution = "x", rng.randint(1, 50)
        for _ in range(rng.randint(1, 4)):
            side = rng.choice(shapes).format(side, n=rng.randint(2, 9))
        total, next_total = (evaluate(parse(side.replace("x", str(x)))) for x in (solution, solution + 1))
        if total != next_total:
            assert evaluate(parse(rng.choice([f"{side} = {total}", f"{total} = {side}"]))) == solution


def test_noise_raises_only_the_documented_errors():
    rng = random.Random(1)
    pieces = [*"0123456789+-*/^()[]=x.,%e ¾²π?_٣①", "mod", "floor(", " 1/2", "(1/0)"]
    for _ in range(4000):
        with suppress(ExpressionError, UndefinedError):
            assert isinstance(evaluate(parse("".join(rng.choices(pieces, k=rng.randint(1, 8))))), F)
