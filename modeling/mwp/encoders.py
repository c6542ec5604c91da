"""Encoders. Each gives the states Z, `(batch, length, hidden)`, and the root's state, `(batch, hidden)`."""

from torch import Tensor, nn

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.gru import BiGRU
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.graphs import GraphTransformer
from chalkwork.modeling.pretrained import FeatureEmbedding, PretrainedEncoder


class GRUEncoder(nn.Module):
    """The paper's encoder (Eq. 1 and 2)."""

    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__()
        self.words = nn.Embedding(config.vocab_size, config.embedding_size)
        self.features = FeatureEmbedding(config.feature_count, config.embedding_size) if config.feature_count else None
        self.dropout = Dropout(config.dropout)
        self.gru = BiGRU(config.embedding_size, config.hidden_size, config.gru_layers, config.dropout)

    def forward(self, input_ids: Tensor, attention_mask: Tensor, feature_ids: Tensor) -> tuple[Tensor, Tensor]:
        embedded = self.words(input_ids)
        if self.features is not None:
            embedded = embedded + self.features(feature_ids)
        return self.gru(self.dropout(embedded), attention_mask)


class GraphEncoder(GRUEncoder):
    """Graph2Tree's encoder. The root is the BiGRU's."""

    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__(config)
        self.graph = GraphTransformer(config.hidden_size, config.dropout)

    def forward(  # type: ignore[override]
        self, input_ids: Tensor, attention_mask: Tensor, feature_ids: Tensor, positions: Tensor, values: Tensor
    ) -> tuple[Tensor, Tensor]:
        states, root_states = super().forward(input_ids, attention_mask, feature_ids)
        # The processor gives the question's tokens odd feature ids.
        return self.graph(states, attention_mask.bool(), feature_ids % 2 == 1, positions, values), root_states


class BertEncoder(PretrainedEncoder):
    """Any BERT-like model, projected to the decoder's width. The root is read at the first token."""

    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__(config.encoder_config, config.feature_count, config.hidden_size)

    def forward(self, input_ids: Tensor, attention_mask: Tensor, feature_ids: Tensor) -> tuple[Tensor, Tensor]:
        flat, places = self.flat_states(input_ids, attention_mask, feature_ids)
        states = self.projection(flat).index_select(0, places.flatten()).unflatten(0, input_ids.shape)
        return states, states[:, 0]


ENCODERS = {"bert": BertEncoder, "gru": GRUEncoder, "graph2tree": GraphEncoder}
