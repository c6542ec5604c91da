"""Where a trained model came from, saved beside it for its card. It names public things alone: no path, no file."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from chalkwork.checkpoints import NAMES, locate
from chalkwork.training.runs import read_json_file, write_json
from chalkwork.training.schedule import Schedule

RECORD_FILE = "training.json"
PRIVATE = {"name": "private data", "source": "whoever trained this model", "licence": "not recorded"}


@cache
def _credits() -> list[dict[str, str]]:
    return yaml.safe_load(Path(__file__).with_name("credits.yaml").read_text(encoding="utf-8"))


def credit(source: str) -> dict[str, str]:
    """The `name`, `source` and `licence` of the public data that a path or a name stands for, or else `PRIVATE`."""
    tail = "/".join(Path(source).parts[-2:])
    found = next((one for one in _credits() if re.search(one["matches"], tail, re.IGNORECASE)), PRIVATE)
    return {field: found[field] for field in PRIVATE}


def scores(sources: Iterable[str], split: str, count: int, metrics: Mapping[str, float]) -> dict[str, Any]:
    """One evaluation, for `write_record`."""
    names = " + ".join(dict.fromkeys(credit(source)["name"] for source in sources))
    return {"data": names, "split": split, "count": count, "metrics": {k: round(v, 4) for k, v in metrics.items()}}


def read_record(folder: str | Path) -> dict[str, Any]:
    """The record in `folder`, or an empty one."""
    path = Path(folder, RECORD_FILE)
    return read_json_file(path) if path.is_file() else {}


def write_record(
    out: Path,
    recipe: Schedule,
    base: str | None,
    data: Iterable[tuple[str, int | None]],
    evaluations: list[dict[str, Any]],
) -> None:
    """`data` pairs each source with its count of rows. A `base` that has a record passes on its data's terms."""
    earlier = read_record(locate(base)) if base else {}
    used: dict[str, dict[str, Any]] = {}
    for source, rows in data:
        entry = used.setdefault(credit(source)["name"], {**credit(source), "rows": 0})
        entry["rows"] += rows or 0
    is_hub_id = base is not None and base not in NAMES and not Path(base).exists()
    record = {
        "recipe": recipe.name,
        "steps": recipe.steps,
        "batch_size": recipe.batch_size,
        "base_model": base if is_hub_id else earlier.get("base_model"),
        "started_from": base if base in NAMES else None,
        "data": list(used.values()),
        "earlier_data": [
            one for one in [*earlier.get("earlier_data", ()), *earlier.get("data", ())] if one["name"] not in used
        ],
        "evaluations": evaluations,
    }
    write_json(out / RECORD_FILE, record)
