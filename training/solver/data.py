"""The problems of a training run: those to train on, to choose by, and to score at the end."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from chalkwork.training.files import split_source
from chalkwork.training.solver.problems import Problem, ProblemSet, read_held_out, read_problems
from chalkwork.training.solver.repeats import drop_repeats
from chalkwork.training.solver.splits import published_folds


class RunData(NamedTuple):
    sets: list[ProblemSet]
    dev: list[Problem]
    test: list[Problem]


def _families(problems: Sequence[Problem], seed: int) -> list[str]:
    """The problems' families, shuffled."""
    names = set(map(_family, problems))
    return sorted(names, key=lambda name: (zlib.crc32(f"{seed}{name}".encode(errors="replace")), name))


def _family(problem: Problem) -> str:
    """What a problem shares with its repeats and paraphrases."""
    return problem.group or problem.question


def _take(sets: Sequence[ProblemSet], is_taken: Callable[[Problem], bool]) -> list[Problem]:
    taken = [problem for found in sets for problem in found.problems if is_taken(problem)]
    for found in sets:
        found.problems = [problem for problem in found.problems if not is_taken(problem)]
    return taken


def hold_out(sets: Sequence[ProblemSet], share: float, seed: int) -> list[Problem]:
    """Move `share` of the problems out of `sets`. Repeats and paraphrases of a problem move with it."""
    ranked = _families([problem for found in sets for problem in found.problems], seed)
    held = set(ranked[: int(share * len(ranked))])
    return _take(sets, lambda problem: _family(problem) in held)


class Sources(NamedTuple):
    """Files or data sets' names, by use.

    Attributes:
        data: to train on. A set with splits gives its train split.
        extra: more to train on, less what repeats a problem of `data` in any split, of `dev` or of `test`.
        dev: to choose the checkpoint and calibrate. Without it, a lone set's dev split serves, or a share of `data`.
        test: to score the finished model. A set with splits gives its test split.
    """

    data: Sequence[str]
    extra: Sequence[str] = ()
    dev: Sequence[str] = ()
    test: Sequence[str] = ()

    def read(self, dev_share: float, seed: int, say: Callable[[str], None]) -> RunData:
        sets = [read_problems(source, default_split="train") for source in self.data]
        test = [problem for source in self.test for problem in read_held_out(source, say, default="test").problems]
        others = [
            f"{split_source(source)[0]}@{split}"
            for source, found in zip(self.data, sets, strict=True)
            for split in found.other_splits
        ]
        # One set's dev split would not speak for other files beside it.
        own_dev = [source for source in others if source.endswith("@dev") and len(sets) == 1]
        dev = self._dev(self.dev or (own_dev if dev_share else ()), say) or hold_out(sets, dev_share, seed)
        unread = [problem for source in others if self.extra for problem in read_problems(source).problems]
        return self._with_extra(RunData(sets, dev, test), unread)

    def folds(self, count: int, dev_share: float, seed: int, say: Callable[[str], None]) -> list[RunData]:
        """Cross-validation over all splits of `data`. The folds do not change with `seed`, so that runs pair up."""
        whole = [read_problems(source) for source in self.data]
        problems, dev = [problem for found in whole for problem in found.problems], self._dev(self.dev, say)
        listed = published_folds(self.data[0]) if len(self.data) == 1 else []
        if len(listed) == count:
            key, folds = (lambda problem: problem.id), listed
        else:
            families = _families(problems, 0)
            key, folds = _family, [set(families[number::count]) for number in range(count)]
        runs = []
        for fold in folds:
            sets = [replace(found) for found in whole]
            test = _take(sets, lambda problem, fold=fold: key(problem) in fold)  # type: ignore[misc]
            if not test:
                raise ValueError(f"{len(problems)} problems are too few, or too alike, for {count} folds.")
            runs.append(self._with_extra(RunData(sets, dev or hold_out(sets, dev_share, seed), test)))
        return runs

    @staticmethod
    def _dev(sources: Sequence[str], say: Callable[[str], None]) -> list[Problem]:
        return [problem for source in sources for problem in read_held_out(source, say).problems]

    def _with_extra(self, run: RunData, unread: Sequence[Problem] = ()) -> RunData:
        extra = [read_problems(source, default_split="train") for source in self.extra]
        if extra:
            trained = [problem for found in run.sets for problem in found.problems]
            drop_repeats(extra, trained, [*run.dev, *run.test, *unread])
        return run._replace(sets=[*run.sets, *extra])
