"""The `essay-organization` pipeline."""

import math
from collections.abc import Sequence
from typing import Any

import torch

from chalkwork.modeling.essay.modeling import EssayOrganizationModel
from chalkwork.modeling.precision import use_bf16
from chalkwork.pipelines.essay.results import Graded, Probabilities, describe
from chalkwork.pipelines.streaming import StreamingPipeline
from chalkwork.tokenization.essay.processing import MAX_CHARACTERS, MAX_SENTENCES, EssayProcessor
from chalkwork.tokenization.essay.segmentation import Segments, segment
from chalkwork.tokenization.language import LANGUAGE_NAMES

BATCH_SIZE = 16
FEWEST_SENTENCES = 3
# Of different words, or of different characters in Chinese.
FEWEST_WORDS = 20
_UNREAD = Segments(None, [], None)


class EssayPipeline(StreamingPipeline):
    """Labels the sentences and paragraphs of raw essays, grades their organization and says what is missing.

    >>> grade = pipeline("essay-organization")
    >>> [fault["code"] for fault in grade(essay)["feedback"]]
    ['no_conclusion']

    An item is a string, or a dict with `text`. These options go to a call or to `pipeline`:

    Args:
        precision: `"auto"` takes bf16 for a BERT-like encoder, where the device has it; or `"bf16"`, or `"fp32"`.
        batch_size: essays in one pass of the model. In bf16 the default is 1, since rounding would follow the batch.
    """

    name, item_name, chunk_size = "essay-organization", "an essay", 64
    model_options = {"batch_size": (1, math.inf), "precision": None}  # noqa: RUF012
    model: EssayOrganizationModel
    processor: EssayProcessor

    def preprocess(self, texts: Sequence[str]) -> list[tuple[str, Graded]]:  # type: ignore[override]
        return [(text, self._screen(text)) for text in texts]

    def _screen(self, text: str) -> Graded:
        if len(text) > MAX_CHARACTERS:
            message = f"The essay has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}."
            return Graded(_UNREAD, refusal=("too_long", message))
        if not any(map(str.isalpha, text)):
            return Graded(_UNREAD, refusal=("empty", "The text has no words."))
        segments, language = segment(text), self.processor.language
        count = sum(map(len, segments.paragraphs))
        body = text[segments.paragraphs[0][0][0] : segments.paragraphs[-1][-1][1]] if count else ""
        words = set(filter(str.isalpha, body)) if segments.language == "zh" else set(body.lower().split())
        if language and segments.language != language:
            refusal = "wrong_language", f"This model reads essays in {LANGUAGE_NAMES[language]} only."
        elif count < FEWEST_SENTENCES or len(words) < FEWEST_WORDS:
            needs = f"{FEWEST_SENTENCES} sentences and {FEWEST_WORDS} different words"
            refusal = "too_short", f"An essay needs at least {needs}, and this has {count} and {len(words)}."
        elif count > MAX_SENTENCES:
            refusal = "too_long", f"The essay has {count:,} sentences, and the limit is {MAX_SENTENCES:,}."
        else:
            return Graded(segments)
        return Graded(segments, refusal=refusal)

    def _forward(self, essays: list[tuple[str, Graded]], **options: Any) -> list[Graded]:  # type: ignore[override]
        accepted = [graded.segments.texts(text) for text, graded in essays if not graded.refusal]
        found = iter(self.probabilities(accepted, **options))
        return [graded if graded.refusal else graded._replace(probabilities=next(found)) for _, graded in essays]

    @torch.no_grad()
    def probabilities(
        self, essays: Sequence[tuple[str | None, list[list[str]]]], batch_size: int = 0, precision: str = "auto"
    ) -> list[Probabilities]:
        """For `(title, paragraphs)` pairs that are already cut into sentences."""
        config, found = self.model.config, []
        precision = "fp32" if precision == "auto" and config.encoder_config is None else precision
        size = batch_size or self._batch_size or (1 if use_bf16(precision, self.device) else BATCH_SIZE)
        with self._running(precision) as model:
            for start in range(0, len(essays), size):
                rows = self.processor.encode(essays[start : start + size])
                output = model(**self.ensure_tensor_on_device(**self.processor.pad(rows)))
                tables = {field: logits.softmax(-1).tolist() for field, logits in output.items()}
                for number, row in enumerate(rows):
                    own = {field: table[number] for field, table in tables.items()}
                    found.append(Probabilities.of(own, row["paragraph_lengths"], config))
        return found

    def postprocess(self, graded: Graded, text: str) -> dict[str, Any]:  # type: ignore[override]
        return describe(graded, text)
