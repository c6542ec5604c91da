"""The `chalkwork` command. Nothing here imports torch, so `--help` is instant."""

import atexit
import gc
import io
import os
import sys

import typer
from safetensors import SafetensorError

from chalkwork_cli import essay, evaluate, hub, mathbert, solve, train_essay, train_solver
from chalkwork_cli.console import say

_QUIET_LIBRARIES = {
    "TRANSFORMERS_VERBOSITY": "error",
    "DATASETS_VERBOSITY": "error",
    "HF_HUB_VERBOSITY": "error",
    "HF_HUB_DISABLE_PROGRESS_BARS": "1",
}
# tokenizers and torch.save raise no OSError, but say one of these.
_FAILED_WRITE = ("(os error ", "PytorchStreamWriter", "inline_container", "iostream")

app = typer.Typer(
    help="Solve math word problems, grade the organization of essays, and train the models for both.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (
    solve.solve,
    essay.essay,
    train_solver.train_solver,
    train_solver.calibrate,
    train_essay.train_essay,
    evaluate.evaluate,
    mathbert.train_tokenizer,
    mathbert.pretrain,
    hub.export,
    hub.push,
    hub.demo,
):
    app.command()(command)


def main() -> None:
    # Importing torch makes a million objects that live to the end. Sweeping them again and again, and once more at
    # exit, would be a fifth of a short command's time.
    gc.set_threshold(100_000)
    # No command compiles a kernel. Triton, which torch imports if it can, would report its frozen objects as leaks.
    if sys.modules.setdefault("triton", None) is None:  # type: ignore[arg-type]
        atexit.register(gc.freeze)
    for name, value in _QUIET_LIBRARIES.items():
        os.environ.setdefault(name, value)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A pupil's name that the console cannot show must not stop the class.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="chalkwork")
    except SafetensorError as error:
        say(f"Error: could not read or write weights ({error}). The file is damaged, or the disk is full.")
        sys.exit(1)
    except (ValueError, OSError) as error:
        say(f"Error: {error}")
        sys.exit(1)
    except Exception as error:
        if not any(sign in str(error) for sign in _FAILED_WRITE):
            raise
        say(f"Error: could not write a file ({str(error).splitlines()[0]}). Is the disk full?")
        sys.exit(1)
