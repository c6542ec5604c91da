import json
import random
import re
import shutil
from dataclasses import replace

import pytest
import torch
import transformers
from safetensors.torch import load_file
from transformers import AutoTokenizer, BertForPreTraining, BertModel, BertTokenizer, pipeline

from chalkwork.tokenization.wordpiece import train_wordpiece
from chalkwork.training.mathbert.pretrain import pretrain
from chalkwork.training.mathbert.recipes import RECIPES
from chalkwork.training.progress import ProgressLines

SENTENCES = ["A triangle has three sides.", "The slope of a line is constant.", "Two is an even prime."]
SMALL = {"base": None, "layers": 1, "width": 32, "heads": 2, "batch_size": 8, "precision": "fp32"}
TINY = replace(
    RECIPES["mini"], **SMALL, lengths={24: 1.0}, steps=6, micro_batch_size=4, warmup_steps=1, save_steps=2, dropout=0.1
)
LONGER = {
    "steps": 300,
    "save_steps": 300,
    "micro_batch_size": 8,
    "learning_rate": 5e-3,
    "dropout": 0,
    "mask_rate": 0.25,
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home, rng = tmp_path_factory.mktemp("pretraining"), random.Random(0)
    (home / "books").mkdir()
    for name in ("book.md", "dev.md"):
        sections = (f"# Part\n{' '.join(rng.choices(SENTENCES, k=20))}" for _ in range(3))
        (home / "books" / name).write_text("\n".join(sections))
    train_wordpiece(SENTENCES).save_pretrained(home / "tokenizer")
    return home


def train(home, out, recipe=TINY):
    pretrain([str(home / "books")], str(home / "tokenizer"), out, recipe, dev=[str(home / "books" / "dev.md")])
    return load_file(out / "model.safetensors")


@pytest.fixture(scope="module")
def trained(home):
    train(home, home / "model", replace(TINY, **LONGER))
    return home / "model"


def test_the_result_is_a_stock_bert_that_has_learned(trained):
    files = {"config.json", "training.json", "model.safetensors", "run.json", "tokenizer.json", "tokenizer_config.json"}
    assert {path.name for path in trained.iterdir()} == files
    assert json.loads((trained / "config.json").read_text())["architectures"] == ["BertForPreTraining"]
    for kind in (BertModel, BertForPreTraining):
        assert not kind.from_pretrained(trained, output_loading_info=True)[1]["missing_keys"]
    fill = pipeline("fill-mask", model=str(trained))
    # The word's frequency alone gives 0.05. Its rank varies, since the tokenizer's ids differ from run to run.
    assert fill("Two is an even prime. [SEP] A triangle has three [MASK].", targets="sides")[0]["score"] > 0.1
    assert torch.tensor(pipeline("feature-extraction", model=str(trained))("x≠1")).shape == (1, 5, 32)


@pytest.mark.parametrize(
    ("task", "targets"),
    [
        ("SequenceClassification", {"labels": [1]}),
        ("TokenClassification", {"labels": [[0, 1, 1, 0]]}),
        ("QuestionAnswering", {"start_positions": [1], "end_positions": [2]}),
    ],
)
def test_task_heads_take_a_training_step(trained, task, targets):
    torch.manual_seed(0)
    model = getattr(transformers, f"AutoModelFor{task}").from_pretrained(trained)
    batch = {**AutoTokenizer.from_pretrained(trained)(["even prime"]), **targets}
    batch = {name: torch.tensor(value) for name, value in batch.items()}
    before = model(**batch).loss
    before.backward()
    torch.optim.SGD(model.parameters(), lr=1e-3).step()
    assert model.bert.embeddings.word_embeddings.weight.grad.any()
    assert model(**batch).loss < before


def test_the_card_recipe_holds_the_cards_settings_and_runs(home, tmp_path, capsys):
    card = RECIPES["card"]
    assert (card.base, card.layers, card.width, card.heads, card.lengths) == (None, 12, 768, 12, {512: 1})
    assert (card.steps, card.batch_size, card.learning_rate, card.weight_decay) == (600_000, 128, 5e-5, 0.01)
    assert (card.mask_rate, card.word_weight, card.whole_words, card.next_sentence) == (0.15, 1, False, True)
    factors = [card.rate_factor(step) for step in (5_000, 10_000, 305_000, 600_000)]
    assert factors == pytest.approx([0.5, 1, 0.5, 0], abs=1e-3)
    groups = card.optimizers(torch.nn.Linear(64, 64))[0].param_groups
    assert {(group["betas"], group["muon"]) for group in groups} == {((0.9, 0.999), False)}

    train(home, tmp_path, replace(card, **SMALL | {"batch_size": 2, "precision": "bf16"}, steps=3, save_steps=3))
    printed = capsys.readouterr()
    assert printed.out == ""
    assert re.search(
        r"step 3/3  loss \d\.\d{3}  rate 1\.5e-08  0:00:00 left\nstep 3/3  dev loss \d\.\d{3}\n", printed.err
    )


@pytest.mark.parametrize("stop", [3, 5])
def test_an_interrupted_run_ends_with_the_same_weights(home, tmp_path, monkeypatch, capsys, stop):
    def interrupt(self, args, state, control, **_):
        if state.global_step == stop:
            raise KeyboardInterrupt

    home = shutil.copytree(home, tmp_path / "home")
    unbroken = train(home, tmp_path / "unbroken")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(ProgressLines, "on_step_end", interrupt)
        train(home, tmp_path / "broken")
    (home / "books" / "new.txt").write_text("More text.")
    with pytest.raises(FileExistsError, match="The corpus changed"):
        train(home, tmp_path / "broken")
    (home / "books" / "new.txt").unlink()
    torch.testing.assert_close(train(home, tmp_path / "broken"), unbroken, atol=0, rtol=0)
    assert f"step {stop - 1}/6  resuming" in capsys.readouterr().err


def test_a_refused_run_leaves_its_folder_free(home, trained, tmp_path):
    out = tmp_path / "out"
    with pytest.raises(ValueError, match=r"corpus is too small: it gives \d+ passages, and one batch takes 800"):
        train(home, out, replace(TINY, batch_size=800))
    with pytest.raises(FileNotFoundError, match="holds no model"):
        train(home, out, replace(TINY, base=str(home)))
    assert not out.exists()
    train(home, out, replace(TINY, base=str(trained), steps=1, next_sentence=False, whole_words=True))


def test_padding_may_have_any_id(home, tmp_path):
    tokens = ["triangle", "slope", "prime", ".", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "[PAD]"]
    BertTokenizer(vocab={token: index for index, token in enumerate(tokens)}).save_pretrained(tmp_path / "tokenizer")
    shutil.copytree(home / "books", tmp_path / "books")
    weights = train(tmp_path, tmp_path / "out", replace(TINY, steps=2, min_word_share=0))
    assert all(weight.isfinite().all() for weight in weights.values())
    assert json.loads((tmp_path / "out" / "config.json").read_text())["pad_token_id"] == 8
