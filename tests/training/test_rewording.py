import json
from pathlib import Path
from random import Random

import pytest

from chalkwork.tokenization.expressions import evaluate, leaves
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.quantities import find_quantities
from chalkwork.training.solver.rewording import break_problem, reverse_problem

SETS = Path(__file__).parents[2] / "training/solver/sets"
BIRDS = "树上有9只鸟，飞走4只，还剩几只？"


def test_a_reversed_problem_states_the_old_answer_and_gives_the_number_that_it_hides():
    rng, count = Random(0), 0
    for line in (SETS / "zh-classic-types.jsonl").read_text(encoding="utf-8").splitlines()[::4]:
        row = json.loads(line)
        equation = parse(row["equation"])
        if turned := reverse_problem(row["question"], equation, rng):
            before, after = ({one.value for one in find_quantities(text)} for text in (row["question"], turned[0]))
            assert before - after == {evaluate(turned[1])}
            assert evaluate(equation) in after.intersection(leaves(turned[1]))
            count += 1
    assert count > 50


@pytest.mark.parametrize(
    ("question", "equation"),
    [
        ("有50个蛋，每盒装12个，至少要几个盒子？", "ceil(50 / 12)"),
        ("有50人，女生20人，女生占几分之几？", "20 / 50"),
        ("柳树有40棵，是杨树的2/5，杨树有多少棵？", "40 / (2 / 5)"),
        ("有8个苹果，吃了4个，还剩几个？", "8 - 4"),
        ("3加4是多少？", "3 + 4"),
    ],
)
def test_what_would_not_read_well_backwards_is_left(question, equation):
    assert reverse_problem(question, parse(equation), Random(0)) is None


def test_each_way_to_break_a_problem():
    broken = {break_problem(BIRDS, "买了3支笔，每支笔多少钱？", Random(seed)) for seed in range(80)}
    assert broken >= {
        "树上有9只鸟，飞走4只。",
        "树上有9只鸟，飞走4只，每支笔多少钱？",
        "树上有9只鸟，飞走若干只，还剩几只？",
        "树上有9只鸟，还剩几只？",
    }
    assert BIRDS not in broken


def test_a_question_that_might_fit_the_story_is_not_borrowed():
    assert not any(
        "原来" in str(break_problem(BIRDS, "飞来2只，原来树上有几只鸟？", Random(seed))) for seed in range(40)
    )
