"""How a solver marks attempts with no key: the right answer, and one that is three too large.

python benchmarks/attempts.py asdiv@dev
"""

import argparse
from collections import Counter

from transformers import pipeline

from chalkwork.checkpoints import locate
from chalkwork.training.solver.problems import read_problems

MARKS = {True: "marked right", False: "marked wrong", None: "not marked"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", help="as for `chalkwork evaluate`")
    parser.add_argument("--model", default="mwp-en")
    options = parser.parse_args()
    problems = [problem for problem in read_problems(options.data).problems if problem.answer is not None]
    solve = pipeline("mwp-solve", model=locate(options.model))
    print(f"| attempt, on {len(problems):,} problems | {' | '.join(MARKS.values())} |\n|---|---:|---:|---:|")
    for name, error in (("right", 0), ("off by three", 3)):
        items = [{"text": problem.question, "attempt": round(problem.answer + error, 6)} for problem in problems]
        counts = Counter(result["check"]["correct"] for result in solve(items))
        print(f"| {name} | {' | '.join(f'{counts[mark] / len(items):.1%}' for mark in MARKS)} |")


if __name__ == "__main__":
    main()
