import json
from pathlib import Path

import pytest
import typer
from transformers import AutoTokenizer, pipeline
from typer.testing import CliRunner

from chalkwork_cli.mathbert import pretrain, train_tokenizer

app = typer.Typer()
app.command()(train_tokenizer)
app.command()(pretrain)
PRETRAIN = "pretrain --data books --tokenizer tok --out bert"


def run(command):
    result = CliRunner().invoke(app, command, catch_exceptions=False)
    assert (result.exit_code, result.stdout) == (0, "")
    return result.stderr


@pytest.fixture(autouse=True)
def books(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("books").mkdir()
    Path("books/lines.txt").write_text("The slope of a line is constant. Parallel lines never meet.\n\n" * 150)
    Path("books/test.txt").write_text("Rhombus rhombus rhombus.")


def test_two_commands_make_a_model_from_one_book():
    assert "Saved a tokenizer of" in run("train-tokenizer --data books --exclude 'test*' --out tok --recipe mini")
    vocabulary = AutoTokenizer.from_pretrained("tok").get_vocab()
    assert ("slope" in vocabulary, "rhombus" in vocabulary) == (True, False)
    size = "--from-scratch --set layers=1 --set width=24 --set heads=2"
    options = "--steps 2 --batch-size 4 --seed 7 --precision fp32 --whole-word --word-weight 2"
    assert "Saved the model" in run(f"{PRETRAIN} --exclude 'test*' {size} {options}")
    settings = json.loads(Path("bert/run.json").read_text())
    expected = {"base": None, "steps": 2, "batch_size": 4, "seed": 7, "precision": "fp32", "whole_words": True}
    assert settings.items() >= (expected | {"word_weight": 2, "next_sentence": True, "optimizer": "muon"}).items()
    assert len(pipeline("fill-mask", model="bert")("The [MASK] of a line.")) == 5

    run("pretrain --data books --tokenizer bert --out more --recipe card --base bert --no-nsp --steps 1 --batch-size 2")
    settings = json.loads(Path("more/run.json").read_text())
    assert (settings["base"], settings["next_sentence"], settings["learning_rate"]) == ("bert", False, 5e-5)


def test_other_work_is_never_overwritten():
    run("train-tokenizer --data books --out tok")
    before = {path: path.read_bytes() for path in Path().glob("*/*")}
    for out in ("tok", "books", "books/lines.txt"):
        for command in ("train-tokenizer", "pretrain --tokenizer tok"):
            with pytest.raises(FileExistsError, match="other work"):
                run(f"{command} --data books --out {out}")
    assert {path: path.read_bytes() for path in Path().glob("*/*")} == before


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("train-tokenizer --data boks --out tok", "no file or folder 'boks'"),
        ("train-tokenizer --data books --data bad.jsonl --out tok", "bad.jsonl: line 2 is not valid JSON"),
        ("train-tokenizer --data empty.txt --out tok", "corpus is empty"),
        ("train-tokenizer --data books --out tok --vocab-size 10", "too small"),
        (f"{PRETRAIN} --base a --from-scratch", "not both"),
        (f"{PRETRAIN} --set layers=2", "To set layers, pass --from-scratch"),
        (f"{PRETRAIN} --steps 0", "steps above 0"),
        (f"{PRETRAIN} --precision fp8", "found 'fp8'"),
        ("pretrain --data books --tokenizer books --out bert", "No tokenizer loads from books"),
    ],
)
def test_a_mistake_is_named_and_writes_nothing(command, message):
    Path("bad.jsonl").write_text('{"text": "One."}\n{oops\n')
    Path("empty.txt").touch()
    with pytest.raises((ValueError, OSError), match=message):
        run(command)
    assert {path.name for path in Path().iterdir()} == {"books", "bad.jsonl", "empty.txt"}
