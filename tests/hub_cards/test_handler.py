import pytest
from transformers import AutoTokenizer, BertForSequenceClassification

import chalkwork
from chalkwork.hub_cards.export import export
from chalkwork.hub_cards.handler import EndpointHandler

PROBLEM = "Mia had 24 pens and gave 9 away. How many pens are left?"


@pytest.fixture(scope="module")
def handlers(tmp_path_factory, trained_solver):
    export(trained_solver, folder := tmp_path_factory.mktemp("endpoint"))
    return {"solver": EndpointHandler(str(folder)), "bert": EndpointHandler(chalkwork.checkpoint("mathbert-mini"))}


def test_one_input_or_a_list_with_parameters(handlers):
    solve, fill = handlers.values()
    assert solve({"inputs": PROBLEM, "parameters": None})["answer"] == 15
    (result,) = solve({"inputs": [PROBLEM], "parameters": {"distractors": 2, "attempt": "15", "min_score": 0.0}})
    assert len(result["distractors"]) == 2 and result["check"]["correct"]
    assert solve({"inputs": []}) == []
    assert [len(words) for words in fill({"inputs": ["a [MASK] angle"], "parameters": {"top_k": 2}})] == [2]


@pytest.mark.parametrize(
    ("kind", "request_", "message"),
    [
        ("solver", [PROBLEM], "JSON object"),
        ("solver", {"inputs": None}, "as a string"),
        ("solver", {"inputs": [[PROBLEM]]}, "as a string"),
        ("solver", {"inputs": ["1"] * 1_001}, "1,001 inputs"),
        ("solver", {"inputs": "a" * 4_001}, "An input has 4,001"),
        ("solver", {"inputs": ["a" * 4_000] * 200}, "The request has"),
        ("solver", {"inputs": PROBLEM, "parameters": {"beam_size": 10**6}}, "beam_size from 1 to 16"),
        ("solver", {"inputs": PROBLEM, "parameters": {"distractors": "3"}}, "distractors from 0"),
        ("solver", {"inputs": PROBLEM, "parameters": {"batch_size": 9}}, "parameters among"),
        ("solver", {"inputs": PROBLEM, "parameters": {"attempt": [1]}}, "found list"),
        ("bert", {"inputs": "no mask"}, "1 to 10 times"),
        ("bert", {"inputs": "[MASK]" + " a" * 600}, "tokens"),
        ("bert", {"inputs": "[MASK]", "parameters": {"top_k": 30_000}}, "top_k from 1 to 20"),
    ],
)
def test_a_bad_or_oversized_request_gets_an_error(handlers, kind, request_, message):
    with pytest.raises(ValueError, match=message):
        handlers[kind](request_)


def test_a_fine_tuned_classifier_is_served_as_one(tiny_encoders, tmp_path):
    BertForSequenceClassification.from_pretrained(tiny_encoders["bert"], num_labels=3).save_pretrained(tmp_path / "own")
    AutoTokenizer.from_pretrained(tiny_encoders["bert"]).save_pretrained(tmp_path / "own")
    export(str(tmp_path / "own"), tmp_path / "out")
    assert len(EndpointHandler(str(tmp_path / "out"))({"inputs": PROBLEM, "parameters": {"top_k": 3}})) == 3
