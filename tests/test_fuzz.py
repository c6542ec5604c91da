"""Seeded mutations of everyday text through each parser. `FUZZ_ROUNDS=1000000` makes a long run of it."""

import math
import os
import random
from contextlib import suppress
from fractions import Fraction
from itertools import chain, pairwise

from chalkwork.pipelines.attempts import check_attempt
from chalkwork.tokenization.essay.features import sentence_features
from chalkwork.tokenization.essay.segmentation import segment
from chalkwork.tokenization.expressions import Operation, UndefinedError, evaluate, format_expression, steps
from chalkwork.tokenization.infix import ExpressionError, parse
from chalkwork.tokenization.quantities import find_quantities

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 500))
ODDITIES = [
    *"\0\t\n\r\v\x1c\x85\xa0\u2028\u200b\u200d\u3000\ufeff\ud800\u0301İßǅﬁ٣५１²½⅟↉⑤〇零两半万亿点分之负%％‰°$€π∞😀",
    *"0019.,:;/\\-+*^=()[]{}<>_#?!。！？…“”\"'xe ",
    *("1e999", "1e-999", "9" * 120, "0." + "0" * 400 + "1", "1/0", "0/0", "\\frac{1}{", "\r\n", "\n\n", "   "),
    *(" hundred ", " million ", " and a half ", " thirds ", " point ", " minus ", " dozen ", " mod ", "floor(", "Dr. "),
]
PROBLEMS = [
    "3. On the 2nd day, two thirds of $1,200.50 is 25% off. Mia has twenty-one and a half of 3 1/2 dozen at 7:30.",
    "One hundred and five million, -4.5, .25, 1.2e3, \\frac{3}{4}, 2¾, twice a quarter, 3:4 and 12/25/2020.",
    "小明有三千零五十二个，百分之二十，三分之一，1(5/6)米，打八五折，零下5度，两万五，第3天用了一半。",
]
SUMS = ["(24 - 9) * 3.5 / 2^3", "x = 1(5/6) + 20% * [3 : 4]", "2x + 3 = 4(x - 1)", "ceil(50 / 12) mod 3", "1,200 × 2½"]
ATTEMPTS = [*SUMS, "24 - 9 = 15, so 15 pens", "three and a half", "7 r 2", "答：还剩15张。"]
ESSAYS = [
    "Ana Ruiz\nMay 4, 2026\n\n# Why We Read\n\nDear Sir,\nBooks teach us.They cost $3.50 in the U.S. today!\n\n"
    '\tShe said "read." So read... now?\n\nSincerely,\nAna\n\nWorks Cited\nA book',
    "题目：读书\n\u3000\u3000他说：“读书很好。”我同意；真的……\n\u3000\u3000所以要读书！\n此致\n敬礼",
    "This line is long enough to be taken for one that was wrapped at a\n" * 4 + "fixed column. It ends.",
]


def mutants(seeds):
    rng = random.Random(0)
    for _ in range(ROUNDS):
        text = rng.choice(seeds)
        for _ in range(rng.randint(1, 8)):
            start, other = rng.randint(0, len(text)), rng.choice(seeds)
            borrowed = other[(at := rng.randrange(len(other))) : at + rng.randint(1, 20)]
            added = rng.choice(["", borrowed, rng.choice(ODDITIES)]) * rng.choice([1] * 9 + [2, 30])
            text = text[:start] + added + text[start + rng.choice([0, 0, 1, 5, 60]) :]
        yield text


def test_quantities_lie_in_order_where_they_say():
    for text in mutants(PROBLEMS):
        found = find_quantities(text)
        assert all(one.text == text[one.start : one.end] != "" and math.isfinite(one.value) for one in found), text
        assert all(one.end <= after.start for one, after in pairwise(found)), text


def test_an_expression_is_refused_or_survives_being_written():
    for text in mutants(SUMS):
        with suppress(ExpressionError, UndefinedError):
            expression = parse(text)
            value, written = evaluate(expression), format_expression(expression)
            assert all(steps(expression)) and evaluate(parse(written)) == value, text


def test_any_attempt_gets_a_mark():
    truth, quantities = Operation("-", Fraction(24), Fraction(9)), find_quantities("Take 9 from 24.")
    for text in mutants(ATTEMPTS):
        assert check_attempt(text, truth, quantities)["code"], text


def test_an_essays_sentences_lie_in_order_and_skip_nothing():
    for text in mutants(ESSAYS):
        segments = segment(text)
        spans = [*filter(None, [segments.title]), *chain(*segments.paragraphs)]
        assert all(segments.paragraphs) and all(0 <= start < end <= len(text) for start, end in spans), text
        assert all(one[1] <= after[0] for one, after in pairwise(spans)), text
        gaps = (text[one[1] : after[0]] for one, after in pairwise(chain(*segments.paragraphs)))
        assert not any(map(str.isalnum, "".join(gaps))), text
        title, paragraphs = segments.texts(text)
        rows = sentence_features(paragraphs, list(map(len, chain(*paragraphs))), title or "", segments.language)
        assert all(map(math.isfinite, chain(*rows))), text
