"""Training on known trees, a whole level of the batch at a time."""

from collections import defaultdict
from itertools import chain
from typing import NamedTuple

import torch
from torch import Tensor

from chalkwork.modeling.mwp.decoder import IMPOSSIBLE, Memory, TreeDecoder
from chalkwork.modeling.mwp.plans import UNUSED, role_table


class Forest(NamedTuple):
    """The gold trees of a batch, as one numbered list of nodes.

    Attributes:
        nodes: `(nodes, 4)`: each node's problem, option, left child and right child. A leaf's children are 0.
        levels: the nodes at each depth: the roots, then the left and the right children of the level before.
        opens: the places of the operators within each level.
        heights: from the lowest up, the operator nodes that lie in some left subtree. No goal reads the others.
    """

    nodes: Tensor
    levels: list[Tensor]
    opens: list[Tensor]
    heights: list[Tensor]

    @classmethod
    def of(cls, sequences: list[list[int]], operator_count: int, device: torch.device) -> "Forest":
        """From prefix sequences of options. A problem with an empty sequence has no tree."""
        nodes: list[list[int]] = []
        level = []
        heights: dict[int, list[int]] = defaultdict(list)

        def read(row: int, start: int, is_read: bool) -> tuple[int, int]:
            number = len(nodes)
            nodes.append(node := [row, sequences[row][number - start], 0, 0])
            if node[1] >= operator_count:
                return number, 0
            node[2], left_height = read(row, start, True)
            node[3], right_height = read(row, start, is_read)
            height = 1 + max(left_height, right_height)
            if is_read:
                heights[height].append(number)
            return number, height

        for row, sequence in enumerate(sequences):
            if sequence:
                level.append(read(row, len(nodes), False)[0])

        levels, opens = [], []
        while level:
            levels.append(level)
            opens.append([place for place, number in enumerate(level) if nodes[number][1] < operator_count])
            level = [nodes[level[place]][side] for side in (2, 3) for place in opens[-1]]

        def tensors(lists: list[list[int]]) -> list[Tensor]:
            flat = torch.tensor(list(chain(*lists)), dtype=torch.long).to(device, non_blocking=True)
            return list(flat.split(list(map(len, lists)))) if lists else []

        by_height = [heights[height] for height in sorted(heights)]
        return cls(tensors([list(chain(*nodes))])[0].view(-1, 4), *map(tensors, (levels, opens, by_height)))


def tree_loss(decoder: TreeDecoder, memory: Memory, root_states: Tensor, forest: Forest, leaf_values: Tensor) -> Tensor:
    """-log P(A|W), summed over the batch. Every leaf with the gold leaf's value counts as right.

    Subtree embeddings go bottom-up by height. Goals then go top-down by depth, and all nodes are predicted at once.
    """
    rows, options, lefts, rights = forest.nodes.unbind(1)
    operator_count = decoder.operators.num_embeddings
    is_operator = options < operator_count
    leaves = (options - operator_count).clamp(min=0)

    subtrees = memory.leaves[rows, leaves]
    for level in forest.heights:
        merged = decoder.merge(options[level], *(subtrees.index_select(0, side[level]) for side in (lefts, rights)))
        subtrees = subtrees.index_copy(0, level, merged.to(subtrees.dtype))

    same_value = (leaf_values[rows] == leaf_values[rows, leaves, None]) & ~is_operator[:, None]
    correct = torch.cat([options[:, None] == torch.arange(operator_count, device=rows.device), same_value], 1)
    # Nodes are numbered in prefix order, so a running count, less its value at the root, tells what came before.
    is_quantity = (options[:, None] == operator_count + torch.arange(memory.quantity_count, device=rows.device)).long()
    before = is_quantity.cumsum(0) - is_quantity
    used = before > before[torch.searchsorted(rows.contiguous(), rows.contiguous())]
    goals, situations = decoder.left_goal(root_states.index_select(0, rows[forest.levels[0]])), []
    for level, opens in zip(forest.levels, forest.opens, strict=True):
        situations.append(decoder.attend(memory, rows[level], goals, used[level]))
        if len(parents := level[opens]):
            left, right = decoder.split(situations[-1].index_select(0, opens), options[parents])
            siblings = subtrees.index_select(0, lefts[parents])
            goals = torch.cat([decoder.left_goal(left), decoder.right_goal(siblings, right)])
    nodes = torch.cat(forest.levels)
    log_probs = decoder.predict(memory, rows[nodes], torch.cat(situations), used[nodes])
    return -log_probs.masked_fill(~correct[nodes], IMPOSSIBLE).logsumexp(-1).sum()


def quantity_roles(forest: Forest, operators: list[str], leaf_values: Tensor, quantity_count: int) -> Tensor:
    """`(batch, quantities, roles)`, true for each role that the quantity's value plays in the gold tree."""
    rows, options, lefts, rights = forest.nodes.unbind(1)
    is_operator = options < len(operators)
    table = rows.new_tensor(role_table(operators))
    roles = torch.ones_like(options)
    roles[lefts[is_operator]], roles[rights[is_operator]] = table[options[is_operator]].unbind(1)
    rows, roles, leaves = rows[~is_operator], roles[~is_operator], options[~is_operator] - len(operators)
    nodes, quantities = (leaf_values[rows, :quantity_count] == leaf_values[rows, leaves, None]).nonzero(as_tuple=True)
    played = rows.new_zeros(len(leaf_values), quantity_count, 1 + 2 * len(operators), dtype=torch.bool)
    played[rows[nodes], quantities, roles[nodes]] = True
    played[..., UNUSED] = ~played.any(-1)
    return played
