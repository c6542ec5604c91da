import csv
import json
from collections import Counter
from dataclasses import replace

import pytest
import torch
from datasets import Dataset
from safetensors.torch import load_file
from transformers import AutoConfig, AutoModel, AutoTokenizer, pipeline

from chalkwork import MathBertForMWP, MWPProcessor, TeacherCallback
from chalkwork.training.solver import train
from chalkwork.training.solver.data import hold_out
from chalkwork.training.solver.examples import TrainingExamples
from chalkwork.training.solver.problems import Problem, ProblemSet
from chalkwork.training.solver.recipes import SolverRecipe
from chalkwork.training.solver.train import train_solver

SMALL = {"hidden_size": 16, "embedding_size": 8, "max_nodes": 9, "role_weight": 0.5, "answerable_weight": 1.0}
RECIPE = SolverRecipe(base="gru", config=SMALL, steps=6, save_steps=2, batch_size=4, learning_rate=0.01)


@pytest.fixture(autouse=True)
def small_sample(monkeypatch):
    monkeypatch.setattr(train, "GENERATED_SAMPLE", 20)


def write(path, rows):
    with path.open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([("question", "equation"), *(row.values() for row in rows)])
    return str(path)


def run(data, out, dev=(), **changes):
    said = []
    train_solver([data], out, replace(RECIPE, **changes), dev, said.append)
    return "\n".join(said)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def data(tmp_path, story_rows):
    return write(tmp_path / "class.csv", story_rows(30))


@pytest.mark.parametrize("base", ["gru", "bert", "roberta"])
def test_a_csv_becomes_a_solver_with_the_symbols_that_it_needs(tmp_path, tiny_encoders, story_rows, base):
    hours = {"question": "Leo had 3 hours. How many minutes is that?", "equation": "3 * 60"}
    square = {"question": "A square has sides of 5 m. What is its area?", "equation": "5 ^ 2"}
    data, out = write(tmp_path / "class.csv", [*story_rows(20), hours, square]), tmp_path / "out"
    said = run(data, out, base=tiny_encoders.get(base, base), teacher=True, dev_share=0, steps=2)
    assert "class.csv: training on 22 rows\nLeft the score uncalibrated" in said
    solve = pipeline("mwp-solve", model=str(out))
    config, processor = solve.model.config, solve.processor
    assert config.constants == processor.constants == ["1", "2", "60"]
    assert config.operators == processor.operators == ["+", "-", "*", "/", "^"]
    assert not config.teacher and not any("teacher" in name for name in load_file(out / "model.safetensors"))
    assert solve(hours["question"], min_score=0)["answer"] is not None
    assert solve("小红有5支笔，还剩几支？")["reason_code"] == "wrong_language"
    assert not (out / "work").exists()


def test_an_encoder_with_few_positions_lowers_the_token_limit(tmp_path, tiny_encoders, data):
    config = AutoConfig.from_pretrained(tiny_encoders["bert"], max_position_embeddings=64)
    AutoModel.from_config(config).save_pretrained(tmp_path / "short")
    AutoTokenizer.from_pretrained(tiny_encoders["bert"]).save_pretrained(tmp_path / "short")
    run(data, tmp_path / "out", base=str(tmp_path / "short"), steps=1)
    solve = pipeline("mwp-solve", model=str(tmp_path / "out"))
    assert solve("Mia has 5 pens. " + "How many? " * 30)["reason_code"] == "too_long"


def test_unusable_rows_are_counted_and_named(tmp_path, story_rows):
    bad = [
        ("", "1 + 2"),
        ("Mia has 5 pens. How many?", "5 +"),
        ("Mia has 5 pens. How many?", "5 / 0"),
        ("How many legs do cats have?", "2 + 2"),
        ("How many wings do birds have?", "1 + 1"),
        ("Mia has 5 pens. " + "How many? " * 100, "5 + 5"),
        ("Mia has 5 pens and 3 cards. How many?", "5 * 5 + 3 * 3 + 5 * 3"),
    ]
    data = write(tmp_path / "class.csv", [*(dict(enumerate(row)) for row in bad), *story_rows(20)])
    said = run(data, tmp_path / "out", dev_share=0, steps=1)
    assert said.splitlines()[0].split("; ") == [
        "class.csv: training on 20 rows",
        "left out 2 no quantities (line 5, line 6)",
        "1 no question (line 2)",
        "1 equation does not parse, and no answer (line 3)",
        "1 equation has no value, and no answer (line 4)",
        "1 too long (line 7)",
        "1 equation too long (line 8)",
    ]


