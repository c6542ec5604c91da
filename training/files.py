"""Streams the lines, table rows and JSON records of a UTF-8 file, gzipped or not."""

import csv
import gzip
import io
import json
import re
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any, NamedTuple

SPLITS = ("train", "dev", "test", "all")
_PIECE = 1 << 16
_NOT_UTF8 = re.compile("[\0\udc80-\udcff]")
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_DOCUMENTS = (".doc", ".docx", ".odt", ".rtf", ".pages", ".pdf", ".xls", ".xlsx", ".ods", ".numbers")
_HEADER_WITHIN = 30
# A table of one column has no delimiter, so its commas are text.
_NO_DELIMITER = "\x1f"


class Record(NamedTuple):
    """A table row or a JSON value. `place` is like "line 7"; `error` says why a JSON line could not be read."""

    place: str
    value: Any
    error: str | None = None
    delimiter: str | None = None


def split_source(source: str) -> tuple[str, str | None]:
    """`"gsm8k@test"` as `("gsm8k", "test")`, and `"gsm8k"` as `("gsm8k", None)`."""
    location, _, suffix = source.rpartition("@")
    return (location, suffix) if location and suffix in SPLITS else (source, None)


@contextmanager
def open_text(path: Path | None) -> Iterator[Iterator[str]]:
    """Opens a file, or standard input for None, as its lines. A very long line comes in several pieces.

    A `ValueError` raised inside the block gains the file's name.

    >>> with open_text(Path("sums.txt.gz")) as pieces:
    ...     list(whole_lines(pieces))
    ['1 + 1\\n', '2 + 2\\n']
    """
    if path and path.suffix.lower() in _DOCUMENTS:
        raise ValueError(f"{path}: expected plain text, found a {path.suffix} file. Save it as .txt or CSV, in UTF-8.")
    with ExitStack() as stack:
        raw: Any = sys.stdin.buffer if path is None else stack.enter_context(path.open("rb"))
        if path is not None and raw.peek(2).startswith(b"\x1f\x8b"):
            raw = stack.enter_context(gzip.open(raw))
        stream = io.TextIOWrapper(raw, encoding="utf-8-sig", errors="surrogateescape")
        try:
            yield _checked_pieces(stream)
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise ValueError(f"{path}: the gzip file is damaged ({error}). Fetch or compress it again.") from error
        except ValueError as error:
            raise ValueError(f"{path or 'standard input'}: {error}") from error
        finally:
            if not stream.closed:
                stream.detach()  # or it would close standard input


def _checked_pieces(stream: io.TextIOWrapper) -> Iterator[str]:
    line = 1
    while piece := stream.readline(_PIECE):
        if _NOT_UTF8.search(piece):
            raise ValueError(f'line {line} is not UTF-8 text. Save the file as UTF-8 (in Excel, as "CSV UTF-8").')
        line += piece.endswith("\n")
        # Files joined end to end keep their byte-order marks.
        yield piece.lstrip("\ufeff")


def whole_lines(pieces: Iterable[str]) -> Iterator[str]:
    """Joins the pieces from `open_text` into lines."""
    parts = []
    for piece in pieces:
        parts.append(piece)
        if piece.endswith("\n"):
            yield "".join(parts)
            parts = []
    if parts:
        yield "".join(parts)


def peek(pieces: Iterator[str], count: int) -> tuple[list[str], Iterator[str]]:
    """Returns the first `count` pieces, and an iterator that still starts at the first."""
    head = list(islice(pieces, count))
    return head, chain(head, pieces)


def looks_like_json(head: Iterable[str]) -> bool:
    """Whether text that starts with these lines is a JSON object, or an array of objects or strings."""
    return re.match(r'\s*(\{\s*["}]|\[\s*[]{"])', "".join(head)) is not None


def read_json(pieces: Iterator[str]) -> Iterator[Record]:
    """Reads a JSON array, JSON Lines, or objects one after another, a value at a time.

    A broken line of JSON Lines gives a record with an `error`. The other two forms have no place to resume, and raise.

    >>> [(record.place, record.value) for record in read_json(iter(['[{"a": 1},\\n', '"b"]']))]
    [('line 1', {'a': 1}), ('line 2', 'b')]
    """
    head, pieces = peek(pieces, 6)
    filled = [piece.rstrip() for piece in head if piece.strip()]
    if not filled or filled[0].lstrip().startswith("["):
        return _json_values(pieces)
    if filled[0].startswith('"') or any(line.startswith("{") and line.endswith(("}", "},")) for line in filled[:2]):
        return _json_lines(whole_lines(pieces))
    return _json_values(pieces)


