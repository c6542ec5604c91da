"""`chalkwork train-solver` and `chalkwork calibrate`."""

from pathlib import Path
from typing import Annotated

import typer

from chalkwork_cli.console import Precision, load_solver, say


def train_solver(
    data: Annotated[list[str], typer.Option(help="A file of problems or a data set's name; repeat for more.")],
    out: Annotated[Path, typer.Option(help="A new or empty folder. Run the same command again to resume.")],
    recipe: Annotated[str, typer.Option(help="fine-tune (from mwp-en), bert, gru or mwp-en.")] = "fine-tune",
    dev: Annotated[
        list[str] | None, typer.Option(help="Problems for choosing and calibrating. By default a tenth of the data.")
    ] = None,
    base: Annotated[str | None, typer.Option("--model", help="The solver or BERT-like encoder to start from.")] = None,
    epochs: Annotated[float | None, typer.Option(help="Passes over the data.")] = None,
    steps: Annotated[int | None, typer.Option(help="Optimiser steps, in place of epochs.")] = None,
    batch_size: Annotated[int | None, typer.Option(help="Problems a step.")] = None,
    teacher: Annotated[bool | None, typer.Option(help="Train with the teacher head.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seeds the weights, the order and the generator.")] = None,
    precision: Precision = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", help="Any field of the recipe, as field=value.")
    ] = None,
) -> None:
    """Train or fine-tune a solver, keep the best checkpoint on dev, and calibrate its score."""
    from chalkwork.training.memory import keep_freed_memory
    from chalkwork.training.runs import customize
    from chalkwork.training.solver import train
    from chalkwork.training.solver.recipes import RECIPES

    if recipe not in RECIPES:
        raise ValueError(f"Expected one of the recipes {', '.join(RECIPES)}, found {recipe!r}.")
    if steps is not None and epochs is not None:
        raise ValueError("Give --steps or --epochs, not both.")
    given = {"base": base, "epochs": epochs, "steps": steps, "batch_size": batch_size, "teacher": teacher, "seed": seed}
    assignments = ["epochs=null"] * (steps is not None) + (settings or [])
    keep_freed_memory()
    train.train_solver(data, out, customize(RECIPES[recipe], assignments, precision=precision, **given), dev or [], say)
    say(f"Saved the solver in {out}.")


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
