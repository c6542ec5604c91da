import random

import pytest
from transformers import AutoProcessor

from chalkwork import MWPProcessor
from chalkwork.tokenization.expressions import evaluate
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.processing_mwp import FEATURE_COUNT, PLACEHOLDER

PROBLEM = "Mia had 24 stickers and gave 9 away. How many stickers are left?"
PLUS, MINUS, TIMES, OVER, A, B, C = range(7)
ONE, HUNDRED = 10, 11


@pytest.fixture(scope="module")
def processors(tiny_solver):
    return {encoder: tiny_solver(encoder)[1] for encoder in ("bert", "roberta")}


@pytest.fixture
def processor(processors):
    return processors["bert"]


@pytest.mark.parametrize("encoder", ["bert", "roberta"])
@pytest.mark.parametrize(
    ("text", "values"),
    [
        (PROBLEM, [24, 9]),
        ("12 pens cost $1,250.50, or 20% more. How many are 3/4?", [12, 1250.5, 0.2, 0.75]),
        ("  Mia\thas\n5pens (8 cards) 🙂 and the café’s ﬁnds: 3", [5, 8, 3]),
    ],
)
def test_each_quantity_is_one_placeholder_token(processors, encoder, text, values):
    row, tokenizer = processors[encoder](text), processors[encoder].tokenizer
    assert row["quantity_values"] == values
    tokens = [tokenizer.decode(row["input_ids"][position]).strip() for position in row["quantity_positions"]]
    assert tokens == [PLACEHOLDER] * len(values)
    assert len(row["input_ids"]) == len(row["attention_mask"]) == len(row["feature_ids"])


def test_the_encoder_cannot_tell_one_number_from_another(processor):
    other = processor(PROBLEM.replace("24", "1,305").replace("9", "12"))
    assert dict(other) == dict(processor(PROBLEM)) | {"quantity_values": [1305, 12]}


