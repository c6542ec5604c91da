import copy

import pytest
import torch

from chalkwork.training.optimizer import MuonAdamW, orthogonalize


@pytest.mark.parametrize("shape", [(16, 48), (48, 16), (8, 200)])
def test_singular_values_go_near_one_and_directions_stay(shape):
    torch.manual_seed(0)
    matrix = 30 * torch.randn(shape)
    left, _, right = torch.linalg.svd(matrix, full_matrices=False)
    core = left.T @ orthogonalize(matrix).float() @ right.T
    assert core.diag().min() > 0.6
    assert core.diag().max() < 1.25
    assert (core - core.diag().diag()).abs().max() < 0.1


def test_a_zero_gradient_gives_a_zero_step():
    assert not orthogonalize(torch.zeros(4, 6)).any()


def run(optimizer, weights, seeds):
    for seed in seeds:
        torch.manual_seed(seed)
        for weight in weights:
            weight.grad = torch.randn_like(weight)
        optimizer.step()


def both_kinds(weights):
    return MuonAdamW([{"params": weights[:1], "muon": True}, {"params": weights[1:]}], lr=0.01, fused=True)


def test_each_group_follows_torchs_own_optimizer():
    ours, theirs = ([torch.ones(16, 48), torch.ones(16, 48)] for _ in range(2))
    run(both_kinds(ours), ours, range(4))
    muon = torch.optim.Muon(theirs[:1], lr=0.01, weight_decay=0.01, adjust_lr_fn="match_rms_adamw")
    adamw = torch.optim.AdamW(theirs[1:], lr=0.01)
    for seed in range(4):
        run(muon, theirs, [seed])
        adamw.step()
    assert (ours[0] - theirs[0]).norm() < 0.05 * (theirs[0] - 1).norm()
    torch.testing.assert_close(ours[1], theirs[1])


def test_a_reloaded_state_goes_on_exactly():
    weights = [torch.ones(8, 8), torch.ones(8)]
    optimizer = both_kinds(weights)
    run(optimizer, weights, range(2))
    copies = copy.deepcopy(weights)
    reloaded = both_kinds(copies)
    reloaded.load_state_dict(copy.deepcopy(optimizer.state_dict()))
    run(optimizer, weights, [2, 3])
    run(reloaded, copies, [2, 3])
    torch.testing.assert_close(copies, weights, atol=0, rtol=0)
