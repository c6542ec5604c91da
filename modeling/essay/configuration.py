"""Everything that shapes an essay grader."""

from collections.abc import Sequence
from typing import Any

from transformers import AutoConfig, PreTrainedConfig

from chalkwork.modeling.pretrained import require_choice, require_format, without_remote_code

FORMAT_VERSION = 2
TASKS = ("sentences", "paragraphs", "grade")


class EssayOrganizationConfig(PreTrainedConfig):
    """The configuration of `EssayOrganizationModel`. The defaults are the paper's (Song et al. 2020).

    Args:
        encoder_config: any BERT-like model's configuration, or `None` for the paper's BiLSTM.
        sentence_ends: the ids that a BERT-like encoder expects before and after a sentence.
        vocab_size, embedding_size: the BiLSTM's.
        pooling: how the BiLSTM's states become a sentence: `"mean"`, or `"mean+max"`.
        hidden_size: d, the width of sentences and paragraphs. Each direction of a BiLSTM has half.
        dropout: for all but a BERT-like encoder, which has its own.
        feature_count: how many sentence features the processor gives. With 0, as in the paper, the model ignores them
            and the title, and the grade does not read the essay's size or its tally of functions.
        placement_weight: above 0, the model also guesses from each paragraph's words whether it opens or ends an
            essay, with this weight in the loss, and the grade falls where the guess and the place disagree.
        sentence_functions, paragraph_functions, grades: the label sets. Grades run from worst to best.
        tasks: which are trained, of `"sentences"` (SFI), `"paragraphs"` (PFI) and `"grade"` (OE).
        organization: what sums up an essay for its grade: `"grid"`, `"seq_cnn"` or `"seq_bilstm"`.
        filters, kernel_size: of the two convolution blocks.
        grade_reads: `"states"`, D and P; or `"functions"`, the predicted probabilities, which hold no topic.
        joint: if false, the two-step pipeline: the grade reads the predicted labels, and teaches nothing below it.
        gamma: the grade's first weight in the loss.
        sentence_weights, grade_weights: each label's weight in its loss; `None` weighs all alike.
    """

    model_type = "essay-organization"
    sub_configs = {"encoder_config": AutoConfig}  # noqa: RUF012

    def __init__(
        self,
        encoder_config: PreTrainedConfig | dict[str, Any] | None = None,
        sentence_ends: Sequence[int] = (),
        vocab_size: int = 20_000,
        embedding_size: int = 200,
        pooling: str = "mean",
        hidden_size: int = 256,
        dropout: float = 0.0,
        feature_count: int = 0,
        placement_weight: float = 0.0,
        sentence_functions: Sequence[str] = (
            *("Introduction", "Thesis", "Main Idea", "Evidence"),
            *("Elaboration", "Conclusion", "Other"),
        ),
        paragraph_functions: Sequence[str] = (
            *("IntroductionPara", "ThesisPara", "IdeaPara"),
            *("SupportPara", "ConclusionPara", "OtherPara"),
        ),
        grades: Sequence[str] = ("Bad", "Medium", "Great"),
        tasks: Sequence[str] = TASKS,
        organization: str = "grid",
        filters: Sequence[int] = (64, 32),
        kernel_size: int = 5,
        grade_reads: str = "states",
        joint: bool = True,
        gamma: float = 0.1,
        sentence_weights: Sequence[float] | None = None,
        grade_weights: Sequence[float] | None = None,
        format_version: int = FORMAT_VERSION,
        **kwargs: Any,
    ) -> None:
        require_format(format_version, FORMAT_VERSION)
        require_choice("organization", organization, ("grid", "seq_cnn", "seq_bilstm"))
        require_choice("pooling", pooling, ("mean", "mean+max"))
        require_choice("grade_reads", grade_reads, ("states", "functions"))
        if isinstance(tasks, str) or not tasks or not set(tasks) <= set(TASKS):
            raise ValueError(f"Expected tasks as a list of some of {', '.join(TASKS)}, found {tasks!r}.")
        if (not joint or grade_reads == "functions") and set(tasks) == {"grade"}:
            raise ValueError("A grade that reads predicted functions needs the task sentences or paragraphs too.")
        if hidden_size % 2 or not kernel_size % 2:
            raise ValueError(
                f"Expected an even hidden_size and an odd kernel_size, found {hidden_size}, {kernel_size}."
            )
        if isinstance(encoder_config, dict):
            encoder_config = AutoConfig.for_model(**encoder_config)
        self.encoder_config = encoder_config
        self.sentence_ends = list(sentence_ends)
        self.vocab_size = vocab_size
        self.embedding_size = embedding_size
        self.pooling = pooling
        self.hidden_size = hidden_size
        self.dropout = dropout
        self.feature_count = feature_count
        self.placement_weight = placement_weight
        self.sentence_functions = list(sentence_functions)
        self.paragraph_functions = list(paragraph_functions)
        self.grades = list(grades)
        self.tasks = list(tasks)
        self.organization = organization
        self.filters = list(filters)
        self.kernel_size = kernel_size
        self.grade_reads = grade_reads
        self.joint = joint
        self.gamma = gamma
        self.sentence_weights = sentence_weights and list(sentence_weights)
        self.grade_weights = grade_weights and list(grade_weights)
        self.format_version = format_version
        super().__init__(**without_remote_code(kwargs))
