"""Named settings for pretraining."""

from dataclasses import dataclass, field

from chalkwork.training.schedule import Schedule

SHORTEST_INPUT = 8
LONGEST_INPUT = 512


@dataclass(frozen=True, kw_only=True)
class PretrainingRecipe(Schedule):
    """Everything that shapes a pretraining run. The optimiser's fields are `Schedule`'s.

    Attributes:
        base: a BERT to start from, as a folder or Hub id, or `None` to start from scratch.
        layers, width, heads: the size of a model made from scratch.
        lengths: passage lengths in tokens, special ones included, and how often each is drawn.
        mask_rate: the share of tokens to predict.
        whole_words: mask all pieces of a word together.
        word_weight: how many times as often words are masked as symbols, digits and single letters.
        next_sentence: whether to train next-sentence prediction.
        min_word_share: passages in which words make up less of the tokens are left out.
        level_repeats: how many times an epoch to read documents with this `level` field; once by default.
    """

    base: str | None = None
    layers: int = 12
    width: int = 768
    heads: int = 12
    dropout: float = 0.1
    lengths: dict[int, float] = field(default_factory=lambda: {512: 1.0})
    mask_rate: float = 0.15
    whole_words: bool = False
    word_weight: float = 1.0
    next_sentence: bool = True
    min_word_share: float = 0.0
    level_repeats: dict[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("layers", "width", "heads", "word_weight"):
            self.require(name, getattr(self, name) > 0, "above 0")
        self.require("width", self.width % self.heads == 0, f"that the {self.heads} heads divide")
        self.require("mask_rate", 0 < self.mask_rate < 1, "between 0 and 1")
        for name in ("dropout", "min_word_share"):
            self.require(name, 0 <= getattr(self, name) < 1, "of at least 0 and below 1")
        self.require(
            "lengths",
            bool(self.lengths)
            and all(SHORTEST_INPUT <= length <= LONGEST_INPUT and odds > 0 for length, odds in self.lengths.items()),
            f'from {SHORTEST_INPUT} to {LONGEST_INPUT}, each with odds above 0, like {{"128": 0.9, "512": 0.1}}',
        )
        self.require("level_repeats", all(count >= 0 for count in self.level_repeats.values()), "of 0 or more")


RECIPES = {
    "card": PretrainingRecipe(
        steps=600_000, batch_size=128, micro_batch_size=8, learning_rate=5e-5, warmup_steps=10_000, save_steps=1_000
    ),
    "mini": PretrainingRecipe(
        base="sentence-transformers/all-MiniLM-L6-v2",
        layers=6,
        width=384,
        dropout=0.0,
        lengths={64: 0.2, 128: 0.77, 256: 0.02, 512: 0.01},
        word_weight=5.0,
        min_word_share=0.25,
        level_repeats={"school": 2},
        steps=2_800,
        batch_size=96,
        micro_batch_size=48,
        optimizer="muon",
        learning_rate=1e-3,
        warmup_steps=40,
        decay_share=0.7,
        weight_decay=0.05,
        save_steps=150,
        half=True,
    ),
}
