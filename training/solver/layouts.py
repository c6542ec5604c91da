"""Recognises whose layout a file of problems is in, and reads each record into the same few fields."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from enum import Enum
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from chalkwork.tokenization.expressions import evaluate, format_expression
from chalkwork.tokenization.infix import parse
from chalkwork.training.files import Record, looks_like_json, open_text, peek, read_json
from chalkwork.training.solver.columns import as_text, find_columns, join_story, read_cells, read_rows, unwrap
from chalkwork.training.solver.worked_steps import chain_steps

_HAN = "[\u4e00-\u9fff]"
_SAMPLE = 20
_WITH_REMAINDER = re.compile(r"(.+)/\s*([\d.]+)\s*=\s*(\d+)\s*r\s*(\d+)")


class Layout(Enum):
    USER = "a table of questions"
    MAWPS = "MAWPS"
    MAWPS_SINGLE = "MAWPS single"
    MATH23K = "Math23K"
    APE210K = "Ape210K"
    GSM8K = "GSM8K"
    ASDIV = "ASDiv"
    SVAMP = "SVAMP"


class Entry(NamedTuple):
    """A record's fields as text, not yet checked. A missing one is empty."""

    id: str
    question: str
    equation: str
    answer: str
    group: str = ""


def read_records(path: Path) -> tuple[Layout, list[Record]]:
    """Reads a file and names its layout.

    >>> read_records(Path("SVAMP.json"))[0]
    <Layout.SVAMP: 'SVAMP'>
    """
    with open_text(path) as pieces:
        head, pieces = peek(pieces, _SAMPLE)
        if "".join(head).lstrip().startswith("<"):
            return Layout.ASDIV, list(_asdiv_records("".join(pieces)))
        is_json = looks_like_json(head) or bool({".json", ".jsonl"} & {suffix.lower() for suffix in path.suffixes})
        records = list(unwrap(read_json(pieces)) if is_json else read_rows(pieces))
        return _recognise(records), records


def _asdiv_records(text: str) -> Iterator[Record]:
    try:
        problems = list(ElementTree.fromstring(text.lstrip()).iter("Problem"))
    except ElementTree.ParseError as error:
        raise ValueError(f"expected ASDiv's XML, but it is broken: {error}.") from error
    if not problems:
        raise ValueError("expected ASDiv's XML, but found no <Problem> element.")
    for number, problem in enumerate(problems, 1):
        fields = {child.tag: " ".join("".join(child.itertext()).split()) for child in problem}
        yield Record(f"problem {number}", {"ID": problem.get("ID"), **fields})


def _recognise(records: list[Record]) -> Layout:
    if not records:
        raise ValueError("expected problems, but found none.")
    rows = [record.value for record in records if isinstance(record.value, dict)]
    if not rows:
        found = records[0].error or repr(records[0].value)[:60]
        raise ValueError(f"{records[0].place}: expected a JSON object with a question and an equation ({found}).")
    names = dict.fromkeys(name for row in rows for name in row)
    if "sQuestion" in names:
        return Layout.MAWPS_SINGLE
    if "original_text" in names:
        if not any(re.search(_HAN, as_text(row.get("original_text"))) for row in rows[:_SAMPLE]):
            return Layout.MAWPS
        # The two have the same fields, but Ape210K is segmented into characters and Math23K into words.
        segmented = " ".join(as_text(row.get("segmented_text")) for row in rows[:_SAMPLE]).strip()
        return Layout.APE210K if segmented and not re.search(_HAN * 2, segmented) else Layout.MATH23K
    if names.keys() >= {"ID", "Body", "Question", "Equation", "Answer", "Type"}:
        return Layout.SVAMP
    roles = find_columns(names).keys()
    if "equation" not in roles and any("####" in as_text(row.get("answer")).strip("#") for row in rows[:_SAMPLE]):
        return Layout.GSM8K
    if "question" not in roles or not roles & {"equation", "answer"}:
        raise ValueError(
            f"expected the columns question and equation (or answer), but found {', '.join(list(names)[:12])}."
        )
    return Layout.USER


def record_id(record: Record) -> str:
    """A record's own id, or else its place in the file."""
    row = record.value if isinstance(record.value, dict) else {}
    return as_text(row.get(find_columns(row).get("id", "iIndex"))) or record.place


def read_entry(layout: Layout, record: Record) -> Entry:
    """Reads a record whose value is a dict.

    >>> read_entry(Layout.USER, Record("line 2", {"Problem": "Add 2 and 3.", "Equation": "=2+3"}))
    Entry(id='line 2', question='Add 2 and 3.', equation='2+3', answer='', group='')
    """
    return Entry(record_id(record), *_READERS[layout](record))


def _texts(record: Record, *names: str) -> list[str]:
    return [as_text(record.value.get(name)) for name in names]


def _user(record: Record) -> list[str]:
    cells = read_cells(record, ("equation", "answer"))
    return [cells.get(role, "") for role in ("question", "equation", "answer", "group")]


def _original_text(record: Record) -> list[str]:
    return _texts(record, "original_text", "equation", "ans")


def _mawps_single(record: Record) -> list[str]:
    lists = (record.value.get(name) or [] for name in ("lEquations", "lSolutions"))
    return [*_texts(record, "sQuestion"), *("; ".join(map(as_text, items)) for items in lists)]


def _gsm8k(record: Record) -> list[str]:
    question, worked = _texts(record, "question", "answer")
    solution, _, answer = worked.partition("####")
    answer, tree = answer.strip().replace(",", ""), None
    with suppress(ValueError, ArithmeticError):
        tree = chain_steps(question, solution, evaluate(parse(answer)))
    return [question, "" if tree is None else format_expression(tree), answer]


def _asdiv(record: Record) -> list[str]:
    body, question, formula, answer, kind = _texts(record, "Body", "Question", "Formula", "Answer", "Solution-Type")
    answer = re.sub(r"\s+\([^()]*\)$", "", answer).replace(",", "")
    # Times and ratios are not numbers, though 3:30 would parse as a division.
    answer = "" if ":" in answer else answer
    return [join_story(body, question), _asdiv_equation(formula, answer, kind) if answer else "", answer]


def _asdiv_equation(formula: str, answer: str, kind: str) -> str:
    """`200/28=7 r4` is rounded down, rounded up or a remainder: the answer tells which, and the type settles a tie."""
    left = formula.partition("=")[0].strip()
    if match := _WITH_REMAINDER.fullmatch(formula):
        dividend, divisor, quotient, remainder = match.groups()
        readings = {
            f"floor({left})": quotient,
            f"ceil({left})": str(int(quotient) + 1),
            f"({dividend}) mod {divisor}": remainder,
        }
        fitting = [equation for equation, value in readings.items() if value == answer]
        if fitting:
            return fitting[-1 if kind == "Surplus" else 0]
    if kind in ("Floor-Division", "Ceil-Division"):
        return f"{kind.removesuffix('-Division').lower()}({left})"
    return left


def _svamp(record: Record) -> list[str]:
    body, question, equation, answer = _texts(record, "Body", "Question", "Equation", "Answer")
    return [join_story(body, question), equation, answer]


_READERS: dict[Layout, Callable[[Record], list[str]]] = {
    Layout.USER: _user,
    Layout.MAWPS: _original_text,
    Layout.MAWPS_SINGLE: _mawps_single,
    Layout.MATH23K: _original_text,
    Layout.APE210K: _original_text,
    Layout.GSM8K: _gsm8k,
    Layout.ASDIV: _asdiv,
    Layout.SVAMP: _svamp,
}
