"""Training a solver, from files of problems to a calibrated model."""

import math
import re
import zlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch
from accelerate import PartialState
from datasets import Dataset
from transformers import Trainer, set_seed

from chalkwork.modeling.mwp.modeling import MathBertForMWP
from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.processing_mwp import MWPProcessor
from chalkwork.training.progress import show_progress
from chalkwork.training.runs import RESULTS_FILE, claimed, finish, last_checkpoint, save_model, write_json
from chalkwork.training.solver.building import build_solver, main_language
from chalkwork.training.solver.calibration import calibrate
from chalkwork.training.solver.data import RunData, Sources
from chalkwork.training.solver.evaluation import accuracy, predict, score_test
from chalkwork.training.solver.examples import TrainingExamples, encode
from chalkwork.training.solver.fine_tuning import DataCollatorForMWP, TeacherCallback
from chalkwork.training.solver.generator import ProblemGenerator
from chalkwork.training.solver.problems import Problem, ProblemSet, describe_skipped
from chalkwork.training.solver.recipes import SolverRecipe

GENERATED_SAMPLE = 5_000
EVALUATIONS = 5


class SolverTrainer(Trainer):
    """Scores dev problems from raw text through the pipeline, so that rows it could not train on count too."""

    model: MathBertForMWP
    processing_class: MWPProcessor
    eval_dataset: Any

    def solver(self) -> MWPPipeline:
        return MWPPipeline(self.model.eval(), processor=self.processing_class, device=self.args.device)

    def evaluate(self, *args: Any, **kwargs: Any) -> dict[str, float]:
        metrics = {"eval_accuracy": accuracy(predict(self.solver(), self.eval_dataset)) or 0.0}
        # Of equally good checkpoints the later has learned more, and `Trainer` would keep the earlier.
        ranked = metrics | {"eval_rank": metrics["eval_accuracy"] + 1e-12 * self.state.global_step}
        self.log(metrics)
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, ranked)
        return ranked


def train_solver(
    data: Sequence[str],
    out: Path,
    recipe: SolverRecipe,
    dev: Sequence[str] = (),
    say: Callable[[str], None] = print,
    extra: Sequence[str] = (),
    test: Sequence[str] = (),
) -> dict[str, Any] | None:
    """Train on `data` and save the best model on dev in `out`. The same call resumes an unfinished run.

    `Sources` describes the four kinds of data. With `test`, the first process saves and returns the scores there.
    """
    sources = Sources(data, extra, dev, test)
    return train_on(sources.read(recipe.dev_share, recipe.seed, say), out, recipe, run_settings(sources, recipe), say)


def run_settings(sources: Sources, recipe: SolverRecipe) -> dict[str, Any]:
    return sources._asdict() | asdict(recipe)


def train_on(
    run: RunData, out: Path, recipe: SolverRecipe, settings: dict[str, Any], say: Callable[[str], None]
) -> dict[str, Any] | None:
    """`train_solver` for problems that are already read."""
    if not any(found.problems for found in run.sets):
        causes = describe_skipped(row for found in run.sets for row in found.skipped)
        raise ValueError(f"The data has no problem to train on{f': {causes}' if causes else ''}.")

    processes, results = PartialState(cpu=not torch.cuda.is_available()), None
    with ExitStack() as stack:
        if processes.is_main_process:
            digest = zlib.crc32(repr(([found.problems for found in run.sets], run.dev)).encode(errors="replace"))
            stack.enter_context(claimed(out, settings, {"data": str(digest)}))
        processes.wait_for_everyone()
        trainer = _trainer(run.sets, run.dev, out, recipe, say)
        trainer.train(resume_from_checkpoint=last_checkpoint(out))
        processes.wait_for_everyone()
        if processes.is_main_process:
            solver = trainer.solver()
            solver.model.remove_teacher()
            say(calibrate(solver, run.dev)[1])
            save_model(solver.model, out, recipe.half)
            solver.processor.save_pretrained(out)
            if run.test:
                write_json(out / RESULTS_FILE, results := score_test(solver, run.test))
            finish(out)
    processes.wait_for_everyone()
    return results


def _trainer(
    sets: list[ProblemSet], dev: list[Problem], out: Path, recipe: SolverRecipe, say: Callable[[str], None]
) -> SolverTrainer:
    problems = [problem for found in sets for problem in found.problems]
    questions = [problem.question for problem in problems]
    equations = [(problem.question, parse(problem.equation)) for problem in problems if problem.equation]
    language = main_language(questions)
    if language != "en":
        recipe = replace(recipe, generated_share=0.0, perturb=False)
    if language != "zh":
        recipe = replace(recipe, broken_share=0.0, reversed_share=0.0)
    if recipe.generated_share:
        sample = map(ProblemGenerator().problem, range(GENERATED_SAMPLE))
        equations += [(one.question, one.expression) for one in sample if one.expression is not None]
    set_seed(recipe.seed)
    model, processor = build_solver(recipe, questions, equations)

    rows: list[dict[str, Any]] = []
    repeats: list[float] = []
    for found in sets:
        usable, unusable = encode(found.problems, processor)
        rows += usable
        repeats += [recipe.repeats.get(re.split("[.@]", found.name)[0], 1.0)] * len(usable)
        left_out = describe_skipped(found.skipped + unusable)
        say(f"{found.name}: training on {len(usable):,} rows" + (left_out and f"; left out {left_out}"))
    if not rows:
        raise ValueError("None of the rows can be trained on, for the causes listed above.")
    if recipe.epochs:
        steps = math.ceil(recipe.epochs * sum(repeats) / (1 - recipe.generated_share) / recipe.batch_size)
        recipe = replace(recipe, steps=steps, save_steps=min(recipe.save_steps, math.ceil(steps / EVALUATIONS)))

    choosing = {"eval_strategy": "steps", "load_best_model_at_end": True, "metric_for_best_model": "rank"}
    arguments = recipe.arguments(out, **(choosing if dev else {}))
    trainer = SolverTrainer(
        model.to(arguments.device),
        arguments,
        data_collator=DataCollatorForMWP(processor),
        train_dataset=TrainingExamples(Dataset.from_list(rows), repeats, processor, recipe),
        eval_dataset=dev,
        processing_class=processor,
        callbacks=[TeacherCallback()],
        optimizers=recipe.optimizers(model, recipe.rate_of),
    )
    show_progress(trainer)
    return trainer
