"""Changes to a written problem that keep its answer, so that a row read many times is not learned by heart."""

import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from random import Random

from .asides import add_asides
from .lexicon import read_data
from .surface import split_sentences
from .templates import draw

_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")


@cache
def _peers() -> dict[str, list[str]]:
    """For each first name, all that take the same pronoun."""
    return {name: names for names in read_data("lexicon.yaml")["people"]["first names"].values() for name in names}


def perturb(question: str, numbers: Iterable[Fraction], rng: Random) -> str:
    """Rename the people, and now and then add a sentence that is beside the point and has none of these `numbers`."""
    present = dict.fromkeys(_CAPITALISED.findall(question))
    renamed: dict[str, str] = {}
    for name in present:
        if name in _peers() and (other := draw(_peers()[name], rng)) not in [*present, *renamed.values()]:
            renamed[name] = other
    question = _CAPITALISED.sub(lambda match: renamed.get(match[0], match[0]), question)
    # Braces would be read as placeholders.
    sentences = split_sentences(question)
    if not sentences or "{" in question:
        return question
    longer = add_asides(sentences, {}, {str(number): number for number in numbers}, rng)
    return question if longer is sentences else " ".join(longer)
