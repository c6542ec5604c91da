"""Reads word problems with their equations and answers, to train on or to score."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from chalkwork.tokenization.expressions import Operation, UndefinedError, evaluate, same_answer
from chalkwork.tokenization.infix import ExpressionError, parse
from chalkwork.training.files import SPLITS, split_source
from chalkwork.training.solver.layouts import Entry, Layout, read_entry, read_records, record_id
from chalkwork.training.solver.sources import DATA_SETS, download
from chalkwork.training.solver.splits import also_in_mawps, select_split

_IDS_SHOWN = 3


@dataclass(frozen=True)
class Problem:
    """A question with an infix `equation` that gives its `answer`.

    With a `flaw` it has an answer but no equation: it can be scored, but not trained on. With no equation, answer or
    flaw, the solver should decline it. Problems with the same `group` are paraphrases of each other.
    """

    id: str
    question: str
    equation: str | None
    answer: float | None
    flaw: str | None = None
    group: str | None = None


class Skipped(NamedTuple):
    """A row that is of no use, and why."""

    id: str
    cause: str


@dataclass
class ProblemSet:
    """`other_splits` names the held-out splits that the source has beside the train split that was read."""

    name: str
    problems: list[Problem] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    other_splits: list[str] = field(default_factory=list)
    source: str = field(default="", compare=False)


def read_problems(source: str | Path, split: str | None = None, *, default_split: str = "all") -> ProblemSet:
    """Reads a file in any known layout, or a public data set by name.

    A source may end in `@train`, `@dev`, `@test` or `@all`, which overrides `split`. If neither names one,
    a set that has splits gives `default_split`, and any other file is read whole.

    >>> read_problems("class.csv").problems[0]
    Problem(id='line 2', question='Mia had 24 pens and lost 9. How many are left?', equation='24-9', answer=15.0, ...)
    """
    location, named = split_source(str(source))
    split = named or split
    if (split or default_split) not in SPLITS:
        raise ValueError(f"Expected a split among {', '.join(SPLITS)}, but found {split or default_split!r}.")

    path = Path(location).expanduser()
    found = ProblemSet(path.name + (f"@{split}" if split else ""), source=location)
    if path.exists() and not path.is_dir():
        _read_file(found, path, split, default_split)
    elif location.lower() == "math23k":
        # Its publisher has a file for each split.
        files = {"train": slice(0, 1), "test": slice(1, 2), "all": slice(0, 2)}.get(split or default_split)
        if files is None:
            raise ValueError("math23k downloads with no dev split. Use math23k@train or math23k@test.")
        for file in download("math23k")[files]:
            _read_file(found, file, "all", default_split)
        found.other_splits = ["test"] if (split or default_split) == "train" else []
    elif location.lower() in DATA_SETS:
        _read_file(found, download(location.lower())[0], split, default_split)
    else:
        raise FileNotFoundError(
            f"Expected a file or one of {', '.join(DATA_SETS)}, perhaps ending in @{', @'.join(SPLITS)}, "
            f"but {location!r} {'is a folder' if path.is_dir() else 'does not exist'}."
        )
    return found


def read_held_out(
    source: str, say: Callable[[str], None], split: str | None = None, default: str = "dev"
) -> ProblemSet:
    """Reads problems to measure on, by default a set's dev split, and says which rows it left out."""
    found = read_problems(source, split, default_split=default)
    if found.skipped:
        say(f"{found.name}: left out {describe_skipped(found.skipped)}")
    if not found.problems:
        raise ValueError(f"{found.name} has no problem to measure on.")
    return found


def describe_skipped(skipped: Iterable[Skipped]) -> str:
    """Counts by cause, commonest first, with the first few ids of each.

    >>> describe_skipped([Skipped("line 4", "no question"), Skipped("line 9", "no question")])
    '2 no question (line 4, line 9)'
    """
    by_cause: dict[str, list[str]] = {}
    for id, cause in skipped:
        by_cause.setdefault(cause, []).append(id)
    return "; ".join(
        f"{len(ids)} {cause} ({', '.join(ids[:_IDS_SHOWN])}{', ...' if len(ids) > _IDS_SHOWN else ''})"
        for cause, ids in sorted(by_cause.items(), key=lambda item: -len(item[1]))
    )


