"""Beam search over a whole batch, with every hypothesis's stack in tensors."""

import math

import torch
from torch import Tensor

from chalkwork.modeling.mwp.decoder import IMPOSSIBLE, Memory, TreeDecoder


class _Frames:
    """The stacks of all hypotheses as linked frames, so that a fork copies one index and no vectors.

    A frame is an operator that is not finished. While its left subtree is open it holds the right child's state, and
    after that the left subtree's embedding. Frame 0 lies under every stack.
    """

    def __init__(self, like: Tensor) -> None:
        self.vectors = like.new_zeros(1, like.shape[-1])
        self.operators = self.below = like.new_zeros(1, dtype=torch.long)
        self.has_left = like.new_zeros(1, dtype=torch.bool)

    def push(self, below: Tensor, operators: Tensor, vectors: Tensor, has_left: bool) -> Tensor:
        first = len(self.below)
        self.below = torch.cat([self.below, below])
        self.operators = torch.cat([self.operators, operators])
        self.vectors = torch.cat([self.vectors, vectors])
        self.has_left = torch.cat([self.has_left, self.has_left.new_full(below.shape, has_left)])
        return torch.arange(first, len(self.below), device=below.device)

    def close(self, decoder: TreeDecoder, tops: Tensor, subtrees: Tensor) -> tuple[Tensor, Tensor]:
        """After a leaf: merge every operator that it finishes, and give the next right child's goal and stack."""
        while len(finished := self.has_left[tops].nonzero()[:, 0]):
            frames = tops[finished]
            subtrees[finished] = decoder.merge(self.operators[frames], self.vectors[frames], subtrees[finished])
            tops[finished] = self.below[frames]
        goals = decoder.right_goal(subtrees, self.vectors[tops])
        return goals, self.push(self.below[tops], self.operators[tops], subtrees, True)


def beam_search(
    decoder: TreeDecoder, memory: Memory, root_states: Tensor, beam_size: int, margin: float, max_nodes: int
) -> tuple[Tensor, Tensor]:
    """The best prefix sequences of options, `(batch, beam, nodes)` padded with -1, and their log-probabilities.

    Finished hypotheses keep their place in the beam, as in GTS. An empty place has a log-probability of -inf. Only
    live hypotheses are computed, so a problem costs nothing once its own search ends.
    """
    batch, device = len(root_states), root_states.device
    operator_count = decoder.operators.num_embeddings
    option_count = operator_count + memory.leaves.shape[1]
    scores = torch.full((batch, beam_size), -math.inf, device=device)
    scores[:, 0] = 0
    open_goals = scores.isfinite().long()
    sequences = open_goals.new_zeros(batch, beam_size, 0)
    rows, places = open_goals.nonzero(as_tuple=True)
    goals, tops = decoder.left_goal(root_states), torch.zeros_like(rows)
    frames = _Frames(goals)
    quantity_options = operator_count + torch.arange(memory.quantity_count, device=device)

    for step in range(max_nodes):
        used = (sequences[rows, places, :, None] == quantity_options).any(1)
        situations = decoder.attend(memory, rows, goals, used)
        log_probs = decoder.predict(memory, rows, situations, used)
        log_probs[step + open_goals[rows, places] + 2 > max_nodes, :operator_count] = IMPOSSIBLE
        totals = scores.new_full((batch, beam_size, option_count), -math.inf)
        totals[..., 0] = scores  # a finished hypothesis has this one way to go on
        totals[rows, places] = scores[rows, places, None] + log_probs
        live_index = torch.zeros_like(open_goals)
        live_index[rows, places] = torch.arange(len(rows), device=device)

        scores, chosen = totals.flatten(1).topk(beam_size)
        scores[(scores < scores[:, :1] - margin) | (scores < IMPOSSIBLE / 2)] = -math.inf
        sources, options = chosen // option_count, chosen % option_count
        open_goals = open_goals.gather(1, sources) * scores.isfinite()
        grows = open_goals > 0
        earlier = sequences.gather(1, sources[..., None].expand(-1, -1, step))
        sequences = torch.cat([earlier, options.where(grows, -1)[..., None]], 2)
        open_goals += grows * torch.where(options < operator_count, 1, -1)

        rows, places = open_goals.nonzero(as_tuple=True)
        if not len(rows):
            break
        parents, options = live_index[rows, sources[rows, places]], options[rows, places]
        tops, goals = tops[parents], goals.new_empty(len(rows), goals.shape[1])
        if len(opened := (options < operator_count).nonzero()[:, 0]):
            left, right = decoder.split(situations[parents[opened]], options[opened])
            goals[opened] = decoder.left_goal(left)
            tops[opened] = frames.push(tops[opened], options[opened], right, False)
        if len(closed := (options >= operator_count).nonzero()[:, 0]):
            leaves = memory.leaves[rows[closed], options[closed] - operator_count]
            goals[closed], tops[closed] = frames.close(decoder, tops[closed], leaves.to(goals.dtype))
    return sequences, scores
