"""Seconds through each interface of the shipped solver, beside the least that the same job could cost.

python benchmarks/interfaces.py mawps
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import torch
from ratios import record
from transformers import AutoModel, pipeline

import chalkwork  # noqa: F401
from chalkwork.training.solver.problems import read_problems

BARE_BATCH = 32


def seconds(work: Callable[[], object], repeats: int) -> float:
    """The best of `repeats` runs."""
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", help="at least 1,000 problems, as for `chalkwork evaluate`")
    parser.add_argument("--threads", type=int, default=1)
    options = parser.parse_args()
    os.environ["RAYON_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = str(options.threads)
    torch.set_num_threads(options.threads)
    problems = list(dict.fromkeys(problem.question for problem in read_problems(options.data).problems))
    solve = pipeline("mwp-solve", device="cpu")
    encoder = AutoModel.from_config(solve.model.config.encoder_config).eval()

    @torch.no_grad()
    def encode(texts: list[str]) -> None:
        texts = sorted(texts, key=len)
        for start in range(0, len(texts), BARE_BATCH):
            encoder(**solve.processor.tokenizer(texts[start : start + BARE_BATCH], padding=True, return_tensors="pt"))

    def python(*arguments: str) -> float:
        return seconds(partial(subprocess.run, [sys.executable, *arguments], capture_output=True, check=True), 2)

    print("| job | seconds | beside | seconds |\n|---|---:|---|---:|")
    for texts, repeats in ((problems[:1], 10), (problems[:100], 3), (problems[:1000], 2)):
        own, bare = (seconds(partial(work, texts), repeats) for work in (solve, encode))
        print(f"| pipeline, a list of {len(texts):,} | {own:.3f} | its encoder alone, stock, in fp32 | {bare:.3f} |")
    print(f"| pipeline, refusing a megabyte | {seconds(partial(solve, 'Add 12. ' * 125_000), 1):.4f} | | |")
    in_fp32 = seconds(partial(solve, texts, precision="fp32"), 1)
    record(f"the pipeline on {len(texts):,} raw problems", "a bare fp32 MiniLM-L6 pass", [bare / in_fp32, bare / own])
    command = ["-m", "chalkwork_cli", "solve", problems[0]]
    own, in_fp32 = python(*command), python(*command, "--precision", "fp32")
    bare = python("-c", "from transformers import pipeline")
    record("`chalkwork solve`, whole process", "importing `pipeline`", [bare / in_fp32, bare / own])
    print(f"| `chalkwork solve`, whole process | {own:.2f} | importing `pipeline` | {bare:.2f} |")
    print(f"| `chalkwork --help` | {python('-m', 'chalkwork_cli', '--help'):.2f} | | |")


if __name__ == "__main__":
    main()
