"""A user's files, folders and data sets as a stream of documents."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

lazy from datasets import Dataset, Features, Value, load_dataset, load_from_disk
lazy from datasets.exceptions import DatasetsError

from chalkwork.training.files import open_text, read_json

TEXT_SUFFIXES = (".txt", ".md", ".tex")
RECORD_SUFFIXES = (".jsonl", ".ndjson", ".json")
_FORMATS = f"{', '.join(TEXT_SUFFIXES + RECORD_SUFFIXES)} files, gzipped or not"
_ABOUT_THE_FOLDER = re.compile(r"(readme|licen[cs]e|copying|sources|changelog)\.(md|txt)", re.IGNORECASE)
_OUTPUT_MARKS = ("run.json", "tokenizer_config.json")
_SAVED_DATASET_MARKS = ("state.json", "dataset_dict.json")
_OPTION = re.compile(r"(.+),(config|split|column)=([^,]+)")
_HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
# A text file's document ends at the first of these breaks that comes after so many characters.
_DOCUMENT_BREAKS = (
    (500, re.compile(r"\n(?=#{1,2} |\\(?:chapter|section)\b)")),
    (4_000, re.compile(r"\n[^\S\n]*\n")),
    (8_000, re.compile(r"\n|(?<=[.?!])\s")),
    (12_000, re.compile(r"\s")),
)
LONGEST_DOCUMENT = 16_000


class Source(NamedTuple):
    """One file, or one data set for `datasets` to load. `options` may hold `config`, `split` and `column`."""

    name: str
    options: dict[str, str]
    is_file: bool = True


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def _is_readable(path: Path) -> bool:
    return _suffix(path) in TEXT_SUFFIXES + RECORD_SUFFIXES


def _is_saved_dataset(path: Path) -> bool:
    return any((path / mark).is_file() for mark in _SAVED_DATASET_MARKS) and any(path.rglob("*.arrow"))


def _walk(folder: Path, exclude: Sequence[str], used: set[str]) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if _is_excluded(path, exclude, used) or path.name.startswith((".", "__MACOSX")):
            continue
        if not path.is_dir():
            if _is_readable(path) and not _ABOUT_THE_FOLDER.fullmatch(path.name):
                yield path
        elif not any((path / mark).is_file() for mark in _OUTPUT_MARKS):
            yield from _walk(path, exclude, used)


def _is_excluded(path: Path, exclude: Sequence[str], used: set[str]) -> bool:
    matching = [pattern for pattern in exclude if path.absolute().match(pattern)]
    used.update(matching)
    return bool(matching)


def _expand(name: str, exclude: Sequence[str], used: set[str]) -> list[Source]:
    options = {}
    while not Path(name).exists() and (option := _OPTION.fullmatch(name)):
        name, options[option[2]] = option[1], option[3]
    path = Path(name)
    if not name or not path.exists():
        if _HUB_NAME.fullmatch(name) and not path.parent.exists() and not _is_readable(path):
            return [Source(name, options, is_file=False)]
        raise FileNotFoundError(f"There is no file or folder {name!r}. A data set on the Hub is named owner/name.")
    if not path.is_dir():
        if not _is_readable(path):
            raise ValueError(f"Cannot read {name}: a corpus is made of {_FORMATS}. Convert or rename it.")
        return [] if _is_excluded(path, exclude, used) else [Source(name, options)]
    if options.keys() & {"config", "split"} or _is_saved_dataset(path):
        return [Source(name, options, is_file=False)]
    if files := [Source(str(file), options) for file in _walk(path, exclude, used)]:
        return files
    raise ValueError(
        f"The folder {name} has nothing to read: expected {_FORMATS}. "
        f"If it is a data set for `datasets` to load, write {name},split=train."
    )


def find_sources(data: Sequence[str], exclude: Sequence[str] = (), held_out: Sequence[Source] = ()) -> list[Source]:
    """What `data` names, in order and each once, less `held_out` and the paths that match a pattern in `exclude`.

    A folder is read at every depth, except for hidden entries, saved models, and notes such as `README.md`.

    >>> find_sources(["books", "openai/gsm8k,config=main,column=question"], exclude=["draft*"])
    [Source(name='books/algebra.tex', options={}, is_file=True),
     Source(name='openai/gsm8k', options={'column': 'question', 'config': 'main'}, is_file=False)]
    """

    def identity(source: Source) -> tuple[Path, frozenset[tuple[str, str]]]:
        return Path(source.name).resolve(), frozenset(source.options.items())

    used: set[str] = set()
    found = {identity(source): source for name in data for source in _expand(name, exclude, used)}
    # A mistyped pattern would let a test book into training unnoticed.
    if unused := [pattern for pattern in exclude if pattern not in used]:
        raise ValueError(f"Nothing matches the excluded pattern {unused[0]!r}. It must match a whole name, like 'a*'.")
    for source in held_out:
        found.pop(identity(source), None)
    if not found:
        raise ValueError("No file is left to read once the excluded and dev files are set aside.")
    return list(found.values())


def split_text(pieces: Iterable[str]) -> Iterator[str]:
    """Running text as documents of a section or a few pages, so that one book gives false sentence pairs too."""

    def take_document(text: str) -> tuple[str, str]:
        breaks = (pattern.search(text, after, LONGEST_DOCUMENT) for after, pattern in _DOCUMENT_BREAKS)
        end = min((found.end() for found in breaks if found), default=LONGEST_DOCUMENT)
        return text[:end].strip(), text[end:]

    text = ""
    for piece in pieces:
        text += piece
        while len(text) > LONGEST_DOCUMENT:
            document, text = take_document(text)
            yield document
    while text:
        document, text = take_document(text)
        yield document


def _document(record: Any, place: str, source: Source) -> dict[str, str]:
    column = source.options.get("column", "text")
    if isinstance(record, str):
        record = {column: record}
    if not isinstance(record, Mapping):
        raise ValueError(f"{place} should be an object with a {column!r} field, but is {str(record)[:40]}.")
    if column not in record:
        raise ValueError(
            f"{place} has no {column!r} field, only {', '.join(map(repr, record)) or 'an empty object'}. "
            f"If another field holds the text, write {source.name},column=NAME."
        )
    text = "" if record[column] is None else record[column]
    if not isinstance(text, str):
        raise ValueError(f"{place} should have a string in {column!r}, but has {str(text)[:40]}.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise ValueError(f"{place} has half of a surrogate pair, {text[error.start]!a}. Remove it.") from None
    return {"text": text, "level": "" if record.get("level") is None else str(record["level"])}


def _file_documents(source: Source) -> Iterator[dict[str, str]]:
    path = Path(source.name)
    with open_text(path) as pieces:
        if _suffix(path) in TEXT_SUFFIXES:
            yield from ({"text": text, "level": ""} for text in split_text(pieces) if text)
            return
        for record in read_json(pieces):
            if record.error:
                raise ValueError(f"{record.place} is not valid JSON: {record.error.removesuffix(' at')}.")
            yield _document(record.value, record.place, source)


def _dataset_documents(source: Source) -> Iterator[dict[str, str]]:
    split = source.options.get("split", "train")
    try:
        if _is_saved_dataset(Path(source.name)):
            rows = load_from_disk(source.name)
        else:
            rows = load_dataset(source.name, source.options.get("config"), split=split)
    except (OSError, ValueError, RuntimeError, DatasetsError) as error:
        kind = "" if Path(source.name).exists() else "is no file or folder, and "
        raise ValueError(f"{source.name} {kind}does not load as a data set: {error}") from error
    if isinstance(rows, dict):
        if split not in rows:
            raise ValueError(f"{source.name} has no split {split!r}, only {', '.join(rows)}. Add ,split=NAME.")
        rows = rows[split]
    for number, row in enumerate(rows, 1):
        yield _document(row, f"{source.name}: row {number}", source)


def read_documents(sources: Sequence[Source]) -> Iterator[dict[str, str]]:
    """Each document's `text` and `level`, one at a time. A record is one document; a text file is several."""
    has_text = False
    for source in sources:
        for document in (_file_documents if source.is_file else _dataset_documents)(source):
            has_text = has_text or bool(document["text"].strip())
            yield document
    if not has_text:
        others = " or the other files" if len(sources) > 1 else ""
        raise ValueError(f"The corpus is empty: there is no text in {sources[0].name}{others}.")


def corpus_digest(sources: Sequence[Source]) -> str:
    """A hash of all the documents. It reads them, so it raises any error that they hold."""
    digest = hashlib.sha256()
    for document in read_documents(sources):
        digest.update(json.dumps(document).encode())
    return digest.hexdigest()


def store_documents(sources: Sequence[Source], cache: Path) -> Dataset:
    """The documents as a data set on disk, in a folder `cache` that serves this corpus alone."""
    features = Features({"text": Value("string"), "level": Value("string")})
    return Dataset.from_generator(read_documents, features, str(cache), gen_kwargs={"sources": tuple(sources)})
