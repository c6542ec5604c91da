"""What the stock `Trainer` needs to fine-tune a solver."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from transformers import TrainerCallback

from chalkwork.tokenization.expressions import TOLERANCE
from chalkwork.tokenization.processing_mwp import MWPProcessor

ANSWER_ACCURACY = str(Path(__file__).with_name("answer_accuracy.py"))
"""The path that `evaluate.load` takes."""


@dataclass
class DataCollatorForMWP:
    """Pads the processor's rows into a batch."""

    processor: MWPProcessor

    def __call__(self, rows: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
        return self.processor.pad(rows)


class TeacherCallback(TrainerCallback):
    """Moves the teacher to stage 2 once `config.teacher_warmup` of the steps are done."""

    def on_step_begin(self, args: Any, state: Any, control: Any, model: Any = None, **kwargs: Any) -> None:
        if model.teacher is not None and state.global_step >= model.config.teacher_warmup * state.max_steps:
            model.teacher.stage.fill_(2)


def compute_metrics(prediction: Any) -> dict[str, float]:
    """`Trainer`'s `compute_metrics`: how often the likeliest expression gives the answer, over rows that have one."""
    answers, golds = prediction.predictions
    # The relative part allows for the quantities' passage through float32.
    right = np.isclose(answers, golds, rtol=1e-6, atol=TOLERANCE)
    return {"answer_accuracy": float(right.sum() / max(1, np.isfinite(golds).sum()))}
