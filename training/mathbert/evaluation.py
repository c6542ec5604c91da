"""How well a BERT predicts masked words and next sentences, alone or beside another."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from transformers import PreTrainedTokenizerBase

from chalkwork.modeling.mathbert.modeling import IGNORED, MathBertForPreTraining
from chalkwork.modeling.precision import has_fast_bf16
from chalkwork.training.mathbert.corpus import find_sources, read_documents
from chalkwork.training.mathbert.examples import collate
from chalkwork.training.mathbert.loading import MLM_HEAD, NSP_HEAD, load_bert, load_tokenizer
from chalkwork.training.mathbert.probes import (
    Pair,
    find_sites,
    read_tokens,
    sentence_pairs,
    split_paragraphs,
    windows,
)
from chalkwork.training.mathbert.recipes import LONGEST_INPUT

BATCH_SIZE = 32
type Example = dict[str, Any]


def evaluate_masked_lm(
    model: str, data: Sequence[str], against: str | None = None, limit: int | None = None, seed: int = 0
) -> dict[str, Any]:
    """Measure `model`, and `against` on the very same questions. Each is a stock BERT's folder or Hub id.

    One word is masked at a time, in its own paragraph. Only words that are one token in both vocabularies count.
    `limit` takes a seeded sample of that many words, and of that many sentence pairs. Figures are shares from 0 to 1,
    and each `_error` is a standard error; that of the `difference` is paired by word.

    >>> report = evaluate_masked_lm("my-bert", ["held-out.md"], against="google-bert/bert-base-uncased", limit=500)
    >>> list(report)
    ['sites', 'all_sites', 'pairs', 'words', 'model', 'against', 'difference', 'difference_error']
    >>> list(report["model"])
    ['name', 'parameters', 'accuracy', 'accuracy_error', 'nsp_accuracy', 'nsp_accuracy_error', 'tokens_per_word',
     'unknown_rate']
    """
    if limit is not None and limit < 1:
        raise ValueError(f"Expected a limit above 0, found {limit}.")
    names = {"model": model} if against is None else {"model": model, "against": against}
    texts = [document["text"] for document in read_documents(find_sources(data))]
    berts = [_load(name) for name in names.values()]
    tokenizers = [load_tokenizer(name) for name in names.values()]
    longest = min(LONGEST_INPUT, *(bert.config.max_position_embeddings for bert, _ in berts))

    unknown_ids = [tokenizer.unk_token_id for tokenizer in tokenizers]
    sites, token_counts, unknown_counts = [], np.zeros(len(names)), np.zeros(len(names))
    for paragraph in split_paragraphs(texts):
        readings = [read_tokens(tokenizer, paragraph) for tokenizer in tokenizers]
        sites += [(site, readings) for site in find_sites(paragraph, readings, unknown_ids)]
        token_counts += [len(tokens.ids) for tokens in readings]
        unknown_counts += [tokens.ids.count(unknown) for tokens, unknown in zip(readings, unknown_ids, strict=True)]
    if not sites:
        raise ValueError(f"No word of {', '.join(data)} is a single token for {' and '.join(names.values())}.")
    sample = random.Random(seed).sample(sites, min(limit or len(sites), len(sites)))
    contexts = [windows(site, readings, longest - 2) for site, readings in sample]
    pairs = sentence_pairs(texts, limit, random.Random(seed))
    words = sum(len(text.split()) for text in texts)

    report: dict[str, Any] = {"sites": len(sample), "all_sites": len(sites), "pairs": len(pairs), "words": words}
    hits = []
    for index, (role, name) in enumerate(names.items()):
        (bert, has_nsp), tokenizer = berts[index], tokenizers[index]
        hits.append(_hits(bert, [_masked(tokenizer, *context[index]) for context in contexts]))
        pair_hits = _hits(bert, [_paired(tokenizer, pair, longest) for pair in pairs if has_nsp])
        report[role] = {
            "name": name,
            "parameters": bert.num_parameters(),
            **_mean("accuracy", hits[-1]),
            **_mean("nsp_accuracy", pair_hits),
            "tokens_per_word": float(token_counts[index] / words),
            "unknown_rate": float(unknown_counts[index] / token_counts[index]),
        }
    return report if against is None else report | _mean("difference", hits[0] - hits[1])


def _load(name: str) -> tuple[MathBertForPreTraining, bool]:
    """The model, and whether it was saved with a next-sentence head."""
    bert, missing = load_bert(name)
    if MLM_HEAD in missing:
        raise ValueError(f"{name} was saved without a masked-word head, so it cannot fill masks.")
    return bert.to("cuda" if torch.cuda.is_available() else "cpu"), NSP_HEAD not in missing


def _masked(tokenizer: PreTrainedTokenizerBase, ids: list[int], index: int) -> Example:
    inputs = np.array([tokenizer.cls_token_id, *ids, tokenizer.sep_token_id])
    labels = np.full_like(inputs, IGNORED)
    labels[index + 1], inputs[index + 1] = ids[index], tokenizer.mask_token_id
    return {"input_ids": inputs, "attention_mask": np.ones_like(inputs), "labels": labels}


def _paired(tokenizer: PreTrainedTokenizerBase, pair: Pair, longest: int) -> Example:
    inputs = tokenizer(
        pair.first,
        pair.second,
        truncation=True,
        max_length=longest,
        split_special_tokens=True,
        return_token_type_ids=True,
    )
    return {**inputs, "labels": [IGNORED] * len(inputs["input_ids"]), "next_sentence_label": pair.label}


@torch.no_grad()
def _hits(bert: MathBertForPreTraining, examples: list[Example]) -> np.ndarray:
    """1 or 0 for each example: whether its next-sentence label, or else its one masked word, is the top guess."""
    hits = np.zeros(len(examples))
    order = sorted(range(len(examples)), key=lambda index: len(examples[index]["input_ids"]))
    with torch.autocast(bert.device.type, torch.bfloat16, enabled=has_fast_bf16(bert.device)):
        for start in range(0, len(order), BATCH_SIZE):
            rows = order[start : start + BATCH_SIZE]
            batch = {name: value.to(bert.device) for name, value in collate([examples[row] for row in rows]).items()}
            output = bert(**batch)
            if "next_sentence_label" in batch:
                right = output.next_sentence_logits.argmax(-1) == batch["next_sentence_label"]
            else:
                right = output.masked_logits.argmax(-1) == batch["labels"].amax(-1)
            hits[rows] = right.cpu().numpy()
    return hits


def _mean(name: str, values: np.ndarray) -> dict[str, float | None]:
    if not len(values):
        return {name: None, f"{name}_error": None}
    return {name: float(values.mean()), f"{name}_error": float(values.std() / len(values) ** 0.5)}
