"""What the training commands share."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer
lazy from accelerate import PartialState

from chalkwork_cli.console import say
lazy from chalkwork.hub_cards.cards import write_card
lazy from chalkwork.training.memory import keep_freed_memory
lazy from chalkwork.training.settings import customize

Out = Annotated[Path, typer.Option(help="A new or empty folder. Run the same command again to resume.")]
Dev = Annotated[
    list[str] | None, typer.Option(help="Data for choosing the checkpoint. By default a set's dev split, or a tenth.")
]
Test = Annotated[list[str] | None, typer.Option(help="Score the finished model on this test split.")]
Folds = Annotated[int | None, typer.Option(min=2, max=20, help="Cross-validate over this many folds.")]
Fold = Annotated[list[int] | None, typer.Option(help="Run only this fold, from 1; repeat for more.")]
Epochs = Annotated[float | None, typer.Option(help="Passes over the data.")]
Steps = Annotated[int | None, typer.Option(help="Optimiser steps, in place of epochs.")]
Seed = Annotated[int | None, typer.Option(help="Seeds the weights, the order and the made-up examples.")]
Settings = Annotated[
    list[str] | None, typer.Option("--set", help="Any field of the recipe as field=value, or config.field=value.")
]


def choose_recipe[Recipe](
    recipes: Mapping[str, Recipe],
    name: str,
    settings: list[str] | None,
    epochs: float | None,
    steps: int | None,
    **given: Any,
) -> Recipe:
    """The named recipe with the user's changes. The process is then ready to train."""
    if name not in recipes:
        raise ValueError(f"Expected one of the recipes {', '.join(recipes)}, found {name!r}.")
    if steps is not None and epochs is not None:
        raise ValueError("Give --steps or --epochs, not both.")
    keep_freed_memory()
    assignments = ["epochs=null"] * (steps is not None) + (settings or [])
    return customize(recipes[name], assignments, name=name, epochs=epochs, steps=steps, **given)


def check_folds(folds: int | None, fold: list[int] | None, **made_by_folds: list[str] | None) -> None:
    if fold and not folds:
        raise ValueError("--fold picks one of --folds. Give both.")
    for name, value in made_by_folds.items():
        if folds and value:
            raise ValueError(f"Each fold has its own {name} set. Give --folds or --{name}, not both.")


def finish(out: Path, what: str) -> None:
    """Give the saved model its card, in the one process that writes."""
    processes = PartialState()
    if processes.is_main_process:
        write_card(out)
    say(f"Saved {what} in {out}.")
    processes.destroy_process_group()
