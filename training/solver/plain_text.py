"""Splits typed or pasted text into problems."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from chalkwork.tokenization.quantities import find_quantities
from chalkwork.training.files import peek

# The layout is judged from this many lines, and no problem is longer.
_LOOK_AHEAD = 200
_MARKER = re.compile(
    r"(?:q|question|problem|exercise) ?#?(\d+)(?:[.):：](?!\d)|$)\s*"
    # Word saves its bullet as U+F0B7.
    r"|[(（#]?(\d{1,6})(?:[.．](?!\d)|[)）、]|(?::\s|\t|\ [-–]\ )(?=\s*[^\W\d_]{2}|[AI]\ ))\s*|[-*•●○◦▪\uf0b7]\s+",
    re.I,
)
# These could open a sentence or a problem's parts, so they number a worksheet only in a run from its top.
_FAINT_MARKER = re.compile(r"(?P<number>\d{1,3}) +(?=[A-Z])|\(?(?P<letter>[a-zA-Z])[.)]\s+")
_SHORTEST_WRAPPED = 30
_ASKS = re.compile(
    r"[?？]|\bhow (?:many|much|far|long|old)\b|\bwhat\b|(?:^|[.,] )(?:find|calculate|work out)\b|多少|几|求", re.I
)
_SENTENCE_END = re.compile(r"[.?!。？！．][\"'”’)）]*(?:\s*[(\[]\d+ \w+[)\]])?$")
_FURNITURE = re.compile(
    r"[-=_*~\s]+|#+ .*|page \d+(?: of \d+)?|(?:name|date|class|answer|姓名|班级|答)\s*[:：_].*", re.I
)
_TITLE_WORD = re.compile(r"\b(?:worksheet|word problems|homework|quiz|practice|grade \d|(?:unit|week|part) \d)", re.I)
_KEY_HEADING = re.compile(r"(?:#+ )?(?:answer key|answers|solutions|(?:参考)?答案) ?[:：]?", re.I)
# A list number, perhaps a finished sum, then a number and its unit.
_KEY_LINE = re.compile(r"(?:[a-z][.)] )?(?:[^=?？]{1,60}=)?[\d\s.,/()、$£€¥%]{1,80}(?:[ （]?[^\W\d]{1,20}）?){0,2}\.?")
_WIDE = re.compile("[\u3000-\u9fff\uff00-\uffef]")


def split_problems(lines: Iterator[str]) -> Iterator[str]:
    """One problem a line, unless blank lines or numbers set them apart: then they may wrap, under a title.

    >>> list(split_problems(iter(["Week 3", "1. Mia had 24 pens and", "lost 9. How many are left?", "2. 2 + 3"])))
    ['Mia had 24 pens and lost 9. How many are left?', '2 + 3']
    """
    head, stripped = peek(_without_keys(map(str.strip, lines)), _LOOK_AHEAD)
    if _is_numbered(head):
        return _numbered(stripped)
    if _is_faintly_numbered(head):
        return _numbered(_renumbered(stripped))
    if "\n\n" in "\n".join(head).strip():
        return chain.from_iterable(map(_split_paragraph, _paragraphs(stripped)))
    return _unwrapped(filter(None, stripped))


def _without_keys(lines: Iterable[str]) -> Iterator[str]:
    """An answer key runs from its heading to the first line that is more than an answer."""
    in_key = False
    for line in lines:
        is_answer = in_key and (not line or (_KEY_LINE.fullmatch(line) and not _ASKS.search(line)))
        in_key = bool(is_answer or _KEY_HEADING.fullmatch(line))
        if not (in_key and line):
            yield line


def _unwrapped(lines: Iterable[str]) -> Iterator[str]:
    """A line is a problem, unless a capitalised sentence plainly runs on into the next."""
    problem: list[str] = []
    for line in lines:
        is_open = (
            problem and problem[0][0].isupper() and len(problem[-1]) >= _SHORTEST_WRAPPED and not _ends(problem[-1])
        )
        if problem and not (is_open and line[0].islower() and len(problem) < _LOOK_AHEAD):
            yield _join(problem)
            problem = []
        problem.append(line)
    yield from [_join(problem)] if problem else []


def _faint_number(line: str) -> int | None:
    marker = _FAINT_MARKER.match(line)
    return marker and (int(marker["number"]) if marker["number"] else 1 + ord(marker["letter"].lower()) - ord("a"))


def _is_faintly_numbered(head: list[str]) -> bool:
    numbers = list(map(_faint_number, head))
    return list(filter(None, numbers))[:2] == [1, 2] and _is_heading(["", *head[: numbers.index(1)]])


def _renumbered(lines: Iterable[str]) -> Iterator[str]:
    """The lines, with `1.` for each faint marker that comes in its turn."""
    expected = 1
    for line in lines:
        if _faint_number(line) == expected:
            line, expected = _FAINT_MARKER.sub(f"{expected}. ", line, 1), expected + 1
        yield line


def _is_numbered(head: list[str]) -> bool:
    # A wrapped line may start with the number that ends a sentence, but hardly with 1.
    return any(
        (marker := _MARKER.match(line)) and (not before or _ends(before) or _number(marker) in (1, None))
        for before, line in pairwise(["", *head])
    )


def _number(marker: re.Match[str]) -> int | None:
    return int(marker[1] or marker[2]) if marker.lastindex else None


def _ends(text: str) -> bool:
    return _SENTENCE_END.search(text) is not None


def _join(lines: list[str]) -> str:
    """Chinese wraps without a space."""
    gaps = ("" if _WIDE.match(a[-1:]) or _WIDE.match(b) else " " for a, b in pairwise(lines))
    return "".join(chain.from_iterable(zip(chain([""], gaps), lines, strict=False))).strip()


def _is_heading(lines: list[str]) -> bool:
    """Whether these lines are a title or an instruction: they have no question and no number, or only a label's."""
    if re.search(r"[?？]|多少|\d\s*[+*×÷=]", _join(lines)):
        return False
    counts = [0 if _is_title(line) else len(find_quantities(line)) for line in lines]
    return not any(counts) or (sum(counts) == 1 and not _ends(lines[-1]) and not _ASKS.search(_join(lines)))


