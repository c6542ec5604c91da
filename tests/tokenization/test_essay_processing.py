import pytest

from chalkwork.tokenization.essay.features import FEATURE_COUNT
from chalkwork.tokenization.essay.labels import paragraph_function

ESSAY = [["Parks matter.", "We need more parks."], ["They are green."]]


@pytest.fixture
def processor(tiny_grader):
    return tiny_grader()[1]


@pytest.mark.parametrize(
    ("sentences", "function"),
    [
        (["Introduction", "Main Idea", "Thesis"], "ThesisPara"),
        (["Main Idea", "Conclusion"], "ConclusionPara"),
        (["Evidence", "Main Idea", "Counterclaim"], "IdeaPara"),
        (["Other", "Counterclaim", "Rebuttal", "Main Idea"], "CounterPara"),
        (["Elaboration"], "SupportPara"),
        (["Introduction", "Other"], "IntroductionPara"),
        (["Other", "Anecdote"], "OtherPara"),
    ],
)
def test_paragraph_functions(sentences, function):
    assert paragraph_function(sentences) == function


def test_labels_may_be_nested_flat_partial_or_missing(processor):
    nested = processor(ESSAY, sentence_labels=[["Introduction", "Thesis"], ["Evidence"]], grade="Great")
    assert nested == processor(ESSAY, sentence_labels=["Introduction", "Thesis", "Evidence"], grade=2)
    assert [processor.paragraph_functions[id] for id in nested["paragraph_labels"]] == ["ThesisPara", "SupportPara"]
    partial = processor(ESSAY, sentence_labels=[["Thesis", None], ["Evidence"]], grade=float("nan"))
    assert (partial["labels"][1], partial["paragraph_labels"][0], partial["grade_labels"]) == (-100, -100, -100)
    assert processor(ESSAY).keys() == nested.keys()


def test_raw_text_gives_the_same_inputs_and_its_title_is_marked(processor):
    row = processor("More Parks Now\n\nParks  matter.\xa0We need more parks.\r\nThey are green.")
    assert row == processor(ESSAY, title="More Parks Now")
    marked = [id for id, mark in zip(row["input_ids"], row["title_ids"], strict=True) if mark]
    assert processor.tokenizer.convert_ids_to_tokens(marked) == ["parks", "parks"]
    assert {len(features) for features in row["sentence_features"]} == {FEATURE_COUNT}


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ((["One paragraph.", "Another."],), TypeError, "list of sentences"),
        (([[]],), ValueError, "at least one"),
        ((ESSAY, ["Thesis"]), ValueError, "each of 3 sentences"),
        ((ESSAY, [["Thesis"], ["Thesis", "Thesis"]]), ValueError, r"\[2, 1\]"),
        ((ESSAY, ["Thesis", "Claim", "Thesis"]), ValueError, "found 'Claim'"),
        ((ESSAY, None, 5), ValueError, "Bad, Medium, Great"),
        (([["A."] * 5_001],), ValueError, "limit is 5,000"),
        (("a" * 100_001,), ValueError, "limit is 100,000"),
    ],
)
def test_bad_input_is_named(processor, arguments, error, message):
    with pytest.raises(error, match=message):
        processor(*arguments)
