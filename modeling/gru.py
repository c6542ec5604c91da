"""A bidirectional GRU that is quick on CPUs."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.linear import linear, product, repeated_product
from chalkwork.modeling.precision import compute_dtype
from chalkwork.modeling.unpadded import TOTAL_MULTIPLE, round_up


class _Recurrence(torch.autograd.Function):
    """One direction's time steps over packed tokens.

    Autograd would add up a weight gradient at every step. Here the steps only pass the state's gradient back, and the
    weights' is one large product at the end.
    """

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor, sizes: list[int], before: Tensor) -> Tensor:
        """`inputs` is `(tokens, 3 * width)`; `sizes` counts each step's rows; `before` indexes earlier states."""
        width = weight.shape[1]
        gates = torch.zeros_like(inputs)
        recurrent_new, states = inputs.new_zeros(len(inputs), width), inputs.new_zeros(len(inputs), width)
        state, project = inputs.new_zeros(sizes[0], width), repeated_product(weight, sizes[0], bias)
        parts = (*inputs.split(2 * width, 1), gates[:, : 2 * width], *gates.chunk(3, 1), recurrent_new, states)
        for step in zip(*(part[: sum(sizes)].split(sizes) for part in parts), strict=True):
            input_gates, input_new, both, reset, update, new, kept, next_state = step
            state = state[: len(new)]
            recurrent_gates, candidate = project(state).split(2 * width, 1)
            torch.add(input_gates, recurrent_gates, out=both).sigmoid_()
            torch.addcmul(input_new, reset, kept.copy_(candidate), out=new).tanh_()
            state = torch.lerp(new, state, update, out=next_state)
        ctx.sizes = sizes
        ctx.save_for_backward(weight, gates, recurrent_new, states, before)
        return states

    @staticmethod
    def backward(ctx: Any, state_grads: Tensor) -> tuple[Tensor | None, ...]:
        weight, gates, recurrent_new, states, before = ctx.saved_tensors
        sizes, (reset, update, new) = ctx.sizes, gates.chunk(3, 1)
        earlier = states.index_select(0, before)
        earlier[: sizes[0]] = 0
        # Each gate's gradient is the state's times a factor that is known before the loop.
        through_new = torch.ops.aten.tanh_backward(1 - update, new)
        grads = gates.new_empty(len(gates), 3, weight.shape[1])
        torch.ops.aten.sigmoid_backward(through_new * recurrent_new, reset, grad_input=grads[:, 0])
        torch.ops.aten.sigmoid_backward(earlier - new, update, grad_input=grads[:, 1])
        torch.mul(through_new, reset, out=grads[:, 2])
        totals = state_grads.clone(memory_format=torch.contiguous_format)
        carried, project = totals[:0], repeated_product(weight.T, sizes[0])
        steps = zip(*(part[: sum(sizes)].split(sizes)[::-1] for part in (totals, grads, update)), strict=True)
        for total, step_grads, step_update in steps:
            total[: len(carried)] += carried
            carried = project(step_grads.mul_(total[:, None]).flatten(1)).addcmul_(total, step_update)
        flat = grads.flatten(1)
        flat[sum(sizes) :] = 0
        weight_grad, bias_grad = product(flat.T, earlier.T), flat.sum(0)
        torch.mul(totals, through_new, out=grads[:, 2])
        return flat, weight_grad, bias_grad, None, None


class BiGRU(nn.GRU):
    """`nn.GRU`'s weights and results, with the two directions summed as in Eq. 1."""

    def __init__(self, input_size: int, hidden_size: int, num_layers: int = 1, dropout: float = 0.0) -> None:
        dropout = dropout if num_layers > 1 else 0.0
        super().__init__(input_size, hidden_size, num_layers, batch_first=True, dropout=dropout, bidirectional=True)
        self.between_layers = Dropout(dropout)

    def forward(self, inputs: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:  # type: ignore[override]
        """States `(batch, length, hidden)`, zero at padding, and the sum of each direction's last real state."""
        batch, length = mask.shape
        lengths = mask.sum(1)
        if inputs.device.type != "cpu":
            packed, last = super().forward(pack_padded_sequence(inputs, lengths.cpu(), True, enforce_sorted=False))
            padded = pad_packed_sequence(packed, True, total_length=length)[0]
            return padded.view(batch, length, 2, -1).sum(2), last[-2:].sum(0)

        # Packed order: step by step, longest row first. The backward direction reads each row mirrored.
        order = lengths.argsort(descending=True, stable=True)
        live = torch.arange(length)[:, None] < lengths[order]
        steps, ranks = live.nonzero(as_tuple=True)
        rows, count = order[ranks], len(steps)
        place = torch.zeros(batch, length, dtype=torch.long)
        place[rows, steps] = torch.arange(count)
        total = round_up(count, TOTAL_MULTIPLE)
        mirror = torch.cat([place[rows, lengths[rows] - 1 - steps], torch.arange(count, total)])
        before = F.pad(place[rows, steps - 1], (0, total - count))
        sizes = [size for size in live.sum(1).tolist() if size]

        dtype = compute_dtype(inputs)
        source = rows * length + steps
        hidden = inputs.flatten(0, 1).index_select(0, F.pad(source, (0, total - count))).to(dtype)
        for layer in range(self.num_layers):
            directions = zip((hidden, hidden.index_select(0, mirror)), self.all_weights[2 * layer :], strict=False)
            onward, mirrored = (
                _Recurrence.apply(linear(tokens, w_in, b_in), weight.to(dtype), bias.to(dtype), sizes, before)
                for tokens, (w_in, weight, b_in, bias) in directions
            )
            backward = mirrored.index_select(0, mirror)
            if layer + 1 < self.num_layers:
                hidden = self.between_layers(torch.cat([onward, backward], 1))
        states = onward.new_zeros(batch * length, self.hidden_size).index_copy(0, source, (onward + backward)[:count])
        ends = place[torch.arange(batch), lengths - 1]
        return states.view(batch, length, -1), onward[ends] + mirrored[ends]
