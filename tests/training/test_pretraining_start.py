from dataclasses import replace

import numpy as np
import pytest
import torch
from transformers import BertConfig, BertForMaskedLM, BertModel, BertTokenizer, GPT2Config

from chalkwork.training.mathbert.loading import load_tokenizer
from chalkwork.training.mathbert.recipes import RECIPES
from chalkwork.training.mathbert.warm_start import starting_model

SPECIAL = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"]
OLD, NEW = (
    BertTokenizer(vocab={token: index for index, token in enumerate(tokens)})
    for tokens in ([*SPECIAL, "poly", "##gon", "line"], ["line", "polygon", *SPECIAL])
)
COUNTS = np.array([8, 5, 0, 0, 0, 0, 0])


def save_base(folder, kind, **settings):
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
    model = kind(BertConfig(vocab_size=len(OLD), **sizes, **settings))
    for weight in model.parameters():
        torch.nn.init.normal_(weight)
    model.save_pretrained(folder)
    OLD.save_pretrained(folder)
    return model.eval(), replace(RECIPES["mini"], base=str(folder))


def test_an_encoder_is_carried_into_the_new_vocabulary(tmp_path):
    base, recipe = save_base(tmp_path, BertModel)
    model = starting_model(recipe, NEW, COUNTS)
    old, new = base.get_input_embeddings().weight, model.get_input_embeddings().weight
    assert torch.equal(new[[0, 2, 6]], old[[7, 0, 4]])
    assert torch.cosine_similarity(new[1], old[5:7].mean(0), 0) > 0.98
    assert model.get_output_embeddings().weight is new
    assert model.config.pad_token_id == 2
    assert torch.equal(model.cls.predictions.transform.dense.weight, torch.eye(32))
    assert model.cls.predictions.bias.exp()[:3].tolist() == pytest.approx([0.45, 0.3, 0.05])
    torch.testing.assert_close(model.bert.encoder.state_dict(), base.encoder.state_dict())


@pytest.mark.parametrize("tied", [True, False])
def test_a_masked_lm_keeps_its_predictions_for_the_words_it_knew(tmp_path, tied):
    base, recipe = save_base(tmp_path, BertForMaskedLM, tie_word_embeddings=tied)
    model = starting_model(recipe, NEW, COUNTS).eval()
    expected = base(**OLD("line [MASK]", return_tensors="pt")).logits[0, 2]
    found = model(**NEW("line [MASK]", return_tensors="pt"), labels=torch.tensor([[-100, -100, 0, -100]]))
    torch.testing.assert_close(found.masked_logits[0, [0, 2, 3]], expected[[7, 0, 1]], atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize(
    ("settings", "message"),
    [({"max_position_embeddings": 128}, "has 128 positions"), ({"type_vocab_size": 1}, "one token type")],
)
def test_a_base_that_cannot_take_the_examples_is_refused(tmp_path, settings, message):
    _, recipe = save_base(tmp_path, BertModel, **settings)
    with pytest.raises(ValueError, match=message):
        starting_model(recipe, NEW, COUNTS)


def test_folders_that_hold_no_bert_are_refused(tmp_path):
    recipe = replace(RECIPES["mini"], base=str(tmp_path))
    with pytest.raises(FileNotFoundError, match="holds no model"):
        starting_model(recipe, NEW, COUNTS)
    with pytest.raises(ValueError, match="No tokenizer loads"):
        load_tokenizer(str(tmp_path))
    GPT2Config().save_pretrained(tmp_path)
    with pytest.raises(ValueError, match="is a gpt2 model"):
        starting_model(recipe, NEW, COUNTS)
    BertConfig().save_pretrained(tmp_path)
    with pytest.raises(ValueError, match="holds no vocabulary"):
        load_tokenizer(str(tmp_path))
