import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, repeat

import pytest
from datasets import Dataset
from transformers import pipeline
from transformers.pipelines.pt_utils import KeyDataset

from chalkwork import MWPPipeline
from chalkwork.tokenization.expressions import evaluate
from chalkwork.tokenization.infix import parse

STICKERS = "Mia had 24 stickers and gave 9 away. How many stickers are left?"
PENS = "Leo has 30 pens and finds 4 more. How many pens are there now?"


@pytest.fixture(scope="module")
def solve(trained_solver):
    return pipeline("mwp-solve", model=trained_solver, precision="fp32")


def answers(results):
    return [result["answer"] for result in results]


def test_one_problem_gives_one_plain_dict(solve):
    result = solve(STICKERS)
    assert json.loads(json.dumps(result, allow_nan=False)) == result
    assert result.pop("candidates")[0] == {"answer": 15, "expression": "24 - 9", "score": result["score"]}
    assert 0.9 < result.pop("score") <= 1
    assert result == {
        "answer": 15,
        "exact": "15",
        "expression": "24 - 9",
        "steps": ["24 - 9 = 15"],
        "quantities": [
            {"text": "24", "value": 24.0, "start": 8, "end": 10},
            {"text": "9", "value": 9.0, "start": 29, "end": 30},
        ],
        "reason": None,
        "reason_code": None,
    }


@pytest.mark.parametrize("options", [{}, {"batch_size": 3}, {"beam_size": 1}, {"precision": "bf16"}])
def test_results_keep_the_callers_order(solve, story_rows, options):
    rows = story_rows(12, seed=5)
    expected = [float(evaluate(parse(row["equation"]))) for row in rows]
    assert answers(solve([row["question"] for row in rows], **options)) == expected


@pytest.mark.parametrize(
    "container",
    [
        tuple,
        lambda texts: [{"text": text, "pupil": "Ana"} for text in texts],
        lambda texts: Dataset.from_dict({"question": texts})["question"],
        lambda texts: Dataset.from_dict({"text": texts}),
        lambda texts: KeyDataset(Dataset.from_dict({"question": texts}), "question"),
    ],
    ids=["tuple", "dicts", "column", "data set", "KeyDataset"],
)
def test_a_collection_gives_a_list(solve, container):
    assert solve(container([STICKERS, PENS])) == solve([STICKERS, PENS])


def test_a_dict_an_empty_list_and_an_endless_generator(solve):
    assert solve({"text": STICKERS}) == solve(STICKERS)
    assert solve([]) == []
    assert answers(islice(solve(text for text in repeat(PENS)), 2)) == [34, 34]


@pytest.mark.parametrize(
    "inputs", [None, 24, b"24 - 9", [STICKERS, None], [[STICKERS]], {"question": PENS}, {"text": 3}]
)
def test_a_wrong_type_raises(solve, inputs):
    with pytest.raises(TypeError, match="Expected"):
        solve(inputs)


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"min_score": "0"}, TypeError),
        ({"distractors": True}, TypeError),
        ({"beams": 3}, TypeError),
        ({"min_score": float("nan")}, ValueError),
        ({"distractors": -1}, ValueError),
        ({"beam_size": 0}, ValueError),
        ({"precision": "fp16"}, ValueError),
    ],
)
def test_a_bad_option_is_named(solve, options, error):
    with pytest.raises(error, match=next(iter(options))):
        solve(STICKERS, **options)


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        pytest.param("", "empty", [], id="empty"),
        pytest.param(" \n\t", "empty", [], id="blank"),
        pytest.param("How many pens are left?", "no_quantities", [], id="no quantities"),
        pytest.param("小红有24张贴纸，送出9张，还剩几张？", "wrong_language", [24, 9], id="Chinese"),
        pytest.param("У Маши было 24 ручки, она отдала 9.", "wrong_language", [24, 9], id="Russian"),
        pytest.param("Mia has 2 pens. " * 7, "too_many_quantities", [2] * 7, id="quantities"),
        pytest.param(STICKERS + " How?" * 200, "too_long", [24, 9], id="tokens"),
        pytest.param(STICKERS * 20_000, "too_long", [], id="megabyte"),
    ],
)
def test_bad_input_gets_a_reason_and_spares_its_batch(solve, text, code, values):
    first, bad, last = solve([STICKERS, text, PENS], min_score=0, attempt="15", distractors=2)
    assert [first, last] == solve([STICKERS, PENS], min_score=0, attempt="15", distractors=2)
    assert (bad["answer"], bad["score"], bad["candidates"], bad["reason_code"]) == (None, 0, [], code)
    assert bad["reason"] and bad["check"]["correct"] is None and bad["distractors"] == []
    assert [quantity["value"] for quantity in bad["quantities"]] == values
    assert all(text[one["start"] : one["end"]] == one["text"] for one in bad["quantities"])


