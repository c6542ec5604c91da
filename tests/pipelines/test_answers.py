import random
from contextlib import suppress
from fractions import Fraction as F

import pytest

from chalkwork.pipelines.answers import read_answer, read_key
from chalkwork.tokenization.expressions import evaluate, format_expression, steps
from chalkwork.tokenization.infix import parse


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        (15, "15"),
        (0.1, "0.1"),
        (1e-05, "0.00001"),
        ("fifteen stickers", "15"),
        ("The answer is -3.", "-3"),
        ("negative three", "-3"),
        ("1,250 km/h", "1250"),
        ("1.2 million", "1200000"),
        ("two and a half", "2.5"),
        ("two thirds", "2 / 3"),
        ("three quarters", "0.75"),
        ("3 quarters", "3"),
        ("2 dozen eggs", "2 * 12"),
        ("24 - nine", "24 - 9"),
        ("25 percent", "0.25"),
        ("12 cm²", "12"),
        ("3 x 5 = 15 m", "3 * 5"),
        ("5 + x = 12", "12 - 5"),
        ("3n = 12", "12 / 3"),
        ("x-5 = 12", "12 + 5"),
        ("24 - 9 = 15 stickers", "24 - 9"),
        ("10 - 3 = 7, 7 / 2 = 3.5", "(10 - 3) / 2"),
        ("10 - 3 = 7 / 2 = 3.5", "(10 - 3) / 2"),
        ("Step 1: 2 * 3 = 6\nStep 2: 4 * 5 = 20\nStep 3: 6 + 20 = 26", "2 * 3 + 4 * 5"),
        ("10 / 3 = 3.33", "10 / 3"),
        ("50 / 12 = 4.17, so 5 buses", "ceil(50 / 12)"),
        ("24-9=15（个）答：还剩15个。", "24 - 9"),
    ],
)
def test_keys(key, expected):
    assert format_expression(read_key(key)) == expected


@pytest.mark.parametrize("key", ["", "see the book", "15 or 16", "1/0", "24 - 9 = 14", float("nan"), "1+" * 300])
def test_unusable_keys(key):
    with pytest.raises(ValueError, match="Expected"):
        read_key(key)


@pytest.mark.parametrize("key", [None, True, [15]])
def test_wrong_types(key):
    with pytest.raises(TypeError, match="text or a number"):
        read_key(key)


@pytest.mark.parametrize("text", ["(13 - 3) / 3", "ceil(50 / 12) * 3", "(2 + 5) * (9 - 1) / 4", "50 mod 12 + 2 ^ 3"])
def test_the_solvers_own_steps_read_back(text):
    expression = parse(text)
    assert evaluate(read_key("\n".join(steps(expression)))) == evaluate(expression)


def test_noise_raises_only_value_errors():
    rng = random.Random(0)
    pieces = [*"0123456789+-*/^()==x.,%e ¾²π?|:\n个", " pens ", " half ", " is ", "mod", "pi", " so "]
    for _ in range(3000):
        with suppress(ValueError):
            assert isinstance(read_answer("".join(rng.choices(pieces, k=rng.randint(1, 9)))).result.value, F)
