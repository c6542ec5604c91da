import gzip
import json
import random
import tracemalloc
from pathlib import Path

import pytest
from datasets import Dataset, DatasetDict, config

from chalkwork.training.mathbert.corpus import (
    LONGEST_DOCUMENT,
    Source,
    corpus_digest,
    find_sources,
    read_documents,
    split_text,
    store_documents,
)


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(config, "HF_DATASETS_CACHE", tmp_path / ".cache")


def write(name, content):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    content = content.encode() if isinstance(content, str) else content
    Path(name).write_bytes(gzip.compress(content) if name.endswith(".gz") else content)
    return name


def texts(*data, **options):
    return [document["text"] for document in read_documents(find_sources(data, **options))]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "x ≠ 1.\n\nSo on.\n"),
        ("a.MD", "\ufeffx ≠ 1.\r\n\r\nSo on.\r\n"),
        ("a.tex.gz", "x ≠ 1.\n\nSo on."),
        ("a.jsonl", '\ufeff{"text": "x ≠ 1.\\n\\nSo on."}\r\n\r\n'),
        ("a.jsonl.gz", '{"id": 3, "text": "x \\u2260 1.\\n\\nSo on."}'),
        ("a.json", '[\n {\n  "text": "x ≠ 1.\\n\\nSo on."\n }\n]'),
    ],
)
def test_every_format_gives_the_same_text(name, content):
    assert texts(write(name, content)) == ["x ≠ 1.\n\nSo on."]


def test_a_folder_is_read_in_order_without_notes_hidden_files_or_models():
    skipped = ["README.md", "SOURCES.md", ".git/x.txt", "._a.txt", "a.png", "model/vocab.txt", "model/run.json"]
    for name in ["b.txt", "a/z.md", "c.tex", "test-1.txt", "drafts/d.txt", *skipped]:
        write(f"books/{name}", name)
    dev = find_sources(["books/../books/c.tex"])
    assert texts("books", "books/b.txt", exclude=["test*", "drafts"], held_out=dev) == ["a/z.md", "b.txt"]
    assert texts("books/README.md") == ["README.md"]
    with pytest.raises(ValueError, match="Nothing matches the excluded pattern 'test'"):
        texts("books", exclude=["test"])
    with pytest.raises(ValueError, match="No file is left"):
        texts("books/c.tex", held_out=dev)


def test_records_keep_their_level_and_may_name_another_column():
    write("a.jsonl", '{"q": "One.", "level": 3}\n{"q": null}\n{"q": "Two.", "level": "school"}\n')
    stored = store_documents(find_sources(["a.jsonl,column=q"]), Path("cache"))
    assert stored[:] == {"text": ["One.", "", "Two."], "level": ["3", "", "school"]}
    assert stored.cache_files


def test_data_sets_are_read_by_config_split_and_column():
    rows = Dataset.from_dict({"question": ["One.", "Two."]})
    DatasetDict(train=rows, test=rows.select([1])).save_to_disk("saved")
    assert texts("saved,column=question") == ["One.", "Two."]
    assert texts("saved,split=test,column=question") == ["Two."]
    write("repo/README.md", "---\nconfigs:\n- config_name: easy\n  data_files: easy.parquet\n---\n")
    rows.to_parquet("repo/easy.parquet")
    assert texts("repo,config=easy,column=question") == ["One.", "Two."]
    for name, message in [
        ("saved", "row 1 has no 'text' field, only 'question'"),
        ("saved,split=dev", "no split 'dev', only train, test"),
        ("repo,config=hard", "does not load as a data set"),
        ("repo", "write repo,split=train"),
    ]:
        with pytest.raises(ValueError, match=message):
            texts(name)


def test_only_an_owner_and_name_is_taken_for_a_hub_data_set():
    assert find_sources(["owner/sums,config=main"]) == [Source("owner/sums", {"config": "main"}, is_file=False)]
    write("books/a.txt", "a")
    for name in ["boks", "books/b", "boks/a.txt", "/no/such", ""]:
        with pytest.raises(FileNotFoundError, match="no file or folder"):
            find_sources([name])


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.jsonl", '{"text": "a"}\n{"text": \n', "a.jsonl: line 2 is not valid JSON"),
        ("a.jsonl", '{"text": "a"}\n\n{"body": "b"}\n', "a.jsonl: line 3 has no 'text' field, only 'body'"),
        ("a.jsonl", '{"text": ["a"]}', "a.jsonl: line 1 should have a string"),
        ("a.jsonl", '{"text": "a"}\n7\n', "a.jsonl: line 2 should be an object"),
        ("a.jsonl", '{"text": "\\ud83d"}', "a.jsonl: line 1 has half of a surrogate pair"),
        ("a.txt", "one\ncafé".encode("latin-1"), "a.txt: line 2 is not UTF-8"),
        ("a.txt", " \n\n", "corpus is empty"),
        ("a.jsonl", '{"text": ""}', "corpus is empty"),
        ("a.pdf", "text", "Cannot read a.pdf"),
    ],
)
def test_errors_name_the_file_and_line(name, content, message):
    with pytest.raises(ValueError, match=message):
        texts(write(name, content))


def test_a_book_splits_at_its_headings():
    body = "A line has a slope. " * 30
    sections = [f"# Title\n## Lines\n{body}\n### Detail\nMore.", f"\\section{{Circles}}\n{body}End.", "## Last\nWords."]
    assert texts(write("book.md", "\n".join(sections))) == sections


@pytest.mark.parametrize("seed", range(8))
def test_splitting_loses_no_word_however_the_text_arrives(seed):
    rng = random.Random(seed)
    gaps = [" "] * 200 + [". ", "\n", "\n\n", "\n# "][: seed % 5]
    text = "".join(f"w{number}{rng.choice(gaps)}" for number in range(15_000))
    size = rng.randint(1, 70_000)
    documents = list(split_text(text[start : start + size] for start in range(0, len(text), size)))
    assert " ".join(documents).split() == text.split()
    assert max(map(len, documents)) <= LONGEST_DOCUMENT


@pytest.mark.parametrize("unit", ["A line has a slope. ", "A line has a slope.\n\n", "x" * 20])
def test_memory_is_flat_for_one_huge_file(unit):
    sources = find_sources([write("huge.txt", unit * (150_000 if "\n" not in unit else 60_000))])
    tracemalloc.start()
    count = sum(1 for _ in read_documents(sources))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count > 100
    assert peak < 800_000


def test_the_digest_follows_the_text_and_not_the_file():
    def digest(name, text):
        return corpus_digest(find_sources([write(name, json.dumps({"text": text}))]))

    assert digest("a.jsonl", "one") == digest("b.jsonl.gz", "one") != digest("a.jsonl", "two")