def _read_file(found: ProblemSet, path: Path, split: str | None, default_split: str) -> None:
    layout, records = read_records(path)
    seen_in_training = also_in_mawps(layout, path)
    chosen, records, splits = select_split(layout, records, path, split, default_split)
    found.other_splits = [name for name in splits if name != "train"] if chosen == "train" else []
    if split is None and chosen != "all":
        found.name += f"@{chosen}"
    for record in records:
        result: Problem | Skipped
        if not isinstance(record.value, dict):
            result = Skipped(record.place, "broken JSON" if record.error else "not a JSON object")
        elif seen_in_training and record_id(record) in seen_in_training:
            result = Skipped(record_id(record), "also in MAWPS")
        else:
            try:
                result = _check(read_entry(layout, record), by_user=layout is Layout.USER)
            except ValueError as error:
                raise ValueError(f"{path}: {error}") from error
        if isinstance(result, Problem):
            found.problems.append(result)
        else:
            found.skipped.append(result)


def _check(entry: Entry, by_user: bool) -> Problem | Skipped:
    id, question, equation, written, group = entry
    # A column headed "Question" may hold only the questions' numbers, and a last row only "Total".
    if re.fullmatch(r"\W*(?:\d*|[A-Za-z]+)\W*", question):
        return Skipped(id, "no question")
    if by_user and equation.lower() == "none":
        if _read_answer(written) is not None:
            return Skipped(id, "equation is none, but there is an answer")
        return Problem(id, question, None, None, group=group or None)

    # People write the result too: 24 - 9 = 15.
    if by_user and (worked := re.fullmatch(r"(?:[xX]\s*=)?([^=A-Za-z]+)=\s*(-?[\d.]+)", equation)):
        equation, written = worked[1].strip(), written or worked[2]
    answer = _read_answer(written)
    value, flaw = _solve(equation, by_user)
    if written and answer is None:
        return Skipped(id, "answer is not a number")
    if answer is None or (by_user and value is not None and _rounds_to(value, written)):
        answer = value
    if answer is None:
        return Skipped(id, f"{flaw}, and no answer")
    if flaw is None and value is not None and not same_answer(value, answer):
        flaw = "equation misses its answer"
    return Problem(id, question, None if flaw else equation, float(answer), flaw, group or None)


def _solve(equation: str, by_user: bool) -> tuple[Fraction | None, str | None]:
    """An equation's value, and its flaw."""
    if not equation:
        return None, "no equation"
    try:
        tree = parse(equation)
        value = evaluate(tree)
    except ExpressionError:
        return None, "equation does not parse"
    except UndefinedError:
        return None, "equation has no value"
    # A spreadsheet saves the cell =24-9 as 15, which would teach the solver nothing.
    if by_user and not isinstance(tree, Operation) and re.fullmatch(r"-?[\d.]+", equation):
        return value, "equation is only a number"
    return value, None


def _read_answer(text: str) -> Fraction | None:
    """Reads 15, $15, 15 stickers, 1.5E-05, 3/4 or 20%."""
    bare = re.sub(r"(?<=\d) (?!(?:hundred|thousand|[mb]illion|dozen|percent))[a-z ]+$", "", text)
    return _solve(bare, by_user=False)[0]


def _rounds_to(value: Fraction, written: str) -> bool:
    """Whether `written` is `value` to two or more decimal places, as 3.33 is 10/3."""
    match = re.fullmatch(r"-?\d+\.(\d{2,})", written)
    return match is not None and abs(value - Fraction(written)) * 2 * 10 ** len(match[1]) <= 1
