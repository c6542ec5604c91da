import pytest
import torch

from chalkwork import MathBertForMWPConfig, MWPProcessor
from chalkwork.modeling.mwp.graphs import QUESTION_TAIL, WINDOW, build_graphs
from chalkwork.tokenization.words import word_tokenizer


def dense_graphs(row):
    """The plain twin: one problem's adjacency matrices, an edge at a time."""
    length = len(row["input_ids"])
    cells, larger = torch.eye(length), torch.eye(length)
    tail = [index for index, feature in enumerate(row["feature_ids"]) if feature % 2][-QUESTION_TAIL:]
    quantities = list(zip(row["quantity_positions"], row["quantity_values"], strict=True))
    for position, value in quantities:
        for word in range(length):
            if abs(word - position) <= WINDOW or word in tail:
                cells[position, word] = cells[word, position] = 1
        for other, other_value in quantities:
            if value > other_value:
                larger[position, other] = 1
    return [graph / graph.sum(1, keepdim=True) for graph in (cells, cells, larger, larger.T)]


def test_flat_graphs_equal_dense_ones_problem_by_problem(tiny_solver, story_rows):
    model, processor = tiny_solver("gru", encoder_type="graph2tree")
    texts = [row["question"] for row in story_rows(7)] + ["4 pens, 4 cards and 2 3 stickers", "Has Mia 5"]
    memory, _ = model.encode(**processor(texts, return_tensors="pt"))
    encoder, graph = model.encoder, model.encoder.graph
    for text, found in zip(texts, memory.states, strict=True):
        row, alone = processor(text), processor([text], return_tensors="pt")
        embedded = encoder.words(alone["input_ids"]) + encoder.features(alone["feature_ids"])
        states = encoder.gru(embedded, alone["attention_mask"])[0][0]
        heads = [
            edges @ head.second(head.first(edges @ states).relu())
            for head, edges in zip(graph.heads, dense_graphs(row), strict=True)
        ]
        states = states + graph.norm(torch.cat(heads, 1))
        torch.testing.assert_close(found[: len(states)], states + graph.feed_forward(states), atol=1e-5, rtol=1e-4)


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "One morning at dawn a farm had 9 hens and later it sold 4 . How many are left?"),
        ("zh", "早上农场里面养着9只母鸡，后来又卖掉4只，现在农场还剩多少只母鸡？"),
    ],
)
def test_graphs_come_from_raw_text_in_either_language(language, text):
    processor = MWPProcessor(word_tokenizer([text, "7"], language, 1), language=language, chinese=language == "zh")
    batch = processor([text], return_tensors="pt")
    length, (nine, four) = batch["input_ids"].shape[1], batch["quantity_positions"][0, -2:].tolist()
    cells, _, larger, _ = build_graphs(
        torch.arange(length)[None], batch["feature_ids"] % 2 == 1, batch["quantity_positions"], batch["quantity_values"]
    )
    assert (nine, four) in zip(larger.readers.tolist(), larger.sources.tolist(), strict=True)
    words = set(cells.sources[cells.readers == nine].tolist())
    assert words > {nine - 3, nine + 1, length - 2} and 0 not in words


def test_graph2tree_reads_which_number_is_larger_and_gts_does_not(tiny_solver):
    texts = ["Mia has 9 pens and 4 cards. How many?", "Mia has 4 pens and 9 cards. How many?"]
    for kind, differs in [("graph2tree", True), ("gru", False)]:
        model, processor = tiny_solver("gru", encoder_type=kind)
        first, second = model.encode(**processor(texts, return_tensors="pt"))[0].states
        assert torch.allclose(first, second, atol=1e-6) != differs


def test_every_weight_of_graph2tree_and_its_teacher_learns(tiny_solver, story_rows):
    model, processor = tiny_solver("gru", encoder_type="graph2tree", teacher=True)
    rows = story_rows(5)
    model.train()(**processor(*zip(*(row.values() for row in rows), strict=True), return_tensors="pt")).loss.backward()
    assert [name for name, weight in model.named_parameters() if weight.grad is None or not weight.grad.any()] == []


def test_a_config_that_cannot_be_built_is_refused():
    for settings in [
        {"encoder_type": "bert"},
        {"encoder_type": "lstm"},
        {"encoder_type": "graph2tree", "hidden_size": 6},
    ]:
        with pytest.raises(ValueError, match="Expected"):
            MathBertForMWPConfig(**settings)
