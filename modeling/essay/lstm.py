"""A BiLSTM over runs of different lengths, in one call of the fused kernel and with hardly any padding."""

import heapq
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.essay.ragged import Ragged
from chalkwork.modeling.precision import compute_dtype, without_autocast
from chalkwork.modeling.unpadded import round_up

_MOST_ROWS = 64
# oneDNN compiles a kernel for each shape.
_STEP_MULTIPLE = 8
_SHUT = -1e4


def _share_out(lengths: list[int]) -> tuple[int, int, list[int]]:
    """Lay the runs end to end, a gap after each, in rows of like length: the steps, the rows and each run's start."""
    rows = min(_MOST_ROWS, 1 << (sum(lengths) // max(lengths)).bit_length() - 1)
    ends, starts = [(0, row) for row in range(rows)], [0] * len(lengths)
    for run in sorted(range(len(lengths)), key=lambda run: -lengths[run]):
        step, row = ends[0]
        starts[run] = step * rows + row
        heapq.heapreplace(ends, (step + lengths[run] + 1, row))
    return round_up(max(ends)[0] - 1, _STEP_MULTIPLE), rows, starts


class BiLSTM(nn.Module):
    """Each run is read from zero states. The two directions lie side by side in `size`.

    Torch's packed sequences miss the CPU's fused kernel. Here many runs share a row, and one more input, which is 1 in
    the gaps between them, shuts the input and forget gates. That wipes the state exactly, in either direction.
    """

    def __init__(self, input_size: int, size: int) -> None:
        super().__init__()
        self.onward, self.backward = nn.LSTM(input_size, size // 2), nn.LSTM(input_size, size // 2)

    def forward(self, inputs: Tensor, runs: Ragged) -> Tensor:
        """`(items, input_size)` to `(items, size)`."""
        steps, rows, starts = _share_out(runs.lengths.tolist())
        places = runs.starts.new_tensor(starts)[runs.owner] + runs.place * rows
        dtype = compute_dtype(inputs) if inputs.is_cpu else next(self.parameters()).dtype
        width = self.onward.hidden_size
        laid = inputs.new_zeros(steps * rows, inputs.shape[1] + 1, dtype=dtype)
        laid[:, -1] = 1
        laid.index_copy_(0, places, F.pad(inputs.to(dtype), (0, 1)))
        shut = laid.new_tensor([_SHUT, 0]).repeat_interleave(2 * width)[:, None]
        weights: list[Tensor] = []
        for lstm in (self.onward, self.backward):
            from_inputs, *rest = (weight.to(dtype) for weight in lstm.all_weights[0])
            weights += [torch.cat([from_inputs, shut], 1), *rest]
        zeros = (laid.new_zeros(2, rows, width),) * 2
        kind: dict[str, Any] = {"has_biases": True, "num_layers": 1, "dropout": 0.0, "bidirectional": True}
        laid = laid.view(steps, rows, -1)
        with without_autocast(inputs.device):
            states = torch.lstm(laid, zeros, weights, **kind, train=torch.is_grad_enabled(), batch_first=False)[0]
        return states.flatten(0, 1).index_select(0, places).to(compute_dtype(inputs))
