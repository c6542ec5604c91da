import json

import pytest
from datasets import Dataset
from transformers import pipeline

from chalkwork import EssayPipeline
from chalkwork.pipelines.essay.feedback import TEXTS, give_feedback
from chalkwork.tokenization.essay.labels import SENTENCE_FUNCTIONS


def text_of(essay):
    return "\n\n".join(map(" ".join, essay["paragraphs"]))


@pytest.fixture(scope="module")
def grade(trained_grader):
    return pipeline("essay-organization", model=trained_grader)


def test_a_result_is_plain_json_with_offsets_into_the_callers_text(grade, essay_rows):
    essay = essay_rows(3, seed=5)[2]
    text = "Ana Ruiz\r\n5/4/26\r\nOur Green Town\r\n" + text_of(essay).replace(" ", "\xa0", 3)
    result = grade(text)
    assert json.loads(json.dumps(result)) == result
    assert (result["title"], result["reason"], result["feedback"]) == ("Our Green Town", None, [])
    assert result["score"] == result["grade_scores"][result["grade"]] == max(result["grade_scores"].values())
    assert [[one["label"] for one in part["sentences"]] for part in result["paragraphs"]] == essay["sentence_labels"]
    assert (result["paragraphs"][0]["label"], result["paragraphs"][-1]["label"]) == ("ThesisPara", "ConclusionPara")
    assert all(
        text[one["start"] : one["end"]] == one["text"] for part in result["paragraphs"] for one in part["sentences"]
    )


def test_text_that_is_no_essay_gets_a_reason_and_harms_no_other(grade, essay_rows):
    essay = text_of(essay_rows(3)[2])
    refused = {
        "": "empty",
        "12 34.": "empty",
        "Parks are good. We need more.": "too_short",
        "Yes. " * 99: "too_short",
        "公园很好。我们需要公园。大家都喜欢。": "wrong_language",
        "Парки хороши. Они нужны. Все их любят.": "wrong_language",
        "word " * 30_000: "too_long",
    }
    *results, last = grade([*refused, {"text": essay, "name": "Ana"}])
    assert [result["reason_code"] for result in results] == list(refused.values())
    assert all(result["reason"] and result["grade"] is result["grade_scores"] is None for result in results)
    assert last == grade(essay)


def test_lists_generators_and_columns_agree(grade, essay_rows):
    texts = list(map(text_of, essay_rows(4)))
    assert grade(texts) == list(grade(iter(texts))) == grade(Dataset.from_dict({"text": texts})["text"])
    for wrong in (None, 3, [b"bytes"], [["A sentence."]]):
        with pytest.raises(TypeError):
            grade(wrong)


def test_a_model_without_some_tasks_says_so_and_falls_back_on_the_rules(tiny_grader, essay_rows):
    model, processor = tiny_grader(tasks=["sentences"])
    result = EssayPipeline(model, processor=processor)(text_of(essay_rows(3)[2]))
    assert (result["grade"], result["reason_code"]) == (None, "no_grade")
    assert all(part["label"].endswith("Para") and part["score"] is None for part in result["paragraphs"])


def faults(outline, doubt=0.0):
    """`outline` has a word for each paragraph and a letter for each sentence."""
    names = dict(zip("ITMEeCRZO", SENTENCE_FUNCTIONS, strict=True))
    unsure = dict.fromkeys(SENTENCE_FUNCTIONS, doubt / 8)
    paragraphs = [[unsure | {names[letter]: 1 - doubt} for letter in word] for word in outline.split()]
    return [(fault["code"], fault["paragraph"]) for fault in give_feedback(paragraphs, "en")]


@pytest.mark.parametrize(
    ("outline", "expected"),
    [
        ("ITMM MEE M Ee CR Z", []),
        ("II MEE Z", [("no_thesis", None)]),
        ("IT MEE MEE", [("no_conclusion", None)]),
        ("IT M MEE M Z", [("unsupported_idea", 1), ("unsupported_idea", 3)]),
        ("ITMEEZ", [("one_block", None)]),
        ("IT MEE CE Z", [("unanswered_counterclaim", 2)]),
        ("IT ZZ MEE", [("early_conclusion", 1)]),
    ],
)
def test_feedback_follows_the_labels(outline, expected):
    assert faults(outline) == expected


def test_feedback_is_silent_where_the_labels_are_in_doubt():
    assert faults("II M MEE CE MEE", doubt=0.4) == [("no_conclusion", None)]
    assert faults("II M MEE CE MEE Z", doubt=0.7) == []


def test_feedback_is_in_the_essays_language():
    assert TEXTS["en"].keys() == TEXTS["zh"].keys()
    assert give_feedback([[{"Thesis": 0.0}]], "zh")[0]["text"] == TEXTS["zh"]["no_thesis"]
