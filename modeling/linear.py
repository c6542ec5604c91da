"""Matrix products through oneDNN.

Torch sends fp32 products to MKL, which runs at half of oneDNN's speed on AMD processors.
"""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.precision import compute_dtype, has_fast_bf16

_HAS_ONEDNN = torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability().startswith("AVX")
# oneDNN compiles a kernel for each new shape, which a small product does not repay.
_FEWEST_ROWS = 8


def product(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`inputs @ weight.T + bias` for matrices of one dtype, outside autograd."""
    if weight.is_mkldnn or _suits(inputs, inputs.dtype):
        return torch.ops.mkldnn._linear_pointwise(inputs, weight, bias, "none", [], "")
    return F.linear(inputs, weight, bias)


def laid_out(weight: Tensor, rows: int) -> Tensor:
    """A weight for many calls of `product`, with about `rows` inputs. The kernel would else lay it out at each."""
    fast = weight.dtype == torch.float32 or (weight.dtype == torch.bfloat16 and has_fast_bf16(weight.device))
    if _HAS_ONEDNN and weight.is_cpu and fast and not weight.is_mkldnn:
        return torch.ops.mkldnn._reorder_linear_weight(weight.contiguous(), rows)
    return weight


def _suits(inputs: Tensor, dtype: torch.dtype) -> bool:
    return _HAS_ONEDNN and inputs.is_cpu and dtype == torch.float32 and inputs.shape[:-1].numel() >= _FEWEST_ROWS


class _Linear(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
        ctx.save_for_backward(inputs, weight)
        return product(inputs, weight, bias)

    @staticmethod
    def backward(ctx: Any, grads: Tensor) -> tuple[Tensor | None, ...]:
        (inputs, weight), (for_inputs, for_weight, for_bias) = ctx.saved_tensors, ctx.needs_input_grad
        return (
            product(grads, weight.T) if for_inputs else None,
            product(grads.T, inputs.T) if for_weight else None,
            grads.sum(0) if for_bias else None,
        )


def linear(inputs: Tensor, weight: Tensor, bias: Tensor | None = None) -> Tensor:
    """`F.linear`. A weight that is `laid_out` passes no gradient."""
    if weight.is_mkldnn:
        return product(inputs.to(weight.dtype), weight, bias)
    if not _suits(inputs, compute_dtype(inputs)):
        return F.linear(inputs, weight, bias)
    return _Linear.apply(inputs.flatten(0, -2), weight, bias).unflatten(0, inputs.shape[:-1])


class Linear(nn.Linear):
    def forward(self, inputs: Tensor) -> Tensor:
        return linear(inputs, self.weight, self.bias)
