"""Problems a second in training and solving: chalkwork's GTS and Graph2Tree beside MWPToolkit's.

python benchmarks/gts.py --data mawps --peer-python .venv-peer/bin/python
"""

import argparse
import copy
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from statistics import mean
from typing import Any, NamedTuple

import torch
from devices import DEVICE, clock, on_device
from ratios import record
from transformers.utils import logging

from chalkwork import DataCollatorForMWP, MathBertForMWP, MWPPipeline, MWPProcessor
from chalkwork.modeling.precision import has_fast_bf16
from chalkwork.tokenization.expressions import same_answer
from chalkwork.tokenization.infix import parse
from chalkwork.tokenization.processing_mwp import PLACEHOLDER
from chalkwork.training.memory import keep_freed_memory
from chalkwork.training.solver.building import build_solver
from chalkwork.training.solver.examples import encode
from chalkwork.training.solver.problems import Problem, read_problems
from chalkwork.training.solver.recipes import RECIPES

# GTS always has these five operators, and keeps the constants that five problems need.
OPERATORS = ["+", "-", "*", "/", "^"]
CONSTANT_ROWS = 5
RECIPE = replace(RECIPES["gru"], config={**RECIPES["gru"].config, "operators": OPERATORS})
HELD_OUT = 400
# The heap keeps growing, and kernels keep being compiled, for about this many training steps.
WARMUP = 16
WARMUP_PROBLEMS = 2
MIN_AGREEMENT = 0.95
PRECISIONS = ["fp32", "bf16"] if has_fast_bf16(DEVICE) else ["fp32"]


class Example(NamedTuple):
    problem: Problem
    row: dict[str, Any]


def prepare(data: str) -> tuple[MathBertForMWP, MWPProcessor, list[Example], list[Example]]:
    """An untrained solver, its processor, and the training and held-out examples, all from the training split."""
    # The pipeline solves a repeated text once, which would flatter it.
    problems = list({p.question: p for p in read_problems(data, default_split="train").problems if p.equation}.values())
    if len(problems) < 2 * HELD_OUT:
        raise ValueError(f"Expected at least {2 * HELD_OUT} problems with equations, found {len(problems)}.")
    random.Random(0).shuffle(problems)
    held_out, training = problems[:HELD_OUT], problems[HELD_OUT:]
    torch.manual_seed(0)
    model, processor = build_solver(
        replace(RECIPE, constant_rows=CONSTANT_ROWS / len(training)),
        [problem.question for problem in training],
        [(problem.question, parse(str(problem.equation))) for problem in training],
    )
    placeholder = processor.tokenizer.convert_tokens_to_ids(PLACEHOLDER)

    def usable(problems: list[Problem]) -> list[Example]:
        # GTS masks every quantity, so it cannot be given the same tokens where chalkwork keeps a word such as "twice".
        return [
            Example(problem, row)
            for problem in problems
            for row in encode([problem], processor)[0]
            if all(row["input_ids"][position] == placeholder for position in row["quantity_positions"])
        ]

    return model, processor, usable(training), usable(held_out)


def train(
    model: MathBertForMWP, processor: MWPProcessor, examples: Sequence[Example], steps: int, precision: str
) -> float:
    """Train for `WARMUP` steps and `steps` more, on the batches that the peer makes. Gives those steps' seconds."""
    size, collate = RECIPE.batch_size, DataCollatorForMWP(processor)
    optimizer, schedule = replace(RECIPE, steps=WARMUP + steps).optimizers(model.to(DEVICE).train())
    starts, times = cycle(range(0, len(examples) - size + 1, size)), []
    for start in islice(starts, WARMUP + steps):
        began = clock()
        with torch.autocast(DEVICE.type, torch.bfloat16, enabled=precision == "bf16"):
            loss = model(**on_device(collate([example.row for example in examples[start : start + size]]))).loss
        loss.backward()
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        times.append(clock() - began)
    return sum(times[WARMUP:])


