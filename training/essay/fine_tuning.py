"""What the stock `Trainer` needs to fine-tune an essay grader."""

from dataclasses import dataclass
from typing import Any

import torch
from transformers import TrainerCallback

from chalkwork.modeling.essay.loss import FUNCTIONS_ONLY, GRADE_ONLY
from chalkwork.tokenization.essay.processing import EssayProcessor

# The share of the two-step pipeline's training that goes to its first step.
FIRST_STEP = 0.6


@dataclass
class DataCollatorForEssays:
    """Pads the processor's rows into a batch."""

    processor: EssayProcessor

    def __call__(self, rows: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
        return self.processor.pad(rows)


@dataclass
class GammaCallback(TrainerCallback):
    """Updates gamma after each epoch, or `every` so many steps. Unless `config.joint`, it switches the two steps."""

    every: int | None = None

    def on_step_begin(self, args: Any, state: Any, control: Any, model: Any = None, **kwargs: Any) -> None:
        if not model.config.joint and "grade" in model.config.tasks:
            is_first = state.global_step < FIRST_STEP * state.max_steps
            model.joint_loss.stage.fill_(FUNCTIONS_ONLY if is_first else GRADE_ONLY)

    def on_step_end(self, args: Any, state: Any, control: Any, model: Any = None, **kwargs: Any) -> None:
        # Not `on_epoch_end`: a checkpoint written at this step must hold the new gamma.
        if state.global_step % self.every == 0 if self.every else float(state.epoch).is_integer():
            model.joint_loss.update_gamma()
