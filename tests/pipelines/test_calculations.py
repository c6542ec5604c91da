import pytest
from transformers import pipeline

from chalkwork.pipelines.calculations import read_calculation
from chalkwork.tokenization.expressions import evaluate


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("3/4 + 1/8 =", "7/8"),
        ("24 - 9 = ?", "15"),
        ("（50-18）÷（3+5）＝．", "4"),
        ("[(5/6)-(1/3)]/(3/4)=((())/(()))．", "2/3"),
        ("计算：25×4", "100"),
        ("1.5*4=多少？", "6"),
    ],
)
def test_a_calculation_is_read(text, value):
    assert str(evaluate(read_calculation(text))) == value


@pytest.mark.parametrize(
    "text",
    ["2027-01-04", "555-1234", "24 - 9 = 14", "x + 3 =", "7 =", "3 + =", "3² + 1 =", "○/65=24，○=", "计算机有3台"],
)
def test_other_text_is_no_calculation(text):
    assert read_calculation(text) is None


def test_the_pipeline_calculates_exactly_beside_stories(trained_solver):
    story = "Mia had 24 pens and gave 9 away. How many pens are left?"
    solve = pipeline("mwp-solve", model=trained_solver)
    exact, told, undefined = solve([{"text": "2 - 7 / 2 =", "attempt": "-1.5"}, story, "1 / 0 ="], distractors=2)
    assert (exact["exact"], exact["score"], exact["check"]["correct"], len(exact["distractors"])) == (
        "-3/2",
        1,
        True,
        2,
    )
    assert (told["answer"], undefined["reason_code"]) == (15, "no_candidate")
