"""Graph2Tree's graph transformer (Zhang et al. 2020), over a batch's real tokens as one flat list."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.linear import Linear
from chalkwork.modeling.unpadded import real_tokens

# A quantity's cell: this many tokens on each side of it, and the question's last few, its closing mark among them.
WINDOW = 3
QUESTION_TAIL = 4


class Graph(NamedTuple):
    """Edges between flat tokens: each of `readers` reads the token in `sources`. Every token also reads itself."""

    readers: Tensor
    sources: Tensor

    def mean(self, states: Tensor) -> Tensor:
        """Each token's mean over what it reads."""
        degrees = 1 + self.readers.bincount(minlength=len(states))
        summed = states.index_add(0, self.readers, states.index_select(0, self.sources))
        return summed / degrees[:, None].to(states.dtype)


def build_graphs(places: Tensor, in_question: Tensor, positions: Tensor, values: Tensor) -> list[Graph]:
    """One graph for each head: the cell graph twice, then the comparison graph along its edges and against them.

    `places`, each token's flat index or -1, and `in_question` are `(batch, length)`. `positions` and `values` are
    `(batch, quantities)`, padded with -1 and NaN.
    """
    tokens = torch.arange(places.shape[1], device=places.device)
    from_the_end = in_question.flip(1).cumsum(1).flip(1)
    distances = (tokens - positions[..., None]).abs()
    described = (distances <= WINDOW) | (in_question & (from_the_end <= QUESTION_TAIL))[:, None]
    real = (places >= 0)[:, None] & (positions >= 0)[..., None]
    rows, slots, words = (described & real & (distances > 0)).nonzero().T
    quantities, words = places[rows, positions[rows, slots]], places[rows, words]
    # Two quantities in each other's window give the same edges twice.
    size = places.numel()
    pairs = torch.cat([quantities * size + words, words * size + quantities]).unique()
    cells = Graph(pairs // size, pairs % size)

    rows, larger, smaller = (values[..., None] > values[:, None]).nonzero().T
    larger, smaller = places[rows, positions[rows, larger]], places[rows, positions[rows, smaller]]
    return [cells, cells, Graph(larger, smaller), Graph(smaller, larger)]


class GraphHead(nn.Module):
    """A two-layer GCN."""

    def __init__(self, size: int, output_size: int, dropout: float) -> None:
        super().__init__()
        self.first, self.second, self.dropout = Linear(size, size), Linear(size, output_size), Dropout(dropout)

    def forward(self, states: Tensor, graph: Graph) -> Tensor:
        return graph.mean(self.second(self.dropout(self.first(graph.mean(states)).relu())))


class GraphTransformer(nn.Module):
    """Four heads side by side, then layer norm, a residual and a residual feed-forward layer."""

    HEADS = 4

    def __init__(self, size: int, dropout: float) -> None:
        super().__init__()
        self.heads = nn.ModuleList(GraphHead(size, size // self.HEADS, dropout) for _ in range(self.HEADS))
        self.norm = nn.LayerNorm(size)
        self.feed_forward = nn.Sequential(Linear(size, size), nn.ReLU(), Dropout(dropout), Linear(size, size))

    def forward(self, states: Tensor, mask: Tensor, in_question: Tensor, positions: Tensor, values: Tensor) -> Tensor:
        """`(batch, length, size)` to the same. What stands at padding means nothing."""
        tokens, places = real_tokens(states, mask)
        graphs = build_graphs(places, in_question, positions, values)
        joined = torch.cat([head(tokens, graph) for head, graph in zip(self.heads, graphs, strict=True)], 1)
        tokens = tokens + self.norm(joined.float()).to(tokens.dtype)
        tokens = tokens + self.feed_forward(tokens)
        return tokens.index_select(0, places.flatten().clamp(min=0)).view_as(states)
