"""A stock `BertModel`'s layers, run without the batch's padding."""

from dataclasses import dataclass
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor
from transformers.models.bert.modeling_bert import BertSelfAttention

from chalkwork.modeling.precision import compute_dtype, use_fused_attention

# oneDNN compiles and keeps a kernel for each shape, so lengths and totals are rounded up to keep shapes few.
ROW_MULTIPLE = 8
TOTAL_MULTIPLE = 32


def round_up(number: int, multiple: int) -> int:
    return -(-number // multiple) * multiple


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """`(batch, length, width)` to `(batch, width)`, over real positions."""
    return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def real_tokens(states: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
    """The states under `mask` as one list, filled up to a round length, and each position's place in it, or -1."""
    real = mask.flatten().nonzero()[:, 0]
    tokens = states.flatten(0, 1).index_select(0, F.pad(real, (0, round_up(len(real), TOTAL_MULTIPLE) - len(real))))
    return tokens, (mask.flatten().cumsum(0).view_as(mask) - 1).where(mask, -1)


@dataclass
class TokenLayout:
    """Where each token of a right-padded batch lies in one flat list, in which rows of one length are neighbours.

    Attributes:
        source: `(tokens,)`, each flat token's index into the flattened batch.
        place: `(batch, length)`, each batch position's flat index; a real token's is exact, padding's merely valid.
        biases: for each group of rows, `(rows, 1, 1, length)`: 0 at real tokens and very negative at padding.
    """

    source: Tensor
    place: Tensor
    biases: list[Tensor]

    @classmethod
    def of(cls, attention_mask: Tensor) -> "TokenLayout":
        batch, width = attention_mask.shape
        lengths = attention_mask.sum(1)
        rounded = (lengths + ROW_MULTIPLE - 1) // ROW_MULTIPLE * ROW_MULTIPLE
        sources, biases = [], []
        starts = torch.zeros_like(lengths)
        total = 0
        for length in rounded.unique().tolist():
            rows = (rounded == length).nonzero()[:, 0]
            columns = torch.arange(length, device=rows.device)
            sources.append((rows[:, None] * width + columns.clamp(max=width - 1)).flatten())
            biases.append((columns >= lengths[rows, None])[:, None, None] * -1e4)
            starts[rows] = total + torch.arange(len(rows), device=rows.device) * length
            total += len(rows) * length
        source = F.pad(torch.cat(sources), (0, round_up(total, TOTAL_MULTIPLE) - total))
        place = starts[:, None] + torch.arange(width, device=starts.device) * attention_mask
        return cls(source, place.view(batch, width), biases)

    def flatten(self, values: Tensor) -> Tensor:
        """`(batch, length)` to `(tokens,)`."""
        return values.flatten()[self.source]


def _attend(attention: BertSelfAttention, hidden: Tensor, layout: TokenLayout) -> Tensor:
    """Self-attention within each row: `(tokens, width)` to the same."""
    hidden = hidden.to(compute_dtype(hidden))
    heads, size = attention.num_attention_heads, attention.attention_head_size
    dropout = attention.dropout.p if attention.training else 0.0
    sizes = [bias.numel() for bias in layout.biases]
    sizes.append(len(hidden) - sum(sizes))
    queries, keys, values = (part(hidden).split(sizes) for part in (attention.query, attention.key, attention.value))
    contexts = []
    for bias, *parts in zip(layout.biases, queries, keys, values, strict=False):
        query, key, value = (part.view(len(bias), -1, heads, size).transpose(1, 2) for part in parts)
        bias = bias.to(query.dtype)
        if use_fused_attention(hidden.device) or not query.requires_grad:
            context = F.scaled_dot_product_attention(query, key, value, bias, dropout)
        else:
            scores = ((query * size**-0.5) @ key.contiguous().transpose(2, 3)).add_(bias)
            context = F.dropout(scores.softmax(-1), dropout) @ value
        contexts.append(context.transpose(1, 2).flatten(2).flatten(0, 1))
    # The filler tokens at the end belong to no row, and nothing reads what becomes of them.
    return torch.cat([*contexts, values[-1]])


def encode_unpadded(
    bert: Any,
    layout: TokenLayout,
    input_ids: Tensor,
    token_type_ids: Tensor | None = None,
    added: Tensor | None = None,
    wanted: Tensor | None = None,
) -> Tensor:
    """The last hidden states of `bert`, `(tokens, width)` in `layout`'s order.

    Args:
        added: `(tokens, width)`, added to the word embeddings.
        wanted: flat indices. Only their states are returned, and the last layer's feed-forward part skips the rest.
    """
    words = bert.embeddings.word_embeddings(layout.flatten(input_ids))
    hidden = bert.embeddings(
        inputs_embeds=(words if added is None else words + added)[None],
        token_type_ids=layout.flatten(torch.zeros_like(input_ids) if token_type_ids is None else token_type_ids)[None],
        position_ids=(layout.source % input_ids.shape[1])[None],
    )[0]
    for layer in bert.encoder.layer:
        context = _attend(layer.attention.self, hidden, layout)
        if wanted is not None and layer is bert.encoder.layer[-1]:
            hidden, context = hidden[wanted], context[wanted]
        hidden = layer.feed_forward_chunk(layer.attention.output(context, hidden))
    return hidden
