"""Problems as a pure function of a seed."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from pathlib import Path
from random import Random

from chalkwork.tokenization.expressions import Expression, Operation, evaluate, format_expression

from .asides import add_asides
from .narrator import Narrator
from .numerals import Numerals
from .relations import Number, to_expression
from .scenario import NO_ANSWER, Scenario, read_entries, shipped_files
from .surface import split_sentences, vary
from .tellings import OPERATOR_WEIGHTS, Telling, Tellings
from .templates import WordingError, choose, draw
from .world import World

# The shares are fixed here, so that adding scenarios does not change how often the solver learns to decline.
SHARES = {"answerable": 0.92, "unsupported": 0.03, "lacking a fact": 0.03, "unanswerable": 0.012, "unasked": 0.008}
PATIENCE = 25
"""Tries at the drawn number of operators. More would let a few long scenarios crowd out the rest."""
ROUNDS = 10


@dataclass(frozen=True)
class Generated:
    """A problem. `expression` and `answer` are None when the solver should decline it."""

    question: str
    expression: Expression | None
    answer: Fraction | None
    topic: str


class ProblemGenerator:
    """Draws problems from the scenarios in `paths`, by default all the shipped wording files.

    >>> generator = ProblemGenerator()
    >>> generator.problem("epoch 1, row 7") == generator.problem("epoch 1, row 7")
    True
    """

    def __init__(self, paths: Iterable[str | Path] | None = None) -> None:
        self.scenarios: list[Scenario] = []
        for path in shipped_files() if paths is None else paths:
            for place, entry in read_entries(Path(path)):
                try:
                    self.scenarios.append(Scenario(place, entry))
                except WordingError as error:
                    raise WordingError(f"{place}: {error}") from None
        if not self.scenarios:
            raise WordingError("expected at least one wording file, found none")
        pools: dict[str, list[Tellings]] = {}
        for tellings in map(Tellings, self.scenarios):
            for kind in kinds_of(tellings.scenario):
                pools.setdefault(kind, []).append(tellings)
        self._pools = {
            kind: (pool, list(accumulate(each.scenario.weight for each in pool))) for kind, pool in pools.items()
        }
        self._kinds, self._shares = list(pools), list(accumulate(SHARES[kind] for kind in pools))

    def problem(self, seed: int | str) -> Generated:
        rng = Random(seed)
        for _ in range(ROUNDS):
            # These outlast a scenario that fails, or what fails often would fall short of its share.
            kind = rng.choices(self._kinds, cum_weights=self._shares)[0]
            operators = rng.choices(list(OPERATOR_WEIGHTS), list(OPERATOR_WEIGHTS.values()))[0]
            pool, weights = self._pools[kind]
            for attempt in range(2 * PATIENCE):
                tellings = rng.choices(pool, cum_weights=weights)[0]
                if problem := generate(tellings, kind, rng, operators if attempt < PATIENCE else None):
                    return problem
        raise WordingError(f"no scenario gave a problem: check the files with `python -m {__package__} FILE...`")


def kinds_of(scenario: Scenario) -> list[str]:
    """The keys of `SHARES` that the scenario can serve."""
    if list(scenario.questions) == [NO_ANSWER]:
        return ["unsupported"]
    return ["answerable", "lacking a fact", "unasked", *(["unanswerable"] if NO_ANSWER in scenario.questions else [])]


def generate(tellings: Tellings, kind: str, rng: Random, operators: int | None = None) -> Generated | None:
    """One try at a problem of one kind from one scenario."""
    if kind in ("answerable", "unasked"):
        telling = tellings.answerable(rng, operators)
    else:
        telling = tellings.lacking_a_fact(rng) if kind == "lacking a fact" else tellings.unanswerable(rng)
    return None if telling is None else tell(tellings.scenario, telling, rng, asks=kind != "unasked")


def tell(scenario: Scenario, telling: Telling, rng: Random, asks: bool = True) -> Generated | None:
    """Put numbers and words to a telling. None if its world gave no usable numbers."""
    values = _draw_values(scenario.world, telling.told, rng)
    if values is None:
        return None
    question = choose(draw(scenario.questions[telling.target][telling.asked], rng), rng) if asks else ""
    sentences = split_sentences(f"{_draw_story(scenario, telling, rng)} {question}")
    if not sentences:
        return None
    words = scenario.draw_words(rng)
    if question:
        sentences = vary(add_asides(sentences, words, values, rng), rng)
    text = Narrator(words, Numerals(scenario.world, values, rng), rng).tell(sentences)
    if telling.formula is None or not asks:
        return Generated(text, None, None, scenario.topic)

    expression, answer = to_expression(telling.formula, values), Fraction(values[telling.target])
    if scenario.world.notations.get(telling.target) == "%":
        # "What percent ...?" is answered by 25, and not by 0.25.
        expression, answer = Operation("*", expression, Fraction(100)), answer * 100
    try:
        derived = evaluate(expression)
    except ArithmeticError:
        # Solving backwards can divide by a difference that happens to be zero.
        return None
    if derived != answer:
        raise AssertionError(f"{scenario.place}: the world has {answer}, but {format_expression(expression)} differs")
    return Generated(text, expression, answer, scenario.topic)


def _draw_values(world: World, told: frozenset[str], rng: Random) -> dict[str, Number] | None:
    """Redraws to avoid "1 apples", and less stubbornly to avoid equal numbers, which make the target ambiguous."""
    for attempt in range(20):
        if (values := world.sample(rng)) is None:
            break
        shown = {values[name] for name in told}
        if 1 not in shown and (len(shown) == len(told) or attempt >= 3):
            break
    return values


def _draw_story(scenario: Scenario, telling: Telling, rng: Random) -> str:
    lines = [
        "" if index == telling.silent else choose(draw(beat[told], rng), rng)
        for index, (beat, told) in enumerate(zip(scenario.beats, telling.story, strict=True))
    ]
    for group in scenario.shuffles:
        moved = [lines[index] for index in group]
        rng.shuffle(moved)
        for index, line in zip(group, moved, strict=True):
            lines[index] = line
    return " ".join(lines)
