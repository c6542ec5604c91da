import math
import random
import re
from fractions import Fraction

import pytest

from chalkwork.tokenization.quantities import KINDS, Quantity, find_quantities

DIGITS = [
    ("The stadium holds 45,600 fans and 1,200,000 a year.", "45600 1200000"),
    ("Add 1,2,3 and 7, 80, 900 and 10,200,30.", "1 2 3 7 80 900 10 200 30"),
    ("It costs 2\u202f400, 10 000, 3 , 000 or 1,25,000.", "2400 10000 3000 125000"),
    ("Buy 2 100-page books.", "2 100"),
    ("Gum is $.40, tea $2.05 and a car $18k.", "2/5 41/20 18000"),
    ("He has 31. He eats 12 . Then he sits.5 are left.", "31 12 5"),
    ("Pay Rs.500, Rs20 or USD7.", "500 20 7"),
    ("Mix 5/8 cup, 1 3/4 cups, 1\u00a01/4 cups, 3 and 1/2 cups and 2-1/2 cups.", "5/8 7/4 5/4 7/2 5/2"),
    ("Mix ⅓ cup, 4¼ cups, 1 ½ cups and 3⁄8 cup.", "1/3 17/4 3/2 3/8"),
    ("Take 1/3rd, 2 thirds and 3 / 4 of it.", "1/3 2/3 3/4"),
    ("Find 12 / 4, 1/0 and 1/2.5.", "12 4 1 0 1 5/2"),
    ("Find 72/8 and 7/2 on a 1:24 scale map.", "72 8 7/2 1 24"),
    ("Pay £2.5M for a $4m$ rod between 1 and 3/4 inch.", "2500000 4 1 3/4"),
    ("Pages: 2 7/3 and 5\n1/2", "2 7/3 5 1/2"),
    (r"Use $\dfrac{2}{7}$, $2\frac{1}{2}$, \frac34, 25\%, 1{,}500 and 4\times3.", "2/7 5/2 3/4 1/4 1500 4 3"),
    ("Add 15%, 7.5 %, 30 per cent, 33 1/3% and 4 percentage points.", "3/20 3/40 3/10 1/3 4"),
    ("Spend 3.4 billion, 2 hundred thousand and 2 and a half million.", "3400000000 200000 2500000"),
    ("From -7 to −2.5, then (-3), -$6 and negative 9. It was minus 8.", "-7 -5/2 -3 -6 -9 -8"),
    ("Ages 10-15, 10–15, 5-3, 5 - 3, 5 -3 and 9 minus 4.", "10 15 10 15 5 3 5 3 5 3 9 4"),
    ("A 6-foot pole, 5m, 3x, 2x4, 5ft6in and 2h30min.", "6 5 3 2 4 5 6 2 30"),
    ("It covers 8 m², 9 cm^2, 7 cm3, 6m2 and 4 ft^{3}; find 5^2.", "8 9 7 6 4 5 2"),
    ("On the 1st and 22nd, seat C14 had an MP3, a 3D film and 6 pens.", "6"),
    ("At 3:45 or 7:30 pm on 3/4/2020 or 2021-05-06, 8 left.", "8"),
    ("Mix at 3:4, 1:100 or 2:3:5. The ratio is 10:15.", "3 4 1 100 2 3 5 10 15"),
    ("Cut ３．５ m into １４ parts, ５０％ red.", "7/2 14 1/2"),
    ("3.5 kg of rice", "7/2"),
    ("14 birds sat down.", "14"),
    ("(3) + 4", "3 4"),
    ("Task 1 takes 5 hours.", "1 5"),
]
ENGLISH = [
    ("Nine hens, forty-one ducks, twenty five geese and zero owls", "9 41 25 0"),
    ("a hundred cows, two hundred and six goats, fifteen hundred ants", "100 206 1500"),
    ("two million three hundred thousand and one thousand, two hundred fifty", "2300000 1250"),
    ("between one hundred and two hundred, or two thousand and three thousand", "100 200 2000 3000"),
    ("two trillion, half a million, three point two five, negative six", "2000000000000 500000 13/4 -6"),
    ("two 5-dollar bills, five three-legged stools, twenty five-cent stamps", "2 5 5 3 20 5"),
    ("two and a half pies, one and three quarters cups, one and one-third", "5/2 7/4 4/3"),
    ("a third of it, one third, three-fifths, a quarter of it, three quarters of it", "1/3 1/3 3/5 1/4 3/4"),
    ("3 quarters and 2 dimes, three quarters and a dime, one quarter and a nickel", "3 2 3 1"),
    ("Of 60 hats a third are red and one quarter were sold.", "60 1/3 1/4"),
    ("On the third day a third boy met two third graders and one fifth grader.", "2 1"),
    ("On the twenty-first he ran a thirty-second ad.", "30"),
    ("Twelve percent and a hundred per cent", "3/25 1"),
    ("half of it, twice that, doubled, thrice, tripled, quadruple", "1/2 2 2 3 3 4"),
    ("3 dozen eggs, half a dozen rolls, two halves", "3 12 1/2 12 2"),
    ("In the first half, the second half, at half time and at half past", ""),
    ("Each one is big, no one came, the red one costs more, and he wants a new one.", ""),
    ("One of them gave each child one apple and ate one.", "1 1 1"),
    ("Given that one glass holds it", "1"),
    ("One day, Al ran. One morning he sat. They help one another.", ""),
    ("One day has 24 hours. He reads 9 pages in one day.", "1 24 9 1"),
    ("Someone often phoned Léone about hundreds of tents, to the nearest hundred.", ""),
]
CHINESE = [
    ("水池有水40吨，放掉(2/5)，又放掉1/8，再加3(1/4)吨和1又1/2吨。", "40 2/5 1/8 13/4 3/2"),
    ("果园有四百零六棵树，两千只鸟，十五个人，两百五十元，三点五米。", "406 2000 15 250 7/2"),
    ("卖出百分之三十五、百分之12.5、七分之二、二又三分之一和一半。", "7/20 1/8 2/7 7/3 1/2"),
    ("打八折，打七五折，增产三成，减产两成五。", "4/5 3/4 3/10 1/4"),
    ("投资3.5万元和2亿元，共三万五千人。", "7/2 2 35000"),
    ("买五千克米，走三千米，用两天，分给三个人。", "5 3 2 3"),
    ("六年级一共有一些三角形零件，第三天十分忙，星期五去百货店买一根绳。", ""),
    ("甲乙两个人从两地出发，四（2）班十二月有三四个四边形。", ""),
    ("气温是-3度，夜里零下5度，甲数-4，比是3：20。", "-3 -5 4 3 20"),
    ("9：30，二组在操场四周按1：25兑水。", "1 25"),
    ("收入4万2千元。", "42000"),
    ("有100，200两种．5个一盒", "100 200 5"),
]


