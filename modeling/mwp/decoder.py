"""The goal-driven tree decoder's layers (Xie and Sun 2019), which training and beam search share."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.linear import Linear
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.plans import Planner
from chalkwork.modeling.unpadded import masked_mean, real_tokens

# Finite, so that a masked option has a zero gradient and never a NaN.
IMPOSSIBLE = -1e9
_VALUES_IN_CACHE = 1 << 18


class Gate(nn.Module):
    """G(x) = tanh(W1 x) * sigmoid(W2 x), with W1 and W2 in one matrix."""

    def __init__(self, input_size: int, output_size: int, dropout: float) -> None:
        super().__init__()
        self.dropout = Dropout(dropout)
        self.linear = Linear(input_size, 2 * output_size)

    def forward(self, *parts: Tensor) -> Tensor:
        value, gate = self.linear(self.dropout(torch.cat(parts, -1))).chunk(2, -1)
        return value.tanh() * gate.sigmoid()


class AdditiveScore(nn.Module):
    """v' tanh(W [query; key]), with the keys' half of W applied once for each problem."""

    def __init__(self, query_size: int, size: int) -> None:
        super().__init__()
        self.query = Linear(query_size, size)
        self.key = Linear(size, size, bias=False)
        self.vector = Linear(size, 1, bias=False)

    def forward(self, queries: Tensor, keys: Tensor, places: Tensor) -> Tensor:
        """Each query against the projected `keys` at its row of `places`, in fp32. A place of -1 costs nothing."""
        vector, projected = self.vector.weight[0].to(keys.dtype), self.query(queries)
        askers, slots = (places >= 0).nonzero(as_tuple=True)
        size = max(1, _VALUES_IN_CACHE // keys.shape[1] if keys.is_cpu and not keys.requires_grad else len(askers))
        scores = [
            torch.mv(keys.index_select(0, some_places).add_(projected.index_select(0, some_askers)).tanh_(), vector)
            for some_places, some_askers in zip(places[askers, slots].split(size), askers.split(size), strict=True)
        ]
        impossible = torch.full(places.shape, IMPOSSIBLE, dtype=torch.float32, device=places.device)
        return impossible.index_put((askers, slots), torch.cat(scores).float())


class Memory(NamedTuple):
    """What the decoder reads of each problem. The leaves are its quantities and then the constants.

    `tokens`, `keys` and `leaf_keys` are flat lists. `token_places`, `(batch, length)`, and `leaf_places`,
    `(batch, leaves)`, index them, with -1 for padding.
    """

    states: Tensor
    token_mask: Tensor
    tokens: Tensor
    keys: Tensor
    token_places: Tensor
    leaves: Tensor
    leaf_keys: Tensor
    leaf_places: Tensor
    quantity_count: int
    role_log_probs: Tensor | None
    plans: Tensor | None

    def mean_states(self) -> Tensor:
        return masked_mean(self.states, self.token_mask)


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
        self.dropout = Dropout(dropout)
        self.operator_logits = Linear(2 * size, len(config.operators))
        self.leaf_logits = AdditiveScore(2 * size, size)
        self.child_states = Gate(2 * size + small, 2 * size, dropout)
        self.subtree = Gate(2 * size + small, size, dropout)
        self.planner = Planner(config) if config.role_weight else None

    def remember(self, states: Tensor, attention_mask: Tensor, quantity_positions: Tensor) -> Memory:
        """`quantity_positions` is `(batch, quantities)`, negative where a problem has fewer."""
        quantities = states[torch.arange(len(states), device=states.device)[:, None], quantity_positions]
        constants = self.constants.weight.to(states.dtype)
        token_mask, is_quantity = attention_mask.bool(), quantity_positions >= 0
        role_log_probs = plans = None
        if self.planner is not None:
            quantities, role_log_probs, plans = self.planner(quantities, is_quantity)

        def join(own: Tensor, shared: Tensor) -> Tensor:
            return torch.cat([own, shared.expand(len(own), *shared.shape)], 1)

        tokens, token_places = real_tokens(states, token_mask)
        places = torch.arange(is_quantity.numel() + len(constants), device=states.device)
        own_places, shared_places = places.split([is_quantity.numel(), len(constants)])
        return Memory(
            states=states,
            token_mask=token_mask,
            tokens=tokens,
            keys=self.attention.key(tokens),
            token_places=token_places,
            leaves=join(quantities, constants),
            leaf_keys=self.leaf_logits.key(torch.cat([quantities.flatten(0, 1), constants])),
            leaf_places=join(own_places.view_as(is_quantity).where(is_quantity, -1), shared_places),
            quantity_count=quantities.shape[1],
            role_log_probs=role_log_probs,
            plans=plans,
        )

    def attend(self, memory: Memory, rows: Tensor, goals: Tensor, used: Tensor) -> Tensor:
        """The situation [q; c] of `(goals, hidden)` goals of the problems in `rows`.

        `used`, `(goals, quantities)`, marks the quantities that come before each goal in its expression.
        """
        if self.planner is not None and memory.plans is not None:
            goals = goals + self.planner.remaining(memory.plans.index_select(0, rows), used)
        places = memory.token_places[rows]
        weights = self.attention(goals, memory.keys, places).softmax(-1).to(memory.tokens.dtype)
        if weights.is_cpu:
            # A weighted bag sums each goal's states without copying them.
            context = F.embedding_bag(places.clamp(min=0), memory.tokens, mode="sum", per_sample_weights=weights)
        else:
            # CUDA's bag has lacked a bf16 gradient for its weights.
            context = (weights[:, None] @ memory.states.index_select(0, rows))[:, 0]
        return torch.cat([goals, context.to(goals.dtype)], -1)

    def predict(self, memory: Memory, rows: Tensor, situation: Tensor, used: Tensor) -> Tensor:
        """Log-probabilities of the options."""
        dropped = self.dropout(situation)
        leaf_logits = self.leaf_logits(dropped, memory.leaf_keys, memory.leaf_places[rows])
        if self.planner is not None:
            leaf_logits = leaf_logits + self.planner.reuse_logits(situation, used, leaf_logits.shape[1])
        return torch.cat([self.operator_logits(dropped).float(), leaf_logits], -1).log_softmax(-1)

    def split(self, situation: Tensor, operators: Tensor) -> tuple[Tensor, ...]:
        """The left and the right child's state, h = G([q; c; op])."""
        return self.child_states(situation, self.operators(operators).to(situation.dtype)).chunk(2, -1)

    def merge(self, operators: Tensor, left: Tensor, right: Tensor) -> Tensor:
        """The embedding of a finished subtree, G([op; t_left; t_right])."""
        return self.subtree(self.operators(operators).to(left.dtype), left, right)
