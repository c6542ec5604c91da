"""Model-written problems in each publisher's layout."""

import gzip
import json

import pytest

from chalkwork.training.solver.problems import Problem, Skipped, read_problems

PENS = "Mia had 24 pens and lost 9. How many are left?"
ASDIV = [
    ("Addition", "7+2=9", "9 (kites)"),
    ("Ceil-Division", "23/5=4 r3", "5 (vans)"),
    ("Floor-Division", "23/5=4 r3", "4 (vans)"),
    ("Surplus", "23/5=4 r3", "3 (kites)"),
    ("Ceil-Division", "23/5=4.6", "5 (vans)"),
    ("Comparison", "7&gt;2", "Noor"),
    ("Ratio", "3:4", "3:4"),
    ("Addition", "1+2=3", "3 (kites)"),
]


def write(path, rows, indent=None):
    path.write_text("\n".join(json.dumps(row, indent=indent, ensure_ascii=False) for row in rows), encoding="utf-8")
    return path


def ids(source, split=None, **options):
    return [problem.id for problem in read_problems(source, split, **options).problems]


def chinese(id, segmented="还 剩 多少 米", equation="x=[8-(1/3)]*1", ans="7((2)/(3))"):
    text = "绳长8米，剪去(1/3)米，还剩多少米？"
    return {"id": str(id), "original_text": text, "segmented_text": segmented, "equation": equation, "ans": ans}


@pytest.fixture
def asdiv(tmp_path):
    problems = "".join(
        f'<Problem ID="p{n}"><Body>Noor has kites,</Body><Question>how many?</Question>'
        f"<Solution-Type>{kind}</Solution-Type><Answer>{answer}</Answer><Formula>{formula}</Formula></Problem>"
        for n, (kind, formula, answer) in enumerate(ASDIV)
    )
    path = tmp_path / "a.xml"
    path.write_text(f'<?xml version="1.0" encoding="UTF-8" ?>\n<File><ProblemSet>{problems}</ProblemSet></File>')
    return path


def test_both_mawps_files(tmp_path):
    paper = [{"id": 1, "original_text": PENS, "segmented_text": PENS, "equation": "x=24-9", "ans": 15.0}]
    single = [{"iIndex": 8, "sQuestion": f" {PENS}", "lEquations": ["9.0+X=24.0"], "lSolutions": [15.0]}]
    assert read_problems(write(tmp_path / "a", [paper])).problems == [Problem("1", PENS, "x=24-9", 15)]
    assert read_problems(write(tmp_path / "b", [single], 4)).problems == [Problem("8", PENS, "9.0+X=24.0", 15)]


def test_math23k(tmp_path):
    rows = [chinese(1), chinese(2, equation="x=1/5", ans="20%"), chinese(3, equation="x=4/7", ans="((4)/(7))")]
    path = tmp_path / "m.json.gz"
    path.write_bytes(gzip.compress(write(tmp_path / "m.json", rows, 4).read_bytes()))
    assert [(p.answer, p.flaw) for p in read_problems(path).problems] == [(23 / 3, None), (0.2, None), (4 / 7, None)]
    with pytest.raises(ValueError, match=r"put split_ids\.json beside it"):
        read_problems(path, "test")
    write(tmp_path / "split_ids.json", [{"valid": ["3"], "test": ["1"]}])
    assert [ids(path, default_split="train"), ids(path, "dev"), ids(f"{path}@test", "dev")] == [["2"], ["3"], ["1"]]


def test_ape210k_holds_out_its_last_thousand(tmp_path):
    rows = [chinese(n, "还 剩 多 少 米", "x=2**3:4", "2") for n in range(2000)]
    path = write(tmp_path / "ape.json", rows)
    for split, span in {"train": range(1000), "dev": range(1000, 1500), "test": range(1500, 2000)}.items():
        assert ids(path, default_split=split) == [str(n) for n in span]
    assert ids(write(path, rows[:3]), default_split="train") == ["0", "1", "2"]


@pytest.mark.parametrize(
    ("question", "solution", "equation"),
    [
        ("Half of 30, and 30 more?", "30/2 = <<30/2=15>>15\n<<30+15=45>>45\n#### 45", "30 + 30 / 2"),
        ("3 bags of 4, and 12 loose?", "<<3*4=12>>\n<<12+12=24>>\n#### 24", "3 * 4 + 12"),
        ("3 bags of 4, twice over?", "<<3*4=12>>\n<<12+12=24>>\n#### 24", "3 * 4 + 3 * 4"),
        ("3 at $400, less $5?", "So 3 bikes x $400 = $1,200 in all.\n<<1200-5=1195>>\n#### 1,195", "3 * 400 - 5"),
        ("5 less 2?", "<<5=5>>\n<<5-2=3>>\nCheck: <<3+2=5>>\n#### 3", "5 - 2"),
        ("Twice it is 8?", "2y = 8, so y = 4\n#### 4", None),
    ],
)
def test_gsm8k(tmp_path, question, solution, equation):
    [problem] = read_problems(write(tmp_path / "g.jsonl", [{"question": question, "answer": solution}])).problems
    answer = float(solution.split()[-1].replace(",", ""))
    assert problem == Problem("line 1", question, equation, answer, None if equation else "no equation")


def test_asdiv(asdiv):
    found = read_problems(asdiv, default_split="test")
    assert found.problems[0] == Problem("p0", "Noor has kites, how many?", "7+2", 9)
    assert [p.equation for p in found.problems[1:5]] == ["ceil(23/5)", "floor(23/5)", "(23) mod 5", "ceil(23/5)"]
    assert [skipped.id for skipped in found.skipped] == ["p5", "p6"]


def test_asdiv_folds(asdiv):
    for number, fold in enumerate(["p0\np7", "p1", "p2", "p3", "p4"]):
        asdiv.with_name(f"fold{number}.txt").write_text(fold)
    asdiv.with_name("also_in_mawps.txt").write_text("p7\np3\n")
    assert [ids(asdiv, "dev"), ids(asdiv, "test")] == [["p0", "p1"], ["p2", "p4"]]
    assert read_problems(asdiv, "dev").skipped == [Skipped("p7", "also in MAWPS")]
    with pytest.raises(ValueError, match="non-commercial"):
        read_problems(asdiv, default_split="train")


def test_svamp(tmp_path):
    body, question = PENS.split(". ")
    row = {"ID": "c-1", "Body": body, "Question": question, "Equation": "( 24.0 - 9.0 )", "Answer": 15.0, "Type": "S"}
    path = write(tmp_path / "s.json", [[row]], 4)
    assert read_problems(path, "test").problems == [Problem("c-1", PENS, "( 24.0 - 9.0 )", 15)]
    with pytest.raises(ValueError, match="SVAMP has no train split"):
        read_problems(path, default_split="train")
    with pytest.raises(ValueError, match="has only test"):
        read_problems(path, "dev")
