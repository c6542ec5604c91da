import json
from dataclasses import replace

import pytest
import torch
from datasets import Dataset
from safetensors.torch import load_file
from transformers import AutoProcessor, Trainer, TrainingArguments, pipeline

from chalkwork import DataCollatorForEssays, EssayOrganizationModel, GammaCallback
from chalkwork.training.essay.essays import Essay
from chalkwork.training.essay.evaluation import measure
from chalkwork.training.essay.recipes import RECIPES
from chalkwork.training.essay.train import cross_validate, train_grader

SMALL = {"hidden_size": 8, "embedding_size": 8, "filters": [4, 4]}


@pytest.fixture
def data(tmp_path, essay_rows):
    (tmp_path / "class.jsonl").write_text("".join(json.dumps(row) + "\n" for row in essay_rows(12)))
    return [str(tmp_path / "class.jsonl")]


@pytest.fixture
def recipe(tiny_encoders):
    def make(name="lstm", **changes):
        small = {"config": RECIPES[name].config | SMALL, "vectors": tiny_encoders["bert"], "epochs": None, "steps": 2}
        return replace(RECIPES[name], batch_size=4, **small | changes)

    return make


@pytest.mark.parametrize("with_callback", [False, True])
def test_the_stock_trainer_fine_tunes_on_mixed_labels(trained_grader, essay_rows, tmp_path, with_callback):
    model, processor = (
        EssayOrganizationModel.from_pretrained(trained_grader),
        AutoProcessor.from_pretrained(trained_grader),
    )
    essays = essay_rows(4)
    essays[0]["grade"], essays[1]["sentence_labels"], essays[2]["grade"] = None, None, "Bad"
    data = Dataset.from_list(essays).map(lambda row: processor(row["paragraphs"], row["sentence_labels"], row["grade"]))
    trainer = Trainer(
        model,
        TrainingArguments(tmp_path, num_train_epochs=3, learning_rate=3e-3, use_cpu=True),
        train_dataset=data,
        eval_dataset=data,
        processing_class=processor,
        data_collator=DataCollatorForEssays(processor),
        callbacks=[GammaCallback()] * with_callback,
    )
    before = trainer.evaluate()["eval_loss"]
    trainer.train()
    assert (model.joint_loss.gamma.item() != pytest.approx(0.1)) == with_callback
    model.joint_loss.gamma.fill_(0.1)
    assert trainer.evaluate()["eval_loss"] < before
    trainer.save_model(tmp_path / "tuned")
    assert pipeline("essay-organization", model=str(tmp_path / "tuned")).processor.language == "en"


def test_recipe_paper_starts_from_a_word2vec_file(data, recipe, tmp_path):
    (tmp_path / "vectors.txt").write_text("3 3\nParks 9 9 9\nparks 1 2 2\nzebra 4 4 4\n")
    frozen = recipe("paper", vectors=str(tmp_path / "vectors.txt"), freeze_words=True)
    train_grader(data, tmp_path / "out", frozen)
    grader = pipeline("essay-organization", model=str(tmp_path / "out"))
    vector = grader.model.get_input_embeddings().weight[grader.processor.tokenizer.get_vocab()["parks"]]
    assert (vector / vector[0]).tolist() == pytest.approx([1, 2, 2])
    assert grader.model.config.sentence_functions == ["Introduction", "Thesis", "Main Idea", "Evidence", "Conclusion"]
    (tmp_path / "vectors.txt").write_text("parks are green\n")
    with pytest.raises(ValueError, match="txt: line 1"):
        train_grader(data, tmp_path / "other", frozen)


def test_a_bert_encoder_and_then_fine_tuning(data, recipe, tiny_encoders, tmp_path):
    train_grader(data, tmp_path / "new", recipe("bert", base=tiny_encoders["bert"]))
    results = train_grader(
        data, tmp_path / "tuned", recipe("fine-tune", base=str(tmp_path / "new"), config={}), test=data
    )
    assert results["essays"] == 12 and results == json.loads((tmp_path / "tuned/results.json").read_text())


def test_an_unknown_grade_is_named_before_training(recipe, essay_rows, tmp_path):
    (tmp_path / "a.jsonl").write_text(json.dumps(essay_rows(1)[0] | {"grade": "B+"}))
    with pytest.raises(ValueError, match=r"a.jsonl, line 1: Expected a grade among Bad, Medium, Great.*'B\+'"):
        train_grader([str(tmp_path / "a.jsonl")], tmp_path / "out", recipe())
    assert not (tmp_path / "out").exists()


def test_a_resumed_run_ends_as_an_unbroken_one(data, recipe, tmp_path, monkeypatch):
    chosen, stops = recipe(steps=6, save_steps=2, dev_share=0), [3]
    train_grader(data, tmp_path / "unbroken", chosen)

    def stop_once(self, args, state, *rest, **kwargs):
        if state.global_step in stops:
            raise KeyboardInterrupt(stops.pop())

    monkeypatch.setattr(GammaCallback, "on_step_begin", stop_once)
    with pytest.raises(KeyboardInterrupt):
        train_grader(data, tmp_path / "broken", chosen)
    train_grader(data, tmp_path / "broken", chosen)
    weights = [load_file(tmp_path / name / "model.safetensors") for name in ("broken", "unbroken")]
    torch.testing.assert_close(*weights, atol=0, rtol=0)
    assert weights[0]["joint_loss.gamma"].item() != pytest.approx(0.1)


def test_folds_score_every_essay_once(data, recipe, tmp_path):
    report = cross_validate(data, tmp_path / "out", recipe(dev_share=0.2), 3)
    assert [fold["essays"] for fold in report["folds"]] == [4, 4, 4]
    scores = [fold["sentences"]["accuracy"] for fold in report["folds"]]
    assert report["mean"]["sentences"]["accuracy"] == pytest.approx(sum(scores) / 3)


def test_the_measures(trained_grader, essay_rows):
    essays = [Essay("", None, row["paragraphs"], row["sentence_labels"], row["grade"]) for row in essay_rows(6)]
    grader = pipeline("essay-organization", model=trained_grader)
    right = measure(grader, essays)
    assert right["sentences"]["macro_f1"] == right["paragraphs_by_rules"]["accuracy"] == right["grade"]["kappa"] == 1
    assert right["altered"]["reversed"]["count"] == 4
    assert right["feedback"]["no_conclusion"] == {"given": 2, "due": 2, "both": 2}
    one_off = measure(grader, [replace(essays[0], grade="Great"), *essays[1:]], altered=False)["grade"]
    assert (one_off["mae"], one_off["mse"], one_off["kappa"]) == pytest.approx((2 / 6, 4 / 6, 0.5))
