"""Training an essay grader, on one split or over folds."""

import math
from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from transformers import set_seed

from chalkwork.pipelines.essay.pipeline import EssayPipeline
from chalkwork.tokenization.essay.processing import EssayProcessor
from chalkwork.training.essay.alterations import ALTERATIONS, MARGINS, alter
from chalkwork.training.essay.building import build_grader, pretrained_base
from chalkwork.training.essay.essays import Essay, read_essays
from chalkwork.training.essay.evaluation import headlines, measure
from chalkwork.training.essay.fine_tuning import GammaCallback
from chalkwork.training.essay.recipes import EssayRecipe
from chalkwork.training.provenance import scores, write_record
from chalkwork.training.trainer import ChoosingTrainer, EpochOrder, Results, run_folds, run_training

# More dev essays of one set would cost more time than they add in precision.
MOST_DEV = 300


class RunData(NamedTuple):
    """`sets` holds each file's name and its essays to train on."""

    sets: list[tuple[str, list[Essay]]]
    dev: list[Essay]
    test: list[Essay]


class EssayExamples(torch.utils.data.Dataset):
    """Each example is an essay's row and those of its altered copies, which share its sentences' cost in a batch."""

    def __init__(
        self, essays: list[Essay], repeats: list[float], processor: EssayProcessor, recipe: EssayRecipe
    ) -> None:
        self.essays, self.order = essays, EpochOrder(repeats, recipe.seed)
        self.processor, self.recipe = processor, recipe

    def __len__(self) -> int:
        return self.recipe.steps * self.recipe.batch_size

    def __getitem__(self, index: int) -> list[dict[str, Any]]:
        if index >= len(self):
            raise IndexError(index)
        essay, rng = self.essays[self.order[index]], Random(f"{self.recipe.seed}/{index}")
        versions = [(essay, 0.0)]
        for kind in rng.sample(list(ALTERATIONS), int(self.recipe.altered + rng.random())):
            if copy := alter(essay, kind, rng):
                # A last paragraph need not conclude. Other labels out of place would hide where they usually stand.
                versions.append((copy if kind == "no_conclusion" else replace(copy, labels=None), MARGINS[kind]))
        # Many essays come without a title, so the model must not lean on one.
        title = essay.title if rng.random() >= self.recipe.untitled else None
        rows = self.processor.encode([(title, one.paragraphs) for one, _ in versions])
        return [
            row | self.processor.labels(one.paragraphs, one.labels, one.grade) | {"margins": margin}
            for row, (one, margin) in zip(rows, versions, strict=True)
        ]


def train_grader(
    data: Sequence[str],
    out: Path,
    recipe: EssayRecipe,
    dev: Sequence[str] = (),
    test: Sequence[str] = (),
    say: Callable[[str], None] = print,
) -> Results | None:
    """Train on `data` and save the best model on dev in `out`. The same call resumes an unfinished run.

    Without `dev`, each set gives its own dev split or else a share. With `test`, the scores there are returned.
    """
    run = RunData([], _read(dev, "dev"), _read(test, "test"))
    for source in data:
        essays = read_essays(source, "train")
        own_dev = all(essay.split == "train" for essay in essays) and recipe.dev_share and not dev
        run.dev.extend(read_essays(f"{source.removesuffix('@train')}@dev")[:MOST_DEV] if own_dev else ())
        run.sets.append((Path(source).name, essays if own_dev or dev else _hold_out(essays, run.dev, recipe)))
    return _train_on(run, out, recipe, {"data": data, "dev": dev, "test": test, **asdict(recipe)}, say)


