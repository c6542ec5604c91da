"""Streams the problems of a worksheet to be solved or marked."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from chalkwork.training.files import Record, find_header, looks_like_json, open_text, peek, read_json, whole_lines
from chalkwork.training.solver.columns import as_text, find_columns, read_cells, read_rows, score_header, unwrap
from chalkwork.training.solver.plain_text import split_problems

_MARKING = ("attempt", "key")
_HEAD = 5
_LONGEST_LABEL = 20


def read_items(path: Path | None) -> Iterator[dict[str, Any]]:
    """Reads text, a table or JSON, from a file or (with None) standard input, in flat memory.

    Each item has "text", the user's own record as "row", and "attempt" and "key" where they are filled in.
    A row with no question is kept, so that results line up with rows.

    >>> next(read_items(Path("class.csv")))
    {'text': 'Add 2 and 3.', 'attempt': '6', 'row': {'Name': 'Ada', 'Question': 'Add 2 and 3.', 'Attempt': '6'}}
    """
    suffixes = {suffix.lower() for suffix in path.suffixes[-2:]} if path else set()
    with open_text(path) as pieces:
        head, pieces = peek(pieces, _HEAD)
        if looks_like_json(head) or suffixes & {".json", ".jsonl"}:
            yield from map(_item, unwrap(read_json(pieces)))
        elif suffixes & {".csv", ".tsv"} or _has_header(head):
            yield from map(_item, read_rows(pieces))
        else:
            yield from ({"text": text, "row": {}} for text in split_problems(whole_lines(pieces)))


def _has_header(head: list[str]) -> bool:
    """A line such as "Questions" is a title, and a sentence may hold a comma: a header is two or more short names."""

    def score(cells: list[str]) -> int:
        return score_header(cells) if len(cells) > 1 and all(len(cell.split()) <= 3 for cell in cells) else 0

    return find_header(head, score) is not None


def _item(record: Record) -> dict[str, Any]:
    place, row = record.place, record.value
    if record.error:
        raise ValueError(f"{place} is not valid JSON: {record.error.removesuffix(' at')}.")
    if row is None or isinstance(row, str):
        return {"text": as_text(row), "row": {}}
    if not isinstance(row, dict):
        raise ValueError(f"{place}: expected a string or an object, but found {row!r:.60}.")
    # Some exporters leave out an empty field, but a sentence under another name is a question that would be missed.
    if "question" not in find_columns(row) and any(len(as_text(value)) > _LONGEST_LABEL for value in row.values()):
        raise ValueError(f"{place}: expected a field named question, problem or text, but found {', '.join(row)}.")
    cells = read_cells(record, _MARKING)
    return {"text": cells["question"], **{role: cells[role] for role in _MARKING if cells.get(role)}, "row": row}
