"""Text that is only a calculation, which needs no model."""

import re
import unicodedata

from chalkwork.pipelines.candidates import Candidate, Solution
from chalkwork.tokenization.expressions import Expression, Operation, UndefinedError, evaluate
from chalkwork.tokenization.infix import ExpressionError, parse
from chalkwork.tokenization.processing_mwp import MAX_CHARACTERS, Reading

_ORDER = re.compile(r"\s*(?:简便|脱式)?(?:计算|口算|简算)\s*[:.。]?")
_BLANK = re.compile(r"多少|几分之几|几|[\s?.。_()/□]")
_MATHEMATICS = re.compile(r"[\d\s.,+\-−*×/÷^%()\[\]{}]+")


def read_calculation(text: str) -> Expression | None:
    """The tree of `3/4 + 1/8 =` or `计算：25×4`. Without the sign or the word, it might be a date or a phone number."""
    # NFKC would turn 3² into 32, and 1½ into 11⁄2.
    if (
        len(text) > MAX_CHARACTERS
        or not ("=" in text or "＝" in text or "算" in text)
        or re.search("[²³¹⁰-₉¼-¾⅐-⅞]", text)
    ):
        return None
    text = unicodedata.normalize("NFKC", text)
    order = _ORDER.match(text)
    left, equals, right = text[order.end() if order else 0 :].partition("=")
    left = left.rstrip(" .。?")
    if not (order or equals) or _BLANK.sub("", right) or not _MATHEMATICS.fullmatch(left):
        return None
    try:
        tree = parse(left)
    except ExpressionError:
        return None
    return tree if isinstance(tree, Operation) else None


def calculate(reading: Reading) -> Solution | None:
    """The exact solution of a bare calculation, whatever the model's language, or `None` for any other text."""
    tree = read_calculation(reading.text)
    if tree is None:
        return None
    try:
        candidates = [Candidate(evaluate(tree), tree, None, 1.0)]
    except UndefinedError:
        candidates = []
    return Solution(reading._replace(refusal=None), candidates, {})
