"""Documents cut into passages of whole sentences, kept on disk."""

import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from datasets import Dataset, Features, List, Value
from transformers import PreTrainedTokenizerBase

from chalkwork.training.mathbert.recipes import PretrainingRecipe

# A false break costs little here, since a "sentence" in BERT's sense is any span of text.
SENTENCE_BREAK = re.compile(r"\n\s*\n|(?<=[.?!])\s+(?=[A-Z])")
SPECIAL_TOKEN_COUNT = 3
FEATURES = Features({"ids": List(Value("int32")), "cuts": List(Value("int16")), "document": Value("int64")})


def word_flags(tokenizer: PreTrainedTokenizerBase) -> np.ndarray:
    """For each id, whether it is a word or part of one, and no symbol, digit or single letter."""
    tokens = tokenizer.convert_ids_to_tokens(list(range(len(tokenizer))))
    return np.array([len(token) > 1 and token.removeprefix("##").isalpha() for token in tokens])


def _pack(sentences: list[list[int]], recipe: PretrainingRecipe, rng: np.random.Generator) -> Iterator[list[list[int]]]:
    """Runs of consecutive sentences, each run as near to a length drawn from the recipe as they allow."""
    lengths, odds = np.array(list(recipe.lengths)) - SPECIAL_TOKEN_COUNT, np.array(list(recipe.lengths.values()))
    longest = int(lengths.max()) // 2
    run: list[list[int]] = []
    room = 0
    for sentence in sentences:
        for start in range(0, len(sentence), longest):
            piece = sentence[start : start + longest]
            # A pair needs two sentences, so a run takes its second even past the drawn length.
            if len(run) > 1 and len(piece) > room:
                yield run
                run = []
            if not run:
                room = int(rng.choice(lengths, p=odds / odds.sum()))
            run.append(piece)
            room -= len(piece)
    if run:
        yield run


def cut_passages(documents: Dataset, tokenizer: PreTrainedTokenizerBase, recipe: PretrainingRecipe) -> Dataset:
    """Rows of `ids`, the `cuts` at which later sentences start, and the `document`'s number, in corpus order."""
    is_word = word_flags(tokenizer)
    fewest_sentences = 2 if recipe.next_sentence else 1

    def cut(batch: dict[str, list[Any]], numbers: list[int]) -> dict[str, list[Any]]:
        rows: dict[str, list[Any]] = {name: [] for name in FEATURES}
        for text, level, number in zip(batch["text"], batch["level"], numbers, strict=True):
            rng = np.random.default_rng([recipe.seed, number])
            sentences = tokenizer(
                SENTENCE_BREAK.split(text), add_special_tokens=False, split_special_tokens=True, verbose=False
            )["input_ids"]
            for _ in range(recipe.level_repeats.get(level, 1)):
                for run in _pack(sentences, recipe, rng):
                    ids = [token for sentence in run for token in sentence]
                    if len(run) >= fewest_sentences and is_word[ids].mean() >= recipe.min_word_share:
                        rows["ids"].append(ids)
                        rows["cuts"].append(list(accumulate(len(first) for first, _ in pairwise(run))))
                        rows["document"].append(number)
        return rows

    return documents.map(
        cut,
        batched=True,
        batch_size=16,
        with_indices=True,
        features=FEATURES,
        remove_columns=documents.column_names,
        desc="Cutting passages",
    )


def token_counts(passages: Dataset, vocab_size: int) -> np.ndarray:
    counts = np.zeros(vocab_size, dtype=np.int64)
    for batch in passages.with_format("arrow").iter(1000):
        counts += np.bincount(batch["ids"].combine_chunks().flatten().to_numpy(), minlength=vocab_size)
    return counts


def require_enough(passages: Dataset, recipe: PretrainingRecipe, fewest: int, name: str) -> None:
    """Raise unless there are `fewest` passages, and two documents to draw false pairs from if the recipe has pairs."""
    if len(passages) < fewest:
        rules = ["two or more sentences"] * recipe.next_sentence
        rules += [f"{recipe.min_word_share:.0%} words among its tokens (min_word_share)"] * (recipe.min_word_share > 0)
        raise ValueError(
            f"The {name} is too small: it gives {len(passages)} passages, and one batch takes {fewest}. "
            + (f"A passage needs {' and '.join(rules)}. " if rules else "")
            + ("Add text, or lower the batch size." if len(passages) else "Add text.")
        )
    if recipe.next_sentence and passages[0]["document"] == passages[-1]["document"]:
        raise ValueError(
            f"The {name} is too small for next-sentence prediction, which needs two documents of two or more "
            "sentences; it has one. Add documents, or pass --no-nsp."
        )
