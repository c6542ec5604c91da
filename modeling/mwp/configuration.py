"""Everything that shapes a solver."""

from collections.abc import Sequence
from typing import Any

from transformers import AutoConfig, PreTrainedConfig

from chalkwork.modeling.pretrained import require_choice, require_format, without_remote_code

FORMAT_VERSION = 2


class MathBertForMWPConfig(PreTrainedConfig):
    """The configuration of `MathBertForMWP`.

    A symbol's id counts through the operators, then `max_quantities` slots for the text's quantities, then the
    constants, so that new constants move no other id.

    Args:
        encoder_type: `"bert"`, `"gru"` for GTS's BiGRU, or `"graph2tree"` for that BiGRU under a graph transformer.
            By default it is `"bert"` given an `encoder_config`, and else `"gru"`.
        encoder_config: any BERT-like model's configuration.
        vocab_size, gru_layers: the BiGRU's.
        embedding_size: the width of operator embeddings, and of the BiGRU's word embeddings.
        hidden_size: the width of goals, subtrees and encoder states.
        dropout: for the BiGRU and the decoder. A BERT-like encoder has its own.
        feature_count: how many token features the processor tells apart; 0 ignores them, as the papers do.
        operators, constants: what expressions may use beside the text's quantities. Constants are exact, as `"1/2"`.
        max_nodes: the most symbols in an expression.
        beam_size: hypotheses kept for each problem.
        beam_margin: a hypothesis whose log-probability is this far under the best one's is dropped.
        role_weight: the weight of the side loss that predicts each quantity's role in the expression. Above 0,
            the decoder also reads those roles; 0 gives the papers' decoder.
        answerable_weight: the weight of the loss that tells problems from text with no numeric answer.
        teacher: whether the teacher head is attached.
        teacher_alpha: alpha in Eq. 7.
        teacher_warmup: the share of training before Eq. 7's second term starts.
        teacher_reads: `"h_Z"` for Eq. 5, or `"Z"` for Eq. 4.
        disturbance: lambda in Algorithm 1.
        negatives: how many negatives Algorithm 1 draws for a problem.
        negatives_from: `"numbers"`, `"operators"` or `"both"`.
        calibration: logistic weights that turn a candidate's evidence into `score`; `None` leaves it uncalibrated.
        min_score: the pipeline declines below this.
        preferences: what each trait of a candidate, such as an unused quantity, adds to its log-probability when the
            pipeline ranks it. Calibration fits them, unless they are `None`.
    """

    model_type = "mathbert-mwp"
    sub_configs = {"encoder_config": AutoConfig}  # noqa: RUF012

    def __init__(
        self,
        encoder_config: PreTrainedConfig | dict[str, Any] | None = None,
        vocab_size: int = 4_000,
        gru_layers: int = 2,
        embedding_size: int = 128,
        hidden_size: int = 512,
        dropout: float = 0.0,
        feature_count: int = 0,
        operators: Sequence[str] = ("+", "-", "*", "/"),
        constants: Sequence[str] = (),
        max_quantities: int = 32,
        max_nodes: int = 45,
        beam_size: int = 8,
        beam_margin: float = 10.0,
        role_weight: float = 0.0,
        answerable_weight: float = 0.0,
        teacher: bool = False,
        teacher_alpha: float = 0.1,
        teacher_warmup: float = 0.25,
        teacher_reads: str = "h_Z",
        disturbance: float = 0.1,
        negatives: int = 1,
        negatives_from: str = "both",
        calibration: dict[str, float] | None = None,
        min_score: float = 0.5,
        format_version: int = FORMAT_VERSION,
        encoder_type: str | None = None,
        preferences: dict[str, float] | None = None,
        **kwargs: Any,
    ) -> None:
        require_format(format_version, FORMAT_VERSION)
        require_choice("teacher_reads", teacher_reads, ("Z", "h_Z"))
        require_choice("negatives_from", negatives_from, ("numbers", "operators", "both"))
        choices = ("gru", "graph2tree") if encoder_config is None else ("bert",)
        given = "without" if encoder_config is None else "with"
        require_choice(f"encoder_type {given} an encoder_config", encoder_type or choices[0], choices)
        if encoder_type == "graph2tree" and hidden_size % 4:
            raise ValueError(f"Expected a hidden_size that Graph2Tree's four heads divide, found {hidden_size}.")
        if isinstance(encoder_config, dict):
            encoder_config = AutoConfig.for_model(**encoder_config)
        self.encoder_type = encoder_type or choices[0]
        self.encoder_config = encoder_config
        self.vocab_size = vocab_size
        self.gru_layers = gru_layers
        self.embedding_size = embedding_size
        self.hidden_size = hidden_size
        self.dropout = dropout
        self.feature_count = feature_count
        self.operators = list(operators)
        self.constants = list(constants)
        self.max_quantities = max_quantities
        self.max_nodes = max_nodes
        self.beam_size = beam_size
        self.beam_margin = beam_margin
        self.role_weight = role_weight
        self.answerable_weight = answerable_weight
        self.teacher = teacher
        self.teacher_alpha = teacher_alpha
        self.teacher_warmup = teacher_warmup
        self.teacher_reads = teacher_reads
        self.disturbance = disturbance
        self.negatives = negatives
        self.negatives_from = negatives_from
        self.calibration = calibration
        self.min_score = min_score
        self.preferences = preferences
        self.format_version = format_version
        super().__init__(**without_remote_code(kwargs))
