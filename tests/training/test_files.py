import gzip
import json
import random

import pytest

from chalkwork.training import files
from chalkwork.training.files import open_text, read_json, read_table, whole_lines


def read(tmp_path, content, reader):
    path = tmp_path / "data"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    with open_text(path) as pieces:
        return list(reader(pieces))


def table(pieces):
    return read_table(pieces, lambda cells: "a" in cells, "a column named a")


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_byte_order_marks_and_line_ends(tmp_path, pack):
    assert read(tmp_path, pack("\ufeffé\r\nb\rc".encode()), whole_lines) == ["é\n", "b\n", "c"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a\ncafé".encode("cp1252"), "data: line 2 is not UTF-8 text. Save the file as UTF-8"),
        ("a".encode("utf-16-le"), "line 1 is not UTF-8"),
        (gzip.compress(b"a" * 100)[:-6], "gzip file is damaged"),
    ],
    ids=["cp1252", "utf-16", "gzip"],
)
def test_unreadable_bytes(tmp_path, content, message):
    with pytest.raises(ValueError, match=message):
        read(tmp_path, content, whole_lines)


def test_json_forms_equal_the_standard_library_at_any_piece_size(tmp_path, monkeypatch):
    rng = random.Random(0)
    for _ in range(60):
        values = [
            {"q": "".join(rng.choices('ab "\\\n{}[],米', k=rng.randrange(40))), "n": [rng.random(), None, {"t": True}]}
            for _ in range(rng.randrange(1, 6))
        ]
        monkeypatch.setattr(files, "_PIECE", rng.randrange(1, 200))
        for text in (
            json.dumps(values),
            json.dumps(values, indent=2),
            "\n".join(json.dumps(value) for value in values),
            "\n".join(json.dumps(value, indent=4) for value in values),
        ):
            assert [record.value for record in read(tmp_path, text, read_json)] == values


def test_json_places_and_errors(tmp_path):
    assert [r.place for r in read(tmp_path, '[\n{"a":\n1},\n"b", "c"]', read_json)] == [
        "line 2",
        "line 4",
        "line 4, item 3",
    ]
    broken, fine = read(tmp_path, '{"a": \n\n{"a": 1}\n', read_json)
    assert (broken.place, broken.error, fine.place, fine.value) == ("line 1", "Expecting value", "line 3", {"a": 1})
    with pytest.raises(ValueError, match="line 3 is not valid JSON"):
        read(tmp_path, '[\n{"a": 1},\n{"a" 2}\n]', read_json)
    with pytest.raises(ValueError, match="no closing"):
        read(tmp_path, '[{"a": 1},', read_json)


def test_table_rows_keep_their_lines(tmp_path):
    records = read(tmp_path, 'Week 3, Monday\n\na;b;b;\n"x\ny";1;2;\n;;;\na;b;b;\nz\n', table)
    assert [(record.place, record.value) for record in records] == [
        ("line 4", {"a": "x\ny", "b": "1", "b (column 3)": "2"}),
        ("line 8", {"a": "z", "b": "", "b (column 3)": ""}),
    ]


def test_one_column_keeps_its_commas(tmp_path):
    assert [record.value["a"] for record in read(tmp_path, 'a\nx, y\n"z, w"\n', table)] == ["x, y", "z, w"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2\n1,2,3\n", "line 3 has 3 cells, but the header has 2"),
        ('a,b\n"1,2\n3,4\n', "line 2 has a stray or unclosed double quote"),
        ("x,y\n1,2\n", "expected a header row with a column named a, but the file starts with 'x,y'"),
    ],
)
def test_table_errors(tmp_path, text, message):
    with pytest.raises(ValueError, match=message):
        read(tmp_path, text, table)