def fit(
    model: MathBertForMWP, processor: MWPProcessor, examples: Sequence[Example], steps: int, folder: Path
) -> MathBertForMWP:
    """The solver in `folder`, trained and saved there first if it is not there yet."""
    if not (folder / "model.safetensors").exists():
        print(f"Training for {steps} steps, so that beams end as a trained model's do", file=sys.stderr)
        train(model, processor, examples, steps, PRECISIONS[-1])
        MWPPipeline(model, processor=processor, device=DEVICE).save_pretrained(folder)
    saved = MWPProcessor.from_pretrained(folder)
    if (saved.tokenizer.get_vocab(), saved.constants) != (processor.tokenizer.get_vocab(), processor.constants):
        raise ValueError(f"The weights in {folder} were trained on other data. Give --weights a new folder.")
    return MathBertForMWP.from_pretrained(folder)


def solve(solver: MWPPipeline, texts: list[str], warmup: list[str], precision: str, batched: bool) -> float:
    """The seconds that the pipeline takes from raw `texts` to answers with their steps."""
    for part in (warmup if batched else warmup[:WARMUP_PROBLEMS], texts):
        began = clock()
        for inputs in [part] if batched else part:
            solver(inputs, precision=precision)
    return clock() - began


def peer_record(index: int, row: dict[str, Any]) -> dict[str, Any]:
    """A row in the peer's layout. Words are spelled by token id and numbers by symbol id, so both read the same.

    >>> peer_record(0, {"input_ids": [31, 2, 9, 2], "quantity_positions": [1, 3], "labels": [1, 5, 6]})
    {'id': 0, 'question': 'w31 5 w9 6', 'equation': '- 5 6', 'ans': None}
    """
    words = [f"w{token}" for token in row["input_ids"]]
    for symbol, position in enumerate(row["quantity_positions"], len(OPERATORS)):
        words[position] = str(symbol)
    return {"id": index, "question": " ".join(words), "equation": spell(row["labels"]), "ans": None}


def spell(symbols: Sequence[int]) -> str:
    return " ".join(OPERATORS[symbol] if symbol < len(OPERATORS) else str(symbol) for symbol in symbols if symbol >= 0)


def run_peer(python: Path, folder: Path, job: dict[str, Any], **splits: Sequence[Example]) -> dict[str, Any]:
    """Run `gts_peer.py` on files in `folder`, and give what it measured."""
    for name, examples in splits.items():
        records = [peer_record(index, example.row) for index, example in enumerate(examples)]
        (folder / f"{name}.json").write_text(json.dumps(records))
    (folder / "job.json").write_text(json.dumps(job))
    script = Path(__file__).resolve().with_name("gts_peer.py")
    # Resolving the interpreter's link would leave its venv.
    subprocess.run([python.absolute(), script], cwd=folder, stdout=sys.stderr, check=True)
    return json.loads((folder / "result.json").read_text())


def likeliest(model: MathBertForMWP, processor: MWPProcessor, examples: Sequence[Example]) -> list[str]:
    """The beam's first expression for each example, which is all that GTS returns. The pipeline goes on to rerank."""
    batch = on_device(processor.pad([example.row for example in examples]))
    del batch["labels"], batch["quantity_values"]
    return [spell(symbols) for symbols in model.eval().search(**batch).sequences[:, 0].tolist()]


def table(rows: Sequence[tuple[str, int, float, Sequence[float]]]) -> str:
    """Markdown from rows of a task, its problems, the peer's seconds, and chalkwork's in each precision."""
    lines = [["problems a second", "MWPToolkit", *(f"chalkwork {precision}" for precision in PRECISIONS)]]
    lines.append(["---", *["---:"] * (1 + len(PRECISIONS))])
    for task, count, theirs, ours in rows:
        lines.append([task, f"{count / theirs:.1f}", *(f"{count / own:.1f} ({theirs / own:.1f}x)" for own in ours)])
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected 1 or more, found {text}")
    return int(text)


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--data", default="mawps", help="a file of problems, or a data set's name (default: mawps)")
    add("--peer-python", type=Path, required=True, help="the Python of MWPToolkit's venv")
    add("--threads", type=positive, default=1, help="on each side (default: 1)")
    add("--steps", type=positive, default=16, help="timed training steps (default: 16)")
    add("--problems", type=positive, default=256, help="the most held-out problems to solve (default: 256)")
    add("--fit-steps", type=positive, default=150, help="training steps for the weights that both use (default: 150)")
    add("--weights", type=Path, help="a folder that keeps those weights for later runs")
    arguments = parser.parse_args()
    if not arguments.peer_python.is_file():
        parser.error(f"{arguments.peer_python} is not a file. benchmarks/README.md shows how to set up the peer.")
    return arguments


