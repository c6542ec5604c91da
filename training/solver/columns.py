"""Finds the question, the equation and the rest in a user's record, and undoes what spreadsheets do to cells."""

import math
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Any

from chalkwork.training.files import Record, read_table

# Where a record has two names of one role, the earlier name wins.
_NAMES = {
    "question": ("question", "question text", "word problem", "problem text", "problem", "text", "题目", "问题"),
    "story": ("body", "story", "context"),
    "equation": ("equation", "expression", "formula", "算式"),
    "answer": ("answer", "ans", "correct answer", "答案"),
    "attempt": ("attempt", "student answer", "pupil answer", "response", "学生答案"),
    "key": ("key", "answer key", "correct answer"),
    "id": ("id",),
    "group": ("parent id",),
}
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE_WITH_MONTH = re.compile(rf"\d\d?[-. ]+{_MONTH}(?:[-. ]+\d+)?|{_MONTH}[-. ]+\d+|(?:\d+年)?\d+月(?:\d+日)?", re.I)
_DATE_WITH_YEAR = re.compile(
    r"(?:\d\d?([-/.])\d\d?\1(?P<last>(?:19|20)\d\d)|(?P<first>(?:19|20)\d\d)([-/])\d\d?\4\d\d?)(?:[ T][\d:]+)?"
)
_NOT_FILLED_IN = ("n/a", "#n/a", "nan", "null", "-")
_THOUSANDS_SPACE = re.compile(r"(?<=\d)[ \xa0\u202f](?=\d{3}(?![\d/]))")
_NUMBER_WITH_MARKS = re.compile(r"\d+(?:[.,]\d+)+")
_EITHER_MARK = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?")
_DECIMAL_COMMA = re.compile(r"(?:\d+|\d{1,3}(?:\.\d{3})+),\d+|\d{1,3}(?:\.\d{3}){2,}")


@lru_cache(maxsize=1024)
def _plain_name(name: str) -> str:
    name = re.sub(r"\(column \d+\)$|['’]s\b", "", name.lower())
    return re.sub(r"(?<=[a-z]{3})s\b", "", " ".join(re.findall(r"[^\W_]+", name)))


def find_columns(names: Iterable[str]) -> dict[str, str]:
    """Maps each role to the column that plays it.

    >>> find_columns(["Name", " Problem ", "Student's answer"])
    {'question': ' Problem ', 'attempt': "Student's answer"}
    """
    return dict(_find_columns(tuple(names)))


@lru_cache(maxsize=256)
def _find_columns(names: tuple[str, ...]) -> tuple[tuple[str, str], ...]:
    found = []
    for role, aliases in _NAMES.items():
        matches = ([name for name in names if _plain_name(name) == alias] for alias in aliases)
        found += [(role, name) for name in next(filter(None, matches), [])]
    return tuple(found)


def score_header(cells: list[str]) -> int:
    """How many roles these cells name, or 0 if the question is not among them."""
    columns = find_columns(cells)
    return len(columns) if "question" in columns else 0


def read_rows(pieces: Iterator[str]) -> Iterator[Record]:
    """Reads a table that has a question column."""
    return read_table(pieces, score_header, "a column named question, problem or text")


def unwrap(records: Iterable[Record]) -> Iterator[Record]:
    """Replaces a JSON object like `{"title": "Week 3", "problems": [...]}` with the items of its list."""
    for record in records:
        value = record.value
        lists = [item for item in value.values() if isinstance(item, list)] if isinstance(value, dict) else []
        if len(lists) == 1 and not isinstance(value.get(find_columns(value).get("question")), str):
            yield from (Record(f"item {number}", item) for number, item in enumerate(lists[0], 1))
        else:
            yield record


def as_text(value: Any) -> str:
    """A cell or a JSON value as text, empty for null and NaN.

    >>> as_text(1e-05), as_text(None)
    ('0.00001', '')
    """
    if isinstance(value, float):
        return format(Decimal(repr(value)), "f") if math.isfinite(value) else ""
    return "" if value is None else str(value).strip()


def join_story(story: str, question: str) -> str:
    """Puts a story before its question, with a full stop if it needs one.

    >>> join_story("Mia has 3 pens", "How many are left?")
    'Mia has 3 pens. How many are left?'
    """
    if story[-1:].isalnum() and question[:1].isupper():
        story += "."
    return f"{story} {question}".strip()


def read_cells(record: Record, sums: Iterable[str]) -> dict[str, str]:
    """A record's text by role, with the roles in `sums` read as arithmetic. "question" is always there.

    >>> read_cells(Record("line 2", {"Problem": "Double 2.5.", "Equation": "=2,5*2"}), ["equation"])
    {'question': 'Double 2.5.', 'equation': '2.5*2'}
    """
    row, used = record.value, {"question", *sums}
    cells: dict[str, str] = {}
    for role, name in _find_columns(tuple(row)):
        if role in cells and role in used:
            raise ValueError(f"{record.place}: two columns could be the {role}. Rename or remove {name!r}.")
        if role in used and isinstance(row[name], list | dict):
            raise ValueError(f"{record.place}: expected text or a number as {name!r}, but found {row[name]!r:.60}.")
        cells.setdefault(role, as_text(row[name]))
    if record.delimiter == ",":
        _check_question_is_whole(record)
    question = cells["question"] = join_story(cells.pop("story", ""), cells.get("question", ""))
    for role in cells.keys() & sums:
        cells[role] = _read_sum(cells[role], role, question, record)
    return cells


def _check_question_is_whole(record: Record) -> None:
    """An unquoted comma in a row that omits its last cell leaves the count of cells right."""
    names, values = list(record.value), list(record.value.values())
    at = names.index(find_columns(names)["question"])
    question, after = values[at], "".join(values[at + 1 : at + 2])
    if question and not re.search(r"[.?!。？．]\W*$", question) and re.search(r"[a-z]{2} \w+ .*[.?]$", after):
        raise ValueError(
            f"{record.place}: the question seems to run on into the column {names[at + 1]!r} ({after[:40]!r}). "
            "Put double quotes around any cell that holds ','."
        )


def _read_sum(text: str, role: str, question: str, record: Record) -> str:
    text = re.sub(r'^="(.*)"$', r"\1", text).lstrip("'=").strip()
    date = _DATE_WITH_YEAR.fullmatch(text)
    # 2020-10-5 is arithmetic if the question has 2020 in it.
    if _DATE_WITH_MONTH.fullmatch(text) or (date and (date["first"] or date["last"]) not in question.replace(",", "")):
        raise ValueError(
            f"{record.place}: the {role} {text!r} is a date, as a spreadsheet makes of 24-9 or 3/4. "
            "Format the column as Text and type it again."
        )
    if text.lower() in _NOT_FILLED_IN:
        return ""
    text = _THOUSANDS_SPACE.sub("", text)
    return _NUMBER_WITH_MARKS.sub(lambda number: _plain_number(number[0], role, question, record), text)


def _plain_number(number: str, role: str, question: str, record: Record) -> str:
    """Drops thousands marks, and turns a decimal comma into a point."""
    # Semicolons between cells are the sign of a locale that swaps the comma and the point.
    if record.delimiter == ";" and _EITHER_MARK.fullmatch(number) and ("," in number or number not in question):
        whole, decimal = re.sub(r"\D", "", number), number.replace(",", ".")
        raise ValueError(
            f"{record.place}: {number} in the {role} could be thousands or a decimal. Write {whole} or {decimal}0."
        )
    if _THOUSANDS.fullmatch(number):
        return number.replace(",", "")
    return number.replace(".", "").replace(",", ".") if _DECIMAL_COMMA.fullmatch(number) else number
