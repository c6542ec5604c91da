"""`python -m chalkwork.training.solver.generator FILE... [--show N]` checks wording files."""

import argparse
from pathlib import Path
from random import Random

from .checker import check, samples
from .scenario import shipped_files


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog=f"python -m {__package__}", description="Check wording files.")
    parser.add_argument("files", nargs="*", type=Path, help="the shipped files by default")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N random problems")
    parser.add_argument("--seed", type=int, help="show the same problems on every run")
    options = parser.parse_args(arguments)
    report = check(options.files or shipped_files())
    for line in (*samples(report.usable, options.show, Random(options.seed)), *report.faults):
        print(line)
    print(f"scenarios read: {len(report.usable)}, faults: {len(report.faults)}")
    return 1 if report.faults else 0


if __name__ == "__main__":
    raise SystemExit(main())
