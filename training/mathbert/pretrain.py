"""Pretraining, from a corpus and a tokenizer to a stock BERT."""

import hashlib
import json
import sys
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import asdict, replace
from pathlib import Path

from accelerate import PartialState
from datasets import Dataset
from transformers import BertForPreTraining, PreTrainedTokenizerBase, Trainer, set_seed

from chalkwork.training.mathbert.corpus import Source, corpus_digest, find_sources, store_documents
from chalkwork.training.mathbert.examples import PretrainingExamples, collate
from chalkwork.training.mathbert.loading import load_tokenizer
from chalkwork.training.mathbert.passages import cut_passages, require_enough, token_counts
from chalkwork.training.mathbert.recipes import PretrainingRecipe
from chalkwork.training.mathbert.warm_start import starting_model
from chalkwork.training.progress import show_progress
from chalkwork.training.provenance import scores, write_record
from chalkwork.training.resuming import train_or_resume
from chalkwork.training.runs import WORK_FOLDER, claimed, finish, save_model

DEV_EXAMPLES = 1_000


def pretrain(
    data: Sequence[str],
    tokenizer_path: str,
    out: Path,
    recipe: PretrainingRecipe,
    dev: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> None:
    """Train on `data` and save the model with its tokenizer in `out`. The same call resumes an unfinished run.

    Files in `dev` are never trained on, even if a folder in `data` holds them.

    >>> pretrain(["books"], "my-tokenizer", Path("my-bert"), RECIPES["mini"], dev=["books/geometry.md"])
    """
    dev_sources = find_sources(dev) if dev else []
    sources = find_sources(data, exclude, held_out=dev_sources)
    tokenizer = load_tokenizer(tokenizer_path)
    arguments = recipe.arguments(
        out, eval_strategy="steps" if dev else "no", prediction_loss_only=True, ddp_find_unused_parameters=False
    )
    processes = PartialState()
    with ExitStack() as stack:
        # The other processes find the passages in the cache that the first one wrote.
        with processes.main_process_first():
            if processes.is_main_process:
                settings = {"data": data, "dev": dev, "exclude": exclude, "tokenizer": tokenizer_path, **asdict(recipe)}
                stack.enter_context(claimed(out, settings, _digests(sources, dev_sources, tokenizer)))
            passages = cut_passages(store_documents(sources, out / WORK_FOLDER / "corpus"), tokenizer, recipe)
            require_enough(passages, recipe, recipe.batch_size, "corpus")
            dev_examples = _dev_examples(dev_sources, out, tokenizer, recipe) if dev else None
        set_seed(recipe.seed)
        counts = token_counts(passages, len(tokenizer))
        model = starting_model(recipe, tokenizer, counts)
        model.examples_per_step = recipe.batch_size
        tokenizer.model_max_length = model.config.max_position_embeddings
        trainer = Trainer(
            model.to(arguments.device),
            arguments,
            data_collator=collate,
            train_dataset=PretrainingExamples(passages, tokenizer, recipe, recipe.steps * recipe.batch_size),
            eval_dataset=dev_examples,
            processing_class=tokenizer,
            optimizers=recipe.optimizers(model),
        )
        show_progress(trainer)
        if processes.is_main_process:
            print(_plan(passages, int(counts.sum()), model.num_parameters(), recipe), file=sys.stderr)
        train_or_resume(trainer, out)
        if processes.is_main_process:
            stock = BertForPreTraining(model.config)
            stock.load_state_dict(model.state_dict())
            save_model(stock, out, recipe.half)
            tokenizer.save_pretrained(out)
            losses = [log["eval_loss"] for log in trainer.state.log_history if "eval_loss" in log]
            names = [[source.name for source in group] for group in (sources, dev_sources)]
            evaluations = [scores(names[1], "dev", len(dev_examples or ()), {"loss": loss}) for loss in losses[-1:]]
            write_record(out, recipe, recipe.base, [(name, None) for name in names[0]], evaluations)
            finish(out)


def _digests(sources: list[Source], dev_sources: list[Source], tokenizer: PreTrainedTokenizerBase) -> dict[str, str]:
    return {
        "corpus": corpus_digest(sources),
        "dev corpus": corpus_digest(dev_sources) if dev_sources else "",
        "tokenizer": hashlib.sha256(json.dumps(tokenizer.get_vocab(), sort_keys=True).encode()).hexdigest(),
    }


def _dev_examples(
    sources: list[Source], out: Path, tokenizer: PreTrainedTokenizerBase, recipe: PretrainingRecipe
) -> PretrainingExamples:
    plain = replace(recipe, level_repeats={})
    passages = cut_passages(store_documents(sources, out / WORK_FOLDER / "dev"), tokenizer, plain)
    require_enough(passages, plain, 1, "dev corpus")
    return PretrainingExamples(passages, tokenizer, plain, min(DEV_EXAMPLES, len(passages)))


def _plan(passages: Dataset, tokens: int, parameters: int, recipe: PretrainingRecipe) -> str:
    epochs = recipe.steps * recipe.batch_size / len(passages)
    return f"{parameters:,} parameters; {epochs:,.1f} epochs of {len(passages):,} passages ({tokens:,} tokens)"