def _json_lines(lines: Iterable[str]) -> Iterator[Record]:
    for number, line in enumerate(lines, 1):
        if line.strip():
            try:
                yield Record(f"line {number}", json.loads(line.strip().removesuffix(",")))
            except json.JSONDecodeError as error:
                yield Record(f"line {number}", None, error.msg)


def _json_values(pieces: Iterator[str]) -> Iterator[Record]:
    decoder = json.JSONDecoder(strict=False)
    text, at, line, last_line, count, in_array = "", 0, 1, 0, 0, False

    def read_more() -> bool:
        nonlocal text, at
        # Doubling keeps the retries on one huge value linear.
        parts, wanted = [], max(_PIECE, len(text) - at)
        while wanted > 0 and (piece := next(pieces, None)) is not None:
            parts.append(piece)
            wanted -= len(piece)
        if parts:
            text, at = text[at:] + "".join(parts), 0
        return bool(parts)

    while True:
        gap = _BETWEEN_VALUES.match(text, at)
        assert gap is not None
        line, at = line + gap[0].count("\n"), gap.end()
        if at == len(text):
            if read_more():
                continue
            if in_array:
                raise ValueError(f"line {line}: the JSON array has no closing ]. The file may be cut short.")
            return
        if text[at] == ("]" if in_array else "["):
            at, in_array = at + 1, not in_array
            continue
        try:
            value, end = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            cut_off = error.msg.startswith("Unterminated") or len(text) - error.pos < 16
            if cut_off and read_more():
                continue
            line += text.count("\n", at, error.pos)
            raise ValueError(f"line {line} is not valid JSON: {error.msg.removesuffix(' at')}.") from error
        count += 1
        yield Record(f"line {line}" + (f", item {count}" if line == last_line else ""), value)
        last_line = line
        line, at = line + text.count("\n", at, end), end


def find_header(head: Iterable[str], score: Callable[[list[str]], int]) -> tuple[int, str] | None:
    """Finds the line (from 0) and the delimiter whose cells `score` likes best, or None if all score 0.

    >>> find_header(["Week 3", "name;question"], lambda cells: cells.count("question"))
    (1, ';')
    """
    found, best = None, (0, False)
    for index, line in enumerate(head):
        for delimiter in ",;\t|":
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            rank = (score(cells), sum(bool(cell.strip()) for cell in cells) > 1)
            if rank[0] and rank > best:
                found, best = (index, delimiter if len(cells) > 1 else _NO_DELIMITER), rank
    return found


def read_table(pieces: Iterator[str], score: Callable[[list[str]], int], expected: str) -> Iterator[Record]:
    """Reads the rows under the header that `find_header` picks, as dicts. Empty rows and repeated headers are left out.

    `expected` describes the header, for the error when there is none.

    >>> [record.value for record in read_table(iter(["a;b\\n", "1;2\\n"]), lambda cells: "a" in cells, "a")]
    [{'a': '1', 'b': '2'}]
    """
    head, lines = peek(whole_lines(pieces), _HEADER_WITHIN)
    if not "".join(head).strip():
        return
    if (found := find_header((line[:_PIECE] for line in head), score)) is None:
        first = next(line.strip() for line in head if line.strip())
        raise ValueError(f"expected a header row with {expected}, but the file starts with {first[:80]!r}.")
    above, delimiter = found
    rows = _table_rows(islice(lines, above, None), delimiter, above)
    _, header = next(rows)
    names = _distinct_names(header)
    for line, cells in rows:
        if not any(cells) or cells == header:
            continue
        if len(cells) > len(header):
            raise ValueError(
                f"line {line} has {len(cells)} cells, but the header has {len(header)}. "
                f"Put double quotes around any cell that holds {delimiter!r}."
            )
        cells += [""] * (len(header) - len(cells))
        row = {name: cell for name, title, cell in zip(names, header, cells, strict=True) if title or cell}
        yield Record(f"line {line}", row, delimiter=delimiter)


def _table_rows(lines: Iterable[str], delimiter: str, above: int) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    line = above + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = above + reader.line_num + 1
    except csv.Error as error:
        raise ValueError(
            f'line {line} has a stray or unclosed double quote ({error}). Quote the whole cell, and write "" inside it.'
        ) from error


def _distinct_names(header: list[str]) -> list[str]:
    names: list[str] = []
    for position, title in enumerate(header, 1):
        names.append(title if title and title not in names else f"{title} (column {position})".strip())
    return names
