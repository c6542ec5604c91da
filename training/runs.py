"""What every training command shares: its schedule, its output folder and resuming."""

import json
import math
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

import torch
from torch import nn
from transformers import PreTrainedModel, TrainingArguments

from chalkwork.modeling.precision import use_bf16
from chalkwork.training.optimizer import MuonAdamW

SETTINGS_FILE = "run.json"
WORK_FOLDER = "work"
INPUTS_FILE = "inputs.json"
RESULTS_FILE = "results.json"
# Narrower matrices are output layers, which Muon does not suit.
MUON_MIN_SIZE = 32

Recipe = TypeVar("Recipe")


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """How a run is optimised.

    Attributes:
        name: the recipe's, for the model's card.
        steps: optimiser steps in all.
        batch_size: examples a step, over all processes.
        micro_batch_size: the most examples in one forward pass; gradients accumulate up to `batch_size`.
        optimizer: `"adamw"`; `"muon"` for Muon on the hidden matrices; or plain `"sgd"`.
        decay_share: the last part of the run, over which the rate falls linearly to zero. It is level before that.
        halvings: if above 0, the rate does not fall linearly, but halves this many times at even intervals.
        save_steps: steps between checkpoints, each with a dev evaluation.
        precision: `"auto"` takes bf16 where the device has it; or `"bf16"`, or `"fp32"`.
        half: store the finished weights in fp16, at half the size. They still load as fp32.
    """

    name: str = ""
    steps: int
    batch_size: int
    micro_batch_size: int | None = None
    optimizer: str = "adamw"
    learning_rate: float
    warmup_steps: int = 0
    decay_share: float = 1.0
    halvings: int = 0
    weight_decay: float = 0.01
    save_steps: int = 500
    precision: str = "auto"
    half: bool = False
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("steps", "batch_size", "save_steps", "learning_rate", "decay_share"):
            self.require(name, getattr(self, name) > 0, "above 0")
        for name in ("warmup_steps", "halvings", "weight_decay"):
            self.require(name, getattr(self, name) >= 0, "of 0 or more")
        self.require("micro_batch_size", self.micro_batch_size is None or self.micro_batch_size > 0, "above 0")
        self.require("decay_share", self.decay_share <= 1, "of at most 1")
        self.require("seed", 0 <= self.seed < 2**32, f"from 0 to {2**32 - 1}")
        use_bf16(self.precision, torch.device("cpu"))
        if self.optimizer not in ("adamw", "muon", "sgd"):
            raise ValueError(f"Expected the optimizer 'adamw', 'muon' or 'sgd', found {self.optimizer!r}.")

    def require(self, name: str, holds: bool, expected: str) -> None:
        if not holds:
            raise ValueError(f"Expected {name} {expected}, found {getattr(self, name)}.")

    def rate_factor(self, step: int) -> float:
        """The learning rate at `step`, as a share of its peak."""
        if self.halvings:
            decayed = 0.5 ** (step * (self.halvings + 1) // self.steps)
        else:
            decayed = (self.steps - step) / max(1.0, min(self.decay_share * self.steps, self.steps - self.warmup_steps))
        return max(0.0, min(1.0, (step + 1) / (self.warmup_steps + 1), decayed))

    def optimizers(self, model: nn.Module, rate_of: Callable[[str], float] | None = None) -> tuple[Any, Any]:
        """`Trainer`'s `optimizers`. `rate_of` gives a weight's peak learning rate from its name."""
        tables = {id(module.weight) for module in model.modules() if isinstance(module, nn.Embedding)}
        groups: dict[tuple[float, bool, bool], list[nn.Parameter]] = {}
        for name, weight in model.named_parameters():
            if weight.requires_grad:
                matrix = weight.ndim == 2
                hidden = matrix and id(weight) not in tables and min(weight.shape) >= MUON_MIN_SIZE
                rate = rate_of(name) if rate_of else self.learning_rate
                groups.setdefault((rate, matrix, hidden and self.optimizer == "muon"), []).append(weight)
        optimizer = (torch.optim.SGD if self.optimizer == "sgd" else MuonAdamW)(
            [
                {"params": weights, "lr": rate, "weight_decay": self.weight_decay * matrix, "muon": muon}
                for (rate, matrix, muon), weights in groups.items()
            ],
            fused=True,
        )
        return optimizer, torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: self.rate_factor(step))

    def arguments(self, out: Path, **overrides: Any) -> TrainingArguments:
        """`Trainer`'s arguments, for a data set whose examples are already in training order."""
        device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        processes = int(os.environ.get("WORLD_SIZE", 1))
        share, rest = divmod(self.batch_size, processes)
        if rest:
            raise ValueError(f"A batch of {self.batch_size} does not divide among {processes} processes.")
        micro = max(size for size in range(1, min(share, self.micro_batch_size or share) + 1) if share % size == 0)
        return TrainingArguments(
            output_dir=str(out / WORK_FOLDER),
            max_steps=self.steps,
            per_device_train_batch_size=micro,
            per_device_eval_batch_size=micro,
            gradient_accumulation_steps=share // micro,
            train_sampling_strategy="sequential",
            bf16=use_bf16(self.precision, device),
            use_cpu=device.type == "cpu",
            dataloader_pin_memory=device.type != "cpu",
            remove_unused_columns=False,
            save_steps=self.save_steps,
            eval_steps=self.save_steps,
            logging_steps=max(1, self.save_steps // 3),
            save_total_limit=2,
            seed=self.seed,
            report_to="none",
            disable_tqdm=False,
            log_level_replica="error",
            **overrides,
        )


def customize(recipe: Recipe, assignments: Sequence[str], **given: Any) -> Recipe:
    """A copy of the dataclass `recipe` with the `given` values that are not `None`, then the `field=value` ones.

    A value is JSON, or else a plain string, and must suit its field's type. `field.key=value` sets one entry of a dict.

    >>> recipe = customize(Schedule(steps=9, batch_size=4, learning_rate=1e-3), ["optimizer=muon"], steps=5, seed=None)
    >>> recipe.optimizer, recipe.steps, recipe.seed
    ('muon', 5, 0)
    """
    kinds = get_type_hints(type(recipe))
    changes = {name: value for name, value in given.items() if value is not None}
    for assignment in assignments:
        name, equals, text = (part.strip() for part in assignment.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise ValueError(f"Expected a setting like learning_rate=1e-4, found {assignment!r}.")
        if (table := name.partition(".")[0]) != name and get_origin(kinds.get(table)) is dict:
            entry = json.dumps({assignment.partition("=")[0].strip().partition(".")[2]: _json_or_string(text)})
            added = getattr(customize(recipe, [f"{table}={entry}"]), table)
            changes[table] = changes.get(table, getattr(recipe, table)) | added
            continue
        if name not in kinds:
            raise ValueError(f"The recipe has no field {name!r}. Its fields are {', '.join(kinds)}.")
        kind = kinds[name]
        try:
            changes[name] = _as_kind(_json_or_string(text), kind)
        except TypeError:
            expected = kind.__name__ if isinstance(kind, type) else kind
            raise ValueError(f"Expected {name} to be {expected}, written as JSON, found {text!r}.") from None
    return replace(recipe, **changes)  # type: ignore[type-var]


def _json_or_string(text: str) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError:
        return text


def _as_kind(value: Any, kind: Any) -> Any:
    """A JSON `value` as the annotated type `kind`. Raises `TypeError` if it is of another."""
    outer, inner = get_origin(kind), get_args(kind)
    if outer is UnionType:
        for option in inner:
            with suppress(TypeError):
                return _as_kind(value, option)
    elif outer is dict and isinstance(value, dict):
        keys = [key if inner[0] is str else _as_kind(_json_or_string(key), inner[0]) for key in value]
        return dict(zip(keys, (_as_kind(item, inner[1]) for item in value.values()), strict=True))
    elif outer in (list, tuple) and isinstance(value, list):
        item_kinds = inner[:1] * len(value) if outer is list or inner[-1] is ... else inner
        if len(item_kinds) == len(value):
            return outer(map(_as_kind, value, item_kinds))
    elif kind in (int, float) and type(value) in (int, float):
        if math.isfinite(value) and (kind is float or value == int(value)):
            return kind(value)
    elif kind is Any or type(value) is kind:
        return value
    raise TypeError(value)


def claim_folder(out: Path, settings: dict[str, Any]) -> None:
    """Take `out` for the run with these settings: a new or empty folder, or this same run's, unfinished."""
    if _holds_run(out, settings):
        if not (out / WORK_FOLDER).is_dir():
            raise FileExistsError(f"{out} holds this run, finished. Choose a new folder to train again.")
        return
    require_empty(out)
    (out / WORK_FOLDER).mkdir(parents=True)
    write_json(out / SETTINGS_FILE, settings)


def _holds_run(out: Path, settings: dict[str, Any]) -> bool:
    """Whether `out` holds a run. One with other settings is an error."""
    if not (out / SETTINGS_FILE).is_file():
        return False
    settings = json.loads(json.dumps(settings, default=str))
    earlier = json.loads((out / SETTINGS_FILE).read_text(encoding="utf-8"))
    if changed := [name for name in settings if earlier.get(name) != settings[name]]:
        raise FileExistsError(f"{out} holds a run with other settings ({', '.join(changed)}). Choose a new folder.")
    return True


def finished_results(out: Path, settings: dict[str, Any]) -> dict[str, Any] | None:
    """The test scores of the run with these settings in `out`, if it has ended."""
    if not _holds_run(out, settings) or (out / WORK_FOLDER).exists():
        return None
    return json.loads((out / RESULTS_FILE).read_text(encoding="utf-8"))


def write_json(path: Path, value: Any) -> None:
    path.write_text(json.dumps(value, indent=2, default=str) + "\n", encoding="utf-8")


@contextmanager
def claimed(out: Path, settings: dict[str, Any], inputs: dict[str, str] | None = None) -> Iterator[None]:
    """`claim_folder` for a block, in the one process that writes.

    `inputs` holds a digest of each thing that the run reads; a run resumes only while they stay the same. If the block
    fails before a new run's first checkpoint, `out` is left as it was found, so a corrected command can take it.
    """
    existed, resumed = out.exists(), (out / SETTINGS_FILE).is_file()
    claim_folder(out, settings)
    record = out / WORK_FOLDER / INPUTS_FILE
    if not record.is_file():
        record.write_text(json.dumps(inputs or {}), encoding="utf-8")
    earlier = json.loads(record.read_text(encoding="utf-8"))
    if changed := [name for name, digest in (inputs or {}).items() if earlier.get(name) != digest]:
        raise FileExistsError(
            f"The {' and '.join(changed)} changed since the run in {out} began. "
            "Undo the change to resume it, or choose a new folder."
        )
    try:
        yield
    except BaseException:
        if not resumed and (out / WORK_FOLDER).is_dir() and last_checkpoint(out) is None:
            shutil.rmtree(out / WORK_FOLDER)
            (out / SETTINGS_FILE).unlink()
            if not existed:
                with suppress(OSError):
                    out.rmdir()
        raise


def require_empty(out: Path, *but_for: str) -> None:
    """`but_for` are patterns of names that may be there."""
    if out.exists() and (not out.is_dir() or any(not any(map(path.match, but_for)) for path in out.iterdir())):
        raise FileExistsError(f"{out} already holds other work. Choose a new or empty folder.")


def last_checkpoint(out: Path) -> str | None:
    """The newest checkpoint that was written to its end. `Trainer` writes its state file last."""
    folders = (out / WORK_FOLDER).glob("checkpoint-*")
    for folder in sorted(folders, key=lambda path: int(path.name.split("-")[1]), reverse=True):
        try:
            json.loads((folder / "trainer_state.json").read_text(encoding="utf-8"))
        except (FileNotFoundError, json.JSONDecodeError):
            continue
        return str(folder)
    return None


def save_model(model: PreTrainedModel, out: Path, half: bool) -> None:
    """`save_pretrained`; with `half`, the model is rounded to fp16 while its config goes on asking for fp32."""
    (model.half() if half else model).save_pretrained(out)
    for config in (model.float().config, *(getattr(model.config, name) for name in model.config.sub_configs)):
        if config is not None:
            config.dtype = torch.float32
    model.config.save_pretrained(out)


def finish(out: Path) -> None:
    """Drop the checkpoints and caches of a run whose model is saved."""
    shutil.rmtree(out / WORK_FOLDER)
