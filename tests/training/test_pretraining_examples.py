import random
from dataclasses import replace

import numpy as np
import pytest
from datasets import Dataset

from chalkwork.modeling.mathbert.modeling import IGNORED
from chalkwork.tokenization.wordpiece import train_wordpiece
from chalkwork.training.mathbert.examples import Masker, PretrainingExamples, collate
from chalkwork.training.mathbert.passages import cut_passages, require_enough, token_counts, word_flags
from chalkwork.training.mathbert.recipes import RECIPES

RECIPE = replace(RECIPES["card"], lengths={32: 1.0})
TOPICS = ["slope", "circle", "vector", "prime", "matrix", "series"]


@pytest.fixture(scope="module")
def tokenizer():
    return train_wordpiece([" ".join([*TOPICS, "the of"])])


def passages_of(texts, tokenizer, recipe=RECIPE, levels=None):
    return cut_passages(Dataset.from_dict({"text": texts, "level": levels or [""] * len(texts)}), tokenizer, recipe)


def numbered(topic):
    """A document whose every sentence gives its topic and its place."""
    return " ".join(f"The {topic} {number}." for number in range(10, 90))


def unmasked(example):
    return np.where(example["labels"] == IGNORED, example["input_ids"], example["labels"])


def masked_often(tokenizer, text, **settings):
    ids = np.array(tokenizer(text * 10, text * 10)["input_ids"])
    mask, rng = Masker(tokenizer, replace(RECIPE, **settings)), np.random.default_rng(0)
    inputs, labels = map(np.array, zip(*(mask(ids, rng) for _ in range(1_000)), strict=True))
    return ids, inputs, labels


@pytest.mark.parametrize("whole_words", [False, True])
@pytest.mark.parametrize("word_weight", [1.0, 5.0])
def test_masking_proportions(tokenizer, whole_words, word_weight):
    ids, inputs, labels = masked_often(
        tokenizer, "the slope of x = 125 + y ", whole_words=whole_words, word_weight=word_weight
    )
    chosen, special, word = labels != IGNORED, np.isin(ids, tokenizer.all_special_ids), word_flags(tokenizer)[ids]
    assert not chosen[:, special].any()
    assert (np.where(chosen, labels, inputs) == ids).all()
    assert chosen[:, ~special].mean() == pytest.approx(0.15, abs=0.004)
    assert chosen[:, word].mean() / chosen[:, ~word & ~special].mean() == pytest.approx(word_weight, rel=0.05)
    hidden, kept = inputs[chosen] == tokenizer.mask_token_id, inputs[chosen] == labels[chosen]
    assert [hidden.mean(), kept.mean(), (~hidden & ~kept).mean()] == pytest.approx([0.8, 0.1, 0.1], abs=0.01)
    assert not np.isin(inputs[chosen][~hidden], tokenizer.all_special_ids).any()
    piece = np.flatnonzero(ids == tokenizer.convert_tokens_to_ids("##2"))
    assert (chosen[:, piece] == chosen[:, piece - 1]).all() == whole_words


def test_half_of_the_pairs_follow_on_and_half_come_from_another_document(tokenizer):
    examples = PretrainingExamples(passages_of(list(map(numbered, TOPICS)), tokenizer), tokenizer, RECIPE, 1_500)
    lengths = {0: [], 1: []}
    for example in examples:
        tokens = tokenizer.convert_ids_to_tokens(unmasked(example).tolist())
        middle = tokens.index("[SEP]")
        assert (tokens[0], tokens[-1]) == ("[CLS]", "[SEP]")
        assert example["token_type_ids"].tolist() == [0] * (middle + 1) + [1] * (len(tokens) - middle - 1)
        (topic, *last), (next_topic, *following) = tokens[middle - 4 : middle - 1], tokens[middle + 2 : middle + 5]
        assert example["next_sentence_label"] == (topic != next_topic)
        if topic == next_topic:
            assert int("".join(following).replace("#", "")) == int("".join(last).replace("#", "")) + 1
        lengths[example["next_sentence_label"]].append(len(tokens))
    assert len(lengths[1]) / len(examples) == pytest.approx(0.5, abs=0.04)
    assert np.mean(lengths[1]) == pytest.approx(np.mean(lengths[0]), rel=0.05)


