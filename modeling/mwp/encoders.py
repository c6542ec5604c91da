"""Encoders. Each gives the states Z, `(batch, length, hidden)`, and the root's state, `(batch, hidden)`."""

from torch import Tensor, nn
from transformers import AutoModel

from chalkwork.modeling.dropout import Dropout
from chalkwork.modeling.gru import BiGRU
from chalkwork.modeling.mwp.configuration import MathBertForMWPConfig
from chalkwork.modeling.mwp.graphs import GraphTransformer
from chalkwork.modeling.unpadded import TokenLayout, encode_unpadded


class FeatureEmbedding(nn.Embedding):
    """Added to word embeddings. It starts at zero, so that a pretrained encoder starts undisturbed."""

    def reset_parameters(self) -> None:
        nn.init.zeros_(self.weight)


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


class BertEncoder(nn.Module):
    """Any BERT-like model, projected to the decoder's width. The root is read at the first token."""

    def __init__(self, config: MathBertForMWPConfig) -> None:
        super().__init__()
        self.bert = AutoModel.from_config(config.encoder_config)
        # Nothing reads the pooled output, and several processes would wait for its gradient.
        if hasattr(self.bert, "pooler"):
            self.bert.pooler = None
        width = self.words.embedding_dim
        self.features = FeatureEmbedding(config.feature_count, width) if config.feature_count else None
        self.projection = nn.Linear(self.bert.config.hidden_size, config.hidden_size)

    @property
    def words(self) -> nn.Embedding:
        return self.bert.get_input_embeddings()

    def forward(self, input_ids: Tensor, attention_mask: Tensor, feature_ids: Tensor) -> tuple[Tensor, Tensor]:
        if self.bert.config.model_type == "bert":
            layout = TokenLayout.of(attention_mask)
            added = None if self.features is None else self.features(layout.flatten(feature_ids))
            flat = self.projection(encode_unpadded(self.bert, layout, input_ids, added=added))
            states = flat.index_select(0, layout.place.flatten()).unflatten(0, input_ids.shape)
        else:
            embedded = self.words(input_ids)
            if self.features is not None:
                embedded = embedded + self.features(feature_ids)
            states = self.projection(self.bert(inputs_embeds=embedded, attention_mask=attention_mask)[0])
        return states, states[:, 0]


ENCODERS = {"bert": BertEncoder, "gru": GRUEncoder, "graph2tree": GraphEncoder}
