"""Loads any stock BERT and its tokenizer, from a folder or the Hub."""

from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoTokenizer, PreTrainedTokenizerBase

from chalkwork.modeling.mathbert.modeling import MathBertForPreTraining

MLM_HEAD = "cls.predictions.transform.dense.weight"
NSP_HEAD = "cls.seq_relationship.weight"


def load_bert(name: str) -> tuple[MathBertForPreTraining, set[str]]:
    """The model in fp32, and the names of the weights that it was saved without, such as `MLM_HEAD`."""
    if Path(name).is_dir() and not (Path(name) / "config.json").is_file():
        raise FileNotFoundError(f"The folder {name} holds no model: it has no config.json.")
    kind = AutoConfig.from_pretrained(name).model_type
    if kind != "bert":
        raise ValueError(f"Expected a BERT, but {name} is a {kind} model.")
    loaded: Any = MathBertForPreTraining.from_pretrained(name, dtype=torch.float32, output_loading_info=True)
    model, report = loaded
    return model, set(report["missing_keys"])


def load_tokenizer(name: str) -> PreTrainedTokenizerBase:
    """A tokenizer that has BERT's special tokens, at any ids."""
    try:
        tokenizer = AutoTokenizer.from_pretrained(name)
    except (OSError, ValueError) as error:
        raise ValueError(
            f"No tokenizer loads from {name}. Give a folder that train-tokenizer wrote, or a BERT's folder or Hub id."
        ) from error
    if missing := [role for role in ("cls", "sep", "mask", "pad", "unk") if not getattr(tokenizer, f"{role}_token")]:
        raise ValueError(f"Expected a BERT tokenizer, but {name} has no {' or '.join(missing)} token.")
    # A model's folder without tokenizer files loads as the special tokens alone.
    if len(tokenizer) <= len(tokenizer.all_special_ids):
        raise ValueError(f"{name} holds no vocabulary. Save the model's tokenizer in it.")
    return tokenizer