def values(text):
    return [quantity.value for quantity in find_quantities(text)]


@pytest.mark.parametrize(("text", "expected"), DIGITS + ENGLISH + CHINESE)
def test_values(text, expected):
    assert values(text) == [Fraction(value) for value in expected.split()]


@pytest.mark.parametrize("label", ["3. ", "3.", "3) ", "(3) ", "Q3: ", "Problem 3: ", " Question 12\n", "3、", "例3："])
def test_a_list_number_is_no_quantity(label):
    assert values(label + "Al has 8 pens.") == [8]


@pytest.mark.parametrize(
    ("before", "span", "after", "kind"),
    [
        ("costs $", "1,250", ".", "whole"),
        ("has ", "70.0", " shells", "whole"),
        ("is ", "2.5", "kg", "decimal"),
        ("is ", "−4", "°C", "whole"),
        ("", "Seven", " hens", "whole"),
        ("has ", "1.2 million", " people", "whole"),
        ("ate ", "two thirds", " of it", "fraction"),
        ("is ", "25 per cent", " off", "percent"),
        ("吃了", "２０％", "，", "percent"),
        ("重", "1(5/6)", "千克", "fraction"),
        ("用去（", "(1/6)", "）", "fraction"),
        ("ate ", "one-half", " of it", "word"),
        ("İ ate ", "a half", " of it", "word"),
        ("a ", "dozen", " eggs", "word"),
        ("用了", "一半", "", "word"),
    ],
)
def test_span_and_kind(before, span, after, kind):
    [quantity] = find_quantities(before + span + after)
    assert quantity == Quantity(span, quantity.value, len(before), len(before + span), kind)


def test_a_run_of_over_thirty_digits_is_no_quantity():
    assert values("is " + "9" * 30) == [10**30 - 1]
    assert values(f"{'9' * 31} and {'9' * 5000} and 0.{'1' * 5000} and 7") == [7]


def spell(n):
    small = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    names = f"{small} sixteen seventeen eighteen nineteen".split()
    tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
    for size, name in [(10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")]:
        if n >= size:
            rest = n % size
            joint = " and " if size == 100 else " "
            return f"{spell(n // size)} {name}" + (joint + spell(rest) if rest else "")
    return names[n] if n < 20 else tens[n // 10 - 2] + (f"-{names[n % 10]}" if n % 10 else "")


def test_whole_numbers_read_back_however_written():
    rng = random.Random(0)
    for _ in range(400):
        n = rng.randrange(10 ** rng.randint(1, 11))
        assert values(f"Al has {n} pens, {n:,} cups and {spell(n)} hats.") == [n] * 3


def test_the_short_cut_for_plain_numbers_changes_nothing(monkeypatch):
    texts = list(random_texts())
    fast = [find_quantities(text) for text in texts]
    monkeypatch.setattr("chalkwork.tokenization.digit_numbers._COMMON", re.compile("(?!)"))
    assert [find_quantities(text) for text in texts] == fast


def random_texts():
    rng = random.Random(1)
    pieces = [
        *"0123 ,./:-%()$\\{}^½٣²\ud800İ\n零〇一两三十百千万亿点又折成半",
        *["000", "12", "9" * 31, "\\frac", "分之", "零下", "a", "and", "one", "twenty", "hundred", "million"],
        *["thousand", "trillion", "half", "third", "thirds", "quarters", "point", "percent", "negative", "pens", "m"],
    ]
    for _ in range(3000):
        yield "".join(rng.choice(pieces) + rng.choice(["", " "]) for _ in range(rng.randint(0, 14)))


def test_any_text_gives_ordered_spans_and_finite_values():
    for text in random_texts():
        position = 0
        for quantity in find_quantities(text):
            assert position <= quantity.start < quantity.end
            assert text[quantity.start : quantity.end] == quantity.text
            assert math.isfinite(quantity.value)
            assert quantity.kind in KINDS
            position = quantity.end


@pytest.mark.parametrize("ending", ["? (2 marks)", ". [3]", "?(10 pts) ", "？（5分）"])
def test_the_marks_for_a_question_are_no_quantity(ending):
    assert [one.text for one in find_quantities(f"A goal (3 points) and 4 more{ending}")] == ["3", "4"]