def test_features_mark_the_question_and_the_words_it_shares_with_the_story(processor):
    row = processor("Mia has 5 boxes. Leo finds 1. How many boxes are in 2 bags?")
    features = list(zip(processor.tokenizer.convert_ids_to_tokens(row["input_ids"]), row["feature_ids"], strict=True))
    assert " ".join(token for token, feature in features if feature % 2) == "how many boxes are in 7 bags ?"
    assert [token for token, feature in features if feature // 2 == 1] == ["boxes", "boxes"]
    five, one, two = (row["feature_ids"][position] for position in row["quantity_positions"])
    assert two == five + 1 and one not in (five, two)


@pytest.mark.parametrize(
    ("text", "equation", "labels"),
    [
        (PROBLEM, "24 - 9", [MINUS, A, B]),
        (PROBLEM, "x = (24 − 9) ÷ 100", [OVER, MINUS, A, B, HUNDRED]),
        (PROBLEM, "9 - 1", [MINUS, B, ONE]),
        (PROBLEM, " None ", []),
        ("Mia has 5 pens, 8 cards and 5 boxes. How many?", "5 * 5", [TIMES, A, C]),
        ("Mia has 5 pens and loses 1. How many?", "5 - 1", [MINUS, A, B]),
    ],
)
def test_labels(processor, text, equation, labels):
    assert processor(text, equation=equation)["labels"] == labels


def test_the_order_of_a_sum_is_one_target(processor):
    assert processor(PROBLEM, "9 + 24")["labels"] == processor(PROBLEM, "24 + 9")["labels"]


def test_labels_spell_an_expression_of_the_equations_value(processor):
    rng = random.Random(0)
    for _ in range(200):
        numbers = rng.choices(["2", "3", "7.5", "12", "100"], k=rng.randint(1, 6))
        reading = processor.read([f"Mia has {' pens and '.join(numbers)} cards. How many?"])[0]
        equation = rng.choice(numbers)
        for _ in range(rng.randrange(4)):
            number = rng.choice([*numbers, "1"])
            equation = rng.choice([f"({equation}) {rng.choice('+-*/')} {number}", f"{number} - ({equation})"])
        expression = processor.expression([*processor.labels(reading, equation), -1], reading.quantities)
        assert evaluate(expression) == evaluate(parse(equation)), equation


@pytest.mark.parametrize(
    ("equation", "message"),
    [
        ("24 - 37", "37"),
        ("24 * 3.14", r"3\.14"),
        ("24 / (9 - 9)", "zero"),
        ("24 ^ 9", r"found \^"),
        ("24 * 9 - 24 / 9 - 1", "9 symbols, and the limit is 7"),
        ("24 -", "Expected"),
        ("", "Expected"),
    ],
)
def test_an_equation_that_cannot_be_expressed_raises(processor, equation, message):
    with pytest.raises(ValueError, match=message):
        processor(PROBLEM, equation=equation)


def test_the_limits_are_exact_and_nothing_is_truncated(processor):
    tokens = len(processor(PROBLEM)["input_ids"])
    assert MWPProcessor(processor.tokenizer, max_tokens=tokens, max_quantities=2)(PROBLEM) == processor(PROBLEM)
    with pytest.raises(ValueError, match=f"{tokens} tokens, and the limit is {tokens - 1}"):
        MWPProcessor(processor.tokenizer, max_tokens=tokens - 1)(PROBLEM)
    with pytest.raises(ValueError, match="2 quantities, and the limit is 1"):
        MWPProcessor(processor.tokenizer, max_quantities=1)(PROBLEM)


@pytest.mark.parametrize("encoder", ["bert", "roberta"])
def test_special_tokens_in_the_text_are_plain_text(processors, encoder):
    tokenizer = processors[encoder].tokenizer
    ids = processors[encoder](f"Mia has 5 {tokenizer.sep_token} {tokenizer.pad_token} pens. How many?")["input_ids"]
    assert ids.count(tokenizer.sep_token_id) == 1 and tokenizer.pad_token_id not in ids


@pytest.mark.parametrize("encoder", ["bert", "roberta"])
def test_any_text_is_read_or_refused(processors, encoder):
    rng = random.Random(0)
    pieces = [*["Mia has ", " pens", " "] * 3, "5", "3.5", "½", "５", "two", "twice", "half", "a dozen", "forty-two"]
    pieces += [*"-/%$.?\n\0\x1c\x85\u200b\u0301\ufeff\ufffd²三é🙂"]
    texts = ["".join(rng.choices(pieces, k=rng.randrange(12))) for _ in range(500)]
    readings = [reading for reading in processors[encoder].read(texts) if not reading.refusal]
    assert len(readings) > 150
    for text, quantities, inputs, _ in readings:
        positions = inputs["quantity_positions"]
        assert positions == sorted(set(positions)) and len(positions) == len(quantities), text
        assert max(inputs["feature_ids"]) < FEATURE_COUNT


def test_a_list_gives_columns_and_tensors_are_padded(processor):
    texts, equations = [PROBLEM, "Who has 3 pens?"], ["24 - 9", "none"]
    assert processor(texts, equations)["labels"] == [[MINUS, A, B], []]
    batch = processor(texts, equations, return_tensors="pt")
    assert batch["labels"].tolist() == [[MINUS, A, B], [-100] * 3]
    assert batch["quantity_positions"].tolist() == [[3, 7], [3, -1]]
    assert batch["quantity_values"].isnan().tolist() == [[False, False], [False, True]]
    assert batch["attention_mask"].sum(1).tolist() == [17, 7]


def test_settings_survive_saving(processor, tmp_path):
    settings = {"operators": ["+", "-", "mod"], "constants": ["1/2"], "language": "zh", "max_tokens": 40}
    settings |= {"max_quantities": 3, "max_nodes": 5}
    MWPProcessor(processor.tokenizer, **settings).save_pretrained(tmp_path)
    loaded = AutoProcessor.from_pretrained(tmp_path)
    assert {name: getattr(loaded, name) for name in settings} == settings
    assert loaded("小红有5支笔，还剩几支？", "5 - 0.5")["labels"] == [1, 3, 6]


@pytest.mark.parametrize("equations", [[None, "24 - 9"], ["24 - 9", None]])
def test_a_batch_with_an_equation_missing_is_refused(processor, equations):
    with pytest.raises(ValueError, match="equation"):
        processor([PROBLEM, PROBLEM], equations)
