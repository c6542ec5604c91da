import random

import pytest

from chalkwork.pipelines.answers import read_key
from chalkwork.pipelines.attempts import check_attempt, slips
from chalkwork.pipelines.hints import HINTS
from chalkwork.tokenization.expressions import evaluate, format_expression, format_number
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.quantities import find_quantities

STICKERS = find_quantities("Mia, who is 7, had 24 stickers and gave 9 to Leo. How many are left?")


def code(attempt, solution, quantities=STICKERS):
    return check_attempt(attempt, parse(solution), quantities)["code"]


@pytest.mark.parametrize(
    "attempt",
    [
        *(15, 15.0, "15", "15.", " 15.00 ", "15 stickers", "She has 15 left.", "Fifteen", "$15", "x = 15", "15?"),
        *("24 - 9", "30/2", "24 - 9 = 15", "15 = 24 - 9", "24 - 9 = 15 stickers", "24 stickers - 9 stickers = 15"),
        *("Answer: 15", "answer = 15", "I think it's 15!", "She has 15 left after giving 9 away.", "15 (stickers)"),
        *("24 minus 9 equals 15", "24 - 4 = 20, 20 - 5 = 15", "9 + 15 = 24", "15 because 15 + 9 = 24", "9 + x = 24"),
        *("9 + x = 24, x = 15", "24 - 9 = 15 so she has 15", "十五个", "１５", "15 t-shirts", "24 - 9 -> 15"),
        *("a) 15", "15 :)", "24 - 9 = 15 ✓", "**15**", "'15'", "Answer - 15", "15 stickers - I subtracted"),
        *("24 - 9 is 15", "24 - 9 = 15 and 15 + 9 = 24"),
    ],
)
def test_right_in_any_form(attempt):
    assert check_attempt(attempt, parse("24 - 9"), STICKERS) == {"correct": True, "code": "correct", "hint": None}


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        ("7 / 2", ["3 1/2", "7/2", "3½", "three and a half", "$3.50", "10 - 3 = 7, 7 / 2 = 3.5"], ["3", "4", "-3.5"]),
        ("10 / 3", ["3.33", "3.3", "3 1/3", 10 / 3, "10 / 3 ≈ 3.33"], ["3", 3.0, "3.30", "3.34", "3.4", "-3.3"]),
        ("2 / 3", ["0.67", "0.66", ".7", "66.7%", "67%"], ["0.68", "1"]),
        ("1.25", ["1.250", "5/4"], ["1.2", "1.3"]),
        ("2.675", ["2.68", "2.67"], ["2.69"]),
        ("0.25", ["25%", "a quarter", "one quarter"], ["26%", "2.5"]),
        ("25", ["25%", "20 / 80 * 100 = 25%"], ["0.25"]),
        ("0.3", [0.1 + 0.2], ["0.30001"]),
        ("1 / 30000", ["0.00003"], ["0", "0.0"]),
        ("10000000000", ["10 billion"], ["10000000001"]),
        ("ceil(50 / 12)", ["50 / 12 = 4.17, so 5 buses", "50 / 12 = 5"], ["50 / 12", "50 / 12 = 4"]),
    ],
)
def test_precision(solution, right, wrong):
    marks = {attempt: check_attempt(attempt, parse(solution), [])["correct"] for attempt in right + wrong}
    assert marks == dict.fromkeys(right, True) | dict.fromkeys(wrong, False)


@pytest.mark.parametrize(
    "attempt",
    [
        "",
        " ",
        "dunno",
        "15 or 16",
        "15 or 9",
        "15, 16",
        "15 9",
        "not 15",
        "1/0",
        "24 -",
        "9^9^9",
        float("inf"),
        "1" * 999,
    ],
    ids=lambda attempt: str(attempt)[:20],
)
def test_unreadable(attempt):
    expected = {"correct": None, "code": "unreadable", "hint": HINTS["en"]["unreadable"]}
    assert check_attempt(attempt, parse("24 - 9"), STICKERS) == expected


@pytest.mark.parametrize("attempt", ["15", "dunno"])
def test_unsure_without_a_solution(attempt):
    assert check_attempt(attempt, None, STICKERS) == {"correct": None, "code": "unsure", "hint": None}


@pytest.mark.parametrize(
    ("solution", "attempts", "expected"),
    [
        ("24 - 9", ["24 + 9", 33, "24 + 9 = 34", "24 + 9 = 15", "216", "2.67"], "wrong_operation"),
        ("15", ["24 + 9", 33], "wrong_operation"),
        ("24 - 9", ["9 - 24", -15, "9 - 24 = 15"], "reversed_order"),
        ("24 - 9", ["24 - 7", 17, "24 - 9 - 7", 8, "7 * 9"], "irrelevant_number"),
        ("(24 - 9) / 3", ["24 - 9", 15, 8], "missing_step"),
        ("24 - 9", ["24 - 9 = 14", "24 - 9 makes 14", 14, 25, "24 - 9 = 33"], "arithmetic"),
        ("58 + 67", [15, 115], "arithmetic"),
        ("ceil(50 / 12)", ["50 / 12", "4.17"], "missed_rounding"),
        ("ceil(50 / 12)", [4, "50 / 12 = 4"], "wrong_rounding"),
        ("10 / 3", [3, "3.34"], "wrong_rounding"),
        ("24 - 9", [1000, "10 + 4"], "wrong"),
    ],
)
def test_slips_are_named(solution, attempts, expected):
    assert [code(attempt, solution) for attempt in attempts] == [expected] * len(attempts)


def test_no_hint_holds_a_number():
    assert HINTS["en"].keys() == HINTS["zh"].keys()
    assert [hint for hints in HINTS.values() for hint in hints.values() if find_quantities(hint)] == []


def test_every_slip_is_wrong_and_its_hint_keeps_the_answer_back():
    rng = random.Random(0)
    shapes = ["{} + {}", "{} - {}", "({} + {}) * {}", "{} * {} - {}", "ceil({} / {})", "{} mod {}", "{} / 4 + {}"]
    for _ in range(25):
        numbers = rng.sample(range(1, 60), 4)
        quantities = find_quantities("Take " + " pens, ".join(map(str, numbers)))
        solution = read_key(rng.choice(shapes).format(*numbers))
        found = list(slips(solution, quantities))
        values = [evaluate(tree) for _, tree in found]
        assert len({evaluate(solution), *values}) == len(found) + 1 > 5
        for _, tree in rng.sample(found, 5):
            for attempt in (format_expression(tree), format_number(evaluate(tree))):
                check = check_attempt(attempt, solution, quantities)
                assert check["correct"] is False
                assert format_number(evaluate(solution)) not in check["hint"]
