"""Writes a model as a Hub repository that runs without chalkwork, or as a Space."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from huggingface_hub import SpaceCard, SpaceCardData, snapshot_download
lazy from gradio import __version__ as gradio_version

from chalkwork.checkpoints import NAMES, checkpoint, locate, read_config
from chalkwork.hub_cards import handler
from chalkwork.hub_cards.cards import CARD_FILE, exported_card
from chalkwork.hub_cards.kinds import Kind, kind_of
from chalkwork.hub_cards.remote_code import flat_name, flatten, requirements
from chalkwork.training.provenance import RECORD_FILE
from chalkwork.training.runs import read_json_file, require_empty, write_json

# Only these leave a model's folder, so no optimiser state, log, data or token can.
MODEL_FILES = [
    *("config.json", "model.safetensors", "model-*-of-*.safetensors", "model.safetensors.index.json"),
    *("processor_config.json", "tokenizer.json", "tokenizer_config.json", "special_tokens_map.json", "vocab.txt"),
    *(RECORD_FILE, CARD_FILE),
]
ENTRY = "chalkwork_model"
_APP = """from pathlib import Path

from app_code.{demo} import build_app, launch

app = build_app(sorted(Path(__file__).with_name("models").iterdir()))

if __name__ == "__main__":
    launch(app)
"""


def export(model: str, out: Path, name: str | None = None) -> None:
    """Write `model`, a shipped name, a folder or a Hub id, in the new folder `out`. `name` is for the card's usage."""
    with _whole_or_not_at_all(out) as folder:
        kind = _copy_model(model, folder)
        loaded = kind.load(str(folder))
        exported_card(folder, name or out.resolve().name, loaded.processor.language if kind.classes else "en").save(
            folder / CARD_FILE
        )
        imports = _add_code(kind, folder) if kind.classes else set()
        (folder / "requirements.txt").write_text(requirements(imports), encoding="utf-8")
        if kind.task:
            shutil.copyfile(handler.__file__, folder / "handler.py")


def export_space(model: str, out: Path) -> None:
    """Write the demo as a Gradio Space, with `model` and the shipped models of the other kinds and languages."""
    with _whole_or_not_at_all(out) as folder:
        for number, source in enumerate(demo_models([model])):
            _copy_model(source, folder / "models" / f"{number}-{Path(source).resolve().name}")
        files, imports = flatten(["chalkwork.hub_cards.demo"])
        _write_files(folder / "app_code", files | {"__init__.py": ""})
        app = _APP.format(demo=flat_name("chalkwork.hub_cards.demo"))
        _write_files(folder, {"app.py": app, "requirements.txt": requirements(imports - {"gradio"})})
        metadata = SpaceCardData(
            title="chalkwork", sdk="gradio", sdk_version=gradio_version, python_version="3.15", app_file="app.py"
        )
        text = "A demo of chalkwork. Each folder under `models/` has its card, with its limits and its terms."
        SpaceCard(f"---\n{metadata.to_yaml()}\n---\n\n{text}\n").save(folder / CARD_FILE)


def demo_models(own: list[str]) -> list[str]:
    """The folders of the `own` models, and then of each shipped one whose kind and language they do not cover."""
    folders: dict[tuple[str, Any], str] = {}
    for folder in [*map(_local_folder, own), *map(checkpoint, NAMES)]:
        kind = kind_of(read_config(folder))
        if kind.name == "bert" and kind.task != "fill-mask":
            raise ValueError(f"The demo fills masks, and {folder} has no head for that.")
        language = kind.classes[1].from_pretrained(folder).language if kind.classes else None
        folders.setdefault((kind.name, language), folder)
    return list(folders.values())


@contextmanager
def _whole_or_not_at_all(out: Path) -> Iterator[Path]:
    require_empty(out)
    out.resolve().parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.resolve().parent, prefix=".export-") as scratch:
        yield Path(scratch)
        out.mkdir(exist_ok=True)
        for path in list(Path(scratch).iterdir()):
            shutil.move(path, out / path.name)


def _local_folder(model: str) -> str:
    read_config(model)
    path = locate(model)
    return path if Path(path).is_dir() else snapshot_download(path, allow_patterns=MODEL_FILES)


def _copy_model(model: str, folder: Path) -> Kind:
    source = Path(_local_folder(model))
    kind = kind_of(read_config(str(source)))
    for needed in ["model*.safetensors", "tokenizer_config.json", *["processor_config.json"] * bool(kind.classes)]:
        if not any(source.glob(needed)):
            raise FileNotFoundError(
                f"Expected {needed} in {model}. Save both the model and its processor or tokenizer there."
            )
    folder.mkdir(parents=True, exist_ok=True)
    for path in (path for pattern in MODEL_FILES for path in source.glob(pattern)):
        shutil.copyfile(path, folder / path.name)
    return kind


def _add_code(kind: Kind, folder: Path) -> set[str]:
    """Write the remote code and point the configs at it. Returns the names of the other packages that it imports."""
    model, processor, pipeline = kind.classes
    classes = [model.config_class, *kind.classes]
    files, imports = flatten(one.__module__ for one in classes)
    # transformers loads each file that a config names as a package of its own, so one file gives out every class.
    entry = "".join(f"from .{flat_name(one.__module__)} import {one.__name__}\n" for one in classes)
    _write_files(folder, files | {f"{ENTRY}.py": f'"""Generated from chalkwork\'s source (MIT licence)."""\n\n{entry}'})

    def point(**names: Any) -> dict[str, str]:
        return {name: f"{ENTRY}.{one.__name__}" for name, one in names.items()}

    auto_map = point(AutoConfig=model.config_class, AutoModel=model, AutoProcessor=processor)
    custom = {kind.task: {**point(impl=pipeline), "pt": ["AutoModel"], "type": "text"}}
    _update(folder / "config.json", auto_map=auto_map, custom_pipelines=custom)
    _update(folder / "processor_config.json", auto_map=point(AutoProcessor=processor))
    return imports


def _update(path: Path, **fields: Any) -> None:
    write_json(path, read_json_file(path) | fields)


def _write_files(folder: Path, files: dict[str, str]) -> None:
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
