import random
from collections import Counter

import pytest
import torch
import torch.nn.functional as F
from torch import nn

from chalkwork.modeling.mwp.negatives import disturb, rough_value

PLUS, MINUS, TIMES, OVER, A, B, C = range(7)
SHORT = "Mia has 8 pens and finds 3 more. How many are there?"
LONG = "Leo buys 6 bags of 4 cards and then loses 5 of the cards in the boxes. How many cards remain in all the bags?"
GOLDS = [[PLUS, A, B], [MINUS, TIMES, A, B, C]]
NEGATIVES = [(0, [MINUS, A, B]), (1, [MINUS, TIMES, A, C, C])]


def encode(model, processor, texts):
    batch = processor(texts, return_tensors="pt")
    del batch["quantity_values"]
    return model.encode(**batch)


def judge(model, memory, expressions):
    rows = torch.arange(len(expressions))
    padded = nn.utils.rnn.pad_sequence([torch.tensor(options) for options in expressions], True, -1)
    return model.teacher(memory.states, memory.token_mask, memory.leaves, rows, padded)


def draw(tiny_solver, gold, values, **config):
    teacher = tiny_solver(teacher=True, negatives=200, **config)[0].teacher
    return [tuple(negative) for _, negative in teacher.draw_negatives([gold], [[*values, 1.0, 100.0]], [len(values)])]


def gradients(model, loss):
    names, weights = zip(*model.named_parameters(), strict=True)
    return dict(zip(names, torch.autograd.grad(loss, weights, retain_graph=True, materialize_grads=True), strict=True))


def moved(model, loss):
    return {name for name, gradient in gradients(model, loss).items() if gradient.any()}


def test_a_problem_with_one_quantity_never_gets_its_gold_as_a_negative(tiny_solver):
    assert draw(tiny_solver, [A], [5.0]) == []
    assert draw(tiny_solver, [PLUS, A, A], [5.0], negatives_from="numbers") == []
    assert set(draw(tiny_solver, [PLUS, A, A], [5.0])) == {(MINUS, A, A), (TIMES, A, A), (OVER, A, A)}


def test_an_expression_with_the_golds_value_is_no_negative(tiny_solver):
    swaps = draw(tiny_solver, [PLUS, A, B], [8.0, 3.0], negatives_from="numbers", disturbance=0.8)
    assert set(swaps) == {(PLUS, A, A), (PLUS, B, B)}
    assert (MINUS, B, A) in draw(tiny_solver, [MINUS, A, B], [8.0, 3.0], negatives_from="numbers", disturbance=0.8)
    assert {negative[0] for negative in draw(tiny_solver, [PLUS, A, B], [2.0, 2.0])} == {MINUS, OVER}


@pytest.mark.parametrize(("kind", "places"), [("operators", {0}), ("numbers", {1, 2}), ("both", {0, 1, 2})])
def test_negatives_change_the_chosen_kind_of_symbol_and_keep_the_shape(tiny_solver, kind, places):
    gold = [MINUS, A, B]
    negatives = draw(tiny_solver, gold, [8.0, 3.0, 6.0], negatives_from=kind)
    assert len(negatives) == 200
    assert {place for negative in negatives for place in range(3) if negative[place] != gold[place]} == places
    assert all(operator < A and {left, right} <= {A, B, C} for operator, left, right in negatives)


def test_disturb_has_the_distribution_of_repeating_until_something_changes():
    rng = random.Random(0)
    counts = Counter("".join(disturb("aca", ["ab"], 0.3, rng)) for _ in range(5_000))
    some_change = 1 - 0.7**2
    expected = {"bca": 0.21 / some_change, "acb": 0.21 / some_change, "bcb": 0.09 / some_change}
    assert {word: count / 5_000 for word, count in counts.items()} == pytest.approx(expected, abs=0.025)


@pytest.mark.parametrize(("probability", "changes"), [(0.0, 1), (1.0, 3)])
def test_disturb_ends_at_any_probability(probability, changes):
    assert disturb("aaa", ["ab"], probability, random.Random(0)).count("b") == changes


@pytest.mark.parametrize(
    ("operator", "left", "right", "expected"),
    [
        ("-", 8, 3, 5),
        ("ceil", 50, 12, 5),
        ("floor", 0.3, 0.1, 3),
        ("mod", 50, 12, 2),
        ("/", 1, 0, float("nan")),
        ("^", 10, 999, float("nan")),
        ("^", -8, 0.5, float("nan")),
    ],
)
def test_rough_values(operator, left, right, expected):
    assert rough_value([0, 1, 2], [operator], [left, right]) == pytest.approx(expected, nan_ok=True)


