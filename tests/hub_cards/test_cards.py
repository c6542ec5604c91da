import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
from huggingface_hub import ModelCard

from chalkwork.checkpoints import NAMES, checkpoint
from chalkwork.hub_cards.cards import make_card, write_card
from chalkwork.training.essay.recipes import RECIPES
from chalkwork.training.essay.train import train_grader
from chalkwork.training.provenance import PRIVATE, credit


@pytest.mark.parametrize("name", NAMES)
def test_a_shipped_card_is_what_its_template_record_and_model_give(name):
    folder = Path(checkpoint(name))
    saved, made = ModelCard.load(folder / "README.md"), make_card(folder, name, name)
    assert saved.text == made.text and saved.data.eval_results == made.data.eval_results != []
    for one, other in zip(saved.data.widget, made.data.widget, strict=True):
        if isinstance(one["output"], list):
            other["output"] = [item | {"score": pytest.approx(item["score"], abs=0.002)} for item in other["output"]]
        assert one == other
    exec(re.search("```python(.*?)```", saved.text, re.DOTALL)[1], {})


def test_fine_tuning_passes_on_its_bases_terms_and_names_no_private_file(tmp_path, essay_rows, monkeypatch):
    data = tmp_path / "class-7b.jsonl"
    data.write_text("".join(json.dumps(row) + "\n" for row in essay_rows(12)))
    results = train_grader(
        [str(data)], out := tmp_path / "mine", replace(RECIPES["fine-tune"], epochs=1), test=[str(data)]
    )
    write_card(out)
    card = ModelCard.load(out / "README.md")
    assert (card.data.language, card.data.license) == ("en", "cc-by-nc-sa-4.0")
    assert card.data.base_model == "sentence-transformers/all-MiniLM-L6-v2"
    assert "Non-commercial" in card.text and "`essay-en`" in card.text
    assert "class-7b" not in str(card) + (out / "training.json").read_text()
    tested = {one.metric_name: one.metric_value for one in card.data.eval_results if one.dataset_split == "test"}
    assert tested["sentence accuracy"] == round(results["sentences"]["accuracy"], 4)
    monkeypatch.chdir(tmp_path)
    exec(re.search("```python(.*?)```", card.text, re.DOTALL)[1], {})


@pytest.mark.parametrize(
    ("source", "name"),
    [
        ("data/math23k/Math_23K.json.gz@dev", "Math23K"),
        ("more/math23k-en.jsonl.gz", "Math23K in English"),
        ("more/paramawps.jsonl.gz", "ParaMAWPS"),
        ("gsm8k", "GSM8K"),
        ("training/solver/sets/two-step.jsonl", "model-written problems"),
        ("home/gsm8k/school/stories.jsonl", PRIVATE["name"]),
    ],
)
def test_credit(source, name):
    assert credit(source)["name"] == name
