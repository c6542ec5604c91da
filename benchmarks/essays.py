"""Essays a second: the paper's model on real sentences alone, beside the same weights on the paper's padded layout.

python benchmarks/essays.py all_data.json.gz@train
"""

import argparse
from collections.abc import Callable
from itertools import accumulate

import torch
import torch.nn.functional as F
from devices import DEVICE, clock, on_device
from ratios import record
from torch import Tensor, nn
from transformers import pipeline

import chalkwork
from chalkwork.modeling.essay.lstm import BiLSTM
from chalkwork.modeling.precision import compute_dtype, has_fast_bf16
from chalkwork.tokenization.language import main_language
from chalkwork.tokenization.words import word_tokenizer
from chalkwork.training.essay.essays import read_essays
from chalkwork.training.memory import keep_freed_memory

SENTENCES, WORDS, PARAGRAPHS, ROW = 50, 40, 20, 20
BATCH = 16
CLASS = 30
type Batch = dict[str, Tensor]


def dense(lstm: BiLSTM, inputs: Tensor) -> Tensor:
    """Over `(rows, length, width)`, padding and all, with the same fused kernel."""
    inputs = inputs.transpose(0, 1).to(compute_dtype(inputs))
    return torch.cat([lstm.onward(inputs)[0], lstm.backward(inputs.flip(0))[0].flip(0)], 2).transpose(0, 1)


class Padded(nn.Module):
    """A grader's layers on 50 sentences of 40 words, and a grid of 20 paragraphs of 20 sentences."""

    def __init__(self, model: chalkwork.EssayOrganizationModel) -> None:
        super().__init__()
        self.model = model

    def forward(self, words: Tensor, cells: Tensor, labels: Tensor, paragraph_labels: Tensor, grades: Tensor) -> Tensor:
        model, size = self.model, len(words)
        contents = dense(model.encoder.lstm, model.encoder.words(words).flatten(0, 1)).mean(1).unflatten(0, (size, -1))
        sentences = dense(model.context, contents).tanh()
        rows = F.pad(sentences, (0, 0, 0, 1))[torch.arange(size)[:, None, None], cells]
        states = dense(model.paragraphs.lstm, rows.flatten(0, 1))
        paragraphs = (model.paragraphs.attention(states).softmax(1) * states).sum(1).unflatten(0, (size, -1))
        grid = torch.cat([paragraphs[:, :, None].to(rows.dtype), rows], 2).permute(0, 3, 1, 2)
        for block in model.organization.blocks:
            grid = F.max_pool2d(block(grid).relu(), 2)
        summary = torch.cat([grid.amax((2, 3)), grid.mean((2, 3))], 1)
        tasks = zip(
            model.heads.values(), (sentences, paragraphs, summary), (labels, paragraph_labels, grades), strict=True
        )
        return sum(F.cross_entropy(head(state).flatten(0, -2).float(), gold.flatten()) for head, state, gold in tasks)


def padded_batch(rows: list[dict]) -> Batch:
    """It drops what does not fit, as the paper does."""

    def fit(values: list, length: int, filler: object) -> list:
        return [*values, *[filler] * length][:length]

    def runs(items: list[int], lengths: list[int], count: int, length: int, filler: int) -> list[list[int]]:
        parts = [
            fit(items[end - size : end], length, filler) for end, size in zip(accumulate(lengths), lengths, strict=True)
        ]
        return fit(parts, count, [filler] * length)

    columns = {
        "words": [runs(row["input_ids"], row["sentence_lengths"], SENTENCES, WORDS, 0) for row in rows],
        "cells": [runs(list(range(SENTENCES)), row["paragraph_lengths"], PARAGRAPHS, ROW, SENTENCES) for row in rows],
        "labels": [fit(row["labels"], SENTENCES, -100) for row in rows],
        "paragraph_labels": [fit(row["paragraph_labels"], PARAGRAPHS, -100) for row in rows],
        "grades": [row["grade_labels"] for row in rows],
    }
    return {name: torch.tensor(values) for name, values in columns.items()}


def rate(loss_of: Callable[[Batch], Tensor], batches: list[Batch], model: nn.Module, bf16: bool, trains: bool) -> float:
    """Essays a second over the second half of the batches; the first half warms up."""
    optimizer = torch.optim.SGD(model.train(trains).parameters(), lr=0.01, fused=True)
    for number, batch in enumerate(batches):
        if number == len(batches) // 2:
            started = clock()
        with torch.set_grad_enabled(trains), torch.autocast(DEVICE.type, torch.bfloat16, enabled=bf16):
            loss = loss_of(on_device(batch))
        if trains:
            loss.backward()
            optimizer.step()
            optimizer.zero_grad()
    return BATCH * (len(batches) - len(batches) // 2) / (clock() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", help="essays with sentence labels and grades")
    parser.add_argument("--batches", type=int, default=8, help="timed, after as many to warm up")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    keep_freed_memory()
    essays = read_essays(options.data)[: 2 * options.batches * BATCH]
    texts = [sentence for essay in essays for paragraph in essay.paragraphs for sentence in paragraph]
    language = main_language(texts)
    processor = chalkwork.EssayProcessor(word_tokenizer(texts, language, 1), language=language)
    labels = {name: getattr(processor, name) for name in ("sentence_functions", "paragraph_functions")}
    model = chalkwork.EssayOrganizationModel(
        chalkwork.EssayOrganizationConfig(vocab_size=len(processor.tokenizer), **labels)
    ).to(DEVICE)
    rows = [processor(essay.paragraphs, essay.labels, essay.grade) for essay in essays]
    groups = [rows[start : start + BATCH] for start in range(0, len(rows), BATCH)]
    sides = [(lambda batch: Padded(model)(**batch), padded_batch), (lambda batch: model(**batch).loss, processor.pad)]

    print("| essays a second | precision | padded | chalkwork | ratio |\n|---|---|---:|---:|---:|")
    for job in ("training", "grading"):
        ratios = []
        for bf16 in [False, True][: 1 + has_fast_bf16(DEVICE)]:
            padded, ours = (rate(run, list(map(pad, groups)), model, bf16, job == "training") for run, pad in sides)
            print(f"| {job} | {'bf16' if bf16 else 'fp32'} | {padded:.1f} | {ours:.1f} | {ours / padded:.1f}x |")
            ratios.append(ours / padded)
        # The pipeline runs a BiLSTM in fp32.
        record(f"{job} essays", "the padded layout, in the same precision", ratios, -1 if job == "training" else 0)

    grade = pipeline("essay-organization", model=chalkwork.checkpoint(f"essay-{language}"))
    started = clock()
    grade(["\n".join(map(" ".join, essay.paragraphs)) for essay in essays[:CLASS]])
    print(f"\nThe shipped model graded a class of {CLASS} from raw text in {clock() - started:.2f} s.")


if __name__ == "__main__":
    main()
