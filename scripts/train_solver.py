"""`chalkwork train-solver` and `chalkwork calibrate`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from chalkwork_cli import training_options as options
from chalkwork_cli.console import AsJson, Precision, load_solver, percent, report, say
lazy from chalkwork.training.solver import calibration, train
lazy from chalkwork.training.solver.data import Sources
lazy from chalkwork.training.solver.problems import read_held_out
lazy from chalkwork.training.solver.recipes import RECIPES


def train_solver(
    data: Annotated[list[str], typer.Option(help="A file of problems or a data set's name; repeat for more.")],
    out: options.Out,
    recipe: Annotated[
        str,
        typer.Option(
            help="fine-tune (the shipped solver), bert, gru, gts, gts-teacher, graph2tree, graph2tree-teacher, "
            "mwp-en or mwp-zh."
        ),
    ] = "fine-tune",
    extra: Annotated[
        list[str] | None, typer.Option(help="More to train on, less what repeats a problem of the other data.")
    ] = None,
    dev: options.Dev = None,
    test: options.Test = None,
    folds: options.Folds = None,
    fold: options.Fold = None,
    base: Annotated[str | None, typer.Option("--model", help="The solver or BERT-like encoder to start from.")] = None,
    epochs: options.Epochs = None,
    steps: options.Steps = None,
    batch_size: Annotated[int | None, typer.Option(help="Problems a step.")] = None,
    teacher: Annotated[bool | None, typer.Option(help="Train with the teacher head.")] = None,
    seed: options.Seed = None,
    precision: Precision = None,
    settings: options.Settings = None,
    as_json: AsJson = False,
) -> None:
    """Train or fine-tune a solver, keep the best checkpoint on dev, and calibrate its score."""
    given = {"base": base, "batch_size": batch_size, "teacher": teacher, "seed": seed, "precision": precision}
    chosen = options.choose_recipe(RECIPES, recipe, settings, epochs, steps, **given)
    options.check_folds(folds, fold, test=test)
    sources = Sources(data, extra or [], dev or [], test or [])
    if folds:
        report(train.cross_validate(sources, out, chosen, folds, fold or [], say), _fold_lines, as_json)
        return
    results = train.train_solver(data, out, chosen, sources.dev, say, sources.extra, sources.test)
    options.finish(out, "the solver")
    if results:
        report(results, lambda results: [f"test: {_scores(results)}"], as_json)


def _scores(results: dict[str, Any]) -> str:
    return (
        f"accuracy {percent(results['accuracy'])} ± {percent(results['accuracy_error'])} of {results['problems']:,}, "
        f"decoder alone {percent(results['decoder_accuracy'])}"
    )


def _fold_lines(results: dict[str, Any]) -> Iterable[str]:
    yield from (f"fold {fold['fold']}: {_scores(fold)}" for fold in results["folds"])
    mean, decoder = (
        f"{percent(results['mean'][name])} (standard deviation {percent(results['deviation'][name])})"
        for name in ("accuracy", "decoder_accuracy")
    )
    yield f"mean of {len(results['folds'])} of {results['of']} folds: accuracy {mean}, decoder alone {decoder}"


def calibrate(
    model: Annotated[Path, typer.Option(exists=True, file_okay=False, help="The folder of a solver that you trained.")],
    data: Annotated[list[str], typer.Option(help="Problems that it was not trained on; repeat for more.")],
) -> None:
    """Fit a solver's score to be the probability that it is right, and save the fit in its config."""
    problems = [problem for source in data for problem in read_held_out(source, say).problems]
    solver = load_solver(str(model))
    fitted, message = calibration.calibrate(solver, problems)
    if fitted:
        solver.model.config.save_pretrained(model)
    say(message)
