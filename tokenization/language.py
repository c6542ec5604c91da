"""Tell which model's language a text is in, by its script."""

import re
from collections import Counter
from collections.abc import Iterable

LANGUAGE_NAMES = {"en": "English", "zh": "Chinese"}
_HAN = "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_LATIN = "a-zA-ZÀ-ÖØ-öø-ɏḀ-ỿＡ-Ｚａ-ｚ"
_KANA = re.compile("[ぁ-ゖァ-ヺ]")
_LETTER = re.compile(r"[a-zA-Z]")
_HAN_CHARACTER = re.compile(f"[{_HAN}]")
_LATIN_WORD = re.compile(f"[{_LATIN}]+")
_OTHER_RUN = re.compile(rf"[^\W\d_{_HAN}{_LATIN}]+")


def detect_language(text: str) -> str | None:
    """Return "en" for mostly Latin script, "zh" for mostly Han, and `None` for another script or no letters.

    A Han character weighs as much as a word of an alphabet, so units and labels do not outvote a Chinese story.

    >>> detect_language("A、B两地相距120km"), detect_language("Ask 小明 for 3 pens"), detect_language("3 + 4")
    ('zh', 'en', None)
    """
    if text.isascii():
        return "en" if _LETTER.search(text) else None
    han, latin = len(_HAN_CHARACTER.findall(text)), len(_LATIN_WORD.findall(text))
    # `\w` also matches ½ and ², which are not letters.
    other = sum(any(map(str.isalpha, run)) for run in _OTHER_RUN.findall(text))
    # Japanese mixes Han with kana, of which Chinese borrows at most a stray one.
    if 4 * len(_KANA.findall(text)) > han:
        han, other = 0, other + han
    if not (han or latin) or other > max(han, latin):
        return None
    return "zh" if han >= latin else "en"


def main_language(texts: Iterable[str]) -> str | None:
    """The language of nine texts in ten, if there is one."""
    counts = Counter(map(detect_language, texts))
    language, count = counts.most_common(1)[0]
    return language if count >= 0.9 * counts.total() else None
