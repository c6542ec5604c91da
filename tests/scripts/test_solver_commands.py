import csv
import io
import json
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from chalkwork_cli.main import main

PROBLEM = "Mia had 24 pens and gave 9 away. How many pens are left?"


@pytest.fixture
def chalkwork(capsys, monkeypatch, tmp_path):
    """`chalkwork(*arguments)` gives the exit code, standard output and standard error."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "argv", ["chalkwork", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code, *capsys.readouterr()

    return run


def write_csv(name, rows):
    with Path(name).open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
    return name


def test_help_imports_no_torch():
    script = (
        "import sys; from chalkwork_cli.main import app; app(['--help'], standalone_mode=False); print(*sys.modules)"
    )
    words = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "train-solver" in words
    assert not {"torch", "transformers", "chalkwork"} & set(words)


def test_solve_shows_steps_and_reasons(chalkwork, trained_solver):
    code, out, _ = chalkwork("solve", PROBLEM, "No numbers \x1b[mhere?", "--model", trained_solver, "--attempt", "33")
    lines = out.splitlines()
    assert (code, lines[:2]) == (0, [PROBLEM, "  24 - 9 = 15"])
    assert lines[2].startswith("  Answer: 15 (score ")
    assert lines[3].startswith("  Attempt 33: wrong. Check the operations")
    assert "  No answer. The problem states no quantity." in lines
    assert "\x1b" not in out


def test_solve_reads_standard_input(chalkwork, trained_solver):
    _, out, _ = chalkwork("solve", "--json", "--distractors", 2, "--model", trained_solver, stdin=f"{PROBLEM}\n" * 2)
    results = [json.loads(line) for line in out.splitlines()]
    assert [(one["text"], one["answer"], len(one["distractors"])) for one in results] == [(PROBLEM, 15, 2)] * 2


def test_a_class_is_marked_from_one_csv(chalkwork, trained_solver):
    marks = [("Ada", "15 pens", ""), ("Bo", "24 + 9", ""), ("Cy", "dunno", ""), ("Di", "16", "16")]
    rows = [{"Name": name, "Question": PROBLEM, "Attempt": attempt, "Key": key} for name, attempt, key in marks]
    _, out, _ = chalkwork("solve", "--file", write_csv("class.csv", rows), "--json", "--model", trained_solver)
    found = {one["row"]["Name"]: one["check"]["correct"] for one in map(json.loads, out.splitlines())}
    assert found == {"Ada": True, "Bo": False, "Cy": None, "Di": True}
    assert "  Name: Bo\n" in chalkwork("solve", "--file", "class.csv", "--model", trained_solver)[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["solve", PROBLEM, "--model", "./nowhere"], "no config.json"),
        (["train-solver", "--data", "absent.csv", "--out", "out"], "does not exist"),
        (["train-solver", "--data", "a.csv", "--out", "out", "--recipe", "big"], "one of the recipes"),
        (["evaluate", "--data", "a.csv", "--predictions", "."], "Expected a new file"),
    ],
)
def test_a_mistake_gets_one_line(chalkwork, arguments, message):
    code, out, error = chalkwork(*arguments)
    assert (code, out, error.count("\n")) == (1, "", 1)
    assert message in error
    assert not Path("out").exists()


def test_train_then_evaluate(chalkwork, trained_solver, story_rows):
    data = write_csv("rows.csv", [*story_rows(30), {"question": "Mia has 4 pens. How many?", "equation": "4 +"}])
    train = ["train-solver", "--data", data, "--model", trained_solver, "--out", "out", "--steps", 2, "--teacher"]
    code, out, error = chalkwork(*train, "--set", "generated_share=0", "--set", "half=true")
    assert (code, out) == (0, "")
    assert "line 32" in error and "step 2/2" in error and "fitting needs 200 dev rows" in error
    assert "out holds a run with other settings" in chalkwork(*train)[2]

    evaluate = ["evaluate", "--model", "out", "--data", data]
    _, out, _ = chalkwork(*evaluate, "--json", "--predictions", "each.jsonl", "--plot", "curve.png")
    report, records = json.loads(out), [json.loads(line) for line in Path("each.jsonl").read_text().splitlines()]
    assert (report["problems"], report["skipped"], len(records)) == (30, 1, 30)
    assert report["accuracy"] == pytest.approx(sum(record["best_is_right"] for record in records) / 30)
    assert report["accuracy"] > 0.8
    assert Path("curve.png").read_bytes().startswith(b"\x89PNG")
    assert "2 operators: " in chalkwork(*evaluate)[1]


def test_calibrate_changes_only_the_config(chalkwork, trained_solver, story_rows):
    folder = Path(shutil.copytree(trained_solver, "solver"))
    weights = (folder / "model.safetensors").read_bytes()
    rows = story_rows(220) + [row | {"equation": "none"} for row in story_rows(30, seed=1)]
    assert (
        "Calibrated the score on 250"
        in chalkwork("calibrate", "--model", folder, "--data", write_csv("d.csv", rows))[2]
    )
    assert "bias" in json.loads((folder / "config.json").read_text())["calibration"]
    assert (folder / "model.safetensors").read_bytes() == weights


def test_text_that_the_console_cannot_show_is_escaped(chalkwork, trained_solver, monkeypatch):
    console = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", console)
    assert chalkwork("solve", PROBLEM.replace("Mia", "Zoë"), "--model", trained_solver)[0] == 0
    assert console.buffer.getvalue().startswith(rb"Zo\xeb had 24 pens")


def test_a_test_split_folds_and_the_figure(chalkwork, story_rows, trained_solver):
    data = write_csv("data.csv", story_rows(25))
    tiny = ["--recipe", "gts", "--steps", 2, "--set", "config.hidden_size=8", "--set", "config.max_nodes=5"]
    code, out, _ = chalkwork("train-solver", "--data", data, "--test", data, "--out", "one", *tiny)
    assert code == 0 and out.startswith("test: accuracy ") and " of 25, decoder alone " in out
    code, out, _ = chalkwork("train-solver", "--data", data, "--folds", 2, "--out", "two", *tiny)
    assert code == 0 and [line.split(":")[0] for line in out.splitlines()] == [
        "fold 1",
        "fold 2",
        "mean of 2 of 2 folds",
    ]
    figure = ["--tsne", "figure.svg", "--against", trained_solver, "--json"]
    code, out, _ = chalkwork("evaluate", "--model", "one", "--data", data, *figure)
    panels = [json.loads(line) for line in out.splitlines()[1:]]
    assert code == 0 and [panel["model"] for panel in panels] == ["one", trained_solver]
    assert f"silhouette {panels[1]['silhouette']:.3f}" in Path("figure.svg").read_text()


def test_a_csv_keeps_the_users_columns_as_text(chalkwork, trained_solver):
    rows = [
        {"=Name": name, "Question": PROBLEM, "Attempt": attempt} for name, attempt in [("@Zoë", "=24+9"), ("Al", "-15")]
    ]
    Path("class.csv").write_text(
        "\n".join(";".join(row) for row in [rows[0], *(row.values() for row in rows)]), "utf-8"
    )
    command = ["solve", "--model", trained_solver, "--file", "class.csv", "--csv", "marked.csv"]
    assert chalkwork(*command)[:2] == (0, "")
    first, second = csv.DictReader(io.StringIO(written := Path("marked.csv").read_text("utf-8-sig")))
    assert list(first.items())[:4] == [
        ("'=Name", "'@Zoë"),
        ("Question", PROBLEM),
        ("Attempt", "'=24+9"),
        ("solver_answer", "15"),
    ]
    assert (second["Attempt"], second["solver_mark"]) == ("-15", "wrong")
    assert chalkwork(*command)[0] == 1 and Path("marked.csv").read_text("utf-8-sig") == written


def test_damaged_weights_get_one_line(chalkwork, trained_solver):
    weights = Path(shutil.copytree(trained_solver, "cut"), "model.safetensors")
    weights.write_bytes(weights.read_bytes()[:-100])
    code, _, error = chalkwork("solve", "--model", "cut", PROBLEM)
    assert code == 1 and "damaged" in error.splitlines()[-1] and "Traceback" not in error


def test_each_problem_goes_to_the_shipped_model_for_its_script(chalkwork):
    chinese = "小雨有24张贴纸，送给弟弟9张，还剩多少张？"
    code, out, _ = chalkwork("solve", chinese, PROBLEM, chinese, "--attempt", 33, "--distractors", 3, "--json")
    results = list(map(json.loads, out.splitlines()))
    assert code == 0 and [(result["answer"], len(result["distractors"])) for result in results] == [(15, 3)] * 3
    assert [result["check"]["hint"].isascii() for result in results] == [False, True, False]


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("ending", ["interrupt", "closed pipe"])
def test_a_job_cut_short_leaves_whole_lines_and_no_traceback(trained_solver, tmp_path, ending):
    # Each line is longer than a pipe's buffer, so the writer is held up in the middle of one.
    (tmp_path / "many.jsonl").write_text(f"{json.dumps({'text': PROBLEM, 'note': 'x' * 100_000})}\n" * 50)
    arguments = ["solve", "--file", tmp_path / "many.jsonl", "--json", "--model", trained_solver]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-m", "chalkwork_cli", *arguments], preexec_fn=allow_ctrl_c, **pipes) as job:
        lines = [job.stdout.readline()]
        if ending == "interrupt":
            job.send_signal(signal.SIGINT)
            lines += job.stdout
        job.stdout.close()
        assert job.stderr.read().strip() in ("", "Aborted.")
    assert job.returncode != 0 and len(lines) < 50
    assert all(line.endswith("\n") and json.loads(line)["answer"] == 15 for line in lines)


def allow_ctrl_c():
    """A background job inherits a deaf ear to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
