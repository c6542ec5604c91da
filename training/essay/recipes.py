"""Named settings for training an essay grader."""

from dataclasses import dataclass, field, replace

from chalkwork.tokenization.essay.features import FEATURE_COUNT
from chalkwork.training.recipes import SHIPPED, EncoderRecipe

LSTM = "lstm"
ENCODERS = {
    "en": "sentence-transformers/all-MiniLM-L6-v2",
    "zh": "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
}
BY_LANGUAGE = "minilm"


@dataclass(frozen=True, kw_only=True)
class EssayRecipe(EncoderRecipe):
    """Everything that shapes an essay grader's training, beside `EncoderRecipe`'s fields.

    `base` may also be `"lstm"` for the paper's BiLSTM, or `"minilm"` for the MiniLM of the data's language.

    Attributes:
        vectors: where the BiLSTM's word embeddings start: a word2vec text file, or a Hub model or folder.
        altered: how many altered copies go with an essay, on average.
        untitled: the share of essays that are read without their title each time.
        balance: a label's weight in the loss is its frequency to the power of minus this; for sentences, then grades.
        paces: multiples of the learning rate, for the weights whose names start so.
    """

    vectors: str = BY_LANGUAGE
    altered: float = 0.0
    untitled: float = 0.0
    balance: tuple[float, float] = (0.0, 0.0)
    paces: dict[str, float] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        self.require("altered", 0 <= self.altered <= 4, "from 0 to 4")
        self.require("untitled", 0 <= self.untitled <= 1, "from 0 to 1")
        self.require("balance", all(0 <= power <= 1 for power in self.balance), "from 0 to 1")
        self.require("paces", all(pace > 0 for pace in self.paces.values()), "above 0")

    def rate_of(self, weight_name: str) -> float:
        pace = next((pace for start, pace in self.paces.items() if weight_name.startswith(start)), 1.0)
        return pace * super().rate_of(weight_name)


_LSTM = EssayRecipe(
    base=LSTM,
    config={"feature_count": FEATURE_COUNT, "dropout": 0.3, "pooling": "mean+max", "placement_weight": 1.0},
    encoder_tokens=20_000,
    freeze_words=False,
    epochs=8,
    batch_size=16,
    optimizer="muon",
    learning_rate=2e-3,
    # With one grade an essay, the grid would learn essays by heart before the head had learned the few plain signs.
    paces={"heads.grade": 5.0, "placement.costs": 5.0, "organization": 0.3},
    warmup_steps=20,
    altered=1.0,
    untitled=0.15,
    balance=(0.2, 0.6),
)
_BERT = replace(
    _LSTM,
    base=BY_LANGUAGE,
    config={"feature_count": FEATURE_COUNT, "dropout": 0.2, "placement_weight": 1.0},
    freeze_words=True,
    encoder_layers=6,
    encoder_tokens=17_000,
    epochs=5,
    batch_size=8,
    optimizer="adamw",
    paces={},
    learning_rate=1e-3,
    encoder_learning_rate=1e-4,
)

RECIPES = {
    "fine-tune": replace(
        _BERT, base=SHIPPED, config={}, learning_rate=2e-4, encoder_learning_rate=3e-5, warmup_steps=0
    ),
    # Section 5.1 gives the sizes, which are the config's defaults, and SGD. It gives no rate, batch or length.
    "paper": EssayRecipe(
        base=LSTM, freeze_words=False, optimizer="sgd", learning_rate=0.5, weight_decay=0, epochs=40, batch_size=16
    ),
    "lstm": _LSTM,
    "bert": _BERT,
    # The last checkpoint is kept, as a hundred dev essays would choose by the noise of their grades.
    "essay-zh": replace(_LSTM, freeze_words=True, dev_share=0, half=True),
    # `train` is ASAP's file, which has all the grades and a fourteenth of the essays.
    "essay-en": replace(
        _LSTM,
        epochs=7,
        batch_size=32,
        paces={"organization": 0.03},
        altered=0.5,
        balance=(0.4, 0.6),
        repeats={"train": 1.5, "opinions": 3},
        half=True,
    ),
}
