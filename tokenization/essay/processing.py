"""`EssayProcessor`: an essay's sentences and labels to the organization model's inputs."""

from collections.abc import Sequence
from itertools import chain, islice
from typing import Any

import numpy as np
import torch
from transformers import BatchFeature, PreTrainedTokenizerBase, ProcessorMixin

from chalkwork.tokenization.essay.features import content_words, sentence_features
from chalkwork.tokenization.essay.labels import GRADES, SENTENCE_FUNCTIONS, paragraph_function, paragraph_functions
from chalkwork.tokenization.essay.segmentation import segment, tidy

MAX_CHARACTERS = 100_000
MAX_SENTENCES = 5_000
UNLABELLED = -100
_PADDING = {
    **dict.fromkeys(
        ("input_ids", "title_ids", "sentence_lengths", "paragraph_lengths", "sentence_features", "margins"), 0
    ),
    **dict.fromkeys(("labels", "paragraph_labels", "grade_labels"), UNLABELLED),
}


class EssayProcessor(ProcessorMixin):
    """Wraps a stock tokenizer. The three label sets equal the model's.

    >>> processor([["Books teach us.", "So read."]], sentence_labels=[["Evidence", "Thesis"]])["paragraph_lengths"]
    [2]
    """

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        sentence_functions: Sequence[str] = SENTENCE_FUNCTIONS,
        grades: Sequence[str] = GRADES,
        language: str | None = None,
    ) -> None:
        super().__init__(tokenizer)
        self.sentence_functions, self.grades, self.language = list(sentence_functions), list(grades), language

    @property
    def paragraph_functions(self) -> list[str]:
        return paragraph_functions(self.sentence_functions)

    def __call__(
        self,
        paragraphs: str | Sequence[Sequence[str]],
        sentence_labels: Sequence[Any] | None = None,
        grade: str | int | None = None,
        title: str | None = None,
        return_tensors: str | None = None,
    ) -> BatchFeature:
        """The model's inputs for one essay: raw text, or a list of paragraphs, each a list of sentences.

        `sentence_labels` are nested like the paragraphs, or in one list; any may be `None`. `grade` is a name or its
        number from 0. `return_tensors="pt"` gives a batch of one. An essay past a limit raises `ValueError`.
        """
        if return_tensors not in (None, "pt"):
            raise ValueError(f"Expected return_tensors to be None or 'pt', found {return_tensors!r}.")
        if isinstance(paragraphs, str):
            _require_at_most(len(paragraphs), MAX_CHARACTERS, "characters")
            own_title, paragraphs = segment(paragraphs).texts(paragraphs)
            title = title or own_title
        row = self.encode([(title, paragraphs)])[0] | self.labels(paragraphs, sentence_labels, grade)
        return BatchFeature(self.pad([row]) if return_tensors else row)

    def encode(self, essays: Sequence[tuple[str | None, Sequence[Sequence[str]]]]) -> list[dict[str, Any]]:
        """Unlabelled rows for `(title, paragraphs)` pairs. A sentence that they share is tokenized once."""
        for _, paragraphs in essays:
            _check(paragraphs)
        tidied = [[[tidy(one, self.language) for one in paragraph] for paragraph in essay] for _, essay in essays]
        distinct = list(dict.fromkeys(one for essay in tidied for paragraph in essay for one in paragraph))
        options = {"add_special_tokens": False, "split_special_tokens": True, "verbose": False}
        encodings = dict(zip(distinct, self.tokenizer(distinct, **options).encodings, strict=True))
        rows = []
        for (title, _), paragraphs in zip(essays, tidied, strict=True):
            title, sentences = tidy(title or "", self.language), list(chain.from_iterable(paragraphs))
            # Where the tokenizer drops every character, one token still holds the sentence's place.
            ids = [encodings[one].ids or [self.tokenizer.unk_token_id or 0] for one in sentences]
            lengths = list(map(len, ids))
            marks = [self._in_title(one, encodings[one].offsets, title) for one in sentences] if title else []
            rows.append(
                {
                    "input_ids": list(chain.from_iterable(ids)),
                    "title_ids": list(chain.from_iterable(marks)) or [0] * sum(lengths),
                    "sentence_lengths": lengths,
                    "paragraph_lengths": list(map(len, paragraphs)),
                    "sentence_features": sentence_features(paragraphs, lengths, title, self.language),
                }
            )
        return rows

    def _in_title(self, sentence: str, offsets: list[tuple[int, int]], title: str) -> list[int]:
        """1 for each token that is a word of the title."""
        if self.language == "zh":
            return [int((word := sentence[start:end]).isalpha() and word in title) for start, end in offsets] or [0]
        words = content_words(title, self.language)
        return [int(bool(content_words(sentence[start:end], self.language) & words)) for start, end in offsets] or [0]

    def labels(self, paragraphs: Sequence[Sequence[str]], labels: Sequence[Any] | None, grade: Any) -> dict[str, Any]:
        """The ids of an essay's labels, with -100 for those that it lacks."""
        _check(paragraphs)
        sizes = list(map(len, paragraphs))
        flat: list[Any] = [None] * sum(sizes) if labels is None else list(labels)
        if flat and all(isinstance(part, list | tuple) for part in flat):
            if list(map(len, flat)) != sizes:
                raise ValueError(f"Expected labels for paragraphs of {sizes} sentences, found {list(map(len, flat))}.")
            flat = list(chain.from_iterable(flat))
        if len(flat) != sum(sizes):
            raise ValueError(f"Expected a label for each of {sum(sizes)} sentences, found {len(flat)}.")
        ids = [_id_of(label, self.sentence_functions, "sentence label") for label in flat]
        names, functions = (None if id == UNLABELLED else self.sentence_functions[id] for id in ids), []
        for size in sizes:
            own: list[Any] = list(islice(names, size))
            functions.append(None if None in own else paragraph_function(own))
        known = self.paragraph_functions
        return {
            "labels": ids,
            "paragraph_labels": [_id_of(function, known, "paragraph label") for function in functions],
            "grade_labels": _id_of(grade, self.grades, "grade"),
        }

    def pad(self, rows: Sequence[dict[str, Any]]) -> dict[str, torch.Tensor]:
        """The rows' model inputs as tensors, padded on the right. Other columns are left out."""
        batch = {}
        for name, filler in _PADDING.items():
            if name in rows[0]:
                dtype = np.float32 if name in ("sentence_features", "margins") else np.int64
                values = [torch.from_numpy(np.asarray(row[name], dtype)) for row in rows]
                is_list = values[0].ndim > 0
                batch[name] = torch.nn.utils.rnn.pad_sequence(values, True, filler) if is_list else torch.stack(values)
        return batch


