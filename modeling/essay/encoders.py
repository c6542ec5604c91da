"""Sentence encoders (section 4.1). Each pools its states over a sentence's tokens, `(sentences, d)`."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.essay.configuration import EssayOrganizationConfig
from chalkwork.modeling.essay.lstm import BiLSTM
from chalkwork.modeling.essay.ragged import Ragged
from chalkwork.modeling.pretrained import FeatureEmbedding, PretrainedEncoder

# A longer sentence is read in windows, which keeps attention's cost in step with the text.
WINDOW = 126
_WINDOWS_AT_ONCE = 128
_LONGEST_TO_SHORTEST = 2


def _length_groups(lengths: Tensor) -> list[Tensor]:
    """The numbers of the windows, in groups of like length."""
    ordered, order = lengths.sort(descending=True, stable=True)
    sizes: list[int] = []
    longest = 0
    for length in ordered.tolist():
        if not sizes or sizes[-1] == _WINDOWS_AT_ONCE or longest > _LONGEST_TO_SHORTEST * length + 8:
            sizes.append(0)
            longest = length
        sizes[-1] += 1
    return list(order.split(sizes))


class LSTMEncoder(nn.Module):
    def __init__(self, config: EssayOrganizationConfig) -> None:
        super().__init__()
        self.words = nn.Embedding(config.vocab_size, config.embedding_size)
        self.features = FeatureEmbedding(2, config.embedding_size) if config.feature_count else None
        self.dropout = Dropout(config.dropout)
        self.lstm = BiLSTM(config.embedding_size, config.hidden_size)
        self.adds_max = config.pooling == "mean+max"

    def forward(self, ids: Tensor, title_ids: Tensor, tokens: Ragged) -> Tensor:
        embedded = self.words(ids)
        if self.features is not None:
            embedded = embedded + self.features(title_ids)
        states = self.lstm(self.dropout(embedded), tokens)
        return tokens.mean(states) + (tokens.max(states) if self.adds_max else 0)


class BertEncoder(PretrainedEncoder):
    def __init__(self, config: EssayOrganizationConfig) -> None:
        super().__init__(config.encoder_config, 2 * bool(config.feature_count), config.hidden_size)
        self.ends = config.sentence_ends
        # RoBERTa's positions start at 2.
        self.window = min(WINDOW, getattr(self.bert.config, "max_position_embeddings", 512) - 4)

    def forward(self, ids: Tensor, title_ids: Tensor, tokens: Ragged) -> Tensor:
        parts = Ragged.of((tokens.lengths + self.window - 1) // self.window)
        windows = Ragged.of((tokens.lengths[parts.owner] - parts.place * self.window).clamp(max=self.window))
        ids, title_ids = (windows.padded(values, int(windows.lengths.max())) for values in (ids, title_ids))
        groups = _length_groups(windows.lengths)
        sums = torch.cat([self._sum(ids[rows], title_ids[rows], windows.lengths[rows]) for rows in groups])
        return self.projection(parts.sum(sums[torch.cat(groups).argsort()]) / tokens.lengths[:, None])

    def _sum(self, ids: Tensor, title_ids: Tensor, lengths: Tensor) -> Tensor:
        """Each window's states, summed over its own tokens."""
        edge = len(self.ends) // 2
        ids, title_ids = (F.pad(values[:, : int(lengths[0])], (edge, edge)) for values in (ids, title_ids))
        columns = torch.arange(ids.shape[1], device=ids.device)
        if self.ends:
            ids = ids.masked_fill(columns == 0, self.ends[0]).masked_fill(columns == lengths[:, None] + 1, self.ends[1])
        states, places = self.flat_states(ids, (columns < lengths[:, None] + 2 * edge).long(), title_ids)
        own = places[(columns >= edge) & (columns < lengths[:, None] + edge)]
        return Ragged.of(lengths).sum(states.index_select(0, own))
