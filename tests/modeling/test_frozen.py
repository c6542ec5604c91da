import copy
import pickle

import pytest
import torch
from torch import nn
from torch.nn.utils import prune

from chalkwork import MathBertForMWP, MWPPipeline, MWPProcessor, checkpoint
from chalkwork.modeling.frozen import freeze
from chalkwork.modeling.gru import BiGRU

PROBLEM = "Mia had 24 stickers and gave 9 to Leo. How many does she have left?"


@pytest.mark.parametrize("rows", [1, 9, 70])
def test_a_twin_equals_its_model_and_leaves_it_as_it_was(rows):
    torch.manual_seed(rows)
    layers = nn.Sequential(nn.Linear(64, 96), nn.Dropout(), nn.Linear(96, 64, bias=False), nn.Linear(64, 64))
    prune.random_unstructured(layers[3], "weight", 0.5)
    gru, inputs = BiGRU(64, 64, 2, dropout=0.5), torch.randn(rows, 5, 64)
    mask = torch.arange(5) <= torch.arange(rows)[:, None] % 5
    for model, arguments in [(layers, [inputs]), (gru, [inputs, mask])]:
        before = copy.deepcopy(model.state_dict())
        with torch.no_grad():
            found = freeze(model, torch.float32)(*arguments)
            assert model.training
            torch.testing.assert_close(found, model.eval()(*arguments))
        torch.testing.assert_close(model.state_dict(), before)


@pytest.fixture
def solve():
    path = checkpoint("mwp-en")
    return MWPPipeline(MathBertForMWP.from_pretrained(path), processor=MWPProcessor.from_pretrained(path))


@pytest.mark.parametrize("reach", [torch.Tensor.detach, lambda weight: weight.data], ids=["in place", "data"])
def test_a_pipeline_follows_its_models_weights(solve, reach):
    before = solve(PROBLEM)
    reach(solve.model.encoder.projection.weight).mul_(0.5)
    assert before != solve(PROBLEM) == MWPPipeline(solve.model, processor=solve.processor)(PROBLEM)


def test_a_used_pipeline_can_be_pickled_as_dataset_map_does(solve):
    before = solve(PROBLEM)
    assert pickle.loads(pickle.dumps(solve))(PROBLEM) == before
