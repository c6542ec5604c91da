"""An addition to the papers' decoder: each quantity's predicted role, which tells a goal what is still to be done.

A plain goal-driven decoder must pick the root operator before it has looked at any quantity, and never learns which
quantities it has spent. With plans it trains in fewer steps.
"""

import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig

UNUSED = 0
# Few expressions use a quantity twice, so training starts from that.
_REUSE_COST = 3.0
# The left operand of a subtraction is added and that of a division multiplied, as far as its chain is concerned.
_LEFT_ACTS_AS = {"-": "+", "/": "*"}


def role_table(operators: list[str]) -> list[tuple[int, int]]:
    """For each operator, the role of a quantity on its left and on its right."""

    def role(operator: str, is_right: bool) -> int:
        if not is_right and _LEFT_ACTS_AS.get(operator) in operators:
            operator = _LEFT_ACTS_AS[operator]
        return 1 + 2 * operators.index(operator) + (is_right and operator not in ("+", "*"))

    return [(role(operator, False), role(operator, True)) for operator in operators]


class Planner(nn.Module):
    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__()
        size, role_count = config.hidden_size, 1 + 2 * len(config.operators)
        self.roles = nn.Linear(size, role_count)
        self.plans = nn.Linear(role_count, size, bias=False)
        self.order = nn.Linear(config.max_quantities, size, bias=False)
        self.reuse = nn.Linear(2 * size, 1)

    def forward(self, quantities: Tensor, mask: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """For `(batch, quantities, hidden)` states: the leaves, their roles' log-probabilities, and their plans."""
        log_probs = self.roles(quantities).float().log_softmax(-1)
        plans = self.plans(log_probs.exp().to(quantities.dtype)) * mask[..., None]
        order = self.order.weight.T[: quantities.shape[1]]
        return quantities + plans + order.to(quantities.dtype), log_probs, plans

    def remaining(self, plans: Tensor, used: Tensor) -> Tensor:
        """What a goal adds to itself: the plans of the quantities that are not in the expression yet."""
        return (plans * ~used[..., None]).sum(1)

    def reuse_logits(self, situation: Tensor, used: Tensor, leaf_count: int) -> Tensor:
        """What each leaf's logit gains, or mostly loses, for being in the expression already."""
        return F.pad(used * (self.reuse(situation).float() - _REUSE_COST), (0, leaf_count - used.shape[1]))
