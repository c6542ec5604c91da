import time

import pytest

from chalkwork.hub_cards.push import push

PROBLEM = "Mia had 24 pens and gave 9 away. How many pens are left?"
DOWNLOAD = f"""
from transformers import pipeline
print(pipeline("mwp-solve", model="teacher/pens", trust_remote_code=True)({PROBLEM!r})["answer"])
"""
STOCK_PUSHES = f"""
import json, sys, chalkwork
from transformers import AutoModel, AutoProcessor, Trainer, TrainingArguments, pipeline
from chalkwork.hub_cards.export import export
from pathlib import Path

solver, grader = sys.argv[1:]
for part in (AutoModel, AutoProcessor):
    part.from_pretrained(grader).push_to_hub("teacher/by-hand")
model, processor = AutoModel.from_pretrained(solver), AutoProcessor.from_pretrained(solver)
arguments = TrainingArguments("by-trainer", max_steps=1, learning_rate=1e-6, push_to_hub=True, use_cpu=True)
rows = [dict(processor({PROBLEM!r}, "24 - 9"))]
trainer = Trainer(model, arguments, chalkwork.DataCollatorForMWP(processor), rows, processing_class=processor)
trainer.train()
trainer.push_to_hub()
export("teacher/by-trainer", Path("exported"))
print(json.dumps([
    pipeline("essay-organization", model="teacher/by-hand")("Too short.")["reason_code"],
    pipeline("mwp-solve", model="teacher/by-trainer")({PROBLEM!r})["answer"],
]))
"""


def test_one_private_commit_that_a_stranger_can_run(hub, trained_solver, run_script):
    upload = push(trained_solver, "pens")
    repository = hub.repositories["teacher/pens"]
    assert (repository.private, repository.commits) == (True, 1) and upload.url.endswith(repository.sha)
    assert {name: len(data) for name, data in repository.files.items()} == upload.files
    assert b'model = "teacher/pens"' in repository.files["README.md"]
    assert not any(b"hf_teacher" in data for data in repository.files.values())
    assert run_script(DOWNLOAD) == 15


def test_a_dry_run_needs_no_token_and_sends_nothing(hub, trained_solver, monkeypatch):
    monkeypatch.delenv("HF_TOKEN")
    upload = push(trained_solver, "teacher/pens", dry_run=True)
    assert upload.url is None and "model.safetensors" in upload.files and hub.requests == []


def test_a_public_repository_takes_nothing_by_default_and_loses_only_stale_weights(hub, trained_solver):
    push(trained_solver, "teacher/pens", public=True)
    repository = hub.repositories["teacher/pens"]
    repository.files |= {"model.safetensors.index.json": b"{}", "notes.md": b"mine"}
    with pytest.raises(ValueError, match="already public"):
        push(trained_solver, "teacher/pens")
    assert (repository.private, repository.commits) == (False, 1)
    push(trained_solver, "teacher/pens", public=True)
    assert "notes.md" in repository.files and "model.safetensors.index.json" not in repository.files


@pytest.mark.parametrize(
    ("token", "repo", "hang_up_on", "cause"),
    [
        ("", "teacher/pens", None, "Found no Hugging Face token"),
        ("hf_expired", "teacher/pens", None, "does not accept your token"),
        ("hf_teacher", "other/pens", None, "may not write to other/pens"),
        ("hf_teacher", "teacher/pens", "/create", "connection to http://127.0.0.1"),
        ("hf_teacher", "teacher/pens", "/blobs/", "connection to http://127.0.0.1"),
    ],
)
def test_a_failure_has_a_one_line_cause(hub, trained_solver, monkeypatch, token, repo, hang_up_on, cause):
    monkeypatch.setenv("HF_TOKEN", token)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    hub.hang_up_on = hang_up_on
    with pytest.raises(OSError, match=cause) as caught:
        push(trained_solver, repo)
    assert "\n" not in str(caught.value) and not any(one.commits for one in hub.repositories.values())


def test_push_to_hub_and_the_trainer_leave_repositories_that_load(
    hub, trained_solver, trained_grader, run_script, tmp_path
):
    assert run_script(STOCK_PUSHES, trained_solver, trained_grader, with_chalkwork=True) == ["too_short", 15]
    assert b"generated_from_trainer" in hub.repositories["teacher/by-trainer"].files["README.md"]
    assert "are not recorded" in (tmp_path / "exported/README.md").read_text()
