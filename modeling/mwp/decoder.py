"""The goal-driven tree decoder's layers (Xie and Sun 2019), which training and beam search share."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig

# Finite, so that a masked option has a zero gradient and never a NaN.
IMPOSSIBLE = -1e9


class Gate(nn.Module):
    """G(x) = tanh(W1 x) * sigmoid(W2 x), with W1 and W2 in one matrix."""

    def __init__(self, input_size: int, output_size: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.linear = nn.Linear(input_size, 2 * output_size)

    def forward(self, *parts: Tensor) -> Tensor:
        value, gate = self.linear(self.dropout(torch.cat(parts, -1))).chunk(2, -1)
        return value.tanh() * gate.sigmoid()


class AdditiveScore(nn.Module):
    """v' tanh(W [query; key]), with the keys' half of W applied once for each problem."""

    def __init__(self, query_size: int, size: int) -> None:
        super().__init__()
        self.query = nn.Linear(query_size, size)
        self.key = nn.Linear(size, size, bias=False)
        self.vector = nn.Linear(size, 1, bias=False)

    def forward(self, queries: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
        """`(rows, queries, size)` against projected `(rows, keys, size)`, to `(rows, queries, keys)` in fp32."""
        energy = (keys[:, None] + self.query(queries)[:, :, None]).tanh_()
        # A product with one column has a new shape each time and would be compiled anew; this is as quick.
        scores = (energy * self.vector.weight[0].to(energy.dtype)).sum(-1)
        return scores.float().masked_fill(~mask[:, None], IMPOSSIBLE)


class Memory(NamedTuple):
    """What the decoder reads of each problem. The leaves are its quantities and then the constants."""

    states: Tensor
    keys: Tensor
    token_mask: Tensor
    leaves: Tensor
    leaf_keys: Tensor
    leaf_mask: Tensor


class TreeDecoder(nn.Module):
    """Its options for a node are the operators and then the leaves of `Memory`."""

    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__()
        size, small, dropout = config.hidden_size, config.embedding_size, config.dropout
        self.operators = nn.Embedding(len(config.operators), small)
        self.constants = nn.Embedding(len(config.constants), size)
        self.left_goal = Gate(size, size, dropout)
        self.right_goal = Gate(2 * size, size, dropout)
        self.attention = AdditiveScore(size, size)
        self.dropout = nn.Dropout(dropout)
        self.operator_logits = nn.Linear(2 * size, len(config.operators))
        self.leaf_logits = AdditiveScore(2 * size, size)
        self.child_states = Gate(2 * size + small, 2 * size, dropout)
        self.subtree = Gate(2 * size + small, size, dropout)

    def remember(self, states: Tensor, attention_mask: Tensor, quantity_positions: Tensor) -> Memory:
        """`quantity_positions` is `(batch, quantities)`, negative where a problem has fewer."""
        quantities = states[torch.arange(len(states), device=states.device)[:, None], quantity_positions]
        constants = self.constants.weight.to(states.dtype)

        def join(own: Tensor, shared: Tensor) -> Tensor:
            return torch.cat([own, shared.expand(len(own), *shared.shape)], 1)

        return Memory(
            states=states,
            keys=self.attention.key(states),
            token_mask=attention_mask.bool(),
            leaves=join(quantities, constants),
            leaf_keys=join(self.leaf_logits.key(quantities), self.leaf_logits.key(constants)),
            leaf_mask=join(quantity_positions >= 0, constants.new_ones(len(constants), dtype=torch.bool)),
        )

    def predict(self, memory: Memory, rows: Tensor, goals: Tensor) -> tuple[Tensor, Tensor]:
        """Log-probabilities of the options, and [q; c], for `(rows, goals, hidden)` goals of those problems."""
        scores = self.attention(goals, memory.keys.index_select(0, rows), memory.token_mask[rows])
        weights = scores.softmax(-1).to(goals.dtype)
        context = (weights[..., None] * memory.states.index_select(0, rows)[:, None]).sum(2)
        situation = torch.cat([goals, context.to(goals.dtype)], -1)
        dropped = self.dropout(situation)
        leaf_logits = self.leaf_logits(dropped, memory.leaf_keys.index_select(0, rows), memory.leaf_mask[rows])
        return torch.cat([self.operator_logits(dropped).float(), leaf_logits], -1).log_softmax(-1), situation

    def split(self, situation: Tensor, operators: Tensor) -> tuple[Tensor, ...]:
        """The left and the right child's state, h = G([q; c; op])."""
        return self.child_states(situation, self.operators(operators).to(situation.dtype)).chunk(2, -1)

    def merge(self, operators: Tensor, left: Tensor, right: Tensor) -> Tensor:
        """The embedding of a finished subtree, G([op; t_left; t_right])."""
        return self.subtree(self.operators(operators).to(left.dtype), left, right)
