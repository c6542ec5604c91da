import random

import pytest
import torch
import torch.nn.functional as F

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.linear import linear


@pytest.mark.parametrize("seed", range(12))
def test_linear_equals_torchs(seed):
    rng = random.Random(seed)
    torch.manual_seed(seed)
    rows, inner, outer = [rng.randint(1, 12) for _ in range(seed % 3)], rng.randint(1, 40), rng.randint(1, 40)
    tensors = [
        torch.randn(shape, requires_grad=True) for shape in [(*rows, inner), (outer, inner), outer][: 2 + seed % 2]
    ]
    results = [function(*tensors) for function in (linear, F.linear)]
    torch.testing.assert_close(*results)
    torch.testing.assert_close(
        *(torch.autograd.grad(result.sin().sum(), tensors) for result in results), atol=1e-4, rtol=0
    )


@pytest.mark.parametrize("rate", [0.1, 0.5])
def test_dropout_drops_its_share_in_every_lane_and_keeps_the_mean(rate):
    torch.manual_seed(0)
    dropped = Dropout(rate)(torch.ones(20_001, 4))
    assert (dropped == 0).float().mean(0).tolist() == pytest.approx([rate] * 4, abs=0.015)
    assert dropped.max().item() == pytest.approx(1 / (1 - rate))
    assert Dropout(rate).eval()(torch.ones(5)).tolist() == [1] * 5
