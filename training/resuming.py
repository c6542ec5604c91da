"""A run's checkpoints: which one to resume from, and whether it is still as it was written."""

import zlib
from pathlib import Path
from typing import Any

from accelerate import PartialState
from transformers import Trainer, TrainerCallback

from chalkwork.training.runs import STATE_FILE, WORK_FOLDER, last_checkpoint, read_json_file, write_json

_CHECKSUMS = "checksums.json"


def _checksums(folder: Path) -> dict[str, int]:
    return {path.name: zlib.crc32(path.read_bytes()) for path in folder.iterdir() if path.is_file()}


class _Checksums(TrainerCallback):
    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        # Each process writes its own random state.
        PartialState().wait_for_everyone()
        if state.is_world_process_zero:
            folder = Path(args.output_dir, f"checkpoint-{state.global_step}")
            (folder / _CHECKSUMS).unlink(missing_ok=True)
            write_json(folder / _CHECKSUMS, _checksums(folder))


def _require_whole(folder: Path) -> None:
    """`Trainer` would go on without a missing optimiser, or with altered weights."""
    if (folder / _CHECKSUMS).is_file():
        found = _checksums(folder)
        if damaged := [name for name, crc in read_json_file(folder / _CHECKSUMS).items() if found.get(name) != crc]:
            raise ValueError(
                f"The checkpoint {folder} is damaged ({', '.join(sorted(damaged))}). "
                "Delete that folder and run the command again, to go on from the one before."
            )


def train_or_resume(trainer: Trainer, out: Path) -> None:
    """Train to the last step, from the newest checkpoint in `out` if there is one."""
    if checkpoint := last_checkpoint(out):
        best = read_json_file(Path(checkpoint, STATE_FILE)).get("best_model_checkpoint")
        for name in dict.fromkeys(Path(folder).name for folder in (checkpoint, best or checkpoint)):
            _require_whole(out / WORK_FOLDER / name)
    trainer.add_callback(_Checksums())
    trainer.train(resume_from_checkpoint=checkpoint)
    # No process may still be writing its part of the last checkpoint when the work folder goes.
    PartialState().wait_for_everyone()
