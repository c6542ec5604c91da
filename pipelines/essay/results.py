"""A graded essay as the plain JSON that callers get."""

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from chalkwork.modeling.essay.configuration import EssayOrganizationConfig
from chalkwork.pipelines.essay.feedback import Functions, give_feedback
from chalkwork.tokenization.essay.labels import paragraph_function
from chalkwork.tokenization.essay.segmentation import Segments


class Probabilities(NamedTuple):
    """Each label's probability, by its name. A task that the model does not train has empty dicts."""

    sentences: Functions
    paragraphs: list[dict[str, float]]
    grade: dict[str, float]

    @classmethod
    def of(cls, tables: dict[str, Any], sizes: Sequence[int], config: EssayOrganizationConfig) -> "Probabilities":
        """From one essay's rows of the model's padded outputs, by field. `sizes` counts each paragraph's sentences."""

        def named(field: str, names: list[str], count: int) -> list[dict[str, float]]:
            return [dict(zip(names, row, strict=False)) for row in tables.get(field, [[]] * count)[:count]]

        sentences = iter(named("sentence_logits", config.sentence_functions, sum(sizes)))
        return cls(
            [list(islice(sentences, size)) for size in sizes],
            named("paragraph_logits", config.paragraph_functions, len(sizes)),
            dict(zip(config.grades, tables.get("grade_logits", []), strict=False)),
        )

    def by_rules(self) -> list[str | None]:
        """Each paragraph's function from its sentences' labels: the paper's SFI+Rules."""
        labels: list[list[Any]] = [[likeliest(sentence) for sentence in paragraph] for paragraph in self.sentences]
        return [None if None in own else paragraph_function(own) for own in labels]


class Graded(NamedTuple):
    """An essay's parts and what the model makes of them, or a `refusal`: a code and a sentence."""

    segments: Segments
    probabilities: Probabilities | None = None
    refusal: tuple[str, str] | None = None


def likeliest(probabilities: Any) -> str | None:
    return max(probabilities, key=probabilities.get, default=None)


def _verdict(probabilities: Any, otherwise: str | None = None) -> dict[str, Any]:
    label = likeliest(probabilities)
    return {"label": label or otherwise, "score": probabilities.get(label)}


def describe(graded: Graded, text: str) -> dict[str, Any]:
    segments, found = graded.segments, graded.probabilities
    grade, (code, reason) = _verdict(found.grade if found else {}), graded.refusal or (None, None)
    if found and not found.grade:
        code, reason = "no_grade", "This model was trained without grades."
    paragraphs = [
        {
            "start": spans[0][0],
            "end": spans[-1][1],
            **_verdict(paragraph, ruled),
            "sentences": [
                {"text": text[start:end], "start": start, "end": end, **_verdict(sentence)}
                for (start, end), sentence in zip(spans, sentences, strict=True)
            ],
        }
        for spans, sentences, paragraph, ruled in (
            zip(segments.paragraphs, found.sentences, found.paragraphs, found.by_rules(), strict=True) if found else ()
        )
    ]
    return {
        "grade": grade["label"],
        "score": grade["score"],
        "grade_scores": dict(found.grade) if found and found.grade else None,
        "title": segments.title and " ".join(text[slice(*segments.title)].split()),
        "paragraphs": paragraphs,
        "feedback": give_feedback(found.sentences, segments.language) if found else [],
        "reason": reason,
        "reason_code": code,
    }
