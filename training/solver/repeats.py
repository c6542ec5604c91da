"""Finds the problems of one set that repeat another's, perhaps with other numbers."""

import re
import unicodedata
from collections.abc import Sequence

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

from chalkwork.tokenization.processing_mwp import masked_text
from chalkwork.training.solver.problems import Problem, ProblemSet, Skipped

# The cosine between two problems' sets of character trigrams, from which one is a rewording of the other.
NEAR = 0.8


def _wording(problem: Problem) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", masked_text(problem.question)).lower())


def drop_repeats(sets: Sequence[ProblemSet], trained: Sequence[Problem], held_out: Sequence[Problem]) -> None:
    """Move to `skipped` what has the words of a `trained` problem, or nearly those of one that is `held_out`."""
    wordings = [_wording(problem) for found in sets for problem in found.problems]
    known, is_near = set(map(_wording, trained)), [False] * len(wordings)
    if held_out and wordings:
        # The marks give even the shortest text a trigram.
        texts = [f"^^{wording}$" for wording in (*wordings, *map(_wording, held_out))]
        grams = TfidfVectorizer(analyzer="char", ngram_range=(3, 3), binary=True, use_idf=False).fit_transform(texts)
        nearest = NearestNeighbors(n_neighbors=1, metric="cosine").fit(grams[len(wordings) :])
        is_near = list(nearest.kneighbors(grams[: len(wordings)])[0][:, 0] <= 1 - NEAR)
    verdicts = zip(wordings, is_near, strict=True)
    for found in sets:
        problems, found.problems = found.problems, []
        for problem, (wording, near) in zip(problems, verdicts, strict=False):
            if near or wording in known:
                cause = "like a held-out problem" if near else "already in the data"
                found.skipped.append(Skipped(problem.id, cause))
            else:
                found.problems.append(problem)
