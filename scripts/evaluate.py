"""`chalkwork evaluate`."""

import json
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from chalkwork_cli.console import AsJson, MinScore, Model, Precision, load_solver, say

_BAR = 20


def evaluate(
    data: Annotated[list[str], typer.Option(help="Problems for a solver, or text for a BERT; repeat for more.")],
    model: Model = "mwp-en",
    split: Annotated[str | None, typer.Option(help="train, dev, test or all. A set with splits gives dev.")] = None,
    min_score: MinScore = None,
    precision: Precision = None,
    predictions: Annotated[Path | None, typer.Option(help="Write each problem's result to this new .jsonl.")] = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the reliability curve in this new .png, .svg or .pdf.")
    ] = None,
    against: Annotated[str | None, typer.Option(help="For a BERT: another, measured on the same words.")] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="For a BERT: measure a seeded sample of words.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure a solver's answers, or a BERT's masked words, from raw text."""
    for path in filter(None, (predictions, plot)):
        if path.exists() or not path.parent.is_dir():
            raise ValueError(f"Expected a new file in an existing folder, found {path}. Choose another name.")
    if plot and not find_spec("matplotlib"):
        raise ValueError("--plot needs matplotlib. Install it, or chalkwork's `plot` extra.")
    from chalkwork.checkpoints import locate, read_config

    is_bert = read_config(model).model_type == "bert"
    for_solvers = {
        "split": split,
        "min-score": min_score,
        "precision": precision,
        "predictions": predictions,
        "plot": plot,
    }
    for name, value in (for_solvers if is_bert else {"against": against, "limit": limit}).items():
        if value is not None:
            raise ValueError(f"--{name} does not apply to {model}, which is a {'BERT' if is_bert else 'solver'}.")
    if is_bert:
        from chalkwork.training.mathbert.evaluation import evaluate_masked_lm

        report = evaluate_masked_lm(locate(model), data, against and locate(against), limit)
        report["model"]["name"] = model
        print(json.dumps(report) if as_json else "\n".join(_bert_lines(report)))
        return

    from chalkwork.training.solver.evaluation import draw_reliability, predict, summarize
    from chalkwork.training.solver.problems import read_held_out

    sets = [read_held_out(source, say, split) for source in data]
    solver = load_solver(model, min_score=min_score, precision=precision)
    reports, records = [], []
    for found in sets:
        own = predict(solver, found.problems)
        records += [{"data": found.name, **record} for record in own]
        reports.append(report := {"data": found.name, **summarize(own), "skipped": len(found.skipped)})
        print(json.dumps(report) if as_json else "\n".join(_solver_lines(report)))
    if predictions:
        predictions.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    if plot:
        draw_reliability({report["data"]: report["reliability"] for report in reports}, plot)


def _percent(share: float | None, places: int = 1) -> str:
    return "n/a" if share is None else f"{share:.{places}%}"


def _solver_lines(report: dict[str, Any]) -> Iterable[str]:
    yield f"{report['data']}: {report['problems']:,} problems"
    yield f"  accuracy with min_score=0: {_percent(report['accuracy'])}"
    yield "  " + ", ".join(f"{name} {_percent(report[name])}" for name in ("right", "wrong", "declined"))
    for count, group in report["by_operators"].items():
        yield f"  {count} operator{'s' * (count != '1')}: {_percent(group['accuracy'])} of {group['problems']:,}"
    yield f"  score against accuracy (mean gap {report['calibration_error']:.3f}):"
    for point in report["reliability"]:
        bar = "#" * round(point["accuracy"] * _BAR)
        yield f"    {point['score']:.2f} |{bar:<{_BAR}}| {_percent(point['accuracy']):>6} of {point['problems']:,}"


def _bert_lines(report: dict[str, Any]) -> Iterable[str]:
    yield f"{report['sites']:,} of {report['all_sites']:,} words, and {report['pairs']:,} sentence pairs"
    for one in filter(None, (report["model"], report.get("against"))):
        yield f"{one['name']} ({one['parameters'] / 1e6:.1f}M parameters)"
        yield f"  masked words: {_percent(one['accuracy'])} ± {_percent(one['accuracy_error'])}"
        yield f"  next sentence: {_percent(one['nsp_accuracy'])}"
        yield f"  tokens a word: {one['tokens_per_word']:.3f}, unknown tokens: {_percent(one['unknown_rate'], 3)}"
    if "difference" in report:
        yield f"difference in masked words: {report['difference']:+.1%} ± {_percent(report['difference_error'])}"
