"""Reads essays with their labels or grades: the three public sets, and JSON Lines."""

import csv
import re
import zipfile
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from itertools import chain, groupby, islice
from pathlib import Path
from typing import Any

from chalkwork.tokenization.essay.labels import GRADES, OTHER
from chalkwork.tokenization.essay.processing import MAX_CHARACTERS
from chalkwork.tokenization.essay.segmentation import segment
from chalkwork.training.files import looks_like_json, open_text, peek, read_json, split_source, whole_lines

_DISCOURSE_TYPES = {
    **{"Lead": "Introduction", "Position": "Thesis", "Claim": "Main Idea", "Concluding Statement": "Conclusion"},
    **{name: name for name in ("Evidence", "Counterclaim", "Rebuttal")},
}
_ASAP_GRADES = dict(zip("123456", ("Bad", "Bad", "Medium", "Great", "Great", "Great"), strict=True))
# ASAP masks names, as in @PERSON1, and also any "may" or other word with a stray capital.
_ASAP_STAND_INS = {"MONTH": "may", "NUM": "two", "PERSON": "Alex", "LOCATION": "America", "PERCENT": "half"}


@dataclass(frozen=True)
class Essay:
    """`labels` are nested like `paragraphs`. `split` and `fold`, from 1, are those of its `corpus`, or its file."""

    id: str
    title: str | None
    paragraphs: list[list[str]]
    labels: list[list[Any]] | None = None
    grade: str | None = None
    split: str | None = None
    fold: int | None = None
    corpus: str = field(default="", compare=False)

    def draw(self, seed: int = 0) -> float:
        """A number from 0 to 1 that follows from the text, so that copies of an essay fall in one split."""
        return zlib.crc32(f"{seed}{self.paragraphs}".encode(errors="replace")) / 2**32


def read_essays(source: str, default_split: str = "all") -> list[Essay]:
    """The essays of a file, or of the Feedback Prize's folder. The source may end in `@train`, `@dev` or `@test`.

    Otherwise a set with splits gives `default_split`, and any other is read whole.
    """
    location, named = split_source(source)
    path, wanted = Path(location).expanduser(), named or default_split
    if not path.exists():
        raise FileNotFoundError(f"Expected a file or folder of essays, but {location!r} does not exist.")
    essays = list(_read_feedback(path, wanted) if path.is_dir() else _read_file(path))
    has_splits = any(essay.split for essay in essays)
    if named not in (None, "all") and essays and not has_splits:
        raise ValueError(f"{path}: expected a {named} split, but it has no splits. Read it with @all.")
    essays = [essay for essay in essays if wanted == "all" or not has_splits or essay.split == wanted]
    if not essays:
        raise ValueError(f"{source}: expected essays, but found none.")
    return [essay if essay.corpus else replace(essay, corpus=str(path)) for essay in essays]


def _read_file(path: Path) -> list[Essay]:
    with open_text(path) as pieces:
        head, pieces = peek(pieces, 5)
        if head and head[0].lstrip('" ').lower().startswith("essay_id"):
            return list(_read_asap(pieces))
        if head and not looks_like_json(head):
            raise ValueError("expected JSON Lines with `paragraphs` or `text`, or ASAP's table.")
        essays = []
        for record in read_json(pieces):
            try:
                if not isinstance(record.value, dict):
                    raise ValueError(f"expected a JSON object ({record.error or 'found another value'}).")
                row = {str(name).strip().lower(): value for name, value in record.value.items()}
                essays.append((_published if "sents" in row else _own)(row, record.place))
            except ValueError as error:
                raise ValueError(f"{record.place}: {error}") from None
    listing = path.with_name("cv_folds.txt")
    return _with_folds(essays, listing) if essays and "sents" in row and listing.exists() else essays


def _own(row: Any, place: str) -> Essay:
    title, paragraphs, labels = row.get("title"), row.get("paragraphs"), row.get("sentence_labels")
    if paragraphs is None and isinstance(text := row.get("text"), str):
        if labels is not None:
            raise ValueError("sentence_labels need `paragraphs`, so that each label has its sentence.")
        found, paragraphs = segment(text[: 2 * MAX_CHARACTERS]).texts(text)
        title = title or found
    if not _is_nested(paragraphs, str) or not isinstance(title, str | None):
        raise ValueError("expected `text`, or `paragraphs` as lists of sentences, and any `title` as text.")
    sizes = list(map(len, paragraphs))
    if _is_nested([labels], str | None) and len(labels) == sum(sizes):
        flat = iter(labels)
        labels = [list(islice(flat, size)) for size in sizes]
    if labels is not None and (not _is_nested(labels, str | None) or list(map(len, labels)) != sizes):
        raise ValueError(f"expected sentence_labels as names, for paragraphs of {sizes} sentences.")
    return Essay(str(row.get("id", place)), title, paragraphs, labels, _grade(row.get("grade")))


def _is_nested(value: Any, kind: Any) -> bool:
    def is_list(items: Any) -> bool:
        return isinstance(items, list) and bool(items)

    return is_list(value) and all(map(is_list, value)) and all(isinstance(one, kind) for one in chain(*value))


