import pytest
import torch
import torch.nn.functional as F
from transformers import BertConfig, BertForPreTraining

from chalkwork.modeling.mathbert.modeling import IGNORED, MathBertForPreTraining


def twins(seed):
    torch.manual_seed(seed)
    config = BertConfig(
        vocab_size=60,
        hidden_size=16,
        num_hidden_layers=1 + seed % 3,
        num_attention_heads=2 ** (seed % 3),
        intermediate_size=24,
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
        initializer_range=0.2,
        pad_token_id=seed % 2 * 7,
    )
    fast, stock = MathBertForPreTraining(config), BertForPreTraining(config)
    fast.load_state_dict(stock.state_dict())
    lengths = torch.randint(2, 50, (1 + seed % 7,))
    real = torch.arange(lengths.max()) < lengths[:, None]
    chosen = real & (torch.rand(real.shape) < 0.15)
    chosen[0, 1] = True
    batch = {
        "input_ids": torch.randint(0, 60, real.shape) * real,
        "attention_mask": real.long(),
        "token_type_ids": torch.randint(0, 2, real.shape),
        "labels": torch.randint(0, 60, real.shape).masked_fill(~chosen, IGNORED),
        "next_sentence_label": torch.randint(0, 2, lengths.shape),
    }
    return fast, stock, batch


@pytest.mark.parametrize("seed", range(14))
def test_loss_and_gradients_equal_the_stock_models(seed):
    fast, stock, batch = twins(seed)
    losses = [model(**batch).loss for model in (fast, stock)]
    torch.testing.assert_close(*losses)
    sum(losses).backward()
    gradients = [{name: weight.grad for name, weight in model.named_parameters()} for model in (fast, stock)]
    torch.testing.assert_close(*gradients, atol=1e-5, rtol=1e-3)


def test_evaluation_gives_the_logits_of_masked_tokens_in_row_order():
    fast, stock, batch = twins(5)
    found, expected = fast.eval()(**batch), stock.eval()(**batch)
    torch.testing.assert_close(found.masked_logits, expected.prediction_logits[batch["labels"] != IGNORED])
    torch.testing.assert_close(found.next_sentence_logits, expected.seq_relationship_logits)


def test_without_pairs_the_loss_is_the_masked_words_alone_and_every_weight_has_a_gradient():
    fast, stock, batch = twins(3)
    del batch["next_sentence_label"]
    loss = fast(**batch).loss
    torch.testing.assert_close(loss, F.cross_entropy(stock(**batch).prediction_logits.mT, batch["labels"]))
    loss.backward()
    assert all(weight.grad is not None for weight in fast.parameters())


def test_a_batch_with_nothing_masked_has_only_the_pair_loss():
    fast, stock, batch = twins(3)
    batch["labels"].fill_(IGNORED)
    expected = F.cross_entropy(stock(**batch).seq_relationship_logits, batch["next_sentence_label"])
    torch.testing.assert_close(fast(**batch).loss, expected)


def test_bf16_stays_near_fp32():
    fast, stock, batch = twins(4)
    with torch.autocast("cpu", torch.bfloat16):
        loss = fast(**batch).loss
    assert loss.item() == pytest.approx(stock(**batch).loss.item(), rel=0.02)
