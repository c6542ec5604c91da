"""Chinese number words: 三百二十, 四分之三, 百分之十五, 一半, 八折, 三成.

Numerals also spell many ordinary words (一共, 三角形, 千克, 零件), so a lone one counts only before a measure word,
and a lone 一 (mostly the article) or 二 (mostly a name, as in 二组) never does.
"""

import re
from fractions import Fraction
from functools import lru_cache

from .number_reading import CACHE_SIZE, Number, Reading, follows, with_kind

_DIGITS = "一二三四五六七八九"
NUMERALS = f"零〇{_DIGITS}两十百千"

# 千 in 五千克 and 三千米 belongs to the unit.
_NUMERAL = rf"(?:[零〇{_DIGITS}两十百万亿]|千(?![克米瓦]))"
_WHOLE = rf"(?:[{_DIGITS}两十]{_NUMERAL}{{0,24}}(?<!零))"
_DECIMAL = rf"(?:(?:{_WHOLE}|零)点[零{_DIGITS}]{{1,12}}(?![十刻点分]))"
_ANY = rf"(?:{_DECIMAL}|{_WHOLE}|[0-9]{{1,12}}(?:\.[0-9]{{1,12}})?(?![0-9]))"
_PHRASE = re.compile(
    rf"""(?:(?P<whole>{_WHOLE})又)?(?P<bottom>{_WHOLE}|[百千])分之(?P<top>{_ANY}|百)
    |(?P<half>一半)
    |(?P<rate>[{_DIGITS}]{{1,2}}|[{_DIGITS}]点[{_DIGITS}])折(?![叠断])
    |(?P<tenths>[{_DIGITS}两])成(?![人年员本绩功为])(?P<hundredths>[{_DIGITS}])?
    |(?P<sign>零下)?(?P<plain>{_DECIMAL}|{_WHOLE})""",
    re.VERBOSE,
)
_MEASURE = re.compile(
    r"[个只本支枝张条根块件台辆棵颗朵盒箱袋包瓶杯桶筐篮盘碗串把双套份页篇道题名位人次倍天周岁元米吨克斤升度亩层排行组段堆"
    r"头匹艘架间片粒枚封束盆捆册首圈秒户场步]|年(?!级)|小时|分钟|星期|千[克米瓦]|[厘分毫]米|毫升|公[里斤顷]|[平立]方|角(?![形板尺])"
    r"|摄氏度"
)
_NAME_AFTER = re.compile(r"年级|[月班号]|分之|[边角]形|[”\"]")
# Ranks, weekdays, vague counts, and the 两 that only sums up "甲乙" or "这".
_NAME_BEFORE = re.compile(r"(?:第|星期|(?<![一每两])周|[初几]|[乙丙丁这bc])$")
_SET_PHRASE = re.compile("十万个为什么|十一黄金周|四周(?![后共内])")
_VAGUE = re.compile(rf"[{_DIGITS}两]{{2}}")


def read_chinese(text: str, start: int) -> Reading:
    """Read the number words at `start`.

    >>> read_chinese("四分之三是女生", 0)
    (4, (Fraction(3, 4), 'fraction'))
    """
    match = _PHRASE.match(text, start)
    if match is None:
        return start + 1, None
    end, plain = match.end(), match["plain"]
    if plain and not match["sign"] and not _counts(plain, text, start, end):
        return end, None
    try:
        return end, _number(*match.groups())
    except (ValueError, KeyError, ZeroDivisionError):  # Numerals in an order that spells no number.
        return end, None


def _counts(numeral: str, text: str, start: int, end: int) -> bool:
    if numeral in ("一", "二") or _SET_PHRASE.match(text, start) or follows(_NAME_BEFORE, text, start, 2):
        return False
    if len(numeral) == 1:
        return _MEASURE.match(text, end) is not None
    is_vague = "点" not in numeral and _VAGUE.search(numeral)
    return not is_vague and not _NAME_AFTER.match(text, end)


@lru_cache(CACHE_SIZE)
def _number(*groups: str) -> Number:
    whole, bottom, top, half, rate, tenths, hundredths, sign, plain = groups
    if half:
        return Fraction(1, 2), "word"
    if rate:
        digits = rate.replace("点", "")
        return _value(digits) / 10 ** len(digits), "percent"
    if tenths:
        return _value(tenths) / 10 + _value(hundredths or "0") / 100, "percent"
    if plain:
        return with_kind(_value(plain) * (-1 if sign else 1), "decimal")
    value = _value(whole or "0") + _value(top) / _value(bottom)
    return (value, "percent") if bottom == "百" else with_kind(value, "fraction")


def _value(numeral: str) -> Fraction:
    if numeral.isascii():
        return Fraction(numeral)
    # Importing cn2an takes 70 ms, which English text should not pay.
    from cn2an import cn2an

    whole, _, decimals = numeral.partition("点")
    # cn2an gives floats, so the decimals are read apart to stay exact.
    value = Fraction(int(cn2an("一" + whole if whole in "百千" else whole, "normal")))
    return value + sum(Fraction(f"零{_DIGITS}".index(digit), 10**place) for place, digit in enumerate(decimals, 1))