def test_each_epoch_reads_every_passage_with_fresh_masks_and_a_rerun_repeats_them(tokenizer):
    recipe = replace(RECIPE, next_sentence=False, lengths={64: 1.0})
    passages = passages_of(list(map(numbered, TOPICS)), tokenizer, recipe)
    count = len(passages)
    examples = list(PretrainingExamples(passages, tokenizer, recipe, 2 * count))
    first, second = (
        {tuple(unmasked(example)[1:-1]): example["labels"].tolist() for example in epoch}
        for epoch in (examples[:count], examples[count:])
    )
    assert first.keys() == second.keys() == set(map(tuple, passages["ids"]))
    assert list(first) != list(second)
    assert all(first[ids] != second[ids] for ids in first)
    assert "next_sentence_label" not in examples[0]
    np.testing.assert_equal(PretrainingExamples(passages, tokenizer, recipe, 2 * count)[count + 3], examples[count + 3])


@pytest.mark.parametrize("lengths", [{8: 1}, {9: 1, 10: 1}, {8: 9, 33: 1}, {64: 1, 512: 1}])
def test_no_pair_is_longer_than_the_longest_length(tokenizer, lengths):
    rng = random.Random(0)
    texts = [" ".join(f"The {'slope ' * rng.choice([0, 1, 5, 30, 600])}." for _ in range(12)) for _ in range(3)]
    recipe = replace(RECIPE, lengths=lengths)
    for example in PretrainingExamples(passages_of(texts, tokenizer, recipe), tokenizer, recipe, 200):
        assert len(example["input_ids"]) <= max(lengths)
        assert example["token_type_ids"].sum() >= 2


def test_levels_repeat_and_bare_formulas_are_left_out(tokenizer):
    recipe = replace(RECIPE, level_repeats={"school": 2, "skip": 0}, min_word_share=0.25)
    texts = ["The slope. The prime.", "The circle. The prime.", "X = 1. Y = 2.", "The vector. The prime."]
    passages = passages_of(texts, tokenizer, recipe, ["school", "college", "school", "skip"])
    assert passages["document"][:] == [0, 0, 1]
    counts = token_counts(passages, len(tokenizer))
    assert counts[tokenizer.convert_tokens_to_ids(["slope", "circle", "vector", "the"])].tolist() == [2, 1, 0, 6]


def test_special_tokens_in_the_corpus_are_plain_text(tokenizer):
    ids = passages_of(["The [SEP] slope. The [MASK] prime."], tokenizer)[0]["ids"]
    assert not set(ids) & set(tokenizer.all_special_ids)


def test_single_sentences_serve_only_without_pairs(tokenizer):
    texts = ["The slope.", "The prime."]
    assert len(passages_of(texts, tokenizer, replace(RECIPE, next_sentence=False))) == 2
    with pytest.raises(ValueError, match=r"gives 0 passages.* two or more sentences"):
        require_enough(passages_of(texts, tokenizer), RECIPE, 1, "corpus")
    with pytest.raises(ValueError, match="needs two documents"):
        require_enough(passages_of([numbered("slope")], tokenizer), RECIPE, 1, "corpus")


def test_collate_pads_on_the_right():
    rows = [
        {"attention_mask": [1, 1], "labels": [5, 6], "next_sentence_label": 1},
        {"attention_mask": [1], "labels": [7], "next_sentence_label": 0},
    ]
    assert {name: value.tolist() for name, value in collate(rows).items()} == {
        "attention_mask": [[1, 1], [1, 0]],
        "labels": [[5, 6], [7, IGNORED]],
        "next_sentence_label": [1, 0],
    }
