"""The shipped models, and models saved by earlier releases."""

import json
from pathlib import Path

import pytest
import torch
from safetensors import safe_open
from transformers import AutoModel, pipeline

import chalkwork


@pytest.fixture(scope="module")
def solve():
    return pipeline("mwp-solve")


@pytest.mark.parametrize(("name", "megabytes"), [("mwp-en", 75), ("mathbert-mini", 50)])
def test_a_shipped_model_is_small_fp16_that_loads_as_fp32(name, megabytes):
    folder = Path(chalkwork.checkpoint(name))
    assert sum(file.stat().st_size for file in folder.iterdir()) < megabytes * 1e6
    with safe_open(folder / "model.safetensors", "pt") as weights:
        names = weights.keys()
        assert {weights.get_slice(name).get_dtype() for name in names} == {"F16"}
        assert not any(name.startswith("teacher") for name in names)
    assert {weight.dtype for weight in AutoModel.from_pretrained(folder).parameters()} == {torch.float32}


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("Mia had 24 stickers and gave 9 to Leo. How many does she have left?", 15),
        ("Noor has 31 shells. She has 8 more shells than Ben. How many shells does Ben have?", 23),
        ("A shelf holds 14 jars and 9 tins. Ivy adds 6 jars. How many jars are on the shelf now?", 20),
        ("Seven crates hold twelve melons each. How many melons are there?", 84),
        ("A coat costs $80 and is 25% off. What is the sale price?", 60),
        ("130 pupils are going on a trip. Each bus holds 40 pupils. How many buses are needed?", 4),
    ],
)
def test_mwp_en_answers(solve, problem, answer):
    assert solve(problem)["answer"] == answer


@pytest.mark.parametrize(
    "text",
    [
        "Ana has 12 pens and Ben has 17. Who has more pens?",
        "Kai had 15 grapes and ate some. How many grapes are left?",
        "The meeting is in room 4 and will last about 50 minutes.",
    ],
)
def test_mwp_en_declines(solve, text):
    assert solve(text)["reason_code"] in ("unanswerable", "low_score")


@pytest.mark.parametrize("folder", sorted(Path(__file__).with_name("saved").iterdir()), ids=lambda path: path.name)
def test_a_solver_saved_by_a_release_opens_whole_with_the_same_results(folder):
    _, report = chalkwork.MathBertForMWP.from_pretrained(folder, output_loading_info=True)
    assert not any(report.values())
    solve = pipeline("mwp-solve", model=str(folder), precision="fp32", min_score=0)
    for text, expected in json.loads((folder / "expected.json").read_text()).items():
        result = solve(text)
        assert [result["expression"], result["score"]] == [expected[0], pytest.approx(expected[1], abs=1e-4)]
