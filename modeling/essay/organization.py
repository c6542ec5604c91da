"""From an essay's sentences and paragraphs to one vector, for its grade (sections 4.4 and 5.4)."""

from itertools import pairwise
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.essay.configuration import EssayOrganizationConfig
from chalkwork.modeling.essay.lstm import BiLSTM
from chalkwork.modeling.essay.ragged import Ragged
from chalkwork.modeling.linear import linear

# Wider than any grid, so that a cell's essay, row and column fit in one number and no neighbour wraps round.
_SIDE = 1 << 20


class Outline(NamedTuple):
    """How a batch's sentences and paragraphs, each one flat list, are grouped."""

    sentences_by_essay: Ragged
    sentences_by_paragraph: Ragged
    paragraphs_by_essay: Ragged

    @classmethod
    def of(cls, paragraph_lengths: Tensor) -> "Outline":
        is_real = paragraph_lengths > 0
        return cls(*map(Ragged.of, (paragraph_lengths.sum(1), paragraph_lengths[is_real], is_real.sum(1))))


class CellCNN(nn.Module):
    """Blocks of convolution, ReLU and 2 x 2 max pooling over the filled cells of each essay's grid.

    It equals the dense blocks on a grid of any size whose empty cells stay zero. The paper flattens a grid of 20 x 21;
    here each filter's maximum and mean sum up an essay, so that none is too long.
    """

    def __init__(self, size: int, filters: list[int], kernel: tuple[int, int]) -> None:
        super().__init__()
        sizes = [size, *filters]
        self.blocks = nn.ModuleList(nn.Conv2d(*pair, kernel, padding="same") for pair in pairwise(sizes))
        self.output_size = 2 * filters[-1]

    def forward(self, cells: Tensor, essays: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
        keys, order = ((essays * _SIDE + rows) * _SIDE + columns).sort()
        cells = cells[order]
        for block in self.blocks:
            cells = self._convolve(block, cells, keys).relu()
            essays, rows, columns = keys // _SIDE**2, keys // _SIDE % _SIDE, keys % _SIDE
            keys, pools = ((essays * _SIDE + rows // 2) * _SIDE + columns // 2).unique(return_inverse=True)
            empty = cells.new_zeros(len(keys), cells.shape[1])
            cells = empty.scatter_reduce(0, pools[:, None].expand_as(cells), cells, "amax")
        by_essay = Ragged.of((keys // _SIDE**2).bincount())
        return torch.cat([by_essay.max(cells), by_essay.mean(cells)], 1)

    @staticmethod
    def _convolve(block: Any, cells: Tensor, keys: Tensor) -> Tensor:
        height, width = (torch.arange(size, device=keys.device) - size // 2 for size in block.kernel_size)
        wanted = keys[:, None] + (height[:, None] * _SIDE + width).flatten()
        places = torch.searchsorted(keys, wanted).clamp(max=len(keys) - 1)
        # Each cell's share for each of its possible readers, and then a row of zeros for the empty neighbours.
        shares = F.pad(
            linear(cells, block.weight.permute(2, 3, 0, 1).flatten(0, 2)).view(wanted.numel(), -1), (0, 0, 0, 1)
        )
        offsets = torch.arange(wanted.shape[1], device=keys.device)
        picks = (places * len(offsets) + offsets).where(keys[places] == wanted, wanted.numel())
        return shares.index_select(0, picks.flatten()).view(*picks.shape, -1).sum(1) + block.bias.to(shares.dtype)


class GridCNN(CellCNN):
    """The organization grid: a row for each paragraph, with the paragraph first and then its sentences."""

    def __init__(self, config: EssayOrganizationConfig, size: int) -> None:
        super().__init__(size, config.filters, (config.kernel_size, config.kernel_size))

    def forward(self, sentences: Tensor | None, paragraphs: Tensor | None, outline: Outline) -> Tensor:  # type: ignore[override]
        _, within, rows = outline
        parts = []
        if sentences is not None:
            parts.append((sentences, rows.owner[within.owner], rows.place[within.owner], 1 + within.place))
        if paragraphs is not None:
            parts.append((paragraphs, rows.owner, rows.place, torch.zeros_like(rows.place)))
        return super().forward(*map(torch.cat, zip(*parts, strict=True)))


class SeqCNN(CellCNN):
    def __init__(self, config: EssayOrganizationConfig, size: int) -> None:
        super().__init__(size, config.filters, (1, config.kernel_size))

    def forward(self, states: Tensor, runs: Ragged) -> Tensor:  # type: ignore[override]
        return super().forward(states, runs.owner, torch.zeros_like(runs.owner), runs.place)


class SeqBiLSTM(BiLSTM):
    def __init__(self, config: EssayOrganizationConfig, size: int) -> None:
        super().__init__(size, config.hidden_size)
        self.output_size = config.hidden_size

    def forward(self, states: Tensor, runs: Ragged) -> Tensor:
        return runs.mean(super().forward(states, runs))


class Sequences(nn.Module):
    """The grid's rivals: the sequence of sentences and that of paragraphs are summed up apart, then joined."""

    def __init__(self, config: EssayOrganizationConfig, size: int, count: int) -> None:
        super().__init__()
        parts = [(SeqCNN if config.organization == "seq_cnn" else SeqBiLSTM)(config, size) for _ in range(count)]
        self.parts, self.output_size = nn.ModuleList(parts), sum(part.output_size for part in parts)

    def forward(self, sentences: Tensor | None, paragraphs: Tensor | None, outline: Outline) -> Tensor:
        levels = [(sentences, outline.sentences_by_essay), (paragraphs, outline.paragraphs_by_essay)]
        given = [level for level in levels if level[0] is not None]
        return torch.cat([part(*level) for part, level in zip(self.parts, given, strict=True)], 1)
