"""Where a problem's question stands."""

import re

# A question's own clause: from its question word to its end, or to a condition that adds facts.
_ENGLISH = re.compile(
    r"(?:\b(?:how|what)\b|(?:^|(?<=[.?!,;:]\s))(?:which|who|find|calculate|determine|compute|work out|estimate)\b)"
    r"(?:(?!\bif\b)(?:[^.?!]|\.(?!\s|$)|(?<=\bm[rs])\.|(?<=\bmrs)\.))*\??",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"[^.?!。？！，；．]*\w[^.?!。？！，；．]*")
CHINESE_CLAUSE = re.compile(r"(?:[^.?!,;。？！，；．]|(?<=\d)[.,．](?=\d))+")
_CHINESE_ASKS = re.compile(r"多少|几(?!何)|(?<![要追请])求|多[长远高大宽重久深]|=|[(（]\s*[)）]|_")


def question_span(text: str) -> tuple[int, int]:
    """The offsets of the clause that asks: the last with a question mark, else the last question, else the last clause.

    >>> text = "Mia has 5 pens. If she loses 2, how many are left? Show how you know."
    >>> text[slice(*question_span(text))]
    'how many are left?'
    """
    clauses = list(_ENGLISH.finditer(text))
    clauses = [clause for clause in clauses if clause[0].endswith("?")] or clauses or list(_CLAUSE.finditer(text))
    return clauses[-1].span() if clauses else (0, 0)


def chinese_question_span(text: str) -> tuple[int, int]:
    """The offsets of the last clause with a question word, else of the last clause.

    >>> text = "有50个蛋,每盒装12个,至少要几个盒子?(得数保留整数)"
    >>> text[slice(*chinese_question_span(text))]
    '至少要几个盒子'
    """
    clauses = [clause for clause in CHINESE_CLAUSE.finditer(text) if any(map(str.isalnum, clause[0]))]
    clauses = [clause for clause in clauses if _CHINESE_ASKS.search(clause[0])] or clauses
    return clauses[-1].span() if clauses else (0, 0)
