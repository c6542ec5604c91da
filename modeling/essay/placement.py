"""An addition to the paper's model: whether each paragraph reads as if it belongs where it stands.

The rest of the model sees positions, and so takes any first paragraph for an opening. This part sees words alone. It
needs no labels, since most essays are in order.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.essay.organization import Outline
from chalkwork.modeling.essay.ragged import Ragged

OPENING, BODY, ENDING = 0, 1, 2
_PARTS = 3
# Most paragraphs are in the body.
PART_WEIGHTS = [4.0, 1.0, 4.0]


def parts_of(paragraphs: Ragged) -> Tensor:
    """The part in which each paragraph stands, or -100 in an essay of one."""
    counts = paragraphs.lengths[paragraphs.owner]
    parts = torch.where(paragraphs.place == counts - 1, ENDING, BODY).masked_fill(paragraphs.place == 0, OPENING)
    return parts.masked_fill(counts == 1, -100)


class Placement(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.guess, self.cues = nn.Linear(3 * size, _PARTS), nn.Linear(_PARTS, size, bias=False)
        # In log-odds of the best grade to the worst.
        self.costs = nn.Parameter(torch.ones(3))

    def reset_parameters(self) -> None:
        nn.init.ones_(self.costs)

    def forward(self, contents: Tensor, outline: Outline) -> tuple[Tensor, Tensor]:
        """Each paragraph's logits of the parts, and what each sentence adds to its content to know them."""
        runs = outline.sentences_by_paragraph
        views = [runs.mean(contents), contents[runs.starts], contents[runs.starts + runs.lengths - 1]]
        logits = self.guess(torch.cat(views, 1)).float()
        return logits, self.cues(logits.detach().softmax(1))[runs.owner]

    def mark_down(self, grade_logits: Tensor, logits: Tensor, paragraphs: Ragged) -> Tensor:
        """The grade's logits after the costs of ends that seem swapped, of no opening and of no ending."""
        log_probs = F.log_softmax(logits.detach(), 1)
        first, last = log_probs[paragraphs.starts], log_probs[paragraphs.starts + paragraphs.lengths - 1]
        swapped = (first[:, ENDING] + last[:, OPENING] - first[:, OPENING] - last[:, ENDING]).sigmoid()
        faults = torch.stack([swapped, 1 - first[:, OPENING].exp(), 1 - last[:, ENDING].exp()], 1)
        shifts = torch.linspace(0.5, -0.5, grade_logits.shape[1], device=logits.device)
        return grade_logits + (faults * self.costs).sum(1, keepdim=True) * shifts
