"""The shipped models, and models saved by earlier releases."""

import json
from pathlib import Path

import pytest
import torch
from safetensors import safe_open
from transformers import AutoModel, BertForPreTraining, pipeline

import chalkwork
from chalkwork.hub_cards.examples import examples


@pytest.fixture(scope="module")
def solve():
    return pipeline("mwp-solve")


@pytest.fixture(scope="module")
def solve_chinese():
    return pipeline("mwp-solve", model=chalkwork.checkpoint("mwp-zh"))


@pytest.mark.parametrize(
    ("name", "megabytes"), [("mwp-en", 75), ("mathbert-mini", 50), ("mwp-zh", 40), ("essay-en", 40), ("essay-zh", 40)]
)
def test_a_shipped_model_is_small_fp16_that_loads_as_fp32(name, megabytes):
    folder = Path(chalkwork.checkpoint(name))
    assert sum(file.stat().st_size for file in folder.iterdir()) < megabytes * 1e6
    with safe_open(folder / "model.safetensors", "pt") as weights:
        names = [name for name in weights.keys() if not name.endswith(".stage")]  # noqa: SIM118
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


@pytest.mark.parametrize(
    ("problem", "answer"),
    [
        ("果园里有桃树48棵，比梨树多12棵，梨树有多少棵？", 36),
        ("一根绳子长20米,用去了四分之一,还剩多少米?", 15),
        ("一件衣服原价200元，打八折出售，现价多少元？", 160),
        ("有45个同学去划船，每条船最多坐6人，至少需要几条船？", 8),
        ("小明有12支铅笔。他最喜欢什么颜色？", None),
        ("商店运来30箱苹果，卖出一些，还剩多少箱？", None),
    ],
)
def test_mwp_zh_answers_or_declines(solve_chinese, problem, answer):
    assert solve_chinese(problem)["answer"] == answer


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_shipped_grader_finds_the_parts_and_minds_their_order(language):
    grade = pipeline("essay-organization", model=chalkwork.checkpoint(f"essay-{language}"))
    title, *paragraphs = examples("grader", language)[0].split("\n\n")
    whole, *worse = grade(["\n".join([title, *order]) for order in (paragraphs, paragraphs[::-1], paragraphs[:-1])])
    assert (whole["title"], whole["feedback"]) == (title, [])
    assert whole["paragraphs"][0]["sentences"][-1]["label"] == "Thesis"
    assert whole["paragraphs"][-1]["label"] == "ConclusionPara"
    assert all(one["grade_scores"]["Bad"] > whole["grade_scores"]["Bad"] for one in worse)


# By model type: the task, its options, and the text and the figure that `expected.json` holds for each input.
SAVED = {
    "mathbert-mwp": (
        "mwp-solve",
        {"precision": "fp32", "min_score": 0},
        lambda result: [result["expression"], result["score"]],
    ),
    "essay-organization": (
        "essay-organization",
        {"precision": "fp32"},
        lambda result: [" ".join(part["label"] for part in result["paragraphs"]), result["score"]],
    ),
    "bert": ("fill-mask", {}, lambda result: [result[0]["token_str"], result[0]["score"]]),
}


@pytest.mark.parametrize("folder", sorted(Path(__file__).with_name("saved").iterdir()), ids=lambda path: path.name)
def test_a_model_saved_by_a_release_opens_whole_with_the_same_results(folder):
    config = json.loads((folder / "config.json").read_text())
    assert folder.name.startswith(f"format-{config['format_version']}-")
    loader = BertForPreTraining if config["model_type"] == "bert" else AutoModel
    assert not any(loader.from_pretrained(folder, output_loading_info=True)[1].values())
    task, options, outputs = SAVED[config["model_type"]]
    run = pipeline(task, model=str(folder), **options)
    for text, (words, figure) in json.loads((folder / "expected.json").read_text(encoding="utf-8")).items():
        assert outputs(run(text)) == [words, pytest.approx(figure, abs=1e-4)]