def _check(paragraphs: Sequence[Sequence[str]]) -> None:
    for paragraph in paragraphs:
        if isinstance(paragraph, str) or not all(isinstance(sentence, str) for sentence in paragraph):
            raise TypeError(f"Expected each paragraph as a list of sentences, found {paragraph!r:.80}.")
    if not len(paragraphs) or not all(map(len, paragraphs)):
        raise ValueError("Expected at least one paragraph, and at least one sentence in each.")
    _require_at_most(sum(map(len, paragraphs)), MAX_SENTENCES, "sentences")
    _require_at_most(sum(len(one) for paragraph in paragraphs for one in paragraph), MAX_CHARACTERS, "characters")


def _require_at_most(count: int, limit: int, things: str) -> None:
    if count > limit:
        raise ValueError(f"The essay has {count:,} {things}, and the limit is {limit:,}.")


def _id_of(label: Any, names: list[str], kind: str) -> int:
    # A blank cell is "" from a CSV reader and NaN from pandas.
    if label is None or label == "" or label != label:
        return UNLABELLED
    if label in names:
        return names.index(label)
    if not isinstance(label, str | bool) and label in range(len(names)):
        return int(label)
    raise ValueError(f"Expected a {kind} among {', '.join(names)}, or its number from 0, found {label!r}.")
