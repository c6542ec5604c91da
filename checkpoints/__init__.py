"""The shipped models, one `save_pretrained` folder each."""

from pathlib import Path

NAMES = ("mwp-en", "mathbert-mini")


def checkpoint(name: str) -> str:
    """The folder of a shipped model, for `from_pretrained` or `pipeline`."""
    if name not in NAMES:
        raise ValueError(f"Expected one of the shipped models {', '.join(NAMES)}, found {name!r}.")
    return str(Path(__file__).parent / name)


def locate(model: str) -> str:
    """A shipped model's folder for its name, unless that names a folder here. Folders and Hub ids stay as they are."""
    return checkpoint(model) if model in NAMES and not Path(model).is_dir() else model
