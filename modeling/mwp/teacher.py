"""The teacher head (Liang and Zhang 2021), which only training uses."""

import random
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.gru import BiGRU
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.decoder import Memory
from chalkwork.modeling.mwp.negatives import draw_negative, rough_value
from chalkwork.modeling.unpadded import masked_mean


class Teacher(nn.Module):
    """Judges the conformity of a problem's states Z and an expression A.

    `stage` is saved with the weights. In stage 1 only the teacher learns from its judgement; in stage 2 the encoder
    does too.
    """

    stage: Tensor

    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__()
        size = config.hidden_size
        self.config = config
        self.operators = nn.Embedding(len(config.operators), size)
        self.expression_gru = BiGRU(size, size)
        self.problem_gru = BiGRU(size, size) if config.teacher_reads == "h_Z" else None
        # One linear layer over a concatenation could not tell whether its halves match.
        self.classifier = nn.Sequential(nn.Linear(2 * size, size), nn.LeakyReLU(), nn.Linear(size, 1))
        self.register_buffer("stage", torch.ones((), dtype=torch.long))

    def reset_parameters(self) -> None:
        nn.init.ones_(self.stage)

    def forward(self, states: Tensor, token_mask: Tensor, leaves: Tensor, rows: Tensor, expressions: Tensor) -> Tensor:
        """Conformity logits (Eq. 4 or 5) of `expressions`, options padded with -1, to the problems in `rows`.

        A number is embedded as the decoder embeds it, so that the teacher sees which quantity of the text it is.
        """
        if self.problem_gru is not None:
            states = self.problem_gru(states, token_mask)[0]
        table = torch.cat([self.operators.weight.to(leaves.dtype).expand(len(leaves), -1, -1), leaves], 1)
        mask = expressions >= 0
        expression_states = self.expression_gru(table[rows[:, None], expressions], mask)[0]
        both = torch.cat([masked_mean(states, token_mask)[rows], masked_mean(expression_states, mask)], 1)
        return self.classifier(both)[:, 0].float()

    def draw_negatives(
        self, golds: list[list[int]], leaf_values: list[list[float]], quantity_counts: list[int]
    ) -> list[tuple[int, list[int]]]:
        """Algorithm 1 for a batch, as (problem, negative). Torch's generator seeds it, so a resumed run repeats it."""
        config, first_leaf = self.config, len(self.config.operators)
        rng = random.Random(int(torch.randint(2**62, ())))
        negatives = []
        for row, gold in enumerate(golds):
            kinds = {"operators": range(first_leaf), "numbers": range(first_leaf, first_leaf + quantity_counts[row])}
            groups = [group for kind, group in kinds.items() if config.negatives_from in (kind, "both")]
            value_of = partial(rough_value, operators=config.operators, leaf_values=leaf_values[row])
            for _ in range(config.negatives):
                if negative := draw_negative(gold, groups, value_of, config.disturbance, rng):
                    negatives.append((row, negative))
        return negatives

    def losses(
        self, memory: Memory, golds: list[list[int]], negatives: list[tuple[int, list[int]]]
    ) -> tuple[Tensor, Tensor]:
        """Eq. 6, which moves only the teacher, and Eq. 7's second term, which moves everything but the teacher."""
        positives = [(row, gold) for row, gold in enumerate(golds) if gold]
        count, device = len(positives), memory.states.device
        rows = torch.tensor([row for row, _ in positives + negatives], device=device)
        width = max(map(len, golds))
        expressions = rows.new_tensor([options + [-1] * (width - len(options)) for _, options in positives + negatives])

        logits = self(memory.states.detach(), memory.token_mask, memory.leaves.detach(), rows, expressions)
        teacher_loss = (F.softplus(-logits[:count]).sum() + F.softplus(logits[count:]).sum()) / len(golds)
        if self.stage == 1:
            return teacher_loss, torch.zeros_like(teacher_loss)
        frozen = {name: weight.detach() for name, weight in self.named_parameters()}
        inputs = (memory.states, memory.token_mask, memory.leaves, rows[:count], expressions[:count])
        logits = torch.func.functional_call(self, frozen, inputs)
        return teacher_loss, self.config.teacher_alpha * F.softplus(-logits).sum() / len(golds)
