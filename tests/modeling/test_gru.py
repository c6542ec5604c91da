import random

import pytest
import torch
from torch import nn
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from chalkwork.modeling.gru import BiGRU


def stock_gru(gru, inputs, mask):
    packed, last = nn.GRU.forward(gru, pack_padded_sequence(inputs, mask.sum(1), True, enforce_sorted=False))
    onward, backward = pad_packed_sequence(packed, True, total_length=mask.shape[1])[0].chunk(2, -1)
    return onward + backward, last[-2] + last[-1]


def values_and_gradients(run, gru, inputs, mask):
    outputs = run(gru, inputs, mask)
    rng = torch.Generator().manual_seed(0)
    loss = sum((output * torch.randn(output.shape, generator=rng)).sum() for output in outputs)
    return [*outputs, *torch.autograd.grad(loss, [inputs, *gru.parameters()])]


def case(lengths, layers, padding=0, dtype=torch.float64):
    mask = torch.arange(max(lengths) + padding) < torch.tensor(lengths)[:, None]
    return BiGRU(5, 7, layers).to(dtype), torch.randn(*mask.shape, 5, dtype=dtype, requires_grad=True), mask.long()


def ragged(seed):
    rng = random.Random(seed)
    return [rng.randint(1, 12) for _ in range(rng.randint(1, 9))]


@pytest.mark.parametrize("layers", [1, 2])
@pytest.mark.parametrize("lengths", [[1], [1, 1, 1], [1, 9], [4, 4], [16] * 8, *map(ragged, range(10))], ids=str)
def test_equals_the_stock_gru_on_packed_input(lengths, layers):
    torch.manual_seed(sum(lengths))
    arguments = case(lengths, layers, padding=sum(lengths) % 3)
    torch.testing.assert_close(
        values_and_gradients(BiGRU.forward, *arguments), values_and_gradients(stock_gru, *arguments)
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_path_for_gpus_equals_it_too(monkeypatch, seed):
    monkeypatch.setattr(BiGRU, "_stepped", BiGRU._fused)
    arguments = case(ragged(seed), 1 + seed % 2, padding=seed)
    torch.testing.assert_close(
        values_and_gradients(BiGRU.forward, *arguments), values_and_gradients(stock_gru, *arguments)
    )


def test_bf16_stays_near_fp32():
    torch.manual_seed(0)
    arguments = case([9, 3, 12, 1], 2, dtype=torch.float32)

    def in_bf16(*arguments):
        with torch.autocast("cpu", torch.bfloat16):
            return BiGRU.forward(*arguments)

    for rough, exact in zip(*(values_and_gradients(run, *arguments) for run in (in_bf16, stock_gru)), strict=True):
        assert (rough - exact).norm() < 0.03 * exact.norm()


def test_dropout_acts_between_layers_and_only_in_training():
    torch.manual_seed(0)
    gru, inputs, mask = BiGRU(5, 7, 2, dropout=0.5), torch.randn(2, 4, 5), torch.ones(2, 4, dtype=torch.long)
    assert not torch.equal(gru(inputs, mask)[0], gru(inputs, mask)[0])
    torch.testing.assert_close(gru.eval()(inputs, mask), stock_gru(gru, inputs, mask))
