"""Sequences of different lengths as one flat list, so that nothing is computed for padding."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.precision import compute_dtype

# A group's rows are all computed at the length of its longest. Groups of few shapes spare oneDNN from compiling.
_GROUP_ROWS = 64
_LONGEST_TO_SHORTEST = 2


class Ragged(NamedTuple):
    """Runs of `lengths`, one after another. Each item has the number of its `owner` run, and its `place` in it."""

    lengths: Tensor
    starts: Tensor
    owner: Tensor
    place: Tensor

    @classmethod
    def of(cls, lengths: Tensor) -> "Ragged":
        starts, owner = lengths.cumsum(0) - lengths, torch.repeat_interleave(lengths)
        return cls(lengths, starts, owner, torch.arange(len(owner), device=lengths.device) - starts[owner])

    def sum(self, values: Tensor) -> Tensor:
        """`(items, width)` to `(runs, width)`, in fp32."""
        return self._pool(values, "sum")

    def mean(self, values: Tensor) -> Tensor:
        return self.sum(values) / self.lengths[:, None]

    def max(self, values: Tensor) -> Tensor:
        return self._pool(values, "max")

    def _pool(self, values: Tensor, mode: str) -> Tensor:
        return F.embedding_bag(torch.arange(len(values), device=values.device), values.float(), self.starts, mode=mode)

    def padded(self, values: Tensor, width: int, filler: float = 0) -> Tensor:
        """`(items, ...)` to `(runs, width, ...)`."""
        empty = values.new_full((len(self.lengths), width, *values.shape[1:]), filler)
        return empty.index_put((self.owner, self.place), values)


def length_groups(lengths: Tensor, most_rows: int) -> list[Tensor]:
    """The numbers of the runs, in groups of like length."""
    ordered, order = lengths.sort(descending=True, stable=True)
    sizes: list[int] = []
    longest = 0
    for length in ordered.tolist():
        if not sizes or sizes[-1] == most_rows or longest > _LONGEST_TO_SHORTEST * length + 8:
            sizes.append(0)
            longest = length
        sizes[-1] += 1
    return list(order.split(sizes))


class BiLSTM(nn.Module):
    """A BiLSTM over each run, from zero states. Its two directions lie side by side in `size`.

    Torch's packed sequences miss the CPU's fused kernel. Each direction runs alone here, on rows of like length that it
    reads before their padding.
    """

    def __init__(self, input_size: int, size: int) -> None:
        super().__init__()
        self.onward, self.backward = nn.LSTM(input_size, size // 2), nn.LSTM(input_size, size // 2)

    def forward(self, inputs: Tensor, runs: Ragged) -> Tensor:
        """`(items, input_size)` to `(items, size)`."""
        steps, is_real = [], []
        for rows in length_groups(runs.lengths, _GROUP_ROWS):
            lengths = runs.lengths[rows]
            times = torch.arange(int(lengths[0]), device=rows.device)[:, None]
            steps.append(runs.starts[rows] + times.minimum(lengths - 1))
            is_real.append((times < lengths).flatten())
        source, real = torch.cat([step.flatten() for step in steps]), torch.cat(is_real).nonzero()[:, 0]
        result = torch.empty_like(real).index_copy_(0, source[real], real)
        mirror = (runs.starts + runs.lengths - 1)[runs.owner] - runs.place
        inputs, halves = inputs.to(compute_dtype(inputs)), []
        for lstm, reads, writes in ((self.onward, source, result), (self.backward, mirror[source], result[mirror])):
            groups = inputs.index_select(0, reads).split([step.numel() for step in steps])
            states = [lstm(group.view(*step.shape, -1))[0] for group, step in zip(groups, steps, strict=True)]
            halves.append(torch.cat([state.flatten(0, 1) for state in states]).index_select(0, writes))
        return torch.cat(halves, 1)
