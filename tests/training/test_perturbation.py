import re
from fractions import Fraction
from random import Random

from chalkwork.tokenization.quantities import find_quantities
from chalkwork.training.solver.generator.perturbation import perturb

PROBLEM = "Maria has 24 pens. Maria gives Leo 9 of them. How many of Maria's pens are left?"


def test_people_stay_apart_and_needed_numbers_stay_single():
    texts = [perturb(PROBLEM, [Fraction(24), Fraction(9)], Random(seed)) for seed in range(300)]
    for text in texts:
        giver, taker = re.search(
            r"(\w+) has 24 pens\..*\1 gives (\w+) 9 of them\..*of \1's pens are left\?$", text
        ).groups()
        assert giver != taker
        assert [one.value for one in find_quantities(text) if one.value in (24, 9)] == [24, 9]
    assert len(set(texts)) > 280
    assert 10 < sum(len(find_quantities(text)) > 2 for text in texts) < 60
