"""The model and processor that an essay grader's training starts from."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import PreTrainedTokenizerBase

from chalkwork.checkpoints import locate, read_config, shipped_for
from chalkwork.modeling.essay.configuration import EssayOrganizationConfig
from chalkwork.modeling.essay.modeling import EssayOrganizationModel
from chalkwork.tokenization.essay.labels import GRADES, SENTENCE_FUNCTIONS, paragraph_functions
from chalkwork.tokenization.essay.processing import EssayProcessor
from chalkwork.tokenization.essay.segmentation import tidy
from chalkwork.tokenization.language import main_language
from chalkwork.tokenization.words import word_tokenizer
from chalkwork.training.essay.essays import Essay
from chalkwork.training.essay.recipes import BY_LANGUAGE, ENCODERS, LSTM, EssayRecipe
from chalkwork.training.files import open_text, whole_lines
from chalkwork.training.pruning import load_encoder
from chalkwork.training.recipes import SHIPPED

MIN_WORD_COUNT = 2
_OPEN_AFTER_TRAINING = ("dropout", "sentence_weights", "grade_weights")


def build_grader(recipe: EssayRecipe, essays: Sequence[Essay]) -> tuple[EssayOrganizationModel, EssayProcessor]:
    language = main_language(" ".join(essay.paragraphs[0]) for essay in essays)
    settings = recipe.config_for(EssayOrganizationConfig)
    base = LSTM if recipe.base == LSTM else locate(pretrained_base(recipe, language) or recipe.base)
    if base != LSTM and isinstance(read_config(base), EssayOrganizationConfig):
        if fixed := set(settings) - set(_OPEN_AFTER_TRAINING):
            raise ValueError(f"A trained grader's {', '.join(sorted(fixed))} cannot change. Use recipe lstm or bert.")
        model, processor = (
            EssayOrganizationModel.from_pretrained(base, **settings),
            EssayProcessor.from_pretrained(base),
        )
        if processor.language not in (None, language):
            raise ValueError(f"{recipe.base} reads the language {processor.language}, and the essays are in another.")
    else:
        settings = _label_sets(essays, settings)
        texts = [tidy(sentence, language) for essay in essays for sentence in chain(*essay.paragraphs)]
        if base == LSTM:
            tokenizer, vectors = _word_vectors(recipe, texts, language)
            settings.update(vocab_size=len(vectors), embedding_size=vectors.shape[1])
            model = EssayOrganizationModel(EssayOrganizationConfig(**settings))
            model.get_input_embeddings().weight.data.copy_(vectors)
        else:
            encoder, tokenizer = load_encoder(base, texts, recipe.encoder_layers, recipe.encoder_tokens)
            ends = tokenizer("")["input_ids"]
            settings = {"sentence_ends": ends if len(ends) == 2 else [], **settings}
            model = EssayOrganizationModel.from_encoder(encoder, recipe.encoder_dropout, **settings)
        processor = EssayProcessor(tokenizer, model.config.sentence_functions, model.config.grades, language)
    config = model.config
    if "sentence_weights" not in recipe.config:
        config.sentence_weights = _weights(_sentence_labels(essays), config.sentence_functions, recipe.balance[0])
    if "grade_weights" not in recipe.config:
        config.grade_weights = _weights(Counter(essay.grade for essay in essays), config.grades, recipe.balance[1])
    model.get_input_embeddings().requires_grad_(not recipe.freeze_words)
    return model, processor


def pretrained_base(recipe: EssayRecipe, language: str | None) -> str | None:
    """The model that the weights, or the BiLSTM's word embeddings, start from."""
    name = recipe.vectors if recipe.base == LSTM else recipe.base
    # The Chinese encoder is multilingual.
    named = {SHIPPED: shipped_for("essay", language), BY_LANGUAGE: ENCODERS["en" if language == "en" else "zh"]}
    return None if Path(name).is_file() else named.get(name, name)


