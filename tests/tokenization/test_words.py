from transformers import AutoTokenizer

from chalkwork.tokenization.words import word_tokenizer


def test_english_words_below_the_count_are_unknown():
    assert word_tokenizer(["Pens, pens and cards"], "en", 2).tokenize("PENS cards") == ["pens", "[UNK]"]


def test_chinese_is_cut_into_words_and_a_rare_word_into_characters_after_saving_too(tmp_path):
    word_tokenizer(["我们喜欢读书。", "我们喜欢书店，读者也喜欢。"], "zh", 2).save_pretrained(tmp_path)
    tokenizer = AutoTokenizer.from_pretrained(tmp_path)
    assert tokenizer.tokenize("我们喜欢读书。") == ["我们", "喜欢", "读", "书", "。"]
    assert tokenizer("猫")["input_ids"] == [tokenizer.unk_token_id]
