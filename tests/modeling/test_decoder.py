import math
import random
from fractions import Fraction

import pytest
import torch

from chalkwork.modeling.mwp.levels import Forest, quantity_roles

from .twins import PlainDecoder

OPERATORS = 4
ENCODERS = ["gru", "bert", "roberta"]


def sharpened(model):
    """Weights large enough that every input matters and no two hypotheses tie."""
    with torch.no_grad():
        for weight in model.decoder.parameters():
            weight *= 3
        model.encoder.features.weight.normal_()
    return model


def symbol_ids(config, row):
    """The symbol id of each of the twin's options."""
    first_constant = OPERATORS + config.max_quantities
    constants = range(first_constant, first_constant + len(config.constants))
    return [*range(OPERATORS + len(row["quantity_values"])), *constants]


def random_tree(rng, operators, leaves):
    if not operators:
        return [rng.choice(leaves)]
    left = rng.randrange(operators)
    return [rng.randrange(OPERATORS), *random_tree(rng, left, leaves), *random_tree(rng, operators - 1 - left, leaves)]


def random_rows(config, seed, count):
    """Ragged problems whose few values often repeat, and sometimes equal a constant. One row in six has no tree."""
    rng, rows = random.Random(seed), []
    for index in range(count):
        length = rng.randint(config.max_quantities, 14)
        positions = sorted(rng.sample(range(length), rng.randint(1, config.max_quantities)))
        row = {
            "input_ids": [rng.randrange(5, 40) for _ in range(length)],
            "attention_mask": [1] * length,
            "feature_ids": [rng.randrange(4) for _ in range(length)],
            "quantity_positions": positions,
            "quantity_values": [rng.choice([1.0, 2.0, 2.5, 7.0]) for _ in positions],
        }
        tree = random_tree(rng, rng.randint(0, 7), symbol_ids(config, row)[OPERATORS:])
        rows.append(row | {"labels": [] if index % 6 == 1 else tree})
    return rows


def twin(model, row):
    states, roots = model.encoder(
        *(torch.tensor([row[name]]) for name in ("input_ids", "attention_mask", "feature_ids"))
    )
    return PlainDecoder(model.decoder, states[0], roots[0], row["quantity_positions"])


def search(model, processor, rows, **options):
    batch = processor.pad(rows)
    found = model.search(
        **{name: batch[name] for name in batch if name not in ("quantity_values", "labels")}, **options
    )
    return [
        [([id for id in ids if id >= 0], score) for ids, score in zip(*beam, strict=True) if score > -math.inf]
        for beam in zip(found.sequences.tolist(), found.log_probs.tolist(), strict=True)
    ]


def assert_same_beam(found, expected):
    assert [ids for ids, _ in found] == [ids for ids, _ in expected]
    assert [score for _, score in found] == pytest.approx([score for _, score in expected], abs=1e-4)


@pytest.mark.parametrize("seed", range(9))
def test_loss_and_gradients_equal_the_recursive_twin(tiny_solver, seed):
    # A tiny weight switches the planner on, and leaves its side loss out of the comparison.
    settings = {"constants": ["1", "100"] if seed < 7 else [], "role_weight": 1e-12 * (seed % 2)}
    model, processor = tiny_solver(ENCODERS[seed % 3], seed, **settings)
    config, weights = model.config, list(sharpened(model).train().parameters())
    rows = random_rows(config, seed, 1 + seed)
    constants = [float(Fraction(constant)) for constant in config.constants]
    plain = sum(
        twin(model, row).loss([*map(symbol_ids(config, row).index, row["labels"])], row["quantity_values"] + constants)
        for row in rows
        if row["labels"]
    ) / len(rows)
    fast = model(**processor.pad(rows)).loss
    torch.testing.assert_close(fast, plain)
    gradients = [torch.autograd.grad(loss, weights, materialize_grads=True) for loss in (fast, plain)]
    torch.testing.assert_close(*gradients, atol=1e-4, rtol=1e-3)


def test_either_occurrence_of_a_repeated_value_is_right(tiny_solver):
    model, processor = tiny_solver()
    row = dict(processor("Mia has 5 pens, 8 cards and 5 boxes. How many are there?"))
    with torch.no_grad():
        probabilities = (plain := twin(model, row)).predict(plain.root_goal)[0].exp()
        losses = [model(**processor.pad([row | {"labels": [label]}])).loss.item() for label in (4, 5, 6)]
    either = -math.log(probabilities[4] + probabilities[6])
    assert losses == pytest.approx([either, -math.log(probabilities[5]), either], abs=1e-5)


@pytest.mark.parametrize(
    ("size", "margin", "max_nodes"), [(1, 10, 15), (3, 10, 15), (8, 10, 13), (8, 1.5, 9), (8, 99, 4), (16, 99, 1)]
)
@pytest.mark.parametrize("eagerness", [0, 3, 6])
def test_beam_equals_the_twin_with_python_stacks(tiny_solver, size, margin, max_nodes, eagerness):
    settings = {"beam_margin": margin, "max_nodes": max_nodes, "role_weight": (size + eagerness) % 2}
    model, processor = tiny_solver("gru", size + eagerness, **settings)
    rows = random_rows(sharpened(model).config, max_nodes + eagerness, 4)
    with torch.no_grad():
        # An untrained decoder ends at once. One that favours operators builds deep trees and meets `max_nodes`.
        model.decoder.operator_logits.bias += eagerness
        for row, found in zip(rows, search(model, processor, rows, beam_size=size), strict=True):
            ids = symbol_ids(model.config, row)
            expected = twin(model, row).beam_search(size, margin, max_nodes)
            assert_same_beam(found, [([ids[option] for option in options], score) for options, score in expected])


def test_the_beams_log_probabilities_are_what_training_maximises(tiny_solver):
    model, processor = tiny_solver(max_nodes=11)
    row = dict(processor("Mia has 5 pens, 8 cards and 9 boxes. How many are there?"))
    with torch.no_grad():
        sharpened(model).decoder.operator_logits.bias += 6
        beam = search(model, processor, [row])[0]
        losses = [model.train()(**processor.pad([row | {"labels": ids}])).loss.item() for ids, _ in beam]
    assert max(len(ids) for ids, _ in beam) == 11
    assert losses == pytest.approx([-score for _, score in beam], abs=1e-4)


@pytest.mark.parametrize("encoder", ENCODERS)
def test_an_answer_does_not_depend_on_its_batch(tiny_solver, story_rows, encoder):
    model, processor = tiny_solver(encoder)
    texts = [row["question"] for row in story_rows(5)] + ["Add 4.", "Mia has 1, 2, 3, 4, 5 and 6 pens. " + "Why? " * 30]
    rows = [dict(processor(text)) for text in texts]
    for row, together in zip(rows, search(sharpened(model), processor, rows), strict=True):
        assert_same_beam(together, search(model, processor, [row])[0])


def test_roles_name_the_operator_above_and_the_side_where_it_matters():
    # (8 - 3) * 5, where the text has 8, 3, 5, 3 again and an unused 9; then a row with no tree.
    forest = Forest.of([[2, 1, 4, 5, 6], []], OPERATORS, torch.device("cpu"))
    played = quantity_roles(forest, list("+-*/"), torch.tensor([[8.0, 3, 5, 3, 9]] * 2), 5)
    assert played.sum(-1).eq(1).all()
    assert played.long().argmax(-1).tolist() == [[1, 4, 5, 4, 0], [0] * 5]
