"""The tree decoder as the paper tells it: one problem and one node at a time, on the fast decoder's weights."""

import torch
import torch.nn.functional as F


def gate(layer, *parts):
    value, opening = layer.linear(torch.cat(parts)).chunk(2)
    return value.tanh() * opening.sigmoid()


def additive_scores(layer, query, keys):
    weight = torch.cat([layer.query.weight, layer.key.weight], 1)
    pairs = torch.cat([query.expand(len(keys), -1), keys], 1)
    return F.linear(pairs, weight, layer.query.bias).tanh() @ layer.vector.weight[0]


class PlainDecoder:
    """For one problem's unpadded `states`. Its options are the operators, its own quantities, then the constants."""

    def __init__(self, decoder, states, root_state, positions):
        self.decoder, self.states = decoder, states
        quantities, self.plans = list(states[positions]), []
        if planner := decoder.planner:
            self.plans = [planner.plans(planner.roles(quantity).softmax(0)) for quantity in quantities]
            quantities = [one + self.plans[n] + planner.order.weight[:, n] for n, one in enumerate(quantities)]
        self.leaves = torch.stack([*quantities, *decoder.constants.weight])
        self.operators = decoder.operators.weight
        self.root_goal = gate(decoder.left_goal, root_state)

    def predict(self, goal, before=()):
        used = [len(self.operators) + n in before for n in range(len(self.plans))]
        goal = goal + sum(plan for plan, spent in zip(self.plans, used, strict=True) if not spent)
        context = additive_scores(self.decoder.attention, goal, self.states).softmax(0) @ self.states
        situation = torch.cat([goal, context])
        leaf_logits = additive_scores(self.decoder.leaf_logits, situation, self.leaves)
        if any(used):
            flags = F.pad(torch.tensor(used), (0, len(self.leaves) - len(used)))
            leaf_logits = leaf_logits + flags * (self.decoder.planner.reuse(situation) - 3)
        return torch.cat([self.decoder.operator_logits(situation), leaf_logits]).log_softmax(0), situation

    def split(self, situation, operator):
        """The left child's goal and the right child's state."""
        left, right = gate(self.decoder.child_states, situation, self.operators[operator]).chunk(2)
        return gate(self.decoder.left_goal, left), right

    def loss(self, options, leaf_values):
        first_leaf, before = len(self.operators), []

        def node(goal):
            log_probs, situation = self.predict(goal, before)
            before.append(option := options[len(before)])
            if option >= first_leaf:
                value = leaf_values[option - first_leaf]
                right = [first_leaf + leaf for leaf, other in enumerate(leaf_values) if other == value]
                return -log_probs[right].exp().sum().log(), self.leaves[option - first_leaf]
            left_goal, right_state = self.split(situation, option)
            left_loss, left = node(left_goal)
            right_loss, right = node(gate(self.decoder.right_goal, left, right_state))
            subtree = gate(self.decoder.subtree, self.operators[option], left, right)
            return left_loss + right_loss - log_probs[option], subtree

        return node(self.root_goal)[0]

    def advance(self, stack, situation, option):
        """The next goal, or `None` when the tree is whole, and the stack of (operator, right state, left subtree)."""
        if option < len(self.operators):
            goal, right_state = self.split(situation, option)
            return goal, [*stack, (option, right_state, None)]
        subtree, stack = self.leaves[option - len(self.operators)], list(stack)
        while stack:
            operator, right_state, left = stack.pop()
            if left is None:
                return gate(self.decoder.right_goal, subtree, right_state), [*stack, (operator, right_state, subtree)]
            subtree = gate(self.decoder.subtree, self.operators[operator], left, subtree)
        return None, []

    def beam_search(self, size, margin, max_nodes):
        """`[(options, log-probability)]`, best first."""
        beam = [(0.0, [], self.root_goal, [])]
        while any(goal is not None for _, _, goal, _ in beam):
            grown = []
            for score, options, goal, stack in beam:
                if goal is None:
                    grown.append((score, options, None, stack))
                    continue
                log_probs, situation = self.predict(goal, options)
                for option, log_prob in enumerate(log_probs.tolist()):
                    longer = [*options, option]
                    if 2 * sum(one < len(self.operators) for one in longer) + 1 <= max_nodes:
                        grown.append((score + log_prob, longer, situation, stack))
            grown.sort(key=lambda hypothesis: -hypothesis[0])
            beam = [
                (score, options, *((None, []) if situation is None else self.advance(stack, situation, options[-1])))
                for score, options, situation, stack in grown[:size]
                if score >= grown[0][0] - margin
            ]
        return [(options, score) for score, options, _, _ in beam]
