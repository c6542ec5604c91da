import json
import zipfile
from random import Random

import pytest

from chalkwork.training.essay.alterations import alter
from chalkwork.training.essay.essays import Essay, read_essays


def write(path, rows):
    path.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return str(path)


def test_json_lines(tmp_path):
    rows = [
        {"id": "a", "paragraphs": [["A.", "B."], ["C."]], "sentence_labels": ["Thesis", None, "Conclusion"]},
        {"Text": "Open Doors\nWe read. We grow.\nSo read.", "Grade": 2},
    ]
    assert read_essays(write(tmp_path / "a.jsonl", rows)) == [
        Essay("a", None, [["A.", "B."], ["C."]], [["Thesis", None], ["Conclusion"]]),
        Essay("line 2", "Open Doors", [["We read.", "We grow."], ["So read."]], grade="Great"),
    ]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"paragraphs": ["A.", "B."]}, "lists of sentences"),
        ({"text": ""}, "expected `text`"),
        ({"text": "A b.", "sentence_labels": ["Thesis"]}, "need `paragraphs`"),
        ({"paragraphs": [["A.", "B."]], "sentence_labels": [["Thesis"]]}, r"\[2\] sentences"),
        ({"text": "A b.", "grade": 4}, "found 4"),
    ],
)
def test_a_bad_line_is_named(tmp_path, row, message):
    with pytest.raises(ValueError, match=f"a.jsonl: line 2: .*{message}"):
        read_essays(write(tmp_path / "a.jsonl", [{"text": "Fine."}, row]))


def test_the_papers_layout_and_its_folds(tmp_path):
    labels = {"title": ["读", "书"], "score": "Bad", "labels": ["Thesis", "Evidence", "Conclusion"], "pid": [1, 1, 2]}
    source = write(
        tmp_path / "all_data.json", [labels | {"sents": [["要", "读"], [f"{n}"], ["完"]]} for n in range(60)]
    )
    (tmp_path / "cv_folds.txt").write_text("\n".join("\t".join(map(str, range(n, 60, 3))) for n in range(3)))
    train, dev, test = (read_essays(f"{source}@{split}") for split in ("train", "dev", "test"))
    assert test[1] == Essay(
        "line 4", "读书", [["要读", "3"], ["完"]], [["Thesis", "Evidence"], ["Conclusion"]], "Bad", "test", 1
    )
    assert len(test) == 20 and len(train + dev) == 40 and 0 < len(dev) < 10


def test_asap_is_read_by_position(tmp_path):
    header = "essay_id\tessay_set\tessay\tscore\tContent\tOrganization\tContent\tOrganization\n"
    (tmp_path / "a.tsv").write_text(header + '7\t2\t"We @MONTH1 read.  It helps.     So read."\t1\t1\t4\t1\t1\n')
    assert read_essays(str(tmp_path / "a.tsv"), "dev") == [
        Essay("7", None, [["We may read.", "It helps."], ["So read."]], grade="Great")
    ]


def test_feedback_spans_become_sentence_labels_and_other_splits_stay_closed(tmp_path):
    with zipfile.ZipFile(tmp_path / "train.zip", "w") as archive:
        archive.writestr("train/A.txt", "Phones\n\nBan them. They buzz all day. Bye now.")
    spans = "id,discourse_start,discourse_end,discourse_type\nA,8.0,22.0,Position\nA,23,38,Claim\nB,0,5,Lead\n"
    (tmp_path / "train.csv").write_text(spans)
    (tmp_path / "essays.csv").write_text("id,split\nA,train\nB,test\n")
    (essay,) = read_essays(str(tmp_path), "train")
    assert (essay.title, essay.labels) == ("Phones", [["Thesis", "Main Idea", "Other"]])
    (tmp_path / "train.csv").write_text(spans.replace("8.0,22.0", "18,22"))
    assert read_essays(str(tmp_path), "train")[0].labels == [["Other", "Thesis", "Other"]]


def test_alterations():
    labels = [["Thesis"], ["Evidence"], ["Main Idea"], ["Conclusion"], ["Conclusion"]]
    essay = Essay("", None, [[letter] for letter in "abcde"], labels, "Great")

    def letters(kind, seed=0):
        return "".join(paragraph[0] for paragraph in alter(essay, kind, Random(seed)).paragraphs)

    assert (letters("reversed"), letters("no_conclusion")) == ("edcba", "abc")
    for seed in range(20):
        shuffled, repeated = letters("shuffled", seed), letters("repeated", seed)
        assert sorted(shuffled) == list("abcde") and shuffled[0] != "a" and shuffled[-1] != "e"
        assert len(repeated) > 5 and "".join(dict.fromkeys(repeated)) == "abcde" and repeated.count("e") == 1
    assert alter(essay, "reversed", Random(0)).labels == labels[::-1]
    assert alter(Essay("", None, [["a"], ["b"]]), "shuffled", Random(0)) is None
