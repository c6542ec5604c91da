"""`EssayOrganizationModel`: sentence functions, paragraph functions and a grade (Song et al. 2020)."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain, pairwise

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers.utils import ModelOutput

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.essay.configuration import EssayOrganizationConfig
from chalkwork.modeling.essay.encoders import BertEncoder, LSTMEncoder
from chalkwork.modeling.essay.loss import JointLoss
from chalkwork.modeling.essay.lstm import BiLSTM
from chalkwork.modeling.essay.organization import GridCNN, Outline, Sequences
from chalkwork.modeling.essay.placement import Placement, parts_of
from chalkwork.modeling.essay.ragged import Ragged
from chalkwork.modeling.pretrained import EncoderModel

# In sentences and tokens. Past twice the usual size, more is no better.
_USUAL_SIZE = [25, 600]
_SMALLEST_SIZE, _LARGEST_SIZE = 0.05, 2.0
# Features from this one on are a sentence's share of a further size.
_FIRST_SHARE = 20
# Adam moves every weight at one pace, so these few plain signs are scaled up to be learned before the rest.
_SIZE_SCALE, _TALLY_SCALE = 5.0, 3.0


@dataclass
class EssayOutput(ModelOutput):
    """What `EssayOrganizationModel.forward` returns. A task that the model does not train has `None`.

    Attributes:
        loss: the whole loss, given any labels.
        sentence_logits: `(batch, sentences, sentence_functions)`, zero at padding.
        paragraph_logits: `(batch, paragraphs, paragraph_functions)`, zero at padding.
        grade_logits: `(batch, grades)`.
    """

    loss: Tensor | None = None
    sentence_logits: Tensor | None = None
    paragraph_logits: Tensor | None = None
    grade_logits: Tensor | None = None


def _tallies(logits: dict[str, Tensor], outline: Outline) -> Iterator[Tensor]:
    """How many sentences and paragraphs of each function each essay has, on a log scale."""
    for task, scores in logits.items():
        runs = outline.sentences_by_essay if task == "sentences" else outline.paragraphs_by_essay
        yield _TALLY_SCALE * (runs.sum(scores.detach().softmax(1)).log1p() - 1)


class Positions(nn.Module):
    """pos(i) = b1 pos_global(i) + b2 pos_para(i) + b3 pos_local(i), sinusoidal, the b's learned from 1."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.size, self.betas = size, nn.Parameter(torch.ones(3))

    def reset_parameters(self) -> None:
        nn.init.ones_(self.betas)

    def forward(self, outline: Outline) -> Tensor:
        whole, within, paragraphs = outline
        places = 1 + torch.stack([whole.place, paragraphs.place[within.owner], within.place], 1)
        rates = 10_000 ** -(torch.arange(0, self.size, 2, device=places.device) / self.size)
        angles = torch.arange(int(places.max()) + 1, device=places.device)[:, None] * rates
        table = torch.stack([angles.sin(), angles.cos()], -1).flatten(1)
        return (table[places] * self.betas[:, None]).sum(1)


