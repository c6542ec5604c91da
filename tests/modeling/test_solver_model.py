import json
import math
import shutil
from fractions import Fraction

import pytest
import torch
from transformers import AutoModel, AutoProcessor

from chalkwork import MathBertForMWP, MathBertForMWPConfig

ENCODERS = ["gru", "bert", "roberta"]
ALL_HEADS = {"teacher": True, "role_weight": 0.5, "answerable_weight": 1.0}
PROBLEM = "Ana buys 6 bags of 4 cards and then loses 5. How many cards remain?"


def as_batch(processor, rows):
    return processor([row["question"] for row in rows], [row["equation"] for row in rows], return_tensors="pt")


@pytest.mark.parametrize("encoder", ENCODERS)
def test_a_saved_solver_loads_alone_and_computes_the_same(tiny_solver, story_rows, tmp_path, encoder):
    model, processor = tiny_solver(encoder, **ALL_HEADS)
    model.teacher.stage.fill_(2)
    model.encoder.features.weight.data.normal_()
    model.save_pretrained(tmp_path)
    processor.save_pretrained(tmp_path)
    loaded, rows = AutoModel.from_pretrained(tmp_path), story_rows(5)
    assert type(loaded) is MathBertForMWP and loaded.teacher.stage == 2
    torch.testing.assert_close(loaded.state_dict(), model.state_dict(), atol=0, rtol=0)
    again = loaded(**as_batch(AutoProcessor.from_pretrained(tmp_path), rows))
    torch.testing.assert_close(dict(again), dict(model(**as_batch(processor, rows))))


@pytest.mark.parametrize("encoder", ["bert", "roberta"])
def test_from_encoder_computes_as_the_encoder_did_and_forgets_its_folder(tiny_encoders, tiny_solver, tmp_path, encoder):
    shutil.copytree(tiny_encoders[encoder], tmp_path / "encoder")
    MathBertForMWP.from_encoder(str(tmp_path / "encoder"), hidden_size=16, feature_count=64).save_pretrained(tmp_path)
    shutil.rmtree(tmp_path / "encoder")
    assert str(tmp_path) not in (tmp_path / "config.json").read_text()
    model, stock = MathBertForMWP.from_pretrained(tmp_path), AutoModel.from_pretrained(tiny_encoders[encoder])
    batch = tiny_solver(encoder)[1](PROBLEM, return_tensors="pt")
    states = model.encoder(batch["input_ids"], batch["attention_mask"], batch["feature_ids"])[0]
    torch.testing.assert_close(states, model.encoder.projection(stock(batch["input_ids"])[0]))


@pytest.mark.parametrize("how", ["from_pretrained", "attach_teacher"])
def test_a_new_teacher_is_initialised_and_leaves_the_rest_alone(trained_solver, how):
    trained = MathBertForMWP.from_pretrained(trained_solver).state_dict()
    model = MathBertForMWP.from_pretrained(trained_solver, teacher=how == "from_pretrained")
    if how == "attach_teacher":
        model.attach_teacher()
    assert model.config.teacher and model.teacher.stage == 1
    for name, weight in model.teacher.named_parameters():
        assert weight.requires_grad
        assert 0 < weight.abs().max() <= (5 if name == "operators.weight" else 16**-0.5), name
        assert weight.numel() == 1 or weight.std() > 0.03, name
    model.remove_teacher()
    torch.testing.assert_close(model.state_dict(), trained, atol=0, rtol=0)


@pytest.mark.parametrize("seed", range(3))
def test_new_constants_keep_old_answers_and_survive_saving(trained_solver, story_rows, tmp_path, seed):
    torch.manual_seed(seed)
    model, processor = MathBertForMWP.from_pretrained(trained_solver), AutoProcessor.from_pretrained(trained_solver)
    batch = as_batch(processor, story_rows(10, seed=1))
    before = model(**batch)
    torch.testing.assert_close(before.answers, before.gold_answers)
    for part in (model, processor):
        part.add_constants([60, "0.5", Fraction(1, 2), 3.14, "100", 100.0])
        part.save_pretrained(tmp_path)
    model, processor = MathBertForMWP.from_pretrained(tmp_path), AutoProcessor.from_pretrained(tmp_path)
    assert model.config.constants == processor.constants == ["1", "100", "60", "1/2", "157/50"]
    torch.testing.assert_close(model(**batch).answers, before.answers)
    assert model(**processor(PROBLEM, "6 * 60", return_tensors="pt")).gold_answers.tolist() == [360]
    assert model.decoder.constants.weight.requires_grad


def test_a_constant_that_only_the_processor_has_is_refused(tiny_solver):
    model, processor = tiny_solver()
    processor.add_constants([60])
    with pytest.raises(ValueError, match="add_constants"):
        model(**processor(PROBLEM, "6 * 60", return_tensors="pt"))


@pytest.mark.parametrize("encoder", ENCODERS)
@pytest.mark.parametrize("bf16", [False, True])
def test_every_weight_gets_a_finite_gradient(tiny_solver, encoder, bf16):
    model, processor = tiny_solver(encoder, **ALL_HEADS)
    model.train().teacher.stage.fill_(2)
    batch = processor([PROBLEM, "Who has 3 pens?"], ["6 * 4 - 5", "none"], return_tensors="pt")
    with torch.autocast("cpu", torch.bfloat16, enabled=bf16):
        loss = model(**batch).loss
    loss.backward()
    for name, weight in model.named_parameters():
        assert weight.grad is not None and weight.grad.isfinite().all(), name


@pytest.mark.parametrize("weight", [0.0, 2.0])
def test_a_batch_with_no_equation_trains_only_answerability(tiny_solver, weight):
    model, processor = tiny_solver(**ALL_HEADS | {"answerable_weight": weight})
    batch = processor(["Who has 3 pens?"], ["none"], return_tensors="pt")
    assert math.isnan(model(**batch).gold_answers.item())
    loss = model.train()(**batch).loss
    loss.backward()
    del batch["labels"], batch["quantity_values"]
    logit = model.search(**batch).answerable_logits
    assert loss.item() == pytest.approx(weight and -weight * math.log(1 - logit.sigmoid().item()), abs=1e-5)


@pytest.mark.parametrize(
    ("setting", "message"),
    [({"teacher_reads": "z"}, "found 'z'"), ({"negatives_from": "all"}, "found 'all'"), ({"format_version": 99}, "99")],
)
def test_a_saved_config_with_a_bad_setting_is_refused(tmp_path, setting, message):
    (tmp_path / "config.json").write_text(json.dumps(MathBertForMWPConfig().to_dict() | setting))
    with pytest.raises(ValueError, match=message):
        MathBertForMWP.from_pretrained(tmp_path)
