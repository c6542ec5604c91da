"""Training examples in order. Each is a pure function of the seed and its index, so a resumed run sees the same."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any

import torch
from datasets import Dataset

from chalkwork.tokenization.expressions import Expression, leaves
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.processing_mwp import NO_EQUATION, MWPProcessor, UnusableProblem
from chalkwork.training.solver.generator import ProblemGenerator
from chalkwork.training.solver.generator.perturbation import perturb
from chalkwork.training.solver.problems import Problem, Skipped
from chalkwork.training.solver.recipes import SolverRecipe
from chalkwork.training.solver.rewording import break_problem, reverse_problem
from chalkwork.training.trainer import EpochOrder


def encode(problems: Sequence[Problem], processor: MWPProcessor) -> tuple[list[dict[str, Any]], list[Skipped]]:
    """The processor's rows, with their text, for the problems that can be trained on; and why the others cannot."""
    rows, skipped = [], []
    for problem, reading in zip(problems, processor.read([problem.question for problem in problems]), strict=True):
        try:
            if problem.flaw:
                raise UnusableProblem(problem.flaw, problem.flaw)
            if reading.refusal:
                raise reading.refusal
            labels = processor.labels(reading, problem.equation or NO_EQUATION)
        except UnusableProblem as error:
            skipped.append(Skipped(problem.id, error.code.replace("_", " ")))
        else:
            # Arrow takes no lone surrogates.
            question = problem.question.encode(errors="ignore").decode()
            rows.append(reading.inputs | {"labels": labels, "question": question, "equation": problem.equation or ""})
    return rows, skipped


class TrainingExamples(torch.utils.data.Dataset):
    """Epoch after epoch of `rows`, each read `repeats` times on average, evenly mixed with fresh generated problems."""

    def __init__(self, rows: Dataset, repeats: Sequence[float], processor: MWPProcessor, recipe: SolverRecipe) -> None:
        self.rows, self.processor, self.recipe = rows, processor, recipe
        self.generator = ProblemGenerator() if recipe.generated_share else None
        self.order = EpochOrder(repeats, recipe.seed)

    def __len__(self) -> int:
        return self.recipe.steps * self.recipe.batch_size

    def __getitem__(self, index: int) -> dict[str, Any]:
        if index >= len(self):
            raise IndexError(index)
        share, rng = self.recipe.generated_share, Random(f"{self.recipe.seed}/{index}")
        generated_before = int(index * share)
        if self.generator and int((index + 1) * share) > generated_before:
            return self._generated(self.generator, rng)
        row = self.rows[self.order[index - generated_before]]
        with suppress(UnusableProblem):
            if row.get("equation") and (changed := self._changed(row["question"], row["equation"], rng)):
                return dict(self.processor(*changed))
        return row

    def _changed(self, question: str, equation: str, rng: Random) -> tuple[str, Expression | str] | None:
        recipe = self.recipe
        if recipe.perturb:
            tree = parse(equation)
            return perturb(question, leaves(tree), rng), tree
        draw = rng.random()
        if draw < recipe.broken_share:
            broken = break_problem(question, self.rows[rng.randrange(len(self.rows))]["question"], rng)
            return (broken, NO_EQUATION) if broken else None
        return reverse_problem(question, parse(equation), rng) if 1 - draw <= recipe.reversed_share else None

    def _generated(self, generator: ProblemGenerator, rng: Random) -> dict[str, Any]:
        while True:
            problem = generator.problem(rng.getrandbits(64))
            with suppress(UnusableProblem):
                equation = NO_EQUATION if problem.expression is None else problem.expression
                return dict(self.processor(problem.question, equation))
