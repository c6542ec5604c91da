"""Training a solver, from files of problems to a calibrated model, on one split or over folds."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from datasets import Dataset
from transformers import set_seed

from chalkwork.pipelines.mwp import MWPPipeline
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.language import main_language
from chalkwork.training.provenance import scores, write_record
from chalkwork.training.solver.building import build_solver, pretrained_base
from chalkwork.training.solver.calibration import calibrate
from chalkwork.training.solver.data import RunData, Sources
from chalkwork.training.solver.evaluation import accuracy, predict, score_test
from chalkwork.training.solver.examples import TrainingExamples, encode
from chalkwork.training.solver.fine_tuning import DataCollatorForMWP, TeacherCallback
from chalkwork.training.solver.generator import ProblemGenerator
from chalkwork.training.solver.problems import Problem, ProblemSet, describe_skipped
from chalkwork.training.solver.recipes import SolverRecipe
from chalkwork.training.trainer import ChoosingTrainer, Results, run_folds, run_training

GENERATED_SAMPLE = 5_000


def train_solver(
    data: Sequence[str],
    out: Path,
    recipe: SolverRecipe,
    dev: Sequence[str] = (),
    say: Callable[[str], None] = print,
    extra: Sequence[str] = (),
    test: Sequence[str] = (),
) -> Results | None:
    """Train on `data` and save the best model on dev in `out`. The same call resumes an unfinished run.

    `Sources` describes the four kinds of data. With `test`, the first process saves and returns the scores there.
    """
    sources = Sources(data, extra, dev, test)
    run = sources.read(recipe.dev_share, recipe.seed, say)
    return train_on(run, out, recipe, sources._asdict() | asdict(recipe), say)


def cross_validate(
    sources: Sources,
    out: Path,
    recipe: SolverRecipe,
    count: int,
    only: Sequence[int] = (),
    say: Callable[[str], None] = print,
) -> Results:
    """Train and score each fold, or `only` these, in `out/fold-1` and so on. Finished folds are not run again."""
    runs = sources.folds(count, recipe.dev_share, recipe.seed, say)

    def train(number: int, folder: Path, settings: dict[str, Any]) -> None:
        train_on(runs[number - 1], folder, recipe, settings, say)

    return run_folds(out, sources._asdict() | asdict(recipe), count, only, train, say)


def train_on(
    run: RunData, out: Path, recipe: SolverRecipe, settings: dict[str, Any], say: Callable[[str], None]
) -> Results | None:
    """`train_solver` for problems that are already read."""
    if not any(found.problems for found in run.sets):
        causes = describe_skipped(row for found in run.sets for row in found.skipped)
        raise ValueError(f"The data has no problem to train on{f': {causes}' if causes else ''}.")

    def conclude(solver: MWPPipeline, timed: Any) -> Results | None:
        solver.model.remove_teacher()
        say(calibrate(solver, run.dev)[1])
        results, evaluations = None, []
        for split, problems in [("dev", run.dev), ("test", run.test)]:
            if problems:
                scored = score_test(solver, problems)
                sources = settings[split] or settings["data"]
                evaluations.append(scores(sources, split, scored["problems"], {"accuracy": scored["accuracy"]}))
                results = scored if split == "test" else None
        used = [(found.source, len(found.problems)) for found in run.sets]
        write_record(out, timed, pretrained_base(recipe, solver.processor.language), used, evaluations)
        return results

    data = [found.problems for found in run.sets], run.dev
    return run_training(out, settings, data, lambda: _trainer(run.sets, run.dev, out, recipe, say), conclude)


def _trainer(
    sets: list[ProblemSet], dev: list[Problem], out: Path, recipe: SolverRecipe, say: Callable[[str], None]
) -> ChoosingTrainer:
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
        repeats += [recipe.repeats_of(found.name)] * len(usable)
        left_out = describe_skipped(found.skipped + unusable)
        say(f"{found.name}: training on {len(usable):,} rows" + (left_out and f"; left out {left_out}"))
    if not rows:
        raise ValueError("None of the rows can be trained on, for the causes listed above.")
    recipe = recipe.for_epochs_of(sum(repeats) / (1 - recipe.generated_share))
    return ChoosingTrainer(
        model,
        recipe,
        out,
        MWPPipeline,
        (lambda solver: {"accuracy": accuracy(predict(solver, dev)) or 0.0}) if dev else None,
        data_collator=DataCollatorForMWP(processor),
        train_dataset=TrainingExamples(Dataset.from_list(rows), repeats, processor, recipe),
        processing_class=processor,
        callbacks=[TeacherCallback()],
    )
