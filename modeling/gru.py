"""A bidirectional GRU that is quick on CPUs."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from chalkwork.modeling.precision import compute_dtype
from chalkwork.modeling.unpadded import TOTAL_MULTIPLE, round_up


class _Recurrence(torch.autograd.Function):
    """Both directions' time steps over packed tokens.

    Autograd would add up a weight gradient at every step. Here the steps only pass the state's gradient back, and the
    weights' is one large product at the end.
    """

    @staticmethod
    def forward(ctx: Any, inputs: Tensor, weight: Tensor, bias: Tensor, sizes: list[int], before: Tensor) -> Tensor:
        """`inputs` is `(2, tokens, 3 * width)`; `sizes` counts each step's rows; `before` indexes earlier states."""
        width = weight.shape[2]
        gates = inputs.clone()
        recurrent_new, states = inputs.new_zeros(2, 2, inputs.shape[1], width)
        state, transposed, start = inputs.new_zeros(2, sizes[0], width), weight.transpose(1, 2).contiguous(), 0
        for size in sizes:
            now = slice(start, start := start + size)
            state = state[:, :size].contiguous()
            recurrent = torch.bmm(state, transposed).add_(bias[:, None])
            reset, update = gates[:, now, : 2 * width].add_(recurrent[..., : 2 * width]).sigmoid_().chunk(2, -1)
            recurrent_new[:, now] = recurrent[..., 2 * width :]
            new = gates[:, now, 2 * width :].addcmul_(reset, recurrent_new[:, now]).tanh_()
            states[:, now] = state = torch.lerp(new, state, update)
        ctx.sizes = sizes
        ctx.save_for_backward(weight, gates, recurrent_new, states, before)
        return states

    @staticmethod
    def backward(ctx: Any, state_grads: Tensor) -> tuple[Tensor | None, ...]:
        weight, gates, recurrent_new, states, before = ctx.saved_tensors
        reset, update, new = gates.chunk(3, -1)
        earlier = states.index_select(1, before)
        earlier[:, : ctx.sizes[0]] = 0
        through_new = (1 - update) * (1 - new * new)
        through_reset = through_new * reset
        # Each gate's gradient is the state's times a factor that is known before the loop.
        grads = torch.stack(
            [through_reset * recurrent_new * (1 - reset), (earlier - new) * update * (1 - update), through_reset], 2
        )
        totals = state_grads.clone(memory_format=torch.contiguous_format)
        end, carried = sum(ctx.sizes), None
        grads[:, end:] = 0
        for size in reversed(ctx.sizes):
            now = slice(end - size, end)
            end -= size
            total = totals[:, now]
            if carried is not None:
                total[:, : carried.shape[1]] += carried
            step_grads = grads[:, now].mul_(total[:, :, None]).flatten(2).contiguous()
            carried = torch.bmm(step_grads, weight).addcmul_(total, update[:, now])
        flat = grads.flatten(2)
        weight_grad, bias_grad = flat.transpose(1, 2) @ earlier, flat.sum(1)
        grads[:, :, 2] = totals * through_new
        return flat, weight_grad, bias_grad, None, None


class BiGRU(nn.GRU):
    """`nn.GRU`'s weights and results, with the two directions summed as in Eq. 1."""

    def __init__(self, input_size: int, hidden_size: int, num_layers: int = 1, dropout: float = 0.0) -> None:
        dropout = dropout if num_layers > 1 else 0.0
        super().__init__(input_size, hidden_size, num_layers, batch_first=True, dropout=dropout, bidirectional=True)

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
            (w_in, w, b_in, b), (back_w_in, back_w, back_b_in, back_b) = self.all_weights[2 * layer : 2 * layer + 2]
            projected = [F.linear(hidden, w_in, b_in), F.linear(hidden.index_select(0, mirror), back_w_in, back_b_in)]
            weight, bias = torch.stack([w.to(dtype), back_w.to(dtype)]), torch.stack([b, back_b]).to(dtype)
            onward, mirrored = _Recurrence.apply(torch.stack(projected), weight, bias, sizes, before)
            backward = mirrored.index_select(0, mirror)
            if layer + 1 < self.num_layers:
                hidden = F.dropout(torch.cat([onward, backward], 1), self.dropout, self.training)
        states = onward.new_zeros(batch * length, self.hidden_size).index_copy(0, source, (onward + backward)[:count])
        ends = place[torch.arange(batch), lengths - 1]
        return states.view(batch, length, -1), onward[ends] + mirrored[ends]
