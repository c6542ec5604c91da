"""What the commands share: messages, and loading a solver."""

import os
import sys
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from chalkwork import MWPPipeline

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Model = Annotated[str, typer.Option(help="A shipped model's name, a folder or a Hub id.")]
Precision = Annotated[str | None, typer.Option(help="auto (bf16 where the device has it), bf16 or fp32.")]
MinScore = Annotated[float | None, typer.Option(min=0, max=1, help="Decline below this score; 0 never declines.")]


def say(message: str) -> None:
    """Progress and errors go to standard error, from the first process only."""
    if os.environ.get("RANK", "0") == "0":
        print(message, file=sys.stderr)


def load_solver(model: str, **options: Any) -> "MWPPipeline":
    from chalkwork import MathBertForMWP, MWPPipeline, MWPProcessor
    from chalkwork.checkpoints import locate, read_config

    config = read_config(model)
    if not isinstance(config, MathBertForMWP.config_class):
        raise ValueError(f"Expected a word-problem solver, but {model} is a {config.model_type} model.")
    path = locate(model)
    return MWPPipeline(MathBertForMWP.from_pretrained(path), processor=MWPProcessor.from_pretrained(path), **options)
