"""What both pipelines share: one item or many, in chunks, with checked options."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sized
from contextlib import contextmanager
from itertools import islice
from typing import Any, ClassVar

import torch
from transformers import Pipeline

from chalkwork.modeling.frozen import freeze, stamp_of
from chalkwork.modeling.precision import use_bf16


class StreamingPipeline(Pipeline):
    """One item gives a dict; a list or a data set's column gives a list; a generator gives a generator.

    Attributes:
        name, item_name: the task and what it reads, for messages.
        chunk_size: items that are worked on together. It bounds a stream's memory.
        item_fields: what an item that is a dict may hold beside its `text`.
        model_options, result_options: the options of the model's pass and of the result, each with its range or `None`.
    """

    name: ClassVar[str]
    item_name: ClassVar[str]
    chunk_size: ClassVar[int]
    item_fields: ClassVar[tuple[str, ...]] = ()
    model_options: ClassVar[dict[str, tuple[float, float] | None]]
    result_options: ClassVar[dict[str, tuple[float, float] | None]] = {}

    _load_processor: Any = True
    _load_tokenizer: Any = False
    _load_image_processor: Any = False
    _load_video_processor: Any = False
    _load_feature_extractor: Any = False
    _frozen: tuple[Any, Any] = None, None
    processor: Any

    def _sanitize_parameters(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any], dict[str, Any]]:
        options = {name: value for name, value in options.items() if value is not None}
        known = self.model_options | self.result_options
        for name, value in options.items():
            if name not in known:
                raise TypeError(f"{self.name} has no option {name!r}.")
            if limits := known[name]:
                if isinstance(value, bool) or not isinstance(value, int | type(limits[0])):
                    raise TypeError(f"Expected {name} to be a number, found {value!r}.")
                if not limits[0] <= value <= limits[1]:
                    raise ValueError(f"Expected {name} from {limits[0]:g} to {limits[1]:g}, found {value}.")
        for_model = {name: options.pop(name) for name in self.model_options if name in options}
        return {}, for_model, options

    def __call__(self, inputs: Any, **options: Any) -> Any:  # type: ignore[override]
        _, for_model, for_result = self._sanitize_parameters(**options)
        for_model, for_result = self._forward_params | for_model, self._postprocess_params | for_result
        if isinstance(inputs, str | Mapping):
            return next(self._stream([inputs], for_model, for_result))
        is_many = isinstance(inputs, Iterable) or hasattr(inputs, "__getitem__")
        if isinstance(inputs, bytes | bytearray) or not is_many:
            raise TypeError(f"Expected {self.item_name} or several, found {type(inputs).__name__}.")
        results = self._stream(inputs, for_model, for_result)
        return list(results) if isinstance(inputs, Sized) else results

    def _stream(
        self, inputs: Iterable[Any], for_model: dict[str, Any], for_result: dict[str, Any]
    ) -> Iterator[dict[str, Any]]:
        items = map(self._as_item, inputs)
        while chunk := list(islice(items, self.chunk_size)):
            texts = list(dict.fromkeys(item["text"] for item in chunk))
            outputs = dict(zip(texts, self.outputs(texts, **for_model), strict=True))
            for item in chunk:
                yield self.postprocess(outputs[item["text"]], **for_result | item)

    def outputs(self, texts: list[str], **for_model: Any) -> list[Any]:
        """What the model makes of each text, before it is put into words."""
        with self.device_placement():
            return self._forward(self.preprocess(texts), **for_model)  # type: ignore[return-value]

    def _as_item(self, item: Any) -> dict[str, Any]:
        if isinstance(item, str):
            return {"text": item}
        if not isinstance(item, Mapping) or not isinstance(item.get("text"), str):
            raise TypeError(f"Expected a string, or a dict with a string under 'text', found {item!r:.80}.")
        return {name: item[name] for name in ("text", *self.item_fields) if item.get(name) is not None}

    @contextmanager
    def _running(self, precision: str) -> Iterator[Any]:
        """The model to run in this block. On a CPU it is a frozen twin, which is kept until the model changes."""
        model, in_bf16 = self.model, use_bf16(precision, self.device)
        if self.device.type == "cpu":
            (known, twin), stamp = self._frozen, (in_bf16, stamp_of(model))
            model = twin if stamp == known else freeze(model, torch.bfloat16 if in_bf16 else model.dtype)
            self._frozen = stamp, model
        with torch.autocast(self.device.type, torch.bfloat16, enabled=in_bf16):
            yield model

    def __getstate__(self) -> dict[str, Any]:
        # `Dataset.map` pickles its function, and laid-out matrices cannot be pickled.
        return {name: value for name, value in vars(self).items() if name != "_frozen"}

    def save_pretrained(self, save_directory: str | os.PathLike, **kwargs: Any) -> None:
        """Save the model and its processor. The base class would drop the processor and ask for remote code."""
        self.model.save_pretrained(save_directory, **kwargs)
        self.processor.save_pretrained(save_directory)