class ParagraphEncoder(nn.Module):
    """A paragraph is the attention-weighted sum of a BiLSTM over its sentences (section 4.3)."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.lstm = BiLSTM(size, size)
        self.attention = nn.Sequential(nn.Linear(size, size), nn.Tanh(), nn.Linear(size, 1, bias=False))

    def forward(self, sentences: Tensor, runs: Ragged) -> Tensor:
        states = self.lstm(sentences, runs)
        scores = self.attention(states).float()
        weights = (scores - runs.max(scores.detach())[runs.owner]).exp()
        return runs.sum(weights * states) / runs.sum(weights)


class EssayOrganizationModel(EncoderModel):
    """An essay grader. `EssayProcessor` makes its inputs, and `pipeline("essay-organization")` reads its outputs.

    >>> model = EssayOrganizationModel(EssayOrganizationConfig(vocab_size=20_000))  # the paper's
    >>> model = EssayOrganizationModel.from_encoder("sentence-transformers/all-MiniLM-L6-v2", sentence_ends=[101, 102])
    """

    config: EssayOrganizationConfig
    config_class = EssayOrganizationConfig
    base_model_prefix = "grader"

    def __init__(self, config: EssayOrganizationConfig) -> None:
        super().__init__(config)
        size, tasks = config.hidden_size, config.tasks
        self.encoder = LSTMEncoder(config) if config.encoder_config is None else BertEncoder(config)
        self.features = nn.Linear(config.feature_count, size) if config.feature_count else None
        self.placement = Placement(size) if config.placement_weight else None
        self.positions, self.dropout, self.context = Positions(size), Dropout(config.dropout), BiLSTM(size, size)
        self.paragraphs = ParagraphEncoder(size) if "paragraphs" in tasks else None
        counts = {"sentences": len(config.sentence_functions), "paragraphs": len(config.paragraph_functions)}
        self.heads = nn.ModuleDict({task: nn.Linear(size, counts[task]) for task in counts if task in tasks})
        tallies = sum(counts[task] for task in self.heads)
        self.function_cells: nn.ModuleDict | None = None
        if "grade" in tasks:
            levels = 1 + ("paragraphs" in tasks)
            if config.grade_reads == "functions" or not config.joint:
                size, levels = config.filters[0], len(self.heads)
                counts["sentences"] += config.feature_count
                self.function_cells = nn.ModuleDict({task: nn.Linear(counts[task], size) for task in self.heads})
            is_grid = config.organization == "grid"
            self.organization = GridCNN(config, size) if is_grid else Sequences(config, size, levels)
            counted = len(_USUAL_SIZE) + max(0, config.feature_count - _FIRST_SHARE) + tallies if self.features else 0
            self.heads["grade"] = nn.Linear(self.organization.output_size + counted, len(config.grades))
        self.joint_loss = JointLoss(config)
        self.post_init()

    def forward(
        self,
        input_ids: Tensor,
        title_ids: Tensor,
        sentence_lengths: Tensor,
        paragraph_lengths: Tensor,
        sentence_features: Tensor,
        labels: Tensor | None = None,
        paragraph_labels: Tensor | None = None,
        grade_labels: Tensor | None = None,
        margins: Tensor | None = None,
    ) -> EssayOutput:
        """The logits of each trained task, and the loss given any labels.

        Args:
            input_ids, title_ids: `(batch, tokens)`, each essay's sentences one after another, and 1 for title words.
            sentence_lengths: `(batch, sentences)`, in tokens, padded with 0.
            paragraph_lengths: `(batch, paragraphs)`, in sentences, padded with 0.
            sentence_features: `(batch, sentences, features)`.
            labels, paragraph_labels, grade_labels: of each sentence, paragraph and essay; -100 where there is none.
            margins: `(batch,)`. Above 0, a row is an altered copy of the last row with 0. Its log-odds of the best
                grade to the worst should be lower by this much.
        """
        is_sentence, is_paragraph, outline = sentence_lengths > 0, paragraph_lengths > 0, Outline.of(paragraph_lengths)
        features = sentence_features[is_sentence][:, : self.config.feature_count]
        contents, sizes = self._contents(input_ids, title_ids, sentence_lengths)
        contents, guesses = self.dropout(contents), None
        if self.placement is not None:
            guesses, cues = self.placement(contents, outline)
            contents = contents + cues
        contents = contents + self.positions(outline)
        if self.features is not None:
            contents = contents + self.features(features)
        # D = tanh(BiLSTM(C + pos)).
        states = {"sentences": self.context(contents, outline.sentences_by_essay).tanh().float()}
        if self.paragraphs is not None:
            states["paragraphs"] = self.paragraphs(states["sentences"], outline.sentences_by_paragraph)
        logits = {task: self.heads[task](self.dropout(states[task])).float() for task in states if task in self.heads}
        if "grade" in self.heads:
            cells = states if self.function_cells is None else self._function_cells(logits, features)
            cells = {task: self.dropout(values) for task, values in cells.items()}
            summary = self.organization(cells.get("sentences"), cells.get("paragraphs"), outline)
            if self.features is not None:
                shares = outline.sentences_by_essay.sum(features)[:, _FIRST_SHARE:].clamp(min=_SMALLEST_SIZE)
                sizes = _SIZE_SCALE * torch.cat([sizes, shares], 1).clamp(max=_LARGEST_SIZE).log()
                summary = torch.cat([summary, sizes, *_tallies(logits, outline)], 1)
            logits["grade"] = self.heads["grade"](summary).float()
            if self.placement is not None and guesses is not None:
                logits["grade"] = self.placement.mark_down(logits["grade"], guesses, outline.paragraphs_by_essay)

        given = [("sentences", labels, is_sentence), ("paragraphs", paragraph_labels, is_paragraph)]
        golds = {task: gold[is_real] for task, gold, is_real in given if gold is not None}
        golds |= {} if grade_labels is None else {"grade": grade_labels}
        if golds and guesses is not None:
            logits["placement"], golds["placement"] = guesses, parts_of(outline.paragraphs_by_essay)
            if margins is not None:
                golds["placement"].masked_fill_(margins[outline.paragraphs_by_essay.owner] > 0, -100)

        def padded(task: str, runs: Ragged, is_real: Tensor) -> Tensor | None:
            return runs.padded(logits[task], is_real.shape[1]) if task in logits else None

        return EssayOutput(
            loss=self.joint_loss(logits, golds, margins) if golds else None,
            sentence_logits=padded("sentences", outline.sentences_by_essay, is_sentence),
            paragraph_logits=padded("paragraphs", outline.paragraphs_by_essay, is_paragraph),
            grade_logits=logits.get("grade"),
        )

    def _contents(self, input_ids: Tensor, title_ids: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor]:
        """Each sentence's content c, and each essay's size beside the usual, `(batch, 2)`, with repeats counted once.

        A sentence that the batch repeats is read once, so an altered copy of an essay costs little.
        """
        numbers: dict[tuple[int, ...], int] = {}
        sources, sizes = [], []
        for row, own_lengths in zip((2 * input_ids + title_ids).tolist(), lengths.tolist(), strict=True):
            ends = list(accumulate(filter(None, own_lengths), initial=0))
            sentences = [tuple(row[start:end]) for start, end in pairwise(ends)]
            sources += [numbers.setdefault(sentence, len(numbers)) for sentence in sentences]
            sizes.append([len(distinct := set(sentences)), sum(map(len, distinct))])
        both = input_ids.new_tensor(list(chain.from_iterable(numbers)))
        contents = self.encoder(both // 2, both % 2, Ragged.of(lengths.new_tensor(list(map(len, numbers)))))
        relative = lengths.new_tensor(sizes) / lengths.new_tensor(_USUAL_SIZE)
        return contents.float()[lengths.new_tensor(sources)], relative

    def _function_cells(self, logits: dict[str, Tensor], features: Tensor) -> dict[str, Tensor]:
        assert self.function_cells is not None
        cells = {}
        for task, scores in logits.items():
            functions = scores.softmax(1) if self.config.joint else F.one_hot(scores.argmax(1), scores.shape[1]).float()
            cells[task] = self.function_cells[task](
                torch.cat([functions, features], 1) if task == "sentences" else functions
            )
        return cells
