"""Training examples in order. Each is a pure function of the seed and its index, so a resumed run sees the same."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from datasets import Dataset

from chalkwork.tokenization.processing_mwp import NO_EQUATION, MWPProcessor, UnusableProblem
from chalkwork.training.solver.generator import ProblemGenerator
from chalkwork.training.solver.problems import Problem, Skipped


def encode(problems: Sequence[Problem], processor: MWPProcessor) -> tuple[list[dict[str, Any]], list[Skipped]]:
    """The processor's rows for the problems that can be trained on, and the cause for each of the others."""
    rows, skipped = [], []
    for problem, reading in zip(problems, processor.read([problem.question for problem in problems]), strict=True):
        try:
            if problem.flaw:
                raise UnusableProblem(problem.flaw, problem.flaw)
            if reading.refusal:
                raise reading.refusal
            rows.append(reading.inputs | {"labels": processor.labels(reading, problem.equation or NO_EQUATION)})
        except UnusableProblem as error:
            skipped.append(Skipped(problem.id, error.code.replace("_", " ")))
    return rows, skipped


class TrainingExamples(torch.utils.data.Dataset):
    """Epoch after epoch of `rows`, each read `repeats` times on average, evenly mixed with fresh generated problems."""

    def __init__(
        self,
        rows: Dataset,
        repeats: Sequence[float],
        processor: MWPProcessor,
        generated_share: float,
        count: int,
        seed: int,
    ) -> None:
        self.rows, self.processor, self.share, self.count, self.seed = rows, processor, generated_share, count, seed
        self.generator = ProblemGenerator() if generated_share else None
        self.bounds = np.cumsum(repeats)
        self._epoch, self._order = -1, np.empty(0)

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> dict[str, Any]:
        if index >= self.count:
            raise IndexError(index)
        generated_before = int(index * self.share)
        if self.generator and int((index + 1) * self.share) > generated_before:
            return self._generate(self.generator, index)
        size = max(1, int(self.bounds[-1]))
        epoch, offset = divmod(index - generated_before, size)
        if epoch != self._epoch:
            # Evenly spaced picks along the summed repeats give each row its due, to within one.
            rng = np.random.default_rng([self.seed, epoch])
            picks = (np.arange(size) + rng.random()) * self.bounds[-1] / size
            self._epoch, self._order = epoch, rng.permutation(self.bounds.searchsorted(picks))
        return self.rows[int(self._order[offset])]

    def _generate(self, generator: ProblemGenerator, index: int) -> dict[str, Any]:
        attempt = 0
        while True:
            problem = generator.problem(f"{self.seed}/{index}/{attempt}")
            try:
                return dict(
                    self.processor(problem.question, NO_EQUATION if problem.answer is None else problem.expression)
                )
            except UnusableProblem:
                attempt += 1
