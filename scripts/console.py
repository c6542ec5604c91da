"""What the commands share: messages, and loading a model."""

import json
import os
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import batched
from pathlib import Path
from typing import Annotated, Any

import typer
lazy from tqdm import tqdm

lazy from chalkwork import EssayPipeline, MWPPipeline
lazy from chalkwork.checkpoints import locate, read_config, shipped_for
lazy from chalkwork.hub_cards.kinds import GRADER, SOLVER
lazy from chalkwork.tokenization.language import detect_language

_CHUNK = 2_048
_SAMPLE = 4_000
_QUIET_SECONDS = 8

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
Model = Annotated[
    str | None,
    typer.Option(
        help="A shipped model's name, a folder or a Hub id. By default the shipped one for the text's script."
    ),
]
Precision = Annotated[str | None, typer.Option(help="auto (bf16 where the device has it), bf16 or fp32.")]
MinScore = Annotated[float | None, typer.Option(min=0, max=1, help="Decline below this score; 0 never declines.")]


def say(message: str) -> None:
    """Progress and errors go to standard error, from the first process only."""
    if is_first_process():
        print(message, file=sys.stderr)


def print_whole(text: str) -> None:
    """Print and flush. Ctrl-C waits for the text's end, even where a slow reader holds it up."""
    # Windows has no masks, and does not cut a write short.
    mask: Any = getattr(signal, "pthread_sigmask", None)
    usual = mask and mask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        print(text + "\n", end="", flush=True)
    finally:
        if mask:
            mask(signal.SIG_SETMASK, usual)


def report(results: dict[str, Any], lines: Callable[[dict[str, Any]], Iterable[str]], as_json: bool) -> None:
    """Results go to standard output."""
    if is_first_process():
        print(json.dumps(results) if as_json else "\n".join(lines(results)))


def is_first_process() -> bool:
    return os.environ.get("RANK", "0") == "0"


def require_new_file(path: Path | None) -> None:
    if path and (path.exists() or not path.parent.is_dir()):
        raise ValueError(f"Expected a new file in an existing folder, found {path}. Choose another name.")


def percent(share: float | None, places: int = 1) -> str:
    return "n/a" if share is None else f"{share:.{places}%}"


def load_solver(model: str, **options: Any) -> MWPPipeline:
    return _load(model, SOLVER, "a word-problem solver", **options)


def load_grader(model: str, **options: Any) -> EssayPipeline:
    return _load(model, GRADER, "an essay grader", **options)


def _load(model: str, kind: Any, expected: str, precision: str | None = None, **options: Any) -> Any:
    config = read_config(model)
    if not isinstance(config, kind.classes[0].config_class):
        raise ValueError(f"Expected {expected}, but {model} is a {config.model_type} model.")
    return kind.load(locate(model), precision, **options)


def run_by_script(
    kind: str, model: str | None, load: Callable[[str], Any], items: Iterator[dict[str, Any]], quiet: bool = False
) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    """Each item with its result, in order: from `model`, or else from the shipped `kind` for its text's script.

    Unless `quiet`, a job of over a few seconds shows its count on a terminal.
    """
    # oneDNN and torch each keep a thousand compiled kernels, which on varied texts is a gigabyte and no faster.
    for name in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(name, "128")
    solved = _by_script(kind, model, load, items)
    return iter(tqdm(solved, unit=" texts", delay=_QUIET_SECONDS, leave=False, disable=quiet or None))


def _by_script(
    kind: str, model: str | None, load: Callable[[str], Any], items: Iterator[dict[str, Any]]
) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    pipelines = {model: load(model)} if model else {}
    for chunk in batched(items, _CHUNK, strict=False):
        names = [model or shipped_for(kind, detect_language(item["text"][:_SAMPLE])) for item in chunk]
        results = {}
        for name in dict.fromkeys(names):
            if name not in pipelines:
                pipelines[name] = load(name)
            own = [item for item, its_name in zip(chunk, names, strict=True) if its_name == name]
            results[name] = iter(pipelines[name](iter(own)))
        yield from ((item, next(results[name])) for item, name in zip(chunk, names, strict=True))
