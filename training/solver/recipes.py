"""Named settings for training a solver."""

from dataclasses import dataclass, replace

from chalkwork.training.recipes import SHIPPED, EncoderRecipe

GRU = "gru"


@dataclass(frozen=True, kw_only=True)
class SolverRecipe(EncoderRecipe):
    """Everything that shapes a solver's training, beside `EncoderRecipe`'s fields.

    `base` may also be `"gru"`, for the papers' BiGRU.

    Attributes:
        teacher: train with the teacher. The saved solver never has it.
        generated_share: the share of examples that come from the problem generator. It applies to English alone.
        perturb: rename the people in English rows each time, and sometimes add an irrelevant sentence.
        broken_share: the share of Chinese rows that lose a fact or their question each time, to teach declining.
        reversed_share: the share of Chinese rows that ask for another of their numbers each time, where they can.
        constant_rows: a number that texts only imply becomes a constant if this share of the rows needs it.
    """

    teacher: bool = False
    generated_share: float = 0.0
    perturb: bool = False
    broken_share: float = 0.0
    reversed_share: float = 0.0
    constant_rows: float = 0.0005

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("generated_share", "broken_share", "reversed_share"):
            self.require(name, 0 <= getattr(self, name) < 1, "from 0 to under 1")


_NEW_SOLVER = {"hidden_size": 256, "embedding_size": 64, "role_weight": 0.5, "answerable_weight": 1.0}
_MINILM = "sentence-transformers/all-MiniLM-L6-v2"
_MODEL_WRITTEN = (
    *("worksheet", "stories", "one-step-additive", "one-step-groups", "two-step", "multi-step"),
    *("contrasts-additive", "contrasts-groups", "questions", "boundaries"),
)
# Section 4.2 of the teacher paper; the batch and the weight decay are GTS's. The config's defaults hold the rest.
_GTS = SolverRecipe(
    base=GRU, config={"dropout": 0.5}, epochs=120, batch_size=64, learning_rate=1e-3, halvings=3, weight_decay=1e-5
)
_GRAPH2TREE = replace(_GTS, config={**_GTS.config, "encoder_type": "graph2tree"})

RECIPES = {
    "fine-tune": SolverRecipe(
        base=SHIPPED,
        epochs=8,
        batch_size=16,
        learning_rate=2e-4,
        encoder_learning_rate=4e-5,
        generated_share=0.5,
        broken_share=0.04,
    ),
    "bert": SolverRecipe(
        base=_MINILM, config=_NEW_SOLVER, epochs=10, batch_size=32, learning_rate=1e-3, warmup_steps=50
    ),
    "gru": SolverRecipe(
        base=GRU, config={"dropout": 0.5}, epochs=40, batch_size=64, learning_rate=1e-3, decay_share=0.5
    ),
    "gts": _GTS,
    "gts-teacher": replace(_GTS, teacher=True),
    "graph2tree": _GRAPH2TREE,
    "graph2tree-teacher": replace(_GRAPH2TREE, teacher=True),
    "mwp-en": SolverRecipe(
        base=_MINILM,
        config={**_NEW_SOLVER, "min_score": 0.8},
        steps=6_250,
        batch_size=64,
        learning_rate=1e-3,
        warmup_steps=100,
        teacher=True,
        generated_share=0.42,
        perturb=True,
        repeats={
            **dict.fromkeys(_MODEL_WRITTEN, 2.5),
            "mawps_single": 2,
            "cogcomp": 1.5,
            "tinygsm": 0.8,
            "paramawps": 0.4,
            "math23k-en": 0.25,
        },
        save_steps=1_250,
        half=True,
    ),
    "mwp-zh": SolverRecipe(
        base="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        config={**_NEW_SOLVER, "dropout": 0.1, "teacher_reads": "Z", "preferences": {}, "min_score": 0.7},
        encoder_layers=6,
        encoder_tokens=15_000,
        freeze_words=False,
        steps=6_400,
        batch_size=64,
        learning_rate=1e-3,
        encoder_learning_rate=3e-4,
        warmup_steps=150,
        decay_share=0.7,
        weight_decay=0.1,
        teacher=True,
        broken_share=0.03,
        reversed_share=0.3,
        save_steps=700,
        half=True,
    ),
}
