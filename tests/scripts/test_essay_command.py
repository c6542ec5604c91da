import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from rich.cells import cell_len

from chalkwork_cli import essay as command

ESSAY = "School should start later.\n\nWe are tired.\nMarks fall."


def grade(text):
    """Stands in for the pipeline: each line is a sentence, and the first paragraph is the thesis."""
    paragraphs = [
        {
            "label": "SupportPara" if index else "ThesisPara",
            "sentences": [{"text": line, "label": "Evidence" if index else "Thesis"} for line in block.split("\n")],
        }
        for index, block in enumerate(text.split("\n\n") if text else [])
    ]
    result = {"title": None, "paragraphs": paragraphs, "feedback": [], "reason": None}
    if not text:
        return result | {"grade": None, "score": None, "grade_scores": None, "reason": "The text is empty."}
    result["feedback"].append({"code": "no_conclusion", "text": "Add a conclusion.", "paragraph": len(paragraphs) - 1})
    return result | {"grade": "Medium", "score": 0.7, "grade_scores": {"Bad": 0.2, "Medium": 0.7, "Great": 0.1}}


@pytest.fixture
def loaded(monkeypatch):
    """The models that the command has loaded."""
    calls = []

    def load_grader(model, precision):
        calls.append((model, precision))
        return lambda items: [grade(item["text"]) for item in items]

    monkeypatch.setattr(command, "load_grader", load_grader)
    return calls


@pytest.fixture
def essay(loaded, capsys, monkeypatch, tmp_path):
    """`essay(*arguments)` gives the exit code, standard output and standard error. The folder 7b holds one essay."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "60")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    Path("7b").mkdir()
    Path("7b/mia.txt").write_text(ESSAY)
    app = typer.Typer()
    app.command()(command.essay)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        return app(list(arguments), standalone_mode=False) or 0, *capsys.readouterr()

    return run


def test_the_module_imports_no_torch():
    script = "import sys, chalkwork_cli.essay; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"torch", "chalkwork"} & set(modules)


def test_a_piped_essay_is_plain_text(essay):
    code, out, err = essay("7b/mia.txt")
    assert (code, err) == (0, "")
    assert [line.rstrip(" =") for line in out.splitlines() if line] == [
        "== 7b/mia.txt",
        "Organization: Medium (Bad 20%, Medium 70%, Great 10%)",
        "¶1 Thesis",
        "  Thesis    School should start later.",
        "¶2 Support",
        "  Evidence  We are tired.",
        "  Evidence  Marks fall.",
        "Organization grid",
        "  ¶1 Thesis   Thesis",
        "  ¶2 Support  Evid   Evid",
        "Feedback",
        "  - Add a conclusion. (¶2)",
    ]


def test_only_our_own_colours_reach_the_terminal(essay, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    Path("7b/\x1b[2J.pdf").touch()
    _, out, err = essay("7b", "-", stdin="[red]a[/] [/b] :smile: \x1b[2J\x9b1A\x08\x07b")
    plain, colours = re.subn(r"\x1b\[[\d;]*m", "", out)
    assert colours
    assert "[red]a[/] [/b] :smile: [2J1Ab" in plain
    assert (plain + err).replace("\n", "").isprintable()


@pytest.mark.parametrize("sentence", ["ab " * 200, "ab" * 200, "读书" * 200], ids=["words", "a word", "Chinese"])
def test_long_essays_fit_the_terminal_in_full(essay, sentence):
    _, out, _ = essay("-", stdin=sentence + "\n\n" + "\n".join(["Q."] * 60))
    assert max(map(cell_len, out.splitlines())) <= 60
    assert sentence.replace(" ", "") in "".join(out.split())
    assert out.count("Q.") == 60


def test_a_class_goes_on_past_an_unreadable_file(essay):
    Path("7b/ana.pdf").touch()
    Path("7b/leo.txt").touch()
    code, out, err = essay("7b", "--html", "class.html")
    assert code == 1
    assert "Could not read 7b/ana.pdf: Expected a .txt, .md or .docx file" in err
    summary = " ".join(out.partition("Class overview")[2].split())
    assert "0 Bad 1 Medium 0 Great 1 No grade 1 Could not be read Commonest feedback 1 No conclusion" in summary
    assert "7b/leo.txt: The text is empty." in summary
    assert all(name in Path("class.html").read_text(encoding="utf-8") for name in ("ana.pdf", "leo.txt", "Marks fall."))


def test_json_has_a_line_for_each_file_and_the_model_follows_the_script(essay, loaded):
    code, out, _ = essay("missing.txt", "7b", "-", "--json", "--precision", "fp32", stdin="读书好。")
    assert code == 1
    assert list(map(json.loads, out.splitlines())) == [
        {"file": "missing.txt", "error": "No such file or directory."},
        {"file": "7b/mia.txt", **grade(ESSAY)},
        {"file": "standard input", **grade("读书好。")},
    ]
    assert loaded == [("essay-en", "fp32"), ("essay-zh", "fp32")]


def test_a_report_among_the_essays_is_replaced_and_not_graded(essay, loaded):
    essay("-", "--html", "7b/class.html", "--model", "mine", stdin="Earlier.")
    assert essay("7b", "--html", "7b/class.html")[0] == 0
    assert essay("7c", "--html", "7b/class.html")[0] == 1
    assert "Marks fall." in Path("7b/class.html").read_text(encoding="utf-8")
    assert loaded == [("mine", None), ("essay-en", None)]


@pytest.mark.parametrize("out", ["7b/mia.txt", "7b", "index.html", "link.html", "missing/class.html"])
def test_html_overwrites_nothing_else_and_is_checked_first(essay, loaded, out):
    Path("index.html").write_text("<!DOCTYPE html>")
    Path("link.html").symlink_to("7b/mia.txt")
    with pytest.raises(ValueError, match="Expected"):
        essay("7b", "--html", out)
    assert not loaded
    assert (Path("7b/mia.txt").read_text(), Path("index.html").read_text()) == (ESSAY, "<!DOCTYPE html>")
