"""Which records of a data set are for training, for choosing a model and for the final score."""

import json
from pathlib import Path

from chalkwork.training.files import Record, open_text, split_source
from chalkwork.training.solver.layouts import Layout, record_id

_HELD_OUT = 500
# Under this size a file is a sample, or GSM8K's own test file of 1,319, and is read whole.
_SMALLEST_TO_SPLIT = 2000
_NEVER_TRAINED_ON = {
    Layout.ASDIV: "its licence (CC BY-NC 4.0) is non-commercial",
    Layout.SVAMP: "it is a test set",
}


def select_split(
    layout: Layout, records: list[Record], path: Path, split: str | None, default: str
) -> tuple[str, list[Record], list[str]]:
    """A split's name and records, and all splits' names. It is `split`, or else `default`, or "all" if it has none."""
    wanted = split or default
    if wanted == "train" and layout in _NEVER_TRAINED_ON:
        raise ValueError(
            f"{path}: {layout.value} has no train split, because {_NEVER_TRAINED_ON[layout]}. Use it only to evaluate."
        )
    if wanted == "all":
        return "all", records, []
    splits = _find_splits(layout, records, path)
    if wanted in splits:
        return wanted, splits[wanted], [name for name in splits if splits[name]]
    if split is None and len(splits) < 2:
        return "all", records, []
    has = f"only {' and '.join(splits)}" if splits else "no splits"
    needs = {
        Layout.MATH23K: ", or put split_ids.json beside it",
        Layout.ASDIV: ", or put fold0.txt to fold4.txt beside it",
    }
    raise ValueError(f"{path}: expected a {wanted} split, but it has {has}. Read it with @all{needs.get(layout, '')}.")


def _find_splits(layout: Layout, records: list[Record], path: Path) -> dict[str, list[Record]]:
    if layout in (Layout.GSM8K, Layout.APE210K) and len(records) >= _SMALLEST_TO_SPLIT:
        dev, test = -2 * _HELD_OUT, -_HELD_OUT
        return {"train": records[:dev], "dev": records[dev:test], "test": records[test:]}
    if layout is Layout.SVAMP:
        return {"test": records}
    if layout is Layout.MATH23K and (listing := path.with_name("split_ids.json")).exists():
        splits: dict[str, list[Record]] = {"train": [], "dev": [], "test": []}
        split_of = _read_split_ids(listing)
    elif layout is Layout.ASDIV and path.with_name("fold0.txt").exists():
        splits = {"dev": [], "test": []}
        folds = [_read_ids(path.with_name(f"fold{number}.txt")) for number in range(5)]
        split_of = {id: "dev" if number < 2 else "test" for number, fold in enumerate(folds) for id in fold}
    else:
        return {}
    for record in records:
        splits.get(split_of.get(record_id(record), "train"), []).append(record)
    return splits


def also_in_mawps(layout: Layout, path: Path) -> set[str]:
    """The ids of ASDiv problems that a model trained on MAWPS has nearly seen."""
    listing = path.with_name("also_in_mawps.txt")
    return _read_ids(listing) if layout is Layout.ASDIV and listing.exists() else set()


def published_folds(source: str) -> list[set[str]]:
    """The ids of each fold of `NAME.json`, if `NAME_folds.json` lies beside it."""
    path = Path(split_source(source)[0]).expanduser()
    listing = path.with_name(f"{path.name.split('.')[0]}_folds.json")
    if not listing.is_file():
        return []
    with open_text(listing) as pieces:
        folds = json.loads("".join(pieces))
        if not isinstance(folds, list) or not all(isinstance(fold, list) for fold in folds):
            raise ValueError("expected a list of folds, each a list of ids.")
    return [set(map(str, fold)) for fold in folds]


def _read_ids(path: Path) -> set[str]:
    with open_text(path) as pieces:
        return set("".join(pieces).split())


def _read_split_ids(path: Path) -> dict[str, str]:
    with open_text(path) as pieces:
        ids = json.loads("".join(pieces))
        if not isinstance(ids, dict) or not all(isinstance(ids.get(name), list) for name in ("valid", "test")):
            raise ValueError('expected {"valid": [ids], "test": [ids]}.')
    return {str(id): "dev" for id in ids["valid"]} | {str(id): "test" for id in ids["test"]}
