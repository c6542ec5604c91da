"""An essay's title and body. Names, dates, greetings, sign-offs and references are no part of the argument."""

import re
from typing import NamedTuple

from chalkwork.tokenization.essay.paragraphs import split_paragraphs
from chalkwork.tokenization.essay.sentences import Span, split_sentences, trim
from chalkwork.tokenization.language import detect_language
from chalkwork.tokenization.tidying import plain_form

_MOST_LINES_AROUND = 8
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DETAILS = re.compile(
    rf"""(?:(?:student\ )?name|date|class|period|teacher|grade|course|student|author|from|to|word\ count)\s*(?::|\d|_)
    |(?:written\ )?by:?\ (?-i:[A-Z])\S*(?:\ \S+){{0,2}}$|(?:mr|mrs|ms|miss|dr|prof|professor)\.?\ \S+(?:\ \S+)?$
    |english\ (?:\d|[iv]+\b)|\d+(?:st|nd|rd|th)\ (?:period|grade|hour|block)|\(?\d+\ words
    |.*(?:\b{_MONTH}\ \d{{1,2}}(?:st|nd|rd|th)?(?:,?\ \d{{4}})?|\d\ {_MONTH},?\ \d{{4}}
        |\d[-/.]\d{{1,2}}[-/.]\d{{1,4}})\.?$
    |(?:姓名|班级|学号|日期|作者|学校|指导[老教]师|字数|(?:你的|您的)?学生)\s*:|.*[\d一二三四五六七八九十)]\s*班(?:\s.*|\w{{2,3}})?$
    |.*\d\s*月\s*\d{{1,2}}\s*日\s*(?:星期.)?$""",
    re.IGNORECASE | re.VERBOSE,
)
_GREETING = re.compile(
    r"""(?:dear|hello|hi|greetings)\b(?:(?:mrs?|ms|dr)\.|[^,:.!?\n\r]){0,50}(?:[,:]|[.!]?\s*$)
    |dear[,:][\w\ .]{1,30}[,:]?\s*$|to\ whom\ (?:it|this)\ may\ concern[,:.]?
    |(?:亲爱的|尊敬的|敬爱的|各位)[^。：:！\n\r]{1,30}[:：]
    |(?:大家|你们?|您)好[!！。]?\s*$|[\w\ .]{2,24}[,:：]\s*$""",
    re.IGNORECASE | re.VERBOSE,
)
_SIGN_OFF = re.compile(
    r"""(?:(?:yours\ )?(?:sincerely|truly|faithfully|respectfully)(?:\ yours)?|(?:best|kind|warm)\ (?:regards|wishes)
    |regards|best|yours|love|from|signed|thanks|thank\ you|your\ (?:friend|student))(?:[.!]?$|,.{0,40}$)
    |此致|敬礼|祝(?:您|你|好).{0,12}$|谢谢(?:大家)?[!。]?$""",
    re.IGNORECASE | re.VERBOSE,
)
_REFERENCES = re.compile(r"\W*(?:works? cited|references|bibliography|sources|参考文献)\W*", re.IGNORECASE)
_TITLE_MARKS = re.compile(r"(?:#+\s*|(?:title|题目|标题)\s*[:：]\s*)?[*_]*", re.IGNORECASE)
_LIKE_A_NAME = re.compile(
    r"[A-Z][\w'-]+(?: [A-Z]\.?)? [A-Z][\w'-]+|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾小]\w{1,2}"
)
_SPACE_IN_CHINESE = re.compile(r"(?<![A-Za-z]) | (?![A-Za-z])")
_INVISIBLE = str.maketrans("\ufeff\u200b\u200e\u200f\x00", "     ")


class Segments(NamedTuple):
    """Offsets into the text: of the title, and of each sentence of each paragraph."""

    title: Span | None
    paragraphs: list[list[Span]]
    language: str | None

    def texts(self, text: str) -> tuple[str | None, list[list[str]]]:
        """The title, on one line, and the sentences as they stand in `text`."""
        title = self.title and " ".join(text[slice(*self.title)].split())
        return title, [[text[start:end] for start, end in paragraph] for paragraph in self.paragraphs]