def cross_validate(
    data: Sequence[str],
    out: Path,
    recipe: EssayRecipe,
    count: int,
    only: Sequence[int] = (),
    say: Callable[[str], None] = print,
) -> Results:
    """Train and score each fold, or `only` these. They are the published folds if there are `count` of those."""
    sets = [(Path(source).name, read_essays(source)) for source in data]

    def train(number: int, folder: Path, settings: dict[str, Any]) -> None:
        run = RunData([], [], [])
        for name, essays in sets:
            is_published = {essay.fold for essay in essays} == set(range(1, count + 1))
            folds = [essay.fold for essay in essays] if is_published else [1 + n % count for n in _ranks(essays, -1)]
            run.test.extend(essay for essay, fold in zip(essays, folds, strict=True) if fold == number)
            rest = [essay for essay, fold in zip(essays, folds, strict=True) if fold != number]
            run.sets.append((name, _hold_out(rest, run.dev, recipe)))
        if not run.test:
            raise ValueError(f"The essays are too few, or too alike, for {count} folds.")
        _train_on(run, folder, recipe, settings, say)

    return run_folds(out, {"data": data, **asdict(recipe)}, count, only, train, say)


def _read(sources: Sequence[str], split: str) -> list[Essay]:
    return [essay for source in sources for essay in read_essays(source, split)]


def _hold_out(essays: list[Essay], dev: list[Essay], recipe: EssayRecipe) -> list[Essay]:
    """Add the recipe's share of `essays` to `dev`, and return the rest."""
    ranks = _ranks(essays, 0)
    held = min(MOST_DEV, int(recipe.dev_share * len(set(ranks))))
    dev += [essay for essay, rank in zip(essays, ranks, strict=True) if rank < held]
    return [essay for essay, rank in zip(essays, ranks, strict=True) if rank >= held]


def _ranks(essays: list[Essay], seed: int) -> list[int]:
    """Each essay's place in a shuffle. Copies of an essay share one."""
    return np.unique([essay.draw(seed) for essay in essays], return_inverse=True)[1].tolist()


def _train_on(
    run: RunData, out: Path, recipe: EssayRecipe, settings: dict[str, Any], say: Callable[[str], None]
) -> Results | None:
    def prepare() -> ChoosingTrainer:
        essays = [essay for _, own in run.sets for essay in own]
        repeats = [recipe.repeats_of(name) for name, own in run.sets for _ in own]
        set_seed(recipe.seed)
        model, processor = build_grader(recipe, essays)
        for name, own in [*run.sets, ("dev", run.dev), ("test", run.test)]:
            _check(name, own, processor)
        for name, own in run.sets:
            labelled, graded = sum(bool(one.labels) for one in own), sum(bool(one.grade) for one in own)
            say(f"{name}: training on {len(own):,} essays, {labelled:,} with labels and {graded:,} with a grade")
        timed = recipe.for_epochs_of(sum(repeats))
        return ChoosingTrainer(
            model,
            timed,
            out,
            EssayPipeline,
            dev_scores if run.dev else None,
            data_collator=lambda examples: processor.pad([*rows for rows in examples]),
            train_dataset=EssayExamples(essays, repeats, processor, timed),
            processing_class=processor,
            callbacks=[GammaCallback(math.ceil(min(sum(repeats) / timed.batch_size, timed.steps / 5)))],
        )

    def dev_scores(grader: EssayPipeline) -> dict[str, float]:
        results = measure(grader, run.dev, altered=False)
        return {f"{task} F1": results[task]["macro_f1"] for task in grader.model.config.tasks if task in results}

    def conclude(grader: EssayPipeline, timed: Any) -> Results | None:
        evaluations = []
        for split, essays in [("dev", run.dev), ("test", run.test)]:
            for corpus in dict.fromkeys(essay.corpus for essay in essays):
                own = [essay for essay in essays if essay.corpus == corpus]
                evaluations.append(scores([corpus], split, len(own), headlines(measure(grader, own, altered=False))))
        used = [(own[0].corpus, len(own)) for _, own in run.sets]
        write_record(out, timed, pretrained_base(recipe, grader.processor.language), used, evaluations)
        return measure(grader, run.test) if run.test else None

    return run_training(out, settings, run[:2], prepare, conclude)


def _check(name: str, essays: list[Essay], processor: EssayProcessor) -> None:
    """Name an essay that cannot be taken now, and not in the middle of the run."""
    for essay in essays:
        try:
            processor.labels(essay.paragraphs, essay.labels, essay.grade)
        except ValueError as error:
            raise ValueError(f"{name}, {essay.id}: {error}") from None