@pytest.mark.parametrize(
    "odd",
    [
        pytest.param("\ud83d", id="lone surrogate"),
        pytest.param("\0\x07\x1b\u202e", id="control characters"),
        pytest.param("[SEP] [PAD] [MASK]", id="special tokens"),
        pytest.param("9" * 60, id="past float32"),
        pytest.param("9" * 400, id="past float64"),
        pytest.param("0." + "0" * 400 + "1", id="tiny"),
        pytest.param("1/0", id="over zero"),
    ],
)
def test_odd_text_gives_plain_json_and_spares_its_batch(solve, odd):
    text = f"Mia had {odd} stickers and 24 pens and gave 9 away. How many are left?"
    results = solve([STICKERS, text, PENS], min_score=0, attempt="15", distractors=2)
    json.dumps(results, allow_nan=False)
    assert answers(results[::2]) == [15, 34]
    assert all(text[one["start"] : one["end"]] == one["text"] for one in results[1]["quantities"])


def test_min_score_comes_from_the_call_then_the_pipeline_then_the_config(trained_solver):
    strict = pipeline("mwp-solve", model=trained_solver, min_score=1)
    assert strict(STICKERS)["reason_code"] == "low_score"
    assert strict(STICKERS, min_score=0)["answer"] == 15
    assert strict(STICKERS)["answer"] is None
    configured = pipeline("mwp-solve", model=trained_solver)
    configured.model.config.min_score = 1
    assert configured(STICKERS)["answer"] is None


def test_a_class_is_checked_with_each_problem_solved_once(solve, monkeypatch):
    solved, search = [], solve.model.search
    monkeypatch.setattr(solve.model, "search", lambda **batch: solved.extend(batch["input_ids"]) or search(**batch))
    pupils = [
        {"text": STICKERS, "attempt": "15"},
        {"text": PENS, "attempt": "30 - 4"},
        {"text": STICKERS, "attempt": "15", "key": "24 + 9"},
        {"text": "How many legs has a spider?", "attempt": 8, "key": 8},
        {"text": PENS},
    ]
    results = solve(pupils * 6, attempt="34")
    assert [result["check"]["correct"] for result in results] == [True, False, False, True, True] * 6
    assert len(solved) == 2


@pytest.mark.parametrize("encoder", ["gru", "bert", "roberta"])
def test_any_encoder_solves_raw_text_and_the_pipeline_saves(tiny_solver, tmp_path, encoder):
    model, processor = tiny_solver(encoder, answerable_weight=1.0)
    solve = MWPPipeline(model, processor=processor, min_score=0)
    solve.save_pretrained(tmp_path)
    results = pipeline("mwp-solve", model=str(tmp_path), min_score=0)([STICKERS, PENS])
    assert results == solve([STICKERS, PENS])
    assert answers(results) == [float(evaluate(parse(result["expression"]))) for result in results]


def test_threads_that_share_a_pipeline_each_get_their_own_results(solve, story_rows):
    jobs = [([row["question"] for row in story_rows(6, seed)], {"distractors": seed % 3}) for seed in range(16)]
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda job: solve(job[0], **job[1]), jobs))
    assert together == [solve(texts, **options) for texts, options in jobs]
