"""`MathBertForMWP`: an encoder, the goal-driven tree decoder, and the heads that help to train them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from transformers.utils import ModelOutput

from chalkwork.modeling.mwp.beam import beam_search
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.decoder import IMPOSSIBLE, Memory, TreeDecoder
from chalkwork.modeling.mwp.encoders import ENCODERS, GraphEncoder
from chalkwork.modeling.mwp.levels import Forest, quantity_roles, tree_loss
from chalkwork.modeling.mwp.negatives import rough_value
from chalkwork.modeling.mwp.teacher import Teacher
from chalkwork.modeling.pretrained import EncoderModel


@dataclass
class MWPOutput(ModelOutput):
    """What `MathBertForMWP.forward` returns.

    Attributes:
        loss: the whole loss, given `labels`.
        answers: `(batch,)`, out of training: the value of the likeliest expression that has one, or NaN.
        gold_answers: `(batch,)`, out of training and given `labels`: their value, or NaN where they are empty.
    """

    loss: Tensor | None = None
    answers: Tensor | None = None
    gold_answers: Tensor | None = None


@dataclass
class MWPSearchOutput(ModelOutput):
    """What `MathBertForMWP.search` returns.

    Attributes:
        sequences: `(batch, beam, nodes)`, symbol ids in prefix order, best first and padded with -1.
        log_probs: `(batch, beam)`, -inf where the beam has an empty place.
        answerable_logits: `(batch,)`, that the text has a numeric answer at all; `None` without that head.
    """

    sequences: Tensor | None = None
    log_probs: Tensor | None = None
    answerable_logits: Tensor | None = None


class MathBertForMWP(EncoderModel):
    """A word-problem solver. `MWPProcessor` makes its inputs, and `pipeline("mwp-solve")` reads its outputs.

    >>> model = MathBertForMWP.from_encoder("sentence-transformers/all-MiniLM-L6-v2", hidden_size=256)
    >>> model = MathBertForMWP(MathBertForMWPConfig(vocab_size=4000))  # the paper's BiGRU
    >>> model = MathBertForMWP(MathBertForMWPConfig(vocab_size=4000, encoder_type="graph2tree"))
    """

    config: MathBertForMWPConfig
    config_class = MathBertForMWPConfig
    base_model_prefix = "solver"

    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__(config)
        self.encoder = ENCODERS[config.encoder_type](config)
        self.decoder = TreeDecoder(config)
        self.answerable = nn.Linear(config.hidden_size, 1) if config.answerable_weight else None
        self.teacher = Teacher(config) if config.teacher else None
        self.post_init()

    def attach_teacher(self) -> None:
        """Add a new teacher, in stage 1. `TeacherCallback` moves it to stage 2."""
        self.config.teacher = True
        self.teacher = Teacher(self.config).to(self.device, self.dtype).train(self.training)

    def remove_teacher(self) -> None:
        self.config.teacher, self.teacher = False, None

    def add_constants(self, constants: Iterable[str | float | Fraction]) -> None:
        """Learn more constants, keeping all that is trained. Give the processor the same ones."""
        if isinstance(constants, str):
            raise TypeError(f"Expected a list of constants, such as [{constants}], found a string.")
        self.config.constants = list(
            dict.fromkeys([*self.config.constants, *(str(Fraction(str(c))) for c in constants)])
        )
        known = self.decoder.constants.weight.detach()
        fresh = torch.randn(len(self.config.constants) - len(known), known.shape[1]).to(known)
        if len(known):
            # A random vector could outscore the text's own quantities; one among the known constants rarely does.
            fresh = known.mean(0) + 0.1 * fresh
        self.decoder.constants = nn.Embedding.from_pretrained(torch.cat([known, fresh]), freeze=False)

    def encode(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        feature_ids: Tensor,
        quantity_positions: Tensor,
        quantity_values: Tensor | None = None,
    ) -> tuple[Memory, Tensor]:
        """What the decoder reads, with the encoder's states Z as `.states`, and the root's state."""
        inputs = [input_ids, attention_mask, feature_ids]
        if isinstance(self.encoder, GraphEncoder):
            if quantity_values is None:
                raise ValueError("Graph2Tree compares the quantities, so it needs quantity_values too.")
            inputs += [quantity_positions, quantity_values]
        states, root_states = self.encoder(*inputs)
        return self.decoder.remember(states, attention_mask, quantity_positions), root_states

    def _search(self, memory: Memory, root_states: Tensor, beam_size: int | None = None) -> tuple[Tensor, Tensor]:
        config = self.config
        size = beam_size or config.beam_size
        return beam_search(self.decoder, memory, root_states, size, config.beam_margin, config.max_nodes)

    @torch.no_grad()
    def search(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        feature_ids: Tensor,
        quantity_positions: Tensor,
        beam_size: int | None = None,
        quantity_values: Tensor | None = None,
    ) -> MWPSearchOutput:
        """The beam's expressions. Inputs are as for `forward`."""
        memory, root_states = self.encode(input_ids, attention_mask, feature_ids, quantity_positions, quantity_values)
        options, log_probs = self._search(memory, root_states, beam_size)
        # The decoder's options leave out the quantity slots that no problem of this batch fills.
        filled = quantity_positions.shape[1]
        sequences = options + (options >= len(self.config.operators) + filled) * (self.config.max_quantities - filled)
        answerable = None if self.answerable is None else self.answerable(root_states)[:, 0].float()
        return MWPSearchOutput(sequences=sequences, log_probs=log_probs, answerable_logits=answerable)

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        feature_ids: Tensor,
        quantity_positions: Tensor,
        quantity_values: Tensor,
        labels: Tensor | None = None,
    ) -> MWPOutput:
        """The loss, given `labels`; and out of training, the answers.

        Args:
            input_ids, attention_mask, feature_ids: `(batch, length)`, padded on the right.
            quantity_positions: `(batch, quantities)`, each quantity's token, padded with -1.
            quantity_values: `(batch, quantities)`. They tell which leaves are equal, and Graph2Tree which is larger.
            labels: `(batch, nodes)`, symbol ids in prefix order, padded with -100. A row of padding alone marks text
                that has no numeric answer.
        """
        memory, root_states = self.encode(input_ids, attention_mask, feature_ids, quantity_positions, quantity_values)
        constants = quantity_values.new_tensor([float(Fraction(constant)) for constant in self.config.constants])
        leaf_values = torch.cat([quantity_values, constants.expand(len(input_ids), -1)], 1)
        golds = None if labels is None else self._gold_options(labels, quantity_positions.shape[1])
        loss = None if golds is None else self._loss(memory, root_states, golds, leaf_values, quantity_positions >= 0)
        if self.training:
            return MWPOutput(loss=loss)

        def first_values(beams: list[list[list[int]]]) -> Tensor:
            answers = []
            for beam, leaves in zip(beams, leaf_values.tolist(), strict=True):
                values = (
                    rough_value([o for o in options if o >= 0], self.config.operators, leaves) for options in beam
                )
                answers.append(next(filter(math.isfinite, values), math.nan))
            return leaf_values.new_tensor(answers)

        with torch.no_grad():
            options, log_probs = self._search(memory, root_states)
        answers = first_values(options.masked_fill(log_probs.isinf()[..., None], -1).tolist())
        gold_answers = None if golds is None else first_values([[gold] for gold in golds])
        return MWPOutput(loss=loss, answers=answers, gold_answers=gold_answers)

    def _gold_options(self, labels: Tensor, filled: int) -> list[list[int]]:
        first_constant = len(self.config.operators) + self.config.max_quantities
        if (labels >= first_constant + len(self.config.constants)).any():
            raise ValueError("The labels use a constant that the model lacks. Call model.add_constants with it too.")
        options = labels - (labels >= first_constant) * (self.config.max_quantities - filled)
        return [[option for option in row if option >= 0] for row in options.tolist()]

    def _loss(
        self, memory: Memory, root_states: Tensor, golds: list[list[int]], leaf_values: Tensor, is_quantity: Tensor
    ) -> Tensor:
        config, (batch, filled) = self.config, is_quantity.shape
        has_tree = torch.tensor([bool(gold) for gold in golds], device=root_states.device)
        loss = 0 * root_states.float().sum()
        if self.answerable is not None:
            logits = self.answerable(root_states)[:, 0].float()
            loss = loss + config.answerable_weight * F.binary_cross_entropy_with_logits(logits, has_tree.float())
        if not any(golds):
            return loss

        forest = Forest.of(golds, len(config.operators), root_states.device)
        loss = loss + tree_loss(self.decoder, memory, root_states, forest, leaf_values) / batch
        if memory.role_log_probs is not None:
            played = quantity_roles(forest, config.operators, leaf_values, filled)
            right = memory.role_log_probs.masked_fill(~played, IMPOSSIBLE).logsumexp(-1)
            loss = loss - config.role_weight * right[is_quantity & has_tree[:, None]].sum() / batch
        if self.teacher is not None and self.training:
            negatives = self.teacher.draw_negatives(golds, leaf_values.tolist(), is_quantity.sum(1).tolist())
            teacher_loss, conformity_loss = self.teacher.losses(memory, golds, negatives)
            loss = loss + teacher_loss + conformity_loss
        return loss
