import random
from fractions import Fraction as F

import pytest

from chalkwork.tokenization.expressions import Operation, UndefinedError, evaluate, format_expression, leaves
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.quantities import find_quantities
from chalkwork.tokenization.targets import express

CONSTANTS = [F(1), F(2), F(3), F(4), F(100)]


def target(text, equation, constants=CONSTANTS):
    return format_expression(express(parse(equation), find_quantities(text), constants))


@pytest.mark.parametrize(
    ("text", "equations", "expected"),
    [
        ("Of 20 pens, 3/4 are red.", ["20*3/4", "20/4*3", "(3/4)*20", "20*0.75", "20/(4/3)"], "20 * 0.75"),
        ("Of 20 pens, 3/4 go to 3 boys and 4 girls.", ["20*3/4"], "20 * 0.75"),
        ("Of 20 pens, 2/8 are red.", ["20*2/8", "20/4"], "20 * 0.25"),
        ("Of 20 pens, 1/4 are red.", ["20*3/4", "(1-1/4)*20"], "20 * (1 - 0.25)"),
        ("Of 80 pens, 25% are red.", ["80*25/100", "80*25*0.01", "80*0.25", "80/100*25"], "80 * 0.25"),
        ("It was $80, now 25% off.", ["80*0.75", "80*75/100", "80*(100-25)/100"], "80 * (1 - 0.25)"),
        ("It was $80, now 25% more.", ["80*1.25", "80*(1+25/100)"], "80 * (0.25 + 1)"),
        ("It rose 25% and then 6 points.", ["25+6"], "0.25 * 100 + 6"),
        ("Of 18 pens, half are red.", ["18/2", "1/2*18"], "18 * 0.5"),
        ("Of 18 pens, half go to 2 boys.", ["18/2"], "18 / 2"),
        ("Of 18 pens, a third of them are red.", ["18/3", "18*0.3333333"], "18 * 1/3"),
        ("18 pens are half of them.", ["18*2"], "18 * 2"),
        ("Use 2 1/2 cups for 6 days.", ["(2+1/2)*6", "5/2*6", "6*2.5"], "2.5 * 6"),
        ("Share 1.2 million among 8 towns.", ["1.2*1000000/8", "1200000/8"], "1200000 / 8"),
        ("Buy 6 at 35 cents.", ["6*0.35"], "6 * 35 / 100"),
        ("It falls 7 from 9.", ["-7+9", "9+(-7)"], "9 - 7"),
        ("From 9, it falls 7 for 5 days.", ["9+(-7)*5"], "9 - 7 * 5"),
        ("It is -7 and rises 9.", ["9-7"], "-7 + 9"),
        ("Buy 6 bags of 7.", ["6*7*1", "6/1*7", "6*7+5*0"], "6 * 7"),
        ("Buy 6 bags of 1.", ["1*6"], "6 * 1"),
        ("It takes 6 days.", ["1/6"], "1 / 6"),
        ("The base is 6 and the height 7.", ["0.5*6*7", "1/2*7*6"], "6 * 7 / 2"),
        ("She had 9, lost 5, won 7, lost 6.", ["7-(6+5-9)", "9-6+7-5", "(7-5)+(9-6)"], "9 + 7 - 5 - 6"),
        ("Take 9, 5 and 7.", ["2+7*9+5*9", "9*5+(9*7+2)"], "9 * 5 + 9 * 7 + 2"),
        ("Take 9, 5 and 7.", ["ceil((7+9)/5)"], "ceil((9 + 7) / 5)"),
    ],
)
def test_equal_equations_are_one_target(text, equations, expected):
    assert [target(text, equation) for equation in equations] == [expected] * len(equations)


def test_doubling_uses_half_only_without_a_two():
    assert target("18 pens are half of them.", "18*2", [F(1)]) == "18 / 0.5"


def test_a_rounded_decimal_must_keep_the_answer():
    with pytest.raises(ValueError, match=r"found 0\.67"):
        target("Of 18 pens, 2/3 are red.", "18*0.67")


def test_a_leftover_number_is_named_or_kept():
    with pytest.raises(ValueError, match="found 60"):
        target("Of 5 hours, 25% is rest.", "60*5*0.75")
    assert target("Of 5 hours, 25% is rest.", "60*5*0.75", None) == "5 * (1 - 0.25) * 60"


def random_tree(rng, numbers, depth):
    if depth == 0 or rng.random() < 0.25:
        return rng.choice(numbers)
    return Operation(rng.choice("+-*/"), random_tree(rng, numbers, depth - 1), random_tree(rng, numbers, depth - 1))


def mirror(rng, node):
    if not isinstance(node, Operation):
        return node
    left, right = mirror(rng, node.left), mirror(rng, node.right)
    return Operation(node.operator, *((right, left) if node.operator in "+*" and rng.random() < 0.5 else (left, right)))


def test_targets_keep_the_value_and_use_only_allowed_numbers():
    rng, expressed = random.Random(0), 0
    numbers = [F(number) for number in [0, 1, 2, 3, 4, 5, 7, -7, 20, 25, 75, 100, "0.01", "0.25", "0.5", "1.25"]]
    spellings = ["7", "20", "1", "0", "3", "-5", "25%", "3/4", "half", "2 1/2", "twice", "100%"]
    for _ in range(2000):
        quantities = find_quantities("Take " + " pens, ".join(rng.sample(spellings, 5)))
        expression = random_tree(rng, numbers + [quantity.value for quantity in quantities] * 3, 3)
        try:
            value, result = evaluate(expression), express(expression, quantities, CONSTANTS)
        except UndefinedError, ValueError:
            continue
        expressed += 1
        assert evaluate(result) == value
        assert set(leaves(result)) <= {*CONSTANTS, *(quantity.value for quantity in quantities)}
    assert expressed > 800


def test_the_order_is_canonical():
    rng, quantities = random.Random(1), find_quantities("Take 9 pens, 5 cups, 7 hats and 11 maps.")
    for _ in range(300):
        expression = random_tree(rng, [F(9), F(5), F(7), F(11), F(2), F(3)], 4)
        result = express(expression, quantities, CONSTANTS)
        assert express(mirror(rng, expression), quantities, CONSTANTS) == result
        assert express(result, quantities, CONSTANTS) == result
