import io
import json
import random
import sys
import textwrap
import tracemalloc

import pytest

from chalkwork.training.solver.worksheets import read_items

PENS = "Mia had 24 pens, and lost 2. How many are left?"
ROPE = "A rope is 2.5 m long. Ben ties 4 of them together. Find the length of his rope."
EGGS = "Six hens lay two eggs each. How many eggs is that?"
PROBLEMS = [PENS, ROPE, EGGS]


@pytest.fixture
def read(tmp_path):
    def read(text, name="sheet.txt"):
        (tmp_path / name).write_bytes(text.encode())
        return list(read_items(tmp_path / name))

    return read


def texts(items):
    return [item["text"] for item in items]


def test_one_problem_a_line(read):
    assert read(f"\n{PENS}\r\nhello\n\n") == [{"text": PENS, "row": {}}, {"text": "hello", "row": {}}]
    assert read("") == []


@pytest.mark.parametrize(
    "marker",
    ["", "{}. ", "{}) ", "({}) ", "Problem {}: ", "Question {}\n", "- ", "{}\t", "{}: ", "{} - ", "{} ", "\uf0b7\t"],
)
def test_wrapped_worksheets(read, marker):
    rng = random.Random(0)
    titles = ["", "Grade 3 word problems\n", "Monday, set 2\n\n", "Name: ____\n\nShow your work.\n\n", "# Sums\n"]
    for width in range(12, 90):
        gap = rng.choice(["\n", "\n\n"]) if marker else "\n\n"
        items = [marker.format(n) + textwrap.fill(text, width) for n, text in enumerate(PROBLEMS, 1)]
        sheet = rng.choice(titles) + gap.join(items)
        assert texts(read(sheet)) == PROBLEMS, sheet


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Week 3\n\n{PENS}\n{ROPE}\n{EGGS}", PROBLEMS),
        (f"{PENS}\n\n{ROPE}\n{EGGS}", PROBLEMS),
        (f"1. {PENS}\n2. {ROPE}\n\nAnswer Key\n1. 22\n2. 4 x 2.5 = 10 m\n", [PENS, ROPE]),
        (f"{PENS}\nAnswers:\n22 pens\n{ROPE}\n## Answers\n1) $10  2) 3/4\n{EGGS}", PROBLEMS),
        (f"ANSWER KEY\na) {PENS}\nb) {ROPE}\nAnswers\na) 22\nb) 10 m", [PENS, ROPE]),
        (f"1. {PENS}\nAnswers\n1. 22\n\nWorksheet 2\n1. 3 + 4 =\n2. 3 x 4", [PENS, "3 + 4 =", "3 x 4"]),
        ("1、小明有5个苹果，吃了2个，还剩几个？\n参考答案\n1、5-2=3（个）", ["小明有5个苹果，吃了2个，还剩几个？"]),
        (f"{PENS}\nRound to 2 places.\n\n{EGGS}", [f"{PENS} Round to 2 places.", EGGS]),
        (f"1. {PENS}\nAnswer: ___\n\nPart B\n\n1. {ROPE}\n\nPage 1 of 1", [PENS, ROPE]),
        ("1. Mia had 24 pens and lost 9.\n\nHow many are left?", ["Mia had 24 pens and lost 9. How many are left?"]),
        (
            "Mia had 24 pens and lost 9.\n\nmia has 3 pens and finds 4",
            ["Mia had 24 pens and lost 9.", "mia has 3 pens and finds 4"],
        ),
        ("1. 24 - 9\n2. 3 + 4 =", ["24 - 9", "3 + 4 ="]),
        (
            "练习\n1、小明有24支笔，用了\n9支，还剩多少支？\n2、3加4是几？",
            ["小明有24支笔，用了9支，还剩多少支？", "3加4是几？"],
        ),
        (f"Sums\na. {PENS[:20]}\n{PENS[21:]}\nb) {ROPE}", [PENS, ROPE]),
        (
            "Mia has 4 pens.\n(a) Double it.\n(b) Halve it.\n\n2 + 3",
            ["Mia has 4 pens. (a) Double it. (b) Halve it.", "2 + 3"],
        ),
        ("1 pen costs $2. What do 3 cost?\n2 - 1", ["1 pen costs $2. What do 3 cost?", "2 - 1"]),
        (textwrap.fill(ROPE, 45) + f"\n{EGGS}", [ROPE, EGGS]),
        ("1.5 kg costs $3. What does 1 kg cost?", ["1.5 kg costs $3. What does 1 kg cost?"]),
    ],
)
def test_worksheet_shapes(read, text, expected):
    assert texts(read(text)) == expected


def test_a_table_keeps_the_users_columns(read):
    items = read(f"Class 3\nName;Question;Student's answer;Key\nAda;{PENS};2,5;=24-2\n;;;\nBo;;;\n", "a.csv")
    row = {"Name": "Ada", "Question": PENS, "Student's answer": "2,5", "Key": "=24-2"}
    assert items == [
        {"text": PENS, "attempt": "2.5", "key": "24-2", "row": row},
        {"text": "", "row": dict.fromkeys(row, "") | {"Name": "Bo"}},
    ]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl"])
def test_json(read, name):
    values = [PENS, {"text": ROPE, "attempt": 0, "key": None}, {"name": "Bo"}]
    text = json.dumps(values) if name == "a.json" else "\n".join(map(json.dumps, values))
    assert read(text, name) == [
        {"text": PENS, "row": {}},
        {"text": ROPE, "attempt": "0", "row": values[1]},
        {"text": "", "row": values[2]},
    ]


@pytest.mark.parametrize("text", [ROPE, f"name,question\nAda,{ROPE}", json.dumps([ROPE]), json.dumps({"text": ROPE})])
def test_standard_input(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert texts(read_items(None)) == [ROPE]
    assert not sys.stdin.closed


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.rtf", r"{\rtf1 2 + 3}", "a.rtf: expected plain text, found a .rtf file"),
        ("a.csv", f"{ROPE}\n", "a.csv: expected a header row"),
        ("a.csv", f"question,attempt\n{PENS}\n", "line 2: the question seems to run on"),
        ("a.csv", f"question,attempt\n{ROPE},3-Apr\n", "line 2: the attempt '3-Apr' is a date"),
        ("a.jsonl", '"a"\n{"text": \n', "line 2 is not valid JSON"),
        (
            "a.json",
            json.dumps([{"prompt": PENS}]),
            "expected a field named question, problem or text, but found prompt",
        ),
        ("a.json", "[3]", "expected a string or an object, but found 3"),
    ],
)
def test_faults_are_named(read, name, text, message):
    with pytest.raises(ValueError, match=message):
        read(text, name)


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.json", "a.jsonl"])
def test_memory_is_flat(tmp_path, name):
    problems = [ROPE * 20] * 2000
    content = {
        "a.txt": "\n".join(problems),
        "a.csv": "\n".join(["question", *problems]),
        "a.json": json.dumps(problems),
        "a.jsonl": "\n".join(map(json.dumps, problems)),
    }[name]
    (tmp_path / name).write_text(content)
    tracemalloc.start()
    count = sum(1 for _ in read_items(tmp_path / name))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 2000
    assert peak < len(content) / 2
