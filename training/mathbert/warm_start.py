"""The model that pretraining starts from: a new one, or any BERT carried into a new vocabulary."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import BertConfig, PreTrainedTokenizerBase

from chalkwork.modeling.mathbert.modeling import MathBertForPreTraining
from chalkwork.training.mathbert.loading import MLM_HEAD, load_bert, load_tokenizer
from chalkwork.training.mathbert.recipes import PretrainingRecipe

FORMAT_VERSION = 1


def _old_pieces(old: PreTrainedTokenizerBase, new: PreTrainedTokenizerBase) -> Iterator[list[int]]:
    """For each new token, in id order, the old ids that spell it."""
    known = old.get_vocab()
    for token in new.convert_ids_to_tokens(list(range(len(new)))):
        if token in known:
            yield [known[token]]
        else:
            yield old.encode(token.removeprefix("##"), add_special_tokens=False) or [old.unk_token_id]


def carry_embeddings(table: Tensor, old: PreTrainedTokenizerBase, new: PreTrainedTokenizerBase) -> Tensor:
    """A row for each new token: its old row, or else the mean of its old pieces with a little noise.

    The noise parts tokens that the old vocabulary could not tell apart, such as `=` and `≠`.
    """
    known = old.get_vocab()
    rows = []
    for token, pieces in zip(new.convert_ids_to_tokens(list(range(len(new)))), _old_pieces(old, new), strict=True):
        mean = table[pieces].mean(0)
        rows.append(mean if token in known else mean + 0.1 * mean.std() * torch.randn_like(mean))
    return torch.stack(rows)


@torch.no_grad()
def starting_model(
    recipe: PretrainingRecipe, tokenizer: PreTrainedTokenizerBase, counts: np.ndarray
) -> MathBertForPreTraining:
    """`counts` holds how often each token occurs in the corpus; a new output bias starts as its logarithm."""
    settings: dict[str, Any] = {
        "vocab_size": len(tokenizer),
        "pad_token_id": tokenizer.pad_token_id,
        "format_version": FORMAT_VERSION,
        "hidden_dropout_prob": recipe.dropout,
        "attention_probs_dropout_prob": recipe.dropout,
    }
    bias = torch.tensor(np.log((counts + 1) / (counts + 1).sum()), dtype=torch.float32)
    if recipe.base is None:
        settings |= {"num_hidden_layers": recipe.layers, "num_attention_heads": recipe.heads}
        settings |= {"hidden_size": recipe.width, "intermediate_size": 4 * recipe.width}
        model = MathBertForPreTraining(BertConfig(**settings))
        model.cls.predictions.bias.copy_(bias)
        return model

    base, missing = load_bert(recipe.base)
    config, old = deepcopy(base.config), load_tokenizer(recipe.base)
    config.update(settings)
    if max(recipe.lengths) > config.max_position_embeddings:
        most = config.max_position_embeddings
        raise ValueError(
            f"{recipe.base} has {most} positions, but the recipe has passages of {max(recipe.lengths)} tokens. "
            f"Shorten them with --set 'lengths={{\"{most}\": 1}}'."
        )
    if recipe.next_sentence and config.type_vocab_size < 2:
        raise ValueError(f"{recipe.base} has one token type, and sentence pairs need two. Pass --no-nsp.")
    weights = base.state_dict()
    table = carry_embeddings(base.bert.embeddings.word_embeddings.weight, old, tokenizer)
    weights["bert.embeddings.word_embeddings.weight"] = table
    if MLM_HEAD in missing:
        weights[MLM_HEAD] = torch.eye(config.hidden_size)
    else:
        # A trained head has learned word frequencies together with its bias, so that bias is the one to keep.
        decoder = base.get_output_embeddings()
        bias = torch.stack([decoder.bias[pieces].mean() for pieces in _old_pieces(old, tokenizer)])
        if not config.tie_word_embeddings:
            table = carry_embeddings(decoder.weight, old, tokenizer)
    weights["cls.predictions.decoder.weight"] = table
    weights["cls.predictions.bias"] = weights["cls.predictions.decoder.bias"] = bias
    model = MathBertForPreTraining(config)
    model.load_state_dict(weights)
    return model
