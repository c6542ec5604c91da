"""A user's texts as an on-disk data set of documents."""

import gzip
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from datasets import Dataset, Features, Value, load_dataset

TEXT_SUFFIXES = (".txt", ".md", ".tex")
RECORD_SUFFIXES = (".jsonl", ".json")


def _suffix(path: Path) -> str:
    return Path(path.name.lower().removesuffix(".gz")).suffix


def corpus_files(sources: Sequence[str], exclude: Sequence[str] = ()) -> list[Path]:
    """The readable files under `sources`, less those whose name matches a pattern in `exclude`."""
    files = []
    for source in map(Path, sources):
        found = sorted(source.rglob("*")) if source.is_dir() else [source]
        files += [path for path in found if path.is_file() and _suffix(path) in TEXT_SUFFIXES + RECORD_SUFFIXES]
    return [path for path in files if not any(path.match(pattern) for pattern in exclude)]


def _documents(files: tuple[Path, ...]) -> Iterator[dict[str, str]]:
    for path in files:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
            if _suffix(path) in TEXT_SUFFIXES:
                yield {"text": lines.read(), "level": ""}
            else:
                for line in lines:
                    record = json.loads(line)
                    yield {"text": record["text"], "level": record.get("level", "")}


def read_corpus(sources: Sequence[str], cache: Path, exclude: Sequence[str] = ()) -> Dataset:
    """Documents with `text` and `level`, stored under `cache`."""
    features = Features({"text": Value("string"), "level": Value("string")})
    files = tuple(corpus_files(sources, exclude))
    if not files:
        return load_dataset(sources[0], split="train")
    return Dataset.from_generator(_documents, features, cache_dir=str(cache), gen_kwargs={"files": files})
