"""How a run is optimised, for every training command."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import TrainingArguments

from chalkwork.modeling.precision import use_bf16
from chalkwork.training.optimizer import MuonAdamW
from chalkwork.training.runs import WORK_FOLDER

# Narrower matrices are output layers, which Muon does not suit.
MUON_MIN_SIZE = 32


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
