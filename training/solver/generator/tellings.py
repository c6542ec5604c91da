"""Which facts to tell, so that a question takes so many steps, or lacks a fact that it needs."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product
from math import prod
from random import Random
from typing import NamedTuple

from .relations import Formula, derive, leaves
from .scenario import NO_ANSWER, Lines, Scenario
from .templates import draw

OPERATOR_WEIGHTS = {1: 40.0, 2: 39.0, 3: 14.0, 4: 6.5, 5: 0.5}
IRRELEVANT_WEIGHTS = (0.6, 0.35, 0.05)
"""For none, one, and more told quantities that the answer does not need."""
MAX_STORIES = 1500

type Story = tuple[frozenset[str], ...]
"""The variables that each beat tells."""


class Telling(NamedTuple):
    story: Story
    target: str
    asked: frozenset[str]
    """The variables that the question tells."""
    formula: Formula | None = None
    silent: int | None = None
    """A beat to leave out."""

    @property
    def told(self) -> frozenset[str]:
        return self.asked.union(*self.story)


class Tellings:
    """The ways to tell one scenario, sorted on first use so that drawing one needs no search."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self._derived: dict[frozenset[str], dict[str, Formula]] = {}

    def _stories(self) -> Iterator[Story]:
        beats = [list(beat) for beat in self.scenario.beats]
        if prod(map(len, beats)) <= MAX_STORIES:
            return product(*beats)
        rng = Random(0)
        return (tuple(draw(beat, rng) for beat in beats) for _ in range(MAX_STORIES))

    def _solve(self, told: frozenset[str], target: str) -> Formula | None:
        if told not in self._derived:
            self._derived[told] = derive(self.scenario.world.rules, told)
        return self._derived[told].get(target)

    @cached_property
    def by_target(self) -> dict[str, dict[tuple[int, int], list[Telling]]]:
        """Answerable tellings by target, and then by their counts of operators and of irrelevant quantities."""
        table: dict[str, dict[tuple[int, int], list[Telling]]] = {}
        stories = [(story, frozenset[str]().union(*story)) for story in self._stories()]
        for target, lines in self.scenario.questions.items():
            for asked in lines:
                # A question repeats a number of its story only if it cannot be answered otherwise.
                fresh = [(story, told) for story, told in stories if told.isdisjoint(asked)]
                for shape, telling in self._fitting(fresh, target, asked) or self._fitting(stories, target, asked):
                    table.setdefault(target, {}).setdefault(shape, []).append(telling)
        return table

    def _fitting(
        self, stories: list[tuple[Story, frozenset[str]]], target: str, asked: frozenset[str]
    ) -> list[tuple[tuple[int, int], Telling]]:
        found = []
        for story, in_story in stories:
            told = in_story | asked
            if target == NO_ANSWER or target in told or (formula := self._solve(told, target)) is None:
                continue
            used = leaves(formula)
            if len(used) - 1 in OPERATOR_WEIGHTS and not told.isdisjoint(used):
                shape = len(used) - 1, min(len(told.difference(used)), len(IRRELEVANT_WEIGHTS) - 1)
                found.append((shape, Telling(story, target, asked, formula)))
        return found

    @cached_property
    def _targets(self) -> list[dict[tuple[int, int], list[Telling]]]:
        return list(self.by_target.values())

    def answerable(self, rng: Random, operators: int | None = None) -> Telling | None:
        """Draws the target first, so that the unknown stands in every position. None if it cannot take `operators`."""
        groups = draw(self._targets, rng) if self._targets else {}
        shapes = [shape for shape in groups if operators in (None, shape[0])]
        if not shapes:
            return None
        weights = [OPERATOR_WEIGHTS[count] * IRRELEVANT_WEIGHTS[irrelevant] for count, irrelevant in shapes]
        return draw(groups[rng.choices(shapes, weights)[0]], rng)

    def lacking_a_fact(self, rng: Random) -> Telling | None:
        """An answerable telling in which one needed line has turned vague, or now and then is left out."""
        if (whole := self.answerable(rng)) is None or whole.formula is None:
            return None
        needed = leaves(whole.formula)
        index = int(rng.random() * len(whole.story))
        said = whole.story[index]
        if said.isdisjoint(needed):
            return None
        vaguer = [told for told in self.scenario.beats[index] if told < said]
        # The first beat sets the scene, so the story cannot do without it.
        if not vaguer and (index == 0 or rng.random() < 0.8):
            return None
        story = (*whole.story[:index], draw(vaguer, rng) if vaguer else frozenset[str](), *whole.story[index + 1 :])
        telling = Telling(story, whole.target, whole.asked, silent=None if vaguer else index)
        if not telling.told or self.scenario.world.determines(telling.told, whole.target):
            return None
        return telling

    def unanswerable(self, rng: Random) -> Telling | None:
        """Any story, with one of the `none:` questions."""
        if NO_ANSWER not in self.scenario.questions:
            return None
        story = tuple(_draw_told(beat, rng) for beat in self.scenario.beats)
        return Telling(story, NO_ANSWER, _draw_told(self.scenario.questions[NO_ANSWER], rng))


def _draw_told(lines: Lines, rng: Random) -> frozenset[str]:
    return rng.choices(list(lines), [len(group) for group in lines.values()])[0]
