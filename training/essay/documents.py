"""Finds a class's essays among files and folders, and reads each to plain text."""

import os
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from stat import S_ISREG
from typing import Any, NamedTuple
from zipfile import BadZipFile, ZipFile

import docx
from docx.exceptions import PythonDocxError
from docx.oxml.exceptions import XmlchemyError
from docx.oxml.ns import qn
from docx.text.font import Font
from markdown_it import MarkdownIt

from chalkwork.pipelines.essay.report import is_report
from chalkwork.training.files import open_text

MAX_CHARACTERS = 1_000_000
MAX_UNPACKED_MB = 100
# Pictures are only copied, but markup is parsed, into many times its size.
MAX_MARKUP_MB = 10

_STANDARD_INPUT = Path("-")
_KINDS = ".txt, .md or .docx"
_SYSTEM_FILES = {"thumbs.db", "desktop.ini", "__macosx"}
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+) *\n(?:#.*\n|\n)*[\w -]+[:=].*\n(?:.*\n)*?(?:\1|\.\.\.) *$", re.MULTILINE)
# A pupil's indent opens a paragraph and not a block of code.
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable(["strikethrough", "table"]).disable("code")
# Word stores a text box twice, the second time as a fallback. `rt` is the pinyin above a character.
_NOT_IN_THE_TEXT = {
    *map(qn, ("w:del", "w:moveFrom", "w:rt")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
_DELETED_BREAK = "/".join(map(qn, ("w:pPr", "w:rPr", "w:del")))
# zipfile, lxml and python-docx have no error in common.
_NOT_A_WORD_FILE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError),
    *(AttributeError, LookupError, TypeError, ValueError, PythonDocxError, XmlchemyError),
)


class Document(NamedTuple):
    """A file's `text`, or else the `error` that says why there is none."""

    file: str
    text: str | None = None
    error: str | None = None


def read_documents(paths: Iterable[Path]) -> Iterator[Document]:
    """Reads files, and all that folders hold, once each. `-` is standard input. No file's failure stops the rest.

    >>> [(document.file, document.error is None) for document in read_documents([Path("7b")])]
    [('7b/essay2.docx', True), ('7b/essay10.txt', True), ('7b/scan.pdf', False)]
    """
    seen: set[str] = set()
    for path in paths:
        files = list(_walk(path, set()))
        if not files:
            yield Document(str(path), error=f"Expected {_KINDS} files in this folder, found none.")
        for found, error in files:
            if (real := os.path.realpath(found)) not in seen:
                seen.add(real)
                yield _failure(found, error) if error else _read(found)


def read_document(path: Path) -> str:
    """The text of a .txt, .md or .docx file. A `ValueError` or an `OSError` says why there is none."""
    if path == _STANDARD_INPUT:
        return _plain_text(None)
    if not S_ISREG(path.stat().st_mode):
        raise ValueError("Expected an ordinary file, found a folder, a pipe or a device.")
    suffix = path.suffix.lower()
    if suffix not in (".txt", ".md", ".docx"):
        found = f"a {suffix} file" if suffix else "a file with no extension"
        raise ValueError(f"Expected a {_KINDS} file, found {found}. If it is an essay, save it as .docx or .txt.")
    if suffix == ".docx":
        return _word_text(path)
    return _markdown_text(_plain_text(path)) if suffix == ".md" else _plain_text(path)


def _walk(path: Path, entered: set[Path]) -> Iterator[tuple[Path, OSError | None]]:
    """The files at or under `path`, and the folders that cannot be listed."""
    try:
        if path == _STANDARD_INPUT or not path.is_dir():
            yield path, None
        elif (real := path.resolve()) not in entered:
            entered.add(real)
            for child in sorted(filter(_may_be_an_essay, path.iterdir()), key=_natural_order):
                yield from _walk(child, entered)
    except OSError as error:
        yield path, error


def _may_be_an_essay(path: Path) -> bool:
    return not (path.name.startswith((".", "~$")) or path.name.lower() in _SYSTEM_FILES or is_report(path))


def _natural_order(path: Path) -> tuple[list[int | str], str]:
    parts = re.split(r"(\d+)", path.stem.casefold())
    return [int(part) if index % 2 else part for index, part in enumerate(parts)], path.name


def _read(path: Path) -> Document:
    try:
        return Document(_name(path), read_document(path))
    except (ValueError, OSError) as error:
        return _failure(path, error)


def _failure(path: Path, error: Exception) -> Document:
    if isinstance(error, OSError) and error.strerror:
        return Document(_name(path), error=f"{error.strerror}.")
    cause = str(error).removeprefix(f"{_name(path)}: ")
    return Document(_name(path), error=cause[:1].upper() + cause[1:])


def _name(path: Path) -> str:
    return "standard input" if path == _STANDARD_INPUT else str(path)


def _plain_text(path: Path | None) -> str:
    kept, length = [], 0
    with open_text(path) as pieces:
        for piece in pieces:
            kept.append(piece)
            if (length := length + len(piece)) > MAX_CHARACTERS:
                raise ValueError(
                    f"expected one essay, found over {MAX_CHARACTERS:,} characters. Give each its own file."
                )
    return "".join(kept)


def _markdown_text(source: str) -> str:
    blocks, number = [], ""
    # Pasted text has no-break spaces, and Markdown sees no heading or list before one.
    for token in _MARKDOWN.parse(_FRONT_MATTER.sub("", source.replace("\xa0", " "))):
        if token.type == "list_item_open":
            # "1984. That was the year" is a list to Markdown.
            number = token.info and f"{token.info}{token.markup} "
        elif token.type == "fence":
            blocks.append(token.content)
        elif token.children:
            words = ("\n" if "break" in part.type else part.content for part in token.children if part.type != "image")
            blocks.append(number + "".join(words))
            number = ""
    return _joined(blocks)


def _word_text(path: Path) -> str:
    with path.open("rb") as file:
        try:
            with ZipFile(file) as archive:
                too_large = _size_problem(archive)
                # This reads in small pieces, so a part that understates its size fails before it fills memory.
                if not too_large and (damaged := archive.testzip()):
                    raise BadZipFile(damaged)
            if not too_large:
                return _joined(_word_paragraphs(docx.Document(file).element.body))
        except _NOT_A_WORD_FILE as error:
            raise ValueError(
                "Expected a Word document, found a file that is damaged, locked with a password or of another kind. "
                "Open it in Word and save it as .docx, without a password."
            ) from error
    raise ValueError(too_large)


def _size_problem(archive: ZipFile) -> str | None:
    parts = archive.infolist()
    markup = [part for part in parts if part.filename.endswith((".xml", ".rels"))]
    for counted, limit, what in ((parts, MAX_UNPACKED_MB, "in all"), (markup, MAX_MARKUP_MB, "of text and formatting")):
        if (size := sum(part.file_size for part in counted) / 1e6) > limit:
            return f"Expected at most {limit} MB {what} once unpacked, found {size:,.1f} MB. Save the essay as .txt."
    return None


def _word_paragraphs(body: Any) -> Iterator[str]:
    """As they read with all tracked changes accepted. `Document.paragraphs` omits insertions, tables and text boxes."""
    text = ""
    for paragraph in body.iter(qn("w:p")):
        text += "".join(run.text for run in paragraph.iter(qn("w:r")) if _is_shown(run, paragraph))
        if paragraph.find(_DELETED_BREAK) is None:
            yield text
            text = ""
    yield text


def _is_shown(run: Any, paragraph: Any) -> bool:
    return (
        next(run.iterancestors(qn("w:p"))) is paragraph
        and next(run.iterancestors(*_NOT_IN_THE_TEXT), None) is None
        and not Font(run).hidden
    )


def _joined(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, map(str.strip, paragraphs)))