def tidy(text: str, language: str | None) -> str:
    """One form for all the ways to space, wrap and quote the same words."""
    text = plain_form(text if text.isascii() else text.translate(_INVISIBLE))
    return _SPACE_IN_CHINESE.sub("", text) if language == "zh" else text


def segment(text: str) -> Segments:
    """Find the title, paragraphs and sentences of raw text.

    >>> text = "Ana Ruiz\\nMay 4, 2026\\n\\nWhy We Read\\n\\nBooks teach us.They also cheer us.\\n\\nSo read."
    >>> segment(text).texts(text)
    ('Why We Read', [['Books teach us.', 'They also cheer us.'], ['So read.']])
    """
    text = text.translate(_INVISIBLE)
    language = detect_language(text)
    spans = split_paragraphs(text)
    lines = [tidy(text[start:end], None) for start, end in spans]
    first = 0
    while first < min(_MOST_LINES_AROUND, len(spans) - 1) and _is_front_matter(lines[first], lines[:first]):
        first += 1
    body = spans[first : first + _body_length(lines[first:])]
    if body and (greeting := _GREETING.match(text, *body[0])) and greeting.end() < body[0][1]:
        body[0] = trim(text, greeting.end(), body[0][1])
    title = _title(lines[:first])
    return Segments(
        None if title is None else _without_marks(text, *spans[title]),
        [split_sentences(text, start, end, language) for start, end in body],
        language,
    )


def _is_short(line: str) -> bool:
    return len(line) <= 30 if detect_language(line) == "zh" else len(line) <= 140 and len(line.split()) <= 20


def _is_heading(line: str) -> bool:
    """Whether it is short, and no sentence."""
    if not _is_short(line) or line.endswith((",", ":")):
        return False
    if line.startswith("#") or not re.search(r"[.!?。;…]\W*$|\w\w[.!?] \w|[。!?].", line):
        return True
    words = [word for word in line.split() if len(word) > 3]
    return len(words) > 1 and all(word.lstrip("\"'*")[:1].isupper() for word in words) and ". " not in line


def _is_front_matter(line: str, above: list[str]) -> bool:
    if not _is_short(line):
        return False
    if _is_heading(line) or _GREETING.fullmatch(line) or (_DETAILS.match(line) and not line.endswith((".", "。"))):
        return True
    # A lone question is the title, unless it follows a title or a greeting.
    has_none = _title(above) is None and not any(map(_GREETING.fullmatch, above))
    return has_none and bool(re.fullmatch(r"[^.!?。]+[?!]\W*", line))


def _title(lines: list[str]) -> int | None:
    """Which of the lines above the body is the title."""
    is_detail = [bool(_DETAILS.match(line)) for line in lines]
    candidates = [
        number
        for number, line in enumerate(lines)
        if not is_detail[number] and not _GREETING.fullmatch(line) and any(map(str.isalpha, line))
        if not line.startswith("——")
    ]
    unlike_names = [number for number in candidates if not _LIKE_A_NAME.fullmatch(lines[number])]
    # Two capitalised words are a name if a date or a class follows them, and else a title.
    not_in_a_header = [
        number for number in candidates if not any(is_detail[number:]) or lines[number + 1][:2].lower() == "by"
    ]
    return max(unlike_names or not_in_a_header, default=None)


def _without_marks(text: str, start: int, end: int) -> Span:
    marks = _TITLE_MARKS.match(text, start, end)
    return trim(text, marks.end() if marks else start, start + len(text[start:end].rstrip("*_")))


def _body_length(lines: list[str]) -> int:
    """How many of these paragraphs come before the references, the sign-off and the signature."""
    length = next((number for number, line in enumerate(lines) if number and _REFERENCES.fullmatch(line)), len(lines))
    for number in range(length - 1, max(0, length - _MOST_LINES_AROUND), -1):
        line = lines[number]
        is_signature = _is_heading(line) and (_DETAILS.match(line) or _LIKE_A_NAME.fullmatch(line.lstrip("-—~ ")))
        if is_signature or (_SIGN_OFF.match(line) and _is_short(line)):
            length = number
        elif not _is_heading(line):
            break
    return length
