import os
import subprocess
import sys
from types import SimpleNamespace

import evaluate
import numpy as np
import pytest
import torch
from datasets import Dataset
from safetensors.torch import load_file
from transformers import AutoProcessor, Trainer, TrainerCallback, TrainingArguments, pipeline

import chalkwork

HOURS = "Leo had {} hours. How many minutes is that?"


def arguments(out, **changes):
    settings = {"use_cpu": True, "report_to": "none", "disable_tqdm": True, "save_strategy": "no"}
    return TrainingArguments(str(out), **settings | changes)


class StageLog(TrainerCallback):
    def __init__(self):
        self.stages = []

    def on_step_end(self, args, state, control, model=None, **kwargs):
        self.stages.append(int(model.teacher.stage))


@pytest.mark.parametrize("batched", [False, True])
def test_the_stock_trainer_teaches_a_new_kind_of_problem(trained_solver, story_rows, tmp_path, batched):
    torch.manual_seed(0)
    model = chalkwork.MathBertForMWP.from_pretrained(trained_solver)
    processor = AutoProcessor.from_pretrained(trained_solver)
    for part in (model, processor):
        part.add_constants([60])
    new = [{"question": HOURS.format(hours), "equation": f"{hours} * 60"} for hours in (2, 3, 4)]
    rows = Dataset.from_list([{"question": "Who has 3 pens?", "equation": "none"}, *new, *story_rows(10)])
    rows = rows.add_column("pupil", ["Ana"] * len(rows)).add_column("label", range(len(rows)))
    data = rows.map(lambda row: processor(row["question"], equation=row["equation"]), batched=batched)
    trainer = Trainer(
        model,
        arguments(tmp_path, max_steps=100, learning_rate=0.01, per_device_train_batch_size=14),
        train_dataset=data,
        eval_dataset=data,
        processing_class=processor,
        data_collator=chalkwork.DataCollatorForMWP(processor),
        compute_metrics=chalkwork.compute_metrics,
    )
    assert trainer.evaluate()["eval_answer_accuracy"] == pytest.approx(10 / 13)
    trainer.train()
    assert trainer.evaluate()["eval_answer_accuracy"] == 1
    trainer.save_model(tmp_path / "tuned")
    assert AutoProcessor.from_pretrained(tmp_path / "tuned").constants == ["1", "100", "60"]
    assert pipeline("mwp-solve", model=str(tmp_path / "tuned"))(HOURS.format(7))["answer"] == 420


def stages(tiny_solver, story_rows, out, callbacks, resume=None):
    model, processor = tiny_solver(teacher=True, teacher_warmup=0.5)
    log = StageLog()
    Trainer(
        model,
        arguments(out, max_steps=6, save_strategy="steps", save_steps=2),
        train_dataset=[dict(processor(row["question"], row["equation"])) for row in story_rows(5)],
        data_collator=chalkwork.DataCollatorForMWP(processor),
        callbacks=[*callbacks, log],
    ).train(resume_from_checkpoint=resume and str(out / f"checkpoint-{resume}"))
    return log.stages


def test_the_callback_moves_the_stage_and_a_resumed_run_keeps_it(tiny_solver, story_rows, tmp_path):
    assert stages(tiny_solver, story_rows, tmp_path, [chalkwork.TeacherCallback()]) == [1, 1, 1, 2, 2, 2]
    assert stages(tiny_solver, story_rows, tmp_path, [chalkwork.TeacherCallback()], resume=2) == [1, 2, 2, 2]
    assert stages(tiny_solver, story_rows, tmp_path, [], resume=4) == [2, 2]


def test_the_stage_is_constant_without_the_callback(tiny_solver, story_rows, tmp_path):
    assert stages(tiny_solver, story_rows, tmp_path, []) == [1] * 6


TWO_PROCESSES = """
import sys, torch, chalkwork
from transformers import AutoProcessor, Trainer, TrainingArguments
from safetensors.torch import save_file

base, out, rank = sys.argv[1:]
torch.distributed.init_process_group("gloo", f"file://{out}/meeting", rank=int(rank), world_size=2)
model = chalkwork.MathBertForMWP.from_pretrained(base, teacher=True, answerable_weight=1.0)
processor = AutoProcessor.from_pretrained(base)
equations = ["none", "none", "none", "6 * 4 - 5", "6 - 4", "6", "6 + 5", "none"]
rows = [dict(processor("Ana buys 6 bags of 4 cards and loses 5. How many remain?", one)) for one in equations]
arguments = TrainingArguments(
    out, use_cpu=True, per_device_train_batch_size=1, num_train_epochs=2, train_sampling_strategy="sequential",
    learning_rate=0.01, save_strategy="no", report_to="none",
)
trainer = Trainer(
    model, arguments, chalkwork.DataCollatorForMWP(processor), rows, callbacks=[chalkwork.TeacherCallback()]
)
assert trainer.train().global_step == 8
save_file(model.state_dict(), f"{out}/{rank}.safetensors")
torch.distributed.destroy_process_group()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_stay_in_step_when_a_batch_leaves_weights_unused(trained_solver, tmp_path):
    shared = os.environ | {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2", "OMP_NUM_THREADS": "1"}
    shared |= {"MASTER_ADDR": "127.0.0.1", "GLOO_SOCKET_IFNAME": "lo"}
    processes = [
        subprocess.Popen(
            [sys.executable, "-c", TWO_PROCESSES, trained_solver, str(tmp_path), rank],
            env=shared | {"RANK": rank, "LOCAL_RANK": rank},
            cwd=tmp_path,
        )
        for rank in "01"
    ]
    try:
        assert [process.wait(120) for process in processes] == [0, 0]
    finally:
        for process in processes:
            process.kill()
    first, second = (load_file(tmp_path / f"{rank}.safetensors") for rank in "01")
    torch.testing.assert_close(first, second, atol=0, rtol=0)
    name = "decoder.subtree.linear.weight"
    assert (first[name] - load_file(f"{trained_solver}/model.safetensors")[name]).abs().max() > 1e-3


def test_compute_metrics_counts_only_rows_that_have_an_answer():
    answers, golds = np.array([15, 1 / 3, 4, np.nan, 2, np.nan]), np.array([15, 0.33333, 5, 6, np.nan, np.nan])
    assert chalkwork.compute_metrics(SimpleNamespace(predictions=(answers, golds))) == {"answer_accuracy": 0.5}


def test_the_metric_loads_offline_and_counts_a_declined_problem_as_wrong(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluate.config, "HF_EVALUATE_OFFLINE", True)
    metric = evaluate.load(chalkwork.ANSWER_ACCURACY, cache_dir=str(tmp_path))
    found = metric.compute(predictions=[None, 15, 0.33333, 0.33], references=[2, 15, 1 / 3, 1 / 3])
    assert found == {"answer_accuracy": 0.5}
