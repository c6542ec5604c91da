"""The settings that solvers and essay graders share."""

import math
import re
from dataclasses import dataclass, field, replace
from typing import Any, Self

from chalkwork.training.schedule import Schedule

SHIPPED = "shipped"
EVALUATIONS = 5


@dataclass(frozen=True, kw_only=True)
class EncoderRecipe(Schedule):
    """How a model on a text encoder is trained. The optimiser's fields are `Schedule`'s.

    Attributes:
        base: what to start from: a trained model, a BERT-like encoder, or `"shipped"` for the shipped model of the
            data's language.
        config: fields of the model's config. Sizes, symbols and limits apply only to a new model.
        epochs: passes over the data. If set, it decides `steps`, and `save_steps` is at most a fifth of them.
        encoder_learning_rate: for a pretrained encoder; `learning_rate` serves the rest.
        encoder_layers, encoder_tokens: cut a new model's pretrained encoder to its first layers, and its vocabulary to
            the data's language.
        encoder_dropout: for a new model's pretrained encoder; `None` keeps its own.
        freeze_words: keep pretrained word embeddings, so that unseen words stay near seen ones.
        repeats: how many times an epoch to read a file, by its name up to the first dot; once by default.
        dev_share: the share of the data held out as dev, where no dev data is given.
    """

    base: str
    config: dict[str, Any] = field(default_factory=dict)
    steps: int = 1
    epochs: float | None = None
    encoder_learning_rate: float = 2e-4
    encoder_layers: int | None = None
    encoder_tokens: int | None = None
    encoder_dropout: float | None = 0.0
    freeze_words: bool = True
    repeats: dict[str, float] = field(default_factory=dict)
    dev_share: float = 0.1

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require("dev_share", 0 <= self.dev_share < 1, "from 0 to under 1")
        for name in ("epochs", "encoder_layers", "encoder_tokens"):
            self.require(name, getattr(self, name) is None or getattr(self, name) > 0, "above 0")
        self.require("repeats", all(count > 0 for count in self.repeats.values()), "above 0")

    def rate_of(self, weight_name: str) -> float:
        return self.encoder_learning_rate if weight_name.startswith("encoder.bert") else self.learning_rate

    def repeats_of(self, file_name: str) -> float:
        return self.repeats.get(re.split("[.@]", file_name)[0], 1.0)

    def for_epochs_of(self, examples: float) -> Self:
        """The recipe with `steps` decided, for this many examples an epoch."""
        if not self.epochs:
            return self
        steps = math.ceil(self.epochs * examples / self.batch_size)
        return replace(self, steps=steps, save_steps=min(self.save_steps, math.ceil(steps / EVALUATIONS)))

    def config_for(self, config_class: type, fixed: tuple[str, ...] = ()) -> dict[str, Any]:
        """`config`, checked against the class's fields, less those that are `fixed`."""
        if unknown := set(self.config) - set(vars(config_class())):
            raise ValueError(f"The model's config has no field {', '.join(sorted(unknown))}.")
        return {name: value for name, value in self.config.items() if name not in fixed}
