from fractions import Fraction

import pytest

from chalkwork.pipelines.expectations import Expectation, expect
from chalkwork.tokenization.quantities import find_quantities


def expectation(text):
    return expect(text, find_quantities(text))


@pytest.mark.parametrize(
    "text",
    [
        "70 pupils ride in buses of 20. How many buses are needed?",
        "70 pupils ride in buses of 20. How  many\nmore buses are needed?",
        "7 people form 2 teams. Find the number of people in a team.",
        "Of 7 pupils, 50% walk. How many pupils walk?",
        "There are 7 pupils, and 1/2 of the pupils walk. How many pupils walk?",
        "Pens cost $1.50 and Mia has $5. How many pens can she buy?",
        "7 cards go to 2 friends. How many does each get?",
        "70 pupils ride in buses of 20. How many pupils per bus are there?",
        "7 people share 2 cars. How many people\nride in each?",
    ],
)
def test_a_count_is_whole(text):
    assert expectation(text).whole


@pytest.mark.parametrize(
    "text",
    [
        "A 7 km walk goes at 2 km an hour. How many hours does it take?",
        "A rug is 3.5 m by 3 m. How many square meters is it?",
        "2 cakes take 7 cups. How many more cups does a third take?",
        "7 pizzas feed 2 teams. How many pizzas does a team eat?",
        "Mia eats 1.5 apples a day for 3 days. How many apples is that?",
        "Leo reads 3 books and then 4. What is the average number of books?",
        "Leo reads 7 books in 2 weeks. On average, how many books does he read a week?",
        "2 pens cost $7. How much is a pen?",
        "A 7 m rope is cut in 2. How long is each part?",
    ],
)
def test_a_measure_or_an_average_need_not_be_whole(text):
    assert not expectation(text).whole


@pytest.mark.parametrize(
    ("text", "signed"),
    [
        ("Mia has 3 pens and loses 5. How many are left?", False),
        ("The temperature is 3 and falls by 5. What is it now?", True),
        ("It is 3°C and gets 5°C colder. How cold is it?", True),
        ("Leo scores -3 and then 2. What is his total?", True),
    ],
)
def test_an_answer_may_be_negative_only_where_the_story_allows(text, signed):
    assert expectation(text).signed is signed


def test_flaws():
    values = [Fraction(3), Fraction(0), Fraction(7, 2), Fraction(-2)]
    assert list(map(Expectation(whole=True, signed=False).flaw, values)) == [None, None, "not_whole", "negative"]
    assert list(map(Expectation(whole=False, signed=True).flaw, values)) == [None] * 4


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("45人坐船，每条坐6人，至少要几条船才能坐下？", Expectation(True, False, "ceil")),
        ("有50元,每本书8元,最多能买多少本?", Expectation(True, False, "floor")),
        ("7天看了60页，平均每天要看多少页？", Expectation(True, False)),
        ("每小时行60千米，90千米要多少个小时？", Expectation(False, False)),
        ("每人吃1.5个饼，3人吃多少个？", Expectation(False, False)),
        ("一支笔3块，买5支要几块钱？", Expectation(False, False)),
        ("气温是3度，下降了8度，现在是多少度？", Expectation(False, True)),
        ("50人里有20人是女生，女生占百分之几？", Expectation(False, False, None, True)),
    ],
)
def test_chinese_questions(text, expected):
    assert expectation(text) == expected