@pytest.mark.parametrize("encoder", ["gru", "bert", "roberta"])
@pytest.mark.parametrize("reads", ["Z", "h_Z"])
def test_padding_changes_neither_conformity_nor_the_root_goal(tiny_solver, encoder, reads):
    model, processor = tiny_solver(encoder, teacher=True, teacher_reads=reads)
    (alone, root), (padded, roots) = encode(model, processor, [SHORT]), encode(model, processor, [SHORT, LONG])
    assert not padded.token_mask[0].all()
    torch.testing.assert_close(roots[:1], root)
    torch.testing.assert_close(judge(model, padded, GOLDS)[:1], judge(model, alone, GOLDS[:1]))


@pytest.mark.parametrize("reads", ["Z", "h_Z"])
def test_conformity_is_equation_4_or_5(tiny_solver, reads):
    model, processor = tiny_solver(teacher=True, teacher_reads=reads)
    teacher, memory = model.teacher, encode(model, processor, [SHORT])[0]

    def both_ways(gru, inputs):
        return sum(nn.GRU.forward(gru, inputs)[0].chunk(2, -1))

    problem = memory.states[0] if reads == "Z" else both_ways(teacher.problem_gru, memory.states[0])
    expression = both_ways(teacher.expression_gru, torch.stack([teacher.operators.weight[PLUS], *memory.leaves[0, :2]]))
    expected = teacher.classifier(torch.cat([problem.mean(0), expression.mean(0)]))
    torch.testing.assert_close(judge(model, memory, GOLDS[:1]), expected)


@pytest.mark.parametrize("stage", [1, 2])
@pytest.mark.parametrize("encoder", ["gru", "bert"])
def test_equation_6_moves_only_the_teacher_and_equation_7_never_does(tiny_solver, encoder, stage):
    model, processor = tiny_solver(encoder, teacher=True, teacher_alpha=0.3)
    model.train().teacher.stage.fill_(stage)
    memory = encode(model, processor, [SHORT, LONG])[0]
    teacher_loss, conformity_loss = model.teacher.losses(memory, GOLDS, NEGATIVES)
    right, wrong = judge(model, memory, GOLDS), judge(model, memory, [options for _, options in NEGATIVES])

    torch.testing.assert_close(teacher_loss, -(F.logsigmoid(right) + F.logsigmoid(-wrong)).mean())
    assert moved(model, teacher_loss) == {name for name, _ in model.named_parameters() if name.startswith("teacher.")}
    if stage == 1:
        assert conformity_loss == 0 and not conformity_loss.requires_grad
    else:
        expected = -0.3 * F.logsigmoid(right).mean()
        torch.testing.assert_close(conformity_loss, expected)
        routed = {name: grad * (not name.startswith("teacher.")) for name, grad in gradients(model, expected).items()}
        torch.testing.assert_close(gradients(model, conformity_loss), routed)
        assert "encoder.features.weight" in moved(model, conformity_loss)


def test_the_whole_loss_reaches_the_encoder_through_the_teacher_in_stage_2_only(tiny_solver):
    model, processor = tiny_solver()
    batch = processor([SHORT, LONG, SHORT], ["8 + 3", "6 * 4 - 5", "none"], return_tensors="pt")

    def step(part):
        torch.manual_seed(0)
        return {name: grad for name, grad in gradients(model, model(**batch).loss).items() if name.startswith(part)}

    model.train()
    untaught = step("encoder.")
    model.attach_teacher()
    torch.testing.assert_close(step("encoder."), untaught)
    teachers_own = step("teacher.")
    model.teacher.stage.fill_(2)
    torch.testing.assert_close(step("teacher."), teachers_own)
    assert not torch.allclose(step("encoder.")["encoder.words.weight"], untaught["encoder.words.weight"])


def test_inference_never_calls_the_teacher(tiny_solver):
    model, processor = tiny_solver(teacher=True)
    model.teacher.stage.fill_(2)
    calls = []
    model.teacher.register_forward_hook(lambda *_: calls.append("teacher"))
    batch = processor([SHORT], ["8 + 3"], return_tensors="pt")
    model(**batch)
    model.search(**{name: batch[name] for name in batch if name not in ("quantity_values", "labels")})
    assert calls == []
    model.train()(**batch)
    assert len(calls) == 2
