from dataclasses import replace

import pytest
from torch import nn

from chalkwork.training.mathbert.recipes import RECIPES
from chalkwork.training.runs import claimed, finish, last_checkpoint
from chalkwork.training.schedule import Schedule
from chalkwork.training.settings import customize

SCHEDULE = Schedule(steps=10, batch_size=12, learning_rate=0.1)


def write_checkpoint(out, step, state="{}"):
    folder = out / "work" / f"checkpoint-{step}"
    folder.mkdir(parents=True)
    if state is not None:
        (folder / "trainer_state.json").write_text(state)
    return str(folder)


def test_customize_applies_given_values_and_then_assignments():
    assignments = ["steps=1e3", "learning-rate = 1", "base=my/bert", 'lengths={"64": 1}', "next_sentence=false"]
    found = customize(RECIPES["mini"], [*assignments, "micro_batch_size=null"], steps=5, seed=3, precision=None)
    changes = {"steps": 1000, "learning_rate": 1.0, "base": "my/bert", "lengths": {64: 1.0}, "next_sentence": False}
    assert found == replace(RECIPES["mini"], **changes, micro_batch_size=None, seed=3)
    assert (type(found.steps), type(found.learning_rate)) == (int, float)


@pytest.mark.parametrize(
    ("assignment", "message"),
    [
        ("steps", "like learning_rate=1e-4, found 'steps'"),
        ("stepz=3", "no field 'stepz'. Its fields are name, steps, batch_size"),
        ("steps=many", "steps to be int"),
        ("steps=1.5", "steps to be int"),
        ("steps=true", "steps to be int"),
        ("learning_rate=NaN", "learning_rate to be float"),
        ("next_sentence=no", "next_sentence to be bool"),
        ('lengths={"long": 1}', r"lengths to be dict\[int, float\]"),
        ("steps=0", "steps above 0, found 0"),
        ("warmup_steps=-1", "warmup_steps of 0 or more"),
        ("micro_batch_size=0", "micro_batch_size above 0"),
        ("decay_share=2", "decay_share of at most 1"),
        ("seed=-1", "seed from 0"),
        ("precision=fp16", "found 'fp16'"),
        ("optimizer=lion", "found 'lion'"),
        ("mask_rate=15", "mask_rate between 0 and 1"),
        ("word_weight=0", "word_weight above 0"),
        ("dropout=1", "dropout of at least 0 and below 1"),
        ("heads=5", "width that the 5 heads divide"),
        ("lengths={}", "lengths from 8 to 512"),
        ('lengths={"1024": 1}', "lengths from 8 to 512"),
        ('lengths={"64": 0}', "odds above 0"),
        ('level_repeats={"school": -1}', "level_repeats of 0 or more"),
    ],
)
def test_a_bad_setting_is_named(assignment, message):
    with pytest.raises(ValueError, match=message):
        customize(RECIPES["mini"], [assignment])


def test_the_rate_rises_holds_and_falls():
    schedule = replace(SCHEDULE, warmup_steps=3, decay_share=0.4)
    assert [schedule.rate_factor(step) for step in range(11)] == [0.25, 0.5, 0.75, 1, 1, 1, 1, 0.75, 0.5, 0.25, 0]


def test_muon_takes_only_hidden_matrices_and_vectors_do_not_decay():
    model = nn.Sequential(nn.Embedding(40, 32), nn.Linear(32, 64), nn.Linear(64, 2, bias=False))
    optimizer, _ = replace(SCHEDULE, optimizer="muon").optimizers(model)
    found = {
        tuple(weight.shape): (group["muon"], group["weight_decay"])
        for group in optimizer.param_groups
        for weight in group["params"]
    }
    assert found == {(40, 32): (False, 0.01), (64, 32): (True, 0.01), (64,): (False, 0), (2, 64): (False, 0.01)}


def test_micro_batches_add_up_to_the_batch(tmp_path, monkeypatch):
    arguments = replace(SCHEDULE, micro_batch_size=5).arguments(tmp_path)
    assert (arguments.per_device_train_batch_size, arguments.gradient_accumulation_steps) == (4, 3)
    monkeypatch.setenv("WORLD_SIZE", "5")
    with pytest.raises(ValueError, match="12 does not divide among 5"):
        SCHEDULE.arguments(tmp_path)


def claim_folder(out, settings):
    with claimed(out, settings):
        pass


def test_a_folder_serves_one_run(tmp_path):
    claim_folder(tmp_path, {"steps": 1})
    claim_folder(tmp_path, {"steps": 1})
    with pytest.raises(FileExistsError, match=r"other settings \(steps\)"):
        claim_folder(tmp_path, {"steps": 2})
    finish(tmp_path)
    with pytest.raises(FileExistsError, match="finished"):
        claim_folder(tmp_path, {"steps": 1})
    for taken in (tmp_path.parent, tmp_path / "run.json"):
        with pytest.raises(FileExistsError, match="other work"):
            claim_folder(taken, {})


def test_a_failure_frees_the_folder_unless_there_is_a_checkpoint(tmp_path):
    out = tmp_path / "out"
    with pytest.raises(KeyError), claimed(out, {"steps": 1}):
        raise KeyError
    assert not out.exists()
    with pytest.raises(KeyError), claimed(out, {"steps": 2}, {"corpus": "a"}):
        kept = write_checkpoint(out, 1)
        raise KeyError
    with pytest.raises(FileExistsError, match="corpus changed"), claimed(out, {"steps": 2}, {"corpus": "b"}):
        pass
    assert last_checkpoint(out) == kept


def test_a_half_written_checkpoint_is_passed_over(tmp_path):
    assert last_checkpoint(tmp_path) is None
    folders = [write_checkpoint(tmp_path, *row) for row in [(9, "{}"), (10, "{}"), (11, '{"cut'), (12, None)]]
    assert last_checkpoint(tmp_path) == folders[1]