def _is_title(line: str) -> bool:
    return bool(_TITLE_WORD.search(line)) and len(line.split()) <= 8 and not re.search(r"[.?]", line)


def _paragraphs(lines: Iterable[str]) -> Iterator[list[str]]:
    paragraph: list[str] = []
    for line in chain(lines, [""]):
        if line and not _FURNITURE.fullmatch(line):
            paragraph.append(line)
            if len(paragraph) < _LOOK_AHEAD or not (_ends(line) or len(paragraph) > 2 * _LOOK_AHEAD):
                continue
        if paragraph:
            yield paragraph
        paragraph = []


def _split_paragraph(lines: list[str]) -> Iterator[str]:
    """A paragraph is one problem, unless a line ends a question and more numbers follow."""
    if len(lines) > 1 and _is_title(lines[0]) and not lines[1][0].islower():
        lines = lines[1:]
    if not lines or _is_heading(lines):
        return
    start = 0
    for end in range(1, len(lines)):
        text, following = _join(lines[start:end]), lines[end]
        whole = _ASKS.search(text) and find_quantities(text)
        if _ends(text):
            another = _is_story(_join(lines[end : end + 10]))
        else:
            another = bool(_ASKS.search(following) and find_quantities(following)) and not _ends(following)
        if whole and another:
            yield text
            start = end
    yield _join(lines[start:])


def _is_story(text: str) -> bool:
    """Whether this is a problem of its own, unlike an instruction to round to 2 places."""
    return len(find_quantities(text)) > 1 or bool(re.search(r"[.。].+[?？]", text))


def _numbered(lines: Iterable[str]) -> Iterator[str]:
    problem: list[str] = []
    expected = 1
    for paragraph in _paragraphs(lines):
        loose: list[str] = []
        # A blank line ends a problem that has asked its question.
        if problem and _ASKS.search(_join(problem)):
            yield _join(problem)
            problem = []
        for position, line in enumerate(paragraph):
            marker = _MARKER.match(line)
            if marker and position and problem and not _starts_problem(marker, _join(problem), expected):
                marker = None
            if marker:
                yield from _split_paragraph(loose)
                yield from [_join(problem)] if problem else []
                loose, problem, expected = [], [line[marker.end() :]], (_number(marker) or 0) + 1
            elif problem and len(problem) < _LOOK_AHEAD:
                problem.append(line)
            else:
                loose.append(line)
        yield from _split_paragraph(loose)
    yield from [_join(problem)] if problem else []


def _starts_problem(marker: re.Match[str], before: str, expected: int) -> bool:
    """In "gave away / 2. How many are left?" the 2 ends a sentence."""
    if _ends(before) or _ASKS.search(before) or _number(marker) is None:
        return True
    return _number(marker) == expected and bool(find_quantities(marker.string[marker.end() :]))
