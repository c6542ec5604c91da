"""The `mwp-solve` pipeline."""

import math
from collections.abc import Sequence
from typing import Any

from chalkwork.modeling.mwp.modeling import MathBertForMWP
from chalkwork.pipelines.calculations import calculate
from chalkwork.pipelines.candidates import Solution, pool
from chalkwork.pipelines.distractors import MAX_DISTRACTORS
from chalkwork.pipelines.results import describe
from chalkwork.pipelines.streaming import StreamingPipeline
from chalkwork.tokenization.processing_mwp import MWPProcessor, Reading

BATCH_SIZE = 64
MAX_BEAM_SIZE = 64


class MWPPipeline(StreamingPipeline):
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

    # Problems are sorted by length, and repeats solved once, within a chunk.
    name, item_name, chunk_size = "mwp-solve", "a problem", 4_096
    item_fields = ("attempt", "key")
    model_options = {"beam_size": (1, MAX_BEAM_SIZE), "batch_size": (1, math.inf), "precision": None}  # noqa: RUF012
    result_options = {"min_score": (0.0, 1.0), "distractors": (0, MAX_DISTRACTORS), "attempt": None, "key": None}  # noqa: RUF012
    model: MathBertForMWP
    processor: MWPProcessor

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
        with self._running(precision) as model:
            for batch in (waiting[start : start + size] for start in range(0, len(waiting), size)):
                inputs = self.processor.pad([readings[index].inputs for index in batch])
                found = model.search(**self.ensure_tensor_on_device(**inputs), beam_size=beam_size)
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
