"""Masked sentence pairs. Each is a pure function of the seed and its index, so a resumed run sees the same ones."""

from typing import Any

import numpy as np
import torch
from datasets import Dataset
from torch.nn.utils.rnn import pad_sequence
from transformers import PreTrainedTokenizerBase

from chalkwork.modeling.mathbert.modeling import IGNORED
from chalkwork.training.mathbert.passages import SPECIAL_TOKEN_COUNT, word_flags
from chalkwork.training.mathbert.recipes import PretrainingRecipe

# Half of the false pairs come from this near in the corpus, so that a book's style alone does not give them away.
NEARBY_PASSAGES = 500


class Masker:
    """BERT's masking: of the chosen tokens 80% become `[MASK]`, 10% a random token, and 10% stay."""

    def __init__(self, tokenizer: PreTrainedTokenizerBase, recipe: PretrainingRecipe) -> None:
        self.recipe = recipe
        self.mask_id = tokenizer.mask_token_id
        self.weights = np.where(word_flags(tokenizer), recipe.word_weight, 1.0)
        self.weights[tokenizer.all_special_ids] = 0
        self.ordinary_ids = np.flatnonzero(self.weights)
        self.continues = np.char.startswith(tokenizer.convert_ids_to_tokens(list(range(len(tokenizer)))), "##")

    def __call__(self, ids: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The masked ids, and labels that are `IGNORED` wherever nothing is to be predicted."""
        starts = ~self.continues[ids] if self.recipe.whole_words else np.ones(len(ids), dtype=bool)
        unit = starts.cumsum() - 1
        weights = self.weights[ids[starts]][unit]
        odds = weights * self.recipe.mask_rate * np.count_nonzero(weights) / max(weights.sum(), 1e-9)
        chosen = rng.random(unit[-1] + 1)[unit] < odds
        fate = rng.random(unit[-1] + 1)[unit]
        replaced = np.where(
            fate < 0.8, self.mask_id, np.where(fate < 0.9, rng.choice(self.ordinary_ids, len(ids)), ids)
        )
        return np.where(chosen, replaced, ids), np.where(chosen, ids, IGNORED)


class PretrainingExamples(torch.utils.data.Dataset):
    """`count` examples in training order: epoch after epoch over `passages`, with fresh pairs and masks in each.

    `passages` must pass `require_enough`.
    """

    def __init__(
        self, passages: Dataset, tokenizer: PreTrainedTokenizerBase, recipe: PretrainingRecipe, count: int
    ) -> None:
        self.passages, self.recipe, self.count = passages, recipe, count
        self.cls_id, self.sep_id = tokenizer.cls_token_id, tokenizer.sep_token_id
        self.mask = Masker(tokenizer, recipe)
        self._epoch = -1
        self._order: np.ndarray = np.empty(0, int)

    def __len__(self) -> int:
        return self.count

    def __getitem__(self, index: int) -> dict[str, Any]:
        if index >= self.count:
            raise IndexError(index)
        epoch, offset = divmod(index, len(self.passages))
        if epoch != self._epoch:
            self._epoch = epoch
            self._order = np.random.default_rng([self.recipe.seed, 0, epoch]).permutation(len(self.passages))
        rng = np.random.default_rng([self.recipe.seed, 1, index])
        number = int(self._order[offset])
        passage = self.passages[number]
        example: dict[str, Any] = {}
        first, second = passage["ids"], []
        if self.recipe.next_sentence:
            cut = rng.choice(passage["cuts"])
            first, second = first[:cut], first[cut:]
            example["next_sentence_label"] = int(rng.random() < 0.5)
            if example["next_sentence_label"]:
                room = max(self.recipe.lengths) - SPECIAL_TOKEN_COUNT - len(first)
                second = self._false_second(number, passage["document"], len(second), rng)[:room]
            second = [*second, self.sep_id]
        ids = np.array([self.cls_id, *first, self.sep_id, *second])
        example["input_ids"], example["labels"] = self.mask(ids, rng)
        example["token_type_ids"] = (np.arange(len(ids)) >= len(first) + 2).astype(np.int64)
        example["attention_mask"] = np.ones_like(ids)
        return example

    def _false_second(self, number: int, document: int, length: int, rng: np.random.Generator) -> list[int]:
        """Whole sentences of another document, about `length` tokens of them, so that length gives no clue."""
        while True:
            reach = NEARBY_PASSAGES if rng.random() < 0.5 else len(self.passages)
            other = self.passages[int(number + rng.integers(-reach, reach)) % len(self.passages)]
            if other["document"] != document:
                cut = min([0, *other["cuts"]], key=lambda cut: abs(len(other["ids"]) - cut - length))
                return other["ids"][cut:]


def collate(examples: list[dict[str, Any]]) -> dict[str, torch.Tensor]:
    """Pad to the longest example. The attention mask hides padding, so id 0 serves whatever token it stands for."""
    batch = {}
    for name, value in examples[0].items():
        values = [torch.as_tensor(example[name]) for example in examples]
        filler = IGNORED if name == "labels" else 0
        batch[name] = pad_sequence(values, True, filler) if np.ndim(value) else torch.stack(values)
    return batch
