"""A training run's losses and pace, as plain lines on standard error."""

import sys
import time
from datetime import timedelta
from typing import Any

from tqdm import tqdm
from transformers import PrinterCallback, ProgressCallback, Trainer, TrainerCallback, TrainerState


class ProgressLines(TrainerCallback):
    """Prints lines like `step 50/3600  loss 4.213  rate 1.0e-03  2:41:07 left`, and in a terminal a bar under them."""

    def on_train_begin(self, args: Any, state: TrainerState, control: Any, **_: Any) -> None:
        self.first_step, self.started = state.global_step, time.monotonic()
        hidden = None if state.is_world_process_zero else True
        self.bar = tqdm(total=state.max_steps, initial=state.global_step, unit="step", leave=False, disable=hidden)
        self._say(state, "resuming" if state.global_step else "starting")

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self.bar.update()

    def on_train_end(self, *_: Any, **__: Any) -> None:
        self.bar.close()

    def on_log(self, args: Any, state: TrainerState, control: Any, **kwargs: Any) -> None:
        logs = kwargs["logs"]
        if "loss" in logs:
            pace = (time.monotonic() - self.started) / (state.global_step - self.first_step)
            left = timedelta(seconds=round(pace * (state.max_steps - state.global_step)))
            self._say(state, f"loss {logs['loss']:.3f}  rate {logs['learning_rate']:.1e}  {left} left")
        scores = [
            f"dev {name.removeprefix('eval_')} {value:.3f}"
            for name, value in logs.items()
            if name.startswith("eval_") and not name.endswith(("_runtime", "_per_second"))
        ]
        if scores:
            self._say(state, "  ".join(scores))

    def _say(self, state: TrainerState, text: str) -> None:
        if state.is_world_process_zero:
            tqdm.write(f"step {state.global_step}/{state.max_steps}  {text}", file=sys.stderr)


def show_progress(trainer: Trainer) -> None:
    """Replace `Trainer`'s bar and the dicts that it prints on standard output with `ProgressLines`."""
    trainer.remove_callback(ProgressCallback)
    trainer.remove_callback(PrinterCallback)
    trainer.add_callback(ProgressLines())
