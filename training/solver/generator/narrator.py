"""Filling a story's placeholders with words, numbers, names and pronouns."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from .lexicon import Person, draw_person
from .numerals import Numerals
from .templates import PLACEHOLDER

_PRONOUNS = {"he": {"he": "he", "him": "him", "his": "his"}, "she": {"he": "she", "him": "her", "his": "her"}}
_CHILDHOOD = ("years old", "older", "younger", "allowance", "homework", "mother", "mom", "father", "dad", "grand")
# A capital "A" inside a sentence is a label ("Team A is"), and "a and b" are unknowns.
_ARTICLE = re.compile(
    r"(^A| a) (?!(?:and|or|is|are|if|in|equals|one|once)\b|u[bkst][aeiou]|uni|eu|ewe)"
    r"(?=[aeiouAEIO]|hour|honest|\$? ?(?:8|1[18](?!\d)))"
)


class Narrator:
    """Tells one story. It keeps track of who was mentioned, to use a pronoun only where it is clear."""

    def __init__(self, words: Mapping[str, Sequence[str]], numerals: Numerals, rng: Random) -> None:
        self._words, self._numerals, self._rng = words, numerals, rng
        self._cast: dict[str, Person] = {}
        self._child = False
        self._in_sentence: list[Person] = []
        self._latest: dict[str, set[Person]] = {"he": set(), "she": set()}
        """Whom each pronoun could mean: the people of the last sentence that had any."""

    def tell(self, sentences: Sequence[str]) -> str:
        """["{A} has a {fruit.2}.", "{A.he} eats it."] becomes "Mia has an apple. She eats it."."""
        whole = " ".join(sentences)
        self._child = any(word in whole for word in _CHILDHOOD)
        told = []
        for sentence in sentences:
            self._in_sentence = []
            text = " ".join(PLACEHOLDER.sub(self._fill, sentence).split())
            text = text[:1].upper() + text[1:]
            told.append(_ARTICLE.sub(r"\1n ", text) if " a " in text or text.startswith("A ") else text)
            for pronoun in self._latest:
                if mentioned := {person for person in self._in_sentence if person.pronoun == pronoun}:
                    self._latest[pronoun] = mentioned
        return " ".join(told)

    def _fill(self, match: re.Match[str]) -> str:
        name, form = match.groups()
        if name in self._words:
            return self._words[name][int(form) - 1 if form else 0]
        after = match.string[match.end() :]
        if name in self._numerals:
            return self._numerals.write(name, match.string[: match.start()], after)
        if name not in self._cast:
            self._cast[name] = draw_person(self._rng, self._cast.values(), self._child)
        person = self._cast[name]
        clear = form is not None and (self._is_clear(person) or after.startswith("self"))
        self._in_sentence.append(person)
        if clear:
            return _PRONOUNS[person.pronoun][form]
        return f"{person.name}'s" if form == "his" else person.name

    def _is_clear(self, person: Person) -> bool:
        rivals = [other for other in self._in_sentence if other.pronoun == person.pronoun]
        return rivals[0] == person if rivals else self._latest[person.pronoun] == {person}
