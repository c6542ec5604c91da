import pytest
import torch
from transformers import BertConfig, BertModel

from chalkwork.modeling.unpadded import TokenLayout, encode_unpadded


def random_batch(seed):
    torch.manual_seed(seed)
    lengths = torch.randint(1, 36, (1 + seed % 6,))
    mask = (torch.arange(lengths.max() + seed % 3) < lengths[:, None]).long()
    return torch.randint(1, 50, mask.shape) * mask, mask, torch.randint(0, 2, mask.shape)


@pytest.fixture(scope="module")
def bert():
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 24}
    # 37 positions is no multiple of 8, so a row's rounded length can pass the last one.
    return BertModel(BertConfig(vocab_size=50, max_position_embeddings=37, initializer_range=0.3, **sizes)).eval()


def test_rows_of_one_rounded_length_are_neighbours():
    layout = TokenLayout.of((torch.arange(12) < torch.tensor([[3], [12], [8]])).long())
    assert [tuple(bias.shape) for bias in layout.biases] == [(2, 1, 1, 8), (1, 1, 1, 16)]
    assert layout.place[:, 0].tolist() == [0, 16, 8]
    assert len(layout.source) == 32


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("grad", [False, True])
def test_states_equal_the_stock_models(bert, seed, grad):
    ids, mask, types = random_batch(seed)
    layout, real = TokenLayout.of(mask), mask.bool()
    assert torch.equal(layout.flatten(ids)[layout.place[real]], ids[real])
    with torch.set_grad_enabled(grad):
        expected = bert(ids, mask, types).last_hidden_state[real]
        everywhere = encode_unpadded(bert, layout, ids, types)[layout.place[real]]
        some = encode_unpadded(bert, layout, ids, types, wanted=layout.place[real][::3])
    torch.testing.assert_close(everywhere, expected, atol=1e-4, rtol=1e-4)
    torch.testing.assert_close(some, expected[::3], atol=1e-4, rtol=1e-4)


def test_added_vectors_join_the_word_embeddings(bert):
    ids, mask, _ = random_batch(4)
    layout, real, added = TokenLayout.of(mask), mask.bool(), torch.randn(50, 16)
    expected = bert(inputs_embeds=bert.embeddings.word_embeddings(ids) + added[ids], attention_mask=mask)
    found = encode_unpadded(bert, layout, ids, added=added[layout.flatten(ids)])
    torch.testing.assert_close(found[layout.place[real]], expected.last_hidden_state[real], atol=1e-4, rtol=1e-4)