def main() -> None:
    arguments = parse_arguments()
    steps, threads = arguments.steps, arguments.threads
    # The tokenizer has a thread pool of its own.
    os.environ["RAYON_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = str(threads)
    torch.set_num_threads(threads)
    logging.disable_progress_bar()
    model, processor, training, held_out = prepare(arguments.data)
    held_out, warmup = held_out[: arguments.problems], training[: RECIPE.batch_size]

    with tempfile.TemporaryDirectory() as scratch:
        weights = (arguments.weights or Path(scratch, "weights")).resolve()
        model = fit(model, processor, training, arguments.fit_steps, weights)
        print("Timing MWPToolkit", file=sys.stderr)
        job = {"weights": str(weights), "threads": threads, "warmup": WARMUP, "steps": steps}
        job |= {"batch_size": RECIPE.batch_size, "placeholder": processor.tokenizer.convert_tokens_to_ids(PLACEHOLDER)}
        splits = {"trainset": training, "validset": warmup[:WARMUP_PROBLEMS], "testset": held_out}
        peer = run_peer(arguments.peer_python, Path(scratch), job, **splits)

    print("Timing chalkwork", file=sys.stderr)
    solver = MWPPipeline(model.eval(), processor=processor, device=DEVICE, batch_size=RECIPE.batch_size, min_score=0)
    texts, warmup_texts = ([example.problem.question for example in part] for part in (held_out, warmup))
    rows = []
    for task, batched in (("solving a held-out set", True), ("solving one at a time", False)):
        solved = [solve(solver, texts, warmup_texts, precision, batched) for precision in PRECISIONS]
        rows.append((task, len(texts), peer["solving_seconds"], solved))
    keep_freed_memory()
    graphs = MathBertForMWP(type(model.config).from_dict(model.config.to_dict() | {"encoder_type": "graph2tree"}))
    for name, start in {"Graph2Tree": graphs, "GTS": model}.items():
        trained = [train(copy.deepcopy(start), processor, training, steps, precision) for precision in PRECISIONS]
        rows.insert(0, (f"training {name}", steps * RECIPE.batch_size, peer["training_seconds"][name], trained))

    ours, theirs = likeliest(model, processor, held_out), peer["expressions"]
    agreed = sum(own == other for own, other in zip(ours, theirs, strict=True))
    accuracy = mean(
        result["answer"] is not None and same_answer(result["answer"], example.problem.answer)
        for result, example in zip(solver(texts, precision="fp32"), held_out, strict=True)
    )
    tokens = mean(len(example.row["input_ids"]) for example in training + held_out)
    symbols = [mean(len(expression.split()) for expression in side) for side in (ours, theirs)]
    print(f"""{table(rows)}

- Data: {Path(arguments.data).name}, {len(training):,} training and {len(texts)} held-out problems.
- Device: {DEVICE}. Threads: {threads}.
- Timed steps: {steps}, in batches of {RECIPE.batch_size}. Beam: {model.config.beam_size}.
- The peer's encoder: `{peer["encoder"]}`.
- torch: {torch.__version__} in chalkwork, {peer["torch"]} in the peer.
- Tokens a problem: {tokens:.1f} in chalkwork, {peer["tokens"]:.1f} in the peer.
- Symbols in the likeliest expression: {symbols[0]:.1f} in chalkwork, {symbols[1]:.1f} in the peer.
- With the same weights, that expression is the same for {agreed} of {len(texts)} problems.
- The pipeline answers {accuracy:.0%} of them rightly.""")
    if agreed < MIN_AGREEMENT * len(texts):
        sys.exit(
            f"Expected the two to agree on {MIN_AGREEMENT:.0%} of the problems, so the solving times do not compare. "
            "Either the models differ, or the weights need more --fit-steps."
        )
    for task, _, peer_seconds, own_seconds in rows:
        record(task, "MWPToolkit", [peer_seconds / own for own in own_seconds])


if __name__ == "__main__":
    main()
