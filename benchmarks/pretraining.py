"""Real tokens a second in pretraining: chalkwork beside stock `BertForPreTraining`, all under `Trainer`.

python benchmarks/pretraining.py --data book.jsonl.gz --threads 1
"""

import argparse
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import datasets
import torch
import transformers
from devices import DEVICE, clock
from ratios import record
from transformers import BertForPreTraining, PrinterCallback, Trainer, TrainerCallback, TrainingArguments, set_seed

import chalkwork
from chalkwork.modeling.precision import has_fast_bf16
from chalkwork.training.mathbert.corpus import find_sources, store_documents
from chalkwork.training.mathbert.examples import PretrainingExamples, collate
from chalkwork.training.mathbert.loading import load_tokenizer
from chalkwork.training.mathbert.passages import cut_passages, require_enough, token_counts
from chalkwork.training.mathbert.recipes import RECIPES
from chalkwork.training.mathbert.warm_start import starting_model
from chalkwork.training.memory import keep_freed_memory

# The weights' values do not change the speed, so the model is made at the recipe's size without a download.
RECIPE = replace(RECIPES["mini"], base=None)
WARM_UP_PAIRS = 16


class Side(NamedTuple):
    """`as_recipe` takes the recipe's batch and optimiser; otherwise they are the same for every side."""

    stock: bool
    precision: str
    as_recipe: bool = False


# Emulated bf16 would take many minutes, and no user gets it.
PRECISIONS = ["fp32", "bf16"] if has_fast_bf16(DEVICE) else ["fp32"]
SIDES = [
    *(Side(stock=True, precision=precision) for precision in PRECISIONS),
    *(Side(stock=False, precision=precision) for precision in PRECISIONS),
    *(Side(stock=False, precision=precision, as_recipe=True) for precision in PRECISIONS),
]


class Stopwatch(TrainerCallback):
    """Notes when each step ends."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def on_step_end(self, *_: Any, **__: Any) -> None:
        self.times.append(clock())


def time_side(side: Side, model: Any, pairs: list[dict[str, Any]], batch_size: int, folder: Path) -> float:
    """The seconds that training on `pairs` takes, less their first `RECIPE.batch_size`, which are for warming up."""
    warm_up_steps = -(-WARM_UP_PAIRS // batch_size)
    pairs = pairs[RECIPE.batch_size - warm_up_steps * batch_size :]
    arguments = TrainingArguments(
        output_dir=str(folder),
        max_steps=len(pairs) // batch_size,
        per_device_train_batch_size=RECIPE.micro_batch_size if side.as_recipe else batch_size,
        gradient_accumulation_steps=batch_size // RECIPE.micro_batch_size if side.as_recipe else 1,
        bf16=side.precision == "bf16",
        # The pairs are shuffled already, and every side must time the same ones.
        train_sampling_strategy="sequential",
        use_cpu=DEVICE.type == "cpu",
        save_strategy="no",
        disable_tqdm=True,
        report_to="none",
    )
    stopwatch = Stopwatch()
    optimizers = RECIPE.optimizers(model) if side.as_recipe else (None, None)
    trainer = Trainer(model, arguments, collate, pairs, callbacks=[stopwatch], optimizers=optimizers)
    trainer.remove_callback(PrinterCallback)
    trainer.train()
    return stopwatch.times[-1] - stopwatch.times[warm_up_steps - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--data", action="append", required=True, help="as for `chalkwork pretrain`; one book is enough"
    )
    parser.add_argument("--tokenizer", help="by default mathbert-mini's")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--steps", type=int, default=2, help=f"how many times {RECIPE.batch_size} pairs to time")
    parser.add_argument(
        "--batch-size", type=int, default=8, help="of all rows but those as the recipe; 8 is Trainer's default"
    )
    options = parser.parse_args()
    if min(options.steps, options.batch_size, options.threads) < 1 or RECIPE.batch_size % options.batch_size:
        parser.error(f"Expected numbers above 0, and a batch size that divides {RECIPE.batch_size}.")
    torch.set_num_threads(options.threads)
    transformers.logging.set_verbosity_error()
    datasets.disable_progress_bars()
    tokenizer = load_tokenizer(options.tokenizer or chalkwork.checkpoint("mathbert-mini"))

    with TemporaryDirectory() as scratch:
        passages = cut_passages(store_documents(find_sources(options.data), Path(scratch)), tokenizer, RECIPE)
        require_enough(passages, RECIPE, RECIPE.batch_size, "corpus")
        counts = token_counts(passages, len(tokenizer))
        examples = PretrainingExamples(passages, tokenizer, RECIPE, (1 + options.steps) * RECIPE.batch_size)
        pairs = [examples[index] for index in range(len(examples))]
        lengths = [len(pair["input_ids"]) for pair in pairs[RECIPE.batch_size :]]
        print(
            f"{len(lengths)} sentence pairs ({sum(lengths):,} real tokens, longest {max(lengths)}), the same in each "
            f"row, padded to each batch's longest, after warm-up. {RECIPE.layers} layers of width {RECIPE.width}, "
            f"{len(tokenizer):,} entries, dropout {RECIPE.dropout}. Threads: {options.threads}. "
            f"Device: {DEVICE}. bf16 instructions: {'yes' if has_fast_bf16(torch.device('cpu')) else 'no'}.\n\n"
            f"| model | precision | batch | optimiser | real tokens/s | to stock {' | to stock '.join(PRECISIONS)} |\n"
            f"|---|---|---:|---|---:|{'---:|' * len(PRECISIONS)}"
        )
        rows = []
        for side in SIDES:
            set_seed(0)
            model = starting_model(RECIPE, tokenizer, counts)
            if side.stock:
                weights, model = model.state_dict(), BertForPreTraining(model.config)
                model.load_state_dict(weights)
            else:
                # As `chalkwork pretrain` does. It cannot be undone, so the stock sides go first.
                keep_freed_memory()
            batch_size = RECIPE.batch_size if side.as_recipe else options.batch_size
            rows.append((side, batch_size, sum(lengths) / time_side(side, model, pairs, batch_size, Path(scratch))))

    for side, batch_size, rate in rows:
        name = f"stock, {model.config._attn_implementation} attention" if side.stock else "chalkwork"
        batch = f"{batch_size}, {RECIPE.micro_batch_size} at a time" if side.as_recipe else batch_size
        optimizer = f"`mini`'s ({RECIPE.optimizer})" if side.as_recipe else "`Trainer`'s AdamW"
        ratios = " | ".join(f"{rate / stock_rate:.2f}x" for _, _, stock_rate in rows[: len(PRECISIONS)])
        print(f"| {name} | {side.precision} | {batch} | {optimizer} | {rate:,.0f} | {ratios} |")
    ours = [rate / rows[0][2] for side, _, rate in rows if not (side.stock or side.as_recipe)]
    record("pretraining", "stock `BertForPreTraining`", ours)


if __name__ == "__main__":
    main()
