"""Essays made worse in organization alone, to train on and to measure with."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from chalkwork.training.essay.essays import Essay

_FEWEST_PARAGRAPHS = 3


def _shuffled(essay: Essay, rng: Random) -> list[int]:
    order = list(range(len(essay.paragraphs)))
    while order[0] == 0 or order[-1] == len(order) - 1:
        rng.shuffle(order)
    return order


def _without_conclusion(essay: Essay, rng: Random) -> list[int]:
    """Without the last paragraph, and any before it that are labelled as mostly conclusion."""
    end = len(essay.paragraphs) - 1
    while essay.labels and end > 2 and 2 * essay.labels[end - 1].count("Conclusion") >= len(essay.labels[end - 1]):
        end -= 1
    return list(range(end))


def _repeated(essay: Essay, rng: Random) -> list[int]:
    first, *body, last = range(len(essay.paragraphs))
    twice = sorted(rng.sample(body, rng.randint(1, len(body))))
    return [first, *rng.choice([body + twice, sorted(body + twice)]), last]


ALTERATIONS: dict[str, Callable[[Essay, Random], list[int]]] = {
    "reversed": lambda essay, _: list(range(len(essay.paragraphs)))[::-1],
    "shuffled": _shuffled,
    "no_conclusion": _without_conclusion,
    "repeated": _repeated,
}
# How much worse each should be, in log-odds of the best grade to the worst.
MARGINS = {"reversed": 2.5, "shuffled": 2.0, "no_conclusion": 1.5, "repeated": 0.3}


def alter(essay: Essay, kind: str, rng: Random) -> Essay | None:
    """The altered essay, or `None` for one too short. It has no grade, and its sentences keep their labels."""
    if len(essay.paragraphs) < _FEWEST_PARAGRAPHS:
        return None
    order = ALTERATIONS[kind](essay, rng)
    labels = essay.labels and [essay.labels[number] for number in order]
    return replace(essay, paragraphs=[essay.paragraphs[number] for number in order], labels=labels, grade=None)
