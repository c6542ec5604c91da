"""Runs that end in a score: on a test split, or on each of several folds."""

from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from chalkwork.training.runs import RESULTS_FILE, finished_results, require_empty, write_json
from chalkwork.training.solver.data import Sources
from chalkwork.training.solver.recipes import SolverRecipe
from chalkwork.training.solver.train import run_settings, train_on

MEASURES = ("accuracy", "decoder_accuracy")


def cross_validate(
    sources: Sources,
    out: Path,
    recipe: SolverRecipe,
    count: int,
    only: Sequence[int] = (),
    say: Callable[[str], None] = print,
) -> dict[str, Any]:
    """Train and score each fold, or `only` these, in `out/fold-1` and so on. Finished folds are not run again.

    The report, which is also saved in `out`, covers every fold that has finished.
    """
    if not all(1 <= number <= count for number in only):
        raise ValueError(f"Expected folds from 1 to {count}, found {', '.join(map(str, only))}.")
    require_empty(out, "fold-*", RESULTS_FILE)
    runs = sources.folds(count, recipe.dev_share, recipe.seed, say)
    settings = {number: run_settings(sources, recipe) | {"fold": [number, count]} for number in range(1, count + 1)}

    def results_of(number: int) -> dict[str, Any] | None:
        return finished_results(out / f"fold-{number}", settings[number])

    for number in [number for number in only or settings if results_of(number) is None]:
        say(f"Fold {number} of {count}")
        train_on(runs[number - 1], out / f"fold-{number}", recipe, settings[number], say)
    folds = [{"fold": number, **results} for number in settings if (results := results_of(number))]
    report: dict[str, Any] = {"folds": folds, "of": count}
    for name in MEASURES:
        values = [fold[name] for fold in folds]
        report[name] = fmean(values)
        report[f"{name}_deviation"] = stdev(values) if len(values) > 1 else None
    write_json(out / RESULTS_FILE, report)
    return report
