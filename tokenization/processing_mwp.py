"""`MWPProcessor`: raw problems to the solver's inputs, and its symbols back to expressions."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

import torch
from transformers import BatchFeature, PreTrainedTokenizerBase, ProcessorMixin

from chalkwork.tokenization.expressions import Expression, UndefinedError, evaluate, from_prefix, to_prefix
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.language import LANGUAGE_NAMES, detect_language
from chalkwork.tokenization.quantities import KINDS, Quantity, find_quantities
from chalkwork.tokenization.questions import chinese_question_span, question_span
from chalkwork.tokenization.targets import express
from chalkwork.tokenization.tidying import plain_form

# The equation of text that has no numeric answer.
NO_EQUATION = "none"
# The encoder reads every number as this one, so it cannot learn a data set's numbers by heart.
PLACEHOLDER = "7"
# A token is a plain word, a word that story and question share, the number 1, or a quantity of some kind. Each may
# stand in the story or in the question.
_TOKEN_KINDS = ("plain", "shared", "one", *KINDS)
FEATURE_COUNT = 2 * len(_TOKEN_KINDS)
MAX_CHARACTERS = 4_000
_PADDING = {"quantity_positions": -1, "quantity_values": float("nan"), "labels": -100}


class UnusableProblem(ValueError):
    """A problem or an equation that the solver cannot take. `code` names the cause for programs."""

    def __init__(self, message: str, code: str = "unusable") -> None:
        super().__init__(message)
        self.code = code


class Reading(NamedTuple):
    """One problem, read. It has `inputs` for the model, or else a `refusal`."""

    text: str
    quantities: list[Quantity]
    inputs: dict[str, list[Any]]
    refusal: UnusableProblem | None = None


@lru_cache(maxsize=1 << 16)
def _stem(token: str) -> str:
    """Enough of a word to match `boxes` with `box` and `baked` with `bake`; empty for punctuation."""
    word = token.lstrip("▁Ġ").lower()
    if not word.removeprefix("##").isalpha():
        return ""
    for ending in ("ing", "ed", "s"):
        if word.endswith(ending) and len(word) > len(ending) + 2:
            word = word.removesuffix(ending)
            break
    return word.rstrip("eiy") or word


def _mask(text: str, quantities: list[Quantity], chinese: bool) -> tuple[str, list[int]]:
    """The text that the encoder reads, and where each quantity starts in it. Words such as "twice" stay."""
    masked, starts, end = "", [], 0

    def go_on(words: str) -> str:
        # To SentencePiece a space before a Chinese word is a token of its own, and a tenth of the work.
        is_spaced = not chinese or words[:1].encode().isalnum()
        return f"{masked}{' ' * is_spaced}{words}".strip()

    for quantity in quantities:
        masked = go_on(plain_form(text[end : quantity.start]))
        starts.append(len(masked) + bool(masked))
        word = plain_form(quantity.text).split()[-1].split("-")[-1] if quantity.kind == "word" else PLACEHOLDER
        masked, end = f"{masked} {word}".lstrip(), quantity.end
    return go_on(plain_form(text[end:])), starts


def masked_text(text: str, chinese: bool = False) -> str:
    """A problem as its tokenizer is given it."""
    return _mask(text, find_quantities(text[:MAX_CHARACTERS]), chinese)[0]


class MWPProcessor(ProcessorMixin):
    """Wraps a stock tokenizer. `operators`, `constants`, `max_quantities` and `max_nodes` equal the model's.

    `chinese` finds the question by Chinese words and commas, and puts no space after a number. Solvers of format 1
    learned without it.

    >>> processor = AutoProcessor.from_pretrained(chalkwork.checkpoint("mwp-en"))
    >>> processor("Mia had 24 stickers and gave 9 to Leo. How many are left?", equation="24 - 9")["quantity_values"]
    [24.0, 9.0]
    """

    def __init__(
        self,
        tokenizer: PreTrainedTokenizerBase,
        operators: Sequence[str] = ("+", "-", "*", "/"),
        constants: Sequence[str] = (),
        language: str | None = None,
        max_tokens: int = 256,
        max_quantities: int = 32,
        max_nodes: int = 45,
        chinese: bool = False,
    ) -> None:
        super().__init__(tokenizer)
        self.operators = list(operators)
        self.constants: list[str] = []
        self.add_constants(constants)
        self.language = language
        self.max_tokens = max_tokens
        self.max_quantities = max_quantities
        self.max_nodes = max_nodes
        self.chinese = chinese

    def add_constants(self, constants: Iterable[str | float | Fraction]) -> None:
        """Allow more constants in equations. Give the model the same ones."""
        if isinstance(constants, str):
            raise TypeError(f"Expected a list of constants, such as [{constants}], found a string.")
        self._constant_values = list(dict.fromkeys(Fraction(str(value)) for value in [*self.constants, *constants]))
        self.constants = [str(value) for value in self._constant_values]

    def __call__(
        self,
        text: str | Sequence[str],
        equation: str | Expression | Sequence[str] | None = None,
        return_tensors: str | None = None,
    ) -> BatchFeature:
        """The model's inputs for one problem or a list, with `labels` if there are equations.

        An equation is infix text, or `"none"` for text that has no numeric answer. `return_tensors="pt"` gives a padded
        batch. A problem past a limit, or an equation that cannot be expressed, raises `ValueError`.
        """
        if return_tensors not in (None, "pt"):
            raise ValueError(f"Expected return_tensors to be None or 'pt', found {return_tensors!r}.")
        single = isinstance(text, str)
        texts: Sequence[Any] = [text] if single else text
        equations: Any = [equation] * len(texts) if single or equation is None else equation
        if not texts:
            raise ValueError("Expected at least one problem, found none.")
        if not single and equation is not None and (isinstance(equation, str) or None in equations):
            raise ValueError(f"Expected an equation for each problem, or {NO_EQUATION!r} where it has no answer.")
        rows = []
        for reading, gold in zip(self.read(texts), equations, strict=True):
            if reading.refusal:
                raise reading.refusal
            rows.append(reading.inputs if gold is None else reading.inputs | {"labels": self.labels(reading, gold)})
        if return_tensors:
            return BatchFeature(self.pad(rows))
        return BatchFeature(rows[0] if single else {name: [row[name] for row in rows] for name in rows[0]})

    def read(self, texts: Sequence[str]) -> list[Reading]:
        """Read many problems at once. One that cannot be taken gets a `refusal` and does not harm the rest."""
        readings = [self._screen(text) for text in texts]
        accepted = [index for index, reading in enumerate(readings) if not reading.refusal]
        if not accepted:
            return readings
        masks = [_mask(texts[index], readings[index].quantities, self.chinese) for index in accepted]
        masked, starts = zip(*masks, strict=True)
        encodings = self.tokenizer(list(masked), split_special_tokens=True, verbose=False).encodings
        for index, text, offsets, encoding in zip(accepted, masked, starts, encodings, strict=True):
            reading = readings[index]
            if len(encoding) > self.max_tokens:
                message = f"The problem has {len(encoding)} tokens, and the limit is {self.max_tokens}."
                readings[index] = reading._replace(refusal=UnusableProblem(message, "too_long"))
                continue
            positions = [encoding.char_to_token(offset) for offset in offsets]
            question = chinese_question_span(text) if self.chinese else question_span(text)
            reading.inputs.update(
                input_ids=encoding.ids,
                attention_mask=encoding.attention_mask,
                feature_ids=_features(encoding, question, zip(positions, reading.quantities, strict=True)),
                quantity_positions=positions,
                quantity_values=[float(quantity.value) for quantity in reading.quantities],
            )
        return readings

    def _screen(self, text: str) -> Reading:
        if not isinstance(text, str):
            raise TypeError(f"Expected a problem as a string, found {type(text).__name__}.")
        quantities = find_quantities(text) if len(text) <= MAX_CHARACTERS else []
        if len(text) > MAX_CHARACTERS:
            cause = f"The problem has {len(text):,} characters, and the limit is {MAX_CHARACTERS:,}.", "too_long"
        elif not any(map(str.isalpha, text)):
            cause = "The problem has no words.", "empty"
        elif self.language and detect_language(text) != self.language:
            cause = f"This model reads word problems in {LANGUAGE_NAMES[self.language]} only.", "wrong_language"
        elif not quantities:
            cause = "The problem states no quantity.", "no_quantities"
        elif len(quantities) > self.max_quantities:
            message = f"The problem has {len(quantities)} quantities, and the limit is {self.max_quantities}."
            cause = message, "too_many_quantities"
        else:
            return Reading(text, quantities, {})
        return Reading(text, quantities, {}, UnusableProblem(*cause))

    def labels(self, reading: Reading, equation: str | Expression) -> list[int]:
        """The symbol ids of `equation`, in canonical prefix order."""
        if not isinstance(equation, Expression):
            if str(equation).strip().lower() == NO_EQUATION:
                return []
            equation = parse(str(equation))
        try:
            evaluate(equation)
            symbols = to_prefix(express(equation, reading.quantities, self._constant_values))
        except UndefinedError as error:
            raise UnusableProblem(str(error), "undefined_equation") from None
        except ValueError as error:
            raise UnusableProblem(str(error), "unknown_number") from None
        if len(symbols) > self.max_nodes:
            message = f"The equation has {len(symbols)} symbols, and the limit is {self.max_nodes}."
            raise UnusableProblem(message, "equation_too_long")
        first_leaf, ids = len(self.operators), []
        for symbol in symbols:
            if isinstance(symbol, str):
                if symbol not in self.operators:
                    message = f"Expected one of the operators {' '.join(self.operators)}, found {symbol}."
                    raise UnusableProblem(message, "unknown_operator")
                ids.append(self.operators.index(symbol))
            elif slots := [first_leaf + n for n, quantity in enumerate(reading.quantities) if quantity.value == symbol]:
                # A value that the text repeats goes to its occurrences in turn.
                ids.append(min(slots, key=ids.count))
            else:
                ids.append(first_leaf + self.max_quantities + self._constant_values.index(symbol))
        return ids

    def symbols(self, quantities: Sequence[Quantity]) -> list[Any]:
        """What each symbol id stands for in a problem with these quantities."""
        empty_slots = [None] * (self.max_quantities - len(quantities))
        return [*self.operators, *(quantity.value for quantity in quantities), *empty_slots, *self._constant_values]

    def expression(self, ids: Iterable[int], quantities: Sequence[Quantity]) -> Expression:
        """The tree that symbol ids spell. Padding is ignored."""
        symbols = self.symbols(quantities)
        return from_prefix(symbols[symbol] for symbol in ids if symbol >= 0)

    def pad(self, rows: Sequence[dict[str, Any]]) -> dict[str, torch.Tensor]:
        """The rows' model inputs as tensors, padded on the right. Other columns are left out."""
        padding = {"input_ids": self.tokenizer.pad_token_id, "attention_mask": 0, "feature_ids": 0, **_PADDING}
        batch = {}
        for name, filler in padding.items():
            if name in rows[0]:
                width = max(1, *(len(row[name]) for row in rows))
                batch[name] = torch.tensor([[*row[name], *[filler] * (width - len(row[name]))] for row in rows])
        return batch


def _features(encoding: Any, question: tuple[int, int], quantities: Iterable[tuple[int, Quantity]]) -> list[int]:
    """Each token's kind, and whether it stands in the question."""
    start, end = question
    asks = [start < token_end <= end for _, token_end in encoding.offsets]
    stems = [_stem(token) for token in encoding.tokens]
    asked = {stem for stem, in_question in zip(stems, asks, strict=True) if in_question}
    shared = asked.intersection(stem for stem, in_question in zip(stems, asks, strict=True) if stem and not in_question)
    kinds = [int(stem in shared) for stem in stems]
    for position, quantity in quantities:
        kinds[position] = _TOKEN_KINDS.index("one" if quantity.value == 1 else quantity.kind)
    return [2 * kind + in_question for kind, in_question in zip(kinds, asks, strict=True)]
