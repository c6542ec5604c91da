"""Time for each item, and peak memory, from one text to many, through each interface of a shipped model.

python benchmarks/scaling.py mwp-en 1 100 100000
python benchmarks/scaling.py essay-zh 1 1000 --essays all_data.json
"""

import argparse
import json
import subprocess
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from datasets import Dataset

from chalkwork.hub_cards.export import export
from chalkwork.hub_cards.handler import EndpointHandler
from chalkwork.training.essay.essays import read_essays
from chalkwork.training.solver.generator import ProblemGenerator
from chalkwork_cli.console import load_grader, load_solver

INTERFACES = ("list", "generator", "column", "handler", "command")
WARMUP = 64
# A child's peak memory starts at its parent's, so a small process stands between this one and the command.
_MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10))
"""


def texts_of(essays: str | None) -> Iterator[str]:
    """Generated problems, or a file's essays round and round."""
    if essays is None:
        generator = ProblemGenerator()
        return (generator.problem(number).question for number in range(sys.maxsize))
    return cycle("\n\n".join(map(" ".join, essay.paragraphs)) for essay in read_essays(essays))


def command(model: str, texts: list[str], folder: Path) -> tuple[float, int]:
    """The whole process's CPU seconds, and its peak memory in MB."""
    folder.mkdir()
    if model.startswith("mwp"):
        (folder / "all.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
        arguments = ["solve", "--file", folder / "all.jsonl"]
    else:
        for number, text in enumerate(texts):
            (folder / f"{number}.txt").write_text(text, encoding="utf-8")
        arguments = ["essay", folder]
    launch = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "chalkwork_cli"]
    seconds, memory = subprocess.check_output([*launch, *arguments, "--model", model, "--json"]).split()
    return float(seconds), int(memory)


def in_process(model: str, folder: Path) -> dict[str, Callable[[list[str]], Any]]:
    run = (load_solver if model.startswith("mwp") else load_grader)(model)
    export(model, folder)
    handler = EndpointHandler(str(folder))
    most = handler.limits.inputs
    return {
        "list": run,
        "generator": lambda texts: deque(run(iter(texts)), 0),
        "column": lambda texts: run(Dataset.from_dict({"text": texts})["text"]),
        "handler": lambda texts: deque(
            (handler({"inputs": texts[at : at + most]}) for at in range(0, len(texts), most)), 0
        ),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("model", choices=["mwp-en", "essay-en", "essay-zh"])
    parser.add_argument("counts", type=int, nargs="+")
    parser.add_argument("--essays", help="the essays for a grader, as for `chalkwork evaluate`")
    parser.add_argument("--only", nargs="+", choices=INTERFACES, default=INTERFACES)
    options = parser.parse_args()
    if options.model.startswith("essay") != bool(options.essays):
        parser.error("Give --essays for a grader, and not for a solver.")
    source = texts_of(options.essays)
    warmup, texts = list(islice(source, WARMUP)), list(islice(source, max(options.counts)))
    print(f"| CPU ms for each of | {' | '.join(f'{count:,}' for count in options.counts)} |")
    print("|---|" + "---:|" * len(options.counts))
    with TemporaryDirectory() as scratch:
        runs = in_process(options.model, Path(scratch, "export"))
        for name in options.only:
            cells = []
            for count in options.counts:
                if name == "command":
                    seconds, memory = command(options.model, texts[:count], Path(scratch, str(count)))
                    cells.append(f"{1_000 * seconds / count:,.1f} ({memory:,} MB)")
                else:
                    runs[name](warmup)
                    began = time.process_time()
                    runs[name](texts[:count])
                    cells.append(f"{1_000 * (time.process_time() - began) / count:,.1f}")
            print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
