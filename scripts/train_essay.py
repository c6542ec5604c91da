"""`chalkwork train-essay`, and how an essay grader's scores are shown."""

from collections.abc import Iterable
from functools import reduce
from typing import Annotated, Any

import typer

from chalkwork_cli import training_options as options
from chalkwork_cli.console import AsJson, Precision, report, say
lazy from chalkwork.training.essay.recipes import RECIPES
lazy from chalkwork.training.essay.train import cross_validate, train_grader

_FIGURES = {"accuracy": "accuracy", "macro_f1": "macro F1", "kappa": "kappa", "mae": "MAE", "mse": "MSE"}


def train_essay(
    data: Annotated[list[str], typer.Option(help="A file of essays, or the Feedback Prize's folder; repeat for more.")],
    out: options.Out,
    recipe: Annotated[
        str, typer.Option(help="fine-tune (the shipped grader), lstm, bert, paper, essay-en or essay-zh.")
    ] = "fine-tune",
    dev: options.Dev = None,
    test: options.Test = None,
    folds: options.Folds = None,
    fold: options.Fold = None,
    base: Annotated[str | None, typer.Option("--model", help="The grader or BERT-like encoder to start from.")] = None,
    vectors: Annotated[str | None, typer.Option(help="For the BiLSTM: a word2vec text file or a Hub model.")] = None,
    epochs: options.Epochs = None,
    steps: options.Steps = None,
    batch_size: Annotated[int | None, typer.Option(help="Essays a step.")] = None,
    seed: options.Seed = None,
    precision: Precision = None,
    settings: options.Settings = None,
    as_json: AsJson = False,
) -> None:
    """Train or fine-tune an essay grader, and keep the best checkpoint on dev."""
    given = {"base": base, "vectors": vectors, "batch_size": batch_size, "seed": seed, "precision": precision}
    chosen = options.choose_recipe(RECIPES, recipe, settings, epochs, steps, **given)
    options.check_folds(folds, fold, test=test, dev=dev)
    if folds:
        report(cross_validate(data, out, chosen, folds, fold or [], say), _fold_lines, as_json)
        return
    results = train_grader(data, out, chosen, dev or [], test or [], say)
    options.finish(out, "the grader")
    if results:
        report({"data": "test", **results}, essay_lines, as_json)


def _fold_lines(results: dict[str, Any]) -> Iterable[str]:
    yield f"mean and standard deviation over {len(results['folds'])} of {results['of']} folds"
    yield from _figure_lines(results["mean"], results["deviation"])


def essay_lines(results: dict[str, Any]) -> Iterable[str]:
    yield f"{results['data']}: {results['essays']:,} essays"
    yield from _figure_lines(results)
    for code, counts in results.get("feedback", {}).items():
        yield f"  feedback {code}: given {counts['given']}, due by the labels {counts['due']}, both {counts['both']}"


def _figure_lines(results: dict[str, Any], deviations: dict[str, Any] | None = None) -> Iterable[str]:
    def figure(*path: str) -> str:
        value, deviation = (table and reduce(dict.__getitem__, path, table) for table in (results, deviations))
        return f"{value:.3f}" + ("" if deviation is None else f" ± {deviation:.3f}")

    for task in ("sentences", "paragraphs", "paragraphs_by_rules", "grade"):
        if task in results:
            figures = (f"{shown} {figure(task, name)}" for name, shown in _FIGURES.items() if name in results[task])
            yield f"  {task.replace('_', ' ')}: {', '.join(figures)}"
            yield "    F1: " + ", ".join(f"{label} {value:.2f}" for label, value in results[task]["f1"].items())
    for kind in results.get("altered", {}):
        falls, change = (figure("altered", kind, name) for name in ("falls", "mean_change"))
        yield f"  {kind.replace('_', ' ')}: share whose expected grade falls by 0.1 {falls}, mean change {change}"
