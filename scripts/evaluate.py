"""`chalkwork evaluate`."""

import json
from collections import Counter
from collections.abc import Iterable
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from chalkwork_cli.console import (
    AsJson,
    MinScore,
    Model,
    Precision,
    load_grader,
    load_solver,
    percent,
    report,
    require_new_file,
    say,
)
from chalkwork_cli.train_essay import essay_lines
lazy from chalkwork.checkpoints import locate, read_config, shipped_for
lazy from chalkwork.tokenization.language import main_language
lazy from chalkwork.training.essay.essays import read_essays
lazy from chalkwork.training.essay.evaluation import measure
lazy from chalkwork.training.mathbert.evaluation import evaluate_masked_lm
lazy from chalkwork.training.solver.evaluation import draw_reliability, predict, summarize
lazy from chalkwork.training.solver.problems import read_held_out
lazy from chalkwork.training.solver.shapes import draw_shapes, shape_states

_BAR = 20
_KINDS = {"bert": "BERT", "essay-organization": "grader"}
_OPTIONS = {
    "BERT": ("against", "limit"),
    "grader": ("split", "precision"),
    "solver": ("split", "min-score", "precision", "predictions", "plot", "tsne", "shape", "against"),
}


def evaluate(
    data: Annotated[list[str], typer.Option(help="Problems, essays, or text for a BERT; repeat for more.")],
    model: Model = None,
    split: Annotated[str | None, typer.Option(help="train, dev, test or all. A set with splits gives dev.")] = None,
    min_score: MinScore = None,
    precision: Precision = None,
    predictions: Annotated[Path | None, typer.Option(help="Write each problem's result to this new .jsonl.")] = None,
    plot: Annotated[
        Path | None, typer.Option(help="Draw the reliability curve in this new .png, .svg or .pdf.")
    ] = None,
    tsne: Annotated[
        Path | None, typer.Option(help="Draw the encoder's states by expression shape in this new image.")
    ] = None,
    shape: Annotated[
        list[str] | None, typer.Option(help="A shape for --tsne, like (a-b)/c; repeat it. By default the commonest.")
    ] = None,
    against: Annotated[
        str | None, typer.Option(help="Another BERT to measure on the same words, or solver to draw with --tsne.")
    ] = None,
    limit: Annotated[int | None, typer.Option(min=1, help="For a BERT: measure a seeded sample of words.")] = None,
    as_json: AsJson = False,
) -> None:
    """Measure a solver's answers, an essay grader's labels, or a BERT's masked words."""
    for path in (predictions, plot, tsne):
        require_new_file(path)
    if (plot or tsne) and not find_spec("matplotlib"):
        raise ValueError(f"--{'plot' if plot else 'tsne'} needs matplotlib. Install it, or chalkwork's `plot` extra.")
    kind = _KINDS.get(read_config(model).model_type, "solver") if model else "solver"
    options: dict[str, Any] = {
        "split": split,
        "min-score": min_score,
        "precision": precision,
        "predictions": predictions,
    }
    options |= {"plot": plot, "tsne": tsne, "shape": shape, "against": against, "limit": limit}
    for name, value in options.items():
        if value is not None and name not in _OPTIONS[kind]:
            raise ValueError(f"--{name} does not apply to {model or 'the shipped model'}, which is a {kind}.")
    if model and kind == "BERT":
        results = evaluate_masked_lm(locate(model), data, against and locate(against), limit)
        results["model"]["name"] = model
        report(results, _bert_lines, as_json)
        return
    if model and kind == "grader":
        grader = load_grader(model, precision=precision)
        for source in data:
            essays = read_essays(f"{source}@{split}" if split else source, "dev")
            report({"data": Path(source).name, **measure(grader, essays)}, essay_lines, as_json)
        return
    if not tsne and (against or shape):
        raise ValueError(f"--{'against' if against else 'shape'} does not apply to a solver without --tsne.")

    sets = [read_held_out(source, say, split) for source in data]
    load = cache(partial(load_solver, min_score=min_score, precision=precision))
    reports, records = [], []
    for found in sets:
        name = model or shipped_for("mwp", main_language(problem.question for problem in found.problems))
        own = predict(load(name), found.problems)
        records += [{"data": found.name, **record} for record in own]
        reports.append({"data": found.name, **summarize(own), "skipped": len(found.skipped)})
        report(reports[-1], _solver_lines, as_json)
    if predictions:
        predictions.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    if plot:
        draw_reliability({one["data"]: one["reliability"] for one in reports}, plot)
    if tsne:
        problems = [problem for found in sets for problem in found.problems]
        panels = {one: shape_states(load(one), problems, shape or []) for one in filter(None, (name, against))}
        for one, panel in panels.items():
            report({"model": one, "shapes": Counter(panel.shapes), **panel.separation()}, _separation_lines, as_json)
        draw_shapes(panels, tsne)


def _separation_lines(results: dict[str, Any]) -> Iterable[str]:
    yield f"{results['model']}: " + ", ".join(f"{count} of {shape}" for shape, count in results["shapes"].items())
    yield f"  silhouette {results['silhouette']:.3f}, same-shape neighbours {percent(results['same_shape_neighbours'])}"


def _solver_lines(results: dict[str, Any]) -> Iterable[str]:
    yield f"{results['data']}: {results['problems']:,} problems"
    yield f"  accuracy with min_score=0: {percent(results['accuracy'])}"
    yield "  " + ", ".join(f"{name} {percent(results[name])}" for name in ("right", "wrong", "declined"))
    for count, group in results["by_operators"].items():
        yield f"  {count} operator{'s' * (count != '1')}: {percent(group['accuracy'])} of {group['problems']:,}"
    yield f"  score against accuracy (mean gap {results['calibration_error']:.3f}):"
    for point in results["reliability"]:
        bar = "#" * round(point["accuracy"] * _BAR)
        yield f"    {point['score']:.2f} |{bar:<{_BAR}}| {percent(point['accuracy']):>6} of {point['problems']:,}"


def _bert_lines(results: dict[str, Any]) -> Iterable[str]:
    yield f"{results['sites']:,} of {results['all_sites']:,} words, and {results['pairs']:,} sentence pairs"
    for one in filter(None, (results["model"], results.get("against"))):
        yield f"{one['name']} ({one['parameters'] / 1e6:.1f}M parameters)"
        yield f"  masked words: {percent(one['accuracy'])} ± {percent(one['accuracy_error'])}"
        yield f"  next sentence: {percent(one['nsp_accuracy'])}"
        yield f"  tokens a word: {one['tokens_per_word']:.3f}, unknown tokens: {percent(one['unknown_rate'], 3)}"
    if "difference" in results:
        yield f"difference in masked words: {results['difference']:+.1%} ± {percent(results['difference_error'])}"
