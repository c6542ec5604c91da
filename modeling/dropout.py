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
        kept = draws.view(inputs.shape) >= min(round(self.p * _LEVELS), _LEVELS - 1) - _LEVELS // 2
        return inputs * kept.to(inputs.dtype).div_(1 - self.p)
