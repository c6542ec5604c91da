"""Dropout that draws four masks from each random number. On a CPU, torch draws a whole number for each."""

import torch
from torch import Tensor, nn

_LEVELS = 1 << 16


class Dropout(nn.Dropout):
    def forward(self, inputs: Tensor) -> Tensor:
        if not (self.training and 0 < self.p < 1 and inputs.is_cpu):
            return super().forward(inputs)
        count = inputs.numel()
        draws = torch.empty(-(-count // 4), dtype=torch.int64).random_(-(2**63), None).view(torch.int16)[:count]
        lowest_kept = min(round(self.p * _LEVELS), _LEVELS - 1) - _LEVELS // 2
        kept = torch.ge(draws.view(inputs.shape), lowest_kept, out=inputs.new_empty(inputs.shape))
        return inputs * kept.mul_(1 / (1 - self.p))
