"""A run's output folder: claiming it, and leaving the finished model there."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import torch
from transformers import PreTrainedModel

SETTINGS_FILE = "run.json"
WORK_FOLDER = "work"
INPUTS_FILE = "inputs.json"
RESULTS_FILE = "results.json"
STATE_FILE = "trainer_state.json"
_DISCARDED = ".discarded"


def _holds_run(out: Path, settings: dict[str, Any]) -> bool:
    """Whether `out` holds a run. One with other settings is an error."""
    if not (out / SETTINGS_FILE).is_file():
        return False
    settings = json.loads(json.dumps(settings, default=str))
    earlier = read_json_file(out / SETTINGS_FILE)
    if changed := [name for name in settings if earlier.get(name) != settings[name]]:
        raise FileExistsError(f"{out} holds a run with other settings ({', '.join(changed)}). Choose a new folder.")
    return True


def finished_results(out: Path, settings: dict[str, Any]) -> dict[str, Any] | None:
    """The test scores of the run with these settings in `out`, if it has ended."""
    if not _holds_run(out, settings) or (out / WORK_FOLDER).exists():
        return None
    return read_json_file(out / RESULTS_FILE)


def write_json(path: Path, value: Any) -> None:
    """All or nothing, so that a kill or a full disk leaves what was there."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_text(json.dumps(value, indent=2, default=str) + "\n", encoding="utf-8")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_json_file(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise ValueError(f"{path} is damaged ({error}).") from None


@contextmanager
def claimed(out: Path, settings: dict[str, Any], inputs: dict[str, str] | None = None) -> Iterator[None]:
    """Take `out` for a block, in the one process that writes: a new or empty folder, or this same run's, unfinished.

    `inputs` holds a digest of each thing that the run reads; a run resumes only while they stay the same. If the block
    fails before a new run's first checkpoint, `out` is left as it was found, so a corrected command can take it.
    """
    existed, resumed, work = out.exists(), _holds_run(out, settings), out / WORK_FOLDER
    if not resumed:
        require_empty(out)
    elif not work.is_dir():
        shutil.rmtree(out / _DISCARDED, ignore_errors=True)
        raise FileExistsError(f"{out} holds this run, finished. Choose a new folder to train again.")
    work.mkdir(parents=True, exist_ok=True)
    try:
        for path, value in [(out / SETTINGS_FILE, settings), (work / INPUTS_FILE, inputs or {})]:
            if not path.is_file():
                write_json(path, value)
        earlier = read_json_file(work / INPUTS_FILE)
        if changed := [name for name, digest in (inputs or {}).items() if earlier.get(name) != digest]:
            raise FileExistsError(
                f"The {' and '.join(changed)} changed since the run in {out} began. "
                "Undo the change to resume it, or choose a new folder."
            )
        yield
    except BaseException:
        if not resumed and work.is_dir() and last_checkpoint(out) is None:
            shutil.rmtree(work)
            (out / SETTINGS_FILE).unlink(missing_ok=True)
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
        with suppress(FileNotFoundError, ValueError):
            read_json_file(folder / STATE_FILE)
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
    """Drop the checkpoints and caches of a run whose model is saved. Half a work folder would look unfinished."""
    shutil.rmtree((out / WORK_FOLDER).rename(out / _DISCARDED))
