"""Sequences of different lengths as one flat list, so that nothing is computed for padding."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor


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
