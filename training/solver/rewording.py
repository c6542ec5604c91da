"""New Chinese problems from old ones: turned round to ask for another number, or broken so that they have no answer."""

import re
from random import Random

from chalkwork.tokenization.expressions import (
    Expression,
    Operation,
    decimal_places,
    evaluate,
    format_number,
    leaves,
    to_prefix,
)
from chalkwork.tokenization.quantities import find_quantities
from chalkwork.tokenization.questions import CHINESE_CLAUSE, chinese_question_span

_ASKING = re.compile(r"多少|几|求|[?？=]")
_IN_ANY_QUESTION = set("多少几一共有还剩是的这每要需了个？?")
_UNKNOWN = re.compile(r"多少|(?<!之)几(?![分折成])")
_LEAD_IN = re.compile(r"^(?:请?问|那么|如果|已知|则|若)+[:：]?")
# A clause that opens so takes its subject from the one before, which must therefore stay where it is.
_LEANS_BACK = re.compile(r"正?好?[是比占]|相当|恰好|刚好|[又再也]|其中|照|连")
_INVERSE = {"+": "-", "-": "+", "*": "/", "/": "*"}


def reverse_problem(question: str, equation: Expression, rng: Random) -> tuple[str, Expression] | None:
    """The story with its answer given and one of its numbers asked for (Liu et al. 2021), or `None` if unsafe.

    >>> from chalkwork.tokenization.infix import parse
    >>> reverse_problem("树上有9只鸟，飞走4只，还剩几只？", parse("9 - 4"), Random(0))[0]
    '树上有9只鸟，还剩5只，飞走多少只？'
    """
    *story, asked = (_LEAD_IN.sub("", clause[0].strip()) for clause in CHINESE_CLAUSE.finditer(question))
    answer, used = evaluate(equation), leaves(equation)
    given = [quantity.value for quantity in find_quantities(question)]
    is_plain = all(symbol in _INVERSE for symbol in to_prefix(equation) if isinstance(symbol, str))
    if not is_plain or answer <= 0 or answer in given or decimal_places(answer) not in (0, 1, 2):
        return None
    if len(_UNKNOWN.findall(asked)) != 1 or re.search("求|=|分之|至少|最[多少]", asked):
        return None
    choices = [
        (number, quantity)
        for number, clause in enumerate(story)
        if not _LEANS_BACK.match(clause) and not _LEANS_BACK.match([*story, asked][number + 1])
        for quantity in find_quantities(clause)
        if quantity.kind in ("whole", "decimal")
        and used.count(quantity.value) == given.count(quantity.value) == 1
        and clause[quantity.end : quantity.end + 1].isalpha()
    ]
    if not choices or any(map(_ASKING.search, story)):
        return None
    number, hidden = rng.choice(choices)
    clause = story.pop(number)
    told = _UNKNOWN.sub(format_number(answer), asked.replace("多少钱", "多少元"))
    text = "，".join([*story, told, f"{clause[: hidden.start]}多少{clause[hidden.end :]}？"])
    solved: Expression = answer
    while isinstance(equation, Operation):
        operator, left, right = equation
        if hidden.value in leaves(left):
            equation, solved = left, Operation(_INVERSE[operator], solved, right)
        elif operator in "+*":
            equation, solved = right, Operation(_INVERSE[operator], solved, left)
        else:
            equation, solved = right, Operation(operator, left, solved)
    return text, solved


def break_problem(question: str, other: str, rng: Random) -> str | None:
    """`question` without its question, with that of `other`, or without a fact that it needs; `None` if unsafe.

    >>> break_problem("树上有9只鸟，飞走4只，还剩几只？", "每支笔2元，3支笔多少钱？", Random(1))
    '树上有9只鸟，飞走4只。'
    """
    start, _ = chinese_question_span(question)
    story = question[:start].rstrip("，,；;。．. ")
    if not _ASKING.search(question, start) or _ASKING.search(story) or not find_quantities(story):
        return None
    kind = rng.randrange(4)
    if kind == 0:
        return story + rng.choice(["。", "．", ""])
    if kind == 1:
        foreign = other[slice(*chinese_question_span(other))]
        own = set(foreign) - _IN_ANY_QUESTION
        # A question that has much in common with the story might still have an answer there.
        fits = 3 * len(own & set(story)) >= len(own) or find_quantities(foreign) or not _ASKING.search(foreign)
        return None if fits else f"{question[:start]}{foreign}？"
    quantities = find_quantities(question)
    lost = rng.choice(quantities)
    if kind == 2:
        vague = rng.choice(["若干", "一些"]) if lost.kind in ("whole", "decimal") else "一部分"
        return question[: lost.start] + vague + question[lost.end :]
    # With more than two numbers, what is left is often a shorter problem.
    clause = next((found for found in CHINESE_CLAUSE.finditer(question) if found.end() > lost.start), None)
    if len(quantities) > 2 or clause is None or clause.end() > start:
        return None
    return question[: clause.start()] + question[clause.end() + 1 :]
