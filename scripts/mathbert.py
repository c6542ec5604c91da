"""The two commands that make a MathBERT: `train-tokenizer` and `pretrain`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option, echo

from chalkwork_cli.console import is_first_process
from chalkwork_cli.training_options import finish
lazy from chalkwork.tokenization.wordpiece import train_wordpiece
lazy from chalkwork.training.mathbert import pretrain as training
lazy from chalkwork.training.mathbert.corpus import find_sources, read_documents
lazy from chalkwork.training.mathbert.recipes import RECIPES
lazy from chalkwork.training.memory import keep_freed_memory
lazy from chalkwork.training.runs import require_empty
lazy from chalkwork.training.settings import customize

# The same in both recipes.
VOCAB_SIZE = 30_522


class RecipeName(StrEnum):
    mini = "mini"
    card = "card"


Data = Annotated[
    list[str],
    Option(
        help="A .txt, .md, .tex or JSON Lines file (gzip too), a folder of them, or a data set's name. "
        "Append ,column=NAME or ,config=NAME or ,split=NAME as needed. Repeatable."
    ),
]
Exclude = Annotated[
    list[str] | None, Option(help="Leave out files and folders whose name matches, such as 'test*'. Repeatable.")
]


def train_tokenizer(
    data: Data,
    out: Annotated[Path, Option(help="A new or empty folder for the tokenizer.")],
    exclude: Exclude = None,
    vocab_size: Annotated[int, Option(help="The most entries to learn; a small corpus gives fewer.")] = VOCAB_SIZE,
    recipe: Annotated[RecipeName, Option(help="Both recipes make the same tokenizer.")] = RecipeName.mini,
) -> None:
    """Learn a WordPiece vocabulary for mathematics from your text."""
    # Under a launcher every process runs the command, and one is enough.
    if not is_first_process():
        return
    require_empty(out)
    documents = read_documents(find_sources(data, exclude or ()))
    tokenizer = train_wordpiece((document["text"] for document in documents), vocab_size)
    tokenizer.save_pretrained(out)
    echo(f"Saved a tokenizer of {len(tokenizer):,} entries in {out}.", err=True)


def pretrain(
    data: Data,
    tokenizer: Annotated[str, Option(help="The folder that train-tokenizer wrote, or any BERT's folder or Hub id.")],
    out: Annotated[Path, Option(help="A new or empty folder for the model, or an unfinished run's to resume it.")],
    dev: Annotated[
        list[str] | None, Option(help="Text to report the loss on, kept out of training. Repeatable.")
    ] = None,
    exclude: Exclude = None,
    recipe: Annotated[
        RecipeName, Option(help="mini: a small warm-started BERT for a CPU. card: BERT-base from scratch.")
    ] = RecipeName.mini,
    base: Annotated[str | None, Option(help="A BERT to start from, as a folder or Hub id.")] = None,
    from_scratch: Annotated[bool, Option("--from-scratch", help="Start from random weights.")] = False,
    steps: Annotated[int | None, Option(help="Optimiser steps in all.")] = None,
    batch_size: Annotated[int | None, Option(help="Examples a step, over all processes.")] = None,
    seed: Annotated[int | None, Option(help="Fixes the new weights, the order, the pairs and the masks.")] = None,
    precision: Annotated[str | None, Option(help="auto, bf16 or fp32.")] = None,
    whole_word: Annotated[bool, Option("--whole-word", help="Mask all pieces of a word together.")] = False,
    word_weight: Annotated[float | None, Option(help="Mask words this many times as often as symbols.")] = None,
    no_nsp: Annotated[bool, Option("--no-nsp", help="Train without next-sentence prediction.")] = False,
    assignments: Annotated[
        list[str] | None, Option("--set", metavar="FIELD=VALUE", help="Any other field of the recipe. Repeatable.")
    ] = None,
) -> None:
    """Pretrain a BERT on your text. Run the same command again to resume."""
    if base is not None and from_scratch:
        raise ValueError("Pass either --base or --from-scratch, not both.")
    named = RECIPES[recipe]
    settings = customize(
        named,
        [*(["base=null"] if from_scratch else []), *(assignments or ())],
        name=recipe.value,
        base=base,
        steps=steps,
        batch_size=batch_size,
        seed=seed,
        precision=precision,
        whole_words=whole_word or None,
        word_weight=word_weight,
        next_sentence=False if no_nsp else None,
    )
    resized = [name for name in ("layers", "width", "heads") if getattr(settings, name) != getattr(named, name)]
    if resized and settings.base is not None:
        raise ValueError(f"The model takes its size from {settings.base}. To set {resized[0]}, pass --from-scratch.")
    keep_freed_memory()
    training.pretrain(data, tokenizer, out, settings, dev or (), exclude or ())
    finish(out, "the model and its tokenizer")
