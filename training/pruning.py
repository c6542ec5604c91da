"""Cuts a multilingual encoder down to its first layers and one language's vocabulary."""

import json
import re
from collections.abc import Sequence
from typing import Any

from tokenizers import Tokenizer
from torch import nn
from transformers import AutoConfig, AutoModel, AutoTokenizer, PreTrainedTokenizerBase, PreTrainedTokenizerFast

_MARKS = re.compile("^(?:▁|##)(?=.)")


def load_encoder(
    name_or_path: str, texts: Sequence[str], layers: int | None = None, vocab_size: int | None = None
) -> tuple[Any, PreTrainedTokenizerBase]:
    """A BERT-like model and its tokenizer, with at most these many layers and about this many tokens."""
    config, tokenizer = AutoConfig.from_pretrained(name_or_path), AutoTokenizer.from_pretrained(name_or_path)
    if layers is not None and layers < config.num_hidden_layers:
        config.num_hidden_layers = layers
    encoder = AutoModel.from_pretrained(name_or_path, config=config, dtype="float32")
    if vocab_size is not None and vocab_size < len(tokenizer):
        kept = choose_tokens(tokenizer, texts, vocab_size)
        table = encoder.get_input_embeddings()
        encoder.set_input_embeddings(nn.Embedding.from_pretrained(table.weight.detach()[kept], freeze=False))
        encoder.config.vocab_size = len(kept)
        if table.padding_idx is not None:
            encoder.config.pad_token_id = kept.index(table.padding_idx)
        tokenizer = keep_tokens(tokenizer, kept)
    return encoder, tokenizer


def choose_tokens(tokenizer: PreTrainedTokenizerBase, texts: Sequence[str], size: int) -> list[int]:
    """Ids, in order: all that `texts` use, so that they read as before, and then more up to `size` for unseen text.

    Single characters come first, so that little is unknown, then words spelled with the characters of `texts`.
    """
    used = {id for ids in tokenizer(list(texts), verbose=False)["input_ids"] for id in ids}
    used.update(tokenizer.all_special_ids)
    alphabet = set("".join(texts))
    is_chinese = any(map(_is_han, alphabet))

    def rank(spelling: str) -> int | None:
        if len(spelling) == 1:
            common = spelling.isascii() or spelling in alphabet or (is_chinese and _in_gb2312(spelling))
            return 0 if common else None
        return 1 if alphabet.issuperset(spelling) and (not is_chinese or all(map(_is_han, spelling))) else None

    ranks = ((rank(_MARKS.sub("", token)), id) for token, id in tokenizer.get_vocab().items() if id not in used)
    # Vocabularies list common tokens first.
    spare = [id for _, id in sorted(pair for pair in ranks if pair[0] is not None)]
    return sorted([*used, *spare[: max(0, size - len(used))]])


def _is_han(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff"


def _in_gb2312(character: str) -> bool:
    """Whether it is one of the 6,763 characters of everyday simplified Chinese."""
    return _is_han(character) and bool(character.encode("gb2312", errors="ignore"))


def keep_tokens(tokenizer: PreTrainedTokenizerBase, kept: list[int]) -> PreTrainedTokenizerFast:
    """The same tokenizer with only these ids, renumbered from 0."""
    state = json.loads(tokenizer.backend_tokenizer.to_str())
    model, new_id = state["model"], {old: new for new, old in enumerate(kept)}
    if model["type"] == "Unigram":
        model.update(vocab=[model["vocab"][id] for id in kept if id < len(model["vocab"])])
        model.update(unk_id=new_id[model["unk_id"]])
    elif model["type"] == "WordPiece":
        model.update(vocab={token: new_id[id] for token, id in model["vocab"].items() if id in new_id})
    else:
        raise ValueError(f"Expected a Unigram or WordPiece vocabulary to prune, found {model['type']}.")
    state["added_tokens"] = [one | {"id": new_id[one["id"]]} for one in state["added_tokens"] if one["id"] in new_id]
    for special in state["post_processor"]["special_tokens"].values():
        special["ids"] = [new_id[id] for id in special["ids"]]
    state.update(truncation=None, padding=None)
    return PreTrainedTokenizerFast(
        tokenizer_object=Tokenizer.from_str(json.dumps(state)),
        model_max_length=tokenizer.model_max_length,
        **tokenizer.special_tokens_map,
    )
