import csv
import io
import json
import random
import re

import pytest

from chalkwork.training.solver.problems import Problem, Skipped, describe_skipped, read_problems

PENS = "Mia had 24 pens, and lost 9. How many are left?"
ROPE = "A rope is 2.5 m long. How long are 4 ropes?"


@pytest.fixture
def read(tmp_path):
    def read(text, name="class.csv", **options):
        (tmp_path / name).write_bytes(text.encode())
        return read_problems(tmp_path / name, **options)

    return read


def test_a_clean_table(read):
    found = read(f'question,equation\n"{PENS}",24-9\n')
    assert (found.name, found.problems, found.skipped) == ("class.csv", [Problem("line 2", PENS, "24-9", 15.0)], [])


def test_tables_as_people_save_them(read):
    rng = random.Random(0)
    for _ in range(100):
        delimiter, end, sign = rng.choice(",;\t"), rng.choice(["\n", "\r\n"]), rng.choice(["", "=", "'", "x = "])
        point = rng.choice(".,")
        rows = [
            *rng.choice([[], [["Problems", "", ""], []]]),
            [rng.choice(["question", " Problem ", "TEXT", "Questions"]), "Equation", "answer"],
            [PENS, f"{sign}24-9", rng.choice(["15", "", "15 pens", "$15.00"])],
            *rng.choice([[], [["", "", ""]], [[]]]),
            [ROPE, f"{sign}2{point}5*4", f"10{point}0"],
        ]
        out = io.StringIO()
        quoting = rng.choice([csv.QUOTE_ALL, csv.QUOTE_MINIMAL])
        csv.writer(out, delimiter=delimiter, lineterminator=end, quoting=quoting).writerows(rows)
        found = read(rng.choice(["", "\ufeff"]) + out.getvalue())
        assert [(p.question, p.equation.removeprefix("x = "), p.answer) for p in found.problems] == [
            (PENS, "24-9", 15),
            (ROPE, "2.5*4", 10),
        ]


@pytest.mark.parametrize(
    ("equation", "answer", "expected"),
    [
        ("24 - 9 = 15", None, ("24 - 9", 15, None)),
        ("1,200/3", "400", ("1200/3", 400, None)),
        ("1 200*1.000.000", "n/a", ("1200*1000000", 12e8, None)),
        ("1.200,5*2", "2\xa0401", ("1200.5*2", 2401, None)),
        ("10/4", 2.5, ("10/4", 2.5, None)),
        ("10/3", "3.33", ("10/3", 10 / 3, None)),
        ("24+9", 15, (None, 15, "equation misses its answer")),
        ("24 - 9 = 16", None, (None, 16, "equation misses its answer")),
        ("#NAME?", 15, (None, 15, "equation does not parse")),
        ("1/0", 15, (None, 15, "equation has no value")),
        (None, 0, (None, 0, "no equation")),
        (15, None, (None, 15, "equation is only a number")),
        ("None", "", (None, None, None)),
        ("none", 15, "equation is none, but there is an answer"),
        ("", None, "no equation, and no answer"),
        ("24-", float("nan"), "equation does not parse, and no answer"),
        ("24-9", "Mia", "answer is not a number"),
        ("", "2 million", "answer is not a number"),
    ],
)
def test_what_a_row_is_good_for(read, equation, answer, expected):
    found = read(json.dumps({"question": PENS, "equation": equation, "answer": answer}), "a.jsonl")
    if isinstance(expected, str):
        assert (found.problems, found.skipped) == ([], [Skipped("line 1", expected)])
    else:
        assert found.problems == [Problem("line 1", PENS, *expected)]


def test_every_line_is_accounted_for(read):
    row = json.dumps({"id": 7, "question": "3 + 4 =", "equation": "3+4", "parent_id": 2})
    found = read(f'{row}\n{{"question": \n\n3\n{{"equation": "1+1"}}\n{{"question": "Total", "answer": 7}}', "a.jsonl")
    assert found.problems == [Problem("7", "3 + 4 =", "3+4", 7, group="2")]
    assert describe_skipped(found.skipped) == (
        "2 no question (line 5, line 6); 1 broken JSON (line 2); 1 not a JSON object (line 4)"
    )
    assert describe_skipped([Skipped(id, "no question") for id in "abcd"]) == "4 no question (a, b, c, ...)"


def test_a_list_inside_an_object(read):
    text = json.dumps({"title": "Week 3", "problems": [{"question": PENS, "equation": "24-9"}]}, indent=2)
    assert read(text, "a.json").problems == [Problem("item 1", PENS, "24-9", 15)]


@pytest.mark.parametrize("date", ["24-Sep", "Sep-24", "24. Sep", "9/24/2026", "2026-09-24", "24.09.2026", "9月24日"])
def test_dates_are_refused(read, date):
    with pytest.raises(ValueError, match=re.escape(f"class.csv: line 2: the equation '{date}' is a date")):
        read(f"question;equation\n{PENS};{date}\n")


def test_arithmetic_that_looks_like_a_date(read):
    assert read("question,equation\nTake 10 and 5 from 2020.,2020-10-5\n").problems[0].answer == 2005


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"question,equation\n{PENS},24-9\n", "line 2 has 3 cells"),
        (f"question,equation,answer\n{PENS},24-9\n", "line 2: the question seems to run on"),
        (f"question;equation\n{ROPE};1,250*4\n", "line 2: 1,250 in the equation could be .* 1250 or 1.2500"),
        (f"question;equation;answer\n{ROPE};40*30;1.200\n", "line 2: 1.200 in the answer could be"),
        (f"question;equation;Equation\n{ROPE};1+1;2+2\n", "two columns could be the equation"),
        (f"question;sum\n{PENS};24-9\n", "expected the columns question and equation .* found question, sum"),
        ("question,equation\n", "found none"),
        ("", "found none"),
        ('["Add 2 and 3."]', "line 1: expected a JSON object"),
    ],
)
def test_faults_are_named(read, text, message):
    with pytest.raises(ValueError, match=message):
        read(text)


def test_a_file_without_splits(read, tmp_path):
    assert len(read(f"question;equation\n{PENS};24-9\n", "a@b.csv", default_split="train").problems) == 1
    assert len(read_problems(f"{tmp_path}/a@b.csv@all", "test").problems) == 1
    with pytest.raises(ValueError, match="expected a dev split, but it has no splits"):
        read_problems(f"{tmp_path}/a@b.csv@dev")
    with pytest.raises(ValueError, match="found 'valid'"):
        read_problems(tmp_path / "a@b.csv", "valid")
    with pytest.raises(FileNotFoundError, match=r"one of mawps, .* does not exist"):
        read_problems(tmp_path / "missing.csv")
