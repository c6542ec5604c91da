"""Cuts a paragraph into sentences, in English as pupils type it and in Chinese as the paper's corpus is cut."""

import re
from collections.abc import Iterator

Span = tuple[int, int]

_ENGLISH_END = re.compile(r"(?P<mark>[.!?…。！？]++)(?P<closers>[\"'”’)\]]*+)")
# Chinese has no spaces, so a wrapped line may break anywhere in this.
_CHINESE_END = re.compile(
    r"(?:[。！？；!?;]|…\s*…|\.{3}|(?<=[\u4e00-\u9fff])[.．](?!\d))(?:\s*+[。！？；!?;….”’」』）)》])*+(?P<straight>\s*+\")?"
)
_NEVER_LAST = re.compile(r"(?:mr|mrs|ms|dr|prof|st|mt|ft|sen|rep|gov|gen|pres|rev|capt|lt|sgt|vs|v|e\.g|i\.e|cf)", re.I)
_BEFORE_A_NUMBER = re.compile(r"no|pp?|pg|fig|vol|ch|para?|approx|jan|feb|mar|apr|aug|sept?|oct|nov|dec", re.I)
_MAYBE_LAST = re.compile(r"etc|jr|sr|inc|ltd|co|corp|al|[ap]\.m", re.I)
_INITIALS = re.compile(r"(?:[A-Za-z]{1,2}\.)+[A-Za-z]|[B-HJ-Z]")
_OPENS_A_SENTENCE = re.compile(
    r"(?:The|This|That|These|There|It|They|We|He|She|I|In|If|But|And|So|However|Also|For|When|Many|Some|My|Our|As|A)\s"
)
_INSIDE_A_WORD = re.compile(r"\d|[A-Za-z]\.|(?:com|org|net|edu|gov|html?|php|pdf|docx?|txt)\b|D\b")
_WORD_BEFORE = re.compile(r"[\w./:@-]*$")
_GAP = re.compile(r"\s*")
_NEAR = 40


def split_sentences(text: str, start: int, end: int, language: str | None) -> list[Span]:
    """The sentences of `text[start:end]`, without the spaces between them. Together they hold all else.

    >>> text = "Dr. Lee paid $3.50 in the U.S. last year.It works. it is cheap"
    >>> [text[slice(*span)] for span in split_sentences(text, 0, len(text), "en")]
    ['Dr. Lee paid $3.50 in the U.S. last year.', 'It works.', 'it is cheap']
    """
    paragraph = text[start:end]
    cuts = _chinese_cuts(paragraph) if language == "zh" else _english_cuts(paragraph)
    spans: list[Span] = []
    opened = previous = 0
    for cut in (*cuts, len(paragraph)):
        # Marks or a list number alone are no sentence, and join the next one.
        if any(map(str.isalpha, paragraph[previous:cut])):
            spans.append((opened, cut))
            opened = cut
        previous = cut
    spans[-1:] = [(spans[-1][0] if spans else 0, len(paragraph))]
    return [trim(text, start + first, start + last) for first, last in spans]


def trim(text: str, start: int, end: int) -> Span:
    """The span without the spaces at its ends."""
    piece = text[start:end].rstrip()
    return start + len(piece) - len(piece.lstrip()), start + len(piece)


def _chinese_cuts(paragraph: str) -> Iterator[int]:
    quotes = counted = 0
    for found in _CHINESE_END.finditer(paragraph):
        quotes += paragraph.count('"', counted, found.end())
        counted = found.end()
        # A straight quote closes only if one is open.
        yield found.start("straight") if found["straight"] and quotes % 2 else found.end()


def _english_cuts(paragraph: str) -> Iterator[int]:
    for found in _ENGLISH_END.finditer(paragraph):
        before = _WORD_BEFORE.search(paragraph[max(0, found.start() - _NEAR) : found.start()])
        gap = _GAP.match(paragraph, found.end())
        assert before and gap
        after = paragraph[gap.end() : gap.end() + _NEAR]
        if _ends_a_sentence(before[0], found["mark"], found["closers"], bool(gap[0]), after):
            # In `said."We`, the quote opens the next sentence.
            yield found.end() if gap[0] or found["closers"] not in ('"', "'") else found.end("mark")


def _ends_a_sentence(word: str, mark: str, closers: str, is_spaced: bool, after: str) -> bool:
    if after[:1] in ",;:" or (not is_spaced and (_INSIDE_A_WORD.match(after) or re.search("www|://", word))):
        return False
    if mark != ".":
        trails_off = mark[0] in ".…"
        return not ((closers or trails_off) and (after[0].islower() or after[0] == "("))
    if _NEVER_LAST.fullmatch(word) or (_BEFORE_A_NUMBER.fullmatch(word) and after[0].isdigit()):
        return False
    if _MAYBE_LAST.fullmatch(word):
        return after[0].isupper()
    return not _INITIALS.fullmatch(word) or bool(_OPENS_A_SENTENCE.match(after))
