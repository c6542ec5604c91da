"""What can be counted about a sentence: where it stands, how long it is, and which words it shares."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

FEATURE_COUNT = 21
_SHORTEST_CONTENT_WORD = 5
# What an essay's range is counted in: Chinese characters, or long words. A usual essay has about this many.
_TERMS = {"zh": (re.compile("[\u4e00-\u9fff]"), 330), None: (re.compile(r"[^\W\d_]{7,}"), 40)}


# An essay's altered copies share its sentences.
@lru_cache(maxsize=256)
def content_words(sentence: str, language: str | None) -> frozenset[str]:
    """Stand-ins for a sentence's content words: pairs of Chinese characters, or the stems of long words."""
    if language == "zh":
        return frozenset(first + second for first, second in pairwise(sentence) if (first + second).isalpha())
    words = (word.strip(".,;:!?\"'()") for word in sentence.lower().split())
    return frozenset(word[:_SHORTEST_CONTENT_WORD] for word in words if len(word) >= _SHORTEST_CONTENT_WORD)


def _share(words: frozenset[str], among: frozenset[str] | set[str]) -> float:
    return len(words & among) / len(words) if words else 0.0


def sentence_features(
    paragraphs: Sequence[Sequence[str]], lengths: Sequence[int], title: str, language: str | None
) -> list[list[float]]:
    """`FEATURE_COUNT` numbers near 0 to 1 for each sentence. `lengths` counts each one's tokens.

    Saved models depend on their order and meaning.
    """
    words = [[content_words(sentence, language) for sentence in paragraph] for paragraph in paragraphs]
    by_paragraph = [frozenset().union(*paragraph) for paragraph in words]
    spread = Counter(word for paragraph in set(by_paragraph) for word in paragraph)
    recurring = {word for word, count in spread.items() if count > 1}
    themes = {word for word, count in spread.items() if count > 2}
    title_words, title_letters = content_words(title, language), frozenset(filter(str.isalpha, title))
    rows: list[list[float]] = []
    seen: set[str] = set()
    introduced: set[str] = set()
    terms: set[str] = set()
    term, usual_terms = _TERMS.get(language, _TERMS[None])
    for number, paragraph in enumerate(paragraphs):
        size = sum(lengths[len(rows) : len(rows) + len(paragraph)])
        others = [by_paragraph[end] if end != number else frozenset() for end in (0, len(paragraphs) - 1)]
        for place, (sentence, own) in enumerate(zip(paragraph, words[number], strict=True)):
            new_terms = set(term.findall(sentence.lower())) - terms
            rows.append(
                [
                    len(rows) / max(1, len(lengths) - 1),
                    number / max(1, len(paragraphs) - 1),
                    place / max(1, len(paragraph) - 1),
                    float(number == 0),
                    float(number == len(paragraphs) - 1),
                    float(number == len(paragraphs) - 2),
                    float(place == 0),
                    float(place == len(paragraph) - 1),
                    math.log(min(lengths[len(rows)], 200) / 20),
                    math.log(min(size, 600) / 80),
                    math.log(min(len(paragraph), 20) / 3),
                    float(bool(title)),
                    _share(title_words, own),
                    _share(title_letters, frozenset(sentence)) if language == "zh" else _share(own, title_words),
                    2 * _share(own, recurring),
                    2 * _share(own, themes),
                    2 * _share(own, others[0]),
                    2 * _share(own, others[1]),
                    _share(own & recurring, introduced),
                    float(sentence in seen),
                    len(new_terms) / usual_terms,
                ]
            )
            seen.add(sentence)
            introduced.update(own)
            terms.update(new_terms)
    return rows
