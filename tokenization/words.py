"""Vocabularies of whole words, for the papers' recurrent encoders."""

import math
from collections import Counter
from collections.abc import Iterable

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers
from transformers import PreTrainedTokenizerFast

_PAD, _UNKNOWN = "[PAD]", "[UNK]"


def word_tokenizer(texts: Iterable[str], language: str | None, min_count: int) -> PreTrainedTokenizerFast:
    """A stock tokenizer of the lowercased words that occur `min_count` times in `texts`.

    jieba finds the Chinese words. The tokenizer then cuts by their frequencies alone, as jieba's dictionary pass does,
    and spells a rarer word in characters.

    >>> word_tokenizer(["我们喜欢读书", "我们读书"], "zh", 1).tokenize("书我们喜欢")
    ['书', '我们', '喜欢']
    """
    normalizer = normalizers.BertNormalizer(handle_chinese_chars=language != "zh")
    splitter = pre_tokenizers.BertPreTokenizer()
    counts = Counter(word for text in texts for word, _ in splitter.pre_tokenize_str(normalizer.normalize_str(text)))
    if language == "zh":
        counts = _chinese_words(counts)
    words = sorted((word for word in counts if counts[word] >= min_count), key=lambda word: (-counts[word], word))
    if language == "zh":
        total = counts.total()
        scores = [(word, math.log(counts[word] / total)) for word in words]
        tokenizer = Tokenizer(models.Unigram([(_PAD, 0.0), (_UNKNOWN, 0.0), *scores], unk_id=1))
    else:
        ids = {word: id for id, word in enumerate([_PAD, _UNKNOWN, *words])}
        tokenizer = Tokenizer(models.WordLevel(ids, unk_token=_UNKNOWN))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizer, splitter
    return PreTrainedTokenizerFast(tokenizer_object=tokenizer, pad_token=_PAD, unk_token=_UNKNOWN)


def _chinese_words(runs: Counter[str]) -> Counter[str]:
    # Imported here because it loads its dictionary, which only training needs.
    import rjieba

    words: Counter[str] = Counter()
    for run, count in runs.items():
        for word in rjieba.cut(run):
            words[word] += count
            if len(word) > 1:
                words.update(word)
    return words
