"""What the solver and the essay grader share: checks of their configs, and their use of a pretrained encoder."""

from collections.abc import Sequence
from typing import Any, Self

import torch
from torch import Tensor, nn
from transformers import AutoModel, PreTrainedConfig, PreTrainedModel

from chalkwork.modeling.unpadded import TokenLayout, encode_unpadded

_REMOTE_FIELDS = ("auto_map", "custom_pipelines")


def require_format(version: int, newest: int) -> None:
    if version > newest:
        raise ValueError(f"This model has format {version}, and this chalkwork reads up to {newest}. Upgrade it.")


def without_remote_code(fields: dict[str, Any]) -> dict[str, Any]:
    """A config's extra fields. In the installed package, those that point to an export's own code are dropped.

    `pipeline` would otherwise ask to run that code, and a copy saved later would point to files that it lacks.
    """
    is_installed = __name__.startswith("chalkwork.")
    return {name: value for name, value in fields.items() if not is_installed or name not in _REMOTE_FIELDS}


def require_choice(name: str, value: Any, choices: Sequence[str]) -> None:
    if value not in choices:
        raise ValueError(f"Expected {name} to be {' or '.join(map(repr, choices))}, found {value!r}.")


class FeatureEmbedding(nn.Embedding):
    """Added to word embeddings. It starts at zero, so that a pretrained encoder starts undisturbed."""

    def reset_parameters(self) -> None:
        nn.init.zeros_(self.weight)


class PretrainedEncoder(nn.Module):
    """Any BERT-like model, with an embedding for each of `feature_count` kinds of token, and a projection."""

    def __init__(self, config: PreTrainedConfig | None, feature_count: int, size: int) -> None:
        super().__init__()
        self.bert = AutoModel.from_config(config)
        # Nothing reads the pooled output, and several processes would wait for its gradient.
        if hasattr(self.bert, "pooler"):
            self.bert.pooler = None
        self.features = FeatureEmbedding(feature_count, self.words.embedding_dim) if feature_count else None
        self.projection = nn.Linear(self.bert.config.hidden_size, size)

    @property
    def words(self) -> nn.Embedding:
        return self.bert.get_input_embeddings()

    def flat_states(self, input_ids: Tensor, attention_mask: Tensor, feature_ids: Tensor) -> tuple[Tensor, Tensor]:
        """The last hidden states as one list, before the projection, and each position's place in it."""
        if self.bert.config.model_type == "bert":
            layout = TokenLayout.of(attention_mask)
            added = None if self.features is None else self.features(layout.flatten(feature_ids))
            return encode_unpadded(self.bert, layout, input_ids, added=added), layout.place
        embedded = self.words(input_ids)
        if self.features is not None:
            embedded = embedded + self.features(feature_ids)
        states = self.bert(inputs_embeds=embedded, attention_mask=attention_mask)[0]
        return states.flatten(0, 1), torch.arange(input_ids.numel(), device=states.device).view_as(input_ids)


class EncoderModel(PreTrainedModel):
    """A model whose `encoder` is recurrent, or a `PretrainedEncoder`."""

    encoder: Any
    accepts_loss_kwargs = False
    _supports_sdpa = True

    def _init_weights(self, module: nn.Module) -> None:
        if hasattr(module, "reset_parameters"):
            module.reset_parameters()  # type: ignore[operator]

    @classmethod
    def from_encoder(
        cls, name_or_path: str | PreTrainedModel, encoder_dropout: float | None = None, **config: Any
    ) -> Self:
        """An untrained model on a pretrained BERT-like encoder: a folder, a Hub id or a loaded model."""
        bert: Any = name_or_path
        if not isinstance(bert, PreTrainedModel):
            bert = AutoModel.from_pretrained(bert, dtype=torch.float32)
        bert.config.name_or_path = ""
        if encoder_dropout is not None:
            bert.config.update({name: encoder_dropout for name in vars(bert.config) if "dropout" in name})
        model = cls(cls.config_class(encoder_config=bert.config, **config))  # type: ignore[misc,call-arg]
        weights = {name: weight for name, weight in bert.state_dict().items() if not name.startswith("pooler.")}
        model.encoder.bert.load_state_dict(weights)
        return model

    def get_input_embeddings(self) -> nn.Embedding:
        return self.encoder.words
