"""`chalkwork train-solver` and `chalkwork calibrate`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from chalkwork_cli.console import AsJson, Precision, load_solver, percent, report, say


def train_solver(
    data: Annotated[list[str], typer.Option(help="A file of problems or a data set's name; repeat for more.")],
    out: Annotated[Path, typer.Option(help="A new or empty folder. Run the same command again to resume.")],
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
    dev: Annotated[
        list[str] | None,
        typer.Option(help="For choosing and calibrating. By default the data's dev split, or a tenth."),
    ] = None,
    test: Annotated[list[str] | None, typer.Option(help="Score the finished solver on this test split.")] = None,
    folds: Annotated[int | None, typer.Option(min=2, max=20, help="Cross-validate over this many folds.")] = None,
    fold: Annotated[list[int] | None, typer.Option(help="Run only this fold, from 1; repeat for more.")] = None,
    base: Annotated[str | None, typer.Option("--model", help="The solver or BERT-like encoder to start from.")] = None,
    epochs: Annotated[float | None, typer.Option(help="Passes over the data.")] = None,
    steps: Annotated[int | None, typer.Option(help="Optimiser steps, in place of epochs.")] = None,
    batch_size: Annotated[int | None, typer.Option(help="Problems a step.")] = None,
    teacher: Annotated[bool | None, typer.Option(help="Train with the teacher head.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seeds the weights, the order and the generator.")] = None,
    precision: Precision = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", help="Any field of the recipe as field=value, or config.field=value.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Train or fine-tune a solver, keep the best checkpoint on dev, and calibrate its score."""
    from chalkwork.training.memory import keep_freed_memory
    from chalkwork.training.runs import customize
    from chalkwork.training.solver import train
    from chalkwork.training.solver.data import Sources
    from chalkwork.training.solver.experiments import cross_validate
    from chalkwork.training.solver.recipes import RECIPES

    if recipe not in RECIPES:
        raise ValueError(f"Expected one of the recipes {', '.join(RECIPES)}, found {recipe!r}.")
    if steps is not None and epochs is not None:
        raise ValueError("Give --steps or --epochs, not both.")
    if fold and not folds:
        raise ValueError("--fold picks one of --folds. Give both.")
    given = {"base": base, "epochs": epochs, "steps": steps, "batch_size": batch_size, "teacher": teacher, "seed": seed}
    assignments = ["epochs=null"] * (steps is not None) + (settings or [])
    keep_freed_memory()
    chosen = customize(RECIPES[recipe], assignments, precision=precision, **given)
    sources = Sources(data, extra or [], dev or [], test or [])
    if folds:
        report(cross_validate(sources, out, chosen, folds, fold or [], say), _fold_lines, as_json)
        return
    results = train.train_solver(data, out, chosen, sources.dev, say, sources.extra, sources.test)
    say(f"Saved the solver in {out}.")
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
        f"{percent(results[name])} (standard deviation {percent(results[f'{name}_deviation'])})"
        for name in ("accuracy", "decoder_accuracy")
    )
    yield f"mean of {len(results['folds'])} of {results['of']} folds: accuracy {mean}, decoder alone {decoder}"


def calibrate(
    model: Annotated[Path, typer.Option(exists=True, file_okay=False, help="The folder of a solver that you trained.")],
    data: Annotated[list[str], typer.Option(help="Problems that it was not trained on; repeat for more.")],
) -> None:
    """Fit a solver's score to be the probability that it is right, and save the fit in its config."""
    from chalkwork.training.solver import calibration
    from chalkwork.training.solver.problems import read_held_out

    problems = [problem for source in data for problem in read_held_out(source, say).problems]
    solver = load_solver(str(model))
    fitted, message = calibration.calibrate(solver, problems)
    if fitted:
        solver.model.config.save_pretrained(model)
    say(message)
