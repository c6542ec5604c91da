"""What the wording of a question says about its answer, before anything is computed."""

import re
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from chalkwork.tokenization.language import detect_language
from chalkwork.tokenization.quantities import Quantity
from chalkwork.tokenization.questions import chinese_question_span, question_span

_MEASURES = """
    second minute hour day week month year inch inches foot feet yard mile (?:kilo|centi|milli)?met(?:er|re) mm cm km m
    ounce oz pound lb ton tonne (?:kilo|milli)?gram kilo kg g mg cup pint quart gallon (?:milli)?lit(?:er|re) ml l
    teaspoon tablespoon acre hectare square cubic unit degree dollar cent euro yuan rupee percent point calorie time
    dozen lap pizza pie cake loaves batches serving scoop bushel
"""
_COUNTED = re.compile(
    r"\b(?:how many|number of) (?:(?:more|fewer|less|total|extra|of|the|her|his) )*(\w+)( \w+)?", re.I
)
_MEASURE = re.compile(rf" ?(?:{'|'.join(_MEASURES.split())})s?", re.IGNORECASE)
_AVERAGE = re.compile(r"\b(?:average|mean)\b", re.IGNORECASE)
_SIGNED = re.compile(
    r"\b(?:temperature|degrees?|elevation|altitude|sea level|zero|net|balance|negative|minus|subtract\w*)\b|°", re.I
)
_ROUNDS = {
    "ceil": re.compile(r"\b(?:need(?:ed|s)?|required?|fewest|minimum|least)\b", re.I),
    "floor": re.compile(r"\b(?:full|completel?y?|whole|can|could|maximum)\b", re.I),
}
_CHARACTERS_TO_THE_NOUN = 30
_SHARE = re.compile(r"\bwhat (?:fraction|part|percent)|probability|分之几|几[折成]|率|%|％|概率|可能性", re.IGNORECASE)

_CHINESE_COUNTED = re.compile(
    r"(?:多少|几)([人名位只本棵株辆台张件套页朵盆条支枝头户册枚颗粒双盏题道场次组行排箱袋盒瓶筐包根束幅顶层艘架间匹份种级]"
    r"|个(?!小时|钟头|月|星期|百分点|单位)|块(?!钱))"
)
_CHINESE_SIGNED = re.compile(r"[气水]温|温度|海拔|海平面|零下|负[数号]|[℃°]")
# The first that a question holds decides: 至少要几辆车才能运完 rounds up.
_CHINESE_ROUNDS = [("ceil", "至少|最少"), ("floor", "最多|至多"), ("ceil", "需|要"), ("floor", "可|能|够")]


class Expectation(NamedTuple):
    """Whether the answer counts whole things, may be below zero, is rounded, or is a share such as a percentage."""

    whole: bool
    signed: bool
    rounding: str | None = None
    share: bool = False

    def flaw(self, value: Fraction) -> str | None:
        """The code of what is implausible about `value`, if anything is."""
        if value < 0 and not self.signed:
            return "negative"
        return "not_whole" if self.whole and value.denominator > 1 else None


def expect(text: str, quantities: Sequence[Quantity]) -> Expectation:
    """Buses come whole. Measures do not, nor averages, nor things that the text itself gives in parts.

    >>> expect("How many buses are needed?", []).whole, expect("How many hours does it take?", []).whole
    (True, False)
    """
    if detect_language(text) == "zh":
        return _expect_chinese(text, quantities)
    start, end = question_span(text)
    question = " ".join(text[start:end].split())
    lead_in = text[text.rfind(".", 0, start) + 1 : start]
    counted = _COUNTED.search(question)
    whole = False
    if counted and not _AVERAGE.search(lead_in + question) and not any(map(_MEASURE.fullmatch, counted.groups(""))):
        noun = counted[1].lower().removesuffix("s").removesuffix("e")
        in_parts = re.compile(rf" *(?:of an? )?(?:\w+ )?{noun}", re.IGNORECASE)
        whole = not any(
            quantity.value.denominator > 1
            and quantity.kind != "percent"
            and (match := in_parts.match(text, quantity.end, quantity.end + _CHARACTERS_TO_THE_NOUN))
            and not re.match(r" *(?:of (?!an? )|the |as )", match[0])
            for quantity in quantities
        )
    signed = any(quantity.value < 0 for quantity in quantities) or bool(_SIGNED.search(text))
    cues = [operator for operator, cue in _ROUNDS.items() if cue.search(question)]
    return Expectation(whole, signed, cues[0] if whole and len(cues) == 1 else None, bool(_SHARE.search(question)))


def _expect_chinese(text: str, quantities: Sequence[Quantity]) -> Expectation:
    """The measure word after 多少 or 几 tells what is counted."""
    question = text[slice(*chinese_question_span(text))]
    counted = _CHINESE_COUNTED.findall(question)
    in_parts = {text[one.end : one.end + 1] for one in quantities if one.value.denominator > 1}
    whole = bool(counted) and counted[-1] not in in_parts
    signed = any(quantity.value < 0 for quantity in quantities) or bool(_CHINESE_SIGNED.search(text))
    # "On average each" asks for the exact quotient.
    rounds = whole and "平均" not in question
    rounding = next((operator for operator, cue in _CHINESE_ROUNDS if rounds and re.search(cue, question)), None)
    return Expectation(whole, signed, rounding, not whole and bool(_SHARE.search(question)))
