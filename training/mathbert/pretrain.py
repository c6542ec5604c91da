"""Pretraining, from a corpus and a tokenizer to a stock BERT."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from accelerate import PartialState
from transformers import AutoTokenizer, BertForPreTraining, Trainer, set_seed

from chalkwork.training.mathbert.corpus import read_corpus
from chalkwork.training.mathbert.examples import PretrainingExamples, collate
from chalkwork.training.mathbert.passages import cut_passages, token_counts
from chalkwork.training.mathbert.recipes import PretrainingRecipe
from chalkwork.training.mathbert.warm_start import starting_model
from chalkwork.training.runs import WORK_FOLDER, claim_folder, finish, last_checkpoint

DEV_EXAMPLES = 1_000


def pretrain(
    data: Sequence[str],
    tokenizer_path: str,
    out: Path,
    recipe: PretrainingRecipe,
    dev: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> None:
    """Train on `data` and save the model with its tokenizer in `out`. The same call resumes an unfinished run."""
    tokenizer = AutoTokenizer.from_pretrained(tokenizer_path)
    arguments = recipe.arguments(out, eval_strategy="steps" if dev else "no", prediction_loss_only=True)
    with PartialState().main_process_first():
        settings = {"data": data, "dev": dev, "exclude": exclude, "tokenizer": tokenizer_path, **asdict(recipe)}
        claim_folder(out, settings)
        cache = out / WORK_FOLDER / "corpus"
        passages = cut_passages(read_corpus(data, cache, exclude), tokenizer, recipe)
        dev_examples = None
        if dev:
            plain = replace(recipe, level_repeats={})
            dev_passages = cut_passages(read_corpus(dev, cache), tokenizer, plain)
            dev_examples = PretrainingExamples(dev_passages, tokenizer, plain, min(DEV_EXAMPLES, len(dev_passages)))
    set_seed(recipe.seed)
    model = starting_model(recipe, tokenizer, token_counts(passages, len(tokenizer)))
    trainer = Trainer(
        model.to(arguments.device),
        arguments,
        data_collator=collate,
        train_dataset=PretrainingExamples(passages, tokenizer, recipe, recipe.steps * recipe.batch_size),
        eval_dataset=dev_examples,
        processing_class=tokenizer,
        optimizers=recipe.optimizers(model),
    )
    trainer.train(resume_from_checkpoint=last_checkpoint(out))
    if trainer.is_world_process_zero():
        stock = BertForPreTraining(model.config)
        stock.load_state_dict(model.state_dict())
        stock.save_pretrained(out)
        tokenizer.save_pretrained(out)
        finish(out)
