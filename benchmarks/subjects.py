"""Five-fold accuracy at naming a problem's subject, fine-tuning each model as docs/classification.md does.

python benchmarks/subjects.py math500.jsonl.gz checkpoints/mathbert-mini sentence-transformers/all-MiniLM-L6-v2
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
import transformers
from sklearn.model_selection import StratifiedKFold
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    DataCollatorWithPadding,
    PrinterCallback,
    Trainer,
    TrainingArguments,
    set_seed,
)

from chalkwork.modeling.precision import has_fast_bf16
from chalkwork.training.files import open_text, read_json

FOLDS = 5


def fine_tune(
    name: str, texts: list[str], labels: np.ndarray, train: np.ndarray, test: np.ndarray, seed: int
) -> np.ndarray:
    """The predicted labels of the rows `test`, after training on the rows `train`."""
    set_seed(seed)
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForSequenceClassification.from_pretrained(
        name,
        num_labels=int(labels.max()) + 1,
        attn_implementation="eager",
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
    )
    rows = [
        {**tokenizer(text, truncation=True, max_length=128), "label": int(label)}
        for text, label in zip(texts, labels, strict=True)
    ]
    with TemporaryDirectory() as scratch:
        arguments = TrainingArguments(
            output_dir=scratch,
            num_train_epochs=3,
            per_device_train_batch_size=16,
            learning_rate=2e-4,
            warmup_steps=8,
            train_sampling_strategy="group_by_length",
            bf16=has_fast_bf16(torch.device("cpu")),
            use_cpu=True,
            save_strategy="no",
            disable_tqdm=True,
            report_to="none",
            seed=seed,
        )
        collator = DataCollatorWithPadding(tokenizer, pad_to_multiple_of=8)
        trainer = Trainer(model, arguments, collator, [rows[index] for index in train])
        trainer.remove_callback(PrinterCallback)
        trainer.train()
        # `predict` would group by length too, and return the rows in that order.
        trainer.args.train_sampling_strategy = "sequential"
        return trainer.predict([rows[index] for index in test]).predictions.argmax(-1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="JSON Lines with `text` and `label`")
    parser.add_argument("models", nargs="+", help="folders or Hub ids")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    with open_text(options.data) as pieces:
        records = [record.value for record in read_json(pieces)]
    texts = [record["text"] for record in records]
    subjects, labels = np.unique([record["label"] for record in records], return_inverse=True)
    folds = list(StratifiedKFold(FOLDS, shuffle=True, random_state=options.seed).split(texts, labels))

    print(
        f"{len(texts)} problems, {len(subjects)} subjects, the largest {np.bincount(labels).max() / len(texts):.1%}."
        "\n\n| model | accuracy | standard error | by fold |\n|---|---:|---:|---|"
    )
    for name in options.models:
        hits = [fine_tune(name, texts, labels, train, test, options.seed) == labels[test] for train, test in folds]
        pooled = np.concatenate(hits)
        by_fold = ", ".join(f"{fold.mean():.0%}" for fold in hits)
        print(f"| {name} | {pooled.mean():.1%} | {pooled.std() / len(pooled) ** 0.5:.1%} | {by_fold} |", flush=True)


if __name__ == "__main__":
    main()
