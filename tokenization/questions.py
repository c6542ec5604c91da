"""Where a problem's question stands."""

import re

# A question's own clause: from its question word to its end, or to a condition that adds facts.
_ENGLISH = re.compile(
    r"(?:\b(?:how|what)\b|(?:^|(?<=[.?!,;:]\s))(?:which|who|find|calculate|determine|compute|work out|estimate)\b)"
    r"(?:(?!\bif\b)(?:[^.?!]|\.(?!\s|$)|(?<=\bm[rs])\.|(?<=\bmrs)\.))*\??",
    re.IGNORECASE,
)
_CLAUSE = re.compile(r"[^.?!。？！，；．]*\w[^.?!。？！，；．]*")


def question_span(text: str) -> tuple[int, int]:
    """The offsets of the clause that asks: the last with a question mark, else the last question, else the last clause.

    >>> text = "Mia has 5 pens. If she loses 2, how many are left? Show how you know."
    >>> text[slice(*question_span(text))]
    'how many are left?'
    """
    clauses = list(_ENGLISH.finditer(text))
    clauses = [clause for clause in clauses if clause[0].endswith("?")] or clauses or list(_CLAUSE.finditer(text))
    return clauses[-1].span() if clauses else (0, 0)
