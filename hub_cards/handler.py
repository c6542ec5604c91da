"""The handler for Hugging Face Inference Endpoints. It needs nothing but the repository that it lies in."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from transformers import pipeline


class Limits(NamedTuple):
    """The most inputs in a request, the most characters in each, and the parameters, with each one's highest value."""

    inputs: int
    characters: int
    parameters: dict[str, float | None]


LIMITS = {
    "mwp-solve": Limits(
        1_000, 4_000, {"min_score": 1, "distractors": 20, "beam_size": 16, "attempt": None, "key": None}
    ),
    "essay-organization": Limits(64, 100_000, {}),
    "fill-mask": Limits(64, 4_000, {"top_k": 20}),
    "text-classification": Limits(64, 4_000, {"top_k": 100}),
    "token-classification": Limits(64, 4_000, {}),
}
MAX_CHARACTERS = 500_000
MAX_MASKS = 10
_BERT_TASKS = {
    "BertForPreTraining": "fill-mask",
    "BertForMaskedLM": "fill-mask",
    "BertForSequenceClassification": "text-classification",
    "BertForTokenClassification": "token-classification",
}


def bert_task(architectures: Sequence[str] | None) -> Any:
    """The name of the stock pipeline for a BERT's head, or `None`."""
    return next((_BERT_TASKS[name] for name in architectures or () if name in _BERT_TASKS), None)


class EndpointHandler:
    """Answers `{"inputs": one or a list, "parameters": {...}}`. A bad request raises `ValueError`: an HTTP 400."""

    def __init__(self, path: str = ".") -> None:
        config = json.loads(Path(path, "config.json").read_text(encoding="utf-8"))
        self.is_custom = "custom_pipelines" in config
        self.task: Any = (
            next(iter(config["custom_pipelines"])) if self.is_custom else bert_task(config.get("architectures"))
        )
        self.limits = LIMITS[self.task]
        self.pipeline: Any = pipeline(self.task, model=str(Path(path).resolve()), trust_remote_code=self.is_custom)

    def __call__(self, data: dict[str, Any]) -> Any:
        if not isinstance(data, dict) or "inputs" not in data:
            raise ValueError('Expected a JSON object like {"inputs": "...", "parameters": {}}.')
        inputs, parameters = data["inputs"], data.get("parameters") or {}
        items = inputs if isinstance(inputs, list) else [inputs]
        self._check_inputs(items)
        self._check_parameters(parameters)
        try:
            results = self.pipeline(items, **parameters) if self.is_custom else self._each(items, parameters)
        except TypeError as error:
            raise ValueError(str(error)) from None
        return results if isinstance(inputs, list) else results[0]

    def _each(self, texts: list[str], parameters: dict[str, Any]) -> list[Any]:
        # Stock pipelines unwrap a list of one, and some return NumPy numbers.
        return json.loads(json.dumps([self.pipeline(text, **parameters) for text in texts], default=float))

    def _check_inputs(self, items: list[Any]) -> None:
        if len(items) > self.limits.inputs:
            raise ValueError(f"The request has {len(items):,} inputs, and the limit is {self.limits.inputs:,}.")
        texts: list[Any] = [one.get("text") if self.is_custom and isinstance(one, dict) else one for one in items]
        if not all(isinstance(text, str) for text in texts):
            raise ValueError("Expected each input as a string" + self.is_custom * ", or an object with `text`" + ".")
        for size, limit, what in [
            (max(map(len, texts), default=0), self.limits.characters, "An input"),
            (sum(map(len, texts)), MAX_CHARACTERS, "The request"),
        ]:
            if size > limit:
                raise ValueError(f"{what} has {size:,} characters, and the limit is {limit:,}.")
        for text in () if self.is_custom else texts:
            ids, most = self.pipeline.tokenizer(text)["input_ids"], self.pipeline.model.config.max_position_embeddings
            if len(ids) > most:
                raise ValueError(f"An input has {len(ids):,} tokens, and the limit is {most}.")
            if self.task == "fill-mask" and not 1 <= ids.count(self.pipeline.tokenizer.mask_token_id) <= MAX_MASKS:
                raise ValueError(f"Expected {self.pipeline.tokenizer.mask_token} 1 to {MAX_MASKS} times in each input.")

    def _check_parameters(self, parameters: Any) -> None:
        allowed = self.limits.parameters
        if not isinstance(parameters, dict) or not parameters.keys() <= allowed.keys():
            raise ValueError(f"Expected parameters among [{', '.join(allowed)}], found {parameters!r:.80}.")
        for name, value in parameters.items():
            kinds, least = ((int, float), 0) if name == "min_score" else ((int,), name != "distractors")
            if (most := allowed[name]) and (type(value) not in kinds or not least <= value <= most):
                raise ValueError(f"Expected {name} from {least:d} to {most}, found {value!r:.80}.")
