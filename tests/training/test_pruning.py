import pytest
import torch
from tokenizers import Tokenizer, models, pre_tokenizers, processors
from transformers import AutoModel, AutoTokenizer, BertConfig, BertTokenizer, PreTrainedTokenizerFast

from chalkwork.training.pruning import load_encoder

WORDS = ["привет", "hello", "苹果", "書", "苹", "果", "梨", "有", "个", "有个", "猫狗", "x"]


def unigram():
    pieces = ["<s>", "<pad>", "</s>", "<unk>", "▁", *WORDS]
    tokenizer = Tokenizer(models.Unigram([(piece, -1.0 - 5 * (piece == "有个")) for piece in pieces], unk_id=3))
    tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    specials = {"bos_token": "<s>", "eos_token": "</s>", "unk_token": "<unk>", "pad_token": "<pad>"}
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, mask_token="<mask>", **specials)


def wordpiece():
    return BertTokenizer({word: id for id, word in enumerate(["[PAD]", *WORDS, "[UNK]", "[CLS]", "[SEP]", "[MASK]"])})


@pytest.mark.parametrize("make", [unigram, wordpiece])
def test_a_pruned_encoder_gives_its_first_layers_states_for_the_language(tmp_path, make):
    full = make()
    config = BertConfig(vocab_size=len(full), hidden_size=8, num_hidden_layers=3, num_attention_heads=2)
    (model := AutoModel.from_config(config).eval()).save_pretrained(tmp_path / "full")
    full.save_pretrained(tmp_path / "full")
    small, tokenizer = load_encoder(str(tmp_path / "full"), ["有苹果个"], layers=2, vocab_size=len(full) - 1)
    small.save_pretrained(tmp_path / "small")
    tokenizer.save_pretrained(tmp_path / "small")
    small, tokenizer = (auto.from_pretrained(tmp_path / "small") for auto in (AutoModel, AutoTokenizer))

    assert set(full.get_vocab()) - set(tokenizer.get_vocab()) == {"привет", "hello", "書", "猫狗"}
    assert sorted(tokenizer.get_vocab().values()) == list(range(small.config.vocab_size))
    text = "有梨苹果x"
    expected = model(**full(text, return_tensors="pt"), output_hidden_states=True).hidden_states[2]
    torch.testing.assert_close(small(**tokenizer(text, return_tensors="pt"))[0], expected)


def test_a_byte_level_vocabulary_is_refused(tiny_encoders):
    with pytest.raises(ValueError, match="found BPE"):
        load_encoder(tiny_encoders["roberta"], ["Mia"], vocab_size=20)
