"""What every training command shares: its schedule, its output folder and resuming."""

import json
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import TrainingArguments

from chalkwork.modeling.precision import use_bf16
from chalkwork.training.optimizer import MuonAdamW

SETTINGS_FILE = "run.json"
WORK_FOLDER = "work"
# Narrower matrices are output layers, which Muon does not suit.
MUON_MIN_SIZE = 32


@dataclass(frozen=True, kw_only=True)
class Schedule:
    """How a run is optimised.

    Attributes:
        steps: optimiser steps in all.
        batch_size: examples a step, over all processes.
        micro_batch_size: the most examples in one forward pass; gradients accumulate up to `batch_size`.
        optimizer: `"adamw"`, or `"muon"` for Muon on the hidden matrices.
        decay_share: the last part of the run, over which the rate falls linearly to zero. It is level before that.
        save_steps: steps between checkpoints, each with a dev evaluation.
        precision: `"auto"` takes bf16 where the device has it; or `"bf16"`, or `"fp32"`.
    """

    steps: int
    batch_size: int
    micro_batch_size: int | None = None
    optimizer: str = "adamw"
    learning_rate: float
    warmup_steps: int = 0
    decay_share: float = 1.0
    weight_decay: float = 0.01
    save_steps: int = 500
    precision: str = "auto"
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("steps", "batch_size", "save_steps", "learning_rate", "decay_share"):
            if getattr(self, name) <= 0:
                raise ValueError(f"Expected {name} above 0, found {getattr(self, name)}.")
        if self.optimizer not in ("adamw", "muon"):
            raise ValueError(f"Expected the optimizer 'adamw' or 'muon', found {self.optimizer!r}.")

    def rate_factor(self, step: int) -> float:
        """The learning rate at `step`, as a share of its peak."""
        decay_steps = max(1.0, min(self.decay_share * self.steps, self.steps - self.warmup_steps))
        return max(0.0, min(1.0, (step + 1) / (self.warmup_steps + 1), (self.steps - step) / decay_steps))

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
        optimizer = MuonAdamW(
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
            **overrides,
        )


def claim_folder(out: Path, settings: dict[str, Any]) -> None:
    """Take `out` for the run with these settings: a new or empty folder, or this same run's, unfinished."""
    settings = json.loads(json.dumps(settings, default=str))
    record = out / SETTINGS_FILE
    if record.is_file():
        earlier = json.loads(record.read_text(encoding="utf-8"))
        changed = [name for name in settings if earlier.get(name) != settings[name]]
        if changed:
            raise FileExistsError(f"{out} holds a run with other settings ({', '.join(changed)}). Choose a new folder.")
        if not (out / WORK_FOLDER).is_dir():
            raise FileExistsError(f"{out} holds this run, finished. Choose a new folder to train again.")
        return
    require_empty(out)
    (out / WORK_FOLDER).mkdir(parents=True)
    record.write_text(json.dumps(settings, indent=2) + "\n", encoding="utf-8")


def require_empty(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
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


def finish(out: Path) -> None:
    """Drop the checkpoints and caches of a run whose model is saved."""
    shutil.rmtree(out / WORK_FOLDER)
