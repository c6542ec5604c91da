"""The run that solvers and essay graders share: examples in a fixed order, the best checkpoint on dev, and folds."""

import zlib
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import numpy as np
import torch
from accelerate import PartialState
from transformers import Trainer

from chalkwork.training.progress import show_progress
from chalkwork.training.recipes import EncoderRecipe
from chalkwork.training.resuming import train_or_resume
from chalkwork.training.runs import (
    RESULTS_FILE,
    claimed,
    finish,
    finished_results,
    require_empty,
    save_model,
    write_json,
)

type Results = dict[str, Any]


class EpochOrder:
    """Which row comes `number`th, when each is read `repeats` times an epoch. A resumed run gets the same."""

    def __init__(self, repeats: Sequence[float], seed: int) -> None:
        self.bounds, self.seed = np.cumsum(repeats), seed
        self._epoch, self._order = -1, np.empty(0)

    def __getitem__(self, number: int) -> int:
        size = max(1, int(self.bounds[-1]))
        epoch, offset = divmod(number, size)
        if epoch != self._epoch:
            # Evenly spaced picks along the summed repeats give each row its due, to within one.
            rng = np.random.default_rng([self.seed, epoch])
            picks = (np.arange(size) + rng.random()) * self.bounds[-1] / size
            self._epoch, self._order = epoch, rng.permutation(self.bounds.searchsorted(picks))
        return int(self._order[offset])


class ChoosingTrainer(Trainer):
    """Ends with the checkpoint whose `scores` have the highest mean. They come through the pipeline, as users' do."""

    model: Any
    processing_class: Any

    def __init__(
        self,
        model: Any,
        recipe: EncoderRecipe,
        out: Path,
        pipeline_class: type,
        scores: Callable[[Any], dict[str, float]] | None,
        **parts: Any,
    ) -> None:
        choosing = {"eval_strategy": "steps", "load_best_model_at_end": True, "metric_for_best_model": "rank"}
        # A batch may leave a head or a pipeline's step without a gradient.
        arguments = recipe.arguments(out, ddp_find_unused_parameters=True, **(choosing if scores else {}))
        optimizers = recipe.optimizers(model.to(arguments.device), recipe.rate_of)
        super().__init__(model, arguments, eval_dataset=[], optimizers=optimizers, **parts)
        self.recipe, self.pipeline_class, self.scores = recipe, pipeline_class, scores
        show_progress(self)

    def pipeline(self) -> Any:
        return self.pipeline_class(self.model.eval(), processor=self.processing_class, device=self.args.device)

    def evaluate(self, *args: Any, **kwargs: Any) -> dict[str, float]:
        assert self.scores is not None
        metrics = {f"eval_{name}": value for name, value in self.scores(self.pipeline()).items()}
        # Of equally good checkpoints the later has learned more, and `Trainer` would keep the earlier.
        ranked = metrics | {"eval_rank": fmean(metrics.values() or [0]) + 1e-12 * self.state.global_step}
        self.log(metrics)
        self.control = self.callback_handler.on_evaluate(self.args, self.state, self.control, ranked)
        return ranked


def run_training(
    out: Path,
    settings: dict[str, Any],
    data: Any,
    prepare: Callable[[], ChoosingTrainer],
    conclude: Callable[[Any, EncoderRecipe], Results | None],
) -> Results | None:
    """Train in `out`, or resume if the `settings` and the `data` are the same as before.

    In the first process, `conclude` gets the trained pipeline and its recipe before the save, and returns any test
    scores.
    """
    processes, results = PartialState(cpu=not torch.cuda.is_available()), None
    with ExitStack() as stack:
        if processes.is_main_process:
            stack.enter_context(claimed(out, settings, {"data": str(zlib.crc32(repr(data).encode(errors="replace")))}))
        processes.wait_for_everyone()
        trainer = prepare()
        train_or_resume(trainer, out)
        if processes.is_main_process:
            trained = trainer.pipeline()
            if results := conclude(trained, trainer.recipe):
                write_json(out / RESULTS_FILE, results)
            save_model(trained.model, out, trainer.recipe.half)
            trained.processor.save_pretrained(out)
            finish(out)
    processes.wait_for_everyone()
    return results


def run_folds(
    out: Path,
    settings: dict[str, Any],
    count: int,
    only: Sequence[int],
    train: Callable[[int, Path, dict[str, Any]], object],
    say: Callable[[str], None],
) -> Results:
    """Call `train(fold, folder, settings)` for each fold from 1, or `only` these, unless it has finished already.

    The report, which is also saved in `out`, has every finished fold, and each figure's `mean` and `deviation`.
    """
    if not all(1 <= number <= count for number in only):
        raise ValueError(f"Expected folds from 1 to {count}, found {', '.join(map(str, only))}.")
    require_empty(out, "fold-*", RESULTS_FILE)
    runs = {number: (out / f"fold-{number}", settings | {"fold": [number, count]}) for number in range(1, count + 1)}
    finished = [number for number, run in runs.items() if finished_results(*run)]
    for number in only or runs:
        if number not in finished:
            say(f"Fold {number} of {count}")
            train(number, *runs[number])
    folds = {number: results for number, run in runs.items() if (results := finished_results(*run))}
    report = {
        "of": count,
        "folds": [{"fold": number, **results} for number, results in folds.items()],
        "mean": _across(list(folds.values()), fmean),
        "deviation": _across(list(folds.values()), lambda values: stdev(values) if len(values) > 1 else None),
    }
    write_json(out / RESULTS_FILE, report)
    return report


def _across(results: list[Any], summary: Callable[[list[float]], float | None]) -> Any:
    """`summary` of each figure, nested as the results are."""
    if not isinstance(results[0], dict):
        return summary(results)
    names = dict.fromkeys(name for one in results for name in one)
    return {name: _across([one[name] for one in results if name in one], summary) for name in names}
