"""Finds the faults of wording files, scenario by scenario."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import yaml

from chalkwork.tokenization import expressions
from chalkwork.tokenization.expressions import format_expression, format_number
from chalkwork.tokenization.quantities import find_quantities

from .problems import SHARES, Generated, generate, kinds_of, tell
from .relations import leaves
from .scenario import NO_ANSWER, Scenario, read_entries
from .tellings import Telling, Tellings
from .templates import WordingError, draw

WORLDS = 10
TRIES_PER_WORLD = 100


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    usable: list[Tellings] = field(default_factory=list)


def check(paths: Iterable[Path]) -> Report:
    """Every fault, each with its scenario's place and first line. One fault hides none in other scenarios."""
    report = Report()
    for path in paths:
        try:
            entries = list(read_entries(path))
        except (OSError, yaml.YAMLError, WordingError) as error:
            report.faults.append(f"{path}: {error}")
            continue
        for place, entry in entries:
            try:
                tellings = Tellings(Scenario(place, entry))
                faults = list(_faults(tellings))
                report.usable.append(tellings)
            except WordingError as error:
                faults = [str(error)]
            opening = str(entry.get("story", "") if isinstance(entry, dict) else entry).split("\n")[0]
            report.faults += [f"{place} ({opening[:50]}): {fault}" for fault in faults]
    return report


def _faults(tellings: Tellings) -> Iterator[str]:
    scenario, rng = tellings.scenario, Random(0)
    hits = (scenario.world.sample(rng, tries=1) for _ in range(WORLDS * TRIES_PER_WORLD))
    if not all(any(hit is not None for hit in hits) for _ in range(WORLDS)):
        yield (
            f"under 1 in {TRIES_PER_WORLD} worlds has positive values that fit the relations: "
            "draw the factors and compute the product, or use `~` for a decimal result"
        )
        return
    for target, lines in scenario.questions.items():
        if target == NO_ANSWER:
            continue
        fitting = [telling for group in tellings.by_target.get(target, {}).values() for telling in group]
        for asked in lines:
            if candidates := [telling for telling in fitting if telling.asked == asked]:
                yield from _unreadable(scenario, draw(candidates, rng), rng)
            else:
                which = f" that tells {', '.join(sorted(asked))}" if asked else ""
                yield (
                    f"the question for `{target}`{which} can never be answered: "
                    "no choice of lines leaves it untold and lets it be derived with 1 to 5 operators"
                )


def _unreadable(scenario: Scenario, telling: Telling, rng: Random) -> Iterator[str]:
    """The solver can use only the numbers that it finds in the text, and `{n}%` is read as n / 100."""
    problem = tell(scenario, telling, rng)
    if problem is None or problem.expression is None or telling.formula is None:
        return
    found = {quantity.value for quantity in find_quantities(problem.question)}
    for leaf, value in zip(leaves(telling.formula), expressions.leaves(problem.expression), strict=False):
        if isinstance(leaf, str) and value not in found:
            yield (
                f"`{leaf}` is {format_number(value)}, which is not a quantity of {problem.question!r}: "
                "list percentages as `10%, 25%`, and keep other numbers and signs apart from a placeholder"
            )


def samples(usable: list[Tellings], count: int, rng: Random) -> Iterator[str]:
    """Up to `count` problems with their equations, from as many different scenarios as possible."""
    order = rng.sample(usable, len(usable))
    for index in range(count if order else 0):
        tellings = order[index % len(order)]
        kinds = kinds_of(tellings.scenario)
        tries = (generate(tellings, kind, rng) for kind in rng.choices(kinds, [SHARES[kind] for kind in kinds], k=5))
        if problem := next(filter(None, tries), None):
            yield f"[{tellings.scenario.place}] {problem.question}\n    {_equation(problem)}"


def _equation(problem: Generated) -> str:
    if problem.expression is None or problem.answer is None:
        return "(decline)"
    return f"{format_expression(problem.expression)} = {format_number(problem.answer)}"
