"""A lowercased WordPiece vocabulary for mathematics that the stock `BertTokenizer` reads."""

import string
import unicodedata
from collections.abc import Iterable

from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, trainers
from transformers import BertTokenizer

SPECIAL_TOKENS = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")


def _span(first: int, last: int) -> str:
    return "".join(chr(code) for code in range(first, last + 1) if unicodedata.category(chr(code)) != "Cn")


# Signs that stand alone even where no space is typed, so that `x≤5` reads as `x ≤ 5`.
SYMBOLS = (
    _span(0x2200, 0x22FF)  # Unicode's mathematical operators
    + _span(0x2190, 0x2199)  # arrows
    + _span(0x2150, 0x215E)  # ready-made fractions
    + _span(0x2074, 0x208E)  # raised and lowered digits
    + "±×÷¬°¼½¾¹²³⁰⁄↦↪↠⇀⇌⇐⇑⇒⇓⇔⟵⟶⟷⟸⟹⟺⟼⟂⩽⩾⨁⨂⨯△▲□■▱○●◦◊★✓£€¥¢℃℉ℂℍℕℙℚℝℤℵℏℓ℘ℑℜ"
)
PUNCTUATION = string.punctuation + "·–—‘’“”…′″‰‖•§†⌈⌉⌊⌋⟨⟩⟦⟧"
# These may start or continue a word: digits, Latin and Greek letters, and the marks of x̄, p̂ and v⃗.
LETTERS = (
    string.digits
    + string.ascii_lowercase
    + _span(0x3B1, 0x3C9)
    + "ϑϕϖϱϵµ"
    + _span(0xDF, 0xFF).replace("÷", "")
    + "őāēīōūȳŷẋ"
    + _span(0x300, 0x308)
    + "\u030c\u0332\u0338\u20d7"
)
_COMMAND_NAMES = """
    alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda mu nu xi pi varpi rho varrho
    sigma varsigma tau upsilon phi varphi chi psi omega frac dfrac tfrac sqrt binom sum prod int iint oint lim limsup
    liminf inf sup max min log ln exp sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh det dim ker gcd deg
    cdot cdots ldots dots vdots ddots times div pm mp le leq ge geq ne neq lt gt approx equiv cong sim simeq propto in
    notin ni subset subseteq supset supseteq cup cap bigcup bigcap setminus emptyset varnothing forall exists neg land
    lor wedge vee implies iff to mapsto rightarrow leftarrow leftrightarrow infty partial nabla angle triangle perp
    parallel circ oplus otimes mid mod pmod bmod left right langle rangle lfloor rfloor lceil rceil overline underline
    bar hat tilde vec dot text mathbb mathbf mathrm mathcal mathfrak operatorname begin end quad qquad boxed
"""
GUARANTEED = tuple(
    dict.fromkeys(
        [*SPECIAL_TOKENS, *PUNCTUATION, *SYMBOLS, *LETTERS, *(f"##{c}" for c in LETTERS), *_COMMAND_NAMES.split()]
    )
)


def train_wordpiece(texts: Iterable[str], vocab_size: int = 30_522) -> BertTokenizer:
    """Learn at most `vocab_size` entries from `texts`; a small corpus gives fewer.

    Every rule is carried by the vocabulary and by settings that `BertTokenizer` saves, since that class rebuilds its
    own normalizer. Accents are kept, because stripping them turns `≠` into `=`. No entry holds two digits, so every
    number is read digit by digit. Signs are added tokens, which are split off before words are.

    >>> train_wordpiece(["solve for x"]).tokenize("Solve x≠10")
    ['solve', 'x', '≠', '1', '##0']
    """
    if vocab_size < len(GUARANTEED):
        raise ValueError(f"The math alphabet alone has {len(GUARANTEED)} entries; a size of {vocab_size} is too small.")
    learner = Tokenizer(models.WordPiece(unk_token="[UNK]"))
    learner.normalizer = normalizers.BertNormalizer(strip_accents=False, lowercase=True)
    learner.pre_tokenizer = pre_tokenizers.Sequence(
        [pre_tokenizers.Split(Regex(f"[0-9{SYMBOLS}]"), "removed"), pre_tokenizers.BertPreTokenizer()]
    )
    learner.train_from_iterator(
        texts, trainers.WordPieceTrainer(vocab_size=vocab_size, limit_alphabet=1000, show_progress=False)
    )
    learned = learner.get_vocab()
    if not learned:
        raise ValueError("The corpus holds no words to learn a vocabulary from.")
    # Ids follow the order of learning, so the cut drops the rarest merges.
    entries = list(dict.fromkeys([*GUARANTEED, *sorted(learned, key=learned.__getitem__)]))[:vocab_size]
    tokenizer = BertTokenizer(
        vocab={entry: index for index, entry in enumerate(entries)}, strip_accents=False, model_max_length=512
    )
    tokenizer.add_tokens([AddedToken(symbol, normalized=False) for symbol in SYMBOLS])
    return tokenizer
