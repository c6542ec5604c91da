"""Muon for hidden matrices and AdamW for everything else, as the one optimiser that `Trainer` expects."""

from typing import Any

import torch
from torch import Tensor

from chalkwork.modeling.precision import has_fast_bf16

MOMENTUM = 0.95


def orthogonalize(matrix: Tensor) -> Tensor:
    """Push every singular value towards 1 with Muon's five Newton-Schulz steps (Jordan et al. 2024)."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonalize(matrix.T).T
    result = matrix / (matrix.norm() + 1e-7)
    if has_fast_bf16(matrix.device):
        result = result.bfloat16()
    for _ in range(5):
        gram = result @ result.T
        result = torch.addmm(result, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), result, beta=3.4445)
    return result


class MuonAdamW(torch.optim.AdamW):
    """AdamW, except that groups with `"muon": True` step along their orthogonalised Nesterov momentum.

    Muon's steps are scaled to AdamW's usual size, so that one learning rate serves both.
    """

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weight in group["params"] if group.get("muon") else ():
                if weight.grad is None:
                    continue
                state = self.state[weight]
                if not state:
                    # AdamW expects a step count in every state that it loads.
                    state.update(step=torch.zeros(()), momentum=torch.zeros_like(weight))
                direction = orthogonalize(
                    weight.grad.lerp(state["momentum"].lerp_(weight.grad, 1 - MOMENTUM), MOMENTUM)
                )
                weight.mul_(1 - group["lr"] * group["weight_decay"])
                weight.add_(direction.contiguous(), alpha=-group["lr"] * 0.2 * max(weight.shape) ** 0.5)
                weight.grad = None
        return super().step(closure)