@pytest.mark.parametrize(("question", "message"), [("", "1 no question"), ("How many legs?", "None of the rows")])
def test_data_with_no_usable_row_leaves_no_folder(tmp_path, question, message):
    with pytest.raises(ValueError, match=message):
        run(write(tmp_path / "class.csv", [{"question": question, "equation": "2 + 2"}]), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_an_occupied_folder_is_refused_untouched(tmp_path, data):
    run(data, tmp_path / "out", steps=1)
    before = contents(tmp_path)
    for out, steps, message in [(".", 1, "other work"), ("out", 1, "finished"), ("out", 2, r"settings \(steps\)")]:
        with pytest.raises(FileExistsError, match=message):
            run(data, tmp_path / out, steps=steps)
    assert contents(tmp_path) == before


@pytest.mark.parametrize(("base", "dev_share", "stop"), [("gru", 0, 3), ("bert", 0.2, 5)])
def test_a_resumed_run_ends_as_an_unbroken_one(tmp_path, tiny_encoders, data, monkeypatch, base, dev_share, stop):
    settings = {"base": tiny_encoders.get(base, base), "config": SMALL | {"dropout": 0.2, "teacher_warmup": 0.5}}
    settings |= {"teacher": True, "generated_share": 0.5, "dev_share": dev_share}
    # With dev scores all equal the last checkpoint is kept, so every step after the break counts.
    monkeypatch.setattr(train, "accuracy", lambda records: 0.5)
    run(data, tmp_path / "unbroken", **settings)
    steps = []

    def stop_once(self, args, state, *rest, **kwargs):
        steps.append(state.global_step)
        if len(steps) == stop:
            raise KeyboardInterrupt

    monkeypatch.setattr(TeacherCallback, "on_step_end", stop_once)
    with pytest.raises(KeyboardInterrupt):
        run(data, tmp_path / "broken", **settings)
    run(data, tmp_path / "broken", **settings)
    assert steps == [*range(1, stop + 1), *range(stop, 7)]
    weights = (load_file(tmp_path / name / "model.safetensors") for name in ("broken", "unbroken"))
    torch.testing.assert_close(*weights, atol=0, rtol=0)


def test_the_checkpoint_is_chosen_on_dev_and_test_rows_are_never_read(tmp_path, monkeypatch):
    parts = {"train": "苹果", "valid": "铅笔", "test": "气球"}
    records = [
        {
            "id": f"{part}{n}",
            "original_text": f"小红有{n}个{thing}，送出2个，还剩几个？",
            "equation": f"x={n}-2",
            "ans": n - 2,
        }
        for part, thing in parts.items()
        for n in range(5, 13)
    ]
    data = tmp_path / "problems.json"
    data.write_text(json.dumps(records))
    (tmp_path / "split_ids.json").write_text(json.dumps({part: [f"{part}{n}" for n in range(5, 13)] for part in parts}))
    texts, weights, scored, read = [], [], [], MWPProcessor.read
    monkeypatch.setattr(MWPProcessor, "read", lambda self, batch: texts.extend(batch) or read(self, batch))

    def best_at_the_second_of_three(solver, problems):
        scored.extend(problem.id for problem in problems)
        weights.append({name: weight.clone() for name, weight in solver.model.state_dict().items()})
        return [{"gold_answer": 1, "best_is_right": len(weights) == 2}]

    monkeypatch.setattr(train, "predict", best_at_the_second_of_three)
    assert "training on 8 rows" in run(str(data), tmp_path / "out", dev=[str(data)])
    assert scored == [f"valid{n}" for n in range(5, 13)] * 3
    torch.testing.assert_close(load_file(tmp_path / "out/model.safetensors"), weights[1], atol=0, rtol=0)
    assert "苹果" in "".join(texts) and "气球" not in "".join(texts)
    assert set(parts.values()) & MWPProcessor.from_pretrained(tmp_path / "out").tokenizer.get_vocab().keys() == {"苹果"}


@pytest.mark.parametrize("dev_rows", [10, 250])
def test_fine_tuning_calibrates_on_enough_dev_rows_and_else_says_so(
    tmp_path, trained_solver, story_rows, data, dev_rows
):
    base = pipeline("mwp-solve", model=trained_solver)
    base.model.config.calibration = {"bias": 1.5}
    base.save_pretrained(tmp_path / "base")
    rows = story_rows(dev_rows, seed=1)
    for row in rows[::4]:
        row["equation"] += " + 1"
    dev, out = [write(tmp_path / "dev.csv", rows)], tmp_path / "out"
    said = run(data, out, dev, base=str(tmp_path / "base"), config={}, steps=2, learning_rate=1e-4)
    tuned = MathBertForMWP.from_pretrained(out)
    assert torch.equal(tuned.get_input_embeddings().weight, base.model.get_input_embeddings().weight)
    assert not torch.equal(tuned.decoder.operators.weight, base.model.decoder.operators.weight)
    if dev_rows == 10:
        assert "Kept the base model's calibration" in said and tuned.config.calibration == {"bias": 1.5}
    else:
        assert "Calibrated the score on 250 dev rows: 187 solved and 63 missed." in said
        assert pipeline("mwp-solve", model=str(out))(rows[0]["question"])["score"] == pytest.approx(0.75, abs=0.05)


def test_repeats_and_paraphrases_are_held_out_together():
    def problems(source):
        repeated = [Problem(f"same{n}", f"Question {n}", None, None) for n in range(10)]
        return repeated + [
            Problem(f"group{n}", f"Wording {source} of {n}", None, None, group=str(n)) for n in range(10)
        ]

    sets = [ProblemSet(name, problems(name)) for name in "ab"]
    dev = Counter(problem.id for problem in hold_out(sets, 0.25, seed=0))
    assert list(dev.values()) == [2] * 5
    assert all(len(found.problems) == 15 and not any(one.id in dev for one in found.problems) for found in sets)


def test_examples_follow_the_repeats_and_the_generated_share_in_any_order_of_access(tiny_solver):
    def examples():
        rows = Dataset.from_dict({"row": range(4)})
        recipe = SolverRecipe(base="gru", steps=10, batch_size=4, learning_rate=1e-3, generated_share=0.5)
        return TrainingExamples(rows, [1, 3, 0.5, 0.5], tiny_solver()[1], recipe)

    onward, other = list(examples()), examples()
    assert [other[index] for index in reversed(range(40))] == onward[::-1]
    counts = Counter(example.get("row", "generated") for example in onward)
    assert (counts["generated"], counts[0], counts[1], counts[2] + counts[3]) == (20, 4, 12, 4)
