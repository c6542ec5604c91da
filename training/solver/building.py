"""The model and processor that a training run starts from, with the symbols that its data needs."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from transformers import PreTrainedTokenizerBase

from chalkwork.checkpoints import locate, read_config, shipped_for
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.modeling import MathBertForMWP
from chalkwork.tokenization.expressions import OPERATORS, Expression, to_prefix
from chalkwork.tokenization.language import main_language
from chalkwork.tokenization.processing_mwp import FEATURE_COUNT, PLACEHOLDER, MWPProcessor, masked_text
from chalkwork.tokenization.quantities import find_quantities
from chalkwork.tokenization.targets import express
from chalkwork.tokenization.words import word_tokenizer
from chalkwork.training.pruning import load_encoder
from chalkwork.training.recipes import SHIPPED
from chalkwork.training.solver.recipes import GRU, SolverRecipe

# As in GTS, rarer words are unknown to the BiGRU.
MIN_WORD_COUNT = 5
_ONE = Fraction(1)
_FIXED_BY_TRAINING = (
    *("encoder_type", "gru_layers", "embedding_size", "hidden_size", "feature_count", "role_weight"),
    *("operators", "constants", "max_quantities", "max_nodes"),
)


def needed_symbols(rows: Sequence[tuple[str, Expression]], share: float) -> tuple[list[str], list[Fraction]]:
    """The operators that the equations use, and the numbers that at least `share` of them imply but do not state."""
    counts: Counter[str | Fraction] = Counter()
    for question, equation in rows:
        quantities = find_quantities(question)
        counts.update(set(to_prefix(express(equation, quantities, None))) - {q.value for q in quantities})
    constants = {value for value, count in counts.items() if isinstance(value, Fraction) and count >= share * len(rows)}
    return [name for name in OPERATORS if name in OPERATORS[:4] or counts[name]], sorted({_ONE, *constants})


def pretrained_base(recipe: SolverRecipe, language: str | None) -> str | None:
    return {SHIPPED: shipped_for("mwp", language), GRU: None}.get(recipe.base, recipe.base)


def build_solver(
    recipe: SolverRecipe, questions: Sequence[str], rows: Sequence[tuple[str, Expression]]
) -> tuple[MathBertForMWP, MWPProcessor]:
    """`questions` are the training texts, and `rows` the (question, equation) pairs that it must be able to say."""
    operators, constants = needed_symbols(rows, recipe.constant_rows)
    tokenizer: PreTrainedTokenizerBase
    language = main_language(questions)
    base = locate(pretrained) if (pretrained := pretrained_base(recipe, language)) else GRU
    if base != GRU and isinstance(read_config(base), MathBertForMWPConfig):
        settings = recipe.config_for(MathBertForMWPConfig, _FIXED_BY_TRAINING)
        model, processor = MathBertForMWP.from_pretrained(base, **settings), MWPProcessor.from_pretrained(base)
    else:
        settings = {"operators": operators, **recipe.config_for(MathBertForMWPConfig)}
        texts = [masked_text(question, language == "zh") for question in questions] + [PLACEHOLDER] * MIN_WORD_COUNT
        if base == GRU:
            tokenizer = word_tokenizer(texts, language, MIN_WORD_COUNT)
            model = MathBertForMWP(MathBertForMWPConfig(vocab_size=len(tokenizer), **settings))
        else:
            encoder, tokenizer = load_encoder(base, texts, recipe.encoder_layers, recipe.encoder_tokens)
            settings = {"feature_count": FEATURE_COUNT, **settings}
            model = MathBertForMWP.from_encoder(encoder, recipe.encoder_dropout, **settings)
        config = model.config
        limits = {"max_quantities": config.max_quantities, "max_nodes": config.max_nodes}
        processor = MWPProcessor(
            tokenizer, config.operators, config.constants, language, chinese=language == "zh", **limits
        )
        if positions := getattr(config.encoder_config, "max_position_embeddings", None):
            # RoBERTa's positions start at 2.
            processor.max_tokens = min(processor.max_tokens, positions - 2)
    model.add_constants(constants)
    processor.add_constants(constants)
    if recipe.freeze_words and model.config.encoder_config is not None:
        model.get_input_embeddings().requires_grad_(False)
    if recipe.teacher:
        model.attach_teacher()
    return model, processor
