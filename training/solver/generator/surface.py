"""Ways to say the same problem differently. They work on sentences whose placeholders are not yet filled."""

import re
from random import Random

from .templates import draw

_BOUNDARY = re.compile(r"(?<=[.?!])(?<!\bM[rs]\.)(?<!\bMrs\.)(?<!\b[DS][rt]\.)(?<![ap]\.m\.) ")
# Only a known first word may lose its capital: any other might be a name.
_CLAUSE = re.compile(r"(?:\{|(?:The|A|An|Each|Every|There|One|It|They)\b)[^,;:\"?!]*\.")
_LINKED = re.compile(r"\b(?:[Ii]f|and|but|while|so|because|when|also|too|then)\b")
_QUESTION = re.compile(r"(?:How|What)\b[^,;:.?]*\?")
_LOOKS_BACK = re.compile(r"\b(?:they|them|their|it|its|that|those|these|this|rest|others?|then|now)\b", re.IGNORECASE)
_OWNING = re.compile(r"\{([A-D])(?:\.he)?\} (has|had) \$?\{")
_AMOUNT = r"How (many|much) ((?:(?!\b(?:do|does|did|is|are|was|were|will|can|has|have|had)\b)[^,?])*?) ?"
_INDIRECT = [
    (re.compile(_AMOUNT + pattern + r"\?"), r"how \1 \2 " + order)
    for pattern, order in (
        (r"does (\{[A-D](?:\.he)?\}) have\b(.*)", r"\3 has\4"),
        (r"did (\{[A-D](?:\.he)?\}|they) have\b(.*)", r"\3 had\4"),
        (r"do (they) (.*)", r"\3 \4"),
        (r"\b(will|can|should|must) (\{[A-D](?:\.he)?\}|they) (.*)", r"\4 \3 \5"),
        (r"\b(are|were) there\b(.*)", r"there \3\4"),
        (r"\b(are|were|is|was) (left|in|on|still)\b(.*)", r"\3 \4\5"),
    )
]
_REQUESTS = ("Find {}.", "Find out {}.", "Work out {}.", "Calculate {}.", "Can you work out {}?", "Can you tell {}?")
_DOLLARS = re.compile(r"\$(\{\w+\})(?=[.,?](?: |$)| (?:each|for|on|to|in|at|and|per|a|an|from|left|more|less)\b)")
_ATTRIBUTIVE = re.compile(r"\b[Aa]n? \$")


def split_sentences(text: str) -> list[str]:
    """Also closes the gaps that empty choices leave.

    >>> split_sentences("Mr. Li has  {n} pens . He is glad.")
    ['Mr. Li has {n} pens.', 'He is glad.']
    """
    text = " ".join(text.split()).replace(" .", ".").replace(" ,", ",").replace(" ?", "?")
    return _BOUNDARY.split(text) if text else []


def looks_back(sentence: str) -> bool:
    """Whether the sentence may lean on the one before it."""
    return _LOOKS_BACK.search(sentence) is not None


def vary(sentences: list[str], rng: Random) -> list[str]:
    """Reword a story that ends in its question, and keep its meaning."""
    *story, question = sentences
    if len(story) > 1 and rng.random() < 0.25:
        story = _join_neighbours(story, rng)
    sentences = _place_question(story, question, rng)
    chance = rng.random()
    if chance < 0.25:
        sentences = [
            _DOLLARS.sub(r"\1 dollars", s) if "$" in s and not _ATTRIBUTIVE.search(s) else s for s in sentences
        ]
    elif chance < 0.35:
        sentences = [sentence.replace("${", "$ {") for sentence in sentences]
    if rng.random() < 0.04:
        sentences[-1] = sentences[-1].removesuffix("?")
    return sentences


def _is_plain(sentence: str, shape: re.Pattern[str] = _CLAUSE) -> bool:
    return shape.fullmatch(sentence) is not None and not _LINKED.search(sentence)


def _uncapitalise(sentence: str) -> str:
    return sentence[0].lower() + sentence[1:]


def _join_neighbours(story: list[str], rng: Random) -> list[str]:
    index = int(rng.random() * (len(story) - 1))
    first, second = story[index : index + 2]
    if not (_is_plain(first) and _is_plain(second)):
        return story
    links = [" and", ", and"]
    one, other = _OWNING.match(first), _OWNING.match(second)
    if one and other and one[1] != other[1] and one[2] == other[2]:
        links += [" while", ", while", ", but"]
    return [*story[:index], f"{first[:-1]}{draw(links, rng)} {_uncapitalise(second)}", *story[index + 2 :]]


def _place_question(story: list[str], question: str, rng: Random) -> list[str]:
    chance = rng.random()
    if not story or chance > 0.42 or not _is_plain(question, _QUESTION):
        return [*story, question]
    if chance < 0.28:
        if "{" not in story[-1] or not _is_plain(story[-1]):
            return [*story, question]
        condition = _uncapitalise(story[-1][:-1])
        if chance < 0.2 or looks_back(question):
            return [*story[:-1], f"If {condition}, {_uncapitalise(question)}"]
        return [*story[:-1], f"{question[:-1]} if {condition}?"]
    if chance < 0.32 and not looks_back(question):
        return [question, *story]
    return [*story, as_request(question, rng)]


def as_request(question: str, rng: Random) -> str:
    """ "How many pens does {A} have?" becomes "Find how many pens {A} has.", where no verb needs conjugating."""
    if question.startswith(("What is the ", "What was the ")):
        return draw(_REQUESTS, rng).replace("tell", "find").format(question[:-1].split(" ", 2)[2])
    for pattern, order in _INDIRECT:
        if match := pattern.fullmatch(question):
            return draw(_REQUESTS, rng).format(" ".join(match.expand(order).split()))
    return question
