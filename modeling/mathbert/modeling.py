"""`BertForPreTraining`'s weights and loss, computed only where the loss looks."""

from dataclasses import dataclass
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from transformers import BertForPreTraining
from transformers.utils import ModelOutput

from chalkwork.modeling.unpadded import TOTAL_MULTIPLE, TokenLayout, encode_unpadded, round_up

IGNORED = -100
_ROWS_IN_CACHE = 4


class _CrossEntropyInPlace(torch.autograd.Function):
    """Summed cross-entropy that overwrites the logits with their gradient, a few rows at a time.

    The plain loss makes four fp32 arrays as large as the logits, none of which fits a CPU's cache.
    """

    @staticmethod
    def forward(ctx: Any, logits: Tensor, labels: Tensor) -> Tensor:
        logits, counts, targets = logits.detach(), labels != IGNORED, labels.clamp(min=0)[:, None]
        likelihoods = []
        size = _ROWS_IN_CACHE if logits.is_cpu else max(1, len(logits))
        for rows, row_targets in zip(logits.split(size), targets.split(size), strict=True):
            probabilities = rows.float().softmax(-1)
            likelihoods.append(probabilities.gather(1, row_targets))
            rows.copy_(probabilities.scatter_(1, row_targets, likelihoods[-1] - 1))
        ctx.gradient, ctx.counts = logits, counts
        return -torch.cat(likelihoods)[counts].clamp(min=1e-30).log().sum()

    @staticmethod
    def backward(ctx: Any, scale: Tensor) -> tuple[Tensor, None]:
        gradient, ctx.gradient = ctx.gradient, None
        return gradient.mul_((ctx.counts * scale)[:, None].to(gradient.dtype)), None


@dataclass
class PreTrainingOutput(ModelOutput):
    """`masked_logits` is `(masked tokens, vocabulary)`, in row order; `next_sentence_logits` is `(batch, 2)`."""

    loss: Tensor | None = None
    masked_logits: Tensor | None = None
    next_sentence_logits: Tensor | None = None


class MathBertForPreTraining(BertForPreTraining):
    """A stock BERT that skips padding, and computes its last layer and its logits only at labelled tokens.

    `Trainer` gives `num_items_in_batch`, the masked tokens of a whole step. With `examples_per_step` set too, the
    gradient does not depend on how a step is split among processes and passes.
    """

    accepts_loss_kwargs = True
    examples_per_step: int | None = None

    def forward(
        self,
        input_ids: Tensor,
        attention_mask: Tensor,
        labels: Tensor,
        token_type_ids: Tensor | None = None,
        next_sentence_label: Tensor | None = None,
        num_items_in_batch: Tensor | None = None,
    ) -> PreTrainingOutput:
        """Inputs are as for `BertForPreTraining`, padded on the right. In training only the loss is returned."""
        layout = TokenLayout.of(attention_mask)
        masked = labels != IGNORED
        count = int(masked.sum())
        filler = (0, round_up(count, TOTAL_MULTIPLE) - count)
        wanted = torch.cat([layout.place[:, 0], F.pad(layout.place[masked], filler)])
        hidden = encode_unpadded(self.bert, layout, input_ids, token_type_ids, wanted=wanted)
        first, rest = hidden.split([len(input_ids), len(wanted) - len(input_ids)])

        logits = self.cls.predictions(rest)
        targets = F.pad(labels[masked], filler, value=IGNORED)
        total = max(count if num_items_in_batch is None else int(num_items_in_batch), 1)
        loss = _CrossEntropyInPlace.apply(logits if self.training else logits.clone(), targets) / total
        assert self.bert.pooler is not None
        pair_logits = self.cls.seq_relationship(self.bert.pooler(first[:, None]))
        if next_sentence_label is None:
            # Several processes wait for a gradient from every weight.
            loss = loss + 0 * pair_logits.sum()
        else:
            share = (
                len(labels) / self.examples_per_step
                if self.training and self.examples_per_step
                else max(count, 1) / total
            )
            loss = loss + share * F.cross_entropy(pair_logits, next_sentence_label)
        if self.training:
            return PreTrainingOutput(loss=loss)
        return PreTrainingOutput(loss=loss, masked_logits=logits[:count], next_sentence_logits=pair_logits)
