import random

import pytest

from chalkwork.tokenization.questions import chinese_question_span, question_span


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Mia has 5 pens. She loses 2. How many are left?", "How many are left?"),
        ("Mia has 5 pens. If she loses 2, how many are left? Show how you know.", "how many are left?"),
        ("How many pens are left if Mia has 5 and loses 2?", "How many pens are left"),
        ("How many are left? Mia had 5 pens and lost 2.", "How many are left?"),
        ("A pen is $2. What do 1.5 dozen cost Mrs. Lee?", "What do 1.5 dozen cost Mrs. Lee?"),
        ("A rug is 4 m by 3 m. Find its area.", "Find its area"),
        ("Leo, who is 9, has 4 pens. How many pens do 2 such boys have?", "How many pens do 2 such boys have?"),
        ("Mia has 5 pens and loses 2. The number left is", "The number left is"),
        ("mia has 5 pens and loses 2 how many are left", "how many are left"),
        ("Mia has 5 pens and loses 2.\nHow many\nare left?", "How many\nare left?"),
        ("Mia, who has 5 pens, loses 2.\nFind the number left.", "Find the number left"),
        ("小红有5支笔，丢了2支，还剩几支？", "还剩几支"),
        ("", ""),
        ("?!", ""),
    ],
)
def test_the_clause_that_asks(text, question):
    assert text[slice(*question_span(text))].strip() == question


def test_any_text_gives_offsets_inside_it():
    rng, pieces = random.Random(0), ["how", "What", "if", "Find", "Mr.", "3.5", "几", " ", " ", "\n", *".,?？。"]
    for _ in range(1_000):
        text = "".join(rng.choices(pieces, k=rng.randrange(15)))
        start, end = question_span(text)
        assert 0 <= start <= end <= len(text)
        assert (start < end) == any(character.isalnum() for character in text)


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("有9只鸟，飞走4只，还剩几只？", "还剩几只"),
        ("绳长2.5米,用去1,200毫米,剩下多少米?(得数保留整数)", "剩下多少米"),
        ("要求每人搬3块砖．有8人．求砖的总数．", "求砖的总数"),
        ("甲数是8，乙数是它的2倍，乙数=．", "乙数="),
        ("？。", ""),
    ],
)
def test_the_chinese_question(text, question):
    assert text[slice(*chinese_question_span(text))] == question
