"""Tells the line breaks that end paragraphs from those that only wrap a line."""

import re
from itertools import pairwise
from typing import NamedTuple

from chalkwork.tokenization.essay.sentences import Span, trim

_LINE = re.compile(r"([^\n\r\v\f\x85\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)
# Text pasted from a web form may have lost its line breaks and kept its indents.
_INDENT_IN_A_LINE = re.compile(r"(?<=[.!?。！？…\"”])(?=\s{3}|\s?\t|\s?\u3000{2})")
_FINISHED = re.compile(r"[.!?:。！？：…][\"'”’)）\]]*$")
_WIDE = re.compile("[\u2e80-\ud7a3\uff00-\uff60“”‘’…—]")
_FIRST_WORD = re.compile(r"[!-~]+|.")
_NARROWEST, _WIDEST = 36, 200


class _Line(NamedTuple):
    start: int
    end: int
    indent: int
    width: int
    is_finished: bool
    follows_a_blank: bool
    first_word: str


class _Style(NamedTuple):
    """How a text is laid out.

    Attributes:
        margin: the column at which it is wrapped, if it is.
        flush: the indent of the lines that have none of their own.
        marks_paragraphs: whether blank lines or indents open its paragraphs, so that a plain break hardly does.
    """

    margin: int | None
    flush: int
    marks_paragraphs: bool

    @classmethod
    def of(cls, lines: list[_Line]) -> "_Style":
        long = [line for line, after in pairwise(lines) if line.width >= _NARROWEST and not after.follows_a_blank]
        cut = sorted(line.width for line in long if not line.is_finished)
        margin = cut[int(0.9 * len(cut))] if cut else 0
        # In wrapped text most long lines stop in mid-sentence, near one column, which hardly any line passes.
        is_wrapped = (
            sum(width > 0.7 * margin for width in cut) >= max(2, 0.4 * len(long))
            and margin <= _WIDEST
            and sum(line.width > 1.3 * margin for line in lines) <= 0.1 * len(lines)
        )
        flush = min((line.indent for line in lines), default=0)
        # Breaks in a header say nothing about the prose, which starts at the first long line that runs on.
        prose = [line for line in lines if long and line.start > long[0].start and line.width >= _NARROWEST]
        return cls(
            margin if is_wrapped else None, flush, any(one.follows_a_blank or one.indent > flush for one in prose)
        )

    def wraps(self, line: _Line, after: _Line) -> bool:
        if after.indent > self.flush + 1:
            return False
        if line.width >= 1.5 * _NARROWEST and not line.is_finished and after.first_word[0].islower():
            return self.margin is None or not after.follows_a_blank
        if self.margin is None or after.follows_a_blank:
            return False
        needed = line.width + 1 + len(after.first_word)
        return needed > 0.75 * self.margin if self.marks_paragraphs or not line.is_finished else needed >= self.margin


def split_paragraphs(text: str) -> list[Span]:
    """Blank lines, single line breaks and indents all part paragraphs, but the ends of wrapped lines do not."""
    lines = _lines(text)
    if len(lines) == 1:
        cuts = [found.start() for found in _INDENT_IN_A_LINE.finditer(text, lines[0].start, lines[0].end)]
        return [trim(text, *span) for span in pairwise([lines[0].start, *cuts, lines[0].end])]
    style, spans = _Style.of(lines), [(line.start, line.end) for line in lines[:1]]
    for line, after in pairwise(lines):
        if style.wraps(line, after):
            spans[-1] = (spans[-1][0], after.end)
        else:
            spans.append((after.start, after.end))
    return spans


def _lines(text: str) -> list[_Line]:
    lines, follows_a_blank = [], False
    for found in _LINE.finditer(text):
        start, end = trim(text, *found.span(1))
        if start < end:
            width = end - found.start() + len(_WIDE.findall(text, found.start(), end))
            is_finished = bool(_FINISHED.search(text[max(start, end - 5) : end]))
            word = _FIRST_WORD.findall(text, start, start + _NARROWEST)[0]
            lines.append(_Line(start, end, start - found.start(), width, is_finished, follows_a_blank, word))
        follows_a_blank = start >= end
    return lines
