import json
import random

import pytest
import torch
from transformers import BertConfig, BertForMaskedLM, BertForPreTraining, BertModel, BertTokenizer

from chalkwork.training.mathbert import evaluation
from chalkwork.training.mathbert.evaluation import evaluate_masked_lm
from chalkwork.training.mathbert.probes import find_sites, read_tokens, sentence_pairs, windows

SHARED = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "line", "frac", "x", ".", "\\"]
WHOLE, PIECES = (
    BertTokenizer(vocab={token: index for index, token in enumerate(tokens)})
    for tokens in ([*SHARED, "polygon", "≤"], ["poly", "##gon", *SHARED])
)


def save(folder, tokenizer, kind=BertForPreTraining):
    torch.manual_seed(1)
    sizes = {"hidden_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 8}
    model = kind(BertConfig(vocab_size=len(tokenizer), initializer_range=0.5, **sizes)).eval()
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return model


def write(folder, texts):
    (folder / "book.jsonl").write_text("\n".join(json.dumps({"text": text}) for text in texts))
    return [str(folder / "book.jsonl")]


def sites_of(text, *tokenizers):
    readings = [read_tokens(tokenizer, text) for tokenizer in tokenizers]
    return list(find_sites(text, readings, [tokenizer.unk_token_id for tokenizer in tokenizers])), readings


def test_sites_are_words_that_are_one_token_for_every_model():
    text = r"The polygon \frac x line. line2 circle frac"
    for tokenizers, words in [((WHOLE,), "The polygon line frac"), ((WHOLE, PIECES), "The line frac")]:
        assert [text[site.start : site.end] for site in sites_of(text, *tokenizers)[0]] == words.split()


@pytest.mark.parametrize("room", [1, 7, 20, 500])
def test_windows_hold_the_same_text_for_both_models(room):
    text = " ".join(random.Random(room).choices(["polygon", "the", "line", "x."], k=60))
    sites, readings = sites_of(text, WHOLE, PIECES)
    for site in sites:
        (whole, at), (pieces, place) = windows(site, readings, room)
        assert WHOLE.decode(whole) == PIECES.decode(pieces)
        assert WHOLE.decode(whole[at]) == PIECES.decode(pieces[place]) == text[site.start : site.end]
        assert min(room, len(readings[1].ids)) - 2 <= len(pieces) <= room


def test_pairs_are_half_true():
    texts = [" ".join(f"D{document} {number} {'x' * 200}." for number in range(9)) for document in range(3)]
    pairs = sentence_pairs(texts, 20, random.Random(0))
    assert [pair.label for pair in pairs] == [0, 1] * 10
    for first, second, label in pairs:
        assert first[:2] != second[:2] if label else f"{first} {second}" in texts[int(first[1])]
    assert sentence_pairs(texts[:1], None, random.Random(0)) == []


@torch.no_grad()
def test_figures_equal_a_plain_count_with_the_stock_model(tmp_path, monkeypatch):
    monkeypatch.setattr(evaluation, "has_fast_bf16", lambda device: False)
    rng = random.Random(0)
    paragraphs = [" ".join(rng.choices(["The", "line", "frac", "polygon"], k=rng.randint(1, 14))) for _ in range(40)]
    texts = ["\n\n".join(paragraphs[:20]), "\n\n".join(paragraphs[20:])]
    model = save(tmp_path / "a", WHOLE)
    model.cls.predictions.bias[[0, 1, 2, 3, 4, 8, 9, 10, 12]] = -100
    model.save_pretrained(tmp_path / "a")
    hits = []
    for ids in WHOLE(paragraphs)["input_ids"]:
        for index in range(1, len(ids) - 1):
            masked = torch.tensor([[*ids[:index], WHOLE.mask_token_id, *ids[index + 1 :]]])
            hits.append(model(masked).prediction_logits[0, index].argmax().item() == ids[index])
    pair_hits = [
        model(**WHOLE(first, second, return_tensors="pt")).seq_relationship_logits.argmax().item() == label
        for first, second, label in sentence_pairs(texts, None, random.Random(0))
    ]
    report = evaluate_masked_lm(str(tmp_path / "a"), write(tmp_path, texts))
    share = sum(hits) / len(hits)
    assert 0 < share < 1
    assert (report["sites"], report["pairs"]) == (len(hits), len(pair_hits))
    assert report["model"]["accuracy"] == pytest.approx(share)
    assert report["model"]["accuracy_error"] == pytest.approx((share * (1 - share) / len(hits)) ** 0.5)
    assert report["model"]["nsp_accuracy"] == pytest.approx(sum(pair_hits) / len(pair_hits))
    assert report["model"]["parameters"] == model.num_parameters()


def test_two_models_share_one_seeded_sample(tmp_path):
    save(tmp_path / "a", WHOLE)
    save(tmp_path / "b", PIECES, BertForMaskedLM)
    a, b, data = str(tmp_path / "a"), str(tmp_path / "b"), write(tmp_path, ["The polygon ≤ line. " * 150] * 2)
    report = json.loads(json.dumps(evaluate_masked_lm(a, data, b, limit=6)))
    assert (report["sites"], report["all_sites"], report["pairs"], report["words"]) == (6, 600, 6, 1200)
    assert [report[role]["tokens_per_word"] for role in ("model", "against")] == [5 / 4, 6 / 4]
    assert [report[role]["unknown_rate"] for role in ("model", "against")] == [0, 1 / 6]
    assert report["against"]["nsp_accuracy"] is None
    assert report["difference"] == pytest.approx(report["model"]["accuracy"] - report["against"]["accuracy"])
    assert evaluate_masked_lm(b, data, a, limit=6)["against"] == report["model"]


def test_what_cannot_be_measured_is_refused(tmp_path):
    save(tmp_path / "a", WHOLE)
    save(tmp_path / "bare", WHOLE, BertModel)
    data = write(tmp_path, ["x ≠ 1"])
    for name, limit, message in [("a", None, "No word"), ("a", 0, "limit above 0"), ("bare", 1, "masked-word head")]:
        with pytest.raises(ValueError, match=message):
            evaluate_masked_lm(str(tmp_path / name), data, limit=limit)
