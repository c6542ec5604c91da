"""`chalkwork solve`."""

import json
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from chalkwork_cli.console import (
    AsJson,
    MinScore,
    Model,
    Precision,
    load_solver,
    print_whole,
    require_new_file,
    run_by_script,
)
from chalkwork_cli.result_table import MARKS, write_table
lazy from chalkwork.training.solver.worksheets import read_items

_LONGEST_SHOWN = 600
_WHY_NOT_MARKED = {"unsure": "The solver cannot tell; give a key.", "unreadable_key": "The key cannot be read."}


def solve(
    text: Annotated[list[str] | None, typer.Argument(help="Problems, each in quotes.", show_default=False)] = None,
    file: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            allow_dash=True,
            help="A .txt, .csv, .json or .jsonl file. Without it or TEXT, standard input is read.",
        ),
    ] = None,
    model: Model = None,
    attempt: Annotated[str | None, typer.Option(help="A pupil's answer or expression, to be checked.")] = None,
    key: Annotated[str | None, typer.Option(help="Your own answer or expression, trusted over the model's.")] = None,
    distractors: Annotated[int, typer.Option(min=0, help="Wrong answers to make for multiple choice.")] = 0,
    min_score: MinScore = None,
    precision: Precision = None,
    as_json: AsJson = False,
    table: Annotated[
        Path | None, typer.Option("--csv", metavar="OUT", help="Write your columns and the results in this new CSV.")
    ] = None,
) -> None:
    """Solve word problems, check pupils' attempts and make multiple-choice answers."""
    if not text and file is None and sys.stdin.isatty():
        raise typer.BadParameter("Give a problem in quotes, or --file, or pipe problems in.")
    if table and as_json:
        raise ValueError("Give --csv or --json, not both.")
    require_new_file(table)
    load = partial(
        load_solver, precision=precision, attempt=attempt, key=key, distractors=distractors, min_score=min_score
    )
    solved = run_by_script("mwp", model, load, _items(text or [], file), quiet=not table and sys.stdout.isatty())
    count = write_table(table, solved) if table else _print_results(solved, attempt, as_json)
    if not count:
        raise ValueError(f"Found no problem in {file or 'standard input'}.")


def _print_results(solved: Iterable[tuple[dict[str, Any], dict[str, Any]]], attempt: str | None, as_json: bool) -> int:
    """Returns how many."""
    number = 0
    for number, (item, result) in enumerate(solved, 1):
        if as_json:
            lines = [json.dumps({"text": item["text"], **({"row": item["row"]} if item.get("row") else {}), **result})]
        else:
            lines = [""] * (number > 1) + list(map(_printable, _lines({"attempt": attempt, **item}, result)))
        print_whole("\n".join(lines))
    return number


def _items(texts: list[str], file: Path | None) -> Iterator[dict[str, Any]]:
    yield from ({"text": text} for text in texts)
    if file is not None or not texts:
        yield from read_items(None if file == Path("-") else file)


def _lines(item: dict[str, Any], result: dict[str, Any]) -> Iterable[str]:
    text = " ".join(item["text"][: _LONGEST_SHOWN + 1].split())
    yield text + " ..." * (len(item["text"]) > _LONGEST_SHOWN) or "(empty)"
    shown = {str(item.get(name)).strip() for name in ("text", "attempt", "key")}
    columns = [
        f"{name}: {cell}" for name, cell in item.get("row", {}).items() if cell and str(cell).strip() not in shown
    ]
    if columns:
        yield "  " + ", ".join(columns)
    yield from (f"  {step}" for step in result["steps"])
    if result["reason"]:
        yield f"  No answer. {result['reason']}"
    else:
        rounded = _number(result["answer"])
        answer = rounded if float(rounded) == result["answer"] else f"{result['exact']}, about {rounded}"
        yield f"  Answer: {answer} (score {min(result['score'], 0.99):.2f})"
    if check := result.get("check"):
        advice = check["hint"] or _WHY_NOT_MARKED.get(check["code"], "")
        yield f"  Attempt {item['attempt']}: {MARKS[check['correct']]}. {advice}".rstrip()
    if choices := result.get("distractors"):
        yield "  Distractors: " + ", ".join(f"{_number(one['answer'])} ({one['expression']})" for one in choices)


def _number(value: float) -> str:
    return str(value if isinstance(value, int) else round(value, 4) if abs(value) >= 0.01 else float(f"{value:.3g}"))


def _printable(line: str) -> str:
    """A pupil's text must not move the cursor or recolour the terminal."""
    return line if line.isprintable() else "".join(c if c.isprintable() else " " for c in line)
