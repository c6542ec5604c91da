"""A bidirectional GRU that is quick on CPUs."""

from collections.abc import Iterator
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.linear import laid_out, linear, product
from chalkwork.modeling.precision import compute_dtype, without_autocast
from chalkwork.modeling.unpadded import TOTAL_MULTIPLE, round_up


def _steps(sizes: list[int], order: int, *parts: Tensor) -> Iterator[tuple[Tensor, ...]]:
    """Each time step's rows of the packed `parts`, forwards for an `order` of 1 and backwards for -1."""
    return zip(*(part[: sum(sizes)].split(sizes)[::order] for part in parts), strict=True)


def _blank(like: Tensor, width: int, count: int) -> Tensor:
    """Room for a vector for each packed token. The filler after the first `count` is zero, as no step writes it."""
    room = like.new_empty(len(like), width)
    room[count:] = 0
    return room


class _Recurrence(torch.autograd.Function):
    """One direction's time steps over packed tokens.

    Autograd would add up a weight gradient at every step. Here the steps only pass the state's gradient back, and the
    weights' is one large product at the end.
    """

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor, sizes: list[int], order: int) -> Tensor:
        """`inputs` is `(tokens, 3 * width)`, and `sizes` counts each step's rows."""
        width, ready = weight.shape[1], laid_out(weight, sizes[0])
        states, earlier = (_blank(inputs, width, sum(sizes)) for _ in range(2))
        state, ctx.gates = states[:0], []
        for input_gates, input_new, before, after in _steps(sizes, order, *inputs.split(2 * width, 1), earlier, states):
            if len(state) < len(before):
                before[len(state) :] = 0
            before[: len(state)] = state[: len(before)]
            both, candidate = product(before, ready, bias).split(2 * width, 1)
            reset, update = both.add_(input_gates).sigmoid_().chunk(2, 1)
            new = torch.addcmul(input_new, reset, candidate).tanh_()
            state = torch.lerp(new, before, update, out=after)
            ctx.gates.append((reset, update, candidate, new))
        ctx.sizes, ctx.order = sizes, order
        ctx.save_for_backward(weight, earlier)
        return states

    @staticmethod
    def backward(ctx: Any, state_grads: Tensor) -> tuple[Tensor | None, ...]:
        (weight, earlier), sizes, aten = ctx.saved_tensors, ctx.sizes, torch.ops.aten
        grads, new_grads = (_blank(earlier, size, sum(sizes)) for size in weight.shape)
        totals = state_grads.clone(memory_format=torch.contiguous_format)
        carried, ready = totals[:0], laid_out(weight.T, sizes[0])
        steps = _steps(sizes, -ctx.order, totals, earlier, new_grads, grads, *grads.chunk(3, 1))
        for (reset, update, candidate, new), step in zip(reversed(ctx.gates), steps, strict=True):
            total, before, new_grad, step_grads, reset_grad, update_grad, candidate_grad = step
            total[: len(carried)] += carried[: len(total)]
            kept = total * update
            aten.sigmoid_backward((before - new).mul_(total), update, grad_input=update_grad)
            aten.tanh_backward(total.sub_(kept), new, grad_input=new_grad)
            aten.sigmoid_backward(new_grad * candidate, reset, grad_input=reset_grad)
            torch.mul(new_grad, reset, out=candidate_grad)
            carried = product(step_grads, ready).add_(kept)
        weight_grad = product(grads.T, earlier.T) if ctx.needs_input_grad[1] else None
        bias_grad = grads.sum(0)
        # The inputs share the gates' gradients, but reach the new state past the reset gate.
        grads.chunk(3, 1)[2].copy_(new_grads)
        return grads, weight_grad, bias_grad, None, None


class BiGRU(nn.GRU):
    """`nn.GRU`'s weights and results, with the two directions summed as in Eq. 1."""

    def __init__(self, input_size: int, hidden_size: int, num_layers: int = 1, dropout: float = 0.0) -> None:
        dropout = dropout if num_layers > 1 else 0.0
        super().__init__(input_size, hidden_size, num_layers, batch_first=True, dropout=dropout, bidirectional=True)
        self.between_layers = Dropout(dropout)

    def forward(self, inputs: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:  # type: ignore[override]
        """States `(batch, length, hidden)`, zero at padding, and the sum of each direction's last real state."""
        batch, length = mask.shape
        lengths = mask.sum(1).cpu()
        # Packed order: step by step, longest row first.
        by_length = lengths.argsort(descending=True, stable=True)
        live = torch.arange(length)[:, None] < lengths[by_length]
        steps, ranks = live.nonzero(as_tuple=True)
        source, count = by_length[ranks] * length + steps, len(steps)
        sizes = [size for size in live.sum(1).tolist() if size]
        # A row's place within any step is its rank by length.
        firsts = by_length.argsort()
        lasts = torch.searchsorted(steps.contiguous(), lengths - 1) + firsts
        source, firsts, lasts = (index.to(inputs.device, non_blocking=True) for index in (source, firsts, lasts))

        filled = F.pad(source, (0, round_up(count, TOTAL_MULTIPLE) - count))
        run = self._stepped if inputs.is_cpu else self._fused
        onward, backward = run(inputs.flatten(0, 1).index_select(0, filled), sizes)
        states = onward.new_zeros(batch * length, self.hidden_size).index_copy_(0, source, (onward + backward)[:count])
        return states.view(batch, length, -1), onward.index_select(0, lasts) + backward.index_select(0, firsts)

    def _stepped(self, packed: Tensor, sizes: list[int]) -> tuple[Tensor, ...]:
        """The last layer's states in each direction."""
        dtype = compute_dtype(packed)
        hidden = packed.to(dtype)
        for layer in range(self.num_layers):
            onward, backward = (
                _Recurrence.apply(linear(hidden, w_in, b_in), weight.to(dtype), bias.to(dtype), sizes, order)
                for order, (w_in, weight, b_in, bias) in zip((1, -1), self.all_weights[2 * layer :], strict=False)
            )
            if layer + 1 < self.num_layers:
                hidden = self.between_layers(torch.cat([onward, backward], 1))
        return onward, backward

    def _fused(self, packed: Tensor, sizes: list[int]) -> tuple[Tensor, ...]:
        """The same from torch's kernel. `nn.GRU.forward` would move the weights that the teacher swaps in."""
        weights: list[Any] = [weight for direction in self.all_weights for weight in direction]
        hidden, dropout = packed[: sum(sizes)].to(weights[0].dtype), self.between_layers.p * self.training
        zeros = hidden.new_zeros(2 * self.num_layers, sizes[0], self.hidden_size)
        kind: dict[str, Any] = {"has_biases": True, "num_layers": self.num_layers, "bidirectional": True}
        with without_autocast(packed.device):
            train = self.training or torch.is_grad_enabled()
            states = torch.gru(hidden, torch.tensor(sizes), zeros, weights, **kind, dropout=dropout, train=train)[0]
        return states.to(compute_dtype(packed)).chunk(2, 1)
