import random

import pytest

from chalkwork.tokenization.questions import question_span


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
