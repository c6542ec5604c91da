"""The joint loss and its dynamic gamma (section 4.5)."""

from collections.abc import Mapping
from typing import Any

import torch
import torch.distributed as dist
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.essay.configuration import TASKS, EssayOrganizationConfig
from chalkwork.modeling.essay.placement import PART_WEIGHTS

TOGETHER, FUNCTIONS_ONLY, GRADE_ONLY = 0, 1, 2
_LEAST_GAMMA = 0.01
_TERMS = (*TASKS, "placement")


def _ranking(logits: Tensor, margins: Any) -> Tensor:
    """The summed loss and the count of altered essays. It compares, so it leaves the share of each grade alone."""
    is_altered, merits = margins > 0, logits[:, -1] - logits[:, 0]
    originals = torch.arange(len(margins), device=margins.device).masked_fill(is_altered, 0).cummax(0).values
    shortfalls = (margins + merits - merits[originals])[is_altered].relu()
    return torch.stack([F.smooth_l1_loss(shortfalls, torch.zeros_like(shortfalls), reduction="sum"), is_altered.sum()])


class JointLoss(nn.Module):
    """L = L_SFI + L_PFI + gamma L_OE, each the mean over what has a label. Its state is saved with the weights.

    Attributes:
        gamma: moved only by `update_gamma`.
        totals: `(tasks, 2)`, each task's summed loss and summed weight in training since then.
        stage: which step of the two-step pipeline is being trained. In joint training it stays `TOGETHER`.
    """

    gamma: Tensor
    totals: Tensor
    stage: Tensor

    def __init__(self, config: EssayOrganizationConfig) -> None:
        super().__init__()
        self.config = config
        self.register_buffer("gamma", torch.tensor(config.gamma))
        self.register_buffer("totals", torch.zeros(len(TASKS), 2))
        self.register_buffer("stage", torch.zeros((), dtype=torch.long))

    def reset_parameters(self) -> None:
        nn.init.constant_(self.gamma, self.config.gamma)
        nn.init.zeros_(self.totals)
        nn.init.zeros_(self.stage)

    def forward(self, logits: Mapping[str, Tensor], labels: Mapping[str, Tensor], margins: Tensor | None) -> Tensor:
        """`logits` and `labels` are by task. Labels of -100 count for nothing. `margins` are as in the model."""
        if self.training and self.stage != TOGETHER:
            logits = {task: one for task, one in logits.items() if (task == "grade") == (self.stage == GRADE_ONLY)}
        weights = {
            "sentences": self.config.sentence_weights,
            "grade": self.config.grade_weights,
            "placement": PART_WEIGHTS,
        }
        rows = [self.gamma.new_zeros(2, dtype=torch.float32) for _ in _TERMS]
        for task, scores in logits.items():
            own = labels.get(task, torch.full(scores.shape[:1], -100, device=scores.device))
            weight = scores.new_tensor(weights.get(task) or [1.0] * scores.shape[1])
            summed = F.cross_entropy(scores, own, weight, reduction="sum")
            rows[_TERMS.index(task)] = torch.stack([summed, weight[own[own >= 0]].sum()])
        has_pairs = margins is not None and "grade" in logits
        table = torch.stack([*rows, _ranking(logits["grade"], margins) if has_pairs else torch.zeros_like(rows[0])])
        whole, processes = table.detach().clone(), 1
        if self.training and dist.is_available() and dist.is_initialized():
            # Processes hold different numbers of sentences, and their gradients are averaged.
            dist.all_reduce(whole)
            processes = dist.get_world_size()
        if self.training:
            self.totals += whole[: len(TASKS)]
        sentences, paragraphs, grade, placement, ranking = processes * table[:, 0] / whole[:, 1].clamp(min=1e-6)
        gamma = self.gamma if logits.keys() & {"sentences", "paragraphs"} else 1
        return sentences + paragraphs + self.config.placement_weight * placement + gamma * (grade + ranking)

    def update_gamma(self) -> None:
        """gamma = max(min(gamma L_OE / L_SFI, 1), 0.01), on the mean losses since the last call.

        Without the sentence task, L_PFI stands in.
        """
        sentences, paragraphs, grade = (total / count if count else 0.0 for total, count in self.totals.tolist())
        if grade and (below := sentences or paragraphs):
            self.gamma.fill_(max(min(float(self.gamma) * grade / below, 1.0), _LEAST_GAMMA))
        self.totals.zero_()
