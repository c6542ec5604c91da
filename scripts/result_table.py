"""`solve --csv`: the user's own columns with the results beside them, safe to open in a spreadsheet."""

import csv
import json
import re
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?(?:e[-+]?\d+)?")
MARKS = {True: "right", False: "wrong", None: "not marked"}


def write_table(path: Path, solved: Iterable[tuple[dict[str, Any], dict[str, Any]]]) -> int:
    """Write each item with its result in a new file, a whole row at a time. Returns how many."""
    rows = (_own_columns(item) | _result_columns(result) for item, result in solved)
    if (first := next(rows, None)) is None:
        return 0
    # Excel reads a CSV as UTF-8 only after a byte-order mark.
    with path.open("x", encoding="utf-8-sig", errors="replace", newline="") as file:
        writer, count = csv.writer(file), 0
        writer.writerow(map(_as_text, first))
        for count, row in enumerate(chain([first], rows), 1):
            if new := row.keys() - first.keys():
                raise ValueError(f"Row {count} has the field {min(new)!r}, which the first lacks. Use --json instead.")
            writer.writerow(_as_text(row.get(name)) for name in first)
    return count


def _own_columns(item: dict[str, Any]) -> dict[str, Any]:
    return item.get("row") or {"question": item["text"]}


def _result_columns(result: dict[str, Any]) -> dict[str, Any]:
    # There is no column for the expression, as a spreadsheet would read 24 - 9 or 7/2 as a date.
    check = result.get("check")
    return {
        "solver_answer": result["answer"],
        "solver_steps": "; ".join(result["steps"]),
        "solver_score": round(result["score"], 3),
        "solver_reason": result["reason"],
        "solver_mark": check and MARKS[check["correct"]],
        "solver_hint": check and check["hint"],
        "solver_distractors": "; ".join(f"{one['answer']:.10g}" for one in result.get("distractors", ())),
    }


def _as_text(value: Any) -> str:
    """A cell that a spreadsheet would run as a formula gets an apostrophe in front."""
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
    return f"'{text}" if _FORMULA.match(text) and not _NUMBER.fullmatch(text) else text
