"""The `mwp-solve` pipeline."""

import math
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from itertools import islice
from typing import Any

import torch
from transformers import Pipeline

from chalkwork.modeling.mwp.modeling import MathBertForMWP
from chalkwork.modeling.precision import use_bf16
from chalkwork.pipelines.calculations import calculate
from chalkwork.pipelines.candidates import Solution, pool
from chalkwork.pipelines.distractors import MAX_DISTRACTORS
from chalkwork.pipelines.results import describe
from chalkwork.tokenization.processing_mwp import MWPProcessor, Reading

BATCH_SIZE = 64
# Problems are sorted by length, and repeats solved once, within this many items. It bounds a stream's memory.
CHUNK_SIZE = 4_096
MAX_BEAM_SIZE = 64
_SEARCH_OPTIONS = ["beam_size", "batch_size", "precision"]
_RANGES = {
    "min_score": (0, 1),
    "distractors": (0, MAX_DISTRACTORS),
    "beam_size": (1, MAX_BEAM_SIZE),
    "batch_size": (1, math.inf),
}


class MWPPipeline(Pipeline):
    """Solves word problems from raw text.

    >>> solve = pipeline("mwp-solve")
    >>> solve("Mia had 24 stickers and gave 9 to Leo. How many does she have left?")["steps"]
    ['24 - 9 = 15']

    An item is a string, or a dict of `text` and perhaps `attempt` and `key`. One item gives a dict; a list or a data
    set's column gives a list; a generator gives a generator. These options go to a call or to `pipeline`:

    Args:
        min_score: decline below this. 0 always takes the best candidate. The default is in the model's config.
        attempt, key: a pupil's answer and the teacher's, for items that have none of their own.
        distractors: how many wrong answers to make.
        beam_size: the default is in the model's config.
        batch_size: problems in one pass of the model.
        precision: `"auto"` takes bf16 where the device has it; or `"bf16"`, or `"fp32"`.
    """

    _load_processor: Any = True
    _load_tokenizer: Any = False
    _load_image_processor: Any = False
    _load_video_processor: Any = False
    _load_feature_extractor: Any = False
    model: MathBertForMWP
    processor: MWPProcessor

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        options = {name: value for name, value in options.items() if value is not None}
        for name, value in options.items():
            if name in _RANGES:
                if isinstance(value, bool) or not isinstance(value, int | float if name == "min_score" else int):
                    raise TypeError(f"Expected {name} to be a number, found {value!r}.")
                if not _RANGES[name][0] <= value <= _RANGES[name][1]:
                    raise ValueError(f"Expected {name} from {_RANGES[name][0]} to {_RANGES[name][1]}, found {value}.")
            elif name not in ("attempt", "key", "precision"):
                raise TypeError(f"mwp-solve has no option {name!r}.")
        search = {name: options.pop(name) for name in _SEARCH_OPTIONS if name in options}
        return {}, search, options

    def __call__(self, inputs: Any, **options: Any) -> Any:  # type: ignore[override]
        _, search, report = self._sanitize_parameters(**options)
        search, report = self._forward_params | search, self._postprocess_params | report
        if isinstance(inputs, str | Mapping):
            return next(self._stream([inputs], search, report))
        if isinstance(inputs, bytes | bytearray) or not (
            isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")
        ):
            raise TypeError(f"Expected a problem or several, found {type(inputs).__name__}.")
        results = self._stream(inputs, search, report)
        return list(results) if isinstance(inputs, Sized) else results

    def _stream(
        self, inputs: Iterable[Any], search: dict[str, Any], report: dict[str, Any]
    ) -> Iterator[dict[str, Any]]:
        items = map(_as_item, inputs)
        while chunk := list(islice(items, CHUNK_SIZE)):
            texts = list(dict.fromkeys(item["text"] for item in chunk))
            solutions = dict(zip(texts, self.solutions(texts, **search), strict=True))
            for item in chunk:
                yield self.postprocess(solutions[item["text"]], **report | item)

    def solutions(self, texts: Sequence[str], **search: Any) -> list[Solution]:
        """Each text's candidates and evidence, before any calibration or declining."""
        with self.device_placement():
            return self._forward(self.preprocess(texts), **search)

    def preprocess(self, texts: Sequence[str]) -> list[Reading]:  # type: ignore[override]
        return self.processor.read(texts)

    def _forward(  # type: ignore[override]
        self, readings: list[Reading], beam_size: int | None = None, batch_size: int = 0, precision: str = "auto"
    ) -> list[Solution]:
        calculated = [calculate(reading) for reading in readings]
        solutions = [one or Solution(reading, [], {}) for one, reading in zip(calculated, readings, strict=True)]
        waiting = [index for index, reading in enumerate(readings) if not (reading.refusal or calculated[index])]
        waiting.sort(key=lambda index: len(readings[index].inputs["input_ids"]))
        size = batch_size or self._batch_size or BATCH_SIZE
        with torch.autocast(self.device.type, torch.bfloat16, enabled=use_bf16(precision, self.device)):
            for batch in (waiting[start : start + size] for start in range(0, len(waiting), size)):
                inputs = self.processor.pad([readings[index].inputs for index in batch])
                found = self.model.search(**self.ensure_tensor_on_device(**inputs), beam_size=beam_size)
                lists = {name: tensor.tolist() for name, tensor in found.items()}
                logits = lists.get("answerable_logits", [math.inf] * len(batch))
                rows = zip(batch, lists["sequences"], lists["log_probs"], logits, strict=True)
                for index, sequences, log_probs, logit in rows:
                    beam = (
                        (self.processor.expression(ids, readings[index].quantities), log_prob)
                        for ids, log_prob in zip(sequences, log_probs, strict=True)
                        if log_prob > -math.inf
                    )
                    solutions[index] = pool(readings[index], beam, logit, self.model.config.preferences)
        return solutions

    def postprocess(  # type: ignore[override]
        self, solution: Solution, min_score: float | None = None, **item: Any
    ) -> dict[str, Any]:
        config = self.model.config
        return describe(solution, item, config.calibration, config.min_score if min_score is None else min_score)

    def save_pretrained(self, save_directory: str | os.PathLike, **kwargs: Any) -> None:
        """Save the model and its processor. The base class would drop the processor and ask for remote code."""
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)


def _as_item(item: Any) -> dict[str, Any]:
    if isinstance(item, str):
        return {"text": item}
    if not isinstance(item, Mapping) or not isinstance(item.get("text"), str):
        raise TypeError(f"Expected a string, or a dict with a string under 'text', found {item!r:.80}.")
    return {name: item[name] for name in ("text", "attempt", "key") if item.get(name) is not None}