def _grade(value: Any) -> str | None:
    if value is None or isinstance(value, str):
        return (value or "").strip() or None
    if isinstance(value, bool) or value not in range(len(GRADES)):
        raise ValueError(f"expected the grade as a name, or 0, 1 or 2 for {', '.join(GRADES)}, found {value!r}.")
    return GRADES[int(value)]


def _published(row: dict[str, Any], place: str) -> Essay:
    """An essay of the paper's `all_data.json`."""
    try:
        sentences = zip(row["pid"], map("".join, row["sents"]), row["labels"], strict=True)
        groups = [list(group) for _, group in groupby(sentences, lambda sentence: sentence[0])]
        paragraphs, labels = ([[sentence[part] for sentence in group] for group in groups] for part in (1, 2))
        return Essay(place, "".join(row["title"]) or None, paragraphs, labels, _grade(row["score"]), corpus="essays-zh")
    except (KeyError, TypeError) as error:
        raise ValueError(f"expected title, score, sents, labels and pid as published ({error!r}).") from None


def _with_folds(essays: list[Essay], listing: Path) -> list[Essay]:
    """The first fold is the test split, and a tenth of the rest is dev."""
    with open_text(listing) as pieces:
        lines = filter(None, map(str.split, whole_lines(pieces)))
        folds = {int(number): fold for fold, numbers in enumerate(lines, 1) for number in numbers}
        if folds.keys() != set(range(len(essays))):
            raise ValueError(f"expected each of {len(essays)} essays, numbered from 0, on one line.")
    return [
        replace(essay, fold=folds[n], split="test" if folds[n] == 1 else "dev" if essay.draw() < 0.1 else "train")
        for n, essay in enumerate(essays)
    ]


def _read_asap(pieces: Iterator[str]) -> Iterator[Essay]:
    """Its header repeats its names, so the fields go by position."""
    rows = csv.reader(whole_lines(pieces), delimiter="\t")
    if (header := [name.strip().lower() for name in next(rows)])[5:6] != ["organization"]:
        raise ValueError(f"expected tab-separated fields with Organization sixth, as in ASAP++, found {header}.")
    for row in (row for row in rows if "".join(row).strip()):
        if len(row) < 6 or row[5] not in _ASAP_GRADES or not row[2].strip():
            raise ValueError(f"line {rows.line_num}: expected an essay, and its Organization score from 1 to 6.")
        text = re.sub(r"@([A-Z]+)\d+", lambda found: _ASAP_STAND_INS.get(found[1], "It"), row[2])
        text = re.sub(r" {3,}", "\n\n", text)
        yield Essay(row[0], *segment(text).texts(text), grade=_ASAP_GRADES[row[5]], corpus="asap")


def _read_table(path: Path, *columns: str) -> Iterator[list[str]]:
    with open_text(path) as pieces:
        rows = csv.DictReader(whole_lines(pieces))
        if not set(columns) <= set(rows.fieldnames or ()):
            raise ValueError(f"expected the columns {', '.join(columns)}, found {rows.fieldnames}.")
        yield from ([row[column] or "" for column in columns] for row in rows)


def _read_feedback(folder: Path, split: str) -> Iterator[Essay]:
    """Spans become sentence labels. Only the wanted split's texts are opened."""
    table = next((path for path in (folder / "train.csv", folder / "train.csv.gz") if path.exists()), None)
    if table is None:
        raise FileNotFoundError(f"Expected a file of essays, or train.csv and train.zip or train/ in {folder}.")
    spans = defaultdict(list)
    for id, start, end, kind in _read_table(table, "id", "discourse_start", "discourse_end", "discourse_type"):
        if kind not in _DISCOURSE_TYPES:
            raise ValueError(f"{table}: expected a discourse_type among {', '.join(_DISCOURSE_TYPES)}, found {kind!r}.")
        spans[id].append((int(float(start)), int(float(end)), _DISCOURSE_TYPES[kind]))
    listing = folder / "essays.csv"
    splits = {row[0]: row[1] for row in _read_table(listing, "id", "split")} if listing.exists() else {}
    with ExitStack() as stack:
        texts: Any = folder / "train"
        if not texts.is_dir():
            texts = zipfile.Path(stack.enter_context(zipfile.ZipFile(folder / "train.zip")), "train/")
        for id in (id for id in spans if split == "all" or not splits or splits.get(id) == split):
            text = (texts / f"{Path(id).name}.txt").read_text(encoding="utf-8")
            segments = segment(text)
            labels = [[_covering(spans[id], *span) for span in paragraph] for paragraph in segments.paragraphs]
            yield Essay(id, *segments.texts(text), labels, split=splits.get(id), corpus="feedback-2021")


def _covering(spans: list[tuple[int, int, str]], start: int, end: int) -> str:
    """The label that covers most of a sentence, or Thesis if the sentence holds most of one."""
    covered: Counter[str] = Counter()
    for first, last, label in spans:
        overlap = max(0, min(end, last) - max(start, first))
        # "I think X because A, B and C" is mostly claims. By length alone a fifth of the essays would have no thesis.
        if label == "Thesis" and 2 * overlap > last - first:
            return label
        covered[label] += overlap
    covered[OTHER] = end - start - covered.total()
    return covered.most_common(1)[0][0]