def _sentence_labels(essays: Sequence[Essay]) -> Counter[Any]:
    return Counter(label for essay in essays for paragraph in essay.labels or () for label in paragraph if label)


def _label_sets(essays: Sequence[Essay], settings: dict[str, Any]) -> dict[str, Any]:
    """`settings` with the labels and tasks that the essays have, unless it names its own."""
    used = _sentence_labels(essays)
    found = [label for label in SENTENCE_FUNCTIONS if label in used] + sorted(used.keys() - set(SENTENCE_FUNCTIONS))
    functions = settings.get("sentence_functions", found or list(SENTENCE_FUNCTIONS))
    tasks = ["sentences", "paragraphs"] * bool(used) + ["grade"] * any(essay.grade for essay in essays)
    if not tasks or not set(settings.get("tasks", ())) <= set(tasks):
        has = f"only for {', '.join(tasks)}" if tasks else "neither sentence_labels nor a grade"
        raise ValueError(f"Expected labels for each task, but the essays have {has}.")
    labels = {"sentence_functions": functions, "paragraph_functions": paragraph_functions(functions)}
    return {"tasks": tasks, "grades": GRADES, **settings, **labels}


def _weights(counts: Counter[Any], labels: list[str], power: float) -> list[float] | None:
    """Weights whose mean over the data is about 1. A label rarer than one in thirty counts as that rare."""
    total = sum(counts[label] for label in labels)
    if not power or not total:
        return None
    weights = [max(counts[label] / total, 1 / 30) ** -power for label in labels]
    mean = sum(weight * counts[label] for weight, label in zip(weights, labels, strict=True)) / total
    return [round(weight / mean, 3) for weight in weights]


def _word_vectors(
    recipe: EssayRecipe, texts: list[str], language: str | None
) -> tuple[PreTrainedTokenizerBase, Tensor]:
    """The BiLSTM's vocabulary and its embeddings, of unit variance."""
    tokenizer: PreTrainedTokenizerBase
    source = pretrained_base(recipe, language)
    if source is None:
        tokenizer = word_tokenizer(texts, language, MIN_WORD_COUNT)
        return tokenizer, _read_word2vec(Path(recipe.vectors), tokenizer.get_vocab())
    encoder, tokenizer = load_encoder(locate(source), texts, 1, recipe.encoder_tokens or 1)
    table = encoder.get_input_embeddings().weight.detach()
    table = table - table.mean(0)
    size = recipe.config.get("embedding_size", EssayOrganizationConfig().embedding_size)
    # The principal components keep most of the table at the BiLSTM's width.
    table = table @ torch.linalg.eigh(table.T @ table).eigenvectors[:, -size:]
    return tokenizer, table / table.std()


def _read_word2vec(path: Path, vocabulary: dict[str, int]) -> Tensor:
    """Words that the file lacks start at random. It is streamed, since Tencent's has millions of words."""
    found: dict[int, list[float]] = {}
    with open_text(path) as pieces:
        for number, line in enumerate(whole_lines(pieces), 1):
            word, *rest = line.split(maxsplit=1) or [""]
            id = vocabulary.get(word.lower())
            is_header = number == 1 and len(line.split()) == 2
            if id is not None and not is_header and (id not in found or word.islower()):
                try:
                    found[id] = [float(value) for value in "".join(rest).split()]
                except ValueError:
                    raise ValueError(
                        f"line {number}: expected a word and its numbers, as word2vec's text has."
                    ) from None
        if not found or len({len(vector) for vector in found.values()}) > 1 or not all(found.values()):
            raise ValueError("expected vectors of one size for the essays' words, a word and its numbers on each line.")
    known = torch.tensor(list(found.values()))
    table = torch.randn(len(vocabulary), known.shape[1])
    table[list(found)] = known / known.square().mean().sqrt().clamp(min=1e-6)
    return table
