"""The model that pretraining starts from: a new one, or any BERT carried into a new vocabulary."""

import numpy as np
import torch
from torch import Tensor
from transformers import AutoConfig, AutoTokenizer, BertConfig, BertForPreTraining, PreTrainedTokenizerBase

from chalkwork.modeling.mathbert.modeling import MathBertForPreTraining
from chalkwork.training.mathbert.recipes import PretrainingRecipe


def carry_embeddings(table: Tensor, old: PreTrainedTokenizerBase, new: PreTrainedTokenizerBase) -> Tensor:
    """A row for each new token: its old row, or else the mean of its old pieces with a little noise.

    The noise parts tokens that the old vocabulary could not tell apart, such as `=` and `≠`.
    """
    known = old.get_vocab()
    rows = []
    for token in new.convert_ids_to_tokens(list(range(len(new)))):
        if token in known:
            rows.append(table[known[token]])
        else:
            mean = table[old.encode(token.removeprefix("##"), add_special_tokens=False) or [old.unk_token_id]].mean(0)
            rows.append(mean + 0.1 * mean.std() * torch.randn_like(mean))
    return torch.stack(rows)


@torch.no_grad()
def starting_model(
    recipe: PretrainingRecipe, tokenizer: PreTrainedTokenizerBase, counts: np.ndarray
) -> MathBertForPreTraining:
    """`counts` holds how often each token occurs in the corpus; a new output bias starts as its logarithm."""
    settings = {
        "vocab_size": len(tokenizer),
        "pad_token_id": tokenizer.pad_token_id,
        "hidden_dropout_prob": recipe.dropout,
        "attention_probs_dropout_prob": recipe.dropout,
    }
    bias = torch.tensor(np.log((counts + 1) / (counts + 1).sum()), dtype=torch.float32)
    if recipe.base is None:
        sizes = {"num_hidden_layers": recipe.layers, "num_attention_heads": recipe.heads, "hidden_size": recipe.width}
        model = MathBertForPreTraining(BertConfig(**sizes, intermediate_size=4 * recipe.width, **settings))
        model.cls.predictions.bias.copy_(bias)
        return model

    config = AutoConfig.from_pretrained(recipe.base, **settings)
    if config.model_type != "bert":
        raise ValueError(f"Expected a BERT to start from, but {recipe.base} is a {config.model_type} model.")
    base, report = BertForPreTraining.from_pretrained(recipe.base, dtype=torch.float32, output_loading_info=True)
    old = AutoTokenizer.from_pretrained(recipe.base)
    weights = base.state_dict()
    has_head = "cls.predictions.transform.dense.weight" not in report["missing_keys"]
    if not has_head:
        weights["cls.predictions.transform.dense.weight"] = torch.eye(config.hidden_size)
    if not has_head or old.get_vocab() != tokenizer.get_vocab():
        table = carry_embeddings(base.get_input_embeddings().weight, old, tokenizer)
        weights["bert.embeddings.word_embeddings.weight"] = weights["cls.predictions.decoder.weight"] = table
        weights["cls.predictions.bias"] = weights["cls.predictions.decoder.bias"] = bias
    model = MathBertForPreTraining(config)
    model.load_state_dict(weights)
    return model
