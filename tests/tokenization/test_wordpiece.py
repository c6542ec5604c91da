import json
import random
import subprocess
import sys

import pytest

from chalkwork.tokenization.wordpiece import GUARANTEED, LETTERS, PUNCTUATION, SYMBOLS, train_wordpiece

CORPUS = ["The slope of a line is 1000 or 1234, and x≤5 in the triangle.", "Solve the quadratic equation."] * 20
TABLE = {
    "x ≠ 0": "x ≠ 0",
    "a ∉ B": "a ∉ b",
    "x̄": "x ##\u0304",
    "∠ABC ≅ ∠DEF": "∠ a ##b ##c ≅ ∠ d ##e ##f",
    "∫ ∑": "∫ ∑",
    "1000 1001 1234": "1 ##0 ##0 ##0 1 ##0 ##0 ##1 1 ##2 ##3 ##4",
    "x≤5": "x ≤ 5",
    "x ≤ 5": "x ≤ 5",
    r"\gamma \frac": r"\ gamma \ frac",
    "Solve the quadratic": "solve the quadratic",
}
STOCK_READER = """
import json, sys
from transformers import AutoTokenizer, BertTokenizer
texts = json.load(sys.stdin)
print(json.dumps([kind.from_pretrained(sys.argv[1])(texts)["input_ids"] for kind in (BertTokenizer, AutoTokenizer)]))
assert "chalkwork" not in sys.modules
"""


@pytest.fixture(scope="module")
def tokenizer():
    return train_wordpiece(CORPUS)


@pytest.mark.parametrize(("text", "tokens"), TABLE.items())
def test_math_keeps_its_meaning(tokenizer, text, tokens):
    assert tokenizer.tokenize(text) == tokens.split()


def test_the_alphabet_is_there_whatever_the_corpus():
    tokenizer = train_wordpiece(["cat"])
    assert set(GUARANTEED) <= set(tokenizer.get_vocab())
    assert sorted(tokenizer.get_vocab().values()) == list(range(len(tokenizer)))
    for sign in SYMBOLS + PUNCTUATION:
        assert tokenizer.tokenize(f"x{sign}y") == ["x", sign, "y"]
    for letter in LETTERS:
        assert tokenizer.tokenize(f"{letter} q{letter}") == [letter, "q", f"##{letter}"]
    assert tokenizer.tokenize("Δ Ω") == ["δ", "ω"]


def test_every_number_is_read_digit_by_digit(tokenizer):
    rng = random.Random(0)
    for _ in range(200):
        digits = str(rng.randrange(10 ** rng.randint(1, 12)))
        assert tokenizer.tokenize(digits) == [digits[0], *(f"##{digit}" for digit in digits[1:])]


def test_the_stock_classes_agree_without_chalkwork(tokenizer, tmp_path):
    rng = random.Random(0)
    parts = [*SYMBOLS, *PUNCTUATION, *LETTERS * 3, *[" ", "slope", "Café", "[MASK]", "数", "😀"] * 40]
    texts = [*TABLE, *("".join(rng.choices(parts, k=12)) for _ in range(300))]
    tokenizer.save_pretrained(tmp_path)
    command = [sys.executable, "-c", STOCK_READER, str(tmp_path)]
    result = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True, check=True)
    assert json.loads(result.stdout) == [tokenizer(texts)["input_ids"]] * 2


def test_the_size_is_a_ceiling():
    assert len(train_wordpiece(CORPUS, len(GUARANTEED) + 5)) == len(GUARANTEED) + 5
    with pytest.raises(ValueError, match="a size of 100 is too small"):
        train_wordpiece(CORPUS, 100)


@pytest.mark.parametrize("texts", [[], [" \n"], ["12 ≤ 34"]])
def test_a_corpus_without_words_is_refused(texts):
    with pytest.raises(ValueError, match="no words"):
        train_wordpiece(texts)
